"""The one statement that SQLAlchemy spells differently for each database."""

from functools import cache

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

Insert = postgresql.Insert | sqlite.Insert


def insert_if_absent(connection: Connection, table: Table) -> Insert:
    return _upsert(connection.dialect.name, table, replacing=False)


def insert_or_replace(connection: Connection, table: Table) -> Insert:
    return _upsert(connection.dialect.name, table, replacing=True)


@cache
def _upsert(dialect: str, table: Table, replacing: bool) -> Insert:
    insert: Insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    if not replacing:
        return insert.on_conflict_do_nothing()
    others = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)
