"""The cards' definitions, a module for each set."""
