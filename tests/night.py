"""What the server's and the browser's tests of a game night share."""

from functools import cache

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record

NAMES = ["Ada", "Ming", "Wei", "Zoe"]


def seat_people(server, people=2, bots=(), game="nimmt", **table):
    """A table's id, then its people in seat order. The first is the host."""
    players = [server.player(name) for name in NAMES[:people]]
    id = players[0].open(["human"] * people + [*bots], game, **table)
    for player in players[1:]:
        assert player.post(f"/tables/{id}/join").status_code == 200
    return id, *players


def fewest_seats(game):
    return hoitoi.catalog()[game].min_players


def ask(player, table, action, **body):
    """The status of a request that is no move."""
    return player.post(f"/app/tables/{table}/{action}", **body).status_code


def do(player, table, action, **body):
    answer = player.post(f"/app/tables/{table}/{action}", **body)
    assert answer.is_success, answer.text


def room(player, table):
    return player.get(f"/app/tables/{table}/room").json()


def upload(player, content):
    return player.request("POST", "/app/records", content=content)


@cache
def recorded(game, moves=None, players=None, **options):
    """The record's text and the steps of a game between bots: its first moves, or all of it."""
    setup = hoitoi.catalog()[game].set_up(players or fewest_seats(game), None, options)
    bot, chance = hoitoi.bot("heuristic", seed=1), seeded(1)
    steps = [begin(setup, chance)]
    record = Record(setup, steps[0].chance, [])
    while len(record.moves) != moves and not (state := steps[-1].state).is_over:
        seat = state.actors()[0]
        steps.append(advance(state, seat, state.notation(seat, bot.choose(state, seat)), chance))
        record.moves.append(Move(seat, steps[-1].notation, steps[-1].chance))
    return write_record(record, NAMES[: setup.players]), steps
