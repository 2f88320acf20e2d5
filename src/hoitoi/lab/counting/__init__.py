"""What is counted in each game for a report. It is compiled with the core."""
