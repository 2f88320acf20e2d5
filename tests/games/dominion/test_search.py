import random
import re

import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.bots.match import play_out
from hoitoi.games.dominion import GAME
from hoitoi.games.dominion.bot.endgame import NO_ENDING, best_ending
from hoitoi.games.dominion.bot.guide import DominionGuide
from hoitoi.games.dominion.rules.card import NO_CARD
from hoitoi.games.dominion.rules.cards import DRAWN, NUMBERS
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from tests.games.dominion.positions import play, position
from tests.games.every_game import tally

FIRST_GAME = " ".join(RECOMMENDED["first_game"])
RICH = "g g g / g g g g"


def rest_of_turn(state, bot):
    state, made = state.clone(), []
    while state.mover == 0 and not state.is_over:
        move = hoitoi.bot(bot, 1).choose(state, state.first_awaited())
        made.append(state.notation(state.first_awaited(), move))
        state.apply(state.first_awaited(), move)
    return state, made


def reason(state, text):
    move = state.parse(state.first_awaited(), text)
    return GAME.english(DominionGuide(state, state.first_awaited(), 1, True).reason(move))


@pytest.mark.parametrize(
    ("seats", "supply"),
    [
        # Two piles must go at once.
        (["woodcutter s / province c c c c"], {"curse": 0, "estate": 1, "moat": 1}),
        # The last Curse costs less than the lead.
        (["festival / province c c c c"], {"curse": 1, "estate": 0, "cellar": 1}),
        # Workshop takes the last of a pile that the heuristic has no wish for.
        (["workshop / province c c c c"], {"curse": 0, "estate": 0, "village": 1}),
    ],
)
def test_search_finds_a_win_that_the_heuristic_misses(seats, supply):
    state = position(*seats, supply=supply)
    assert not rest_of_turn(state, "heuristic")[0].is_over
    assert rest_of_turn(state, "search:4")[0].result().winners == [0]


def test_search_does_not_end_the_game_at_a_loss():
    state = position(RICH, "province province", supply={"province": 1}, kingdom=FIRST_GAME)
    assert not rest_of_turn(state, "search:20")[0].is_over


def test_the_best_ending_counts_a_card_that_raises_gardens():
    nine = "c c c c c c gardens gardens gardens"
    state = position(f"/ {nine}", "estate", supply={"province": 0})
    assert best_ending(state, 0, 1) == (2 * (3 - 1) - 1, NUMBERS["copper"])
    assert best_ending(position(RICH), 16, 2) == (NO_ENDING, NO_CARD)


@pytest.mark.parametrize(
    ("seats", "supply", "before", "move", "words"),
    [
        ([RICH, "e"], {"province": 1}, "play treasures", "buy province", "this turn, and win"),
        ([RICH, "province e"], {"province": 1}, "play treasures", "buy province", "are behind"),
        ([RICH, "province e"], {"province": 1}, "play treasures", "buy duchy", "the game going"),
        ([RICH, "e"], {"province": 2}, "play treasures", "buy duchy", "leaves both Provinces"),
        ([RICH, "e"], {}, "play treasures", "buy province", "5 ahead, with 7 Provinces left"),
        ([RICH], {"witch": 10, "curse": 4}, "play treasures", "buy witch", "still has 4"),
        (["s / c c e curse"], {"chapel": 10}, "play treasures", "buy chapel", "4 of your 5"),
        (["g / smithy witch"], {"village": 10}, "play treasures", "buy village", "own 2 Actions"),
        ([RICH + " g g"], {"colony": 8}, "play treasures", "buy province", "7 Provinces left"),
        (["platinum g g"], {"colony": 3}, "play treasures", "buy colony", "2 Colonies left"),
        (["g s / duchy duchy"], {"duke": 8}, "play treasures", "buy duke", "it scores 2"),
        (["g s"], {"wharf": 10}, "play treasures", "buy wharf", "2 cards as your next turn"),
        (["g s"], {"monument": 10}, "play treasures", "buy monument", "Victory tokens"),
        (["salvager g"], {}, "play salvager", "trash gold", "into $6"),
        (["upgrade e / c"], {}, "play upgrade", "trash estate", "exactly $3"),
        (["wishing_well / c e s s"], {}, "play wishing_well", "name silver", "2 of the 3 cards"),
        (["torturer"], {"curse": 0}, "play torturer", "choose gain", "costs nothing"),
        (["village smithy"], {}, "play village", "play smithy", "an action to spare"),
        (["militia", "g s c c smithy"], {}, "play militia", "discard copper", "$6 in Treasures"),
    ],
)
def test_a_reason_speaks_of_the_position(seats, supply, before, move, words):
    assert words in reason(play(position(*seats, supply=supply), before), move)


