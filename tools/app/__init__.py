"""Builds the download that needs nothing installed: `python -m tools.app`."""
