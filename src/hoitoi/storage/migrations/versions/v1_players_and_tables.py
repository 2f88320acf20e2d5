"""Players, tables with their logs, and results."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False),
        Column("admission", Text),
    )
    op.create_table(
        "links",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("hash", Text, nullable=False, unique=True),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "saved_rules",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("preset", Text, nullable=False),
        Column("options", Text, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("plan", Text, nullable=False),
        Column("host", Text, nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "open_tables",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("status", Text, nullable=False),
        Column("seq", Integer, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("due_at", Double, index=True),
    )
    op.create_table(
        "members",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True, index=True),
    )
    op.create_table(
        "finishes",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("game", Text, nullable=False),
        Column("ending", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("finished_at", Double, nullable=False),
    )
    op.create_table(
        "standings",
        Column("table_id", Text, ForeignKey("finishes.table_id"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("who", Text, index=True),
        Column("name", Text),
        Column("team", Integer, nullable=False),
        Column("place", Integer),
        Column("won", Boolean, nullable=False),
    )
    op.create_table(
        "ratings",
        Column("game", Text, primary_key=True),
        Column("who", Text, primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("games", Integer, nullable=False),
    )
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