@pytest.mark.many_games
def test_every_legal_move_has_a_reason_that_is_filled_in():
    draw = random.Random(1)
    for seed in range(24):
        state = hoitoi.new("dominion", 2 + seed % 2, seed, edition="both")
        bot = hoitoi.bot("search:1", seed)
        while not state.is_over and state.turn() < 25:
            seat, moves = state.first_awaited(), state.legal(state.first_awaited())
            guide = DominionGuide(state, seat, 1, True)
            assert set(guide.choices()) <= set(moves)
            for move in moves:
                assert not re.search(r"[{}]|why\.", GAME.english(guide.reason(move)))
            is_free = state.question is not None or (state.coins > 2 and draw.random() < 0.7)
            state.apply(seat, draw.choice(moves) if is_free else bot.choose(state, seat))


@pytest.mark.many_games
@pytest.mark.parametrize("first", range(DRAWN["intrigue"].start, DRAWN["prosperity"].stop, 6))
def test_every_card_of_the_other_sets_is_answered_and_explained(first):
    """Cards are bought and played at random, to reach positions not of the bots' making."""
    draw, heuristic = random.Random(first), hoitoi.bot("heuristic")
    kingdom = list(NUMBERS)[first : first + 6]
    for seed in range(3):
        state = hoitoi.new("dominion", 2 + seed, seed, kingdom=kingdom, sets=list(DRAWN))
        while not state.is_over and state.turn() < 20:
            seat = state.first_awaited()
            moves, guide = state.legal(seat), DominionGuide(state, seat, 1, True)
            assert {*guide.choices(), heuristic.choose(state, seat)} <= set(moves)
            assert heuristic.choose(state.sample(seat, seed), seat) == heuristic.choose(state, seat)
            for move in moves:
                assert not re.search(r"[{}]|why\.", GAME.english(guide.reason(move)))
            texts = {state.notation(seat, move): move for move in moves}
            eager = [texts[text] for text in texts if text.partition(" ")[2] in kingdom]
            is_free = state.question is not None
            wanted = eager if eager and "play treasures" not in texts else []
            choices = moves if is_free else wanted or [heuristic.choose(state, seat)]
            state.apply(seat, draw.choice(choices))


def test_search_ends_a_game_of_the_other_sets_when_that_wins():
    state = position(
        "bridge bridge village s / c / colony",
        supply={"colony": 8, "estate": 0, "curse": 0, "caravan": 2},
    )
    assert rest_of_turn(state, "search:4")[0].result().winners == [0]


def test_the_review_finds_a_win_thrown_away_and_allows_another_order():
    state = position(RICH, "g g g g / g g g e", supply={"province": 1}, kingdom=FIRST_GAME)
    assert coach.judge(state, 0, state.parse(0, "play gold"), 1, 20) is None
    play(state, "play treasures")
    mistake = coach.judge(state, 0, state.parse(0, "buy silver"), 1, 20)
    assert state.notation(0, mistake.better.move) == "buy province"
    assert mistake.cost > 0.9


@pytest.mark.many_games
@pytest.mark.slow
def test_the_network_alone_beats_the_heuristic():
    total = tally("dominion", ["search:1", "heuristic"], 200)
    assert total.bots[0].wins / total.games >= 0.6


@pytest.mark.many_games
@pytest.mark.parametrize(("players", "edition"), [(2, "first"), (3, "both"), (6, "second")])
def test_searches_finish_their_games(players, edition):
    for seed in range(3):
        state = hoitoi.new("dominion", players, seed, "published", edition=edition)
        play_out(state, [hoitoi.bot("search:4", seed)] * players, 3000)
        assert state.is_over
