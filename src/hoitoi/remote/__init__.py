"""A bot that sits at a table of any server, through the public API alone."""
