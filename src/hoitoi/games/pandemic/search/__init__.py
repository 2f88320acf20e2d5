"""How the search and the coach think about Pandemic."""
