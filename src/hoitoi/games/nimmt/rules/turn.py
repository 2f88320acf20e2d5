"""The course of the game: the deal, ten turns, and the score."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import all_below, bit, lowest, members, size_of
from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.rules import events, notation, refusals
from hoitoi.games.nimmt.rules.cards import HAND, HIGHEST, NO_CARD, heads
from hoitoi.games.nimmt.rules.moves import legal_moves, subject_of
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW, ROWS
from hoitoi.games.nimmt.rules.view import View, observe, restore

NOBODY: Final = -1


@final
@mypyc_attr(serializable=True)
class NimmtState(Position):
    # A round

    def start(self) -> None:
        self.read_options()
        self.sheet = []
        self.totals = [0] * self.players
        self._begin_round()

    def _begin_round(self) -> None:
        self.turn = 1
        self.piles = [[] for _ in range(self.players)]
        self.picks = [NO_CARD] * self.players
        self.history = []
        if self.events is not None:
            self.tell("round", events.Round(round=len(self.sheet) + 1))
        if self.draft:
            self._begin_draft()
        else:
            self._deal()

    def _deal(self) -> None:
        deck, dealt = self.whole_deck(), HAND * self.players
        self.chance.shuffle(deck)
        self.hands = [sorted(deck[first : first + HAND]) for first in range(0, dealt, HAND)]
        self.stock = deck[dealt + ROWS :]
        self._start_rows(deck[dealt : dealt + ROWS])

    def _begin_draft(self) -> None:
        self.hands = [[] for _ in range(self.players)]
        self.rows = [[] for _ in range(ROWS)]
        self.stock = self.whole_deck()
        self.ask(bit(len(self.sheet) % self.players), DRAFT)

    def _draft(self, seat: int, card: int) -> None:
        self.stock.remove(card)
        self.hands[seat] = sorted([*self.hands[seat], card])
        if self.events is not None:
            self.tell("draft", events.Draft(seat=seat, card=card))
        if len(self.stock) > ROWS:
            self.ask(bit((seat + 1) % self.players), DRAFT)
        else:
            left, self.stock = self.stock, []
            self._start_rows(left)

    def _start_rows(self, cards: list[int]) -> None:
        self.rows = [[card] for card in cards]
        self.ask(all_below(self.players), PLAY)
        if self.events is not None:
            self.tell("rows", events.Rows(cards=cards, row_heads=[heads(row) for row in self.rows]))

    def _end_round(self) -> None:
        taken = [heads(pile) for pile in self.piles]
        self.sheet = [*self.sheet, taken]
        self.totals = [self.totals[seat] + taken[seat] for seat in range(self.players)]
        if self.events is not None:
            self.tell("score", events.Score(round=len(self.sheet), heads=taken, totals=self.totals))
        if self._was_last_round():
            self.is_over = True
        else:
            self._begin_round()

    def _was_last_round(self) -> bool:
        return len(self.sheet) == self.rounds if self.rounds else max(self.totals) >= self.limit

    def scores(self) -> list[int]:
        return [-total for total in self.totals]

    # A turn

    def perform(self, seat: int, action: int) -> None:
        subject = subject_of(action)
        if self.phase == PLAY:
            self._play_face_down(seat, subject)
        elif self.phase == DRAFT:
            self._draft(seat, subject)
        elif self.phase == TAKE:
            self._take_row(seat, subject, is_sixth=False)
            self._place_picks()
        else:
            self._add_to_row(seat, subject)
            self._place_picks()

    def _play_face_down(self, seat: int, card: int) -> None:
        self.hands[seat].remove(card)
        self.picks[seat] = card
        self.asked &= ~bit(seat)
        if not self.asked:
            self.history.extend(self.picks)
            if self.events is not None:
                self.tell("reveal", events.Reveal(turn=self.turn, cards=self.picks.copy()))
            self._place_picks()

    def _place_picks(self) -> None:
        """Lowest card first, until all are placed or an owner has to choose a row."""
        while (seat := self._owner_of_lowest_pick()) != NOBODY:
            rows = self.rows_for(self.picks[seat])
            if size_of(rows) != 1:
                self.ask(bit(seat), PLACE if rows else TAKE)
                return
            self._add_to_row(seat, lowest(rows))
        self._end_turn()

    def _owner_of_lowest_pick(self) -> i64:
        owner: i64 = NOBODY
        least: i64 = HIGHEST
        for seat in range(i64(self.players)):
            card: i64 = self.picks[seat]
            if card != NO_CARD and card <= least:
                owner, least = seat, card
        return owner

    def _add_to_row(self, seat: int, row: int) -> None:
        card, cards = self.picks[seat], self.rows[row]
        if len(cards) == FULL_ROW:
            self._take_row(seat, row, is_sixth=True)
            return
        if card > cards[-1]:
            cards.append(card)
        else:
            cards.insert(0, card)
        self.picks[seat] = NO_CARD
        if self.events is not None:
            self.tell("place", self._placed(seat, card, row))

    def _take_row(self, seat: int, row: int, is_sixth: bool) -> None:
        """The seat takes the row's cards, and its own card starts the row again."""
        card, cards = self.picks[seat], self.rows[row]
        self.piles[seat].extend(cards)
        self.rows[row] = [card]
        self.picks[seat] = NO_CARD
        if self.events is not None:
            placed = self._placed(seat, card, row)
            taken: events.Take = {
                **placed,
                "cards": cards,
                "heads": heads(cards),
                "why": "sixth" if is_sixth else "no_fit",
            }
            self.tell("take", taken)

    def _placed(self, seat: int, card: int, row: int) -> events.Place:
        cards = self.rows[row].copy()
        return events.Place(
            seat=seat, card=card, row=row + 1, row_cards=cards, row_heads=heads(cards)
        )

    def _end_turn(self) -> None:
        self.ask(all_below(self.players), PLAY)
        if self.turn < HAND:
            self.turn += 1
        else:
            self._end_round()

    # Who may do what

    def awaited(self) -> list[int]:
        return members(self.asked)

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self, seat)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def moment(self) -> str:
        mover = -1 if self.phase == PLAY else self.mover
        return f"{len(self.sheet)}/{self.turn}/{self.phase}/{mover}"

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(words)

    def meaning(self, seat: int, action: int) -> Message | None:
        return notation.meaning(self, action) if self.phase == PLAY else None

    def observe(self, seat: int | None) -> View:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = NimmtState(self.setup, chance)
        twin.copy_from(self)
        return twin
