"""The quick player of playouts, which rates its options by small learned tables."""
