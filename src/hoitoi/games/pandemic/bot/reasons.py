"""What a plan achieves, in words."""

from typing import Any, Final

from hoitoi.core.bits import size_of
from hoitoi.core.texts import Message
from hoitoi.games.pandemic.bot import jobs
from hoitoi.games.pandemic.bot.beliefs import Threats
from hoitoi.games.pandemic.bot.chains import Plan
from hoitoi.games.pandemic.bot.readings import outbreaks_if_turned, roads_for
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITY_NAMES, COLOUR_NAMES, COLOUR_OF, COLOURS, STEPS
from hoitoi.games.pandemic.rules.cards import CARD_NAMES, CITY_CARDS, of_colour
from hoitoi.games.pandemic.rules.position import ANSWERING, FULL, Position

LIKELY: Final = 0.4  # of being infected within a round
WITHOUT_WORDS: Final = {
    act.PLAY_FORECAST: "why.forecast",
    act.ARRANGE: "why.arrange",
    act.ACCEPT: "why.accept",
    act.DECLINE: "why.decline",
    act.ASK: "why.ask",
}


def for_plan(position: Position, seat: int, plan: Plan) -> Message:
    job = plan.job
    if job.kind == jobs.IDLING:
        return _for_move(position, seat, plan.moves[0])
    if job.kind == jobs.RETRIEVING:
        return Message("why.retrieve", {"card": CARD_NAMES[act.target_of(job.move)]})
    if job.kind == jobs.BUILDING:
        return _for_lab(position, job.city if job.cost else act.target_of(job.move))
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
        return Message("why.win" if size_of(position.cured) == COLOURS - 1 else "why.cure", said)
    if job.kind == jobs.NEAR_LAB:
        return Message("why.near_lab", said)
    if job.kind == jobs.NEAR_TRADE:
        return Message("why.meet", said)
    if job.kind == jobs.TRADING:
        giving = position.known_hand(position.current, seat) & job.uses & CITY_CARDS != 0
        taker = int(job.partner) if giving else position.current
        held = size_of(of_colour(position.known_hand(taker, seat), job.colour)) + 1
        return Message("why.trade", {**said, "seat": taker, **_towards(position, taker, held)})
    said["cubes"] = position.cubes_at(job.city, job.colour)
    if job.kind == jobs.NEAR_CUBES:
        return _for_standing(position, plan, said)
    return _for_treating(position, seat, job, said)


def _towards(position: Position, seat: int, held: int) -> dict[str, Any]:
    return {"held": held, "needed": position.roles[seat].cure_size}


def _for_standing(position: Position, plan: Plan, said: dict[str, Any]) -> Message:
    end = position.pawns[position.current]
    for move in plan.moves:
        if move != act.CONTINUE:
            end = act.target_of(move)
    if plan.moves[-1] != act.CONTINUE:  # an airlift, played for another seat
        return _for_move(position, position.current, plan.moves[0])
    if position.current == position.seat_of("specialist") and STEPS[end][plan.job.city] <= 1:
        return Message("why.guard", said)
    steps = int(roads_for(position.labs).distance(end, plan.job.city))
    return Message("why.near_cubes" if steps else "why.on_cubes", {**said, "steps": steps})


def _for_treating(position: Position, seat: int, job: jobs.Job, said: dict[str, Any]) -> Message:
    if said["cubes"] < FULL:
        return Message("why.treat", said)
    soon = Threats(position, seat).batch_of(job.city).in_round >= LIKELY
    return Message("why.due" if soon and COLOUR_OF[job.city] == job.colour else "why.full", said)


def _for_lab(position: Position, city: int) -> Message:
    steps = roads_for(position.labs).to_lab[city]
    return Message("why.lab", {"city": CITY_NAMES[city], "steps": steps})


def _for_move(position: Position, seat: int, move: int) -> Message:
    kind, target = move & act.KIND, act.target_of(move)
    if kind in WITHOUT_WORDS:
        return Message(WITHOUT_WORDS[kind], {})
    if kind == act.CONTINUE:
        if position.actions_left and seat == position.current:
            return Message("why.stay", {"city": CITY_NAMES[position.pawns[seat]]})
        return Message("why.keep" if position.events_of(seat) else "why.go_on", {})
    if kind == act.DISCARD and target < len(CITY_NAMES):
        colour = COLOUR_OF[target]
        held = size_of(of_colour(position.hands[seat], colour))
        said = {"colour": COLOUR_NAMES[colour], **_towards(position, seat, held)}
        for other in range(position.players):
            theirs = size_of(of_colour(position.known_hand(other, seat), colour))
            if theirs > held and not position.is_cured(colour):
                return Message("why.their_colour", {**said, "seat": other, "theirs": theirs})
        return Message("why.cured_card" if position.is_cured(colour) else "why.spare_card", said)
    if kind == act.GIVE and position.phase == ANSWERING:
        said = {"seat": position.requester, "colour": COLOUR_NAMES[COLOUR_OF[target]]}
        return Message("why.hand_over", said)
    if kind == act.PLAY_FREE_LAB:
        return _for_lab(position, target)
    if kind == act.PLAY_IMMUNITY:
        return Message("why.immunity", {"city": CITY_NAMES[target]})
    if kind == act.PLAY_AIRLIFT:
        return Message("why.airlift", {"seat": act.pawn_of(move), "city": CITY_NAMES[target]})
    if kind == act.PLAY_SILENT_NIGHT:
        threats = Threats(position, seat)
        risk, city = max(
            [
                (threats.batch_of(city).at_once * outbreaks_if_turned(position, city), city)
                for city in range(len(CITY_NAMES))
            ]
        )
        if risk:
            return Message("why.silence", {"city": CITY_NAMES[city]})
        return Message("why.rest", {"cards": position.rate()})
    return Message("why.playouts", {})
