"""Keys and recoveries, who played each game, and ratings that are fair to those who tie."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from alembic import op
from sqlalchemy import Boolean, Column, Connection, Double, ForeignKey, Integer, Text, false, text

from hoitoi.storage.members import players_of
from hoitoi.storage.ratings import Skill, rate, sides_of
from hoitoi.tables.log.standings import rules_named
from hoitoi.tables.store import Finish, Standing

revision = "3"
down_revision = "2"

PLAYED_TO_THE_END = """
    UPDATE members SET played = TRUE WHERE EXISTS (
        SELECT 1 FROM standings WHERE table_id = members.table_id AND who = members.player_id)"""
IN_DOUBT = "SELECT DISTINCT table_id FROM members WHERE NOT played"
PLAYED = "UPDATE members SET played = TRUE WHERE table_id = :id AND player_id = :player"
RATED_GAMES = """
    SELECT id, game, plan, seat, who, name, team, place, won
    FROM finishes JOIN tables ON id = finishes.table_id JOIN standings ON id = standings.table_id
    WHERE rated ORDER BY finished_at, id, seat"""
ADD_RATING = """
    INSERT INTO ratings (game, who, mu, sigma, games) VALUES (:game, :who, :mu, :sigma, :games)"""


def upgrade() -> None:
    _add_keys_and_recoveries()
    _add_push()
    op.add_column("members", Column("played", Boolean, nullable=False, server_default=false()))
    _note_who_played(op.get_bind())
    _rate_afresh(op.get_bind())


def _add_keys_and_recoveries() -> None:
    for table in ("tokens", "links"):
        op.add_column(table, Column("generation", Integer, nullable=False, server_default="0"))
    op.add_column("players", Column("invitation", Text))
    op.add_column("tokens", Column("signed_out_by", Integer))
    op.create_index("ix_tokens_player_id", "tokens", ["player_id"])
    op.create_table(
        "player_keys",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
        Column("generation", Integer, nullable=False),
        Column("signed_out_by", Integer),
    )
    op.create_table(
        "recovery_requests",
        Column("id", Text, primary_key=True),
        Column("hash", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("number", Text, nullable=False),
        Column("asker", Text),
        Column("asked_at", Double, nullable=False),
    )
    op.create_table(
        "recoveries",
        Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
        Column("generation", Integer, primary_key=True, autoincrement=False),
        Column("approved_at", Double, nullable=False),
    )


def _add_push() -> None:
    op.create_table(
        "push_subscriptions",
        Column("device", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("heir", Text),
        Column("renewed_at", Double, nullable=False),
    )
    op.create_table(
        "push_notices",
        Column(
            "device",
            Text,
            ForeignKey("push_subscriptions.device", ondelete="CASCADE"),
            primary_key=True,
        ),
        Column("table_id", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("since", Integer, nullable=False),
        Column("due_at", Double, index=True),
        Column("quiet_until", Double, nullable=False),
        Column("sent_at", Double),
        Column("origin", Text),
        Column("code", Text, index=True),
    )


def _note_who_played(connection: Connection) -> None:
    connection.execute(text(PLAYED_TO_THE_END))
    for id in connection.scalars(text(IN_DOUBT)).all():
        with suppress(ValueError, LookupError):  # one damaged table must not stop the upgrade
            for player in players_of(connection, id):
                connection.execute(text(PLAYED), {"id": id, "player": player})


def _rate_afresh(connection: Connection) -> None:
    skills: dict[str, dict[str, Skill]] = defaultdict(lambda: defaultdict(Skill))
    games: Counter[tuple[str, str]] = Counter()
    for finish in _rated_games(connection):
        after = rate(sides_of(finish), skills[finish.game])
        skills[finish.game].update(after)
        games.update((finish.game, who) for who in after)
    connection.execute(text("DELETE FROM ratings"))
    rows = [
        {"game": game, "who": who, **skills[game][who]._asdict(), "games": count}
        for (game, who), count in games.items()
    ]
    if rows:
        connection.execute(text(ADD_RATING), rows)


def _rated_games(connection: Connection) -> Iterator[Finish]:
    """In the order in which they ended."""
    rows = connection.execute(text(RATED_GAMES), execution_options={"yield_per": 2000})
    for (_, game, plan), seats in groupby(rows, key=lambda row: row[:3]):
        yield Finish(game, _rules_in(plan), "finished", True, [Standing(*row[3:]) for row in seats])


def _rules_in(plan: str) -> str:
    try:
        setup = json.loads(plan)["setup"]
        return rules_named(setup["players"], setup["options"])
    except (ValueError, LookupError, TypeError):
        return plan  # it is damaged, but the game's result still counts
