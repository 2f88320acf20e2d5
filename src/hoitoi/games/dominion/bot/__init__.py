"""Dominion's bots: the heuristic, buy lists, and the search's guide."""
