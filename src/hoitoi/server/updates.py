"""Builds an update. All that a client learns of a game in progress passes through here."""

from hoitoi.server.shapes import Chair, Happening, Outcome, Update
from hoitoi.tables.entries import Player
from hoitoi.tables.table import Table


def update_for(
    table: Table, player: Player | None, wanted: int | None = None, since: int | None = None
) -> Update:
    seat, play = table.seat_for(player, wanted), table.play
    update = Update(
        id=table.id,
        status=table.status,
        seq=table.seq,
        seat=seat,
        seats=table.seats_of(player),
        actors=[],
        view=None,
        legal=[],
        turn=None,
        events=[],
        game=table.setup.game.id,
        preset=table.setup.preset,
        options=table.setup.options,
        chairs=chairs_of(table),
        is_host=player is not None and player.id == table.plan.host,
        can_undo=False,
        hints=False,
        result=None,
        rematch=table.rematch,
    )
    if play is None:
        return update

    state = play.state
    update.actors, update.view = state.actors(), state.view(seat)
    if since is not None:
        update.events = [
            Happening(seq, event.id, event.args)
            for seq, event in play.events_after(since)
            if event.is_for(update.seats)
        ]
    if seat is not None:
        update.legal = [state.notation(seat, action) for action in state.legal(seat)]
        update.turn = play.turn(seat)
        update.can_undo = play.can_undo(seat)
        update.hints = table.allows_hints(seat)
    if state.is_over:
        update.result = Outcome(*state.result())
    return update


def chairs_of(table: Table) -> list[Chair]:
    # A bot's argument can be a whole strategy, which is its owner's business.
    return [
        Chair(player.name if player else None, bot and bot.partition(":")[0])
        for player, bot in table.chairs
    ]
