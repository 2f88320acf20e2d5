"""Trains a network for any game by self-play. It needs the extra `train`."""
