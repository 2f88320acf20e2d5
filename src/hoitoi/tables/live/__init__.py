"""The tables that are in use: one writer each, their bots and clocks, and other nodes."""
