"""The course of a game of Pandemic: the set-up, a turn's windows, and questions between seats."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import bit, members, set_of, size_of
from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules import disease, effects, events, notation, refusals
from hoitoi.games.pandemic.rules.board import ATLANTA, CITIES, COLOURS
from hoitoi.games.pandemic.rules.cards import CARD_NAMES, CITY_CARDS, EPIDEMIC, NO_CARD, names_in
from hoitoi.games.pandemic.rules.moves import card_for, is_legal, legal_moves
from hoitoi.games.pandemic.rules.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    BETWEEN,
    CUBES,
    DISCARDING,
    DRAWN,
    IN_EPIDEMIC,
    INFECTING,
    SPECTATOR,
    WAITING,
    Position,
)
from hoitoi.games.pandemic.rules.roles import POOLS, ROLES, roles_named
from hoitoi.games.pandemic.rules.view import View, is_event_possible, observe, restore

GRACE: Final = 1.0
EPIDEMIC_GRACE: Final = 3.0  # it comes unannounced, and is immunity's best moment


@final
@mypyc_attr(serializable=True)
class PandemicState(Position):
    # The set-up

    def start(self) -> None:
        self.read_options()
        self._deal_roles()
        self.pawns = [ATLANTA] * self.players
        self.labs = bit(ATLANTA)
        self.cubes = [0] * CITIES
        self.supply = [CUBES] * COLOURS
        self.cured = self.outbreaks = self.epidemics = 0
        self.ending = ""
        self._shuffle_infection_cards()
        disease.infect_at_set_up(self)
        self._deal_player_cards()
        self.request, self.requester = act.NO_ACTION, -1
        self.turn = self.declined = self.waited = 0
        self.window = ACTING
        self._begin_turn(0)
        self.settle()

    def _deal_roles(self) -> None:
        chosen = self.setup.options["roles"]
        if isinstance(chosen, str):
            pool = list(range(POOLS[chosen]))
            self.chance.shuffle(pool)
            self.roles = [ROLES[place] for place in pool[: self.players]]
        else:
            self.roles = roles_named(chosen)

    def _shuffle_infection_cards(self) -> None:
        self.infection_deck = list(range(CITIES))
        self.chance.shuffle(self.infection_deck)
        self.infection_deck.reverse()
        self.share_layers([(CITIES, 0, CITY_CARDS)])
        self.infection_discards = []
        self.immune = 0
        self.silent_night = False

    def _deal_player_cards(self) -> None:
        cards, size = members(self.every_card), self.hand_at_start()
        self.chance.shuffle(cards)
        self.hands = [
            set_of(cards[seat * size : (seat + 1) * size]) for seat in range(self.players)
        ]
        self.stack_deck(cards[self.players * size :], [(pile, True) for pile in self.piles])
        self.discards = []
        self.stored = NO_CARD
        self.shown = self.spent = self.drawn_epidemics = 0

    # A move

    def perform(self, seat: int, action: int) -> None:
        kind = action & act.KIND
        if self.phase == ANSWERING:
            self._answer(seat, action)
        elif kind == act.CONTINUE:
            if self.phase != WAITING:
                self._close_window()
        elif kind == act.DISCARD:
            effects.discard(self, seat, act.target_of(action))
        elif kind == act.ARRANGE:
            effects.arrange(self, seat, act.ORDERS[act.choice_of(action)])
        elif kind == act.WAIT:
            self.waited |= bit(seat)
            self.tell("wait", events.BySeat(seat=seat))
            self._ask(seat, WAITING)
            return
        elif self._is_request(seat, action):
            self._put_request(seat, action & ~act.PROPOSE)
            return
        else:
            self._carry_out(seat, action)

        self.settle()
        if kind == act.PLAY_FORECAST:
            self._ask(seat, ARRANGING)
        if self.ending == "won":
            self.tell("won", events.Bare())
        elif self.is_over:
            self.tell("lost", events.Lost(why=self.ending, turns_left=self.turns_left()))

    def _carry_out(self, seat: int, action: int) -> None:
        if act.is_event(action & act.KIND):
            effects.play_event(self, seat, action)
        else:
            effects.take_action(self, seat, action)

    # Questions

    def _ask(self, seat: int, phase: int) -> None:
        self.mover = seat
        self.phase = phase

    def _is_request(self, seat: int, action: int) -> bool:
        if action & act.PROPOSE or action & act.KIND == act.ASK:
            return True
        return self.consent and act.partner_of(seat, action) >= 0

    def _put_request(self, seat: int, action: int) -> None:
        self.request, self.requester = action, seat
        self._ask(act.pawn_of(action), ANSWERING)
        card = card_for(self, seat, action)
        if card != NO_CARD:
            self.shown |= bit(card)  # the request names it
        if self.events is not None:
            kind = action & act.KIND
            topic = act.TOPIC_NAMES[act.topic_of(kind)]
            subject = "any" if kind == act.ASK else CARD_NAMES[act.target_of(action)]
            request = events.Request(seat=seat, asked=self.mover, topic=topic, subject=subject)
            self.tell("request", request)

    def _answer(self, seat: int, action: int) -> None:
        if action == act.ACCEPT:
            self._carry_out(self.requester, self.request)
        elif action == act.DECLINE:
            self.declined |= bit(act.TOPICS * seat + act.topic_of(self.request & act.KIND))
            self.decliners |= bit(seat)
            self.tell("decline", events.BySeat(seat=seat))
        else:
            effects.take_action(self, seat, action)  # hands a card over, as the asker's action

    # A turn

    def _begin_turn(self, seat: int) -> None:
        self.turn += 1
        self.current = seat
        self.step = ACTING
        self.actions_left = self.roles[seat].actions
        self.jetted = False
        self.turned = self.decliners = 0
        if self.events is not None:
            role, actions = self.roles[seat].name, self.actions_left
            self.tell("turn", events.Turn(seat=seat, role=role, turn=self.turn, actions=actions))

    def _close_window(self) -> None:
        """A turn goes on: actions, the draw, each epidemic drawn, and the infections."""
        self.forget_answers()
        if self.step == INFECTING:
            self._infect()
            return
        if self.step == ACTING:
            self._draw()
        elif self.step == IN_EPIDEMIC:
            disease.finish_epidemic(self)
        if not self.drawn_epidemics:
            self.step = INFECTING
        elif self.step == IN_EPIDEMIC:
            self.step = BETWEEN
        else:
            self.step = IN_EPIDEMIC
            disease.begin_epidemic(self)

    def _draw(self) -> None:
        self.actions_left = 0
        if self.spare_cards() < DRAWN:
            self.end("cards")
            return
        seat, kept = self.current, 0
        for _ in range(DRAWN):
            card = self.deck.pop()
            if card == EPIDEMIC:
                self.drawn_epidemics += 1
            else:
                kept |= bit(card)
        self.hands[seat] |= kept
        if self.events is not None:
            draw = events.Draw(
                seat=seat,
                epidemics=self.drawn_epidemics,
                kept=size_of(kept),
                deck=len(self.deck),
                turns_left=self.turns_left(),
            )
            self.tell("draw", draw)
            if kept:
                self.tell("keep", events.Keep(seat=seat, cards=names_in(kept)), self.who_sees(seat))

    def _infect(self) -> None:
        if self.skips_infection():
            self.silent_night = False
            self.tell("silent", events.Bare())
        else:
            self.turned += 1
            disease.infect_next_city(self)
            if self.is_over or self.turned < self.rate():
                return
        self._begin_turn((self.current + 1) % self.players)

    # The result

    def scores(self) -> list[int]:
        return [1 if self.ending == "won" else 0] * self.players

    def winners(self) -> list[int]:
        return list(range(self.players)) if self.ending == "won" else []

    def team(self, seat: int) -> int:
        return 0

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover]

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self, seat)

    def is_among_moves(self, seat: int, action: int) -> bool:
        return is_legal(self, seat, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    # At a live table

    def moment(self) -> str:
        return f"{self.turn}/{self.epidemics}/{self.turned}/{self.step}/{self.phase}/{self.mover}"

    def grace(self) -> float:
        if self.phase >= DISCARDING or self.actions_left or not is_event_possible(self):
            return 0.0
        return EPIDEMIC_GRACE if self.phase == IN_EPIDEMIC else GRACE

    def can_take_back(self, seat: int, action: int) -> bool:
        """Any move but those that turn a card, or show one from a closed hand."""
        card = card_for(self, seat, action)
        cards = 0 if card == NO_CARD else bit(card)
        if action & act.KIND == act.CURE:
            cards = act.cure_cards_of(action)
        if cards & self.hands[seat] & ~self.known_hand(seat, SPECTATOR):
            return False
        return action != act.PLAY_FORECAST and (action != act.CONTINUE or self.phase == WAITING)

    def asking_first(self, seat: int, action: int, people: list[int]) -> int:
        if self.phase == ANSWERING or self._is_request(seat, action):
            return action
        return action + act.PROPOSE if act.partner_of(seat, action) in people else action

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(self, seat, action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(self, seat, words)

    def observe(self, seat: int | None) -> View:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view)

    def copy(self, chance: Chance) -> State:
        twin = PandemicState(self.setup, chance)
        twin.copy_from(self)
        return twin
