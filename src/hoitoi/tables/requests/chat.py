"""Requests to speak, and to silence the spectators."""

from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.limits import MOST_LINES
from hoitoi.tables.log.entries import Entry, Muted, Player, Said
from hoitoi.tables.log.table import Table


def may_speak(table: Table, player: Player | None) -> bool:
    if player and (table.chairs.held_by(player) or player.id == table.chairs.host):
        return True
    return not (table.spectators_muted or (player and player.id in table.chairs.barred))


def say(table: Table, player: Player, text: str, reaction: bool) -> list[Entry]:
    table.require_unsealed(unless_for=player)
    if not may_speak(table, player):
        raise Forbidden(*reason("muted"))
    if len(table.chat) >= MOST_LINES:
        raise Conflict(*reason("chat_full", most=MOST_LINES))
    own = [table.chairs[seat] for seat in table.chairs.held_by(player)]
    as_seated = next((chair.player for chair in own if not chair.guest), None)
    return [Said(as_seated or player, text, reaction, spectator=not own)]


def mute_spectators(table: Table, player: Player, muted: bool) -> list[Entry]:
    table.require_host(player)
    return [] if muted == table.spectators_muted else [Muted(muted)]
