"""Reads the Tichu logs of BrettspielWelt. docs/games/tichu.md describes them."""
