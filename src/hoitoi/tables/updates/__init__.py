"""All that a client is told of a table."""
