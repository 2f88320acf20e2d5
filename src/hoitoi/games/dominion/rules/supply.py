"""Which piles a game has, and how large they are."""

from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.core.data import read_toml
from hoitoi.core.options import Needs
from hoitoi.core.settings import Settings
from hoitoi.games.dominion.rules.cards import (
    BASIC_CARDS,
    COPPER,
    CURSE,
    DUCHY,
    EDITION,
    ESTATE,
    GARDENS,
    GOLD,
    KINGDOM_CARDS,
    NAMES,
    NUMBERS,
    POINTS,
    PROVINCE,
    SILVER,
    no_cards,
)

KINGDOM_PILES: Final = 10
STARTING_COPPERS: Final = 7
STARTING_ESTATES: Final = 3
STARTING_POINTS: Final = STARTING_ESTATES * POINTS[ESTATE]

RECOMMENDED: Final[dict[str, list[str]]] = {
    name: cards.split()
    for name, cards in read_toml("hoitoi.games.dominion.rules", "kingdoms.toml").items()
}
EDITIONS: Final = {
    edition: [
        card for card in KINGDOM_CARDS if edition == "both" or EDITION[card] in (edition, "both")
    ]
    for edition in ("second", "first", "both")
}


def editions_needed() -> dict[str, Needs]:
    """For each card and recommended kingdom that some edition lacks, the editions that have it."""
    choices = {**{NAMES[card]: [NAMES[card]] for card in EDITIONS["both"]}, **RECOMMENDED}
    needs: dict[str, Needs] = {}
    for choice, names in choices.items():
        cards = {NUMBERS[name] for name in names}
        editions = [edition for edition, has in EDITIONS.items() if cards.issubset(has)]
        if len(editions) < len(EDITIONS):
            needs[choice] = {"edition": editions}
    return needs


def _named(setup: Settings) -> list[int]:
    kingdom = setup.options["kingdom"]
    named: list[str] = RECOMMENDED.get(kingdom, []) if isinstance(kingdom, str) else kingdom
    return [NUMBERS[name] for name in named]


def check_kingdom(setup: Settings) -> None:
    edition = setup.options["edition"]
    for card in _named(setup):
        if card not in EDITIONS[edition]:
            raise setup.refuse("edition", card=NAMES[card], edition=EDITION[card])


def choose_piles(setup: Settings, chance: Chance) -> bytes:
    """The basic piles and the kingdom, filled up at random, in the order of `cards.csv`."""
    kingdom = _named(setup)
    if len(kingdom) < KINGDOM_PILES:
        others = [card for card in EDITIONS[setup.options["edition"]] if card not in kingdom]
        chance.shuffle(others)
        kingdom += others[: KINGDOM_PILES - len(kingdom)]
    return bytes(BASIC_CARDS + sorted(kingdom))


def pile_sizes(piles: bytes, players: int) -> bytearray:
    """How many there are of each of the 39 cards, once the starting decks are dealt."""
    sizes = no_cards()
    for card in piles:
        sizes[card] = 10
    boxes = 1 if players <= 4 else 2
    sizes[COPPER] = 60 * boxes - STARTING_COPPERS * players
    sizes[SILVER] = 40 * boxes
    sizes[GOLD] = 30 * boxes
    victory = 8 if players == 2 else 12
    sizes[ESTATE] = sizes[DUCHY] = victory
    sizes[PROVINCE] = victory if players <= 4 else 3 * players
    sizes[CURSE] = 10 * (players - 1)
    if sizes[GARDENS]:
        sizes[GARDENS] = victory
    return sizes
