"""Goes for the character whose odds and worth promise most, and buys the worthiest it can."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import bit, has, members, set_of
from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.court.rules.actions import (
    KEEP,
    PASS,
    ROLL,
    buying,
    kind_of,
    named,
    naming,
    new_faces,
)
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    CAST,
    CHARLATAN,
    COSTS,
    FOOL,
    NAMES,
    PHILOSOPHER,
    Characters,
    costs_met,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import Dice, die, faces_of, showing, size
from hoitoi.games.court.rules.face_odds import FaceOdds
from hoitoi.games.court.rules.odds import Odds
from hoitoi.games.court.rules.position import BUYING, STARTING, Position
from hoitoi.games.court.rules.powers import BRINGERS, RAISERS, ROLLERS, TURNERS, list_uses, put_down

# About 10 for each die gained. In self-play, rating the other powers as highly loses badly.
WORTH_BY_NAME: Final = {
    **{"fool": 5.0, "charlatan": 9.5, "farmer": 11.0, "maid": 5.5, "philosopher": 4.0},
    **{"laborer": 10.0, "guard": 10.5, "astronomer": 7.5, "merchant": 4.5, "hunter": 11.0},
    **{"pawnbroker": 11.0, "noblewoman": 7.0, "knight": 11.5, "magician": 8.0, "alchemist": 6.0},
    **{"bishop": 12.0, "nobleman": 6.0, "general": 22.0, "queen": 0.0, "king": 35.0},
}
WORTH: Final = [WORTH_BY_NAME[name] for name in NAMES]
BY_WORTH: Final = sorted(range(CAST), key=WORTH.__getitem__, reverse=True)
CONSOLATION: Final = 0.6  # of the purchase in hand, which a failed gamble often still makes
SAVING: Final = 0.15  # the chance that a power must add now, or it is saved for a later roll
MOST_WEIGHED: Final = 6  # active dice; with more, only like dice are worth going for

FREE: Final = set_of([FOOL, CHARLATAN])
SPOILABLE: Final = set_of([each for each in range(CAST) if COSTS[each].spares_spoil()])
SUM_KEEPERS: Final = set_of([PHILOSOPHER, ALCHEMIST])
# These count the Fool alone, so they are few enough for all games to share.
SHARED_ODDS: Final = [Odds(cost) for cost in COSTS]


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return best_move(state)


def best_move(position: Position) -> int:
    if position.phase == STARTING:
        return ROLL
    if position.phase == BUYING:
        return buying(_worthiest(position.affordable())) if position.affordable() else PASS
    return _challenge(position) if position.showdown else _to_buy(position)


def _worthiest(characters: Characters) -> int:
    for character in BY_WORTH:
        if has(characters, character):
            return character
    return -1


def _worth(characters: Characters) -> float:
    return WORTH[_worthiest(characters)] if characters else 0.0


def _challenge(position: Position) -> int:
    cost = position.to_succeed(position.mover)
    chance, face_odds = _likeliest(_odds_by_face(position), cost)
    return _follow(position, face_odds, cost) if chance else naming(KEEP, position.active)


def _to_buy(position: Position) -> int:
    """Takes the best that is in hand, unless a gamble on someone worthier promises more."""
    wanted = position.open_to(position.mover)
    in_hand, first_use = _in_hand(position, wanted)
    best = sure = _worth(in_hand)
    safe = wanted & (FREE | (costs_met(position.kept) & ~SPOILABLE))
    on_failing = max(_worth(safe), CONSOLATION * sure)
    by_face, aim = _odds_by_face(position), -1
    for character in BY_WORTH:
        if WORTH[character] <= best:
            break
        if has(wanted, character):
            cost = COSTS[character]
            if isinstance(cost, Alike):
                chance = _likeliest(by_face, cost)[0]
            else:
                chance = _chance(position, character)
            promise = on_failing + chance * (WORTH[character] - on_failing)
            if promise > best:
                best, aim = promise, character
    if aim < 0:
        return first_use or _secure(position, in_hand)
    cost = COSTS[aim]
    if isinstance(cost, Alike):
        return _follow(position, _likeliest(by_face, cost)[1], cost)
    return _towards(position, aim)


# What needs no more luck


def _unbrought(position: Position) -> Dice:
    dice: Dice = 0
    for character in members(position.ready() & BRINGERS):
        dice += put_down(character)
    return dice


def _in_hand(position: Position, wanted: Characters) -> tuple[int, int]:
    """Whom the dice buy after any bringing and at most one change; and that change, if any."""
    now, extra = position.kept + position.active, _unbrought(position)
    best, change = wanted & (costs_met(now) | costs_met(now + extra)), 0
    if size(position.active) <= MOST_WEIGHED + 2:
        for character in members(position.ready() & (TURNERS | RAISERS)):
            for use in list_uses(character, position.active, position.kept):
                after = now - named(use) + put_down(use)
                met = wanted & (costs_met(after) | costs_met(after + extra))
                if met & ~best and _worth(met) > _worth(best):
                    best, change = met, use
    return best, change


def _secure(position: Position, in_hand: Characters) -> int:
    """Keeps no more than the purchase needs, since the other dice may yet buy someone better."""
    if not in_hand or has(SPOILABLE, _worthiest(in_hand)):
        return naming(KEEP, position.active)
    cost, needed = COSTS[_worthiest(in_hand)], position.active
    for face in faces_of(needed):
        if not cost.missing(position.kept + needed - die(face)):
            needed -= die(face)
    if needed == position.active and position.ready() & BRINGERS:
        return members(position.ready() & BRINGERS)[-1]
    return naming(
        KEEP, needed if needed and not has(FREE, _worthiest(in_hand)) else position.active
    )


# Going for like dice


def _odds_by_face(position: Position) -> list[FaceOdds]:
    ready = position.ready()
    return [
        FaceOdds(face, position.kept, position.active, ready, position.may_roll)
        for face in range(1, 7)
    ]


def _likeliest(by_face: list[FaceOdds], cost: Alike) -> tuple[float, FaceOdds]:
    best, chosen = -1.0, by_face[0]
    for face_odds in by_face:
        chance = face_odds.chance(cost.needed(face_odds.face))
        if chance > best or (chance == best and face_odds.have >= chosen.have):
            best, chosen = chance, face_odds
    return best, chosen


def _follow(position: Position, face_odds: FaceOdds, cost: Alike) -> int:
    if face_odds.hits and (face_odds.misses or not position.ready() & BRINGERS):
        return naming(KEEP, face_odds.hits * die(face_odds.face))
    count = cost.needed(face_odds.face)
    while face_odds.chance(count) == 1 and face_odds.chance(count + 1) > 0:
        count += 1  # one more risks nothing, and makes a higher mark
    move = face_odds.move(count)
    if face_odds.misses and not has(RAISERS | TURNERS | BRINGERS, kind_of(move)):
        return _trade_pips(position, face_odds.face) or move
    return move


def _trade_pips(position: Position, face: int) -> int:
    """The Philosopher's or Alchemist's use that makes most hits; 0 if none makes any."""
    most, best = 0, 0
    for character in members(position.ready() & SUM_KEEPERS):
        for use in list_uses(character, position.active, position.kept):
            if showing(new_faces(use), face) > most:
                most, best = showing(new_faces(use), face), use
    return best


# Going for anyone else


def _chance(position: Position, aim: int) -> float:
    active = position.active + (0 if has(SPOILABLE, aim) else _unbrought(position))
    if size(active) > MOST_WEIGHED:
        return 0.0
    return SHARED_ODDS[aim].chance(
        position.kept, active, 0, position.ready() & bit(FOOL), position.may_roll
    )


def _towards(position: Position, aim: int) -> int:
    ready, kept, active, odds = position.ready(), position.kept, position.active, SHARED_ODDS[aim]
    if ready & BRINGERS and not has(SPOILABLE, aim):
        return members(ready & BRINGERS)[-1]
    counted = ready & bit(FOOL)
    best = odds.chance(kept, 0, size(active), counted, False) if position.may_roll else -1.0
    move = ROLL
    for keep in reversed(list_uses(KEEP, active, kept)):
        chance = odds.chance(kept + named(keep), active - named(keep), 0, counted, True)
        if chance > best:
            best, move = chance, keep
    for character in members(ready & ~BRINGERS):
        for use in list_uses(character, active, kept):
            rolled = size(named(use)) if has(ROLLERS, character) else 0
            after, left = active - named(use) + put_down(use), counted & ~bit(character)
            chance = odds.chance(kept, after, rolled, left, position.may_roll)
            chance -= 0.0 if character == FOOL else SAVING
            if chance > best:
                best, move = chance, use
    return move
