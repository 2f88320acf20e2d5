"""The quick player of playouts."""
