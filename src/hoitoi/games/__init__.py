"""One folder a game, each found through its `hoitoi.games` entry point."""
