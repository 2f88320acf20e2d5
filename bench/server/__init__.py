"""The load benchmark: `python -m bench.server`. docs/load.md gives its method and figures."""
