import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.games.birdsong.bot.guide import BirdsongGuide
from hoitoi.games.birdsong.rules.cards import FUNCTION_CARDS, size
from tests.games.birdsong.positions import FILLER, GAME, play, position

HOARD = "bird*20 ten*3 hundred*3 thousand*3 myriad*3 flower*2"


def choice(state, bot):
    return state.notation(0, hoitoi.bot(bot, seed=0).choose(state, 0))


def why(state, text):
    (seat,) = state.actors()
    return BirdsongGuide(state, seat, 1, True).reason(state.parse(seat, text))


@pytest.mark.many_games
def test_it_keeps_five_birds_to_go_out_as_one_flock():
    others = ["bird*3 ten*2 hundred*2", "bird*3 ten hundred", "bird*3 thousand myriad*2"]
    state = position("bird*6 thousand", *others, count=4, duty="chant", season="summer")
    assert choice(state, "heuristic") == "chant 10 bird*5"
    assert choice(state, "search:300") == "chant 5 bird thousand"


def test_it_goes_out_without_searching():
    state, bot = position("ten myriad flower"), hoitoi.bot("search", seed=0)
    assert state.notation(0, bot.choose(state, 0)) == "chant 6 ten myriad flower"
    assert bot.searches == 0


def test_worlds_agree_with_the_view_and_a_player_who_perched_is_dealt_few_dances():
    state = play(position(FILLER, "moon bird*3", count=9, duty="sing", players=3), "perch")
    guide = BirdsongGuide(state.sample(1, 0), 1, 1, False)
    worlds = [guide.world(seed) for seed in range(200)]
    assert all(world.view(1) == state.view(1) for world in worlds)
    assert all(sorted(world.pieces()) == sorted(state.pieces()) for world in worlds)
    perched, other = (
        sum(size(world.places[seat].hand & FUNCTION_CARDS) for world in worlds) for seat in (0, 2)
    )
    assert perched < other / 2


@pytest.mark.parametrize(
    ("hand", "move", "words"),
    [
        ("bird*6 ten", "chant bird ten", "Leaves 5 birds, which can go out together"),
        ("bird ten moon", "chant bird ten", "Leaves only moon, which you can dance"),
        ("bird*2 myriad", "sing bird", "Leaves bird, myriad, which can go out together"),
        ("bird ten*2 wind moon", "sing bird", "Keeps the cards for Cool Breeze"),
        ("bird*3 moon", "dance moon at 2", "Sets back Seat 2, who holds 5 and must draw 1."),
        ("bird*6", "sparrows bird*6", "Sheds 6 cards, and everyone draws 3"),
        ("ten", "perch", "Nothing in your hand can"),
    ],
)
def test_a_reason_says_what_the_move_achieves(hand, move, words):
    assert GAME.english(why(position(hand), move)).startswith(words)


@pytest.mark.many_games
@pytest.mark.parametrize(
    "options",
    [
        {"mode": "simple", "players": 2},
        {"mode": "basic", "phrase": "per_unit", "perch": "any_time", "players": 6},
        {"medley": True, "phrase": "per_play", "players": 3},
        {"two_swallows": True, "spring_snow": "every_play", "players": 5},
        {"spring_snow": "own_turn", "restart": False, "phrase": "single"},
        {},
    ],
    ids=str,
)
def test_the_coach_s_moves_finish_a_game_under_any_rules(options):
    state = hoitoi.new("birdsong", seed=1, **options)
    while not state.is_over:
        (seat,) = state.actors()
        advice = coach.advise(state, seat, seed=1, playouts=6)
        assert all(each.reason.key in GAME.texts() for each in advice)
        state.apply(seat, advice[0].move)


@pytest.mark.many_games
def test_a_hoard_is_shed_in_one_phrase():
    rules = {"mode": "basic", "phrase": "per_unit", "perch": "any_time"}
    state = position(HOARD, HOARD, players=2, **rules)
    assert len(state.legal(0)) > 10_000
    assert play(state, choice(state, "search:20")).result().winners == [0]
