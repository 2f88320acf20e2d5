"""What a move achieves, in words."""

from typing import Final

from hoitoi.core.texts import Message
from hoitoi.games.transamerica.bot.distances import CITY_AT, REMOTENESS, TO_POINTS
from hoitoi.games.transamerica.bot.playouts import Playout
from hoitoi.games.transamerica.bot.shortlist import completes
from hoitoi.games.transamerica.bot.sketch import Sketch
from hoitoi.games.transamerica.rules.board import POINT_IDS, POINTS, cost_of, prices_with
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.steiner import cheapest_tree

OUTLYING: Final = sorted(REMOTENESS)[POINTS // 2]


def for_start(position: Position, seat: int, point: int) -> Message:
    hand = position.hands[seat]
    city = {"city": POINT_IDS[min(hand, key=lambda each: TO_POINTS[point][each])]}
    if point not in hand:
        return Message("why.start_near", city)
    return Message("why.start_out" if REMOTENESS[point] >= OUTLYING else "why.start_in", city)


def for_line(
    position: Position, seat: int, line: int, sketch: Sketch, watched: list[Playout]
) -> Message:
    """`watched` are rounds that the others played to the end by themselves."""
    if completes(position, seat, line):
        return Message("why.complete", {})
    railway, hand = position.railway, position.hands[seat]
    network, end = sketch.networks[seat], railway.far_end(seat, line)
    lack = cost_of(cheapest_tree(hand, prices_with([*railway.tracks, line])))
    before = cost_of(position.missing(hand))
    last_turns = len([playout for playout in watched if playout.turns < position.players])
    if lack < before and 2 * last_turns >= len(watched):
        return Message("why.hurry", {"before": before, "after": lack})
    if end in hand and end not in network.points:
        return Message("why.reach", {"city": POINT_IDS[end], "lack": lack})

    to_end = TO_POINTS[end]
    neared = [city for city in hand if to_end[city] < network.gaps[CITY_AT[city]]]
    neared.sort(key=lambda city: to_end[city])
    nearest = to_end[neared[0]] if neared else POINTS
    for other, theirs in enumerate(sketch.networks):
        gap = theirs.gap_to(end)
        if theirs is not network and gap < min(nearest, int(network.gaps[theirs.goal])):
            saving, city = max(
                [(network.gaps[CITY_AT[each]] - theirs.gaps[CITY_AT[each]], each) for each in hand]
            )
            if saving > gap:
                key = "why.link" if gap else "why.join"
                return Message(key, {"seat": other, "city": POINT_IDS[city]})
    if not neared:
        return Message("why.tree" if lack < before else "why.spare", {"lack": lack})
    toward = {"city": POINT_IDS[neared[0]], "gap": nearest}
    goal = CITY_AT[neared[0]]
    helped = [each for each in watched if each.sketch.least_gap(goal) < sketch.least_gap(goal)]
    if 3 * len(helped) <= len(watched) and sketch.least_gap(goal) >= network.gaps[goal]:
        return Message("why.alone", toward)
    if len(neared) > 1:
        return Message("why.fork", {"city": POINT_IDS[neared[0]], "other": POINT_IDS[neared[1]]})
    return Message("why.toward", toward)
