"""Which piles a game has, and how large they are."""

from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.core.data import read_toml
from hoitoi.core.options import Needs
from hoitoi.core.settings import Settings
from hoitoi.games.dominion.rules.card import (
    CARDS,
    COLONY,
    COPPER,
    CURSE,
    DUCHY,
    ESTATE,
    GOLD,
    PLATINUM,
    PROVINCE,
    SILVER,
    VICTORY,
    count,
    no_cards,
)
from hoitoi.games.dominion.rules.cards import DRAWN, KINGDOM_CARDS, NUMBERS
from hoitoi.games.dominion.rules.wishes import unwanted, wanted_first

KINGDOM_PILES: Final = 10
BASIC_PILES: Final = [COPPER, SILVER, GOLD, ESTATE, DUCHY, PROVINCE, CURSE]
STARTING_COPPERS: Final = 7
STARTING_ESTATES: Final = 3
STARTING_POINTS: Final = STARTING_ESTATES * CARDS[ESTATE].points

EDITIONS: Final = ["second", "first", "both"]
RECOMMENDED: Final[dict[str, list[str]]] = {
    name: cards.split()
    for name, cards in read_toml("hoitoi.games.dominion.rules", "kingdoms.toml").items()
}


_BRINGS_COLONIES: Final = [card.set == "prosperity" for card in CARDS]


def _is_in(card: int, edition: str) -> bool:
    return edition == "both" or CARDS[card].edition in (edition, "both")


_DRAWN_IN: Final = {
    edition: {
        name: [card for card in cards if _is_in(card, edition)] for name, cards in DRAWN.items()
    }
    for edition in EDITIONS
}


def editions_needed() -> dict[str, Needs]:
    """For each card and recommended kingdom that some edition lacks, the editions that have it."""
    choices = {**{CARDS[card].name: [CARDS[card].name] for card in KINGDOM_CARDS}, **RECOMMENDED}
    needs: dict[str, Needs] = {}
    for choice, names in choices.items():
        editions = [each for each in EDITIONS if all(_is_in(NUMBERS[name], each) for name in names)]
        if len(editions) < len(EDITIONS):
            needs[choice] = {"edition": editions}
    return needs


def _named(setup: Settings) -> list[int]:
    kingdom = setup.options["kingdom"]
    named: list[str] = RECOMMENDED.get(kingdom, []) if isinstance(kingdom, str) else kingdom
    return [NUMBERS[name] for name in named]


def check_kingdom(setup: Settings) -> None:
    named = _named(setup)
    if (possible := len(named) + len(_to_draw_from(setup, named))) < KINGDOM_PILES:
        raise setup.refuse("too_few_cards", count=possible)
    for card in named:
        if not _is_in(card, setup.options["edition"]):
            raise setup.refuse("edition", card=CARDS[card].name, edition=CARDS[card].edition)


def _to_draw_from(setup: Settings, named: list[int]) -> list[int]:
    others: list[int] = []
    if len(named) < KINGDOM_PILES:
        options = setup.options
        for name, cards in _DRAWN_IN[options["edition"]].items():
            if name in options["sets"]:
                others += cards
        banned = [NUMBERS[name] for name in options["banned"]]
        for card in named + banned + unwanted(options["wishes"]):
            if count(others, card):
                others.remove(card)
    return others


def possible_cards(setup: Settings) -> list[int]:
    """The kingdom cards that may be in such a game, and Colony if it is asked for."""
    named = _named(setup)
    colony = [COLONY] if setup.options["colonies"] == "always" else []
    return named + _to_draw_from(setup, named) + colony


def choose_piles(setup: Settings, chance: Chance) -> list[int]:
    """The basic piles and the kingdom, filled up at random, in rising order."""
    kingdom = _named(setup)
    if others := _to_draw_from(setup, kingdom):
        chance.shuffle(others)
        if setup.options["wishes"]:
            others = wanted_first(others, kingdom, setup.options["wishes"])
        kingdom += others[: KINGDOM_PILES - len(kingdom)]
    kingdom.sort()
    if _has_colonies(setup, kingdom, chance):
        return sorted([*BASIC_PILES, *kingdom, PLATINUM, COLONY])
    return BASIC_PILES + kingdom


def _has_colonies(setup: Settings, kingdom: list[int], chance: Chance) -> bool:
    """Left to chance, they come if a kingdom card that is picked by lot is from Prosperity."""
    options = setup.options
    if options["colonies"] != "auto":
        return bool(options["colonies"] == "always")
    brings_them = [_BRINGS_COLONIES[card] for card in kingdom]
    if True not in brings_them:
        return False
    is_recommended = isinstance(options["kingdom"], str) and options["kingdom"] in RECOMMENDED
    return is_recommended or brings_them[chance.pick(KINGDOM_PILES)]


def pile_sizes(piles: list[int], players: int) -> bytearray:
    """How many there are of each card, once the starting decks are dealt."""
    sizes = no_cards()
    victory = 8 if players == 2 else 12
    for card in piles:
        sizes[card] = victory if CARDS[card].types & VICTORY else 10
    boxes = 1 if players <= 4 else 2
    sizes[COPPER] = 60 * boxes - STARTING_COPPERS * players
    sizes[SILVER] = 40 * boxes
    sizes[GOLD] = 30 * boxes
    sizes[PROVINCE] = victory if players <= 4 else 3 * players
    sizes[CURSE] = 10 * (players - 1)
    if sizes[PLATINUM]:
        sizes[PLATINUM] = 12
    return sizes
