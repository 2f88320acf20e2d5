"""Tichu's bots: the heuristic, and what the search and the coach know of the game."""
