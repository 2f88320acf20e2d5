"""Builds an update. All that a client learns of a game in progress passes through here."""

import time
from itertools import islice

from msgspec.structs import replace

from hoitoi.tables.bots.levels import public_name
from hoitoi.tables.log.chairs import Chairs
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.standings import is_rated, places_in
from hoitoi.tables.log.table import Table
from hoitoi.tables.shapes import Chair, Happening, Outcome, Update
from hoitoi.tables.updates.listing import listed_moves
from hoitoi.tables.updates.page_messages import MOVING_FIELDS, Moving


def update_for(
    table: Table,
    player: Player | None,
    wanted: int | None = None,
    since: int | None = None,
    watching: bool = False,
) -> Update:
    """Whoever is only `watching`, as a shared screen is, is told no more than a spectator."""
    if not watching:
        table.seat_for(player, wanted)  # refuses a seat that is not theirs
    return Updates(table, player, wanted, watching).latest(since)


class Updates:
    """One viewer's updates. What no move can change is not worked out again after each."""

    def __init__(
        self, table: Table, player: Player | None, wanted: int | None, watching: bool
    ) -> None:
        table.require_unsealed(unless_for=None if watching else player)
        self._table = table
        self._player = player
        self._wanted = wanted
        self._watching = watching
        self._reframe()

    def latest(self, since: int | None, recent: int | None = None) -> Update:
        """A viewer who has been told no event yet is told only the `recent` ones."""
        table, frame = self._table, self._frame
        # With several seats, the viewer looks from whichever is waited for.
        if frame.seq < table.arranged_at or len(frame.seats) > 1:
            frame = self._reframe()
        update, seat, play = replace(frame, seq=table.seq), frame.seat, table.play
        if play is None:
            return update

        state = play.state
        update.actors, update.view = table.actors(), state.view(seat)
        if recent and since is not None and since < play.begun_at:
            update.events = self.events_until(table.seq, 0, recent)
        elif since is not None and (events := play.events_after(since)):
            update.events = [
                Happening(seq, event.id, event.args)
                for seq, event in events
                if event.audience is None or event.is_for(self._told)
            ]
        if frame.move_seconds is not None:
            update.chairs = chairs_of(table)
        if seat is not None:
            update.turn = play.turn(seat)
        if seat is not None and not table.closed:
            update.legal, update.unlisted = listed_moves(state, seat)
            update.can_undo = table.free_undo(seat, time.time()) is not None
        if state.is_over:
            update.status = "over"
            update.result, update.places = Outcome(*state.result()), places_in(state)
        return update

    def changes(self, since: int, recent: int | None) -> Moving | Update:
        """The `latest`, for a viewer who has the one before it."""
        frame = self._frame
        update = self.latest(since, recent)
        is_only_play = self._frame is frame and update.status == frame.status
        return Moving(*MOVING_FIELDS(update)) if is_only_play and not frame.move_seconds else update

    def events_until(self, until: int, skip: int, count: int) -> list[Happening]:
        """The last `count` of them, leaving out the last `skip`. Hidden ones are not counted."""
        told = (
            Happening(seq, event.id, event.args)
            for seq, event in self._table.started().events_back_from(until)
            if event.audience is None or event.is_for(self._told)
        )
        return list(islice(told, skip, skip + count))[::-1]

    def _reframe(self) -> Update:
        frame = self._frame = self._new_frame()
        self._told = _seats_told(self._table, frame.seat, frame.seats)
        return frame

    def _new_frame(self) -> Update:
        table, player = self._table, self._player
        held = table.chairs.held_by(player)
        # Shuffling the seats at the start can move the player out of the one that they named.
        wanted = self._wanted if self._wanted in held else None
        seat = None if self._watching else table.seat_for(player, wanted)
        return Update(
            id=table.id,
            status=table.status,
            seq=table.seq,
            seat=seat,
            seats=held,
            actors=[],
            view=None,
            legal=[],
            turn=None,
            events=[],
            game=table.setup.game.id,
            preset=table.setup.preset,
            options=table.setup.options,
            chairs=chairs_of(table),
            is_host=player is not None and player.id == table.chairs.host,
            can_undo=False,
            hints=seat is not None and not table.closed and table.allows_hints(seat),
            move_seconds=table.plan.move_seconds,
            rated=is_rated(table),
            from_record=table.plan.prelude is not None,
            closed=table.closed,
            closed_because=table.closing,
            result=None,
            places=[],
            rematch=table.rematch,
        )


def _seats_told(table: Table, seat: int | None, held: list[int]) -> list[int]:
    """Where one device is passed round, each hand's secrets are its own."""
    if seat is None:
        return []
    return [seat] if table.chairs.any_guest(held) else held


def as_shown(chairs: Chairs) -> list[Chair]:
    return [
        Chair(chair.name, None, chair.bot is not None, learner=chair.learner)
        if chair.player
        else Chair(None, chair.bot and public_name(chair.bot))
        for chair in chairs
    ]


def chairs_of(table: Table) -> list[Chair]:
    chairs = as_shown(table.chairs)
    for seat, deadline in table.running_clocks().items():
        chairs[seat].seconds_left = round(max(0, deadline - time.time()), 1)
    return chairs
