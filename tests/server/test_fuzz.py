"""Damaged input is refused with a reason. HOITOI_FUZZ=50 tries fifty times as much of it."""

import json
import os
from random import Random

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import json as strict_json
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from websockets.sync.client import connect

from hoitoi.core.errors import IllegalMove, Refusal
from hoitoi.core.texts import load_texts
from hoitoi.server.problems import problem_for
from hoitoi.tables.opening.uploads import read_upload
from tests.adapters.bsw_writer import logged_game
from tests.games.every_game import GAMES, every_game, legal
from tests.night import do, recorded, seat_people, upload
from tests.running_server import Server

EFFORT = int(os.environ.get("HOITOI_FUZZ", "1"))
NUMBERS = [-1, 0, 1, 2, 7, 255, 2**31, 2**62, 2**63, -(2**63) - 1, 10**30]
WORDS = ["", " ", "\0", "\ud800", "²", "٣", "１", "İ", "*", ":", "-", "{0}", "%s", "9" * 400]
VALUES = [*NUMBERS, *WORDS, None, True, 0.5, 1e308, [], {}, [[]], [None], [-1], {"seat": 0}]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    """With a public address, no request can open it to the network."""
    flags = "--pace", "0", "--limit-scale", "1000", "--public-url", "https://games.example.org"
    with Server(tmp_path_factory.mktemp("fuzz"), *flags) as server:
        yield server


def garbled(items, spare, random):
    """A list with a few of its items dropped, doubled, moved or replaced."""
    items = list(items)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(items) + 1)
        new = random.choice([[], [random.choice(spare)], random.sample(items, min(1, len(items)))])
        items[at : at + random.randrange(2)] = new
    return items


def garbled_text(text, spare, random):
    if random.random() < 0.3:
        return "".join(garbled(text, [*WORDS, *map(str, NUMBERS)], random))
    return " ".join(garbled(text.split(" "), [*spare, *WORDS, *map(str, NUMBERS)], random))


def damaged(value, random):
    """JSON with one thing wrong, at any depth."""
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        copy = value.copy()
        key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if random.random() < 0.1:
            del copy[key]
        else:
            copy[key] = damaged(copy[key], random)
        return copy
    if isinstance(value, str) and random.random() < 0.5:
        return garbled_text(value, [], random)
    return random.choice(VALUES)


def read_or_refused(data, afresh=False):
    try:
        read_upload(data, afresh=afresh)
    except Refusal as refusal:
        args = strict_json.decode(strict_json.encode(problem_for(refusal)))["args"]
        for part in args.get("parts", []):
            texts = GAMES[part["game"]].texts() if part["game"] else load_texts("hoitoi.adapters")
            assert part["key"] in texts
        return False
    return True


@every_game
def test_any_text_is_a_legal_move_or_is_refused(game):
    random, states = (
        Random(EFFORT),
        [step.state for step in recorded(game.id, 60 * min(EFFORT, 8))[1]],
    )
    moves = [legal(state, state.actors()[0])[:30] for state in states[:-1]]
    words = sorted({word for each in moves for move in each for word in move.split()})
    for _ in range(400 * EFFORT):
        number = random.randrange(len(moves))
        state, seat = states[number], random.choice([*states[number].actors(), 0])
        text = garbled_text(random.choice(moves[number]), words, random)
        try:
            action = state.parse(seat, text)
        except IllegalMove as refusal:
            sent = strict_json.decode(strict_json.encode(problem_for(refusal)))
        else:
            assert action in state.legal(seat), text
            continue
        assert sent["key"] in game.texts(), text


