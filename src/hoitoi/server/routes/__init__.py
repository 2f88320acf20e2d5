"""Litestar's routes: the table service's endpoints, and the server's own."""
