from random import Random

import pytest

from hoitoi._catalog import find_game
from hoitoi.core.errors import BadRecord, IllegalMove
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from hoitoi.tables.opening.reshuffling import reshuffled
from tests.games.every_game import every_game
from tests.night import recorded


def record_of(game, moves):
    return read_record(recorded(game, moves)[0], find_game)[0]


def all_that_is_told(record):
    seats = [None, *range(record.setup.players)]
    return [(step.events, [step.state.view(seat) for seat in seats]) for step in replay(record)]


@every_game
def test_nobody_can_tell_the_past_from_what_it_was(game):
    record = record_of(game.id, 60)
    assert all_that_is_told(reshuffled(record, Random(1))) == all_that_is_told(record)


@pytest.mark.parametrize(
    ("game", "at"),
    [("tichu", 0), ("dominion", 40), ("pandemic", 0), ("pandemic", 30), ("birdsong", 0)],
)
def test_piles_that_were_already_shuffled_do_not_come_out_as_recorded(game, at):
    whole = record_of(game, 60)
    past, future = whole._replace(moves=whole.moves[:at]), whole.moves[at:]

    def repeats_itself(seed):
        fresh = reshuffled(past, Random(seed))
        try:
            again = all_that_is_told(fresh._replace(moves=fresh.moves + future))
        except (BadRecord, IllegalMove):
            return False
        return again == all_that_is_told(whole)

    assert not any(repeats_itself(seed) for seed in range(2))


def test_an_epidemic_that_is_still_to_come_can_lie_anywhere_in_its_pile():
    record = record_of("pandemic", 0)
    places = {reshuffled(record, Random(seed)).opening[-1][0] for seed in range(12)}
    assert len(places) > 4
