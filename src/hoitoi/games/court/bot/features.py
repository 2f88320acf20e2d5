"""The facts about a seat between turns, and the stage of the game by which their weights change."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, set_of, size_of
from hoitoi.games.court.rules.characters import ASTRONOMER, CAST, MAGICIAN, Characters
from hoitoi.games.court.rules.position import NOBODY, Position
from hoitoi.games.court.rules.powers import RAISERS, ROLLERS, TURNERS

# Where each run of facts begins. The first is the characters owned.
FOR_SALE: Final = 20  # the characters that the seat could still buy
DICE: Final = 40  # 3 to 14
LEAD: Final = 52  # in dice, over the best of the others: -4 to 4
ORDER: Final = 61  # place from the end of the round, and whether its turn is to come
OVER_MARK: Final = 71  # dice to spare over the mark, -2 to 5; then the same for the King's holder
MARK_FACE: Final = 87  # the holder's alone
LAST_WORD: Final = 93  # the holder in a final round; then each challenger's place in an elimination

WILDS: Final = set_of([ASTRONOMER, MAGICIAN])


def dice_by_seat(position: Position) -> list[int]:
    return [position.most_dice(seat) for seat in range(position.players)]


def stage(position: Position, seat: i64, dice: list[int]) -> tuple[float, float, float, float]:
    """The seat's dice, the most that any seat has, its powers, and whether the King is bought."""
    own: i64 = dice[seat]
    most = max(own, _best_of_others(dice, seat))
    owned: Characters = position.owned[seat]
    powers = size_of(owned & (TURNERS | RAISERS | ROLLERS)) + size_of(owned & WILDS)
    crowned = 0.0 if position.king == NOBODY else 1.0
    return (
        float(min(own, 13) - 7) / 3,
        float(min(most, 13) - 8) / 3,
        float(min(powers, 7) - 2) / 2,
        crowned,
    )


def facts(position: Position, seat: i64, dice: list[int]) -> list[int]:
    players: i64 = position.players
    place = (seat - position.starter) % players
    to_come = not position.showdown and place >= (position.mover - position.starter) % players
    owned: Characters = position.owned[seat]
    for_sale = position.open_to(seat) if to_come or position.king == NOBODY else 0
    own: i64 = dice[seat]
    found: list[int] = [
        DICE + min(own, 14) - 3,
        LEAD + 4 + max(-4, min(own - _best_of_others(dice, seat), 4)),
        ORDER + (players - 1 - place if position.king == NOBODY else 0) + (5 if to_come else 0),
    ]
    for character in range(i64(CAST)):
        if has(owned, character):
            found.append(character)
        elif has(for_sale, character):
            found.append(FOR_SALE + character)
    if position.king != NOBODY:
        count, face = position.mark
        found.append(
            OVER_MARK + (10 if seat == position.king else 2) + max(-2, min(own - count, 5))
        )
        if seat == position.king:
            found.append(MARK_FACE + face - 1)
        if position.elimination:
            found.append(LAST_WORD + 1 + (seat - position.king) % players)
        elif seat == position.king:
            found.append(LAST_WORD)
    return found


def _best_of_others(dice: list[int], seat: i64) -> i64:
    best: i64 = 0
    for other in range(i64(len(dice))):
        if other != seat:
            best = max(best, dice[other])
    return best
