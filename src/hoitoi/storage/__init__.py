"""Players and tables in a database."""
