"""Dominion's rules. They know no bot."""
