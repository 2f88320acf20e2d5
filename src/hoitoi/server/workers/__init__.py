"""The table service's executor: worker processes behind a fair queue."""
