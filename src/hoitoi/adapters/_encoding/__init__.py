"""What the PettingZoo and OpenSpiel adapters share: games as fixed actions and arrays."""
