"""Records that lead to a given hand, since a table can only be opened at a record's position."""

import hoitoi
from hoitoi.core.chance import Chance
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.games.dominion.rules.card import CARDS, names
from hoitoi.games.dominion.rules.cards import KINGDOM_CARDS, NUMBERS
from tests.games.dominion.positions import cards, named

MONEY = cards("s s s")
PLAIN_MONEY = cards("c s g platinum")


class Stacker(Chance):
    """Shuffles the cards of `top` to the top, in order, and then the Treasures."""

    def __init__(self):
        self.top = []

    def shuffle(self, items):
        rest = sorted(items, key=lambda card: (card not in PLAIN_MONEY, -CARDS[card].cost, card))
        found = []
        for card in self.top:
            if card in rest:
                found.append(rest.pop(rest.index(card)))
        items[:] = found + rest

    def copy(self):
        return self


class Staging:
    """Writes a record, with stacked shuffles."""

    def __init__(self, kingdom, players=2, colonies="never"):
        options = {"edition": "both", "kingdom": named(kingdom), "colonies": colonies}
        setup = hoitoi.catalog()["dominion"].set_up(players, None, options)
        self.chance = Stacker()
        step = begin(setup, self.chance)
        self.state, self.record = step.state, Record(setup, step.chance, [])

    def play(self, script):
        for text in filter(None, script.split(",")):
            (seat,) = self.state.actors()
            step = advance(self.state, seat, " ".join(named(text)), self.chance)
            self.record.moves.append(Move(seat, step.notation, step.chance))
            self.state = step.state

    def legal(self):
        (seat,) = self.state.actors()
        return [self.state.notation(seat, action) for action in self.state.legal(seat)]

    def go_round(self):
        self.end_turns(self.state.players)

    def end_turns(self, count):
        for _ in range(count):
            self.decline()
            self.play("end")

    def decline(self):
        """Every Reaction that is offered."""
        while self.state.question is not None:
            self.play("done")

    def try_to_buy(self, name):
        """Whether the mover's hand paid for it."""
        for move in ("play treasures", f"buy {name}"):
            self.decline()
            if made := move in self.legal():
                self.play(move)
        return made

    def buy(self, wanted):
        """One a turn, for the mover."""
        for name in names(wanted):
            while not self.try_to_buy(name):
                self.go_round()
            self.go_round()


def staged(hand, deck="", then="", players=2, rival_buys="", colonies="never"):
    """Seat 0 holds those five cards, with `deck` on top of its deck, and then moves are made."""
    wanted = cards(f"{hand} {deck}")
    piles = {card for card in wanted + cards(rival_buys) if card in KINGDOM_CARDS}
    staging = Staging(" ".join(names(sorted(piles))), players, colonies)
    staging.play("end")
    staging.buy(cards(rival_buys))
    staging.end_turns(players - 1)
    staging.buy(MONEY)
    for card in sorted(set(wanted)):
        staging.buy([card] * (wanted.count(card) - staging.state.seats[0].owned[card]))
    # With whole hands only, a shuffle decides all of the next one.
    staging.buy([NUMBERS["copper"]] * (-sum(staging.state.seats[0].owned) % 5))
    staging.chance.top = wanted
    while not _holds(staging.state.seats[0], wanted):
        staging.go_round()
    staging.play(then)
    return staging.record


def _holds(player, wanted):
    hand, deck = wanted[:5], wanted[5:]
    is_fresh = not player.discard_size
    return is_fresh and sorted(player.hand()) == sorted(hand) and player.deck()[: len(deck)] == deck
