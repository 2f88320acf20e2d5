"""The heuristic, and what the search and the coach know of Pandemic."""
