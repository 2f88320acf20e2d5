"""How a position looks to the heuristic: what the cards are worth, and where the danger is."""

from hoitoi.core.bits import bit, has, members, set_of, size_of
from hoitoi.games.pandemic.bot.beliefs import epidemic_chance, infection_chances
from hoitoi.games.pandemic.bot.features import MOST_FROM_OTHERS, SAFE_SUPPLY, full_neighbours
from hoitoi.games.pandemic.bot.weights import HEURISTIC_WEIGHTS as WEIGHTS
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_OF, COLOURS, PER_COLOUR
from hoitoi.games.pandemic.rules.cards import of_colour
from hoitoi.games.pandemic.rules.position import Position
from hoitoi.games.pandemic.rules.view import known_layers


class Sets:
    """The hands as far as the seat knows them. A plan changes them, and changes them back."""

    def __init__(self, position: Position, viewer: int) -> None:
        w = WEIGHTS
        self.hands = [position.known_hand(seat, viewer) for seat in range(position.players)]
        self.sizes = [position.roles[seat].cure_size for seat in range(position.players)]
        self.cured = position.cured
        self.by_lack = [w.lacks_none, w.lacks_one, w.lacks_two, w.lacks_three, w.lacks_four]
        self.researcher = position.seat_of("researcher")
        self.card_worth: list[float] = []
        gone = set_of(position.discards)
        for colour in range(COLOURS):
            spare = max(1, PER_COLOUR - 4 - size_of(of_colour(gone, colour)))
            self.card_worth.append(w.card + w.scarce_card / float(spare * spare))

    def worth(self, colour: int) -> float:
        """Of the team's cards in a colour that is not yet cured."""
        if has(self.cured, colour):
            return 0.0
        best = total = extra = 0.0
        for seat in range(len(self.hands)):
            count = min(size_of(of_colour(self.hands[seat], colour)), self.sizes[seat])
            if count:
                worth = self.by_lack[self.sizes[seat] - count]
                if count == self.sizes[seat]:
                    return worth  # the other cards are not needed
                best = max(best, worth)
                total += worth
                extra += float(count) * self.card_worth[colour]
                if seat == self.researcher:
                    extra += WEIGHTS.researcher_hand * worth
        # However many cards the others hold, a step towards the full set must be a gain.
        extra += WEIGHTS.other_hands * (total - best)
        return best + min(extra, (self.by_lack[0] - best) * MOST_FROM_OTHERS)

    def loss(self, seat: int, card: int) -> float:
        before = self.worth(COLOUR_OF[card])
        self.hands[seat] ^= bit(card)
        after = self.worth(COLOUR_OF[card])
        self.hands[seat] ^= bit(card)
        return before - after

    def hand_over(self, giver: int, taker: int, card: int) -> None:
        self.hands[giver] ^= bit(card)
        self.hands[taker] ^= bit(card)

    def gain(self, giver: int, taker: int, card: int) -> float:
        before = self.worth(COLOUR_OF[card])
        self.hand_over(giver, taker, card)
        after = self.worth(COLOUR_OF[card])
        self.hand_over(taker, giver, card)
        return after - before

    def curable(self, seat: int) -> int:
        """A colour for which the seat has enough cards; -1 if there is none."""
        hand, size = self.hands[seat], self.sizes[seat]
        for colour in range(COLOURS):
            if size_of(of_colour(hand, colour)) >= size and not has(self.cured, colour):
                return colour
        return -1


class Danger:
    """How likely each city is to be infected, from the layers and from where epidemics can lie."""

    def __init__(self, position: Position, viewer: int) -> None:
        w, rate = WEIGHTS, position.rate()
        self.position = position
        self.at_once = infection_chances(position, viewer, 0 if position.silent_night else rate)
        self.in_round = infection_chances(position, viewer, rate * position.players)
        epidemic = epidemic_chance(position, 2 * position.players)
        for city in range(CITIES):
            self.in_round[city] *= 1.0 - epidemic / 2
        discards = position.infection_discards
        again = epidemic * min(1.0, rate * (position.players + 1) / 2 / (len(discards) + 1))
        for city in discards:
            self.in_round[city] = again + w.returning
        for _, low, cards in known_layers(position, viewer):
            if low:
                for city in members(cards):
                    self.in_round[city] += w.returning
        lateness = max(0.0, 1.0 - position.turns_left() / w.last_turns)
        self.scale = (1.0 + w.outbreaks * position.outbreaks * position.outbreaks) * (
            1.0 - lateness * (1.0 - w.late)
        )

    def cube_worths(self, city: int, colour: int) -> list[float]:
        """What it is worth to clear a city of 0, 1, 2 and 3 cubes."""
        w, position = WEIGHTS, self.position
        own = COLOUR_OF[city] == colour
        risk = self.in_round[city] if own else 0.0
        at_once = self.at_once[city] if own else 0.0
        short = w.low_supply * max(0, SAFE_SUPPLY - position.supply[colour])
        chain = 1.0 + w.chain * full_neighbours(position, city, colour)
        first = w.first_cube + short
        second = (w.second_cube + w.second_at_risk * risk) * self.scale + short
        third = w.third_cube + w.third_at_risk * risk + w.third_at_once * at_once
        return [0.0, first, first + second, first + second + third * chain * self.scale + short]
