"""The adapters' actions and observations, which are permanent."""

from collections.abc import Iterator

from hoitoi.core.game import Setup
from hoitoi.encoding import (
    DONE,
    Encoding,
    Fields,
    Floats,
    Names,
    Seats,
    View,
    each_with,
)
from hoitoi.games.birdsong.designs.errors import Path
from hoitoi.games.birdsong.designs.lines import line_of
from hoitoi.games.birdsong.rules.loading import variant_of
from hoitoi.games.birdsong.rules.variant import Variant

CARDS = Names.of("bird ten hundred thousand myriad flower wind moon")
SEASONS = Names(["spring", "summer", "autumn", "winter"])
SETS = Names.of(
    "heaven_and_earth four_beauties sparrows cool_breeze wind_flower_snow_moon myriad_colours"
)
MOVES = ["perch", "sing", "chant", "dance", "discard", *SETS.names]
VERBS = Names([*MOVES, "open"])
DUTIES = Names(["sing", "chant", "open"])
DECK = 108


class BirdsongEncoding(Encoding):
    actions = Names(
        [
            *(DONE, *MOVES, *CARDS.names, *SEASONS.names),
            *each_with("count", range(1, 4)),
            *each_with("at", [f"+{step}" for step in range(1, 6)]),
        ]
    )
    longest_move = DECK + 3

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if setup.options["deals"] > 1:
            raise setup.refuse("match_not_encoded")
        for path in _beyond_version_1(variant_of(setup)):
            line = line_of(setup.options["design"], [path])
            raise setup.refuse("design_not_encoded", line=line, path=".".join(map(str, path)))

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        move, _, target = notation.partition(" at ")
        verb, *rest = move.split()
        words = [verb]
        for word in rest:
            if not word.isdecimal():
                name, _, times = word.partition("*")
                words += [name] * int(times or 1)
            elif verb in SETS.places:  # a phrase's worth follows from its cards
                words.append(f"count {word}")
        return [*words, f"at +{(int(target) - seat) % players}"] if target else words

    def fields(self, view: View, seats: Seats) -> Fields:
        top = view["top"]
        return {
            "discarding": view["phase"] == "discard",
            "mover": seats.one(view["mover"]),
            "has_moved": view["has_moved"],
            "opener": seats.one(view["opener"]),
            "round": view["round"] / 10,
            "season": SEASONS.one(view["season"]),
            "count": view["count"] / 10,
            "duty": DUTIES.one(view["duty"]),
            "limit": (view["limit"] or 0) / 10,
            "perches": view["perches"] / view["players"],
            "hand": CARDS.count(view["hand"]) / 8,
            "known": CARDS.count(view["known"]) / 8,
            "gone": CARDS.values(view["gone"]) / 20,
            "deck_size": view["deck_size"] / DECK,
            "dry": view["dry"],
            "top_seat": seats.one(top["seat"]),
            "top_verb": VERBS.one(top["verb"]),
            "top_cards": CARDS.count(top["cards"]) / 8,
            "hand_sizes": seats.numbers(view["hand_sizes"], 10),
            "owed": seats.numbers(view["owed"], 10),
            "last_verbs": [VERBS.one(verb) for verb in seats.each(view["last_verbs"])],
            "bound": [SETS.count(names) for names in seats.each(view["bound"])],
            "own_seasons": [_next_two(turns) for turns in seats.each(view["own_seasons"])],
        }


def _beyond_version_1(variant: Variant) -> Iterator[Path]:
    """What a design adds for which there is no action, or no place in an observation."""
    for special in variant.sets_in(variant.in_play):
        turns = [each.amount for each in special.effects if each.do.endswith("_season")]
        if special.id not in SETS.places:
            yield "sets", special.id
        elif special.highest_named > 3 or max(turns, default=0) > 2:
            yield "sets", special.id, "effects"
    for rule in variant.rules:
        if rule.does("bind"):
            yield "rules", rule.id, "effects"
    if variant.discard_points:
        yield "scoring", "discard"
    if len(variant.unshuffled) > DECK and not variant.hand_limit:  # for `longest_move`
        yield ("deck",)


def _next_two(turns: list[list[str]]) -> list[Floats]:
    return [SEASONS.count(seasons) for seasons in [*turns, [], []][:2]]
