"""The rules of Dominion: a turn, the order in which a card is carried out, and the end."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import lowest
from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.games.dominion.rules import events, notation, refusals, supply
from hoitoi.games.dominion.rules.cards import (
    CARDS,
    COPPER,
    COST,
    CURSE,
    ESTATE,
    IS_ATTACK,
    MOAT,
    NAMES,
    NO_CARD,
    PROVINCE,
    TREASURES,
    is_basic,
    is_treasure,
    names,
)
from hoitoi.games.dominion.rules.effects import EFFECTS
from hoitoi.games.dominion.rules.events import WhyOver
from hoitoi.games.dominion.rules.moves import (
    BUY,
    DONE,
    END,
    GAIN,
    PLAY,
    PLAY_TREASURES,
    in_turn,
    is_in_turn,
    verb_of,
)
from hoitoi.games.dominion.rules.player import NOTHING, Player, empty_player
from hoitoi.games.dominion.rules.position import (
    ACTING,
    AGAIN,
    BUYING,
    FINISH,
    HIT,
    NO_TASKS,
    PAYING,
    Position,
)
from hoitoi.games.dominion.rules.undo import shows_nothing
from hoitoi.games.dominion.rules.view import Ending, View, observe, restore

HAND_SIZE: Final = 5
# Decks can be trashed until nobody can afford anything, and the printed rules then never end.
STALEMATE_ROUNDS: Final = 50


@final
@mypyc_attr(serializable=True)
class DominionState(Position):
    # The game

    def start(self) -> None:
        self.read_options()
        piles = supply.choose_piles(self.setup, self.chance)
        self.set_supply(piles, supply.pile_sizes(piles, self.players))
        self.idle_turns = 0
        self.trash = self.loot = NOTHING
        self.pending = NO_TASKS
        self.history = []
        self.turns_played = 0
        self.in_play = []
        if self.events is not None:
            kingdom = [card for card in self.piles if not is_basic(card)]
            self.tell("kingdom", events.Kingdom(cards=names(kingdom)))
        self.seats = [self._dealt(seat) for seat in range(self.players)]
        self._begin_turn(0)
        self.close_question()

    def _dealt(self, seat: int) -> Player:
        player = empty_player(seat)
        player.own(COPPER, supply.STARTING_COPPERS)
        player.own(ESTATE, supply.STARTING_ESTATES)
        deck = [COPPER] * supply.STARTING_COPPERS + [ESTATE] * supply.STARTING_ESTATES
        self.chance.shuffle(deck)
        player.put_under_deck(deck)
        self.draw(player, HAND_SIZE)
        return player

    def _why_over(self) -> WhyOver | None:
        if not self.supply[PROVINCE]:
            return "provinces"
        if self.empty_piles >= self.piles_to_end:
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
        me = self.seats[seat]
        if self.asker != NO_CARD:
            self._answer(action)
            self._carry_on()
        elif action == END:
            self._clean_up(me)
        elif action == PLAY_TREASURES:
            self._play_treasures(me)
        elif verb_of(action) == BUY:
            self._buy(me, action - BUY)
        else:
            self._play(me, action - PLAY)

    def _begin_turn(self, seat: int) -> None:
        self.mover = self.asked = self.target = seat
        self.phase = ACTING
        self.actions = self.buys = 1
        self.coins = self.merchants = 0
        if self.events is not None:
            turn: events.Turn = {"seat": seat, "turn": self.turn(), **self.counters()}
            self.tell("turn", turn)

    def _play(self, me: Player, card: int) -> None:
        me.release(card)
        if is_treasure(card):
            self.phase = PAYING
            self.put_in_play(me, card, "hand")
        else:
            self.actions -= 1
            self.put_in_play(me, card, "hand")
            self._run(me, card)
            self._carry_on()

    def _play_treasures(self, me: Player) -> None:
        self.phase = PAYING
        first = len(self.in_play)
        for card in TREASURES:
            for _ in range(me.release_all(card)):
                self.in_play.append(card)
                self.add_bonuses(card)
        if self.events is not None:
            self.tell_played("treasures", me, self.in_play[first:], "hand")

    def _buy(self, me: Player, card: int) -> None:
        self.phase = BUYING
        self.buys -= 1
        self.coins -= COST[card]
        self.take_from_supply(me, card)
        me.discard_openly(card)
        if self.events is not None:
            buy: events.Buy = {**self.gained(me, card, "supply", "discard"), **self.counters()}
            self.tell("buy", buy)

    def _clean_up(self, me: Player) -> None:
        held, played = me.hand_size, self.in_play
        if played:
            me.discard_hand()
            for card in played:
                me.discard_openly(card)
            self.in_play = []
        elif held:
            face_up = lowest(me.kinds_held)
            me.release(face_up)
            me.discard_hand()
            me.discard_openly(face_up)
        self.add_to_history(me.points())
        if self.events is not None:
            clean_up: events.CleanUp = {
                **self.moved(me, held, "hand", "discard"),
                "played": names(played),
                "turns": self.turns_taken(me.seat),
                "points": me.points(),
            }
            self.tell("clean_up", clean_up)
        self.draw(me, HAND_SIZE)

        self.idle_turns += 1
        if (why := self._why_over()) is not None:
            self.is_over = True
            self.tell("over", events.Over(why=why))
        else:
            self._begin_turn(self.mover + 1 if self.mover + 1 < self.players else 0)

    # An Action

    def _run(self, me: Player, card: int) -> None:
        """What follows its `add_bonuses`: Moats, its cards, and its text."""
        if IS_ATTACK[card]:
            victims = [other for other in self.others() if not self._shows_moat(other)]
            self.later(FINISH, card, me)
            for victim in reversed(victims):
                self.later(HIT, card, victim)
        if CARDS[card]:
            self.draw(me, CARDS[card])
        EFFECTS[card].play(self, me)

    def _shows_moat(self, player: Player) -> bool:
        player.moatless = not player.holds(MOAT)
        if player.moatless:
            return False
        if MOAT not in player.seen_hand:
            player.seen_hand = [*player.seen_hand, MOAT]
        self.tell_shown("moat", player, [MOAT])
        return True

    def _carry_on(self) -> None:
        """Until all is done, or someone has to choose."""
        while True:
            if self.gaining and len(gains := EFFECTS[self.asker].gains(self)) < 2:
                if gains:
                    self._answer(gains[0])
                else:
                    self.close_question()
            elif self.asker == NO_CARD and self.pending:
                step, card, seat = self.pending[-1]
                self.pending = self.pending[:-1]
                self._do_task(step, card, self.seats[seat])
            else:
                return

    def _do_task(self, step: int, card: int, player: Player) -> None:
        if step == HIT:
            EFFECTS[card].hit(self, player)
        elif step == FINISH:
            EFFECTS[card].finish(self, player)
        else:
            if step == AGAIN:
                self.add_bonuses(card)
                again: events.Again = {
                    "seat": player.seat,
                    "cards": [NAMES[card]],
                    **self.counters(),
                }
                self.tell("again", again)
            self._run(player, card)

    def _answer(self, action: int) -> None:
        effect, player = EFFECTS[self.asker], self.seats[self.target]
        if self.gaining and action != DONE:
            self.close_question()
            effect.gain(self, player, action - GAIN)
        else:
            effect.pick(self, player, action)

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.asked]

    def first_awaited(self) -> int:
        return self.asked

    def moves(self, seat: int) -> list[int]:
        if seat != self.asked:
            return []
        if self.asker != NO_CARD:
            return EFFECTS[self.asker].answers(self)
        return in_turn(self)

    def is_among_moves(self, seat: int, action: int) -> bool:
        if seat == self.asked and self.asker == NO_CARD:
            return is_in_turn(self, action)
        return super().is_among_moves(seat, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def can_take_back(self, seat: int, action: int) -> bool:
        return shows_nothing(self, action)

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(words)

    def observe(self, seat: int | None) -> View:
        why = self._why_over() if self.is_over else None
        if why is None:
            return observe(self, seat, None)
        return observe(self, seat, Ending(why=why, leaders=self._leaders(), winners=self.winners()))

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = DominionState(self.setup, chance)
        twin.copy_from(self)
        return twin
