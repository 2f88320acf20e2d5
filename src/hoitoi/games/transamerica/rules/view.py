"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypedDict

from hoitoi.core.errors import bad_options
from hoitoi.games.transamerica.rules.board import (
    LINE_NUMBERS,
    NOWHERE,
    POINT_IDS,
    POINT_NUMBERS,
    line_ids,
    point_ids,
)
from hoitoi.games.transamerica.rules.position import Count, Position
from hoitoi.games.transamerica.rules.railway import empty_railway

MOST_SWAPS: Final = 100_000  # only a view that no game could give takes as many
SETBACK_ODDS: Final = 16


class LastCount(TypedDict):
    markers: list[str]
    tracks: list[str]
    hands: list[list[str]]
    missing: list[list[str]]


class View(TypedDict):
    """docs/games/transamerica.md explains each key."""

    phase: Literal["start", "build"]
    round: int
    opener: int
    mover: int
    budget: int
    passes: int
    hand: list[str] | None
    markers: list[str | None]
    tracks: list[str]
    builders: list[int]
    networks: list[list[str]]
    complete: list[int]
    totals: list[int]
    end_mark: int
    sheet: list[list[int]]
    last_count: LastCount | None


def observe(position: Position, seat: int | None) -> View:
    railway, count = position.railway, position.last_count
    return View(
        phase="start" if position.placing else "build",
        round=position.round(),
        opener=position.opener(),
        mover=position.mover,
        budget=position.budget,
        passes=position.passes,
        hand=None if seat is None else point_ids(position.hands[seat]),
        markers=[None if point == NOWHERE else POINT_IDS[point] for point in railway.markers],
        tracks=line_ids(railway.tracks),
        builders=railway.builders.copy(),
        networks=[point_ids(railway.joined_to(each)) for each in range(position.players)],
        complete=position.complete.copy(),
        totals=position.totals.copy(),
        end_mark=position.end_mark,
        sheet=[lost.copy() for lost in position.sheet],
        last_count=None if count is None else _shown(count),
    )


def _shown(count: Count) -> LastCount:
    return LastCount(
        markers=point_ids(count.markers),
        tracks=line_ids(count.tracks),
        hands=[point_ids(hand) for hand in count.hands],
        missing=[line_ids(lines) for lines in count.missing],
    )


def restore(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    position.read_options()
    position.placing = view["phase"] == "start"
    position.mover = view["mover"]
    position.budget = view["budget"]
    position.passes = view["passes"]
    position.complete = list(view["complete"])
    position.totals = list(view["totals"])
    position.end_mark = view["end_mark"]
    position.sheet = [list(lost) for lost in view["sheet"]]

    railway = position.railway = empty_railway(position.players)
    for owner, marker in enumerate(view["markers"]):
        if marker is not None:
            railway.put_marker(owner, POINT_NUMBERS[marker])
    for builder, line in zip(view["builders"], _lines(view["tracks"]), strict=True):
        railway.lay(builder, line)

    position.last_count = None
    known = {} if seat is None else {seat: _points(view["hand"])}
    if (shown := view["last_count"]) is not None:
        hands = [_points(hand) for hand in shown["hands"]]
        missing = [_lines(ids) for ids in shown["missing"]]
        position.last_count = Count(
            _points(shown["markers"]), _lines(shown["tracks"]), hands, missing
        )
        if position.is_over:
            known = dict(enumerate(hands))
    _deal_around(position, known)


def _points(ids: list[str]) -> list[int]:
    return [POINT_NUMBERS[id] for id in ids]


def _lines(ids: list[str]) -> list[int]:
    return [LINE_NUMBERS[id] for id in ids]


def _deal_around(position: Position, known: dict[int, list[int]]) -> None:
    """Deal the unseen cards, so that just the seats announced as complete are so."""
    decks = []
    for region, cards in enumerate(position.decks()):
        deck = cards.copy()
        for hand in known.values():
            deck.remove(hand[region])
        position.chance.shuffle(deck)
        for seat, hand in known.items():
            deck.insert(seat, hand[region])
        decks.append(deck)
    if position.railway.tracks:
        _swap_until_hands_fit(
            position, decks, [place for place in range(len(decks[0])) if place not in known]
        )
    position.deal_from(decks)


def _swap_until_hands_fit(position: Position, decks: list[list[int]], unseen: list[int]) -> None:
    """Swap cards among the `unseen` places until every hand fits.

    On a crowded board few deals do, too few to find one by dealing again.
    """
    chance = position.chance
    for _ in range(MOST_SWAPS):
        wrong = [place for place in unseen if _misfit(position, decks, place)]
        if not wrong:
            return
        one, other = wrong[chance.pick(len(wrong))], unseen[chance.pick(len(unseen))]
        deck = decks[chance.pick(len(decks))]
        before = _misfit(position, decks, one) + _misfit(position, decks, other)
        deck[one], deck[other] = deck[other], deck[one]
        worse = _misfit(position, decks, one) + _misfit(position, decks, other) > before
        if worse and chance.pick(SETBACK_ODDS):  # a setback now and then leads out of a dead end
            deck[one], deck[other] = deck[other], deck[one]
    raise bad_options("view", game=position.setup.game.id)


def _misfit(position: Position, decks: list[list[int]], seat: int) -> int:
    """How far the hand in this place of the decks is from what was announced; 0 if it fits."""
    if seat >= position.players:
        return 0
    goals = [deck[seat] for deck in decks]
    if position.marker_counts:
        goals.append(position.railway.markers[seat])
    if seat not in position.complete:
        return 1 if position.railway.joins(goals) else 0
    return len(position.railway.one_of_each_network(goals)) - 1
