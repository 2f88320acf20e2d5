"""Reviews of finished games."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("part", Integer, primary_key=True, autoincrement=False),
        Column("asker", Text, nullable=False),
        Column("done", Integer, nullable=False),
        Column("body", Text, nullable=False),
        Column("due_at", Double, index=True),
    )
