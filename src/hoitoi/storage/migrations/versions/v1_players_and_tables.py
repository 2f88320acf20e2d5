"""Players, tables and their logs."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("token_hash", Text, nullable=False, unique=True),
        Column("created_at", Float, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("plan", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("created_at", Float, nullable=False),
        Column("changed_at", Float, nullable=False),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
        Column("created_at", Float, nullable=False),
    )
    op.create_table(
        "members",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    )
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
