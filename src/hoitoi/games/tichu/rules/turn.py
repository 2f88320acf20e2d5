"""The course of a game of Tichu. `referee.py` says which moves are legal."""

from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.tichu.rules import notation, scoring
from hoitoi.games.tichu.rules import refusals as referee
from hoitoi.games.tichu.rules import view as knowledge
from hoitoi.games.tichu.rules.cards import (
    CARDS,
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    RANK_NAMES,
    count,
    faces_of,
    name_of,
    names_of,
    of_rank,
    points,
)
from hoitoi.games.tichu.rules.combinations import BOMB, NOTHING, describe, kind_of, laid_out
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    FIRST_CARDS,
    GIFTS,
    GRAND_YES,
    HAND,
    PASS,
    SEATS,
    TICHU,
    cards_given,
    combination_in,
    is_gift,
    wish_in,
)
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EVERYONE,
    EXCHANGE,
    FOLLOW,
    GRAND,
    GRAND_STAKE,
    LAST_DRAGON,
    LEAD,
    NOBODY,
    OVER,
    TICHU_STAKE,
    Position,
    after,
    gift_slot,
    partner_of,
)

SECONDS_TO_BOMB: Final = 2.0


@mypyc_attr(serializable=True)
class TichuState(Position):
    def start(self) -> None:
        self.read_options()
        self.totals = [0, 0]
        self.sheet = []
        self.bonuses = []
        self.left = [0] * SEATS
        self._deal()

    def perform(self, seat: int, action: int) -> None:
        if self.phase >= LEAD:
            self.history.append(seat)
            self.history.append(action)
        if action < PASS:
            self._play(seat, action)
        elif action == PASS:
            self._pass(seat)
        elif action == TICHU:
            self._call(seat, TICHU_STAKE)
        elif action == GRAND_YES:
            self._call(seat, GRAND_STAKE)
        elif self.phase == GRAND:
            if self.events is not None:
                self.tell("no_grand", {"seat": seat})
            self._decided(seat)
        elif self.phase == EXCHANGE:
            self._give(seat, cards_given(action, self.hands[seat]))
        else:
            self._collect(seat if action == COLLECT else action - DRAGON_TO)

    # Before the first lead

    def _deal(self) -> None:
        """Each seat has 14 cards in a row of the shuffled deck, and sees the first eight."""
        deck = list(range(CARDS))
        self.chance.shuffle(deck)
        self.hands = [0] * SEATS
        self.undealt = [0] * SEATS
        for seat in range(SEATS):
            first = seat * HAND
            self.hands[seat] = _gathered(deck, first, first + FIRST_CARDS)
            self.undealt[seat] = _gathered(deck, first + FIRST_CARDS, first + HAND)
        self.piles = [0] * SEATS
        self.stakes = [0] * SEATS
        self.gifts = [0] * (3 * SEATS)
        self.out = []
        self.history = []
        self.trick = self.aside = self.wish = self.top = 0
        self.owner = self.opener = NOBODY
        self._ask_everyone(GRAND)
        if self.events is not None:
            self.tell("round", {"round": len(self.sheet) + 1})
            for seat in range(SEATS):
                self._show("deal", seat, names_of(self.hands[seat]))

    def _ask_everyone(self, phase: int) -> None:
        self.phase, self.undecided, self.mover = phase, EVERYONE, 0

    def _decided(self, seat: int) -> None:
        self.undecided &= ~(1 << seat)
        if self.undecided:
            while not self.is_undecided(self.mover):
                self.mover += 1
        elif self.phase == GRAND:
            self._deal_the_rest()
        else:
            self._exchange()

    def _call(self, seat: int, stake: int) -> None:
        self.stakes = self.stakes.copy()
        self.stakes[seat] = stake
        if self.events is not None:
            self.tell("grand" if stake == GRAND_STAKE else "tichu", {"seat": seat})
        if self.phase == GRAND:
            self._decided(seat)

    def _deal_the_rest(self) -> None:
        for seat in range(SEATS):
            self.hands[seat] |= self.undealt[seat]
            if self.events is not None:
                self._show("deal", seat, names_of(self.undealt[seat]))
        self.undealt = [0] * SEATS
        self._ask_everyone(EXCHANGE)

    def _give(self, seat: int, cards: list[int]) -> None:
        self.gifts = self.gifts.copy()
        for step in range(1, SEATS):
            self.gifts[gift_slot(seat, after(seat, step))] = cards[step - 1]
            self.hands[seat] -= cards[step - 1]
        if self.events is not None:
            self._show("give", seat, [name_of(card) for card in cards])
            self.tell("ready", {"seat": seat})
        self._decided(seat)

    def _exchange(self) -> None:
        for seat in range(SEATS):
            cards = [self.gifts[gift_slot(after(seat, step), seat)] for step in range(1, SEATS)]
            self.hands[seat] |= cards[0] | cards[1] | cards[2]
            if self.hands[seat] & MAHJONG:
                self.opener = seat
            if self.events is not None:
                self._show("receive", seat, [name_of(card) for card in cards])
        self._lead(self.opener)
        if self.events is not None:
            self.tell("exchange", {"seat": self.opener})

    def _show(self, id: str, seat: int, cards: list[str]) -> None:
        others = [after(seat, step) for step in range(1, SEATS)]
        args = {"seat": seat, "cards": cards, "faces": faces_of(cards), "others": others}
        self.tell(id, args, [seat])

    # Tricks

    def _lead(self, seat: int) -> None:
        self.phase = LEAD
        self.mover = self.first_with_cards(seat)

    def _play(self, seat: int, play: int) -> None:
        cards = play & DECK
        hand = self.hands[seat] = self.hands[seat] - cards
        if cards == DOG:
            self.aside = DOG
            self._lead(partner_of(seat))
            if self.events is not None:
                self.tell("dog", {"seat": seat, "to": self.mover})
        else:
            self.top = combination_in(play, self.top)
            self.owner = seat
            self.trick |= cards
            self.phase = FOLLOW
            self.mover = self.first_with_cards(after(seat))
            if self.events is not None:
                names = laid_out(cards, self.top)
                args = {"seat": seat, "cards": names, "faces": faces_of(names)}
                self.tell(
                    "bomb" if kind_of(self.top) == BOMB else "play", args | describe(self.top)
                )
            self._settle_wish(seat, play)
        if not hand:
            self._go_out(seat, cards)

    def _settle_wish(self, seat: int, play: int) -> None:
        if self.wish and play & of_rank(self.wish):
            if self.events is not None:
                self.tell("granted", {"seat": seat, "wish": RANK_NAMES[self.wish]})
            self.wish = 0
        elif wish_in(play):
            self.wish = wish_in(play)
            if self.events is not None:
                self.tell("wish", {"seat": seat, "wish": RANK_NAMES[self.wish]})

    def _pass(self, seat: int) -> None:
        if self.events is not None:
            self.tell("pass", {"seat": seat})
        following = after(seat)
        while following != self.owner and not self.hands[following]:
            following = after(following)
        self.mover = following
        if following == self.owner:
            self.phase = COLLECTING

    def _collect(self, taker: int) -> None:
        winner = self.owner
        self._clear_table(taker)
        if self.phase == LAST_DRAGON:
            self._end_round()
        else:
            self._lead(winner)

    def _clear_table(self, taker: int) -> None:
        if self.events is not None:
            args = {"seat": self.owner, "to": taker, "points": points(self.trick)}
            self.tell("collect" if taker == self.owner else "dragon", args)
        self.piles[taker] |= self.trick
        self.trick, self.top, self.owner = 0, NOTHING, NOBODY

    # The end of a round

    def _go_out(self, seat: int, cards: int) -> None:
        self.out = [*self.out, seat]
        if self.events is not None:
            self.tell("out", {"seat": seat, "place": len(self.out)})
        if self.hands[partner_of(seat)]:
            return
        if cards == DRAGON and not scoring.is_double_win(self):
            self.phase, self.mover = LAST_DRAGON, seat
            return
        if self.trick:
            self._clear_table(seat)
        self._end_round()

    def _end_round(self) -> None:
        scoring.score_round(self)
        if scoring.game_is_decided(self):
            self.phase, self.is_over, self.wish = OVER, True, 0
        else:
            self._deal()

    # Who may do what

    def awaited(self) -> list[int]:
        if self.phase < LEAD:
            return [seat for seat in range(SEATS) if self.is_undecided(seat)]
        return [self.mover]

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        moves = referee.moves_without_calls(self, seat)
        if self.may_call(seat):
            moves.append(TICHU)
            if self.phase == GRAND and self.is_undecided(seat):
                moves.append(GRAND_YES)
        return moves

    def random_move(self, seat: int, chance: Chance) -> int:
        moves = GIFTS if self.phase == EXCHANGE else referee.moves_without_calls(self, seat)
        return moves[chance.pick(len(moves))]

    def validate(self, seat: int, action: int) -> None:
        referee.validate(self, seat, action)

    def moment(self) -> str:
        # A pass changes nothing here, so that it cannot make a bomb on its way stale.
        phase = FOLLOW if self.phase == COLLECTING else self.phase
        return f"{len(self.sheet)}/{phase}/{count(self.played())}"

    def grace(self) -> float:
        return SECONDS_TO_BOMB if self.phase == COLLECTING else 0.0

    def can_take_back(self, seat: int, action: int) -> bool:
        """A gift that still lies face down. Any other move, once withdrawn, would be a signal."""
        return is_gift(action) and self.undecided != 1 << seat

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(self, seat, action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(self, seat, words)

    def meaning(self, seat: int, action: int) -> Message | None:
        if action >= PASS:
            return None
        told = describe(combination_in(action, self.top))
        return Message(f"meaning.{told['kind']}", told)

    def observe(self, seat: int | None) -> dict[str, Any]:
        return knowledge.observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        knowledge.restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = TichuState(self.setup, chance)
        twin.copy_from(self)
        return twin


def _gathered(deck: list[int], start: int, stop: int) -> int:
    cards = 0
    for index in range(start, stop):
        cards |= 1 << deck[index]
    return cards
