"""When the heuristic plays its events, and on what."""

from typing import Final

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import layers
from hoitoi.games.pandemic.board import CITIES, COLOUR_OF, LINKS, size_of
from hoitoi.games.pandemic.cards import AIRLIFT, FORECAST, FREE_LAB, IMMUNITY, SILENT_NIGHT
from hoitoi.games.pandemic.knowledge import known_layers
from hoitoi.games.pandemic.outlook import ANYWHERE, Roads, Sets, outbreaks_if_turned
from hoitoi.games.pandemic.planner import Planner
from hoitoi.games.pandemic.position import (
    ACTING,
    ACTIONS_A_TURN,
    IN_EPIDEMIC,
    INFECTING,
    LABS,
    MOST_OUTBREAKS,
    Position,
)
from hoitoi.games.pandemic.weights import WEIGHTS

PATIENT_TURNS: Final = 8  # with fewer left, an event is no longer worth its full price
FEW_CUBES: Final = 2


def timely_event(table: Position, seat: int) -> int:
    """An event whose moment has come, or NO_ACTION. None comes in the middle of someone's plan."""
    events = table.events_of(seat) & table.playable_events()
    if not events:
        return act.NO_ACTION
    patience = min(1.0, table.turns_left() / PATIENT_TURNS)
    if table.phase == IN_EPIDEMIC:
        return _immunity(table)
    if table.phase == INFECTING and not table.turned and not table.silent_night:
        if events & (1 << FORECAST | 1 << SILENT_NIGHT):
            return _ward_off(table, seat, events, patience)
    elif table.phase == ACTING and table.actions_left == ACTIONS_A_TURN:
        lab = act.NO_ACTION
        if events >> FREE_LAB & 1:
            lab = _free_lab(table, seat, table.current, WEIGHTS.free_lab * patience)
        if lab == act.NO_ACTION and events >> AIRLIFT & 1:
            return _airlift(table, seat, table.current, WEIGHTS.airlift * patience)
        return lab
    return act.NO_ACTION


def any_event(table: Position, seat: int) -> int:
    """The best use of an event from the hand, to make room in it; or NO_ACTION."""
    events = table.hands[seat] & table.playable_events()
    following = table.current if table.actions_left else (table.current + 1) % table.players
    if events >> FREE_LAB & 1 and (lab := _free_lab(table, seat, following, 0.0)) >= 0:
        return lab
    if events >> FORECAST & 1:
        return act.PLAY_FORECAST
    if events >> IMMUNITY & 1:
        return _immunity(table)
    if events >> SILENT_NIGHT & 1:
        return act.PLAY_SILENT_NIGHT
    return _airlift(table, seat, following, 0.0) if events >> AIRLIFT & 1 else act.NO_ACTION


def harmless_first(table: Position) -> int:
    top = table.top_infections()
    ranked = sorted([(_harm(table, city), place) for place, city in enumerate(top)])
    return act.ARRANGE + act.ORDERS.index([place for _, place in ranked]) * act.CHOICE


def _harm(table: Position, city: int) -> int:
    colour = COLOUR_OF[city]
    if table.is_eradicated(colour) or table.protected(colour) >> city & 1:
        return 0
    cubes = table.cubes_at(city, colour)
    return 1 + 10 * (outbreaks_if_turned(table, city) + cubes) + len(LINKS[city])


def _immunity(table: Position) -> int:
    _, city = max([(_harm(table, city), city) for city in table.infection_discards])
    return act.PLAY_IMMUNITY + city * act.TARGET


def _ward_off(table: Position, seat: int, events: int, patience: float) -> int:
    chances = layers.chances(known_layers(table, seat), len(table.infection_deck), table.rate())
    risk = 0.0
    for city in range(CITIES):
        if chances[city]:
            short = table.supply[COLOUR_OF[city]] <= FEW_CUBES
            risk += chances[city] * (outbreaks_if_turned(table, city) + (1 if short else 0))
    margin = patience * min(1.0, (MOST_OUTBREAKS - table.outbreaks) / 4)
    if events >> FORECAST & 1 and risk > WEIGHTS.forecast * margin:
        return act.PLAY_FORECAST
    if events >> SILENT_NIGHT & 1 and risk > WEIGHTS.silent_night * margin:
        return act.PLAY_SILENT_NIGHT
    return act.NO_ACTION


def _free_lab(table: Position, seat: int, pawn: int, price: float) -> int:
    if size_of(table.labs) == LABS:
        return act.NO_ACTION
    roads, here = Roads(table.labs), table.pawns[pawn]
    if Sets(table, seat).curable(pawn) >= 0 and roads.to_lab[here] > 1:
        return act.PLAY_FREE_LAB + here * act.TARGET
    worth, city = max([(roads.lab_worth(city), city) for city in range(CITIES)])
    return act.PLAY_FREE_LAB + city * act.TARGET if worth > price else act.NO_ACTION


def _airlift(table: Position, seat: int, pawn: int, price: float) -> int:
    if table.decliners >> pawn & 1 and pawn != seat:
        return act.NO_ACTION
    planner, here = Planner(table, seat, pawn), table.pawns[pawn]
    staying = planner.best(here, ACTIONS_A_TURN).worth
    planner.may_fly = False
    lifted = planner.best(ANYWHERE, ACTIONS_A_TURN)
    if lifted.worth <= staying + price or lifted.city == here:
        return act.NO_ACTION
    return act.PLAY_AIRLIFT + pawn * act.PAWN + lifted.city * act.TARGET
