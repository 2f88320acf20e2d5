"""TransAmerica's bots, and what the search and the coach know of the game."""
