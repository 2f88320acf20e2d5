"""The end of a round."""

from typing import Final

from hoitoi.games.tichu.rules.cards import faces_of, names_of, points
from hoitoi.games.tichu.rules.moves import SEATS
from hoitoi.games.tichu.rules.position import Position, partner_of

DOUBLE_WIN: Final = 200


def is_double_win(table: Position) -> bool:
    return len(table.out) == 2 and table.out[1] == partner_of(table.out[0])


def score_round(table: Position) -> None:
    first = table.out[0]
    scores = _double_win(table) if is_double_win(table) else _count_cards(table)
    bonuses = [table.stakes[seat] * (1 if seat == first else -1) for seat in range(SEATS)]
    for seat in range(SEATS):
        scores[table.team(seat)] += bonuses[seat]
        if bonuses[seat] and table.events is not None:
            call = {"seat": seat, "stake": table.stakes[seat]}
            table.tell("call_won" if seat == first else "call_lost", call)
    table.totals = [table.totals[0] + scores[0], table.totals[1] + scores[1]]
    table.sheet = [*table.sheet, scores]
    table.bonuses = [*table.bonuses, bonuses]
    table.left = table.hands.copy()
    if table.events is not None:
        args = {
            "round": len(table.sheet),
            "bonuses": bonuses,
            "left": [names_of(hand) for hand in table.left],
        }
        for team, letter in enumerate("ab"):
            args[f"team_{letter}"] = [team, partner_of(team)]
            args[f"score_{letter}"] = scores[team]
            args[f"total_{letter}"] = table.totals[team]
        table.tell("score", args)


def game_is_decided(table: Position) -> bool:
    one, other = table.totals[0], table.totals[1]
    return max(one, other) >= table.target and not (one == other and table.play_on_ties)


def _double_win(table: Position) -> list[int]:
    if table.events is not None:
        table.tell("double_win", {"seats": table.out})
    return [DOUBLE_WIN, 0] if table.team(table.out[0]) == 0 else [0, DOUBLE_WIN]


def _count_cards(table: Position) -> list[int]:
    """The last seat's hand goes to the other team, and its pile to whoever went out first."""
    first, last = table.out[0], table.first_with_cards(0)
    scores = [0, 0]
    for seat in range(SEATS):
        scores[table.team(first if seat == last else seat)] += int(points(table.piles[seat]))
    scores[1 - table.team(last)] += int(points(table.hands[last]))
    if table.events is not None:
        cards = names_of(table.hands[last])
        hand = {"cards": cards, "faces": faces_of(cards), "points": points(table.hands[last])}
        table.tell("last", {"seat": last, "to": first, "pile": points(table.piles[last]), **hand})
    return scores
