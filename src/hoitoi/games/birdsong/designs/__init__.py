"""Designs: the numbers, sets and rules of Birdsong as data. docs/games/birdsong-designs.md."""
