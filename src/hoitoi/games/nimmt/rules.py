"""The rules of 6 nimmt!."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.nimmt import actions, knowledge
from hoitoi.games.nimmt.actions import DRAFT, PLACE, PLAY, SUBJECT, TAKE, TAKES
from hoitoi.games.nimmt.cards import (
    FULL_ROW,
    HAND,
    NO_CARD,
    ONLY_ROW,
    ROWS,
    heads,
    nearest_rows,
    rows_in,
)
from hoitoi.games.nimmt.position import SEATS_IN, Position
from hoitoi.games.nimmt.scans import count_below, holds, in_order, owner_of_lowest, row_after


@final
@mypyc_attr(serializable=True)
class NimmtState(Position):
    # A round

    def start(self) -> None:
        self.read_options()
        self.sheet = []
        self.totals = [0] * self.players
        self._deal()

    def _deal(self) -> None:
        self.turn = 1
        self.piles = [[] for _ in range(self.players)]
        self.picks = [NO_CARD] * self.players
        self.history = []
        deck = self.whole_deck()
        if self.events is not None:
            self.tell("round", {"round": len(self.sheet) + 1})
        if self.draft:
            self.hands = [[] for _ in range(self.players)]
            self.lay_rows([[] for _ in range(ROWS)])
            self.stock = deck
            self.ask(1 << len(self.sheet) % self.players, DRAFT)
            return
        self.chance.shuffle(deck)
        dealt = HAND * self.players
        self.hands = [in_order(deck[first : first + HAND]) for first in range(0, dealt, HAND)]
        self.stock = deck[dealt + ROWS :]
        self._start_rows(deck[dealt : dealt + ROWS])

    def _draft(self, seat: int, card: int) -> None:
        self.stock.remove(card)
        self.hands[seat].append(card)
        self.hands[seat].sort()
        if self.events is not None:
            self.tell("draft", {"seat": seat, "card": card})
        if len(self.stock) > ROWS:
            self.ask(1 << (seat + 1) % self.players, DRAFT)
        else:
            left, self.stock = self.stock, []
            self._start_rows(left)

    def _start_rows(self, cards: list[int]) -> None:
        self.lay_rows([[card] for card in cards])
        self._ask_everyone()
        if self.events is not None:
            self.tell("rows", {"cards": cards})

    def _score(self) -> None:
        taken = [heads(pile) for pile in self.piles]
        self.sheet = [*self.sheet, taken]
        self.totals = [self.totals[seat] + taken[seat] for seat in range(self.players)]
        if self.events is not None:
            self.tell("score", {"round": len(self.sheet), "heads": taken, "totals": self.totals})
        if len(self.sheet) == self.rounds if self.rounds else max(self.totals) >= self.limit:
            self.is_over = True
        else:
            self._deal()

    def scores(self) -> list[int]:
        return [-total for total in self.totals]

    # A turn

    def perform(self, seat: int, action: int) -> None:
        subject = action & SUBJECT
        if self.phase == PLAY:
            self._commit(seat, subject)
        elif self.phase == DRAFT:
            self._draft(seat, subject)
        else:
            self._place(seat, self.picks[seat], subject, self.phase == TAKE)
            self._place_the_rest()

    def _ask_everyone(self) -> None:
        self.ask((1 << self.players) - 1, PLAY)

    def _commit(self, seat: int, card: int) -> None:
        hand = self.hands[seat]
        hand.pop(count_below(card, hand))
        self.picks[seat] = card
        self.asked ^= 1 << seat
        if not self.asked:
            self.history.extend(self.picks)
            if self.events is not None:
                self.tell("reveal", {"turn": self.turn, "cards": list(self.picks)})
            self._place_the_rest()

    def _place_the_rest(self) -> None:
        """Lowest card first, until all are placed or an owner has to choose."""
        while (seat := owner_of_lowest(self.picks)) >= 0:
            card = self.picks[seat]
            if self.both_ends:
                row = ONLY_ROW[nearest_rows(card, self.rows, True)]
            else:
                row = row_after(card, self.ends)
            if row < 0:
                fits_two = self.both_ends and nearest_rows(card, self.rows, True) != 0
                self.ask(1 << seat, PLACE if fits_two else TAKE)
                return
            self._place(seat, card, row, False)
        self._ask_everyone()
        if self.turn < HAND:
            self.turn += 1
        else:
            self._score()

    def _place(self, seat: int, card: int, row: int, fits_nowhere: bool) -> None:
        cards = self.rows[row]
        self.picks[seat] = NO_CARD
        if fits_nowhere or len(cards) == FULL_ROW:
            self.piles[seat].extend(cards)
            self.rows[row] = [card]
            self.ends[row] = card
            if self.events is not None:
                why = "no_fit" if fits_nowhere else "sixth"
                taken = {"cards": cards, "heads": heads(cards), "why": why}
                self.tell("take", {"seat": seat, "card": card, "row": row + 1, **taken})
            return
        if not self.both_ends or card > self.ends[row]:
            cards.append(card)
            self.ends[row] = card
        else:
            cards.insert(0, card)
        if self.events is not None:
            self.tell("place", {"seat": seat, "card": card, "row": row + 1})

    # Python calls a compiled method by its quick path only on the very class that defines it.

    def actors(self) -> list[int]:
        return super().actors()

    def legal(self, seat: SupportsIndex) -> list[int]:
        return super().legal(seat)

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        if isinstance(seat, int) and isinstance(action, int) and self._may_commit(seat, action):
            self._commit(seat, action)
        else:
            super().apply(seat, action)

    def _may_commit(self, seat: int, card: int) -> bool:
        """Nine moves in ten are this one, so it is spared the general checks."""
        in_range = 0 <= seat < self.players and 0 < card <= SUBJECT
        if not in_range or self.phase != PLAY or self.is_over:
            return False
        return self.asked >> seat & 1 == 1 and holds(self.hands[seat], card)

    # Who may do what

    def awaited(self) -> list[int]:
        return SEATS_IN[self.asked].copy()

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        if not self.asked >> seat & 1:
            return []
        if self.phase == PLAY:
            return self.hands[seat].copy()
        if self.phase == DRAFT:
            return [DRAFT + card for card in self.stock]
        if self.phase == TAKE:
            return TAKES.copy()
        return [PLACE + row for row in rows_in(nearest_rows(self.picks[seat], self.rows, True))]

    def random_move(self, seat: int, chance: Chance) -> int:
        choices = self.hands[seat] if self.phase == PLAY else self.moves(seat)
        return choices[chance.pick(len(choices))]

    def validate(self, seat: int, action: int) -> None:
        subject = action & SUBJECT
        if not self.asked >> seat & 1:
            raise self.illegal("committed" if self.phase == PLAY else "not_your_turn")
        if action - subject != self.phase:
            raise self.illegal(f"must_{actions.VERBS[self.phase]}")
        if self.phase == PLAY:
            if not holds(self.hands[seat], subject):
                raise self.illegal("not_in_hand", card=subject)
        elif action not in self.moves(seat):
            if self.phase == DRAFT:
                raise self.illegal("not_on_offer", card=subject)
            raise self.illegal("not_nearest" if self.phase == PLACE else "not_legal")

    def moment(self) -> str:
        mover = -1 if self.phase == PLAY else self.mover
        return f"{len(self.sheet)}/{self.turn}/{self.phase}/{mover}"

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        text = actions.spell(action)
        if text is None:
            raise self.illegal("not_legal")
        return text

    def read(self, seat: int, words: list[str]) -> int | None:
        return actions.read(words)

    def meaning(self, seat: int, action: int) -> Message | None:
        """Where a card would go if no other came first."""
        if self.phase != PLAY:
            return None
        nearest = rows_in(nearest_rows(action, self.rows, self.both_ends))
        full = all(len(self.rows[row]) == FULL_ROW for row in nearest)
        key = "no_fit" if not nearest else "sixth" if full else "fits"
        return Message(f"meaning.{key}", {"card": action, "rows": [row + 1 for row in nearest]})

    def observe(self, seat: int | None) -> dict[str, Any]:
        return knowledge.observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        knowledge.restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = NimmtState(self.setup, chance)
        twin.copy_from(self)
        return twin
