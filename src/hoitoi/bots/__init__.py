"""Bots that play any game. A game's own bots live in its folder."""
