"""Quick rules of thumb for the next move towards an aim. Hits are the dice that it wants."""

from typing import Final, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, members, set_of
from hoitoi.games.court.bot.aims import (
    GROUPS,
    PARITIES,
    SUMS,
    is_endless,
    least_sum,
    likeliest_face,
    wanted,
)
from hoitoi.games.court.bot.turn_dice import TurnDice
from hoitoi.games.court.rules.actions import KEEP, ROLL, named, naming, turning
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    FOOL,
    MAGICIAN,
    MAID,
    MERCHANT,
    NOBLEMAN,
    NOBLEWOMAN,
    PHILOSOPHER,
    QUEEN,
    Characters,
)
from hoitoi.games.court.rules.dice import (
    Dice,
    die,
    highest,
    holds,
    lowest,
    one_of_each,
    overlap,
    pips,
    showing,
    size,
    up_to,
)
from hoitoi.games.court.rules.powers import BRINGER_OF, put_down, step_of, within_reach

NO_MOVE: Final = 0  # the Fool, with no die to roll
# These make a hit only from the right misses.
HELPERS: Final = set_of([NOBLEWOMAN, NOBLEMAN, MAID, PHILOSOPHER, ALCHEMIST])
HELPERS_IN_ORDER: Final = [PHILOSOPHER, NOBLEMAN, NOBLEWOMAN, MAID, ALCHEMIST]
BOOSTERS: Final = [NOBLEMAN, NOBLEWOMAN, MAID, ASTRONOMER, MAGICIAN]  # of a sum


def next_move(turn: TurnDice, aim: i64) -> i64:
    return _for_a_sum(turn, least_sum(aim)) if has(SUMS, aim) else Plan(turn, aim).move()


def ideas(turn: TurnDice, aim: i64) -> list[int]:
    """The moves that might serve the aim, the rule of thumb's first. Some may come twice."""
    found: list[int] = [next_move(turn, aim)]
    if has(SUMS, aim):
        found += [_boost(turn, each) for each in BOOSTERS]
        found.append(_roll_again(turn.ready, up_to(turn.active, 3)))
    else:
        found += Plan(turn, aim).other_moves()
    return [move for move in found if move != NO_MOVE]


@final
class Plan:
    """The dice as one aim sees them."""

    def __init__(self, turn: TurnDice, aim: i64) -> None:
        self.turn = turn
        self.unbrought = turn.unbrought()
        want = wanted(aim, turn.kept, turn.active + self.unbrought)
        if not want:  # it is in hand, and the other dice may yet do better
            aim = likeliest_face(turn.kept + turn.active)
            want = wanted(aim, 0, 0)
        self.aim = aim
        self.hits = overlap(turn.active, want)
        self.misses = turn.active - self.hits
        self.want = want - self.hits
        self.sure = overlap(self.unbrought, self.want)  # hits that can be brought in
        self.lacking = self.want - self.sure

    def move(self) -> i64:
        turn, hits, misses = self.turn, self.hits, self.misses
        if self.unbrought != self.sure and not has(PARITIES, self.aim):
            return BRINGER_OF[highest(self.unbrought - self.sure)]
        to_turn = size(misses)
        if not is_endless(self.aim):
            to_turn = size(self.lacking) - (1 if has(turn.ready, QUEEN) else 0)
        wilds = self.wilds()
        if to_turn <= min(wilds, size(misses)):
            return self._finish(to_turn > 0)
        is_stuck = not hits and not turn.may_roll
        if turn.ready & HELPERS:
            use = self._best_help(1 if is_stuck or to_turn <= wilds + 2 else 2)
            if use:
                return use
        if keep := self._worth_keeping():
            return (NO_MOVE if misses else self._bring()) or naming(KEEP, keep)
        if turn.may_roll:
            return ROLL
        # Each of these gives another roll, and the last gives up a die for it.
        way_out = self._bring() or _roll_again(turn.ready, misses) or self._turn_a_die()
        return way_out or naming(KEEP, die(highest(misses)))

    def other_moves(self) -> list[int]:
        turn, misses = self.turn, self.misses
        found: list[int] = [self._help(each) for each in members(turn.ready & HELPERS)]
        found += [self._turn_a_die(), self._bring(), _roll_again(turn.ready, misses)]
        found.append(_roll_again(turn.ready & bit(FOOL), misses))
        if self.hits:
            found.append(naming(KEEP, self.hits))
        elif not turn.may_roll:
            found.append(naming(KEEP, die(highest(misses))))
        return found

    def wilds(self) -> i64:
        """How many misses can be turned into hits, whatever they show."""
        copies = has(self.turn.ready, ASTRONOMER) and self._to_copy(self.turn.kept + self.hits) != 0
        wilds: i64 = 1 if has(self.turn.ready, MAGICIAN) else 0
        return wilds + 1 if copies else wilds

    def _to_copy(self, dice: Dice) -> Dice:
        return overlap(one_of_each(dice), self.lacking)

    def _finish(self, must_turn: bool) -> i64:
        """No more luck is needed."""
        if must_turn:
            if self.hits and has(self.turn.ready, ASTRONOMER):
                return naming(KEEP, self.hits)  # so that there is a die to copy
            return self._turn_a_die()
        return self._bring() or naming(KEEP, self.hits or self.turn.active)

    def _worth_keeping(self) -> Dice:
        """A lone die is only the start of a group, and is better rolled again."""
        hits = self.hits
        if not has(GROUPS, self.aim):
            return hits
        for face in range(i64(1), i64(7)):
            if showing(hits, face) == 1 and not showing(self.turn.kept + self.sure, face):
                hits -= die(face)
        return hits if hits or self.turn.may_roll or not self.hits else die(highest(self.hits))

    def _bring(self) -> i64:
        if self.sure:
            return BRINGER_OF[highest(self.sure)]
        if self.want and has(self.turn.ready, QUEEN):
            return turning(QUEEN, 0, die(highest(self.want)))
        return NO_MOVE

    def _turn_a_die(self) -> i64:
        if not self.misses or not self.lacking:
            return NO_MOVE
        miss, shown = die(highest(self.misses)), self._to_copy(self.turn.kept)
        if shown and has(self.turn.ready, ASTRONOMER):
            return turning(ASTRONOMER, miss, die(highest(shown)))
        if has(self.turn.ready, MAGICIAN):
            return turning(MAGICIAN, miss, die(highest(self.lacking)))
        return NO_MOVE

    def _best_help(self, fewest_hits: i64) -> i64:
        best: i64 = NO_MOVE
        for helper in HELPERS_IN_ORDER:
            if has(self.turn.ready, helper) and (use := self._help(helper)):
                made = size(overlap(put_down(use), self.lacking))
                if made >= fewest_hits:
                    best, fewest_hits = use, made + 1
        return best

    def _help(self, helper: i64) -> i64:
        """Its use that makes most hits."""
        misses, lacking = self.misses, self.lacking
        if helper in (NOBLEWOMAN, NOBLEMAN):
            below = overlap(misses, lacking >> 6 * step_of(helper))
            return naming(helper, below) if below else NO_MOVE
        while lacking:
            face = highest(lacking)
            if helper == MAID:
                near = up_to(misses, face - 1) - up_to(misses, max(face - 4, 0))
                use = turning(MAID, die(lowest(near)), die(face)) if near else NO_MOVE
            else:
                use = _trade(helper, misses, face, showing(lacking, face))
            if use:
                return use
            lacking = up_to(lacking, face - 1)
        return NO_MOVE


