"""What the web app says over the websocket, and is told."""

import json

import pytest

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record
from tests.night import fewest_seats, recorded, seat_people
from tests.running_server import Server

AS_A_PAGE = {"changes": True, "recent": 51, "since": 0}


@pytest.mark.parametrize("game", hoitoi.catalog())
def test_changes_add_up_to_the_very_update_that_a_program_gets(server, game):
    """Through the last moves of a game."""
    text, steps = recorded(game)
    at = max(0, len(steps) - 20)
    id, *players = seat_people(server, fewest_seats(game), game=game, record=text, at=at)
    with players[0].listen(id, **AS_A_PAGE) as page, players[0].listen(id) as program:
        update, whole = page.read() | {"events": []}, program.read() | {"events": []}
        for _ in range(60):
            assert json.dumps(update) == json.dumps(whole)
            if not whole["actors"]:
                break
            mover = players[whole["actors"][0]]
            seen = mover.look(id)
            assert mover.move(id, seen, seen["legal"][-1]).status_code == 200
            update, whole = update | page.read()["fields"], program.read()


def test_a_move_is_answered_with_its_update_and_made_once_however_often_it_comes(server):
    id, ada, _ = seat_people(server)
    before = ada.look(id)
    for number in (1, 2):
        with ada.listen(id, **AS_A_PAGE) as page:
            page.read()
            page.write(type="move", id=number, turn=before["turn"], move=before["legal"][0])
            changes = page.read()
            assert changes["answered"] == [number]
            assert changes["fields"]["seq"] == before["seq"] + 1


def test_a_check_or_a_refusal_names_its_question(server):
    id, ada, _ = seat_people(server)
    with ada.listen(id, **AS_A_PAGE) as page:
        move = page.read()["legal"][0]
        page.write(type="check", id=1, move=move)
        verdict = ada.post(f"/tables/{id}/check", move=move).json()
        assert page.read() == {"type": "checked", "id": 1, "verdict": verdict}
        page.write(type="check", id=2, move=move, seat=1)
        assert page.read_until(type="refused", id=2)["problem"]["status"] == 403
        page.write(type="move", id=3, turn="old", move=move)
        assert page.read_until(type="refused", id=3)["problem"]["status"] == 409


def test_a_move_that_is_held_back_holds_up_no_ping(tmp_path):
    text, steps = recorded("tichu", 200)
    at = next(at for at, step in enumerate(steps) if step.state.grace())
    with Server(tmp_path, "--pace", "10") as server:
        id, *players = seat_people(server, 4, game="tichu", record=text, at=at)
        with players[steps[at].state.actors()[0]].listen(id, **AS_A_PAGE) as page:
            update = page.read()
            page.write(type="move", id=1, turn=update["turn"], move=update["legal"][0])
            page.write(type="ping")
            assert page.read() == {"type": "pong"}


def random_tichu(moves):
    setup, chance = hoitoi.catalog()["tichu"].set_up(4, None, {"target": 10_000}), seeded(1)
    step, bot = begin(setup, chance), hoitoi.bot("random", seed=1)
    record = Record(setup, step.chance, [])
    for _ in range(moves):
        seat = (state := step.state).actors()[0]
        step = advance(state, seat, state.notation(seat, bot.choose(state, seat)), chance)
        record.moves.append(Move(seat, step.notation, step.chance))
    return write_record(record)


def test_opening_a_table_costs_no_more_after_many_moves(server):
    sizes = []
    for moves in (80, 8000):
        id, ada, *_ = seat_people(server, 4, game="tichu", record=random_tichu(moves))
        with ada.listen(id, **AS_A_PAGE) as page:
            update = page.read()
        print(moves, len(json.dumps(update, separators=(",", ":"))))
        del update["view"]["sheet"]  # it has a line for each round
        sizes.append(len(json.dumps(update)))
        assert update["events"] == ada.look(id, since=0)["events"][-51:]
    assert sizes[1] < 1.2 * sizes[0]


def test_earlier_events_are_those_that_the_caller_may_know(server):
    id, ada, ming, *others = seat_people(server, 4, game="tichu", record=recorded("tichu", 200)[0])
    onlooker, seq = server.player(), ada.look(id)["seq"]

    def earlier(player, **query):
        return player.get(f"/app/tables/{id}/events", until=seq, **{"count": 1000, **query})

    own, public = (each.look(id, since=0)["events"] for each in (ada, onlooker))
    mover = (ada, ming, *others)[ada.look(id)["actors"][0]]
    mover.move(id, mover.look(id))
    assert len(own) > len(public)
    assert earlier(ada, seat=0, skip=0).json() == own
    assert earlier(ada, seat=0, skip=5, count=10).json() == own[-15:-5]
    assert earlier(ada, skip=0).json() == earlier(onlooker, skip=0).json() == public
    assert earlier(ming, seat=0, skip=0).status_code == 403
    assert earlier(ada, skip=-1).status_code == earlier(ada, skip=0, count=1001).status_code == 400
