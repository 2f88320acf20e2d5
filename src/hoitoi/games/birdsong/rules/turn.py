"""The course of a game of Birdsong."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.errors import IllegalMove
from hoitoi.core.texts import Message
from hoitoi.games.birdsong.rules import notation
from hoitoi.games.birdsong.rules.actions import (
    DANCE,
    DISCARD,
    DUTIES,
    FIRST_SET,
    OPEN,
    PERCH,
    action_of,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    A_FLOWER,
    A_MOON,
    A_WIND,
    BIRD,
    BIRDS,
    FUNCTION_CARDS,
    Cards,
    count,
    names_of,
    size,
    weighed,
)
from hoitoi.games.birdsong.rules.effects import fire, happening_of, take_effect
from hoitoi.games.birdsong.rules.events import (
    AimedDance,
    Move,
    NewDeal,
    NewSeason,
    Nothing,
    Out,
    Phrase,
    Scored,
    SetDance,
    Snow,
    SomeCards,
)
from hoitoi.games.birdsong.rules.loading import variant_of
from hoitoi.games.birdsong.rules.moves import forced_move, legal_moves, wait_can_tell
from hoitoi.games.birdsong.rules.place import Place
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.refusals import refusal, refusal_of_cards
from hoitoi.games.birdsong.rules.seasons import (
    Weather,
    after_a_turn,
    names_by_turn,
    season_names,
    snow_discards,
    snow_draws,
)
from hoitoi.games.birdsong.rules.sets import (
    DEALT,
    NEW_SEASON,
    RESTARTED,
    TURN_BEGUN,
    UNANSWERED,
    SpecialSet,
)
from hoitoi.games.birdsong.rules.view import View, observe, restore

CHOICES_NAMED: Final = 6  # in the refusal of a move that could be several


@final
@mypyc_attr(serializable=True)
class BirdsongState(Position):
    # Set-up

    def start(self) -> None:
        self.variant = variant_of(self.setup)
        self.deal = 1
        self.results = []
        self.listed = None
        self._deal()
        while not any(place.hand & BIRDS for place in self.places):
            self._deal()
        self._begin_deal(self._most_birds())

    def _deal_again(self) -> None:
        """In a match the opening passes round the table."""
        self.deal += 1
        opener = self.after(self.opener)
        self._deal()
        while not self.places[opener].hand & BIRDS:
            self._deal()
        self._begin_deal(opener)

    def _begin_deal(self, opener: i64) -> None:
        self.is_over = self.dry = False
        self.gone = self.turns = 0
        self.round = 1
        self.limit = self.variant.first_limit
        self.opener = self.mover = opener
        if self.deal > 1 and self.events is not None:
            self._tell_of_the_deal()
        self._open(opener)
        fire(self, DEALT, opener)
        self._pass_the_turn()

    def _tell_of_the_deal(self) -> None:
        told = NewDeal(
            deal=self.deal,
            opener=self.opener,
            hand_sizes=self.hand_sizes(),
            deck_size=self.deck_size,
            limit=self.limit if self.variant.hand_limit else None,
            season="spring" if self.variant.seasons else None,
        )
        self.tell("new_deal", told)
        for seat, place in enumerate(self.places):
            self.tell_alone("dealt", seat, place.hand)

    def _most_birds(self) -> i64:
        """A tie is drawn by lot."""
        birds: list[int] = [count(place.hand, BIRD) for place in self.places]
        tied = [seat for seat, held in enumerate(birds) if held == max(birds)]
        return tied[self.chance.pick(len(tied))] if len(tied) > 1 else tied[0]

    def _deal(self) -> None:
        deck = self.deck = self.variant.unshuffled.copy()
        self.chance.shuffle(deck)
        self.deck_size = len(deck)
        self.places = [
            Place(self.off_the_deck(self.variant.hand_size)) for _ in range(self.players)
        ]

    def _open(self, seat: i64) -> None:
        self._lay(seat, action_of(OPEN, A_BIRD))
        if self.events is not None:
            self.tell("open", self._told(seat, A_BIRD))
        self._count_one_bird()

    def _count_one_bird(self) -> None:
        self.reset_count(count(self.variant.worths, BIRD))

    # A move

    def perform(self, seat: int, action: int) -> None:
        self.listed = None
        if verb_of(action) == DISCARD:
            self._discard(seat, cards_of(action))
        else:
            self._move(seat, action)
        self._carry_on()
        if self.is_over:
            self._score_the_deal()

    def _move(self, seat: i64, action: i64) -> None:
        place, verb, weather = self.places[seat], verb_of(action), self.weather_of(seat)
        # What held for this turn ends now, since the move may set up the next.
        place.bound = 0
        place.own_seasons = after_a_turn(place.own_seasons)
        self.has_moved = True
        self.turns += 1
        if verb == PERCH:
            self._perch(seat, weather)
        else:
            self._lay(seat, action)
            if verb >= FIRST_SET:
                self._dance_a_set(seat, self.variant.sets[verb - FIRST_SET], action)
            elif verb == DANCE:
                self._dance_a_card(seat, cards_of(action), detail_of(action), weather)
            else:
                self._sing_or_chant(seat, action)
            if self.variant.snow_on_every_play:
                self._spring_snow(self.everyone_from(seat), self.season())
        if not self.is_over:
            if self.variant.rules:
                self._fire_rules(seat, action)
            self._hold_to_the_limit()

    def _fire_rules(self, seat: i64, action: i64) -> None:
        fire(self, happening_of(verb_of(action)), seat, size(cards_of(action)))
        if self.perches == self.players - 1 and self.after(seat) == self.top_seat:
            fire(self, UNANSWERED, self.top_seat)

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
            move = self._told(seat, cards_of(action))
            self.tell(move["verb"], Phrase(**move, count=self.count, duty=DUTIES[self.duty]))

    def _dance_a_card(self, seat: i64, cards: Cards, target: i64, weather: Weather) -> None:
        card = cards & FUNCTION_CARDS
        if self.events is not None:
            move = self._told(seat, cards)
            told = move if card == A_FLOWER else AimedDance(**move, target=target)
            self.tell(names_of(card)[0], told)
        if card == A_WIND:
            self.owe(target, weather.wind_discards)
        elif card == A_MOON:
            self.draw([target], weather.moon_draws)

    def _dance_a_set(self, seat: i64, special: SpecialSet, action: i64) -> None:
        if self.events is not None:
            move = self._told(seat, cards_of(action))
            self.tell("set", SetDance(**move, set=special.id, name=special.name))
        take_effect(self, special, seat, detail_of(action), 1)

    def _perch(self, seat: i64, weather: Weather) -> None:
        self.places[seat].last_verb = PERCH
        self.perches += 1
        if self.events is not None:
            self.tell("perch", self._told(seat, 0))
        if self.dry:
            self._finale()
        else:
            self.draw([seat], weather.perch_draws)

    def _spring_snow(self, seats: list[int], seasons: i64) -> None:
        if self.events is not None:
            self.tell("snow", Snow(seasons=season_names(seasons)))
        if snow_draws(seasons):
            self.draw(seats, snow_draws(seasons))
        for seat in seats:
            self.owe(seat, snow_discards(seasons))

    def _hold_to_the_limit(self) -> None:
        """Cards that are owed anyway count towards it."""
        for seat, place in enumerate(self.places):
            place.owed = max(place.owed, self.excess(seat))

    def _discard(self, seat: i64, cards: Cards) -> None:
        self.spend(seat, cards)
        self.places[seat].owed = 0
        self.places[seat].discarded += size(cards)
        if self.events is not None:
            self.tell("discard", SomeCards(seat=seat, cards=names_of(cards)))

    def _told(self, seat: i64, cards: Cards) -> Move:
        """What every event says of the move that the seat has just made."""
        place = self.places[seat]
        return Move(
            seat=seat,
            verb=self.variant.verbs[place.last_verb],
            cards=names_of(cards),
            turns=self.turns,
            perches=self.perches,
            bound=self.variant.ids_of(place.bound),
            own_seasons=names_by_turn(place.own_seasons),
        )

    # Between moves

    def _carry_on(self) -> None:
        if self.is_over or self._ask_for_a_discard() or self._someone_is_out():
            return
        if not self.has_moved:
            return  # the discard was the one with which this turn begins
        if self.turns >= self.variant.most_turns:
            self._finale()
        elif self.variant.restart and self.perches == self.players:
            self._restart(self.mover)
        else:
            self._pass_the_turn()

    def _ask_for_a_discard(self) -> bool:
        """Even one that leaves no choice is asked for, or the wait would tell of the hand."""
        for place in self.places:
            if place.owed:
                place.owed = min(place.owed, max(place.size - self.variant.cards_kept, i64(0)))
        self.asked = self.next_asked()
        return self.places[self.asked].owed > 0

    def _someone_is_out(self) -> bool:
        self.is_over = any(place.size == 0 for place in self.places)
        if self.is_over and self.events is not None:
            out = [seat for seat, place in enumerate(self.places) if place.size == 0]
            self.tell("out", Out(seats=out))
        return self.is_over

    def _restart(self, seat: i64) -> None:
        if self.events is not None:
            self.tell("restart", Nothing())
        fire(self, RESTARTED, seat)
        if self.places[seat].hand & BIRDS:
            self._open(seat)
            if not self._someone_is_out():
                self._pass_the_turn()
        else:
            self.perches = 0
            self._count_one_bird()
            self._begin_turn()

    def _pass_the_turn(self) -> None:
        self.mover = self.after(self.mover)
        if self.mover == self.opener:
            self.round += 1
            if self.variant.seasons and self.events is not None:
                self.tell("season", NewSeason(season=season_names(self.season())[0]))
            fire(self, NEW_SEASON, self.opener)
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.asked = self.mover
        self.has_moved = False
        if self.variant.snow_on_own_turn:
            self._spring_snow([self.mover], self.seasons_of(self.mover))
        if self.variant.snow_on_own_turn or self.variant.rules:
            fire(self, TURN_BEGUN, self.mover)
            self._ask_for_a_discard()

    # The end

    def _finale(self) -> None:
        self.is_over = True
        self.tell("finale", Nothing())

    def _score_the_deal(self) -> None:
        variant = self.variant
        scores: list[int] = []
        for place in self.places:
            place.owed = 0
            lost = weighed(place.hand, variant.points) + place.discarded * variant.discard_points
            scores.append(-lost if place.size else variant.going_out - lost)
        self.results = [*self.results, scores]
        if variant.deals > 1 and self.events is not None:
            self._tell_of_the_scores(scores.copy(), self.totals())
        if self.deal < variant.deals:
            self._deal_again()

    def _tell_of_the_scores(self, scores: list[int], totals: list[int]) -> None:
        told = Scored(
            deal=self.deal,
            scores=scores,
            totals=totals,
            winners=[seat for seat, score in enumerate(scores) if score == max(scores)],
            leaders=[seat for seat, total in enumerate(totals) if total == max(totals)],
        )
        self.tell("scored", told)

    def scores(self) -> list[int]:
        """While a deal is played, each card in hand counts as a point, which all can see."""
        totals = self.totals()
        if self.is_over:
            return totals
        return [totals[seat] - place.size for seat, place in enumerate(self.places)]

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.asked]

    def first_awaited(self) -> int:
        return self.asked

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self).copy() if seat == self.asked else []

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusal(self, seat, action)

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
        return notation.spell(self.variant, action)

    def read(self, seat: int, words: list[str]) -> int | None:
        request = notation.read(self.variant, words)
        if request is None:
            return None
        if seat != self.asked:
            raise self.illegal("not_your_turn")
        meant = [
            action for action in legal_moves(self) if notation.fits(self.variant, request, action)
        ]
        if not meant:
            raise refusal_of_cards(self, request.verb, request.cards)
        if len(meant) > 1:
            texts = [self.spell(seat, action) for action in meant[:CHOICES_NAMED]]
            raise self.illegal("ambiguous", moves=texts)
        return meant[0]

    def meaning(self, seat: int, action: int) -> Message | None:
        verb = verb_of(action)
        if verb >= FIRST_SET:
            return Message("meaning.set", {"set": self.variant.sets[verb - FIRST_SET].name})
        if verb == DANCE:
            card = names_of(cards_of(action) & FUNCTION_CARDS)[0]
            return Message("meaning.dance", {"card": card})
        worth = {} if verb in (PERCH, DISCARD) else {"count": detail_of(action)}
        return Message(f"meaning.{self.variant.verbs[verb]}", worth)

    def observe(self, seat: int | None) -> View:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        self.variant = variant_of(self.setup)
        restore(self, view, seat)

    def copy(self, chance: Chance) -> "BirdsongState":
        twin = BirdsongState(self.setup, chance)
        twin.copy_from(self)
        return twin
