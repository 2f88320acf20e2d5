"""What a leg achieves, in words."""

from typing import Any, Final

from hoitoi.core.texts import Message
from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic.board import CITY_NAMES, COLOUR_NAMES, COLOUR_OF, COLOURS, STEPS, size_of
from hoitoi.games.pandemic.cards import CARD_NAMES, CITY_CARDS, of_colour
from hoitoi.games.pandemic.outlook import outbreaks_if_turned
from hoitoi.games.pandemic.position import ANSWERING, FULL, Position
from hoitoi.games.pandemic.search import jobs
from hoitoi.games.pandemic.search.chains import Leg
from hoitoi.games.pandemic.search.survey import Threats, roads_for

LIKELY: Final = 0.4  # of being infected within a round
WITHOUT_WORDS: Final = {
    act.PLAY_FORECAST: "why.forecast",
    act.ARRANGE: "why.arrange",
    act.ACCEPT: "why.accept",
    act.DECLINE: "why.decline",
    act.ASK: "why.ask",
}


def for_leg(table: Position, seat: int, leg: Leg) -> Message:
    job = leg.job
    if job.kind == jobs.IDLING:
        return _for_move(table, seat, leg.moves[0])
    if job.kind == jobs.RETRIEVING:
        return Message("why.retrieve", {"card": CARD_NAMES[act.target_of(job.move)]})
    if job.kind == jobs.BUILDING:
        return _for_lab(table, job.city if job.cost else act.target_of(job.move))
    if job.kind == jobs.ERRAND and job.colour < 0:
        city = CITY_NAMES[act.target_of(job.move)]
        return Message("why.send_medic", {"seat": int(job.partner), "city": city})

    said: dict[str, Any] = {"colour": COLOUR_NAMES[job.colour]}
    if job.partner >= 0:
        said["seat"] = int(job.partner)
    if job.kind == jobs.ERRAND:
        return Message("why.send_set", said)
    if job.kind == jobs.UNITING:
        return Message("why.unite", {**said, "other": act.pawn_of(job.move)})
    said["city"] = CITY_NAMES[job.city]
    if job.kind == jobs.CURING:
        return Message("why.win" if size_of(table.cured) == COLOURS - 1 else "why.cure", said)
    if job.kind == jobs.NEAR_LAB:
        return Message("why.near_lab", said)
    if job.kind == jobs.NEAR_TRADE:
        return Message("why.meet", said)
    if job.kind == jobs.TRADING:
        giving = table.known_hand(table.current, seat) & job.uses & CITY_CARDS != 0
        taker = int(job.partner) if giving else table.current
        held = size_of(of_colour(table.known_hand(taker, seat), job.colour)) + 1
        return Message("why.trade", {**said, "seat": taker, **_towards(table, taker, held)})
    said["cubes"] = table.cubes_at(job.city, job.colour)
    if job.kind == jobs.NEAR_CUBES:
        return _for_standing(table, leg, said)
    return _for_treating(table, seat, job, said)


def _towards(table: Position, seat: int, held: int) -> dict[str, Any]:
    return {"held": held, "needed": table.cure_size(seat)}


def _for_standing(table: Position, leg: Leg, said: dict[str, Any]) -> Message:
    end = table.pawns[table.current]
    for move in leg.moves:
        if move != act.CONTINUE:
            end = act.target_of(move)
    if leg.moves[-1] != act.CONTINUE:  # an airlift, played for another seat
        return _for_move(table, table.current, leg.moves[0])
    if table.current == table.specialist and STEPS[end][leg.job.city] <= 1:
        return Message("why.guard", said)
    steps = int(roads_for(table.labs).distance(end, leg.job.city))
    return Message("why.near_cubes" if steps else "why.on_cubes", {**said, "steps": steps})


def _for_treating(table: Position, seat: int, job: jobs.Job, said: dict[str, Any]) -> Message:
    if said["cubes"] < FULL:
        return Message("why.treat", said)
    soon = Threats(table, seat).batch_of(job.city).in_round >= LIKELY
    return Message("why.due" if soon and COLOUR_OF[job.city] == job.colour else "why.full", said)


def _for_lab(table: Position, city: int) -> Message:
    steps = roads_for(table.labs).to_lab[city]
    return Message("why.lab", {"city": CITY_NAMES[city], "steps": steps})


def _for_move(table: Position, seat: int, move: int) -> Message:
    kind, target = move & act.KIND, act.target_of(move)
    if kind in WITHOUT_WORDS:
        return Message(WITHOUT_WORDS[kind], {})
    if kind == act.CONTINUE:
        if table.actions_left and seat == table.current:
            return Message("why.stay", {"city": CITY_NAMES[table.pawns[seat]]})
        return Message("why.keep" if table.events_of(seat) else "why.go_on", {})
    if kind == act.DISCARD and target < len(CITY_NAMES):
        colour = COLOUR_OF[target]
        held = size_of(of_colour(table.hands[seat], colour))
        said = {"colour": COLOUR_NAMES[colour], **_towards(table, seat, held)}
        for other in range(table.players):
            theirs = size_of(of_colour(table.known_hand(other, seat), colour))
            if theirs > held and not table.is_cured(colour):
                return Message("why.their_colour", {**said, "seat": other, "theirs": theirs})
        return Message("why.cured_card" if table.is_cured(colour) else "why.spare_card", said)
    if kind == act.GIVE and table.phase == ANSWERING:
        said = {"seat": table.requester, "colour": COLOUR_NAMES[COLOUR_OF[target]]}
        return Message("why.hand_over", said)
    if kind == act.PLAY_FREE_LAB:
        return _for_lab(table, target)
    if kind == act.PLAY_IMMUNITY:
        return Message("why.immunity", {"city": CITY_NAMES[target]})
    if kind == act.PLAY_AIRLIFT:
        return Message("why.airlift", {"seat": act.pawn_of(move), "city": CITY_NAMES[target]})
    if kind == act.PLAY_SILENT_NIGHT:
        threats = Threats(table, seat)
        risk, city = max(
            [
                (threats.batch_of(city).at_once * outbreaks_if_turned(table, city), city)
                for city in range(len(CITY_NAMES))
            ]
        )
        if risk:
            return Message("why.silence", {"city": CITY_NAMES[city]})
        return Message("why.rest", {"cards": table.rate()})
    return Message("why.playouts", {})
