"""The end of a round."""

from typing import Final

from hoitoi.games.tichu.rules.cards import faces_of, names_of, points
from hoitoi.games.tichu.rules.events import DoubleWin, Last, Outcome, Score, SettledCall
from hoitoi.games.tichu.rules.position import SEATS, Position, partner_of

DOUBLE_WIN: Final = 200


def is_double_win(position: Position) -> bool:
    return len(position.out) == 2 and position.out[1] == partner_of(position.out[0])


def call_outcomes(position: Position) -> list[Outcome]:
    """How a call by each seat stands: the first to go out wins theirs, and the others lose."""
    if not position.out:
        return ["open"] * SEATS
    return ["won" if seat == position.out[0] else "lost" for seat in range(SEATS)]


def card_points(position: Position, round: int) -> list[int]:
    """Both teams' scores in a finished round, without the calls."""
    scores = position.sheet[round].copy()
    for seat, bonus in enumerate(position.bonuses[round]):
        scores[position.team(seat)] -= bonus
    return scores


def was_double_win(position: Position, round: int) -> bool:
    return DOUBLE_WIN in card_points(position, round)  # the cards alone never make so much


def score_round(position: Position) -> None:
    scores = _double_win(position) if is_double_win(position) else _count_cards(position)
    bonuses = [_settle_call(position, seat) for seat in range(SEATS)]
    for seat, bonus in enumerate(bonuses):
        scores[position.team(seat)] += bonus
    position.totals = [position.totals[team] + score for team, score in enumerate(scores)]
    position.sheet = [*position.sheet, scores]
    position.bonuses = [*position.bonuses, bonuses]
    position.left = position.hands.copy()
    if position.events is not None:
        position.tell("score", _last_score(position))


def game_is_decided(position: Position) -> bool:
    one, other = position.totals
    return max(one, other) >= position.target and not (one == other and position.play_on_ties)


def _double_win(position: Position) -> list[int]:
    position.tell("double_win", DoubleWin(seats=position.out))
    return [DOUBLE_WIN, 0] if position.team(position.out[0]) == 0 else [0, DOUBLE_WIN]


def _count_cards(position: Position) -> list[int]:
    """The last seat's hand goes to the other team, and its pile to whoever went out first."""
    first, last = position.out[0], position.first_with_cards(0)
    scores = [0, 0]
    for seat, pile in enumerate(position.piles):
        scores[position.team(first if seat == last else seat)] += int(points(pile))
    in_hand = int(points(position.hands[last]))
    scores[1 - position.team(last)] += in_hand
    if position.events is not None:
        cards, pile = names_of(position.hands[last]), points(position.piles[last])
        told = Last(
            seat=last, to=first, pile=pile, cards=cards, faces=faces_of(cards), points=in_hand
        )
        position.tell("last", told)
    return scores


def _settle_call(position: Position, seat: int) -> int:
    """A call wins its stake if the seat went out first, and otherwise loses it."""
    stake, won = position.stakes[seat], seat == position.out[0]
    if stake:
        position.tell("call_won" if won else "call_lost", SettledCall(seat=seat, stake=stake))
    return stake if won else -stake


def _last_score(position: Position) -> Score:
    return Score(
        round=len(position.sheet),
        double_win=is_double_win(position),
        card_points=card_points(position, -1),
        bonuses=position.bonuses[-1],
        left=[names_of(hand) for hand in position.left],
        team_a=[0, 2],
        score_a=position.sheet[-1][0],
        total_a=position.totals[0],
        team_b=[1, 3],
        score_b=position.sheet[-1][1],
        total_b=position.totals[1],
    )
