"""Bombs, the open trick and taking back, at a real table."""

import time

import pytest

from hoitoi.games.tichu.rules.turn import SECONDS_TO_BOMB
from tests.games.tichu.stacked_server import (
    exchange,
    four_people_sit,
    gifts_of,
    make,
    stacked_server,
)

pytestmark = pytest.mark.many_games  # a second server, uncompiled, would show nothing new

PACE = 0.15
BOMB = "play 9g 9s 9b 9r"  # seat 1 holds it


@pytest.fixture(scope="module")
def stacked(tmp_path_factory):
    with stacked_server(tmp_path_factory.mktemp("tichu"), PACE) as server:
        yield server


def make_all(table, players, *moves):
    for seat, text in moves:
        make(table, players[seat], text)


def at_the_first_lead(server):
    table, players = four_people_sit(server)
    exchange(table, players)
    return table, players


def test_a_bomb_outlives_passes_but_not_a_new_top_play(stacked):
    table, players = at_the_first_lead(stacked)
    make_all(table, players, (0, "play 2g"), (1, "pass"))
    on_the_two = players[1].look(table)
    make(table, players[2], "play 3r")
    assert players[1].move(table, on_the_two, BOMB).status_code == 409

    on_the_three = players[1].look(table)
    make(table, players[3], "pass")
    overtaken = players[0].look(table)
    assert players[1].move(table, on_the_three, BOMB).json()["actors"] == [2]
    assert players[0].move(table, overtaken, "play 4b").status_code == 409


@pytest.mark.parametrize("first", [[], [(1, "play 9g"), (2, "play ks")]], ids=["a bomb", "none"])
def test_a_trick_is_held_open_whether_or_not_anyone_has_a_bomb(stacked, first):
    table, players = at_the_first_lead(stacked)
    make_all(table, players, (0, "play 2g"), *first)
    winner = 2 if first else 0
    make_all(table, players, (winner + 1, "pass"), ((winner + 2) % 4, "pass"))
    assert bool(players[1].look(table)["view"]["bombs"]) != bool(first)
    before = time.monotonic()
    make_all(table, players, ((winner + 3) % 4, "pass"), (winner, "collect"))
    assert time.monotonic() - before >= SECONDS_TO_BOMB * PACE  # load can only lengthen it


def test_only_a_gift_can_be_taken_back_and_not_the_last(stacked):
    table, players = four_people_sit(stacked)

    def can_undo(seat, text):
        make(table, players[seat], text)
        return players[seat].look(table)["can_undo"]

    assert [can_undo(seat, "grand no") for seat in range(4)] == [False] * 4
    gifts = [can_undo(seat, " ".join(["give", *gifts_of(seat)])) for seat in range(4)]
    assert gifts == [True, True, True, False]
    assert [can_undo(0, "play 2g"), can_undo(1, "pass"), can_undo(2, "tichu")] == [False] * 3
