"""What each character can do to the active dice."""

from itertools import combinations_with_replacement
from typing import Final, Literal

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, set_of
from hoitoi.games.court.rules.actions import KEEP, kind_of, named, naming, new_faces, turning
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    BISHOP,
    CAST,
    FOOL,
    GUARD,
    HUNTER,
    KNIGHT,
    LABORER,
    MAGICIAN,
    MAID,
    MERCHANT,
    NOBLEMAN,
    NOBLEWOMAN,
    PAWNBROKER,
    PHILOSOPHER,
    QUEEN,
)
from hoitoi.games.court.rules.dice import (
    Dice,
    die,
    hash_key,
    holds,
    next_part,
    one_of_each,
    pack,
    raised,
    up_to,
)

BRINGER_OF: Final = [QUEEN, LABORER, GUARD, HUNTER, PAWNBROKER, KNIGHT, BISHOP]  # any face, 1 to 6
BRINGERS: Final = set_of(BRINGER_OF)
BROUGHT: Final = [
    die(BRINGER_OF.index(each)) if each in BRINGER_OF[1:] else 0 for each in range(CAST)
]
ROLLERS: Final = set_of([FOOL, MERCHANT])
RAISERS: Final = set_of([NOBLEWOMAN, NOBLEMAN])
TURNERS: Final = set_of([MAID, PHILOSOPHER, ASTRONOMER, MAGICIAN, ALCHEMIST])
USABLE: Final = BRINGERS | ROLLERS | RAISERS | TURNERS
ONE_DIE: Final = set_of([FOOL, MAID, ASTRONOMER, MAGICIAN])
FACE_BLIND: Final = ROLLERS | set_of([ASTRONOMER, MAGICIAN, QUEEN])  # all faces are alike to these
# These kinds of action name any one or more of the dice that they can reach.
ANY_DICE: Final = RAISERS | bit(MERCHANT) | bit(KEEP)


def _can_turn(character: int, old: list[int], new: list[int]) -> bool:
    """Whether it can turn dice that show `old` into as many that show `new`."""
    if character == MAID:
        return len(old) == 1 and 1 <= new[0] - old[0] <= 3
    if character in (ASTRONOMER, MAGICIAN):  # `list_uses` holds the Astronomer to the kept faces
        return len(old) == 1
    if character == PHILOSOPHER:
        return len(old) == 2 and sum(old) == sum(new)
    if character == ALCHEMIST:
        return len(old) in (2, 3) and sum(old) == sum(new)
    return False


def _handfuls(count: int) -> list[list[int]]:
    return [list(faces) for faces in combinations_with_replacement(range(1, 7), count)]


def _all_uses(character: int) -> list[int]:
    """Every use that some dice would allow, unless the character takes `ANY_DICE`."""
    if character == FOOL:
        return [naming(FOOL, die(face)) for face in range(1, 7)]
    if character == QUEEN:
        return [turning(QUEEN, 0, die(face)) for face in range(1, 7)]
    if has(BRINGERS, character):
        return [character]
    if not has(TURNERS, character):
        return []
    return [
        turning(character, pack(old), pack(new))
        for handfuls in (_handfuls(1), _handfuls(2), _handfuls(3))
        for old in handfuls
        for new in handfuls
        if _can_turn(character, old, new) and set(old).isdisjoint(new)
    ]


USES: Final = [_all_uses(character) for character in range(CAST)]


def step_of(raiser: i64) -> i64:
    return 1 if raiser == NOBLEWOMAN else 2


def within_reach(kind: i64, active: Dice) -> Dice:
    return up_to(active, 6 - step_of(kind)) if has(RAISERS, kind) else active


def list_uses(kind: i64, active: Dice, kept: Dice) -> list[int]:
    """Every keep, or use of one power, that the dice allow. The list is shared: never edit it."""
    if kind == ASTRONOMER:
        return [use for use in _listed(kind, active) if holds(kept, new_faces(use))]
    return USES[kind] if has(BRINGERS, kind) else _listed(kind, active)


def _listed(kind: i64, active: Dice) -> list[int]:
    reach = one_of_each(active) if has(ONE_DIE, kind) else within_reach(kind, active)
    key = hash_key(reach * 32 + kind)
    uses = _LISTS.by_key.get(key)
    if uses is None:
        uses = _LISTS.remember(key, _list_afresh(kind, reach))
    return uses


def _list_afresh(kind: i64, reach: Dice) -> list[int]:
    if not has(ANY_DICE, kind):
        return [use for use in USES[kind] if holds(reach, named(use))]
    uses: list[int] = []
    part: Dice = 0
    while part != reach:
        part = next_part(reach, part)
        uses.append(naming(kind, part))
    return uses


MOST_REMEMBERED: Final = 1_000_000  # actions


class _Lists:
    def __init__(self) -> None:
        self.by_key: dict[int, list[int]] = {}
        self.length = 0

    def remember(self, key: int, uses: list[int]) -> list[int]:
        if self.length > MOST_REMEMBERED:
            self.by_key, self.length = {}, 0
        self.by_key[key] = uses
        self.length += len(uses)
        return uses


_LISTS: Final = _Lists()


def put_down(action: i64) -> Dice:
    """The dice that a use leaves in place of those it names; none if it rolls them."""
    character = kind_of(action)
    if has(RAISERS, character):
        return raised(named(action), step_of(character))
    return BROUGHT[character] + new_faces(action)


def use_of(character: int) -> Literal["none", "bring", "pick", "some"]:
    """What a player chooses: nothing, as it has no power or a fixed die; set dice; or any dice."""
    if not has(USABLE, character):
        return "none"
    if BROUGHT[character]:
        return "bring"
    return "some" if has(ANY_DICE, character) else "pick"
