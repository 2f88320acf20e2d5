"""A team-mate: treats by risk, collects sets, meets to trade, and uses its role and events."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import has, members, set_of, size_of
from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.pandemic.bot import event_cards
from hoitoi.games.pandemic.bot.chains import Plan, chain_for, single_move
from hoitoi.games.pandemic.bot.readings import Team
from hoitoi.games.pandemic.bot.weights import WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import COLOUR_OF, STEPS
from hoitoi.games.pandemic.rules.cards import CITY_CARDS, of_colour
from hoitoi.games.pandemic.rules.position import ACTING, ANSWERING, ARRANGING, DISCARDING, Position

COLLECTING: Final = 3  # with closed hands, this many of a colour are kept, and asked for more


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return usual_plan(state, seat, state.requester in self.people).moves[0]

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        assert isinstance(state, Position)
        action = event_cards.due_event(state, seat)
        return None if action == act.NO_ACTION else action


def usual_plan(position: Position, seat: int, asked_by_a_person: bool) -> Plan:
    """For the awaited seat."""
    if position.phase == ARRANGING:
        move = event_cards.harmless_first(position)
    elif position.phase == ANSWERING:
        move = answer(position, seat, asked_by_a_person)
    elif position.phase == DISCARDING:
        move = _make_room(position, seat)
    elif position.phase != ACTING or not position.actions_left:
        move = event_cards.due_event(position, seat)
    elif (move := ask_on_the_off_chance(position, seat)) == act.NO_ACTION:
        return chain_for(position, seat, position.events_of(seat)).best_plan()
    return single_move(act.CONTINUE if move == act.NO_ACTION else move, 0.0)


def answer(position: Position, seat: int, to_a_person: bool) -> int:
    """Whoever asks has a plan, so the answer is yes; only a closed hand has to judge for itself."""
    if position.request & act.KIND != act.ASK:
        return act.ACCEPT
    cards, team = members(position.givable(seat)), Team(position, seat)
    if not cards:
        return act.DECLINE
    gain, card = max([(team.gain(seat, position.requester, card), card) for card in cards])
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
    loss, discard = discards(position, seat)[0]
    event = event_cards.any_event(position, seat) if loss > WEIGHTS.event_kept else act.NO_ACTION
    return discard if event == act.NO_ACTION else event


def discards(position: Position, seat: int) -> list[tuple[float, int]]:
    """Each city card's discard with what it loses, the least first.

    Of equal cards the farthest goes: a near one is easier to trade or to build with.
    """
    team, steps = Team(position, seat), STEPS[position.pawns[seat]]
    return sorted(
        [
            (team.loss(seat, card) - steps[card] / 100, act.DISCARD + card * act.TARGET)
            for card in members(position.hands[seat] & CITY_CARDS)
        ]
    )