@every_game
def test_a_damaged_record_is_read_or_refused(game):
    random, text = Random(EFFORT), recorded(game.id, 12)[0]
    record, outcomes = json.loads(text), set()
    for number in range(25 * EFFORT):
        for each in (
            json.dumps(damaged(record, random)),
            json.dumps({**record, "steps": damaged(record["steps"], random)}),
            garbled_text(text, list('{}[],"'), random),
        ):
            outcomes.add(read_or_refused(each.encode(errors="surrogatepass"), number % 5 == 0))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "keys"),
    [
        ("]\n}", "", ["file.json"]),
        ('"nimmt"', '"chess"', ["file.set_up", "refuse.game"]),
        ('"version": 1', '"version": 99', ["file.version"]),
        ('"chance": [', '"chance": [1, ', ["file.set_up", "file.shuffle"]),
        ('"seat": ', '"chair": ', ["file.step", "file.missing"]),
        ('"play ', '"dance ', ["file.move", "refuse.unreadable"]),
    ],
)
def test_what_is_wrong_with_a_record_comes_in_parts_to_translate(old, new, keys):
    with pytest.raises(Refusal) as refused:
        read_upload(recorded("nimmt", 12)[0].replace(old, new).encode())
    assert [part["key"] for part in refused.value.reason.args["parts"]] == keys


def test_a_damaged_log_is_read_or_refused():
    random, lines, outcomes = Random(EFFORT), logged_game(1)[0].split("\n")[:150], set()
    words = sorted({word for line in lines for word in line.split()})
    for _ in range(60 * EFFORT):
        spare = [garbled_text(random.choice(lines), words, random) for _ in range(3)]
        changed, at = garbled(lines, spare, random), random.randrange(len(lines) - 3)
        if random.random() < 0.5:
            changed = [*lines[:at], garbled_text(lines[at], words, random), *lines[at + 1 :]]
        data = "\n".join(changed).encode(errors="surrogatepass")
        outcomes.add(read_or_refused(data[: random.choice([None, random.randrange(len(data))])]))
    assert outcomes == {True, False}


@every_game
def test_a_damaged_request_for_a_table_is_answered(target, game):
    random, ada, setup = Random(EFFORT), target.player(), game.set_up()
    asked = {
        "game": game.id,
        "seats": ["human"] * (setup.players - 1) + ["search:1"],
        "hints": True,
    }
    asked |= {"preset": setup.preset, "options": setup.options, "move_seconds": 60}
    record = json.loads(recorded(game.id, 12)[0])
    for number in range(10 * EFFORT):
        body = json.dumps(damaged(asked, random))
        assert ada.request("POST", "/tables", content=body).status_code < 500, body
        if number % 10 == 9:
            assert upload(ada, body := json.dumps(damaged(record, random))).status_code < 500, body


def test_a_damaged_message_on_the_websocket_is_answered(target):
    random, (table, ada, _) = Random(EFFORT), seat_people(target)
    hello = {"token": ada.token, "since": 0, "seat": 0, "room": True, "watch": False}
    for _ in range(15 * EFFORT):
        url = f"ws://127.0.0.1:{target.port}/api/tables/{table}/live"
        with connect(url, proxy=None) as socket:
            socket.send(json.dumps(damaged(hello, random)))
            assert json.loads(socket.recv(60)).get("status") != 500
    with ada.listen(table) as socket:
        move = {"turn": socket.read()["turn"], "move": "play 0", "seat": 0, "type": "move"}
        for _ in range(100 * EFFORT):
            text = json.dumps(damaged(move, random))
            for each in (text, bytes(garbled(text.encode(), range(256), random))):
                socket.send(each)
                assert socket.read()["status"] != 500, each


def test_schemathesis_finds_no_fault_in_any_route(target):
    playing, ada, _ = seat_people(target, game="transamerica", hints=True)
    waiting, over = ada.open(["human"] * 3), ada.open(["human", "random"])
    do(ada, over, "close")
    schema = schemathesis.openapi.from_dict(target.http.get("/api/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 40
    operations.sort(key=lambda each: each.path.endswith(("/start", "/remove", "/close")))
    faults = {}
    for operation in operations:
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

        @settings(max_examples=3 * EFFORT, phases=[Phase.generate])
        @given(cases, st.sampled_from([playing, waiting, over, None]))
        def holds(case, table):
            if table and "id" in case.path_parameters:
                case.path_parameters["id"] = table
            answer = case.call(target.url, headers={"Authorization": f"Bearer {ada.token}"})
            if answer.status_code >= 500:
                faults[case.operation.label] = case.as_curl_command()
            if answer.status_code < 300 or not case.path.startswith("/api/app/"):
                checks = [status_code_conformance, response_schema_conformance]
                case.validate_response(answer, checks=checks)

        holds()
    assert faults == {}
