"""The load benchmark: `python -m bench.server`. docs/hosts/load.md gives its method and figures."""
