"""The search's guide: the worlds that it believes in, its endgames and its words."""

import statistics

import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.bots.search import SearchBot, guide_for
from hoitoi.core.chance import seeded
from hoitoi.core.guide import WAIT
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.bot.readings import power_of
from hoitoi.games.tichu.bot.value import value_of_totals
from hoitoi.games.tichu.rules.cards import DRAGON, PHOENIX, of_rank
from hoitoi.games.tichu.rules.moves import GRAND_NO, GRAND_YES
from tests.games.tichu.positions import staged

KING = 13


def last_two(theirs, ours):
    """Seats 1 and 2 are out, and seat 3 leads against seat 0."""
    table = staged(theirs, "2 2 2", "3 3 3", ours)
    table.state.opener = table.state.mover = 1
    return table.play("2 2 2", "3 3 3").all_pass().play("collect")


def guide_of(state, seat, coaching=True):
    guide = guide_for(state, seat, seeded(1), 10, coaching)
    guide.choices()
    return guide


def worlds(state, seat, many):
    guide = guide_of(state, seat, coaching=False)
    return [guide.world(seed) for seed in range(many)]


@pytest.mark.parametrize(
    ("theirs", "ours", "winning"),
    [
        ("7 9 j k", "5 5 5 8 j", {"5 5 5"}),
        ("7 8 k a", "4 5 5 5 q", {"5 5 5"}),
        ("6 6 7 k", "4 7 10 j j", {"7", "10"}),
        ("4 8 j q", "5 8 9 j k", {"8", "9", "j"}),
    ],
)
def test_it_finds_the_way_out_of_an_endgame_that_the_heuristic_loses(theirs, ours, winning):
    table = last_two(theirs, ours)
    state = table.state
    right = {state.parse(3, table.in_full(3, text)) for text in winning}
    blunder = Heuristic(0).choose(state, 3)
    assert blunder not in right
    assert SearchBot(0, "1").choose(state, 3) in right
    best = coach.advise(state, 3, 0, 10)[0]
    assert (best.move in right, best.reason.key) == (True, "why.solved")
    assert coach.judge(state, 3, best.move, 0, 10) is None


def test_it_bombs_out_of_turn_to_stop_a_caller_from_going_out():
    table = staged("2 2 2 2 3", "a 4 4", "5 6 7", "8 9 j").calls(seat1=200)
    table.state.opener = table.state.mover = 1
    table.play("a", "pass", "pass", "pass")
    bomb = SearchBot(0, "30").interrupt(table.state, 0)
    assert table.state.notation(0, bomb) == "play 2g 2s 2b 2r"


def test_a_seat_that_passed_on_a_wish_is_not_dealt_that_rank():
    table = staged("ma 2 3 4", "5 6 7 8", "k 9 9 10", "k j j q").play("ma wish k", "pass")
    assert not any(world.hands[1] & of_rank(KING) for world in worlds(table.state, 0, 30))
    assert any(table.state.sample(0, seed).hands[1] & of_rank(KING) for seed in range(30))


@pytest.mark.many_games
@pytest.mark.parametrize("moves", [2, 4, 8], ids=["grand", "exchange", "play"])
def test_a_grand_caller_is_dealt_more_than_its_share_of_top_cards(moves):
    state, bot = hoitoi.new("tichu", seed=3), Heuristic(0)
    for made in range(moves):
        seat = state.first_awaited()
        answer = GRAND_YES if seat == 1 else GRAND_NO
        state.apply(seat, answer if made < 4 else bot.choose(state, seat))
    believed = [power_of(world.hands[1]) for world in worlds(state, 3, 60)]
    even = [power_of(state.sample(3, seed).hands[1]) for seed in range(60)]
    assert statistics.fmean(believed) > statistics.fmean(even) + 1


