"""The course of a game of Tichu."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import set_of, size_of
from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.tichu.rules import events, notation, refusals, scoring
from hoitoi.games.tichu.rules.cards import (
    CARDS,
    DOG,
    DRAGON,
    MAHJONG,
    RANK_NAMES,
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
    GIFTS,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    cards_given,
    cards_in,
    combination_in,
    is_gift,
    is_legal,
    is_play,
    legal_moves,
    moves_without_calls,
    wish_in,
)
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    FIRST_CARDS,
    FOLLOW,
    GRAND,
    GRAND_STAKE,
    HAND,
    LAST_DRAGON,
    LEAD,
    NOBODY,
    OVER,
    SEATS,
    TICHU_STAKE,
    Position,
    after,
    no_gifts,
    others_of,
    partner_of,
)
from hoitoi.games.tichu.rules.view import View, observe, restore

SECONDS_TO_BOMB: Final = 2.0


@final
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
        if self.play_has_begun():
            self.history.append((seat, action))
        if is_play(action):
            self.played_by[seat] |= int(cards_in(action))
            self._play(seat, action)
        elif action == PASS:
            self._pass(seat)
        elif action == TICHU:
            self._call(seat, TICHU_STAKE)
        elif action == GRAND_YES:
            self._call(seat, GRAND_STAKE)
        elif action == GRAND_NO:
            self.tell("no_grand", events.BySeat(seat=seat))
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
        dealt = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(SEATS)]
        self.hands = [set_of(cards[:FIRST_CARDS]) for cards in dealt]
        self.undealt = [set_of(cards[FIRST_CARDS:]) for cards in dealt]
        self.piles = [0] * SEATS
        self.stakes = [0] * SEATS
        self.gifts = no_gifts()
        self.out = []
        self.history = []
        self.played_by = [0] * SEATS
        self.trick = self.aside = self.wish = 0
        self.top = NOTHING
        self.owner = self.opener = NOBODY
        self._ask_everyone(GRAND)
        if self.events is not None:
            told = events.Round(
                round=len(self.sheet) + 1,
                hand_sizes=self.sizes(),
                may_call=self.who_may_call(),
                call_outcomes=scoring.call_outcomes(self),
            )
            self.tell("round", told)
            for seat in range(SEATS):
                self._show("deal", seat, names_of(self.hands[seat]))

    def _ask_everyone(self, phase: int) -> None:
        self.phase, self.undecided, self.mover = phase, list(range(SEATS)), 0

    def _decided(self, seat: int) -> None:
        self.undecided = [other for other in self.undecided if other != seat]
        if self.undecided:
            self.mover = self.undecided[0]
        elif self.phase == GRAND:
            self._deal_the_rest()
        else:
            self._exchange()

    def _call(self, seat: int, stake: int) -> None:
        self.stakes = self.stakes.copy()
        self.stakes[seat] = stake
        told = events.Called(seat=seat, may_call=self.who_may_call())
        self.tell("grand" if stake == GRAND_STAKE else "tichu", told)
        if self.phase == GRAND:  # a Tichu on eight cards also declines Grand Tichu
            self._decided(seat)

    def _deal_the_rest(self) -> None:
        for seat in range(SEATS):
            self.hands[seat] |= self.undealt[seat]
            if self.events is not None:
                self._show("deal", seat, names_of(self.undealt[seat]))
        self.undealt = [0] * SEATS
        self._ask_everyone(EXCHANGE)

    def _give(self, seat: int, cards: list[int]) -> None:
        self.gifts = [given.copy() for given in self.gifts]
        for taker, card in zip(others_of(seat), cards, strict=True):
            self.gifts[seat][taker] = card
            self.hands[seat] -= card
        if self.events is not None:
            self._show("give", seat, [name_of(card) for card in cards])
            self.tell("ready", events.Gifts(seat=seat, hand_sizes=self.sizes()))
        self._decided(seat)

    def _exchange(self) -> None:
        """Everyone takes up their gifts, and whoever then holds the Mah Jong leads."""
        for seat in range(SEATS):
            cards = [self.gifts[giver][seat] for giver in others_of(seat)]
            self.hands[seat] += sum(cards)
            if self.hands[seat] & MAHJONG:
                self.opener = seat
            if self.events is not None:
                self._show("receive", seat, [name_of(card) for card in cards])
        self._lead(self.opener)
        self.tell("exchange", events.Gifts(seat=self.opener, hand_sizes=self.sizes()))

    def _show(self, id: str, seat: int, cards: list[str]) -> None:
        shown = events.OwnCards(
            seat=seat, cards=cards, faces=faces_of(cards), others=others_of(seat)
        )
        self.tell(id, shown, [seat])

    # Tricks

    def _lead(self, seat: int) -> None:
        self.phase = LEAD
        self.mover = self.first_with_cards(seat)

    def _play(self, seat: int, play: int) -> None:
        cards: int = cards_in(play)
        self.hands[seat] -= cards
        if cards == DOG:
            self._play_dog(seat)
        else:
            self._top_the_trick(seat, cards, combination_in(play, self.top))
            self._settle_wish(seat, play)
        if not self.hands[seat]:
            self._go_out(seat, cards)

    def _play_dog(self, seat: int) -> None:
        self.aside = DOG
        self._lead(partner_of(seat))
        self.tell("dog", events.Dog(seat=seat, to=self.mover, may_call=self.who_may_call()))

    def _top_the_trick(self, seat: int, cards: int, combo: int) -> None:
        self.top, self.owner = combo, seat
        self.trick |= cards
        self.phase = FOLLOW
        self.mover = self.first_with_cards(after(seat))
        if self.events is not None:
            names = laid_out(cards, combo)
            told: events.Played = {
                "seat": seat,
                "cards": names,
                "faces": faces_of(names),
                "trick_points": points(self.trick),
                "may_call": self.who_may_call(),
                **describe(combo),
            }
            self.tell("bomb" if kind_of(combo) == BOMB else "play", told)

    def _settle_wish(self, seat: int, play: int) -> None:
        if self.wish and play & of_rank(self.wish):
            self.tell("granted", events.Wish(seat=seat, wish=RANK_NAMES[self.wish]))
            self.wish = 0
        elif wish_in(play):
            self.wish = wish_in(play)
            self.tell("wish", events.Wish(seat=seat, wish=RANK_NAMES[self.wish]))

    def _pass(self, seat: int) -> None:
        """The trick is won when the turn comes back to its owner, even one that is out."""
        if self.events is not None:
            self.tell("pass", events.BySeat(seat=seat))
        self.mover = after(seat)
        while self.mover != self.owner and not self.hands[self.mover]:
            self.mover = after(self.mover)
        if self.mover == self.owner:
            self.phase = COLLECTING

    def _collect(self, taker: int) -> None:
        winner = self.owner
        self._give_trick_to(taker)
        if self.phase == LAST_DRAGON:
            self._end_round()
        else:
            self._lead(winner)

    def _give_trick_to(self, taker: int) -> None:
        if self.events is not None:
            told = events.Collected(seat=self.owner, to=taker, points=points(self.trick))
            self.tell("collect" if taker == self.owner else "dragon", told)
        self.piles[taker] |= self.trick
        self.trick, self.top, self.owner = 0, NOTHING, NOBODY

    # The end of a round

    def _go_out(self, seat: int, cards: int) -> None:
        self.out = [*self.out, seat]
        if self.events is not None:
            outcomes = scoring.call_outcomes(self)
            self.tell("out", events.Out(seat=seat, place=len(self.out), call_outcomes=outcomes))
        if not self.going_out_ends_round(seat):
            return
        if cards == DRAGON and not scoring.is_double_win(self):
            self.phase, self.mover = LAST_DRAGON, seat
            return
        if self.trick:
            self._give_trick_to(seat)
        self._end_round()

    def _end_round(self) -> None:
        scoring.score_round(self)
        if scoring.game_is_decided(self):
            self.phase, self.is_over, self.wish = OVER, True, 0
        else:
            self._deal()

    def scores(self) -> list[int]:
        return [self.totals[self.team(seat)] for seat in range(SEATS)]

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover] if self.play_has_begun() else self.undecided.copy()

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self, seat)

    def is_among_moves(self, seat: int, action: int) -> bool:
        return is_legal(self, seat, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def random_move(self, seat: int, chance: Chance) -> int:
        """Never a call: random calls lose so much that no total would reach the target."""
        moves = GIFTS if self.phase == EXCHANGE else moves_without_calls(self, seat)
        return moves[chance.pick(len(moves))]

    def moment(self) -> str:
        # A pass changes nothing here, so that it cannot make a bomb on its way stale.
        phase = FOLLOW if self.phase == COLLECTING else self.phase
        return f"{len(self.sheet)}/{phase}/{size_of(self.played())}"

    def grace(self) -> float:
        return SECONDS_TO_BOMB if self.phase == COLLECTING else 0.0

    def can_take_back(self, seat: int, action: int) -> bool:
        """A gift that still lies face down. Any other move, once withdrawn, would be a signal."""
        return is_gift(action) and self.undecided != [seat]

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(self, seat, action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(self, seat, words)

    def meaning(self, seat: int, action: int) -> Message | None:
        if not is_play(action):
            return None
        told = describe(combination_in(action, self.top))
        return Message(f"meaning.{told['kind']}", dict(told))

    def observe(self, seat: int | None) -> View:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = TichuState(self.setup, chance)
        twin.copy_from(self)
        return twin
