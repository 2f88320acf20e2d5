"""The bots of Birdsong."""
