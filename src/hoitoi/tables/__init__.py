"""A live table: seats, turns and bots. No HTTP and no SQL."""
