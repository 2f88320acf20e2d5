"""Plays turns out quickly: after each roll, picks the most promising aim and follows it."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.chance import Chance
from hoitoi.games.court.bot.aims import GROUPS, LIKE_DICE, PARITIES, SHAPES, SUMS, least_sum
from hoitoi.games.court.bot.purchases import LOWEST_MARK, Prizes
from hoitoi.games.court.bot.quick_turn import Turn, turn_at
from hoitoi.games.court.bot.solver import Endings
from hoitoi.games.court.bot.tactics import HELPERS, Hunt, boosts, next_move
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
    bit,
    costs_met,
    has,
    how_many,
    set_of,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import Dice, one_of_each, pips, showing, size, up_to
from hoitoi.games.court.rules.face_odds import Chase
from hoitoi.games.court.rules.position import ROLLING, Position
from hoitoi.games.court.rules.powers import BRINGERS, ROLLERS

UNDECIDED: Final = -1
FREE: Final = set_of([FOOL, CHARLATAN])
BOUGHT_BY: Final = [FOOL, FOOL, FARMER, GUARD, HUNTER, KNIGHT, GENERAL]  # so many like dice
CONSOLATION: Final = 0.5  # of the purchase in hand, which a failed gamble often still makes
MOST_CHASED: Final = 12  # misses; the odds with more take long to work out, and are much the same
RISK: Final = 0.6  # that the lowest winning mark is beaten in its turn
A_RANK_SAVES: Final = 0.038
A_POWER_ADDS: Final = 0.7  # to the odds of making a shape, as a share of them


def play_to_buy(turn: Turn, aim: i64, prizes: Prizes, chance: Chance) -> Dice:
    """The turn's result, by the rules of thumb alone."""
    play_into_reach(turn, aim, Endings(prizes, 0), chance)
    return turn.kept


def play_into_reach(turn: Turn, aim: i64, endings: Endings, chance: Chance) -> None:
    """Until so little is left that its exact worth can be had. `aim` holds to the next roll."""
    while not endings.reaches(turn):
        if aim == UNDECIDED:
            aim = best_aim(turn, endings.prizes)
        if turn.make(next_move(turn, aim), chance):
            aim = UNDECIDED


def play_to_challenge(turn: Turn, aim: i64, mark: Alike, chance: Chance) -> Dice:
    while turn.active:
        if aim == UNDECIDED:
            aim = best_face(turn, mark)
        if turn.make(next_move(turn, aim), chance):
            aim = UNDECIDED
    return turn.kept


def end_turn_with(table: Position, result: Dice) -> None:
    table.phase, table.kept, table.active = ROLLING, 0, result
    table.perform(table.mover, naming(KEEP, result))


def play_showdown(table: Position, seat: i64, chance: Chance) -> float:
    """Whether the seat wins it."""
    while not table.is_over and (seat == table.king or int(seat) in table.challengers):
        mark = table.to_succeed(table.mover)
        end_turn_with(table, play_to_challenge(turn_at(table, chance), UNDECIDED, mark, chance))
    return 1.0 if seat == table.king else 0.0


# How promising an aim is


def can_succeed(turn: Turn, mark: Alike) -> bool:
    """Whether enough dice are left."""
    return mark.missing(turn.kept) <= size(turn.active) + how_many(turn.ready & BRINGERS)


def best_face(turn: Turn, mark: Alike) -> i64:
    best: i64 = 6
    most = -1000.0
    for face in range(i64(1), i64(7)):
        promise = face_promise(turn, face, mark)
        if promise > most:
            best, most = face, promise
    return LIKE_DICE + best


def face_promise(turn: Turn, face: i64, mark: Alike) -> float:
    """A rough chance of taking the King and then keeping him."""
    dice = turn.kept + turn.active + turn.unbrought()
    needed, have = mark.needed(face), showing(dice, face)
    reach = size(dice - turn.kept) + showing(turn.kept, face) + (turn.ready >> QUEEN & 1)
    if reach < needed:
        return float(have - 100)
    chase = _chase(turn, face)
    risk = RISK - A_RANK_SAVES * float(6 * (needed - mark.count) + face - mark.lowest)
    promise = (1 - risk) * chase.chance(needed) + 0.0001 * float(have)
    return promise + risk * (0.35 * chase.chance(needed + 1) + 0.2 * chase.chance(needed + 2))