@pytest.mark.many_games
def test_a_partner_who_gave_a_grand_caller_less_is_seldom_dealt_the_dragon_or_the_phoenix():
    believed, even, top, bot = [], [], DRAGON | PHOENIX, Heuristic(0)
    for seed in range(12):
        state = hoitoi.new("tichu", seed=seed)
        for seat in range(4):
            state.apply(seat, GRAND_YES if seat == 0 else GRAND_NO)
        for seat in range(4):
            state.apply(seat, bot.choose(state, seat))
        if not state.hands[0] & top:
            believed += [world.hands[2] & top > 0 for world in worlds(state, 0, 60)[20:]]
            even += [state.sample(0, seed).hands[2] & top > 0 for seed in range(40)]
    assert statistics.fmean(believed) < statistics.fmean(even) / 2


@pytest.mark.many_games
@pytest.mark.parametrize("preset", ["house", "published"])
def test_worlds_agree_with_the_view_and_every_choice_is_legal_and_explained(preset):
    for seed in range(2):
        state, chance = hoitoi.new("tichu", seed=seed, preset=preset), seeded(seed)
        while not state.sheet:
            for seat in filter(state.legal, range(4)):
                guide = guide_for(state, seat, chance, 10, True)
                world = guide.world(seed)
                if state.history:
                    assert world.view(seat) == state.view(seat)
                for choice in guide.choices():
                    assert choice in state.legal(seat) or choice == WAIT
                    assert "{" not in state.setup.game.english(guide.reason(choice))
                    assert 0 <= guide.trial(world.clone(), choice, seed) <= 1
            seat = state.first_awaited()
            state.apply(seat, state.random_move(seat, chance))


def test_a_lead_counts_for_more_near_the_target():
    assert (
        value_of_totals(0, 0, 1000)
        == 0.5
        < value_of_totals(200, 0, 1000)
        < value_of_totals(900, 700, 1000)
        < 1
    )
    assert (value_of_totals(1000, 995, 1000), value_of_totals(1000, 1005, 1000)) == (1, 0)


DRAGON_WINS = ["dr", "pass", "pass", "pass"]


@pytest.mark.parametrize(
    ("hands", "before", "move", "words"),
    [
        (["dog 2 3", "4 5 6", "7 8 9", "j q k"], [], "dog", "Hands the lead to your partner"),
        (["2 3 a", "4 5 6", "7 8 9", "j q k"], [], "a", "need a bomb to beat it"),
        (["2 3 a", "4 5 6", "7 8 9", "j q k"], [], "2", "to win the lead back"),
        (["2 a a", "4 5 6", "7 8 9", "j q k"], [], "a a", "go out in one more play"),
        (["2 3 4", "5 5 6 6", "7 8 9", "j q k"], ["4"], "pass", "break up a combination"),
        (["2 3 9", "4 5 6", "7 8 a", "j q k"], ["9", "pass"], "pass", "partner is winning"),
        (["2 3 9", "4 5 q", "7 8 a", "j 6 k"], ["9"], "q", "has only 2 cards"),
        (["2 3 4 9 j", "5 5 8 q", "7 8 a k", "j 6 k a"], ["4"], "5", "Takes the trick from"),
        (["5 5 8 q", "2 3 4 9", "7 8 a k", "j 6 k a"], [], "5", "Makes the opponents spend"),
        (
            ["dr 2 3", "4 5 6", "7 8 9", "j q k a"],
            DRAGON_WINS,
            "collect 1",
            "gets these points back",
        ),
        (["dr 2 3", "4 5 6", "7 8 9", "j q k a"], DRAGON_WINS, "collect 3", "holds more cards"),
        (
            ["2 2 2 dr 3", "4 4 4", "7 8 9", "j q k"],
            ["2 2 2", "4 4 4", "pass", "pass", "pass", "collect", "7", "pass", *DRAGON_WINS[:3]],
            "collect 3",
            "as good",
        ),
    ],
)
def test_the_reason_fits_the_move(hands, before, move, words):
    table = staged(*hands).play(*before)
    state, seat = table.state, table.mover
    reason = guide_of(state, seat).reason(state.parse(seat, table.in_full(seat, move)))
    assert words in state.setup.game.english(reason)
