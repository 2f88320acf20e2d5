"""What a seat or spectator receives is the same, whatever the cards hidden from them are."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from hoitoi.core.errors import IllegalMove
from hoitoi.core.record import Twins, replay
from hoitoi.core.record_json import read_record
from hoitoi.tables.log.entries import Plan, Player, Seated
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import seating
from hoitoi.tables.updates.game import update_for
from tests.games.every_game import GAMES, every_game, legal
from tests.night import recorded
from tests.running_server import Server

PROBES = 12


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    command = sys.executable, str(Path(__file__).with_name("scripted_serve.py"))
    flags = "--pace", "0", "--limit-scale", "100"
    with Server(tmp_path_factory.mktemp("leaks"), *flags, command=command) as server:
        server.people = [server.player(f"Seat {seat}") for seat in range(5)]
        yield server


def seats_for(game):
    return max(game.min_players, 3)


def twins_of(game):
    """A game with nothing hidden is its own twin: nothing else may vary between two tables."""
    if game.twins is not None:
        return game.twins(game.set_up(seats_for(game)))
    record, _ = read_record(recorded(game.id, 12, seats_for(game))[0], GAMES.__getitem__)
    return [Twins(record, record, [])]


def probes_in(states):
    """Moves to try on each seat. Those that only one world allows are the likeliest to tell."""
    seats = range(states[0].players)
    moves = [{move for seat in seats for move in legal(state, seat)} for state in states]
    telling, rest = sorted(set.union(*moves) - set.intersection(*moves)), sorted(moves[0])
    some = Random(0).sample
    return some(telling, min(PROBES, len(telling))) + some(rest, min(PROBES, len(rest)))


def verdict(state, seat, text):
    try:
        action = state.parse(seat, text)
    except IllegalMove as refusal:
        return refusal.reason
    return action, state.meaning(seat, action)


def received(server, record, probes, hinted):
    """By seat, all that comes over HTTP and the websocket as the record is played at a table.

    `hinted` holds the (moves made, seat) at which the coach is asked.
    """
    setup, states = record.setup, [step.state for step in replay(record)]
    people = {seat: server.people[at] for at, seat in enumerate([*range(setup.players), None])}
    heard = {seat: [] for seat in people}

    def script(chance):
        (server.output.parent / "chance.json").write_text(json.dumps(chance), "utf-8")

    def listen(number, probes):
        state, turns = states[number], {}
        for seat, socket in sockets.items():
            heard[seat].append(update := socket.read())
            turns[seat] = update["turn"] or ""
            assert update["view"] == state.view(seat)
            refused = [
                text for text in probes if seat is None or text_is_refused(state, seat, text)
            ]
            for text in refused:
                socket.write(turn=turns[seat], move=text)
            heard[seat] += [socket.read() for _ in refused]
            if (number, seat) in hinted:
                heard[seat].append(people[seat].get(f"/app/tables/{table}/advice").json())
                assert heard[seat][-1]["suggestions"]
        return turns

    script(record.opening)
    rules = {"preset": setup.preset, "options": setup.options, "hints": True}
    table = people[0].open(["human"] * setup.players, setup.game.id, **rules)
    for seat in range(1, setup.players):
        people[seat].post(f"/tables/{table}/join")
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(who.listen(table)) for seat, who in people.items()}
        for number, move in enumerate(record.moves):
            turns = listen(number, probes if number == 0 else [])
            script(move.chance)
            sockets[move.seat].write(turn=turns[move.seat], move=move.notation)
        listen(len(record.moves), probes)
    for seat, who in people.items():
        asked = [who.get(f"/tables/{table}", since=0), who.get(f"/app/tables/{table}/room")]
        asked += [who.post(f"/tables/{table}/check", move=text) for text in probes[:2]]
        asked += [who.get(f"/app/tables/{table}/hints")]
        heard[seat] += [answer.json() for answer in asked]
    return {seat: json.dumps(each).replace(table, "") for seat, each in heard.items()}


def decisions_of(record, but_for):
    steps = enumerate(replay(record))
    return [(at, seat) for at, step in steps for seat in step.state.actors() if seat not in but_for]


def text_is_refused(state, seat, text):
    return isinstance(verdict(state, seat, text)[0], str)


@every_game
def test_twin_games_look_alike_over_the_wire_to_all_but_those_who_know(scripted, game):
    told_apart, hints_asked = [], 0
    for first, second, knowing in twins_of(game):
        ends = [[step.state for step in replay(record)][-1] for record in (first, second)]
        hinted = [] if hints_asked else decisions_of(first, knowing)[-1:]  # a search is dear
        hints_asked += len(hinted)
        one, other = (received(scripted, each, probes_in(ends), hinted) for each in (first, second))
        for seat in one:
            if seat in knowing:
                told_apart.append(one[seat] != other[seat])
            else:
                assert json.loads(one[seat]) == json.loads(other[seat]), f"seat {seat}"
    assert hints_asked
    assert any(told_apart) or not told_apart  # so a secret would have shown


@every_game
def test_all_through_a_game_no_update_or_refusal_depends_on_hidden_cards(game):
    """The twins are short. Here the hidden cards are dealt afresh at each point of a long game."""
    _, steps = recorded(game.id, 240, seats_for(game))
    setup = steps[0].state.setup
    people = [Player(str(seat), "Ada") for seat in range(setup.players)]
    table = Table("id", Plan(setup.describe(), ["human"] * setup.players, "0"), setup)
    for entry in seating.sit(table, [Seated(*each) for each in enumerate(people)]):
        table.append(entry, 0)

    def told(state, seat, probes):
        table.play.state = state
        if seat is None:
            return update_for(table, None)
        return update_for(table, people[seat]), [verdict(state, seat, text) for text in probes]

    for number, step in list(enumerate(steps))[3::7]:
        for seat in [*range(setup.players), None]:
            worlds = [step.state, step.state.sample(seat, number)]
            probes = probes_in(worlds)
            assert told(worlds[0], seat, probes) == told(worlds[1], seat, probes), (number, seat)
