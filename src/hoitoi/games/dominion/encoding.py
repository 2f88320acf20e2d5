"""The adapters' actions and observations, which are permanent."""

from hoitoi.encoding import Encoding, Fields, Names, Seats, View, each_with
from hoitoi.games.dominion.rules.cards import NUMBERS

CARDS = Names(list(NUMBERS)[:39])
PHASES = Names(["action", "treasure", "buy"])
NO_QUESTION: View = {
    "card": None,
    "seat": None,
    "target": None,
    "gaining": 0,
    "limit": 0,
    "picked": 0,
}
OTHER_MOVES = ["play treasures", "end", "done", "keep", "aside", "show hand", "discard deck"]


class DominionEncoding(Encoding):
    actions = Names(each_with("play buy gain discard trash topdeck", CARDS.names) + OTHER_MOVES)

    def fields(self, view: View, seats: Seats) -> Fields:
        question = view["question"] or NO_QUESTION
        public = seats.each(view["seats"])
        piles = ("hand_size", "deck_size", "discard_size")
        return {
            "phase": PHASES.one(view["phase"]),
            "mover": seats.one(view["mover"]),
            "turn": view["turn"] / 20,
            "means": [view[key] / 10 for key in ("actions", "buys", "coins", "merchants")],
            "kingdom": CARDS.count(view["supply"]),
            "supply": CARDS.values(view["supply"]) / 10,
            "piles_left": (view["piles_to_end"] - list(view["supply"].values()).count(0)) / 3,
            "trash": CARDS.count(view["trash"]) / 10,
            "in_play": CARDS.count(view["in_play"]) / 5,
            "question": CARDS.one(question["card"]),
            "asked": seats.one(question["seat"]),
            "target": seats.one(question["target"] if question["target"] in seats.places else None),
            "terms": [question["gaining"], question["limit"] / 10, question["picked"] / 10],
            "pending": CARDS.count(task["card"] for task in view["pending"]) / 5,
            "loot": CARDS.count(view["loot"]) / 5,
            "hand": CARDS.count(view["hand"]) / 5,
            "picked": CARDS.count(view["picked"] or []) / 5,
            "looking": CARDS.count(view["looking"]) / 5,
            "discard": CARDS.count(view["discard"]) / 10,
            "deck_top": CARDS.count(view["deck_top"][:1]),
            "owned": [CARDS.values(each["owned"]) / 10 for each in public],
            "aside": [CARDS.count(each["aside"]) / 5 for each in public],
            "seen_hand": [CARDS.count(each["seen_hand"]) / 5 for each in public],
            "seen_top": [CARDS.one(next(iter(each["seen_deck"]), None)) for each in public],
            "sizes": [[each[pile] / 20 for pile in piles] for each in public],
            "points": [each["points"] / 30 for each in public],
            "turns": [each["turns"] / 20 for each in public],
        }
