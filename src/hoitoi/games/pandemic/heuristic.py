"""A team-mate: treats by risk, collects sets, meets to trade, and uses its role and events."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import event_play
from hoitoi.games.pandemic.board import COLOUR_OF, COUNTS, STEPS, members_of, set_of
from hoitoi.games.pandemic.cards import CITY_CARDS, of_colour
from hoitoi.games.pandemic.outlook import Sets
from hoitoi.games.pandemic.planner import Planner
from hoitoi.games.pandemic.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    Position,
)
from hoitoi.games.pandemic.weights import WEIGHTS

COLLECTING: Final = 3  # with closed hands, this many of a colour are kept, and asked for more


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        if state.phase == ARRANGING:
            return event_play.harmless_first(state)
        if state.phase == ANSWERING:
            return answer(state, seat, state.requester in self.people)
        if state.phase == DISCARDING:
            return _make_room(state, seat)
        action = event_play.timely_event(state, seat)
        if action != act.NO_ACTION:
            return action
        if state.phase != ACTING or not state.actions_left:
            return act.CONTINUE
        action = ask_on_the_off_chance(state, seat)
        return Planner(state, seat, seat).next_move() if action == act.NO_ACTION else action

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        assert isinstance(state, Position)
        action = event_play.timely_event(state, seat)
        return None if action == act.NO_ACTION else action


def answer(table: Position, seat: int, to_a_person: bool) -> int:
    """Whoever asks has a plan, so the answer is yes; only a closed hand has to judge for itself."""
    if table.request & act.KIND != act.ASK:
        return act.ACCEPT
    cards, sets = members_of(table.hands[seat] & table.shareable(seat)), Sets(table, seat)
    if not cards:
        return act.DECLINE
    gain, card = max([(sets.gain(seat, table.requester, card), card) for card in cards])
    if gain <= 0 and not to_a_person:
        card = table.pawns[seat]
        held = COUNTS[of_colour(table.hands[seat], COLOUR_OF[card])]
        if card not in cards or held > COLLECTING:
            return act.DECLINE
    return act.GIVE + table.requester * act.PAWN + card * act.TARGET


def ask_on_the_off_chance(table: Position, seat: int) -> int:
    """A closed hand in this city may hold its card, and a refusal costs nothing."""
    here = table.pawns[seat]
    colour = COLOUR_OF[here]
    held = COUNTS[of_colour(table.hands[seat], colour)]
    if table.open_hands or table.is_cured(colour) or not COLLECTING <= held < table.cure_size(seat):
        return act.NO_ACTION
    if (table.hands[seat] | table.shown | set_of(table.discards)) >> here & 1:
        return act.NO_ACTION
    for other in range(table.players):
        if other != seat and table.pawns[other] == here and not table.decliners >> other & 1:
            return act.ASK + other * act.PAWN
    return act.NO_ACTION


def _make_room(table: Position, seat: int) -> int:
    sets, steps = Sets(table, seat), STEPS[table.pawns[seat]]
    cards = members_of(table.hands[seat] & CITY_CARDS)
    # Of equal cards the farthest goes: a near one is easier to trade or to build with.
    loss, _, card = min([(sets.loss(seat, card), -steps[card], card) for card in cards])
    event = event_play.any_event(table, seat) if loss > WEIGHTS.event_kept else act.NO_ACTION
    return act.DISCARD + card * act.TARGET if event == act.NO_ACTION else event
