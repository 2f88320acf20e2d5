"""From a request for a table, or a record's file, to the table's plan."""
