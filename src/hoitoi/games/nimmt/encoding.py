"""The adapters' actions and observations, which are permanent."""

from bisect import bisect

import numpy as np

from hoitoi.encoding import Encoding, Fields, Floats, Names, Seats, View, each_with
from hoitoi.games.nimmt.rules.rows import FULL_ROW

CARDS = Names(range(1, 105))
PHASES = Names(["draft", "play", "take", "place"])


class NimmtEncoding(Encoding):
    actions = Names(each_with("play draft", CARDS.names) + each_with("take place", range(1, 5)))

    def most_moves(self) -> int:
        return 100_000  # more than any options allow

    def fields(self, view: View, seats: Seats) -> Fields:
        rows = view["rows"]
        seen = [card for cards in rows + view["piles"] for card in cards]
        seen += [card for card in view["picks"] if card] + view["hand"]
        highest = 104 if self.options["deck"] == "full" else 10 * view["players"] + 4
        unseen = sorted(set(range(1, highest + 1)).difference(seen))
        row_heads = view["row_heads"]
        open_hands = view["open_hands"] or [[]] * view["players"]
        return {
            "phase": PHASES.one(view["phase"]),
            "turn": view["turn"] / 10,
            "round": view["round"] / 10,
            "hand": CARDS.count(view["hand"]),
            "outlook": self._outlook(view, row_heads, unseen),
            "unseen": CARDS.count(unseen),
            "offer": CARDS.count(view["offer"]),
            "open_hands": [CARDS.count(hand) for hand in seats.each(open_hands)],
            "picks": [(card or 0) / 104 for card in seats.each(view["picks"])],
            "row_ends": [[row[0] / 104, row[-1] / 104] if row else [0, 0] for row in rows],
            "row_lengths": [len(row) / FULL_ROW for row in rows],
            "row_heads": [heads / 10 for heads in row_heads],
            "pile_heads": seats.numbers(view["pile_heads"], 66),
            "totals": seats.numbers(view["totals"], 66),
        }

    def _outlook(self, view: View, row_heads: list[int], unseen: list[int]) -> Floats:
        """For each card in hand, the row that it would join if no other card came first."""
        outlook = np.zeros((104, 9), np.float32)
        rows = [(number, row) for number, row in enumerate(view["rows"]) if row]
        for card in view["hand"] if rows else []:
            ends = [(card - row[-1], number, row[-1]) for number, row in rows if row[-1] < card]
            if self.options["both_ends"]:
                ends += [(row[0] - card, number, row[0]) for number, row in rows if card < row[0]]
            if ends:
                _, number, end = min(ends)
                length, heads = len(view["rows"][number]), row_heads[number]
                between = abs(bisect(unseen, card) - bisect(unseen, end))
            else:
                length, heads, between = 0, min(row_heads), 0
            outlook[card - 1, length] = 1
            outlook[card - 1, 6:] = heads / 10, between / 20, card / 104
        return outlook
