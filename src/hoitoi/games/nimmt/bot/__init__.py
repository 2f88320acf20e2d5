"""The heuristic, and what the network, the search and the coach need."""
