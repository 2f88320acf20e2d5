"""The adapters' actions and observations, which are permanent."""

from collections.abc import Iterable
from typing import ClassVar

import numpy as np

from hoitoi.core.game import Setup
from hoitoi.encoding import Encoding, Fields, Floats, Names, Seats, View, each_with
from hoitoi.games.dominion.rules.card import names
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.supply import possible_cards

BASE_SET = Names(list(NUMBERS)[:39])
FOUR_SETS = Names(list(NUMBERS)[:119])
PHASES = Names(["action", "treasure", "buy"])
BASE_VERBS = "play buy gain discard trash topdeck"
VERBS = Names.of(f"{BASE_VERBS} show aside pass name resolve")
KINDS = Names.of("pick react branch sort fate gained depth order")
STOPS = Names.of("never at_first any_time")
WORDS = Names.of("cards actions buys coins gain trash discard redraw aside take")
ZONES = Names.of(
    "supply trash play hand deck discard aside looking face_up face_down island_mat village_mat"
)
NO_QUESTION: View = {
    **dict.fromkeys(["card", "seat", "target", "kind", "verb", "zone", "to", "stop", "subject"]),
    **dict.fromkeys(["gaining", "limit", "picked", "is_exact", "runs"], 0),
    "fits": [],
    "branches": [],
}
OTHER_MOVES = ["play treasures", "end", "done", "keep", "aside", "show hand", "discard deck"]


class DominionEncoding(Encoding):
    """Version 1: the base set."""

    cards: ClassVar[Names] = BASE_SET
    actions = Names(each_with(BASE_VERBS, BASE_SET.names) + OTHER_MOVES)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        for card in names(possible_cards(setup)):
            if card not in self.cards.places:
                key = "needs_version_2" if card in FOUR_SETS.places else "not_encoded"
                raise setup.refuse(key, card=card)

    @classmethod
    def versions(cls) -> list[type[Encoding]]:
        return [DominionEncoding, FourSetsEncoding]

    def fields(self, view: View, seats: Seats) -> Fields:
        cards, question = self.cards, view["question"] or NO_QUESTION
        public = seats.each(view["seats"])
        piles = ("hand_size", "deck_size", "discard_size")
        return {
            "phase": PHASES.one(view["phase"]),
            "mover": seats.one(view["mover"]),
            "turn": view["turn"] / 20,
            "means": [view[key] / 10 for key in ("actions", "buys", "coins", "merchants")],
            "kingdom": cards.count(view["supply"]),
            "supply": cards.values(view["supply"]) / 10,
            "piles_left": (view["piles_to_end"] - list(view["supply"].values()).count(0)) / 3,
            "trash": cards.count(view["trash"]) / 10,
            "in_play": cards.count(view["in_play"]) / 5,
            "question": cards.one(question["card"]),
            "asked": seats.one(question["seat"]),
            "target": seats.one(question["target"] if question["target"] in seats.places else None),
            "terms": [question["gaining"], question["limit"] / 10, question["picked"] / 10],
            "pending": cards.count(task["card"] for task in view["pending"] if task["card"]) / 5,
            "loot": cards.count(view["loot"]) / 5,
            "hand": cards.count(view["hand"]) / 5,
            "picked": cards.count(view["picked"] or []) / 5,
            "looking": cards.count(view["looking"]) / 5,
            "discard": cards.count(view["discard"]) / 10,
            "deck_top": cards.count(view["deck_top"][:1]),
            "owned": [cards.values(each["owned"]) / 10 for each in public],
            "aside": [cards.count(each["aside"]) / 5 for each in public],
            "seen_hand": [cards.count(each["seen_hand"]) / 5 for each in public],
            "seen_top": [cards.one(next(iter(each["seen_deck"]), None)) for each in public],
            "sizes": [[each[pile] / 20 for pile in piles] for each in public],
            "points": [each["points"] / 30 for each in public],
            "turns": [each["turns"] / 20 for each in public],
        }


class FourSetsEncoding(DominionEncoding):
    """Version 2: with Intrigue, Seaside and Prosperity."""

    cards = FOUR_SETS
    actions = Names(
        each_with(" ".join(VERBS.names), FOUR_SETS.names)
        + OTHER_MOVES
        + each_with("choose", WORDS.names)
        + each_with("depth", range(600))
    )

    def fields(self, view: View, seats: Seats) -> Fields:
        cards, question = self.cards, view["question"] or NO_QUESTION
        public, branches = seats.each(view["seats"]), question["branches"]
        gain = view["gains"][-1] if view["gains"] else {"card": None, "seat": None}
        hidden = ("tokens", "looking", "face_down", "village_mat")
        return {
            **super().fields(view, seats),
            "costs": [self._changed(view["costs"]), self._changed(view["prices"])],
            "treasures": cards.count(view["treasures"]),
            "this_turn": [view["is_extra_turn"], view["action_runs"] / 10],
            "played": cards.count(view["played"]),
            "gained_late": cards.count(view["gained_late"]),
            "effects": self._effects(view["effects"]),
            "due": self._effects(view["due"]),
            "kind": KINDS.one(question["kind"]),
            "verb": VERBS.one(question["verb"]),
            "zones": [ZONES.one(question["zone"]), ZONES.one(question["to"])],
            "stop": STOPS.one(question["stop"]),
            "more_terms": [question["is_exact"], question["runs"] / 3],
            "fits": cards.count(view["supply"] if question["fits"] is None else question["fits"]),
            "subject": cards.one(question["subject"]),
            "branches": WORDS.values(
                {each["word"]: 1 - 2 * each["is_picked"] for each in branches}
            ),
            "gain": cards.one(gain["card"]),
            "gainer": seats.one(gain["seat"]),
            "spared": seats.count(view["spared"]),
            "face_down": cards.count(view["face_down"]) / 5,
            "village_mat": cards.count(view["village_mat"]) / 10,
            "passing": cards.one(view["passing"]),
            "deck_known": self._by_depth(view["deck_known"]),
            "lasting": [self._effects(each["effects"]) for each in public],
            "all_in_play": [cards.count(each["in_play"]) / 5 for each in public],
            "face_up": [cards.count(each["face_up"]) / 5 for each in public],
            "island_mat": [cards.count(each["island_mat"]) / 5 for each in public],
            "gained": [cards.count(each["gained"]) for each in public],
            "counts": [[each[key] / 20 for key in hidden] for each in public],
        }

    def _changed(self, costs: View) -> Floats:
        return self.cards.values({card: (1 + cost) / 10 for card, cost in costs.items()})

    def _effects(self, effects: Iterable[View]) -> Floats:
        runs = self.cards.count(effect["run"]["card"] for effect in effects)
        subjects = self.cards.count(effect["subject"] for effect in effects if effect["subject"])
        return np.array([runs / 5, subjects / 5], np.float32)

    def _by_depth(self, known: list[str | None]) -> Floats:
        """Of several copies, the highest counts."""
        places = reversed(list(enumerate(known, 1)))
        return self.cards.values({card: 1 / place for place, card in places if card})
