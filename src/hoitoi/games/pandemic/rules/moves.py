"""The legal moves. A move is legal exactly if it is listed here."""

from itertools import combinations
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import add_members, bit, each_bit, has, members, size_of
from hoitoi.core.state import is_listed
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import COLOURS, EVERY_CITY, LINKS
from hoitoi.games.pandemic.rules.cards import (
    AIRLIFT,
    CITY_CARDS,
    EVENT_CARDS,
    FORECAST,
    FREE_LAB,
    IMMUNITY,
    NO_CARD,
    SILENT_NIGHT,
    of_colour,
)
from hoitoi.games.pandemic.rules.position import ACTING, ANSWERING, ARRANGING, DISCARDING, Position

ARRANGEMENTS: Final = [act.ARRANGE + order * act.CHOICE for order in range(len(act.ORDERS))]


def legal_moves(position: Position, seat: int) -> list[int]:
    phase = position.phase
    moves: list[int] = []
    if seat != position.mover:
        if not position.is_held_up():
            _add_events(position, seat, moves)
            if moves and not has(position.waited, seat):
                moves.append(act.WAIT)
    elif phase == ARRANGING:
        return ARRANGEMENTS.copy()
    elif phase == ANSWERING:
        _add_answers(position, seat, moves)
    else:
        if phase == DISCARDING:
            _add_each(moves, act.DISCARD, position.hands[seat])
        else:
            moves.append(act.CONTINUE)
        if _may_act(position):
            _add_actions(position, seat, moves)
        _add_events(position, seat, moves)
    return moves


def is_legal(position: Position, seat: int, action: int) -> bool:
    """`action in legal_moves(…)`. Most moves are a seat's own journeys, so it looks there first."""
    if seat == position.mover and _may_act(position) and act.is_journey(action & act.KIND):
        journeys: list[int] = []
        _add_journeys(position, seat, seat, journeys)
        if is_listed(action, journeys):
            return True
    return is_listed(action, legal_moves(position, seat))


def _may_act(position: Position) -> bool:
    return position.phase == ACTING and position.actions_left > 0


def route(position: Position, seat: int, way: int) -> tuple[int, int]:
    """The cities from which, and those to which, the seat can move a pawn other than on foot."""
    role, tickets = position.roles[seat], position.hands[seat] & CITY_CARDS
    if way == act.FLY:
        return EVERY_CITY, tickets
    if way == act.CHARTER:
        return tickets, EVERY_CITY
    if way == act.SHUTTLE:
        return position.labs, position.labs
    if way == act.SEND and role.moves_others:
        return EVERY_CITY, position.occupied()
    if way == act.JET and tickets and position.may_jet(seat):
        return position.labs, EVERY_CITY
    return 0, 0


def card_for(position: Position, seat: int, action: int) -> int:
    """The one card that the seat must hold for the action; NO_CARD if there is none."""
    kind = action & act.KIND
    if kind == act.FLY or kind == act.GIVE or kind == act.DISCARD:
        return act.target_of(action)
    if kind == act.CHARTER:
        return position.pawns[act.pawn_of(action)]
    if kind == act.JET:
        return act.extra_of(action)
    if kind == act.BUILD and not position.roles[seat].builds_free:
        return position.pawns[seat]
    return act.card_played_by(kind) if act.is_event(kind) else NO_CARD


def _add_each(moves: list[int], action: i64, targets: i64) -> None:
    add_members(moves, targets, action, act.TARGET)


def _add_proposals(position: Position, moves: list[int], first: int) -> None:
    """Where a power is granted outright, each use of it from `first` on may be proposed instead."""
    if not position.consent:
        for place in range(first, len(moves)):
            moves.append(moves[place] + act.PROPOSE)


def _add_answers(position: Position, seat: int, moves: list[int]) -> None:
    if position.request & act.KIND == act.ASK:
        _add_each(moves, act.GIVE + position.requester * act.PAWN, position.givable(seat))
    else:
        moves.append(act.ACCEPT)
    moves.append(act.DECLINE)


