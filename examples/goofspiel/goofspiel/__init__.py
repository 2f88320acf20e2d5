"""Goofspiel: all bid in secret for each prize in turn, and the one highest bid takes it."""

from collections.abc import Mapping
from typing import Any

from hoitoi.plugin import Bot, Game, Move, Number, Record, Setup, State, Twins


class Goofspiel(State):
    """An action is the card that is bid."""

    def start(self) -> None:
        self.hands = [self.suit() for _ in range(self.players)]
        self.spent: list[int] = []
        self.bids: list[int | None] = [None] * self.players
        self.points = [0] * self.players
        self.prizes = self.suit()  # the last is face up
        self.chance.shuffle(self.prizes)

    def suit(self) -> list[int]:
        return list(range(1, self.setup.options["cards"] + 1))

    def awaited(self) -> list[int]:
        return [seat for seat, bid in enumerate(self.bids) if bid is None]

    def moves(self, seat: int) -> list[int]:
        return list(self.hands[seat]) if self.bids[seat] is None else []

    def perform(self, seat: int, action: int) -> None:
        self.bids[seat] = action
        bids = [bid for bid in self.bids if bid is not None]
        if len(bids) == self.players:
            self.award_prize(bids)

    def award_prize(self, bids: list[int]) -> None:
        prize = self.prizes.pop()
        if bids.count(max(bids)) == 1:
            winner = bids.index(max(bids))
            self.points[winner] += prize
            self.tell("won", {"bids": bids, "seat": winner, "prize": prize})
        else:
            self.tell("tied", {"bids": bids, "prize": prize})
        for hand, bid in zip(self.hands, bids, strict=True):
            hand.remove(bid)
        self.spent += [prize, *bids]
        self.bids = [None] * self.players
        self.is_over = not self.prizes

    def spell(self, seat: int, action: int) -> str:
        return f"bid {action}"

    def moment(self) -> str:
        return str(len(self.prizes))

    def observe(self, seat: int | None) -> dict[str, Any]:
        return {
            "prize": self.prizes[-1] if self.prizes else None,
            "prizes_to_come": sorted(self.prizes[:-1]),
            "points": list(self.points),
            "hands": [list(hand) for hand in self.hands],  # a bid stays here until it is shown
            "has_bid": [bid is not None for bid in self.bids],
            "my_bid": None if seat is None else self.bids[seat],
            "spent": list(self.spent),
        }

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        self.hands = [list(hand) for hand in view["hands"]]
        self.spent = list(view["spent"])
        self.points = list(view["points"])
        self.prizes = list(view["prizes_to_come"])
        self.chance.shuffle(self.prizes)
        if view["prize"] is not None:
            self.prizes.append(view["prize"])
        self.bids = [
            hand[self.chance.pick(len(hand))] if has_bid else None
            for hand, has_bid in zip(self.hands, view["has_bid"], strict=True)
        ]
        if seat is not None:
            self.bids[seat] = view["my_bid"]

    def scores(self) -> list[int]:
        return list(self.points)

    def pieces(self) -> list[int]:
        return [*self.prizes, *self.spent, *(card for hand in self.hands for card in hand)]


class MatchThePrize(Bot):
    def decide(self, state: State, seat: int) -> int:
        prize = state.view(seat)["prize"]
        return min(state.legal(seat), key=lambda card: abs(card - prize))


def twins(setup: Setup) -> list[Twins]:
    prizes = list(range(1, setup.options["cards"] + 1))
    swapped = [prizes[1], prizes[0], *prizes[2:]]
    bids_one, bids_two = [Record(setup, [prizes], [Move(0, f"bid {n}", [])]) for n in (1, 2)]
    return [
        Twins(bids_one, bids_two, knowing=[0]),
        Twins(Record(setup, [prizes], []), Record(setup, [swapped], []), knowing=[]),
    ]


GAME = Game(
    "goofspiel",
    Goofspiel,
    min_players=2,
    max_players=4,
    options=[Number("cards", 13, 3, 13)],
    bots={"heuristic": MatchThePrize},
    twins=twins,
    texts=__name__,
)
