"""A Dominion table at a staged position."""

from hoitoi.core.record_json import write_record
from tests.games.dominion.staged import staged

LONG_NAMES = [
    "Christopher Robin",
    "Wolfeschlegelstein",
    "歐陽司馬諸葛大文",
    "Maximiliane",
    "Bartholomew",
]
TWELVE_KINDS = {
    "hand": "laboratory laboratory laboratory council_room village",
    "deck": "laboratory laboratory village moneylender throne_room sentry cellar militia "
    "c s g e duchy curse village smithy",
    "then": "play laboratory," * 5 + "play village, play council_room",
}


def open_table(server, record):
    """Its id, then its people in seat order. The server shuffles what is left of each deck."""
    names = ["Ada", *LONG_NAMES][: record.setup.players]
    players = [server.player(name) for name in names]
    table = players[0].open(["human"] * len(names), "dominion", record=write_record(record))
    for player in players[1:]:
        assert player.post(f"/tables/{table}/join").status_code == 200
    return table, players


def sit(server, visitor, *position, **more):
    """Returns a function that gives seat 0's view, as the server has it."""
    table, players = open_table(server, staged(*position, **more))
    visitor.sit_as(players[0], table)
    visitor.page.locator(".board[data-seq]").wait_for()
    return lambda: players[0].look(table)["view"]


def in_hand(card):
    return f'.dominion-hand button:has([data-card="{card}"])'


def pile(card):
    return f'[data-anchor="pile-{card}"]'


def key(name):
    return f'.prompt [aria-keyshortcuts="{name}"]'
