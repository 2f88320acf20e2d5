"""One self-contained page about a simulation. Needs the extra `lab`."""