def _add_actions(position: Position, seat: int, moves: list[int]) -> None:
    role, here = position.roles[seat], position.pawns[seat]
    _add_journeys(position, seat, seat, moves)
    for colour in range(COLOURS):
        if position.cubes_at(here, colour):
            moves.append(act.TREAT + colour * act.TARGET)
    if position.has_lab(here):
        _add_cures(position, seat, moves)
    elif role.builds_free or position.holds(seat, here):
        for old_lab in _labs_to_move(position):
            moves.append(act.BUILD + old_lab)
    if jets := _reach(position, seat, act.JET, here):
        for card in members(position.hands[seat] & CITY_CARDS):
            _add_each(moves, act.JET + seat * act.PAWN + card * act.EXTRA, jets)
    for other in range(position.players):
        if other == seat:
            continue
        if position.pawns[other] == here:
            _add_shares(position, seat, other, moves)
        if role.moves_others and not position.has_declined(other, act.TO_MOVE):
            first = len(moves)
            _add_journeys(position, seat, other, moves)
            _add_proposals(position, moves, first)
    if role.stores_events and position.stored == NO_CARD:
        for card in position.discards:
            if has(EVENT_CARDS, card):
                moves.append(act.RETRIEVE + card * act.TARGET)
    moves.append(act.PASS)


def _add_journeys(position: Position, seat: int, pawn: int, moves: list[int]) -> None:
    here, whose = position.pawns[pawn], pawn * act.PAWN
    for city in LINKS[here]:
        moves.append(act.WALK + whose + city * act.TARGET)
    for way in range(act.FLY, act.JET):
        _add_each(moves, way + whose, _reach(position, seat, way, here))


def _reach(position: Position, seat: int, way: int, here: int) -> int:
    starts, ends = route(position, seat, way)
    return ends & ~bit(here) if has(starts, here) else 0


def _add_cures(position: Position, seat: int, moves: list[int]) -> None:
    size = position.roles[seat].cure_size
    for colour in range(COLOURS):
        held = of_colour(position.hands[seat], colour)
        if size_of(held) >= size and not position.is_cured(colour):
            for cards in combinations(each_bit(held), size):
                moves.append(act.CURE + colour * act.TARGET + sum(cards) * act.CHOICE)


def _add_shares(position: Position, seat: int, other: int, moves: list[int]) -> None:
    first, whose = len(moves), other * act.PAWN
    may_take = not position.has_declined(other, act.TO_TAKE)
    if not position.has_declined(other, act.TO_GIVE):
        _add_each(moves, act.GIVE + whose, position.givable(seat))
    if may_take and position.open_hands:
        _add_each(moves, act.TAKE + whose, position.givable(other))
    _add_proposals(position, moves, first)
    if may_take and not position.open_hands:
        moves.append(act.ASK + whose)


def _labs_to_move(position: Position) -> list[int]:
    """A new lab's EXTRA field, for each place that it can come from."""
    if position.has_spare_lab():
        return [0]
    return [(city + 1) * act.EXTRA for city in members(position.labs)]


def _add_events(position: Position, seat: int, moves: list[int]) -> None:
    events = position.events_of(seat) & position.playable_events()
    if has(events, SILENT_NIGHT):
        moves.append(act.PLAY_SILENT_NIGHT)
    if has(events, AIRLIFT):
        for pawn in range(position.players):
            _add_airlifts(position, seat, pawn, moves)
    if has(events, IMMUNITY):
        for city in position.infection_discards:
            moves.append(act.PLAY_IMMUNITY + city * act.TARGET)
    if has(events, FORECAST):
        moves.append(act.PLAY_FORECAST)
    if has(events, FREE_LAB):
        for old_lab in _labs_to_move(position):
            _add_each(moves, act.PLAY_FREE_LAB + old_lab, EVERY_CITY & ~position.labs)


def _add_airlifts(position: Position, seat: int, pawn: int, moves: list[int]) -> None:
    if pawn == seat or not position.has_declined(pawn, act.TO_AIRLIFT):
        first, elsewhere = len(moves), EVERY_CITY & ~bit(position.pawns[pawn])
        _add_each(moves, act.PLAY_AIRLIFT + pawn * act.PAWN, elsewhere)
        if pawn != seat:
            _add_proposals(position, moves, first)
