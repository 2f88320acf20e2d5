"""Rough chances of reaching each aim, which are quick to work out."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, size_of
from hoitoi.games.court.bot.aims import GROUPS, PARITIES, SUMS, least_sum
from hoitoi.games.court.bot.tactics import HELPERS, Plan, boosts
from hoitoi.games.court.bot.turn_dice import TurnDice
from hoitoi.games.court.rules.characters import (
    COSTS,
    FARMER,
    FOOL,
    GENERAL,
    GUARD,
    HUNTER,
    KNIGHT,
    QUEEN,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import one_of_each, pips, showing, size, up_to
from hoitoi.games.court.rules.face_odds import FaceOdds
from hoitoi.games.court.rules.powers import BRINGERS, ROLLERS

LOWEST_MARK: Final = 7
BOUGHT_BY: Final = [FOOL, FOOL, FARMER, GUARD, HUNTER, KNIGHT, GENERAL]  # so many like dice
MOST_MISSES: Final = 12  # misses; the odds with more take long to work out, and are much the same
RISK: Final = 0.6  # that the lowest winning mark is beaten in its turn
A_RANK_SAVES: Final = 0.038
A_POWER_ADDS: Final = 0.7  # to the odds of making a shape, as a share of them


def can_succeed(turn: TurnDice, mark: Alike) -> bool:
    """Whether enough dice are left."""
    return mark.missing(turn.kept) <= size(turn.active) + size_of(turn.ready & BRINGERS)


def face_promise(turn: TurnDice, face: i64, mark: Alike) -> float:
    """A rough chance of taking the King and then keeping him."""
    dice = turn.kept + turn.active + turn.unbrought()
    needed, have = mark.needed(face), showing(dice, face)
    reach = size(dice - turn.kept) + showing(turn.kept, face) + (turn.ready >> QUEEN & 1)
    if reach < needed:
        return float(have - 100)
    face_odds = odds_of_face(turn, face)
    risk = RISK - A_RANK_SAVES * float(6 * (needed - mark.count) + face - mark.lowest)
    promise = (1 - risk) * face_odds.chance(needed) + 0.0001 * float(have)
    return promise + risk * (
        0.35 * face_odds.chance(needed + 1) + 0.2 * face_odds.chance(needed + 2)
    )


def odds_of_face(turn: TurnDice, face: i64) -> FaceOdds:
    face_odds = FaceOdds(face, turn.kept, turn.active, turn.ready, turn.may_roll)
    face_odds.misses = min(face_odds.misses, MOST_MISSES)
    return face_odds


def chance_of_shape(turn: TurnDice, aim: i64) -> float:
    if has(SUMS, aim):
        return _chance_of_sum(turn, least_sum(aim))
    if has(PARITIES, aim) and turn.kept and COSTS[aim].missing(turn.kept):
        return 0.0
    plan = Plan(turn, aim)
    if plan.aim != aim:
        return 1.0
    free = need = size(plan.misses)
    if not has(PARITIES, aim):
        free += size(plan.unbrought - plan.sure)
        need = size(plan.lacking) - (1 if has(turn.ready, QUEEN) else 0)
    if need > free:
        return 0.0
    wilds = plan.wilds()
    if need <= wilds:
        return 1.0
    faces = size(one_of_each(plan.lacking))
    if has(GROUPS, aim) and free > need:
        faces += 1  # spare dice can make a group of their own
    free -= wilds or (0 if plan.hits or turn.may_roll else 1)
    need -= wilds
    chance = GATHERING[min(faces, 3)][min(need, 6)][min(free, MOST_MISSES)]
    for _ in range(size_of(turn.ready & (HELPERS | ROLLERS))):
        chance += chance * (1 - chance) * A_POWER_ADDS
    return chance


def _chance_of_sum(turn: TurnDice, least: i64) -> float:
    free = turn.active + turn.unbrought()
    short = least - pips(turn.kept + free) - (6 if has(turn.ready, QUEEN) else 0)
    if short > 6 * size(free) - pips(free):
        return 0.0
    if short <= 0 or short <= boosts(turn):
        return 1.0
    low = up_to(free, 4)
    hoped = (3.3 + 0.3 * float(min(size(low), 4))) * float(size(low)) - float(pips(low))
    spare = hoped + float(boosts(turn) - short) + 0.5
    return max(0.02, min(0.5 + spare / float(5 + size(low)), 0.95))


def _gathering(faces: int) -> list[list[float]]:
    """[need][dice]: the chance of that many hits, rolling on and giving up a die when stuck."""
    rows = [[1.0] * (MOST_MISSES + 1)]
    for need in range(1, 7):
        row = [0.0] * (MOST_MISSES + 1)
        rows.append(row)
        hit = (faces if faces == 3 else min(faces, need + 0.5)) / 6
        for dice in range(need, MOST_MISSES + 1):
            spread = [1.0]  # of the hits in one roll
            for _ in range(dice):
                pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
                spread = [same * (1 - hit) + fewer * hit for same, fewer in pairs]
            for hits, chance in enumerate(spread):
                row[dice] += chance * rows[max(need - hits, 0)][dice - max(hits, 1)]
    return rows


GATHERING: Final = [_gathering(faces) for faces in range(4)]
