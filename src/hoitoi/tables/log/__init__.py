"""What is stored of a table, and what that adds up to."""
