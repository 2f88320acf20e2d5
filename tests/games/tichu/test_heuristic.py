from functools import cache

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.tichu.rules.moves import PASS
from hoitoi.games.tichu.rules.position import FOLLOW, after
from tests.games.every_game import move, tally
from tests.games.tichu.positions import Table, dealt, exchanged, face

BOT = hoitoi.bot("heuristic", 1)
MIDDLING = "2 3 5 7 8 10 j q"


def spoken(state, seat, action):
    verb, *words = state.notation(seat, action).split()
    return " ".join(map(face, words)) if verb in ("play", "give") else " ".join([verb, *words])


def choice(table):
    return spoken(table.state, table.mover, BOT.choose(table.state, table.mover))


def interrupt(table, seat):
    action = BOT.interrupt(table.state, seat)
    return action and spoken(table.state, seat, action)


def test_it_leads_a_whole_combination_and_keeps_its_high_cards():
    assert choice(Table("3 4 5 6 7 9 a", MIDDLING, MIDDLING, "4 6 9 k k a dr")) == "3 4 5 6 7"


def test_it_does_not_break_a_straight_to_follow_a_low_card():
    table = Table(f"4 {MIDDLING}", "5 6 7 8 9 q 2 2", MIDDLING, "4 6 9 k k a dr").play("4")
    assert choice(table) == "q"


@pytest.mark.parametrize(("owner", "answer"), [("partner", "pass"), ("opponent", "a")])
def test_it_spends_an_ace_on_an_opponents_king_but_not_on_its_partners(owner, answer):
    table = Table("k 3 4 6", "2 4 6 9 q", "a 3 3 5 7 7", "4 8 9 10 j")
    table.play(*{"partner": ["k", "pass"], "opponent": ["3", "q"]}[owner])
    assert choice(table) == answer


def test_it_gives_a_partner_who_has_called_the_lead_with_the_dog():
    table = Table("dog 3 4 5 6 7 a", MIDDLING, MIDDLING, "4 6 9 k k a dr").calls(seat2=100)
    assert choice(table) == "dog"


@pytest.mark.parametrize(("stake", "answer"), [(0, "a"), (100, "pass")])
def test_it_does_not_go_out_before_a_partner_who_has_called(stake, answer):
    table = Table(f"4 {MIDDLING}", "a", MIDDLING, "k k dr").calls(seat3=stake)
    assert choice(table.play("4")) == answer


@cache
def chances_to_follow():
    """Positions from the bot's own games, with nobody out, called or bound, and a play to make."""
    found = []
    for seed in range(20):
        state = exchanged(seed)
        while not (state.out or any(state.stakes)):
            (seat,) = state.actors()
            if state.phase == FOLLOW and not state.wish and min(state.legal(seat)) < PASS:
                found.append(state.clone())
            state.apply(seat, BOT.choose(state, seat))
    return found


def share_beaten(owner_after, stake):
    """How often it beats the seat that is so many places after it, had that seat called or not."""
    beaten = []
    for state in chances_to_follow():
        if state.owner == after(state.mover, owner_after):
            state.stakes = [stake * (seat == state.owner) for seat in range(4)]
            beaten.append(BOT.choose(state, state.mover) != PASS)
    assert len(beaten) >= 15
    return sum(beaten) / len(beaten)


@pytest.mark.many_games
def test_it_fights_an_opponents_call_and_makes_way_for_its_partners():
    assert share_beaten(3, 100) > share_beaten(3, 0) > share_beaten(2, 0) > share_beaten(2, 100)
    assert share_beaten(2, 100) < 0.1


def test_it_bombs_a_caller_at_the_last_moment_and_never_its_partner():
    table = Table("dr 3 3", "2 4 6 7", "8 8 8 8 2 4 j", "9 9 9 9 5 5 k").calls(seat0=100).play("dr")
    assert interrupt(table, 3) is None
    table.all_pass()
    assert (interrupt(table, 2), interrupt(table, 3)) == (None, "9 9 9 9")


@pytest.mark.parametrize("seed", range(10))
def test_it_gives_a_calling_partner_a_top_card_and_the_opponents_none(seed):
    state = dealt(seed)
    move(state, 2, "tichu")
    hand = [face(card) for card in state.view(0)["hand"]]
    following, partner, previous = spoken(state, 0, BOT.choose(state, 0)).split()
    assert partner in ({"ph", "dr"} & set(hand) or {hand[-1]})
    assert not {following, previous} & {"a", "ph", "dr", "ma"}


@pytest.mark.slow
@pytest.mark.many_games
def test_a_pair_beats_random_players():
    assert tally("tichu", ["heuristic", "random"] * 2, 50).bots[0].wins >= 49


@pytest.mark.slow
@pytest.mark.many_games
def test_among_four_it_calls_often_and_mostly_wins():
    hands = []
    for seed in range(2024, 2084):
        play_out(state := hoitoi.new("tichu", seed=seed), [BOT] * 4, 20_000)
        hands += [bonus for each in state.view(None)["bonuses"] for bonus in each]
    calls = [bonus for bonus in hands if bonus]
    assert len(calls) >= 0.1 * len(hands)
    assert sum(call > 0 for call in calls) >= 0.65 * len(calls)
