"""Consent and taking back, at a real table."""

import pytest

from hoitoi.core.texts import english
from tests.games.pandemic.positions import play, staged
from tests.running_server import eventually


def test_a_bot_dispatcher_never_moves_a_person_who_says_no(server):
    ada = server.player()
    options = {"roles": ["dispatcher", "researcher"], "consent": False}
    table = ada.open(["random", "human"], "pandemic", options=options)
    requests, hand = [], set(ada.look(table)["view"]["hands"][1])

    def refuse_everything():
        update = ada.look(table)
        view = update["view"]
        assert view["pawns"][1] == "atlanta"
        assert hand <= set(view["hands"][1])
        if 1 in update["actors"]:
            move = {"request": "decline", "discard": update["legal"][0]}.get(view["phase"])
            if ada.move(table, update, move or "continue").status_code == 200:
                hand.discard((move or "").removeprefix("discard "))
                requests.append(view["request"])
        return update["status"] == "over"

    eventually(refuse_everything, pause=0.01)
    assert any(requests)


def test_actions_are_taken_back_past_a_bots_consent_until_the_draw(server):
    ada = server.player()
    options = {"roles": ["dispatcher", "scientist"], "events": False}
    table = ada.open(["human", "heuristic"], "pandemic", preset="published", options=options)
    start = ada.look(table)["view"]

    def take_back():
        return ada.post(f"/app/tables/{table}/undo", turn=ada.look(table)["turn"]).status_code

    for move in ("walk miami", "walk chicago scientist"):
        ada.move(table, ada.look(table), move)
    eventually(lambda: ada.look(table)["view"]["pawns"] == ["miami", "chicago"])
    assert [take_back(), take_back(), take_back()] == [204, 204, 409]
    assert ada.look(table)["view"] == start

    for move in ("walk miami", "continue"):
        ada.move(table, ada.look(table), move)
    assert take_back() == 409


def test_only_a_move_that_turns_a_card_is_final():
    state = staged(hands=["forecast", "airlift"])

    def is_final(seat, text):
        final = not state.can_take_back(seat, state.parse(seat, text))
        play(state, (seat, text))
        return final

    assert not is_final(1, "wait")
    assert not is_final(1, "continue")
    assert not is_final(1, "airlift lima")
    assert is_final(0, "forecast")
    assert not is_final(0, " ".join(["arrange", *state.view(0)["forecast"]]))
    assert is_final(0, "continue")


@pytest.mark.parametrize("preset", ["house", "published"])
@pytest.mark.parametrize(
    "moves",
    [
        ["give planner atlanta"],
        ["fly paris"],
        ["charter lima"],
        ["cure atlanta essen milan paris"],
        ["airlift lima"],
        ["walk miami", "pass", "walk bogota", "build"],
    ],
)
def test_a_move_that_shows_a_card_from_a_closed_hand_is_final(preset, moves):
    for closed in (False, True):
        hand = "atlanta essen milan paris bogota airlift"
        state = staged(preset=preset, hands=[hand], closed=closed)
        play(state, *moves[:-1])
        assert state.can_take_back(0, state.parse(0, moves[-1])) != closed


def test_a_card_handed_over_when_asked_stays_seen():
    state = staged(hands=["", "atlanta"], closed=True)
    assert state.can_take_back(0, state.parse(0, "ask planner"))
    play(state, "ask planner")
    assert state.can_take_back(1, state.parse(1, "decline"))
    assert not state.can_take_back(1, state.parse(1, "give scientist atlanta"))
    play(state, "give scientist atlanta")
    assert state.can_take_back(0, state.parse(0, "charter lima")), "the card is public by now"


@pytest.mark.parametrize(
    ("move", "wish"),
    [
        ("walk miami medic", "to be moved to Miami"),
        ("airlift lima medic", "to be airlifted to Lima"),
        ("give medic atlanta", "to accept Atlanta"),
        ("ask medic", "to hand over a card"),
    ],
)
def test_the_log_says_what_is_asked(move, wish):
    state = staged("dispatcher medic", "published", hands=["atlanta airlift"], closed=True)
    ((id, args, _),) = play(state, move)
    line = english((f"event.{id}", args), state.setup.game.texts(), ["Ada", "Ming"])
    assert line == f"Ada asks Ming {wish}."