def _chase(turn: Turn, face: i64) -> Chase:
    chase = Chase(face, turn.kept, turn.active, turn.ready, turn.may_roll)
    chase.misses = min(chase.misses, MOST_CHASED)
    return chase


def best_aim(turn: Turn, prizes: Prizes) -> i64:
    dice, floor = turn.kept + turn.active + turn.unbrought(), on_failing(turn, prizes)
    largest: i64 = 0
    for face in range(i64(1), i64(7)):
        largest = max(largest, showing(dice, face))
    best: i64 = LIKE_DICE + 6
    most = -1.0
    for face in range(i64(1), i64(7)):
        if showing(dice, face) == largest or showing(turn.kept, face) == largest - 1 > 0:
            promise = promise_of(turn, LIKE_DICE + face, prizes, floor)
            if promise >= most:
                best, most = LIKE_DICE + face, promise
    for character in prizes.ranked:
        if prizes.worths[character] <= most:
            break
        if has(SHAPES, character):
            promise = promise_of(turn, character, prizes, floor)
            if promise > most:
                best, most = character, promise
    return best


def on_failing(turn: Turn, prizes: Prizes) -> float:
    safe: Characters = (FREE | costs_met(turn.kept)) & ~PARITIES & ~bit(KING)
    floor = prizes.of_buying(prizes.best_among(safe), 0)
    in_hand = prizes.best_among(costs_met(turn.kept + turn.active) & ~bit(KING))
    return floor + CONSOLATION * max(0.0, prizes.of_buying(in_hand, 0) - floor)


def promise_of(turn: Turn, aim: i64, prizes: Prizes, floor: float) -> float:
    """A rough chance of winning."""
    if aim < LIKE_DICE:
        return floor + _chance_of_shape(turn, aim) * (prizes.worths[aim] - floor)
    face = aim - LIKE_DICE
    chase = _chase(turn, face)
    promise = reached = floor
    for count in range(i64(2), i64(LOWEST_MARK + 1)):
        character = BOUGHT_BY[count] if count < LOWEST_MARK else KING
        if has(prizes.for_sale, character):
            worth = prizes.worths[character]
            if character == KING:
                worth = prizes.of_mark(max(count, chase.have), face)
            if worth > reached:
                promise += (1.0 if count <= chase.have else chase.chance(count)) * (worth - reached)
                reached = worth
    return promise


def _chance_of_shape(turn: Turn, aim: i64) -> float:
    if has(SUMS, aim):
        return _chance_of_sum(turn, least_sum(aim))
    if has(PARITIES, aim) and turn.kept and COSTS[aim].missing(turn.kept):
        return 0.0
    hunt = Hunt(turn, aim)
    if hunt.aim != aim:
        return 1.0
    free = need = size(hunt.misses)
    if not has(PARITIES, aim):
        free += size(hunt.unbrought - hunt.sure)
        need = size(hunt.lacking) - (1 if has(turn.ready, QUEEN) else 0)
    if need > free:
        return 0.0
    wilds = hunt.wilds()
    if need <= wilds:
        return 1.0
    faces = size(one_of_each(hunt.lacking))
    if has(GROUPS, aim) and free > need:
        faces += 1  # spare dice can make a group of their own
    free -= wilds or (0 if hunt.hits or turn.may_roll else 1)
    need -= wilds
    chance = GATHERING[min(faces, 3)][min(need, 6)][min(free, MOST_CHASED)]
    for _ in range(how_many(turn.ready & (HELPERS | ROLLERS))):
        chance += chance * (1 - chance) * A_POWER_ADDS
    return chance


def _chance_of_sum(turn: Turn, least: i64) -> float:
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
    table = [[1.0] * (MOST_CHASED + 1)]
    for need in range(1, 7):
        row = [0.0] * (MOST_CHASED + 1)
        table.append(row)
        hit = (faces if faces == 3 else min(faces, need + 0.5)) / 6
        for dice in range(need, MOST_CHASED + 1):
            spread = [1.0]  # of the hits in one roll
            for _ in range(dice):
                pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
                spread = [same * (1 - hit) + fewer * hit for same, fewer in pairs]
            for hits, chance in enumerate(spread):
                row[dice] += chance * table[max(need - hits, 0)][dice - max(hits, 1)]
    return table


GATHERING: Final = [_gathering(faces) for faces in range(4)]
