"""What only the web app calls. These routes and shapes change together with the pages."""
