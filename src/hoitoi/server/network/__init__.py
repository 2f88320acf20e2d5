"""Addresses, the listening socket, and uvicorn's connections."""
