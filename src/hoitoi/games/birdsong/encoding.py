"""The adapters' actions and observations, which are permanent."""

from collections.abc import Iterator
from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.game import Setup
from hoitoi.core.state import State
from hoitoi.encoding.actions import DONE, Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.birdsong.designs.errors import Path
from hoitoi.games.birdsong.designs.lines import line_of
from hoitoi.games.birdsong.rules.actions import (
    FIRST_SET,
    NO_DETAIL,
    NO_VERB,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import KINDS, NAMES, Cards, count, kind_at, size
from hoitoi.games.birdsong.rules.loading import variant_of
from hoitoi.games.birdsong.rules.notation import what_is_named
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import SEASONS
from hoitoi.games.birdsong.rules.sets import A_SEASON, A_SEAT
from hoitoi.games.birdsong.rules.variant import Variant

SETS: Final = [
    *("heaven_and_earth", "four_beauties", "sparrows"),
    *("cool_breeze", "wind_flower_snow_moon", "myriad_colours"),
]
MOVES: Final = ["perch", "sing", "chant", "dance", "discard", *SETS]
VERBS: Final = [*MOVES, "open"]
DECK: Final = 108

# Where each kind of action begins.
A_VERB: Final = 1
A_CARD: Final = 12
SEASON: Final = 20
COUNT: Final = 24
AT: Final = 27


@final
class BirdsongEncoding(Encoding):
    actions: ClassVar[list[str]] = [
        *(DONE, *MOVES, *NAMES, *SEASONS),
        *each_with("count", "123"),
        *each_with("at", [f"+{step}" for step in range(1, 6)]),
    ]
    longest_move: ClassVar[int] = DECK + 3

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.variant = variant_of(setup)
        if setup.options["deals"] > 1:
            raise setup.refuse("match_not_encoded")
        for path in _beyond_version_1(self.variant):
            line = line_of(setup.options["design"], [path])
            raise setup.refuse("design_not_encoded", line=line, path=".".join(map(str, path)))
        self.verbs = [VERBS.index(verb) if verb in VERBS else NONE for verb in self.variant.verbs]

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        """The verb, a count or season that it names, the cards one by one, and a target."""
        verb, detail, cards = verb_of(move), detail_of(move), cards_of(move)
        if step == 0:
            return A_VERB + self.verbs[verb]
        named = "" if detail == NO_DETAIL else what_is_named(self.variant, verb)
        if verb >= FIRST_SET and named and named != A_SEAT:
            if step == 1:
                return SEASON + detail if named == A_SEASON else COUNT + detail - 1
            step -= 1
        if step <= size(cards):
            return A_CARD + kind_at(cards, step - 1)
        if step == size(cards) + 1 and named == A_SEAT:
            return AT + (detail - seat) % state.players - 1
        return 0

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position = cast(Position, state)
        own = position.places[seat]
        out.flag("discarding", position.places[position.asked].owed > 0)
        out.one_seat("mover", position.mover)
        out.flag("has_moved", position.has_moved)
        out.one_seat("opener", position.opener)
        out.number("round", position.round, 10)
        out.members("season", 4, position.season())
        out.number("count", position.count, 10)
        out.one("duty", 3, position.duty - 1)
        out.number("limit", position.limit if self.variant.hand_limit else 0, 10)
        out.number("perches", position.perches, out.players)
        _heap(out, "hand", own.hand, 8)
        _heap(out, "known", own.known, 8)
        _heap(out, "gone", position.gone, 20)
        out.number("deck_size", position.deck_size, DECK)
        out.flag("dry", position.dry)
        out.one_seat("top_seat", position.top_seat)
        out.one("top_verb", len(VERBS), self.verbs[verb_of(position.top)])
        _heap(out, "top_cards", cards_of(position.top), 8)
        self._seats(position, out)

    def _seats(self, position: Position, out: Observation) -> None:
        players, verbs, sets = out.players, i64(len(VERBS)), i64(len(SETS))
        places = [position.places[out.seat_at(at)] for at in range(players)]
        out.field("hand_sizes", players)
        for at in range(players):
            out.put(at, places[at].size, 10)
        out.field("owed", players)
        for at in range(players):
            out.put(at, places[at].owed, 10)
        out.table("last_verbs", players, verbs)
        for at in range(players):
            if places[at].last_verb != NO_VERB:
                out.mark(at * verbs + self.verbs[places[at].last_verb])
        out.table("bound", players, sets)
        for at in range(players):
            out.mark_each(places[at].bound, at * sets)  # the owner's sets come first in any design
        out.table("own_seasons", players, 2, 4)
        for at in range(players):
            out.mark_each(places[at].own_seasons, at * 8)


def _heap(out: Observation, name: str, cards: Cards, unit: i64) -> None:
    out.field(name, KINDS)
    for kind in range(i64(KINDS if cards else 0)):
        out.put(kind, count(cards, kind), unit)


def _beyond_version_1(variant: Variant) -> Iterator[Path]:
    """What a design adds for which there is no action, or no place in an observation."""
    for special in variant.sets_in(variant.in_play):
        turns = [each.amount for each in special.effects if each.do.endswith("_season")]
        if special.id not in SETS:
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
