"""What the mover would give up by keeping all the dice as they lie, so that a board can ask."""

from typing import Any, Final

from mypy_extensions import i64

from hoitoi.games.court.rules.actions import named
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    CARDS,
    COSTS,
    KING,
    MAGICIAN,
    MAID,
    NAMES,
    NOBLEMAN,
    NOBLEWOMAN,
    PHILOSOPHER,
    QUEEN,
    Characters,
    bit,
    costs_met,
    has,
    how_many,
    members,
    names_of,
)
from hoitoi.games.court.rules.costs import Alike, Cost
from hoitoi.games.court.rules.dice import Dice, rank, size
from hoitoi.games.court.rules.position import ROLLING, Position
from hoitoi.games.court.rules.powers import BRINGER_OF, BRINGERS, list_uses, put_down

# The powers that need no luck. The freest come last, to mend what the others could not.
SURE_POWERS: Final = [
    *BRINGER_OF[1:],
    *[NOBLEMAN, NOBLEWOMAN, ALCHEMIST, PHILOSOPHER, MAID, QUEEN, MAGICIAN, ASTRONOMER],
]


def forgone(table: Position) -> dict[str, Any] | None:
    if table.phase != ROLLING:
        return None
    result = table.kept + table.active
    if table.showdown:
        mark = table.to_succeed(table.mover)
        if mark.missing(result):
            return _by_powers(table, "challenge", KING, mark) or _by_luck(table, mark)
        is_last = not table.elimination and len(table.challengers) == 1
        return None if is_last else _higher_mark(table, result)
    for_sale = table.open_to(table.mover)
    in_hand = members(for_sale & costs_met(result))
    if KING in in_hand:
        return _higher_mark(table, result)
    row = CARDS[in_hand[-1]][1] if in_hand else -1
    for character in reversed(members(for_sale)):
        if CARDS[character][1] > row:
            found = _by_powers(table, "purchase", character, COSTS[character])
            if found is not None:
                return found
    return None


def _higher_mark(table: Position, result: Dice) -> dict[str, Any] | None:
    count, face = rank(result)
    return _by_powers(table, "mark", KING, Alike(count, face + 1))


def _by_luck(table: Position, mark: Alike) -> dict[str, Any] | None:
    has_a_choice = table.may_roll or table.ready() != 0 or size(table.active) > 1
    if has_a_choice and _has_dice_for(table, mark):
        return {"kind": "chance", "character": NAMES[KING], "powers": []}
    return None


def _has_dice_for(table: Position, cost: Cost) -> bool:
    return cost.missing(table.kept) <= size(table.active) + how_many(table.ready() & BRINGERS)


def _by_powers(table: Position, kind: str, character: i64, cost: Cost) -> dict[str, Any] | None:
    powers: Characters = table.ready()
    if not (powers != 0 and _has_dice_for(table, cost) and _meets(table, cost, powers)):
        return None
    for spare in members(powers):
        if _meets(table, cost, powers - bit(spare)):
            powers -= bit(spare)
    return {"kind": kind, "character": NAMES[character], "powers": names_of(powers)}


def _meets(table: Position, cost: Cost, powers: Characters) -> bool:
    """Each power in turn makes its best use. That is quick, and can miss a roundabout way."""
    kept: Dice = table.kept
    active: Dice = table.active
    for character in SURE_POWERS:
        if not has(powers, character):
            continue
        before: Dice = active
        fewest: i64 = cost.missing(kept + before)
        if has(BRINGERS, character):
            fewest += 1  # a die that does no harm is worth having
        # The Astronomer can copy an active die too, once that is kept.
        for use in list_uses(character, before, kept + before):
            changed: Dice = before - named(use) + put_down(use)
            missing: i64 = cost.missing(kept + changed)
            if missing < fewest:
                active, fewest = changed, missing
        if cost.missing(kept + active) == 0:
            return True
    return False
