"""Lists the legal moves. `refusals.py` judges one move alone, and says why it fails."""

from itertools import combinations
from typing import Final

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic.board import CITIES, COLOURS, COUNTS, LINKS, members_of, size_of
from hoitoi.games.pandemic.cards import (
    AIRLIFT,
    CITY_CARDS,
    DISPATCHER,
    ENGINEER,
    EPIDEMIC,
    FORECAST,
    FREE_LAB,
    IMMUNITY,
    NO_CARD,
    PLANNER,
    SILENT_NIGHT,
    of_colour,
)
from hoitoi.games.pandemic.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    LABS,
    Position,
)

ARRANGEMENTS: Final = [act.ARRANGE + order * act.CHOICE for order in range(len(act.ORDERS))]
_TO_EVERY_CITY: Final[dict[int, list[int]]] = {}


def legal_moves(table: Position, seat: int) -> list[int]:
    phase = table.phase
    moves: list[int] = []
    if seat != table.mover:
        if phase <= DISCARDING:
            _add_events(table, seat, moves)
            if moves and not table.waited >> seat & 1:
                moves.append(act.WAIT)
    elif phase == ARRANGING:
        return ARRANGEMENTS.copy()
    elif phase == ANSWERING:
        _add_answers(table, seat, moves)
    else:
        if phase == DISCARDING:
            _add_each(moves, act.DISCARD, table.hands[seat])
        else:
            moves.append(act.CONTINUE)
        if phase == ACTING and table.actions_left:
            _add_actions(table, seat, moves)
        _add_events(table, seat, moves)
    return moves


def _add_each(moves: list[int], action: int, targets: int) -> None:
    while targets:
        rest = targets & (targets - 1)
        moves.append(action + ((targets ^ rest).bit_length() - 1) * act.TARGET)
        targets = rest


def _add_every_city(moves: list[int], action: int, but: int) -> None:
    """As `_add_each`, for all cities but one. Ready-made ints are far quicker than new ones."""
    row = _TO_EVERY_CITY.get(action)
    if row is None:
        row = _TO_EVERY_CITY[action] = [action + city * act.TARGET for city in range(CITIES)]
    first = len(moves)
    moves.extend(row)
    moves.pop(first + but)


def _add_proposals(table: Position, moves: list[int], first: int) -> None:
    """Where a power is granted outright, each use of it from `first` on may be proposed instead."""
    if not table.consent:
        for place in range(first, len(moves)):
            moves.append(moves[place] + act.PROPOSE)


def _add_answers(table: Position, seat: int, moves: list[int]) -> None:
    if table.request & act.KIND == act.ASK:
        cards = table.hands[seat] & table.shareable(seat)
        _add_each(moves, act.GIVE + table.requester * act.PAWN, cards)
    else:
        moves.append(act.ACCEPT)
    moves.append(act.DECLINE)


def _add_actions(table: Position, seat: int, moves: list[int]) -> None:
    role, here, hand = table.roles[seat], table.pawns[seat], table.hands[seat]
    _add_journeys(table, seat, seat, moves)
    if table.cubes[here]:
        for colour in range(COLOURS):
            if table.cubes_at(here, colour):
                moves.append(act.TREAT + colour * act.TARGET)
    if table.has_lab(here):
        _add_cures(table, seat, moves)
        if role == ENGINEER and table.engineer_flight and not table.jetted:
            for card in members_of(hand & CITY_CARDS):
                jet = act.JET + seat * act.PAWN + card * act.EXTRA
                _add_every_city(moves, jet, here)
    elif role == ENGINEER or hand >> here & 1:
        for old_lab in _labs_to_move(table):
            moves.append(act.BUILD + old_lab)
    for other in range(table.players):
        if other == seat:
            continue
        if table.pawns[other] == here:
            _add_shares(table, seat, other, moves)
        if role == DISPATCHER and not table.has_declined(other, act.TO_MOVE):
            first = len(moves)
            _add_journeys(table, seat, other, moves)
            _add_proposals(table, moves, first)
    if role == PLANNER and table.stored == NO_CARD:
        for card in table.discards:
            if CITIES <= card < EPIDEMIC:
                moves.append(act.RETRIEVE + card * act.TARGET)
    moves.append(act.PASS)


def _add_journeys(table: Position, seat: int, pawn: int, moves: list[int]) -> None:
    here, hand, whose = table.pawns[pawn], table.hands[seat], pawn * act.PAWN
    elsewhere = CITY_CARDS ^ 1 << here
    for city in LINKS[here]:
        moves.append(act.WALK + whose + city * act.TARGET)
    _add_each(moves, act.FLY + whose, hand & elsewhere)
    if hand >> here & 1:
        _add_every_city(moves, act.CHARTER + whose, here)
    if table.has_lab(here):
        _add_each(moves, act.SHUTTLE + whose, table.labs & elsewhere)
    if table.roles[seat] == DISPATCHER:
        _add_each(moves, act.SEND + whose, table.occupied() & elsewhere)


def _add_cures(table: Position, seat: int, moves: list[int]) -> None:
    size = table.cure_size(seat)
    for colour in range(COLOURS):
        held = of_colour(table.hands[seat], colour)
        if COUNTS[held] >= size and not table.is_cured(colour):
            for cards in combinations([1 << card for card in members_of(held)], size):
                moves.append(act.CURE + colour * act.TARGET + sum(cards) * act.CHOICE)


def _add_shares(table: Position, seat: int, other: int, moves: list[int]) -> None:
    first, whose = len(moves), other * act.PAWN
    may_take = not table.has_declined(other, act.TO_TAKE)
    if not table.has_declined(other, act.TO_GIVE):
        _add_each(moves, act.GIVE + whose, table.hands[seat] & table.shareable(seat))
    if may_take and table.open_hands:
        _add_each(moves, act.TAKE + whose, table.hands[other] & table.shareable(other))
    _add_proposals(table, moves, first)
    if may_take and not table.open_hands:
        moves.append(act.ASK + whose)


def _labs_to_move(table: Position) -> list[int]:
    """A new lab's EXTRA field, for each place that it can come from."""
    if size_of(table.labs) < LABS:
        return [0]
    return [(city + 1) * act.EXTRA for city in members_of(table.labs)]


def _add_events(table: Position, seat: int, moves: list[int]) -> None:
    events = table.events_of(seat)
    if not events:
        return
    events &= table.playable_events()
    if events >> SILENT_NIGHT & 1:
        moves.append(act.PLAY_SILENT_NIGHT)
    if events >> AIRLIFT & 1:
        for pawn in range(table.players):
            if pawn == seat or not table.has_declined(pawn, act.TO_AIRLIFT):
                airlift = act.PLAY_AIRLIFT + pawn * act.PAWN
                _add_every_city(moves, airlift, table.pawns[pawn])
                if pawn != seat and not table.consent:
                    _add_every_city(moves, airlift + act.PROPOSE, table.pawns[pawn])
    if events >> IMMUNITY & 1:
        for city in table.infection_discards:
            moves.append(act.PLAY_IMMUNITY + city * act.TARGET)
    if events >> FORECAST & 1:
        moves.append(act.PLAY_FORECAST)
    if events >> FREE_LAB & 1:
        for old_lab in _labs_to_move(table):
            _add_each(moves, act.PLAY_FREE_LAB + old_lab, CITY_CARDS ^ table.labs)
