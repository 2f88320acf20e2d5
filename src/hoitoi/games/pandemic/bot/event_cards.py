"""When the heuristic and the policy play their events, and on what."""

from typing import Final

from hoitoi.core.bits import has
from hoitoi.games.pandemic.bot.beliefs import infection_chances
from hoitoi.games.pandemic.bot.features import ANYWHERE, outbreaks_if_turned, roads_for
from hoitoi.games.pandemic.bot.heuristic.features import Sets
from hoitoi.games.pandemic.bot.heuristic.planner import Planner
from hoitoi.games.pandemic.bot.weights import HEURISTIC_WEIGHTS as WEIGHTS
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

PATIENT_TURNS: Final = 8  # with fewer left, an event is no longer worth its full price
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
    elif position.phase == ACTING and position.is_start_of_turn():
        lab = act.NO_ACTION
        if has(events, FREE_LAB):
            lab = _free_lab(position, seat, position.current, WEIGHTS.free_lab * patience)
        if lab == act.NO_ACTION and has(events, AIRLIFT):
            return _airlift(position, seat, position.current, WEIGHTS.airlift * patience)
        return lab
    return act.NO_ACTION


def any_event(position: Position, seat: int) -> int:
    """The best use of an event from the hand, to make room in it; or NO_ACTION."""
    events = position.hands[seat] & position.playable_events()
    following = (
        position.current if position.actions_left else (position.current + 1) % position.players
    )
    if has(events, FREE_LAB) and (lab := _free_lab(position, seat, following, 0.0)) >= 0:
        return lab
    if has(events, FORECAST):
        return act.PLAY_FORECAST
    if has(events, IMMUNITY):
        return _immunity(position)
    if has(events, SILENT_NIGHT):
        return act.PLAY_SILENT_NIGHT
    return _airlift(position, seat, following, 0.0) if has(events, AIRLIFT) else act.NO_ACTION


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


def _free_lab(position: Position, seat: int, pawn: int, price: float) -> int:
    if not position.has_spare_lab():
        return act.NO_ACTION
    roads, here = roads_for(position.labs), position.pawns[pawn]
    if Sets(position, seat).curable(pawn) >= 0 and roads.to_lab[here] > 1:
        return act.PLAY_FREE_LAB + here * act.TARGET
    worth, city = max([(WEIGHTS.lab * roads.savings[city], city) for city in range(CITIES)])
    return act.PLAY_FREE_LAB + city * act.TARGET if worth > price else act.NO_ACTION


def _airlift(position: Position, seat: int, pawn: int, price: float) -> int:
    if has(position.decliners, pawn) and pawn != seat:
        return act.NO_ACTION
    planner, here = Planner(position, seat, pawn), position.pawns[pawn]
    staying = planner.best(here, planner.role.actions).worth
    planner.may_fly = False
    lifted = planner.best(ANYWHERE, planner.role.actions)
    if lifted.worth <= staying + price or lifted.city == here:
        return act.NO_ACTION
    return act.PLAY_AIRLIFT + pawn * act.PAWN + lifted.city * act.TARGET
