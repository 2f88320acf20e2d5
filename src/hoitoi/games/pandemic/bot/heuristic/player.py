"""A team-mate: treats by risk, collects sets, meets to trade, and uses its role and events."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import has, members, set_of, size_of
from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.pandemic.bot import event_cards
from hoitoi.games.pandemic.bot.heuristic.features import Sets
from hoitoi.games.pandemic.bot.heuristic.planner import Planner
from hoitoi.games.pandemic.bot.weights import HEURISTIC_WEIGHTS as WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import COLOUR_OF, STEPS
from hoitoi.games.pandemic.rules.cards import CITY_CARDS, of_colour
from hoitoi.games.pandemic.rules.position import ACTING, ANSWERING, ARRANGING, DISCARDING, Position

COLLECTING: Final = 3  # with closed hands, this many of a colour are kept, and asked for more


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        if state.phase == ARRANGING:
            return event_cards.harmless_first(state)
        if state.phase == ANSWERING:
            return answer(state, seat, state.requester in self.people)
        if state.phase == DISCARDING:
            return _make_room(state, seat)
        action = event_cards.due_event(state, seat)
        if action != act.NO_ACTION:
            return action
        if state.phase != ACTING or not state.actions_left:
            return act.CONTINUE
        action = ask_on_the_off_chance(state, seat)
        return Planner(state, seat, seat).next_move() if action == act.NO_ACTION else action

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        assert isinstance(state, Position)
        action = event_cards.due_event(state, seat)
        return None if action == act.NO_ACTION else action


def answer(position: Position, seat: int, to_a_person: bool) -> int:
    """Whoever asks has a plan, so the answer is yes; only a closed hand has to judge for itself."""
    if position.request & act.KIND != act.ASK:
        return act.ACCEPT
    cards, sets = members(position.givable(seat)), Sets(position, seat)
    if not cards:
        return act.DECLINE
    gain, card = max([(sets.gain(seat, position.requester, card), card) for card in cards])
    if gain <= 0 and not to_a_person:
        card = position.pawns[seat]
        held = size_of(of_colour(position.hands[seat], COLOUR_OF[card]))
        if card not in cards or held > COLLECTING:
            return act.DECLINE
    return act.GIVE + position.requester * act.PAWN + card * act.TARGET


def ask_on_the_off_chance(position: Position, seat: int) -> int:
    """A closed hand in this city may hold its card, and a refusal costs nothing."""
    here = position.pawns[seat]
    colour = COLOUR_OF[here]
    held = size_of(of_colour(position.hands[seat], colour))
    if (
        position.open_hands
        or position.is_cured(colour)
        or not COLLECTING <= held < position.roles[seat].cure_size
    ):
        return act.NO_ACTION
    if has(position.hands[seat] | position.shown | set_of(position.discards), here):
        return act.NO_ACTION
    for other in range(position.players):
        if other != seat and position.pawns[other] == here and not has(position.decliners, other):
            return act.ASK + other * act.PAWN
    return act.NO_ACTION


def _make_room(position: Position, seat: int) -> int:
    sets, steps = Sets(position, seat), STEPS[position.pawns[seat]]
    cards = members(position.hands[seat] & CITY_CARDS)
    # Of equal cards the farthest goes: a near one is easier to trade or to build with.
    loss, _, card = min([(sets.loss(seat, card), -steps[card], card) for card in cards])
    event = event_cards.any_event(position, seat) if loss > WEIGHTS.event_kept else act.NO_ACTION
    return act.DISCARD + card * act.TARGET if event == act.NO_ACTION else event
