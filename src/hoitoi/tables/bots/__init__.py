"""Bots at a table: their levels, their pace, and the job in which they think."""
