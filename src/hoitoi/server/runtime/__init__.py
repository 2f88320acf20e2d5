"""Fits the server's process and its computer for long play."""
