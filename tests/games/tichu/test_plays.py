"""The quick move generator against one that tries every subset of a hand by the rule book."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import hoitoi
from hoitoi.games.tichu.rules.cards import NAMES, named, names_of
from tests.games.every_game import legal, move
from tests.games.tichu.positions import Table

RANKS = {name: rank for rank, name in enumerate([*map(str, range(2, 11)), *"jqka"], 2)}
WORDS = {rank: name for name, rank in RANKS.items()}


def rank(card):
    return {"mahjong": 1, "dragon": 15}.get(card) or RANKS.get(card[:-1])


def plain_kind(ranks):
    """The kind and height of some ranks, with no thought of suits or special cards."""
    counts = Counter(ranks)
    shape = sorted(counts.values())
    unbroken = max(ranks) - min(ranks) + 1 == len(counts)
    if shape in ([2], [3]):
        return "set", ranks[0]
    if shape == [2, 3]:
        return "full house", counts.most_common(1)[0][0]
    if unbroken and set(shape) == {1} and len(ranks) >= 5:
        return "straight", max(ranks)
    if unbroken and set(shape) == {2}:
        return "stairs", max(ranks)
    return None


@cache
def readings(cards, top):
    """Each (kind, length, height) that the cards can be, with the rank that the Phoenix takes."""
    if cards == ("dog",):
        return {("dog", 1, 0): None}
    if cards == ("phoenix",):
        under = top[2] if top and top[0] == "single" else 1
        return {("single", 1, min(under, 14) + 0.5): None}
    if len(cards) == 1:
        return {("single", 1, rank(cards[0])): None}
    if "dog" in cards or "dragon" in cards:
        return {}
    ranks = [rank(card) for card in cards if card != "phoenix"]
    if "phoenix" not in cards and "mahjong" not in cards:
        four = len(ranks) == 4 and len(set(ranks)) == 1
        one_suit = len({card[-1] for card in cards}) == 1
        if four or (one_suit and plain_kind(ranks)):
            return {("bomb", len(cards), max(ranks)): None}
    found = {}
    for wild in range(2, 15) if "phoenix" in cards else [None]:
        if kind := plain_kind([*ranks, wild] if wild else ranks):
            found[kind[0], len(cards), kind[1]] = wild
    return found


def beats(play, top):
    if top is None:
        return True
    if play[0] == "bomb":
        return top[0] != "bomb" or play[1:] > top[1:]
    return play[:2] == top[:2] and play[2] > top[2]


def every_play(hand):
    subsets = (cards for size in range(len(hand)) for cards in combinations(hand, size + 1))
    return [cards for cards in subsets if readings(cards, None)]


def slow_moves(plays, top, wish, in_turn, dodge_on_lead):
    """The notation of each legal play or pass, and what each play is."""
    moves = {}
    for cards in plays:
        ways = readings(cards, top if cards == ("phoenix",) else None)
        for play, wild in ways.items():
            if beats(play, top) and (in_turn or (top and play[0] == "bomb")):
                text = " ".join(["play", *cards]) + (f"={WORDS[wild]}" if len(ways) > 1 else "")
                moves[text] = play, wish in map(rank, cards)
    if in_turn and wish and any(meets for _, meets in moves.values()):
        dodge = bool(top) or dodge_on_lead
        moves = {
            text: (play, meets)
            for text, (play, meets) in moves.items()
            if meets or (dodge and play[0] == "bomb")
        }
    elif in_turn and top:
        moves["pass"] = None, False
    for text in [text for text in moves if "mahjong" in text]:
        moves |= {f"{text} wish {name}": moves[text] for name in RANKS}
    return {text: play for text, (play, _) in moves.items()}


def rich_hand(draw, size):
    """From few ranks or few suits, and mostly with the Phoenix, so that it has much to play."""
    span, suits = draw.choice([(3, "gsbr"), (5, "gsbr"), (8, "gsb"), (13, "gs"), (13, "g")])
    low = draw.randint(2, 15 - span)
    pool = [WORDS[each] + suit for each in range(low, low + span) for suit in suits]
    specials = [name for name in NAMES[:4] if draw.random() < (0.7 if name == "phoenix" else 0.3)]
    cards = specials + draw.sample(pool, min(len(pool), size - len(specials)))
    return names_of(named(cards))


def check_against_every_subset(seed, size):
    draw = random.Random(seed)
    hand = rich_hand(draw, size)
    plays = every_play(hand)
    # The hand's own leads make good tops: it can follow many of them, and equals some.
    leads = slow_moves(plays, None, None, True, True)
    shapes = {}
    for text, play in draw.sample(sorted(leads.items()), len(leads)):
        if "wish" not in text and text not in ("play dog", "play phoenix"):
            shapes.setdefault((*play[:2], play[2] > 8), (text, play))
    for text, top in [(None, None), (None, None), *list(shapes.values())[:6]]:
        preset = draw.choice(["house", "published"])
        state = Table(" ".join(hand), "", "", "", preset=preset).state
        state.hands[1:] = [named([*hand, next(name for name in NAMES if name not in hand)])] * 3
        if text:
            state.mover = 3
            move(state, 3, text)
        held = [rank(card) for card in hand if card not in NAMES[:4]]
        wish = state.wish = draw.choice([0, draw.randint(2, 14), draw.choice(held)])
        for in_turn in (True, False):
            state.mover = 0 if in_turn else 1
            expected = slow_moves(plays, top, wish or None, in_turn, preset == "house")
            listed = [each for each in legal(state, 0) if each != "tichu"]
            assert sorted(listed) == sorted(expected), (hand, text, wish, preset)
            check_refusals(state, plays, expected)


def check_refusals(state, plays, expected):
    """A typed move must be read as the one that is listed."""
    for cards in plays[:: len(plays) // 40 + 1]:
        text = " ".join(["play", *cards])
        if len(ways := readings(cards, None)) > 1:
            text += f"={WORDS[ways[min(ways)]]}"
        assert is_accepted(state, text) == (text in expected), text


def is_accepted(state, text):
    try:
        state.parse(0, text)
    except hoitoi.IllegalMove:
        return False
    return True


@pytest.mark.parametrize("seed", range(12))
def test_small_hands_have_the_moves_that_trying_every_subset_finds(seed):
    check_against_every_subset(seed, 9)


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(100, 104))
def test_whole_hands_have_the_moves_that_trying_every_subset_finds(seed):
    check_against_every_subset(seed, 14)


@pytest.mark.parametrize("seed", range(8))
def test_a_subset_is_accepted_just_when_it_is_a_combination(seed):
    hand = rich_hand(random.Random(seed), 9)
    state = Table(" ".join(hand), "", "", "").state
    for size in range(1, len(hand) + 1):
        for cards in combinations(hand, size):
            assert is_accepted(state, "play " + " ".join(cards)) == bool(readings(cards, None))
