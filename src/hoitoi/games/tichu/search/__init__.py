"""What the search knows of Tichu: a learned policy, and what is built on it."""
