"""Scripts that fit the weights of the bots, one for each game."""
