"""When the heuristic plays its events, and on what."""

from typing import Final

from hoitoi.core.bits import has
from hoitoi.games.pandemic.bot.beliefs import infection_chances
from hoitoi.games.pandemic.bot.chains import chain_for
from hoitoi.games.pandemic.bot.jobs import PATIENT_TURNS, WIN
from hoitoi.games.pandemic.bot.readings import outbreaks_if_turned
from hoitoi.games.pandemic.bot.weights import WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_OF, LINKS
from hoitoi.games.pandemic.rules.cards import AIRLIFT, FORECAST, FREE_LAB, IMMUNITY, SILENT_NIGHT
from hoitoi.games.pandemic.rules.position import (
    ACTING,
    IN_EPIDEMIC,
    INFECTING,
    MOST_OUTBREAKS,
    Position,
)

OPENING_EVENTS: Final = 1 << AIRLIFT | 1 << FREE_LAB  # those that can start a turn's plan
MOST_PLANS: Final = 100
FEW_CUBES: Final = 2


def due_event(position: Position, seat: int) -> int:
    """An event whose moment has come, or NO_ACTION. None comes in the middle of someone's plan."""
    events = position.events_of(seat) & position.playable_events()
    if not events:
        return act.NO_ACTION
    patience = min(1.0, position.turns_left() / PATIENT_TURNS)
    if position.phase == IN_EPIDEMIC:
        return _immunity(position)
    if position.phase == INFECTING and not position.turned and not position.silent_night:
        if events & (1 << FORECAST | 1 << SILENT_NIGHT):
            return _ward_off(position, seat, events, patience)
    elif position.phase == ACTING and position.is_start_of_turn() and events & OPENING_EVENTS:
        first = chain_for(position, seat, events).best_plan().moves[0]
        return first if act.is_event(first & act.KIND) else act.NO_ACTION
    return act.NO_ACTION


def any_event(position: Position, seat: int) -> int:
    """The best use of an event from the hand, to make room in it; or NO_ACTION."""
    events = position.hands[seat] & position.playable_events()
    if has(events, FREE_LAB) and (lab := _best_use(position, seat, FREE_LAB)) != act.NO_ACTION:
        return lab
    if has(events, FORECAST):
        return act.PLAY_FORECAST
    if has(events, IMMUNITY):
        return _immunity(position)
    if has(events, SILENT_NIGHT):
        return act.PLAY_SILENT_NIGHT
    return _best_use(position, seat, AIRLIFT) if has(events, AIRLIFT) else act.NO_ACTION


def _best_use(position: Position, seat: int, card: int) -> int:
    """Of an opening event, though keeping it might be better."""
    for plan in chain_for(position, seat, 1 << card).best_plans(MOST_PLANS, 2 * WIN):
        if act.is_event(plan.moves[0] & act.KIND):
            return plan.moves[0]
    return act.NO_ACTION


def harmless_first(position: Position) -> int:
    top = position.top_infections()
    ranked = sorted([(_harm(position, city), place) for place, city in enumerate(top)])
    return act.ARRANGE + act.ORDERS.index([place for _, place in ranked]) * act.CHOICE


def _harm(position: Position, city: int) -> int:
    colour = COLOUR_OF[city]
    if position.is_eradicated(colour) or has(position.protected(colour), city):
        return 0
    cubes = position.cubes_at(city, colour)
    return 1 + 10 * (outbreaks_if_turned(position, city) + cubes) + len(LINKS[city])


def _immunity(position: Position) -> int:
    _, city = max([(_harm(position, city), city) for city in position.infection_discards])
    return act.PLAY_IMMUNITY + city * act.TARGET


def _ward_off(position: Position, seat: int, events: int, patience: float) -> int:
    chances = infection_chances(position, seat, position.rate())
    risk = 0.0
    for city in range(CITIES):
        if chances[city]:
            short = position.supply[COLOUR_OF[city]] <= FEW_CUBES
            risk += chances[city] * (outbreaks_if_turned(position, city) + (1 if short else 0))
    margin = patience * min(1.0, (MOST_OUTBREAKS - position.outbreaks) / 4)
    if has(events, FORECAST) and risk > WEIGHTS.forecast * margin:
        return act.PLAY_FORECAST
    if has(events, SILENT_NIGHT) and risk > WEIGHTS.silent_night * margin:
        return act.PLAY_SILENT_NIGHT
    return act.NO_ACTION
