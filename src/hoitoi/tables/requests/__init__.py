"""What people ask of a table. Each request returns the entries that it would add."""
