"""Where a database is: an SQLite file, or a PostgreSQL URL that may hold a password."""

from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from hoitoi.tables.store import StoreError

FILE_NAME = "hoitoi.sqlite3"
NAMING_PARAMETERS = ("host", "port", "dbname")

Address = Path | URL


def parse_address(text: str) -> Address:
    """No error repeats the text."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name().lower()
    if backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return Path(str(url.database))
    if backend not in ("postgresql", "postgres"):
        raise StoreError("--database takes sqlite:///PATH or postgresql://USER@HOST/NAME.")
    # After a bare @, the rest of a password would be taken for the host, and be shown.
    if url.password is not None and text.count("@") > 1 + (url.username or "").count("@"):
        raise StoreError("In the password of --database, write @ as %40.")
    return url.set(drivername="postgresql+psycopg")


def shown(address: Address) -> str:
    """For messages and logs: without the user's name, the password or any other parameter."""
    if isinstance(address, Path):
        return str(address)
    query = {name: value for name, value in address.query.items() if name in NAMING_PARAMETERS}
    bare = URL.create("postgresql", None, None, address.host, address.port, address.database, query)
    return unquote(str(bare))
