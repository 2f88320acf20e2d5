"""The rules of Dominion: the deal, a turn and the end."""

from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.games.dominion.rules import events, notation, questions, refusals, steps, supply
from hoitoi.games.dominion.rules.actions import BUY, END, PASS, PLAY, PLAY_TREASURES, verb_of
from hoitoi.games.dominion.rules.card import (
    CARDS,
    COLONY,
    COPPER,
    CURSE,
    ESTATE,
    NO_CARD,
    PROVINCE,
    TREASURE,
    names,
)
from hoitoi.games.dominion.rules.clean_up import clean_up, extra_turn_hand
from hoitoi.games.dominion.rules.events import WhyOver
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.moves import buyable, in_turn, is_in_turn, playable
from hoitoi.games.dominion.rules.player import NOTHING, Player, empty_player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.sample import restore
from hoitoi.games.dominion.rules.tasks import NO_EFFECTS, NO_SPOT, Run
from hoitoi.games.dominion.rules.view import Ending, Means, View, observe
from hoitoi.games.dominion.rules.zones import ACTING, BUYING, PAYING

HAND_SIZE: Final = 5
# Decks can be trashed until nobody can afford anything, and the printed rules then never end.
STALEMATE_ROUNDS: Final = 50


@mypyc_attr(serializable=True)
class DominionState(Position):
    # The game

    def start(self) -> None:
        self.clear()
        piles = supply.choose_piles(self.setup, self.chance)
        self.set_supply(Kingdom(piles), supply.pile_sizes(piles, self.players))
        if self.events is not None:
            kingdom = [card for card in piles if CARDS[card].set != "basic"]
            self.tell("kingdom", events.Kingdom(cards=names(kingdom)))
        self.seats = [self._dealt(seat) for seat in range(self.players)]
        self.begin_turn(0, False)
        self.carry_on()

    def _dealt(self, seat: int) -> Player:
        player = empty_player(seat, self.kingdom)
        player.own(COPPER, supply.STARTING_COPPERS)
        player.own(ESTATE, supply.STARTING_ESTATES)
        deck = [COPPER] * supply.STARTING_COPPERS + [ESTATE] * supply.STARTING_ESTATES
        self.chance.shuffle(deck)
        player.put_under_deck(deck)
        self.draw(player, HAND_SIZE)
        return player

    def _why_over(self) -> WhyOver | None:
        if self.in_stock == self.kingdom.every_kind:
            return None
        if not self.supply[PROVINCE]:
            return "provinces"
        if self.kingdom.has_pile(COLONY) and not self.supply[COLONY]:
            return "colonies"
        if self.empty_piles() >= self.piles_to_end:
            return "piles"
        if self.idle_turns > STALEMATE_ROUNDS * self.players:
            return None if self.supply[COPPER] or self.supply[CURSE] else "stalemate"
        return None

    def scores(self) -> list[int]:
        return [player.points() for player in self.seats]

    def _leaders(self) -> list[int]:
        scores = self.scores()
        best = max(scores)
        return [seat for seat in range(self.players) if scores[seat] == best]

    def winners(self) -> list[int]:
        """Most points, and then fewest turns."""
        leaders = self._leaders()
        fewest = self.turns_taken(leaders[-1])
        return [seat for seat in leaders if self.turns_taken(seat) == fewest]

    # A turn

    def perform(self, seat: int, action: int) -> None:
        me, question = self.seats[seat], self.question
        self.floor = len(self.pending)
        if question is not None:
            questions.answer(self, question, seat, action)
        elif action == END:
            self._end_buying(me)
        elif action == PLAY_TREASURES:
            self._play_treasures(me)
        elif verb_of(action) == BUY:
            self._buy(me, action - BUY)
        else:
            self._play(me, action - PLAY)
        self.carry_on()

    def carry_on(self) -> None:
        """Until all is done, or someone has to choose."""
        while True:
            question = self.question
            if question is not None:
                self.floor = len(self.pending)
                if not questions.settle(self, question):
                    return
            elif self.pending:
                task = self.pending.pop()
                self.floor = len(self.pending)
                if task.step == "clean_up":
                    self._end_turn(self.seats[task.seat])
                else:
                    steps.do(self, task)
            else:
                return

    def begin_turn(self, seat: int, is_extra: bool) -> None:
        me = self.seats[seat]
        self.mover = seat
        self.is_extra_turn = is_extra
        self.phase = ACTING
        self.actions = self.buys = 1
        self.coins = self.action_runs = 0
        self.kinds_played = self.kinds_gained_late = me.kinds_gained = 0
        self.effects = NO_EFFECTS
        if self.events is not None:
            counters = self.counters()
            turn: events.Turn = {
                "seat": seat,
                "turn": self.turn(),
                "is_extra": is_extra,
                **counters,
            }
            self.tell("turn", turn)
        if me.effects or me.owns_any(self.kingdom.start_triggers):
            steps.begin_starting(self, me)

    def _play(self, me: Player, card: int) -> None:
        if self.kingdom.is_a(card, TREASURE):
            self.phase = PAYING
        else:
            self.actions -= 1
        steps.start_run(self, me, self.put_in_play(me, card, "hand", NO_SPOT))

    def _play_treasures(self, me: Player) -> None:
        """Those that ask nothing, and pay the same in any order."""
        self.phase = PAYING
        kingdom, first = self.kingdom, len(me.in_play)
        kinds = me.kinds_held & kingdom.plain_kinds
        only_pay = not kinds & kingdom.eventful and not self.is_in_use(kingdom.play_watchers)
        for card in kingdom.plain_treasures:
            copies = me.play_all(card)
            if not copies:
                continue
            if only_pay:
                self.coins += copies * kingdom.coins[card]
            else:
                for _ in range(copies):
                    self.add_printed(card)
        if self.events is not None:
            self.tell_played("treasures", me, me.in_play[first:], "hand")
        if only_pay:
            self.kinds_played |= kinds
            return
        for spot in range(first, len(me.in_play)):
            steps.start_run(self, me, Run(me.in_play[spot], me.seat, spot))

    def _buy(self, me: Player, card: int) -> None:
        self.phase = BUYING
        self.buys -= 1
        self.coins -= self.price(card)
        self.receive(me, card, "supply", "discard", None, True)

    def _end_buying(self, me: Player) -> None:
        self.has_uncovered = True  # the next hand
        if not me.owns_any(self.kingdom.end_triggers):
            self._end_turn(me)
            return
        for card in self.kingdom.end_triggers:
            self.schedule("end", Run(card, me.seat), me.seat)
        self.schedule("clean_up", Run(NO_CARD, me.seat), me.seat)

    def _end_turn(self, me: Player) -> None:
        self.idle_turns += 1
        why, short_hand = self._why_over(), extra_turn_hand(me)
        has_extra_turn = short_hand > 0 and why is None and not self.is_extra_turn
        if not has_extra_turn:
            self.add_to_history(me.points())
        clean_up(self, me, has_extra_turn)
        self.draw(me, short_hand or HAND_SIZE)
        if why is not None:
            self.is_over = True
            self.tell("over", events.Over(why=why))
        else:
            self.begin_turn(me.seat if has_extra_turn else self.left_of(me).seat, has_extra_turn)

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover] if self.question is None else questions.asked(self, self.question)

    def first_awaited(self) -> int:
        return self.mover if self.question is None else self.awaited()[0]

    def moves(self, seat: int) -> list[int]:
        if self.question is None:
            return in_turn(self) if seat == self.mover else []
        return questions.answers(self, self.question, seat) if seat in self.awaited() else []

    def is_among_moves(self, seat: int, action: int) -> bool:
        if self.question is None:
            return seat == self.mover and is_in_turn(self, action)
        return super().is_among_moves(seat, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def moment(self) -> str:
        """A card is passed in the same moment, whoever else has picked theirs."""
        is_passing = self.question is not None and self.question.verb == PASS
        return "passing" if is_passing else super().moment()

    def can_take_back(self, seat: int, action: int) -> bool:
        trial = self._twin(seeded(0))
        trial.perform(seat, action)
        return not trial.has_uncovered

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(words)

    def observe(self, seat: int | None) -> View:
        means = None if seat is None else self._means(self.seats[seat])
        why = self._why_over() if self.is_over else None
        if why is None:
            return observe(self, seat, means, None)
        ending = Ending(why=why, leaders=self._leaders(), winners=self.winners())
        return observe(self, seat, means, ending)

    def _means(self, me: Player) -> Means:
        """What `play treasures` would bring: now, or else on the seat's next turn."""
        kingdom = self.kingdom
        if me.seat != self.mover:
            coins = [me.held[card] * kingdom.coins[card] for card in kingdom.plain_treasures]
            return sum(coins), NOTHING
        paid = self
        if playable(self) & kingdom.plain_kinds:
            paid = self._twin(self.chance)
            paid._play_treasures(paid.seats[me.seat])
        is_free = self.question is None and not self.is_over
        return paid.coins - self.coins, kingdom.listed(buyable(paid, paid.coins) if is_free else 0)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        return self._twin(chance)

    def _twin(self, chance: Chance) -> "DominionState":
        twin = DominionState(self.setup, chance)
        twin.copy_from(self)
        return twin
