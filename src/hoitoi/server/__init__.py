"""The HTTP and websocket API, and the pages."""
