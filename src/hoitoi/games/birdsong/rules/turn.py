"""The course of a game of Birdsong."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.game import Setup
from hoitoi.core.texts import Message
from hoitoi.games.birdsong.rules import notation
from hoitoi.games.birdsong.rules.actions import (
    ACTIONS,
    DANCE,
    DISCARD,
    DUTIES,
    FIRST_SET,
    OPEN,
    PERCH,
    SING,
    action_of,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    A_MOON,
    A_WIND,
    BIRD,
    BIRDS,
    DECK,
    DECK_WITHOUT_FUNCTIONS,
    FUNCTION_CARDS,
    Cards,
    count,
    holds,
    kinds_in,
    names_of,
)
from hoitoi.games.birdsong.rules.moves import forced_move, legal_moves, wait_can_tell
from hoitoi.games.birdsong.rules.place import Place
from hoitoi.games.birdsong.rules.position import HAND, Position
from hoitoi.games.birdsong.rules.refusals import refusal
from hoitoi.games.birdsong.rules.seasons import (
    moon_draws,
    season_names,
    snow_discards,
    snow_draws,
    wind_discards,
)
from hoitoi.games.birdsong.rules.sets import SETS, SpecialSet, sets_in_play
from hoitoi.games.birdsong.rules.variant import Variant
from hoitoi.games.birdsong.rules.view import observe, restore

UNSHUFFLED: Final = {deck: kinds_in(deck) for deck in (DECK, DECK_WITHOUT_FUNCTIONS)}
CHOICES_NAMED: Final = 6  # in the refusal of a move that could be several


@lru_cache(maxsize=64)
def _rules_of(setup: Setup) -> tuple[Variant, int]:
    """Reading the options costs as much as several moves, and many games share a set-up."""
    variant = Variant(setup.options)
    return variant, sets_in_play(variant, setup.revision)


@final
@mypyc_attr(serializable=True)
class BirdsongState(Position):
    # Set-up

    def start(self) -> None:
        self.variant, self.sets_in_play = _rules_of(self.setup)
        self.dry = False
        self.gone = 0
        self.round = 1
        self.limit = HAND
        self.discarding = False
        self.crowded = False
        self.listed = None

        most: i64 = 0
        while most == 0:
            self._deal()
            for place in self.places:
                most = max(most, count(place.hand, BIRD))
        tied = [seat for seat, place in enumerate(self.places) if count(place.hand, BIRD) == most]
        self.opener = self.mover = tied[self.chance.pick(len(tied))] if len(tied) > 1 else tied[0]
        self._open(self.opener)
        self._pass_the_turn()

    def _deal(self) -> None:
        deck = self.deck = UNSHUFFLED[self.variant.deck].copy()
        self.chance.shuffle(deck)
        self.deck_size = len(deck)
        self.places = [Place(self.off_the_deck(HAND)) for _ in range(self.players)]

    def _open(self, seat: i64) -> None:
        self._lay(seat, action_of(OPEN, A_BIRD))
        if self.events is not None:
            self.tell("open", {"seat": seat})
        self.reset_count(1)

    # A move

    def perform(self, seat: int, action: int) -> None:
        self.listed = None
        if verb_of(action) == DISCARD:
            self._discard(seat, cards_of(action))
        else:
            self._move(seat, action)
        self._carry_on()

    def _move(self, seat: i64, action: i64) -> None:
        place, verb, seasons = self.places[seat], verb_of(action), self.seasons_of(seat)
        # What held for this turn ends now, since the move may set up the next.
        place.bound = 0
        place.own_seasons >>= 4
        self.has_moved = True
        if verb == PERCH:
            self._perch(seat)
        else:
            self._lay(seat, action)
            if verb >= FIRST_SET:
                self._dance_a_set(seat, SETS[verb - FIRST_SET], action)
            elif verb == DANCE:
                self._dance_a_card(seat, cards_of(action), detail_of(action), seasons)
            else:
                self._sing_or_chant(seat, action)
            if self.variant.snow_on_every_play:
                self._spring_snow(self.everyone_from(seat), self.season())
        if self.crowded and self.variant.hand_limit and not self.is_over:
            self._hold_to_the_limit()

    def _lay(self, seat: i64, action: i64) -> None:
        self.spend(seat, cards_of(action))
        self.top = action
        self.top_seat = seat
        self.places[seat].last_verb = verb_of(action)
        self.perches = 0

    def _sing_or_chant(self, seat: i64, action: i64) -> None:
        self.count = detail_of(action)
        self.duty = self.variant.duty_after(verb_of(action))
        if self.events is not None:
            told = {"cards": names_of(cards_of(action)), "duty": DUTIES[self.duty]}
            verb = "sing" if verb_of(action) == SING else "chant"
            self.tell(verb, {"seat": seat, "count": self.count, **told})

    def _dance_a_card(self, seat: i64, cards: Cards, target: i64, seasons: i64) -> None:
        card = cards & FUNCTION_CARDS
        if self.events is not None:
            aim = {"target": target} if card in (A_WIND, A_MOON) else {}
            self.tell(names_of(card)[0], {"seat": seat, "cards": names_of(cards), **aim})
        if card == A_WIND:
            self.owe(target, wind_discards(seasons))
        elif card == A_MOON:
            self.draw_alone(target, moon_draws(seasons))

    def _dance_a_set(self, seat: i64, special: SpecialSet, action: i64) -> None:
        if self.events is not None:
            cards = names_of(cards_of(action))
            self.tell("set", {"seat": seat, "set": special.name, "cards": cards})
        special.take_effect(self, seat, detail_of(action))
        self.move_limit(special.limit)

    def _perch(self, seat: i64) -> None:
        self.places[seat].last_verb = PERCH
        self.perches += 1
        if self.events is not None:
            self.tell("perch", {"seat": seat})
        if self.dry:
            self.is_over = True
            self.tell("finale", {})
        else:
            self.draw_alone(seat, self.variant.perch_draws())

    def _spring_snow(self, seats: list[int], seasons: i64) -> None:
        if self.events is not None:
            self.tell("snow", {"seasons": season_names(seasons)})
        if snow_draws(seasons):
            self.draw(seats, snow_draws(seasons))
        for seat in seats:
            self.owe(seat, snow_discards(seasons))

    def _hold_to_the_limit(self) -> None:
        self.crowded = False
        for seat, place in enumerate(self.places):
            excess = place.size - place.owed - self.limit
            if excess > 0:
                self.owe(seat, excess)

    def _discard(self, seat: i64, cards: Cards) -> None:
        self.spend(seat, cards)
        self.places[seat].owed = 0
        if self.events is not None:
            self.tell("discard", {"seat": seat, "cards": names_of(cards)})

    # Between moves

    def _carry_on(self) -> None:
        if self.is_over or self._ask_for_a_discard() or self._someone_is_out():
            return
        if not self.has_moved:
            return  # the discard was the one with which this turn begins
        if self.variant.restart and self.perches == self.players:
            self._restart(self.mover)
        else:
            self._pass_the_turn()

    def _ask_for_a_discard(self) -> bool:
        """Even one that leaves no choice is asked for, or the wait would tell of the hand."""
        self.asked = self.mover
        if not self.discarding:
            return False
        seat = self.mover
        self.discarding = False
        for _ in self.places:
            seat = self.before(seat)  # backwards, so that the first from the mover is found last
            place = self.places[seat]
            place.owed = min(place.owed, place.size)
            if place.owed:
                self.asked, self.discarding = seat, True
        return self.discarding

    def _someone_is_out(self) -> bool:
        self.is_over = any(place.size == 0 for place in self.places)
        if self.is_over and self.events is not None:
            self.tell("out", {"seats": self.winners()})
        return self.is_over

    def _restart(self, seat: i64) -> None:
        if self.events is not None:
            self.tell("restart", {})
        if self.places[seat].hand & BIRDS:
            self._open(seat)
            if not self._someone_is_out():
                self._pass_the_turn()
        else:
            self.perches = 0
            self.reset_count(1)
            self._begin_turn()

    def _pass_the_turn(self) -> None:
        self.mover = self.after(self.mover)
        if self.mover == self.opener:
            self.round += 1
            if self.variant.seasons and self.events is not None:
                self.tell("season", {"season": season_names(self.season())[0]})
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.asked = self.mover
        self.has_moved = False
        if self.variant.snow_on_own_turn:
            self._spring_snow([self.mover], self.seasons_of(self.mover))
            self._ask_for_a_discard()

    def scores(self) -> list[int]:
        return [-place.size for place in self.places]

    # Python calls a compiled method by its quick path only on the very class that defines it.

    def actors(self) -> list[int]:
        return super().actors()

    def legal(self, seat: SupportsIndex) -> list[int]:
        return super().legal(seat)

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        super().apply(seat, action)

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.asked]

    def first_awaited(self) -> int:
        return self.asked

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self).copy() if seat == self.asked else []

    def random_move(self, seat: int, chance: Chance) -> int:
        moves = legal_moves(self)
        return moves[chance.pick(len(moves))]

    def validate(self, seat: int, action: int) -> None:
        if seat != self.asked:
            raise self.illegal("not_your_turn")
        for move in legal_moves(self):
            if move == action:
                return
        if action >= ACTIONS or not holds(DECK | BIRDS, cards_of(action)):
            raise self.illegal("not_legal")
        raise refusal(self, verb_of(action), cards_of(action))

    def can_take_back(self, seat: int, action: int) -> bool:
        """Not once a card is drawn or passed, nor where one could try a move on a stuck player."""
        if forced_move(self) is not None:
            return False  # the board would only make it again
        after = self.copy(seeded(0))
        after.events = []
        after.perform(seat, action)
        if any(event.audience is not None for event in after.events):
            return False
        return after.asked == seat or not wait_can_tell(after)

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        text = notation.spell(action) if action < ACTIONS else None
        if text is None:
            raise self.illegal("not_legal")
        return text

    def read(self, seat: int, words: list[str]) -> int | None:
        request = notation.read(words)
        if request is None:
            return None
        if seat != self.asked:
            raise self.illegal("not_your_turn")
        meant = [action for action in legal_moves(self) if notation.fits(request, action)]
        if not meant:
            raise refusal(self, request.verb, request.cards)
        if len(meant) > 1:
            texts = [self.spell(seat, action) for action in meant[:CHOICES_NAMED]]
            raise self.illegal("ambiguous", moves=texts)
        return meant[0]

    def meaning(self, seat: int, action: int) -> Message | None:
        verb = verb_of(action)
        if verb >= FIRST_SET:
            return Message(f"set.{notation.VERBS[verb]}", {})
        if verb == DANCE:
            card = names_of(cards_of(action) & FUNCTION_CARDS)[0]
            return Message("meaning.dance", {"card": card})
        worth = {} if verb in (PERCH, DISCARD) else {"count": detail_of(action)}
        return Message(f"meaning.{notation.VERBS[verb]}", worth)

    def observe(self, seat: int | None) -> dict[str, Any]:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        self.variant, self.sets_in_play = _rules_of(self.setup)
        restore(self, view, seat)

    def copy(self, chance: Chance) -> "BirdsongState":
        twin = BirdsongState(self.setup, chance)
        twin.copy_from(self)
        return twin
