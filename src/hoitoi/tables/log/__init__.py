"""What is stored of a table, and what that adds up to. Nothing here is written to a store."""
