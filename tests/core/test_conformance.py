"""The suite passes a sound plug-in, and names the law that each faulty one breaks."""

import random

import pytest

from examples.goofspiel import goofspiel
from examples.goofspiel.goofspiel import Goofspiel, MatchThePrize
from hoitoi import conformance
from hoitoi.plugin import Bot, Game


def game_with(state=Goofspiel, bot=MatchThePrize, twins=goofspiel.twins):
    options = list(goofspiel.GAME.options.values())
    facts = {"min_players": 2, "max_players": 4, "options": options}
    return Game("goofspiel", state, bots={"heuristic": bot}, twins=twins, **facts)


class ShufflesBehindOurBack(Goofspiel):
    def start(self):
        super().start()
        random.shuffle(self.prizes)


class LeaksInItsView(Goofspiel):
    def observe(self, seat):
        return {**super().observe(seat), "bids": list(self.bids)}

    def restore(self, view, seat):
        super().restore(view, seat)
        self.bids = list(view["bids"])


class LeaksTheDeck(Goofspiel):
    def observe(self, seat):
        return {**super().observe(seat), "deck": list(self.prizes)}

    def restore(self, view, seat):
        super().restore(view, seat)
        self.prizes = list(view["deck"])


class LeaksInAnEvent(Goofspiel):
    def perform(self, seat, action):
        self.tell("bid", {"seat": seat, "card": action})
        super().perform(seat, action)


class ForgetsMyBid(Goofspiel):
    def restore(self, view, seat):
        super().restore(view, None)


class WaitsLongerForAHighBid(Goofspiel):
    def grace(self):
        return float(max(bid or 0 for bid in self.bids))


class LosesACard(Goofspiel):
    def award_prize(self, bids):
        super().award_prize(bids)
        self.spent.pop()


class FavoursLowCards(Goofspiel):
    def random_move(self, seat, chance):
        return min(super().random_move(seat, chance), super().random_move(seat, chance))


class WaitsForNobody(Goofspiel):
    def award_prize(self, bids):
        super().award_prize(bids)
        self.is_over = False


class ClonesShareTheirHands(Goofspiel):
    def copy(self, chance):
        twin = super().copy(chance)
        twin.hands = self.hands
        return twin


class Peeks(Bot):
    def decide(self, state, seat):
        to_beat = max(bid or 0 for bid in state.bids)
        return min(state.legal(seat), key=lambda card: (card <= to_beat, card))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_example_plug_in_keeps_the_laws(players):
    conformance.check(goofspiel.GAME, players)
    conformance.check(game_with(), players, options={"cards": 3})


@pytest.mark.parametrize(
    ("fault", "law", "problem"),
    [
        ({"state": ShufflesBehindOurBack}, 1, "gave another game"),
        ({"state": LeaksInItsView}, 2, "can tell the games apart"),
        ({"state": LeaksTheDeck}, 2, "can tell the games apart"),
        ({"state": LeaksInAnEvent}, 2, "can tell the games apart"),
        ({"state": ForgetsMyBid}, 2, "has another view"),
        ({"twins": None}, 2, "needs `twins`"),
        ({"state": WaitsLongerForAHighBid}, 3, "waiting does not follow"),
        ({"bot": Peeks}, 4, "plays a sample differently"),
        ({"state": LosesACard}, 5, "lost {"),
        ({"state": FavoursLowCards}, 5, "favours some moves"),
        ({"state": WaitsForNobody}, 5, "waits for nobody"),
        ({"state": ClonesShareTheirHands}, 5, "lost {"),
    ],
)
def test_a_faulty_game_is_caught(fault, law, problem):
    with pytest.raises(conformance.Violation) as caught:
        conformance.check(game_with(**fault), players=3)
    assert caught.value.law == law
    assert problem in str(caught.value)