def _trade(trader: i64, misses: Dice, face: i64, most: i64) -> i64:
    """Changes two or three misses, keeping their sum, so that as many as can be show the face."""
    best_old: Dice = 0
    best_new: Dice = 0
    for first in range(i64(1), i64(7)):
        for second in range(first, i64(7) if showing(misses, first) else 0):
            pair = die(first) + die(second)
            if not holds(misses, pair):
                continue
            for third in range(second - 1, i64(7) if trader == ALCHEMIST else second):
                old = pair if third < second else pair + die(third)
                rest = pips(old) - (size(old) - 1) * face
                if 1 <= rest <= 6 and holds(misses, old):
                    new = (size(old) - 1) * die(face) + die(rest)
                    if min(showing(new, face), most) > showing(best_new, face):
                        best_old, best_new = old, new
    unchanged = overlap(best_old, best_new)
    return turning(trader, best_old - unchanged, best_new - unchanged) if best_old else NO_MOVE


def _roll_again(ready: Characters, misses: Dice) -> i64:
    if misses and has(ready, FOOL) and (size(misses) == 1 or not has(ready, MERCHANT)):
        return naming(FOOL, die(lowest(misses)))
    return naming(MERCHANT, misses) if misses and has(ready, MERCHANT) else NO_MOVE


def _for_a_sum(turn: TurnDice, least: i64) -> i64:
    active = turn.active
    if unbrought := turn.unbrought():
        return BRINGER_OF[highest(unbrought)]
    if has(turn.ready, QUEEN):
        return turning(QUEEN, 0, die(6))
    short = least - pips(turn.kept + active)
    if short <= 0:
        return naming(KEEP, active)
    if boosts(turn) >= short:
        for booster in BOOSTERS:
            if use := _boost(turn, booster):
                return use
    high = active - up_to(active, 4)
    if high == active and (size(active) > 1 or not turn.may_roll):
        high -= die(lowest(active))
    if high and high != active and not turn.may_roll:
        return naming(KEEP, high)
    if turn.may_roll:
        return ROLL
    low = up_to(active, 3) or die(lowest(active))
    return _roll_again(turn.ready, low) or naming(KEEP, die(highest(active)))


def boosts(turn: TurnDice) -> i64:
    """About what the powers could add to the sum now."""
    total: i64 = 0
    for booster in BOOSTERS:
        if use := _boost(turn, booster):
            total += pips(put_down(use)) - pips(named(use))
    return total


def _boost(turn: TurnDice, booster: i64) -> i64:
    if not has(turn.ready, booster):
        return NO_MOVE
    if booster in (NOBLEWOMAN, NOBLEMAN):
        dice = within_reach(booster, turn.active)
        return naming(booster, dice) if dice else NO_MOVE
    old = lowest(turn.active)
    new = min(old + 3, 6) if booster == MAID else 6 if booster == MAGICIAN else highest(turn.kept)
    return turning(booster, die(old), die(new)) if new > old else NO_MOVE
