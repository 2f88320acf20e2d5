"""Club nights, and tables that are listed on the home page."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "evenings",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("body", Text, nullable=False),
        Column("organiser", Text, nullable=False, index=True),
        Column("season", Text, index=True),
        Column("season_name", Text),
        Column("created_at", Double, nullable=False),
        Column("listed_at", Double, index=True),
    )
    op.create_table(
        "evening_members",
        Column("player_id", Text, primary_key=True),
        Column("evening_id", Text, ForeignKey("evenings.id"), primary_key=True),
    )
    op.create_table(
        "listed_tables", Column("table_id", Text, ForeignKey("tables.id"), primary_key=True)
    )
