"""Moves as words: "chant 4 bird thousand", "dance wind at 2", "sparrows bird*5 flower"."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from hoitoi.games.birdsong.rules.actions import (
    ACTIONS,
    DANCE,
    FIRST_SET,
    NO_DETAIL,
    NO_VERB,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import BIRD, KIND_NAMED, KINDS, NAMES, Cards, count, one
from hoitoi.games.birdsong.rules.seasons import SEASONS
from hoitoi.games.birdsong.rules.sets import A_SEASON, A_SEAT, NOTHING
from hoitoi.games.birdsong.rules.variant import Variant

ANY_VERB: Final = "play"
# A count beyond any hand is read as these, which are too, and still fit a heap.
TOO_MANY_BIRDS: Final = 127
TOO_MANY: Final = 31


class Request(NamedTuple):
    """A move as it was typed. NO_VERB, NO_DETAIL and no cards stand for what was left out."""

    verb: int
    cards: int
    detail: int
    names_season: bool


def what_is_named(variant: Variant, verb: i64) -> str:
    if verb >= FIRST_SET:
        return variant.sets[verb - FIRST_SET].names
    return A_SEAT if verb == DANCE else NOTHING


def spell(variant: Variant, action: int) -> str:
    if action >= ACTIONS or verb_of(action) >= len(variant.verbs):
        return ""
    verb, detail, cards = verb_of(action), detail_of(action), cards_of(action)
    words = [_repeated(NAMES[kind], count(cards, kind)) for kind in range(KINDS)]
    if detail != NO_DETAIL:
        if what_is_named(variant, verb) == A_SEAT:
            words.append(f"at {detail}")
        else:
            words.insert(
                0, SEASONS[detail % 4] if what_is_named(variant, verb) == A_SEASON else str(detail)
            )
    return " ".join([variant.verbs[verb], *[word for word in words if word]])


def _repeated(name: str, times: int) -> str:
    return f"{name}*{times}" if times > 1 else name * times


def read(variant: Variant, words: list[str]) -> Request | None:
    """After the verb, the cards and the detail may come in any order."""
    if words[0] != ANY_VERB and words[0] not in variant.verbs:
        return None
    counts = [0] * KINDS
    details: list[str] = []
    for word in words[1:]:
        name, star, times = word.partition("*")
        if name in KIND_NAMED and (times.isdecimal() or not star):
            counts[KIND_NAMED[name]] += int(times) if star else 1
        elif word in SEASONS or (word.isdecimal() and int(word) < NO_DETAIL):
            details.append(word)
        elif word != "at":
            return None
    if len(details) > 1:
        return None
    cards: Cards = 0
    for kind in range(KINDS):
        cards += min(counts[kind], TOO_MANY_BIRDS if kind == BIRD else TOO_MANY) * one(kind)
    verb = NO_VERB if words[0] == ANY_VERB else variant.verbs.index(words[0])
    for index, season in enumerate(SEASONS):
        if season in details:
            return Request(verb, cards, index, True)
    return Request(verb, cards, int(details[0]) if details else NO_DETAIL, False)


def fits(variant: Variant, request: Request, action: i64) -> bool:
    verb = verb_of(action)
    if request.verb not in (verb, NO_VERB):
        return False
    if request.cards != cards_of(action) and (request.cards or request.verb < FIRST_SET):
        return False
    return request.detail == NO_DETAIL or (
        request.detail == detail_of(action)
        and request.names_season == (what_is_named(variant, verb) == A_SEASON)
    )
