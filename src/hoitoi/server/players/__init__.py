"""Who a player is, and what is theirs. Its routes are private to the web app."""
