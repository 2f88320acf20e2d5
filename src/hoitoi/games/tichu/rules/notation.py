"""Moves in words. docs/games/tichu.md describes the notation, which is permanent."""

from functools import lru_cache
from typing import Final

from hoitoi.games.tichu.rules.cards import (
    ACE,
    BY_NAME,
    DECK,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK_NAMES,
    each_card,
    name_of,
    names_of,
)
from hoitoi.games.tichu.rules.combinations import NOTHING, has_two_readings, phoenix_rank
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    GRAND_NO,
    GRAND_YES,
    LOWER,
    PASS,
    SEATS,
    TICHU,
    combination_in,
    gift_of,
    is_gift,
    places_in,
    wish_in,
    with_wish,
)
from hoitoi.games.tichu.rules.position import EXCHANGE, Position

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


def spell(table: Position, seat: int, action: int) -> str:
    if is_gift(action) and _is_to_give(table, seat):
        names = _names_by_place(table.hands[seat])
        first, second, third = places_in(action)
        return f"give {names[first]} {names[second]} {names[third]}"
    if action in WORDS or (0 < action < PASS and _is_play(action)):
        return spell_open(action)
    raise table.illegal("not_legal")


@lru_cache(maxsize=16)  # a table spells all 2,184 gifts of a hand at a time
def _names_by_place(hand: int) -> list[str]:
    return [name_of(card) for card in each_card(hand)]


def _is_play(action: int) -> bool:
    return wish_in(action) <= ACE and combination_in(action, NOTHING) != NOTHING


@lru_cache(maxsize=4096)
def spell_open(action: int) -> str:
    """Any move but a gift, which only its own hand explains."""
    if action >= PASS:
        return WORDS[action]
    cards = action & DECK
    words = ["play", *names_of(cards)]
    if has_two_readings(cards):
        words[-1] += "=" + RANK_NAMES[phoenix_rank(cards, combination_in(action, NOTHING))]
    if wish_in(action):
        words += ["wish", RANK_NAMES[wish_in(action)]]
    return " ".join(words)


def read(table: Position, seat: int, words: list[str]) -> int | None:
    if words[0] == "play":
        return _read_play(table, words[1:])
    if words[0] == "give":
        return _read_gift(table, seat, words[1:])
    return ACTIONS.get(" ".join(words))


def read_open(table: Position, text: str) -> int:
    """The reverse of `spell_open`."""
    action = ACTIONS.get(text) or _read_play(table, text.split()[1:])
    assert action is not None
    return action


def _is_to_give(table: Position, seat: int) -> bool:
    return table.phase == EXCHANGE and table.is_undecided(seat)


def _read_cards(table: Position, words: list[str]) -> list[int] | None:
    cards: list[int] = []
    for word in words:
        card = TYPED_CARDS.get(word)
        if card is None:
            return None
        if card in cards:
            raise table.illegal("card_twice", card=word)
        cards.append(card)
    return cards or None


def _read_gift(table: Position, seat: int, words: list[str]) -> int | None:
    cards = _read_cards(table, words)
    if cards is None:
        return None
    if not _is_to_give(table, seat):
        raise table.illegal("given" if table.phase == EXCHANGE else "no_exchange")
    if len(cards) != SEATS - 1:
        raise table.illegal("must_give")
    table.require_cards(seat, sum(cards))
    return gift_of(cards, table.hands[seat])


def _read_play(table: Position, words: list[str]) -> int | None:
    wish = 0
    if len(words) > 2 and words[-2] == "wish":
        if words[-1] not in TYPED_RANKS:
            raise table.illegal("no_such_wish")
        words, wish = words[:-2], TYPED_RANKS[words[-1]]
    declared = ""
    names: list[str] = []
    for word in words:
        if word.startswith(("phoenix=", "ph=")):
            word, _, declared = word.partition("=")
        names.append(word)
    cards = _read_cards(table, names)
    if cards is None:
        return None
    play = sum(cards)
    if declared and combination_in(play, NOTHING) != NOTHING:
        play = _as_declared(table, play, TYPED_RANKS.get(declared, 0))
    return with_wish(play, wish)


def _as_declared(table: Position, cards: int, rank: int) -> int:
    if cards != PHOENIX:
        for play in [cards, cards | LOWER] if has_two_readings(cards) else [cards]:
            if phoenix_rank(cards, combination_in(play, NOTHING)) == rank:
                return play
    raise table.illegal("phoenix_rank")
