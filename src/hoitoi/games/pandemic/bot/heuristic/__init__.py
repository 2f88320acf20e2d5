"""The bot named `heuristic`."""
