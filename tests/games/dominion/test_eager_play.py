"""Decks full of kingdom cards, played at every chance, reach what random buying does not."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hoitoi
from hoitoi import conformance
from hoitoi.core.chance import seeded
from hoitoi.core.events import told_to
from hoitoi.games.dominion.rules.actions import DEEPEST, DEPTH
from hoitoi.games.dominion.rules.cards import DRAWN, KINGDOM_CARDS
from tests.games.dominion.positions import NAMES, hand, play
from tests.games.every_game import GAMES, legal

KINGDOM = [NAMES[card] for card in KINGDOM_CARDS]
SEEDS = range(22)


def kingdom_for(seed):
    """Eleven seeds in a row have every card between them."""
    cards = list(range(len(KINGDOM)))
    seeded(seed // 11).shuffle(cards)
    return [KINGDOM[card] for card in cards[seed % 11 :: 11]]


def eager_game(seed, moves=300):
    """Each position with its next move."""
    state = hoitoi.new("dominion", 2 + seed % 3, seed, edition="both", kingdom=kingdom_for(seed))
    for player in state.seats:
        for card in [card for card in state.kingdom.piles if card in KINGDOM_CARDS] * 2:
            state.take_from_supply(card)
            player.own(card, 1)
            player.discard_openly(card)
    chance = seeded(seed)
    for _ in range(moves):
        seat = state.actors()[chance.pick(len(state.actors()))]
        texts = legal(state, seat)
        if not state.view(seat)["question"]:
            eager = [text for text in texts if text.removeprefix("play ") in KINGDOM]
            buys = [text for text in texts if text.startswith("buy") or text == "play treasures"]
            texts = eager or [*buys[:1], *buys[-1:], "end"]
        text = texts[chance.pick(len(texts))]
        yield state, seat, text
        state.apply(seat, state.parse(seat, text))
        if state.is_over:
            break


def after(state, seat, text):
    state.apply(seat, state.parse(seat, text))
    return state


@pytest.mark.many_games
@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_remembered_is_true_and_every_position_can_be_sampled(seed):
    pieces = None
    for number, (state, _, _) in enumerate(eager_game(seed)):
        pieces = pieces or sorted(state.pieces())
        assert sorted(state.pieces()) == pieces
        for player in state.seats:
            assert all(player.held[c] >= player.seen_hand.count(c) for c in player.seen_hand)
            assert not (player.moatless and "moat" in hand(state, player.seat))
            assert len(player.known) <= player.deck_size
        viewer = number % state.players
        world = state.sample(viewer, number)
        assert (world.view(viewer), sorted(world.pieces())) == (state.view(viewer), pieces)
        assert world.view(None) == state.view(None)
        assert (world.actors(), world.legal(viewer)) == (state.actors(), state.legal(viewer))
        assert all(world.legal(seat) for seat in world.actors())


@pytest.mark.many_games
@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_that_can_be_taken_back_ends_alike_whatever_is_hidden(seed):
    checked = 0
    for state, seat, text in eager_game(seed):
        if state.can_take_back(seat, state.parse(seat, text)):
            worlds = [state.clone(), state.sample(seat, checked), state.sample(seat, -checked - 1)]
            first, *others = [after(world, seat, text).view(seat) for world in worlds]
            assert others == [first, first]
            checked += 1
    assert checked > 20


@pytest.mark.many_games
@pytest.mark.parametrize("seed", SEEDS)
def test_who_is_waited_for_follows_from_what_everyone_was_told(seed):
    """Two worlds in which a move looks the same to a spectator wait for the same seats."""
    checked = 0
    for number, (state, seat, text) in enumerate(eager_game(seed)):
        told = []
        for world in (state.clone(), state.sample(seat, number)):
            world.events = []
            view = after(world, seat, text).view(None)
            told.append((told_to(None, world.events), world.actors(), view["question"]))
        if told[0][0] == told[1][0]:
            assert told[0] == told[1]
            checked += 1
    assert checked > 20


@pytest.mark.many_games
@pytest.mark.parametrize("seed", SEEDS)
def test_a_copy_plays_on_alike_from_any_position(seed):
    for number, (state, seat, text) in enumerate(eager_game(seed)):
        before = state.view(seat)
        twin = state.clone() if number % 5 else pickle.loads(pickle.dumps(state))
        expected = after(twin, seat, text).view(seat)
        assert state.view(seat) == before
        assert after(state.clone(), seat, text).view(seat) == expected


@pytest.mark.parametrize("seed", range(4))
def test_the_view_foretells_what_playing_the_treasures_brings(seed):
    checked = 0
    for state, seat, _ in eager_game(seed):
        if "play treasures" in legal(state, seat):
            view, paid = state.view(seat), play(state.clone(), "play treasures")
            assert paid.view(seat)["coins"] == view["coins"] + view["treasure_coins"]
            buys = [text for text in legal(paid, seat) if text.startswith("buy")]
            assert buys == [f"buy {card}" for card in view["affordable"]]
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("seed", range(11))
def test_a_question_says_where_its_cards_lie_and_what_is_done_with_them(seed):
    checked = 0
    for state, seat, _ in eager_game(seed):
        view = state.view(seat)
        if question := view["question"]:
            target = view["seats"][question["target"]]
            due = [effect["run"]["card"] for effect in view["due"]]
            zones = {**target, **view, "deck": view["deck_top"], None: due + view["hand"]}
            zones |= {"aside": target["aside"], "play": target["in_play"]}
            for verb, _, card in (text.partition(" ") for text in legal(state, seat)):
                if card in NAMES:
                    assert card in zones[question["zone"]]
                    assert question["verb"] in (verb, None)
                    checked += 1
    assert checked > 20


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(2))
def test_exactly_the_listed_moves_are_accepted(seed):
    for state, seat, _ in eager_game(seed, 100):
        actions = [*range(DEPTH + DEEPEST + 1), 2**70]
        accepted = [action for action in actions if state.is_among_moves(seat, action)]
        assert accepted == sorted(state.legal(seat))


@pytest.mark.many_games
@settings(max_examples=20)
@given(
    players=st.integers(2, 6),
    kingdom=st.lists(st.sampled_from(KINGDOM), max_size=4, unique=True),
    seed=st.integers(0, 999),
)
def test_the_five_laws_in_kingdoms_from_all_sets(players, kingdom, seed):
    options = {"edition": "both", "sets": list(DRAWN), "kingdom": kingdom}
    conformance.check(GAMES["dominion"], players, None, options, seed=seed, positions=3)
