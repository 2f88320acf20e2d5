"""What the mover would give up by keeping all the dice as they lie, so that a board can ask."""

from typing import Final, Literal, TypeAlias, TypedDict

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, members, size_of
from hoitoi.games.court.rules.actions import named
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    COSTS,
    KING,
    MAGICIAN,
    MAID,
    NAMES,
    NOBLEMAN,
    NOBLEWOMAN,
    PHILOSOPHER,
    QUEEN,
    ROWS,
    Characters,
    Name,
    costs_met,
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


Loss: TypeAlias = Literal["purchase", "challenge", "chance", "mark"]


class Forgone(TypedDict):
    kind: Loss
    character: Name
    powers: list[Name]  # which are sure to get it


def forgone(position: Position) -> Forgone | None:
    if position.phase != ROLLING:
        return None
    result = position.kept + position.active
    if position.showdown:
        mark = position.to_succeed(position.mover)
        if mark.missing(result):
            return _by_powers(position, "challenge", KING, mark) or _by_luck(position, mark)
        is_last = not position.elimination and len(position.challengers) == 1
        return None if is_last else _higher_mark(position, result)
    for_sale = position.open_to(position.mover)
    in_hand = members(for_sale & costs_met(result))
    if KING in in_hand:
        return _higher_mark(position, result)
    row = ROWS[in_hand[-1]] if in_hand else -1
    for character in reversed(members(for_sale)):
        if ROWS[character] > row:
            found = _by_powers(position, "purchase", character, COSTS[character])
            if found is not None:
                return found
    return None


def _higher_mark(position: Position, result: Dice) -> Forgone | None:
    count, face = rank(result)
    return _by_powers(position, "mark", KING, Alike(count, face + 1))


def _by_luck(position: Position, mark: Alike) -> Forgone | None:
    has_a_choice = position.may_roll or position.ready() != 0 or size(position.active) > 1
    if has_a_choice and _has_dice_for(position, mark):
        return {"kind": "chance", "character": NAMES[KING], "powers": []}
    return None


def _has_dice_for(position: Position, cost: Cost) -> bool:
    return cost.missing(position.kept) <= size(position.active) + size_of(
        position.ready() & BRINGERS
    )


def _by_powers(position: Position, kind: Loss, character: i64, cost: Cost) -> Forgone | None:
    powers: Characters = position.ready()
    if not (powers != 0 and _has_dice_for(position, cost) and _meets(position, cost, powers)):
        return None
    for spare in members(powers):
        if _meets(position, cost, powers - bit(spare)):
            powers -= bit(spare)
    return {"kind": kind, "character": NAMES[character], "powers": names_of(powers)}


def _meets(position: Position, cost: Cost, powers: Characters) -> bool:
    """Each power in turn makes its best use. That is quick, and can miss a roundabout way."""
    kept: Dice = position.kept
    active: Dice = position.active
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
