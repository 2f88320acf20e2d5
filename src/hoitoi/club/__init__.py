"""Club nights: a room of players, seated round after round at tables. No HTTP or SQL."""
