"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final

from hoitoi.core.errors import bad_options
from hoitoi.core.state import State
from hoitoi.games.transamerica.rules.board import (
    LINE_NUMBERS,
    NOWHERE,
    POINT_IDS,
    POINT_NUMBERS,
    cost_of,
    line_ids,
    point_ids,
)
from hoitoi.games.transamerica.rules.position import Count, Position
from hoitoi.games.transamerica.rules.railway import empty_railway

MOST_SWAPS: Final = 100_000  # only a view that no game could give takes as many
SETBACK_ODDS: Final = 16


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    railway, count = table.railway, table.last_count
    return {
        "phase": "start" if table.placing else "build",
        "round": table.round(),
        "opener": table.opener(),
        "mover": table.mover,
        "budget": table.budget,
        "passes": table.passes,
        "hand": None if seat is None else point_ids(table.hands[seat]),
        "markers": [None if point == NOWHERE else POINT_IDS[point] for point in railway.markers],
        "tracks": line_ids(railway.tracks),
        "builders": railway.builders.copy(),
        "complete": table.complete.copy(),
        "totals": table.totals.copy(),
        "end_mark": table.end_mark,
        "sheet": [lost.copy() for lost in table.sheet],
        "last_count": None if count is None else _shown(count),
    }


def _shown(count: Count) -> dict[str, Any]:
    return {
        "markers": point_ids(count.markers),
        "tracks": line_ids(count.tracks),
        "hands": [point_ids(hand) for hand in count.hands],
        "missing": [line_ids(lines) for lines in count.missing],
    }


def hints(table: State, seat: int) -> dict[str, Any]:
    """What the seat would pay for if the round ended now."""
    assert isinstance(table, Position)
    placed = table.railway.markers[seat] != NOWHERE
    lines = table.missing(table.goals(seat) if placed else table.hands[seat])
    return {"lines": line_ids(lines), "cost": cost_of(lines)}


def restore(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    table.read_options()
    table.placing = view["phase"] == "start"
    table.mover = view["mover"]
    table.budget = view["budget"]
    table.passes = view["passes"]
    table.complete = list(view["complete"])
    table.totals = list(view["totals"])
    table.end_mark = view["end_mark"]
    table.sheet = [list(lost) for lost in view["sheet"]]

    railway = table.railway = empty_railway(table.players)
    for owner, marker in enumerate(view["markers"]):
        if marker is not None:
            railway.put_marker(owner, POINT_NUMBERS[marker])
    for builder, line in zip(view["builders"], _lines(view["tracks"]), strict=True):
        railway.lay(builder, line)

    table.last_count = None
    known = {} if seat is None else {seat: _points(view["hand"])}
    if (shown := view["last_count"]) is not None:
        hands = [_points(hand) for hand in shown["hands"]]
        missing = [_lines(ids) for ids in shown["missing"]]
        table.last_count = Count(_points(shown["markers"]), _lines(shown["tracks"]), hands, missing)
        if table.is_over:
            known = dict(enumerate(hands))
    _deal_around(table, known)


def _points(ids: list[str]) -> list[int]:
    return [POINT_NUMBERS[id] for id in ids]


def _lines(ids: list[str]) -> list[int]:
    return [LINE_NUMBERS[id] for id in ids]


def _deal_around(table: Position, known: dict[int, list[int]]) -> None:
    """Deal the unseen cards, so that just the seats announced as complete are so."""
    decks = []
    for region, cards in enumerate(table.decks()):
        deck = cards.copy()
        for hand in known.values():
            deck.remove(hand[region])
        table.chance.shuffle(deck)
        for seat, hand in known.items():
            deck.insert(seat, hand[region])
        decks.append(deck)
    if table.railway.tracks:
        _mend(table, decks, [place for place in range(len(decks[0])) if place not in known])
    table.deal_from(decks)


def _mend(table: Position, decks: list[list[int]], unseen: list[int]) -> None:
    """Swap cards among the `unseen` places until every hand fits.

    On a crowded board few deals do, too few to find one by dealing again.
    """
    chance = table.chance
    for _ in range(MOST_SWAPS):
        wrong = [place for place in unseen if _misfit(table, decks, place)]
        if not wrong:
            return
        one, other = wrong[chance.pick(len(wrong))], unseen[chance.pick(len(unseen))]
        deck = decks[chance.pick(len(decks))]
        before = _misfit(table, decks, one) + _misfit(table, decks, other)
        deck[one], deck[other] = deck[other], deck[one]
        worse = _misfit(table, decks, one) + _misfit(table, decks, other) > before
        if worse and chance.pick(SETBACK_ODDS):  # a setback now and then leads out of a dead end
            deck[one], deck[other] = deck[other], deck[one]
    raise bad_options("view", game=table.setup.game.id)


def _misfit(table: Position, decks: list[list[int]], seat: int) -> int:
    """How far the hand in this place of the decks is from what was announced; 0 if it fits."""
    if seat >= table.players:
        return 0
    goals = [deck[seat] for deck in decks]
    if table.marker_counts:
        goals.append(table.railway.markers[seat])
    if seat not in table.complete:
        return 1 if table.railway.joins(goals) else 0
    return len(table.railway.one_of_each_network(goals)) - 1
