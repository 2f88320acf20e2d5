"""Which notices a table owes as it stands, and what they say."""

import math
import time
from dataclasses import dataclass
from urllib.parse import urlencode

from msgspec import Struct

from hoitoi.core.texts import load_texts
from hoitoi.storage.push import Claimed, Kind, Owed
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.table import Table

SHORTEST_REMINDED_CLOCK = 60  # seconds
REMINDER_SHARE = 1 / 4  # of the clock is left
KEPT_SECONDS = 7 * 24 * 3600  # by the push service, for a phone that is off


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    tick: float = 1
    settle: float = 3  # from the start of a turn: for every node to say who is looking
    look: float = 12  # for which a page that is in view counts; it says so every 5
    retry: float = 60


class Notice(Struct):
    """As web/public/service-worker.js reads it."""

    title: str
    body: str
    lang: str
    tag: str
    url: str


def owed_by(live: LiveTable, timing: Timing) -> list[Owed]:
    table = live.table
    if table.status != "playing":
        return []
    people = people_at(table)
    all_owed = []
    for player in people:
        if not (seats := _awaited_seats(table, player)):
            continue
        looked_at = live.looked_at.get(player, 0)
        quiet_until = looked_at + timing.look

        turn = max(table.turns[seat] for seat in seats)
        # Whoever walks away from their own turn against bots keeps nobody waiting.
        seen_alone = len(people) == 1 and looked_at > turn.began + timing.settle
        due_at = None if seen_alone else turn.began + timing.settle
        all_owed.append(Owed(table.id, player, "turn", turn.seq, due_at, quiet_until))

        clock = table.plan.move_seconds or 0
        if clock >= SHORTEST_REMINDED_CLOCK and (deadline := _deadline(table, player)):
            since = max(table.started().deciding_since[seat] for seat in seats)
            due_at = deadline - clock * REMINDER_SHARE
            all_owed.append(Owed(table.id, player, "clock", since, due_at, quiet_until))
    return all_owed


def seconds_of_use(table: Table, player: str) -> int:
    """For how long a notice is still worth delivering."""
    deadline = _deadline(table, player) or math.inf
    return int(max(1, min(deadline - time.time(), KEPT_SECONDS)))


def notice_for(table: Table, claimed: Claimed) -> Notice:
    """It holds only what a spectator sees, and the code, which follows a `#` to reach no log."""
    player, language = claimed.owed.player, claimed.subscription.language
    game = table.setup.game.texts()["title"]
    others = [
        chair.player.name for chair in table.chairs if chair.player and chair.player.id != player
    ]
    return Notice(
        title=_title(claimed.owed.kind, language),
        body=" · ".join([game.get(language, game["en"]), *others]),
        lang=language,
        tag=table.id,
        url=f"{claimed.origin}/link?{urlencode({'t': table.id})}#{claimed.code}",
    )


def _title(kind: Kind, language: str) -> str:
    return load_texts(__package__)[f"push.{kind}"][language]


def people_at(table: Table) -> list[str]:
    return sorted({chair.player.id for chair in table.chairs if chair.player})


def _awaited_seats(table: Table, player: str) -> list[int]:
    held = table.chairs.held_by(Player(player, ""))
    return [seat for seat in held if seat in table.turns and not table.chairs[seat].bot]


def _deadline(table: Table, player: str) -> float | None:
    clocks = table.running_clocks().items()
    return min((due for seat, due in clocks if table.chairs[seat].is_held_by(player)), default=None)
