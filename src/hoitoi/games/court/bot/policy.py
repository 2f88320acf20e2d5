"""Plays turns out quickly: after each roll, picks the most promising aim and follows it."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, set_of, size_of
from hoitoi.core.chance import Chance
from hoitoi.games.court.bot.aims import GROUPS, LIKE_DICE, PARITIES, SHAPES, SUMS, least_sum
from hoitoi.games.court.bot.purchases import LOWEST_MARK, Purchases
from hoitoi.games.court.bot.quick_turn import QuickTurn, turn_at
from hoitoi.games.court.bot.solver import Solver
from hoitoi.games.court.bot.tactics import HELPERS, Plan, boosts, next_move
from hoitoi.games.court.rules.actions import KEEP, naming
from hoitoi.games.court.rules.characters import (
    CHARLATAN,
    COSTS,
    FARMER,
    FOOL,
    GENERAL,
    GUARD,
    HUNTER,
    KING,
    KNIGHT,
    QUEEN,
    Characters,
    costs_met,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import Dice, one_of_each, pips, showing, size, up_to
from hoitoi.games.court.rules.face_odds import FaceOdds
from hoitoi.games.court.rules.position import ROLLING, Position
from hoitoi.games.court.rules.powers import BRINGERS, ROLLERS

UNDECIDED: Final = -1
FREE: Final = set_of([FOOL, CHARLATAN])
BOUGHT_BY: Final = [FOOL, FOOL, FARMER, GUARD, HUNTER, KNIGHT, GENERAL]  # so many like dice
CONSOLATION: Final = 0.5  # of the purchase in hand, which a failed gamble often still makes
MOST_MISSES: Final = 12  # misses; the odds with more take long to work out, and are much the same
RISK: Final = 0.6  # that the lowest winning mark is beaten in its turn
A_RANK_SAVES: Final = 0.038
A_POWER_ADDS: Final = 0.7  # to the odds of making a shape, as a share of them


def play_to_buy(turn: QuickTurn, aim: i64, purchases: Purchases, chance: Chance) -> Dice:
    """The turn's result, by the rules of thumb alone."""
    play_into_reach(turn, aim, Solver(purchases, 0), chance)
    return turn.kept


def play_into_reach(turn: QuickTurn, aim: i64, solver: Solver, chance: Chance) -> None:
    """Until so little is left that its exact worth can be had. `aim` holds to the next roll."""
    while not solver.reaches(turn):
        if aim == UNDECIDED:
            aim = best_aim(turn, solver.purchases)
        if turn.make(next_move(turn, aim), chance):
            aim = UNDECIDED


def play_to_challenge(turn: QuickTurn, aim: i64, mark: Alike, chance: Chance) -> Dice:
    while turn.active:
        if aim == UNDECIDED:
            aim = best_face(turn, mark)
        if turn.make(next_move(turn, aim), chance):
            aim = UNDECIDED
    return turn.kept


def end_turn_with(position: Position, result: Dice) -> None:
    position.phase, position.kept, position.active = ROLLING, 0, result
    position.perform(position.mover, naming(KEEP, result))


def play_showdown(position: Position, seat: i64, chance: Chance) -> float:
    """Whether the seat wins it."""
    while not position.is_over and (seat == position.king or int(seat) in position.challengers):
        mark = position.to_succeed(position.mover)
        end_turn_with(
            position, play_to_challenge(turn_at(position, chance), UNDECIDED, mark, chance)
        )
    return 1.0 if seat == position.king else 0.0


# How promising an aim is


def can_succeed(turn: QuickTurn, mark: Alike) -> bool:
    """Whether enough dice are left."""
    return mark.missing(turn.kept) <= size(turn.active) + size_of(turn.ready & BRINGERS)


def best_face(turn: QuickTurn, mark: Alike) -> i64:
    best: i64 = 6
    most = -1000.0
    for face in range(i64(1), i64(7)):
        promise = face_promise(turn, face, mark)
        if promise > most:
            best, most = face, promise
    return LIKE_DICE + best


def face_promise(turn: QuickTurn, face: i64, mark: Alike) -> float:
    """A rough chance of taking the King and then keeping him."""
    dice = turn.kept + turn.active + turn.unbrought()
    needed, have = mark.needed(face), showing(dice, face)
    reach = size(dice - turn.kept) + showing(turn.kept, face) + (turn.ready >> QUEEN & 1)
    if reach < needed:
        return float(have - 100)
    face_odds = _face_odds(turn, face)
    risk = RISK - A_RANK_SAVES * float(6 * (needed - mark.count) + face - mark.lowest)
    promise = (1 - risk) * face_odds.chance(needed) + 0.0001 * float(have)
    return promise + risk * (
        0.35 * face_odds.chance(needed + 1) + 0.2 * face_odds.chance(needed + 2)
    )


def _face_odds(turn: QuickTurn, face: i64) -> FaceOdds:
    face_odds = FaceOdds(face, turn.kept, turn.active, turn.ready, turn.may_roll)
    face_odds.misses = min(face_odds.misses, MOST_MISSES)
    return face_odds


def best_aim(turn: QuickTurn, purchases: Purchases) -> i64:
    dice, floor = turn.kept + turn.active + turn.unbrought(), on_failing(turn, purchases)
    largest: i64 = 0
    for face in range(i64(1), i64(7)):
        largest = max(largest, showing(dice, face))
    best: i64 = LIKE_DICE + 6
    most = -1.0
    for face in range(i64(1), i64(7)):
        if showing(dice, face) == largest or showing(turn.kept, face) == largest - 1 > 0:
            promise = promise_of(turn, LIKE_DICE + face, purchases, floor)
            if promise >= most:
                best, most = LIKE_DICE + face, promise
    for character in purchases.ranked:
        if purchases.worths[character] <= most:
            break
        if has(SHAPES, character):
            promise = promise_of(turn, character, purchases, floor)
            if promise > most:
                best, most = character, promise
    return best


def on_failing(turn: QuickTurn, purchases: Purchases) -> float:
    safe: Characters = (FREE | costs_met(turn.kept)) & ~PARITIES & ~bit(KING)
    floor = purchases.of_buying(purchases.best_among(safe), 0)
    in_hand = purchases.best_among(costs_met(turn.kept + turn.active) & ~bit(KING))
    return floor + CONSOLATION * max(0.0, purchases.of_buying(in_hand, 0) - floor)


def promise_of(turn: QuickTurn, aim: i64, purchases: Purchases, floor: float) -> float:
    """A rough chance of winning."""
    if aim < LIKE_DICE:
        return floor + _chance_of_shape(turn, aim) * (purchases.worths[aim] - floor)
    face = aim - LIKE_DICE
    face_odds = _face_odds(turn, face)
    promise = reached = floor
    for count in range(i64(2), i64(LOWEST_MARK + 1)):
        character = BOUGHT_BY[count] if count < LOWEST_MARK else KING
        if has(purchases.for_sale, character):
            worth = purchases.worths[character]
            if character == KING:
                worth = purchases.of_mark(max(count, face_odds.have), face)
            if worth > reached:
                promise += (1.0 if count <= face_odds.have else face_odds.chance(count)) * (
                    worth - reached
                )
                reached = worth
    return promise


def _chance_of_shape(turn: QuickTurn, aim: i64) -> float:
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


def _chance_of_sum(turn: QuickTurn, least: i64) -> float:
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
