"""Moves in words. docs/games/tichu.md describes the notation, which is permanent."""

from functools import lru_cache
from typing import Final

from hoitoi.core.bits import each_bit
from hoitoi.games.tichu.rules.cards import (
    ACE,
    BY_NAME,
    DECK,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK_NAMES,
    name_of,
    names_of,
)
from hoitoi.games.tichu.rules.combinations import NOTHING, has_two_readings, phoenix_rank
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    combination_in,
    gift_of,
    is_gift,
    is_play,
    places_in,
    wish_in,
    with_wish,
)
from hoitoi.games.tichu.rules.plays import LOWER
from hoitoi.games.tichu.rules.position import EXCHANGE, SEATS, Position
from hoitoi.games.tichu.rules.refusals import not_in_hand

WORDS: Final = {
    PASS: "pass",
    TICHU: "tichu",
    GRAND_YES: "grand yes",
    GRAND_NO: "grand no",
    COLLECT: "collect",
    **{DRAGON_TO + seat: f"collect {seat}" for seat in range(SEATS)},
}
ACTIONS: Final = {words: action for action, words in WORDS.items()}
TYPED_CARDS: Final = {**BY_NAME, "ma": MAHJONG, "ph": PHOENIX, "dr": DRAGON}
TYPED_RANKS: Final = {RANK_NAMES[rank]: rank for rank in range(2, ACE + 1)}


def spell(position: Position, seat: int, action: int) -> str:
    if is_gift(action) and position.is_to_give(seat):
        names = _names_by_place(position.hands[seat])
        first, second, third = places_in(action)
        return f"give {names[first]} {names[second]} {names[third]}"
    if action in WORDS or (is_play(action) and _is_well_formed(action)):
        return spell_public(action)
    return ""


@lru_cache(maxsize=16)  # a live game spells all 2,184 gifts of a hand at a time
def _names_by_place(hand: int) -> list[str]:
    return [name_of(card) for card in each_bit(hand)]


def _is_well_formed(action: int) -> bool:
    return wish_in(action) <= ACE and combination_in(action, NOTHING) != NOTHING


@lru_cache(maxsize=4096)
def spell_public(action: int) -> str:
    """Any move but a gift, which only its own hand explains."""
    if not is_play(action):
        return WORDS[action]
    cards = action & DECK
    words = ["play", *names_of(cards)]
    if has_two_readings(cards):
        words[-1] += "=" + RANK_NAMES[phoenix_rank(cards, combination_in(action, NOTHING))]
    if wish_in(action):
        words += ["wish", RANK_NAMES[wish_in(action)]]
    return " ".join(words)


def read(position: Position, seat: int, words: list[str]) -> int | None:
    if words[0] == "play":
        return _read_play(position, words[1:])
    if words[0] == "give":
        return _read_gift(position, seat, words[1:])
    return ACTIONS.get(" ".join(words))


def read_public(position: Position, text: str) -> int:
    """The reverse of `spell_public`."""
    action = ACTIONS.get(text) or _read_play(position, text.split()[1:])
    assert action is not None
    return action


def _read_cards(position: Position, words: list[str]) -> list[int] | None:
    cards: list[int] = []
    for word in words:
        card = TYPED_CARDS.get(word)
        if card is None:
            return None
        if card in cards:
            raise position.illegal("card_twice", card=word)
        cards.append(card)
    return cards or None


def _read_gift(position: Position, seat: int, words: list[str]) -> int | None:
    cards = _read_cards(position, words)
    if cards is None:
        return None
    if not position.is_to_give(seat):
        raise position.illegal("given" if position.phase == EXCHANGE else "no_exchange")
    if len(cards) != SEATS - 1:
        raise position.illegal("must_give")
    if sum(cards) & ~position.hands[seat]:
        raise not_in_hand(position, seat, sum(cards))
    return gift_of(cards, position.hands[seat])


def _read_play(position: Position, words: list[str]) -> int | None:
    wish = 0
    if len(words) > 2 and words[-2] == "wish":
        if words[-1] not in TYPED_RANKS:
            raise position.illegal("no_such_wish")
        words, wish = words[:-2], TYPED_RANKS[words[-1]]
    declared = ""
    names: list[str] = []
    for word in words:
        if word.startswith(("phoenix=", "ph=")):
            word, _, declared = word.partition("=")
        names.append(word)
    cards = _read_cards(position, names)
    if cards is None:
        return None
    play = sum(cards)
    if declared and combination_in(play, NOTHING) != NOTHING:
        play = _as_declared(position, play, TYPED_RANKS.get(declared, 0))
    return with_wish(play, wish)


def _as_declared(position: Position, cards: int, rank: int) -> int:
    if cards != PHOENIX:
        for play in [cards, cards | LOWER] if has_two_readings(cards) else [cards]:
            if phoenix_rank(cards, combination_in(play, NOTHING)) == rank:
                return play
    raise position.illegal("phoenix_rank")
