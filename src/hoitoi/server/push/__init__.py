"""Web Push: tells a closed phone that it is its turn."""
