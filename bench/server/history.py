"""Fills an SQLite database with finished games, by copying those that it has."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

COPIED = {"tables": "id", "entries": "table_id", "members": "table_id"}
COPIED |= {"finishes": "table_id", "standings": "table_id"}


def fill(path: Path, games: int) -> None:
    """Until it has so many, each with its whole log under a random id. No server may be running."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.execute("PRAGMA cache_size=-200000")
        originals = [id for (id,) in database.execute("SELECT table_id FROM finishes")]
        ids = sorted(secrets.token_urlsafe(12) for _ in range(games - len(originals)))
        pairs = [(id, originals[number % len(originals)]) for number, id in enumerate(ids)]
        database.execute("CREATE TEMP TABLE copies (new, original)")
        database.executemany("INSERT INTO copies VALUES (?, ?)", pairs)
        for table, key in COPIED.items():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("new" if column == key else column for column in columns)
            rows = f"SELECT {values} FROM copies CROSS JOIN {table} ON {key} = original"
            database.execute(f"INSERT INTO {table} {rows}")
        database.commit()
