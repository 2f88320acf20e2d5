"""The bots of To Court the King."""
