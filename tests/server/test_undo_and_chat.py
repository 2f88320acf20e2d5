from itertools import pairwise

import pytest

from tests.games.every_game import every_game
from tests.night import ask, do, recorded, room, seat_people


def first_choice(game, fits, players=None):
    """The first position of a recorded game whose move `fits`, the mover, and that move."""
    text, steps = recorded(game, 60, players)
    for at, (before, after) in enumerate(pairwise(steps)):
        seat = before.state.actors()[0]
        if len(before.state.legal(seat)) > 1 and fits(before.state, seat, after):
            return {"record": text, "at": at}, seat, after.notation
    raise AssertionError("the game has no such move")


def is_free(state, seat, step):
    return not step.chance and state.can_take_back(seat, state.parse(seat, step.notation))


@pytest.mark.parametrize(  # in 6 nimmt! no move is free
    "game", ["birdsong", "court", "dominion", "pandemic", "tichu", "transamerica"]
)
def test_a_move_that_showed_nothing_is_taken_back_without_asking(server, game):
    position, seat, move = first_choice(game, is_free, 4)
    id, *people = seat_people(server, 4, game=game, **position)
    mover, other = people[seat], people[seat - 1]
    before = mover.look(id)
    after = mover.move(id, before, move).json()
    assert after["can_undo"]
    assert ask(other, id, "undo", turn=other.look(id)["turn"]) == 409
    do(mover, id, "undo", turn=after["turn"])
    undone = mover.look(id)
    assert (undone["view"], undone["legal"]) == (before["view"], before["legal"])
    assert undone["turn"] not in (before["turn"], after["turn"])


def test_a_free_undo_leaves_the_game_rated(server):
    id, ada, _ = seat_people(server, game="court")
    rolled = ada.move(id, ada.look(id), "roll").json()
    assert not rolled["can_undo"]
    kept = ada.move(id, rolled).json()
    do(ada, id, "undo", turn=kept["turn"])
    assert ada.look(id)["rated"]


@every_game
def test_any_other_move_goes_back_only_when_every_person_agrees(server, game):
    position, seat, move = first_choice(game.id, lambda *move: not is_free(*move))
    id, *people = seat_people(server, game.min_players, game=game.id, **position)
    mover = people.pop(seat)
    before = mover.look(id)
    after = mover.move(id, before, move).json()
    assert ask(mover, id, "undo", turn=after["turn"]) == 409
    do(mover, id, "ask-undo")
    for other in [mover, *people]:
        assert mover.look(id)["view"] == after["view"]
        do(other, id, "answer-undo", yes=True)
    assert mover.look(id)["view"] == before["view"]
    assert mover.move(id, mover.look(id), move).status_code == 200


def test_one_refusal_ends_a_request_and_only_an_agreed_undo_unrates(server):
    id, ada, ming, wei = seat_people(server, 3)
    assert ask(ada, id, "ask-undo") == 409
    ada.move(id, ada.look(id))
    do(ada, id, "ask-undo")
    assert ask(server.player("Stranger"), id, "answer-undo", yes=True) == 403
    do(ming, id, "answer-undo", yes=True)
    assert room(ada, id)["undo"] == {"seat": 0, "moves": 1, "waiting_for": [2]}
    do(wei, id, "answer-undo", yes=False)
    assert (room(ada, id)["undo"], ada.look(id)["rated"]) == (None, True)

    do(ada, id, "ask-undo")
    do(wei, id, "answer-undo", yes=True)
    assert ada.look(id)["legal"] == []  # an earlier yes does not carry over
    do(ming, id, "answer-undo", yes=True)
    assert (len(ada.look(id)["legal"]), ada.look(id)["rated"]) == (10, False)
    do(ada, id, "close")
    assert all("move" not in step for step in ada.get(f"/tables/{id}/record").json()["steps"])


def test_bots_are_not_asked(server):
    id, ada = seat_people(server, 1, ["random"])
    before = ada.look(id)
    ada.move(id, before)
    do(ada, id, "ask-undo")
    assert ada.look(id)["view"]["hand"] == before["view"]["hand"]


def test_chat_is_pushed_once_and_leaves_the_turn_alone(server):
    id, ada, ming = seat_people(server)
    turn = ada.look(id)["turn"]
    do(ming, id, "say", text="  早晨\n<b>all</b> ")
    with ada.listen(id, room=True) as socket:
        assert [line["text"] for line in socket.read()["chat"]] == ["早晨 <b>all</b>"]
        socket.read()
        do(ada, id, "say", reaction="wow")
        (line,) = socket.read()["chat"]
        assert (line["name"], line["text"], line["reaction"], line["mine"]) == (
            "Ada",
            "wow",
            True,
            True,
        )
        assert socket.read()["turn"] == turn


def test_a_new_connection_is_sent_all_the_chat_that_it_lacks(server):
    id, *people = seat_people(server, 4)
    for number in range(304):
        do(people[number % 4], id, "say", text=str(number))
    with people[0].listen(id, room=True) as socket:
        lines = socket.read()["chat"]
    assert [line["text"] for line in lines] == [str(number) for number in range(304)]
    with people[0].listen(id, room=True, chat_since=lines[-3]["seq"]) as socket:
        assert socket.read()["chat"] == lines[-2:]


@pytest.mark.parametrize(
    ("remark", "status"),
    [
        ({"text": " "}, 422),
        ({"text": "x" * 501}, 422),
        ({"text": "a\0"}, 422),
        ({"reaction": "boo"}, 400),
    ],
)
def test_an_unfit_remark_is_refused(server, remark, status):
    id, ada = seat_people(server, 1, ["random"])
    assert ask(ada, id, "say", **remark) == status


def test_the_host_mutes_spectators_and_nobody_else(server):
    id, ada, ming = seat_people(server)
    wei = server.player("Wei")
    do(wei, id, "say", text="play the 55")
    assert ask(ming, id, "mute", yes=True) == 403
    do(ada, id, "mute", yes=True)
    assert ask(wei, id, "say", reaction="oops") == 403
    do(ming, id, "say", text="thank you")
    do(ada, id, "mute", yes=False)
    do(wei, id, "say", text="sorry")
    assert [line["spectator"] for line in room(ada, id)["chat"]] == [True, False, True]
