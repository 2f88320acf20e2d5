"""What the web app is told of all that goes on round the game."""

from bisect import bisect_right
from functools import lru_cache

from msgspec.structs import replace

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.tables.app_shapes import Claim, Line, Recovery, Room, UndoRequest
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import chat, claims, learners, moving, rematches, seating


class RoomFeed:
    """One connection's messages, each sent only when it says something new."""

    def __init__(self, live: LiveTable, player: Player | None, chat_since: int) -> None:
        self._live = live
        self._player = player
        self._room: Room | None = None
        self._circumstances: object = None
        self._chat_since = chat_since
        self._pointer = live.pointer

    def news(self) -> list[object]:
        live, news = self._live, list[object]()
        table = live.table
        # Of itself, a move changes nothing in the room but a request to undo.
        circumstances = (
            table.arranged_at,
            table.status,
            live.present(),
            table.undo_request and table.seq,
        )
        if circumstances != self._circumstances:
            self._circumstances = circumstances
            room, lines = _room(live, self._player), _lines(table, self._player, self._chat_since)
            if lines or room != self._room:
                news.append(replace(room, chat=lines))
                self._room, self._chat_since = room, table.seq
        if live.pointer is not None and live.pointer is not self._pointer:
            self._pointer = live.pointer
            news.append({"type": "point", **live.pointer._asdict()})
        return news


def room_for(live: LiveTable, player: Player | None) -> Room:
    return replace(_room(live, player), chat=_lines(live.table, player, 0))


def _room(live: LiveTable, player: Player | None) -> Room:
    table, present = live.table, live.present()
    table.require_unsealed(unless_for=player)
    chairs, seats = table.chairs, range(table.setup.players)
    sitters = [(seat, chair.player.id) for seat, chair in enumerate(chairs) if chair.player]
    is_open = table.status != "over"
    put = {
        id: Claim(id, claim.seat, claims.yet_to_vouch(table, claim))
        for id, claim in chairs.claims.items()
        if is_open
    }
    was_there = player and player.id in (table.plan.host, *table.plan.invited)
    return Room(
        present=[seat for seat, id in sitters if id in present],
        guests=[seat for seat in seats if chairs[seat].guest],
        host_seats=[seat for seat, id in sitters if id == chairs.host],
        teams=teams_in(table.setup) if table.status == "waiting" else None,
        draws_lots=seating.draws_lots(table),
        waits_for_host=seating.waits_for_host(table),
        may_stand_in=[
            seat for seat in seats if player and seating.may_stand_in(table, player, seat, present)
        ],
        may_mark=[seat for seat in seats if player and learners.may_mark(table, player, seat)],
        claims=[
            each
            for id, each in put.items()
            if player and claims.is_asked(table, player, chairs.claims[id])
        ],
        claimed=sorted({each.seat for each in put.values()}),
        claiming=put.get(player.id) if player else None,
        may_take_back=chairs.lost_by(player) if player and is_open else [],
        recoveries=[
            Recovery(table.recoveries[id], seat)
            for seat, id in sitters
            if is_open and id in table.recoveries and not chairs[seat].guest
        ],
        may_take_over=player is not None and rematches.may_take_over(table, player, present),
        invited=player is not None and table.invites(player),
        follows=table.plan.follows if was_there else None,
        undo=_undo_request(table),
        spectators_muted=table.spectators_muted,
        may_speak=chat.may_speak(table, player),
        uploaded=table.plan.uploaded_names is not None,
        evening=table.plan.evening,
        sealed=table.sealed,
        chat=[],
    )


@lru_cache(maxsize=64)
def teams_in(setup: Setup) -> list[int] | None:
    """Each seat's team, if where one sits decides who one's partners are."""
    state = setup.start(seeded(0))
    teams = [state.team(seat) for seat in range(setup.players)]
    return teams if 1 < len(set(teams)) < setup.players else None


def _undo_request(table: Table) -> UndoRequest | None:
    request, waiting_for = table.undo_request, moving.yet_to_agree(table)
    if request is None or not waiting_for:
        return None
    moves = len(table.started().record.moves) - request.keep
    return UndoRequest(request.seat, moves, waiting_for)


def _lines(table: Table, player: Player | None, since: int) -> list[Line]:
    first = bisect_right(table.chat, since, key=lambda line: line[0])
    me = player.id if player else None
    return [
        Line(seq, said.player.name, said.text, said.reaction, said.spectator, said.player.id == me)
        for seq, said in table.chat[first:]
    ]
