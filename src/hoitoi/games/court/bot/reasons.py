"""What a move achieves, in a sentence. One with the dice is told by how the turn tends to end."""

from collections import Counter
from typing import Final

from hoitoi.core.bits import bit, has, highest
from hoitoi.core.texts import Message
from hoitoi.games.court.bot.heuristic import WORTH
from hoitoi.games.court.rules.actions import PASS, subject_of
from hoitoi.games.court.rules.characters import CHARLATAN, FARMER, GENERAL, KING, NAMES
from hoitoi.games.court.rules.dice import rank
from hoitoi.games.court.rules.position import NOBODY, Position
from hoitoi.games.court.rules.powers import BRINGERS

MORE_DICE: Final = BRINGERS | bit(CHARLATAN) | bit(FARMER) | bit(GENERAL)
NOTHING: Final = -1
WORTH_A_WORD: Final = 0.1  # of the turns played out


def reason_to_buy(position: Position, move: int) -> Message:
    if move == PASS:
        return Message("why.pass", {})
    character = subject_of(move)
    if character == KING:
        count, face = rank(position.kept)
        return Message("why.king", {"count": count, "face": face})
    args = {"character": NAMES[character]}
    if has(MORE_DICE, character):
        dice = position.most_dice(position.mover) + (2 if character == GENERAL else 1)
        key = "why.last_copy" if _denies_a_rival(position, character) else "why.dice"
        return Message(key, {**args, "dice": dice})
    return Message("why.power", args)


def _denies_a_rival(position: Position, character: int) -> bool:
    """Whether it is the last copy, and another seat could still have bought it."""
    rivals = [(position.mover + step) % position.players for step in range(1, position.players)]
    if position.king != NOBODY:  # buying ends with this round
        rivals = rivals[: (position.starter - position.mover - 1) % position.players]
    wanted = any(has(position.open_to(seat), character) for seat in rivals)
    return wanted and position.stock[character] == 1


def reason_to_play(position: Position, results: list[Position]) -> Message:
    """`results` are where the turn ended, each time that it was played out."""
    if position.showdown:
        return _in_the_showdown(position, results)
    counts = Counter([_bought(position, result) for result in results])
    by_worth = sorted(counts, key=lambda each: 0.0 if each == NOTHING else -WORTH[each])
    common = [each for each in by_worth if counts[each] >= WORTH_A_WORD * len(results)]
    hope = (common or by_worth)[0]
    if hope == NOTHING:
        return Message("why.nobody", {})
    if len(counts) == 1:
        return Message("why.secures", {"character": NAMES[hope]})
    args = {"character": NAMES[hope], "percent": _percent(counts[hope], results)}
    fallback = next(each for each, _ in counts.most_common(2) if each != hope)
    if fallback == NOTHING:
        return Message("why.gamble", args)
    return Message("why.hope", {**args, "other": NAMES[fallback]})


def _bought(before: Position, after: Position) -> int:
    seat = before.mover
    if after.charlatans[seat] > before.charlatans[seat]:
        return CHARLATAN
    return int(highest(after.owned[seat] & ~before.owned[seat]))  # the King comes after his Queen


def _in_the_showdown(position: Position, results: list[Position]) -> Message:
    marks = Counter([result.mark for result in results if result.king == position.mover])
    if not marks:
        return Message("why.long_shot", {})
    (count, face), often = marks.most_common(1)[0]
    args = {"count": count, "face": face}
    if often == len(results):
        return Message("why.takes", args)
    if marks.total() == len(results):
        return Message("why.takes_often", args)
    return Message("why.challenge", {**args, "percent": _percent(marks.total(), results)})


def _percent(count: int, results: list[Position]) -> int:
    """A sample is good to about five points, and never shows that a thing is certain."""
    return max(1, min(5 * round(20 * count / len(results)), 99))
