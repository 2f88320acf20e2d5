"""One part of a game's review, and the short pieces in which the executor makes it.

A part is a list of steps: for the graph, positions to rate; for a seat, its moves to judge. It
goes through them twice: roughly, so that there is soon something to show, and then with care.
The coach starts each from the seat's view, so nothing that happened later can colour it.
"""

import time
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hoitoi.bots.coach import chances, judge
from hoitoi.bots.search import SearchBot
from hoitoi.core.chance import seeded
from hoitoi.core.game import game_of
from hoitoi.core.record import Move, advance_as_recorded
from hoitoi.core.state import State
from hoitoi.tables.coach.advice import Suggestion, suggestion
from hoitoi.tables.log.play import Play

GRAPH = -1  # the part that is no seat's
GRAPH_SPANS = 40
MISTAKES_KEPT = 8

# Seconds of CPU. A step gets as many of the game's budgets of playouts as the part can afford.
GRAPH_SECONDS = 6
SEAT_SECONDS = 16
ROUGH_SHARE = 0.1  # of those, which the rough pass has besides
PIECE_SECONDS = 0.5
GUESS_AT_A_BUDGET = 0.25  # until some have been timed
FEWEST_BUDGETS, MOST_BUDGETS = 1 / 16, 4
FEWEST_WORLDS, ROUGH_WORLDS = 8, 4  # for each seat, at a point of the graph
SCANT = 100  # playouts; judging a move takes about this many, however few it is offered
STEP_SECONDS = 45  # by the clock, after which a decision is left unjudged
STEPS_A_PIECE = 48


class Point(Struct):
    at: int  # moves made
    chances: list[float]  # for each seat, its side's


class Mistake(Struct):
    at: int  # moves made before it
    view: dict[str, Any]
    played: Suggestion
    better: Suggestion
    error: float  # the standard error of the difference in their chances


class Findings(Struct):
    """It is stored, so it only gains fields that have defaults."""

    done: int = 0  # steps, of both passes
    points: list[Point] = []
    mistakes: list[Mistake] = []  # the costliest, from the worst
    clear_mistakes: int = 0
    judged: int = 0  # decisions; a forced move is none
    unjudged: int = 0  # steps that failed or ran out of time
    seconds: float = 0
    budgets: float = 0
    rough: int = 0  # the steps of the rough pass
    suspected: list[Mistake] = []  # by the rough pass, and not yet judged again

    def is_rough(self) -> bool:
        return self.done < self.rough

    def left(self, steps: int) -> int:
        return self.rough + steps - self.done

    def progress(self, steps: int) -> float:
        if self.is_rough():
            return ROUGH_SHARE * self.done / self.rough
        return 1 - (1 - ROUGH_SHARE) * self.left(steps) / steps if self.done else 0

    def costliest(self) -> list[Mistake]:
        return _costliest(self.mistakes + self.suspected)


def begun(findings: Findings, steps: int) -> Findings:
    return findings if findings.done else replace(findings, rough=steps)


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda each: each.played.chance - each.better.chance)[
        :MISTAKES_KEPT
    ]


class Job(NamedTuple):
    table: str
    part: int
    asker: str
    findings: Findings


class Piece(NamedTuple):
    part: int
    findings: Findings  # so far
    total: int  # steps in the part
    steps: list[int]  # the next few, as numbers of moves made
    state: State  # at the first of those
    moves: list[Move]  # from there on


def steps_of(play: Play, part: int) -> list[int]:
    moves = play.record.moves
    if part == GRAPH:
        return sorted({len(moves) * span // GRAPH_SPANS for span in range(GRAPH_SPANS + 1)})
    return [at for at, move in enumerate(moves) if move.seat == part]


def next_piece(play: Play, part: int, findings: Findings, most: int = STEPS_A_PIECE) -> Piece:
    every = steps_of(play, part)
    steps = every[findings.done % len(every) :][:most]
    state = play.state_after(steps[0]).clone()
    state.chance = seeded(0)  # the moves bring their own
    moves = play.record.moves[steps[0] : steps[-1] + 1]
    return Piece(part, findings, len(every), steps, state, moves)


def work_on(piece: Piece) -> Findings:
    """Takes at least one step, and more while there is time."""
    part, findings, total, steps, state, moves = piece
    ends, made = time.process_time() + PIECE_SECONDS, 0
    for at in steps:
        for move in moves[made : at - steps[0]]:
            state = advance_as_recorded(state, move).state
        made = at - steps[0]
        is_decision = part == GRAPH or len(state.legal(part)) > 1 or part not in state.actors()
        if is_decision and not _has_seen_enough(findings, part):
            budgets = _affordable(findings, part, total)
            playouts, began = round(budgets * game_of(state).playouts), time.process_time()
            if part == GRAPH:
                _rate(findings, state, at, playouts)
            else:
                _judge(findings, state, at, moves[made], playouts)
            findings.seconds += time.process_time() - began
            findings.budgets += budgets
        findings.done += 1
        if time.process_time() > ends:
            break
    return findings


def _has_seen_enough(findings: Findings, part: int) -> bool:
    """A rough pass over a long game stops early, since no decision is judged in next to no time."""
    return part != GRAPH and findings.is_rough() and findings.seconds > ROUGH_SHARE * SEAT_SECONDS


def _affordable(findings: Findings, part: int, total: int) -> float:
    seconds = (GRAPH_SECONDS if part == GRAPH else SEAT_SECONDS) / total
    a_budget = (GUESS_AT_A_BUDGET + findings.seconds) / (1 + findings.budgets)
    if findings.is_rough():
        return min(MOST_BUDGETS, ROUGH_SHARE * seconds / a_budget)
    if part != GRAPH:  # forced moves leave their time to the decisions
        seconds *= (findings.done - findings.rough + 1) / (findings.judged + 1)
    return min(MOST_BUDGETS, max(FEWEST_BUDGETS, seconds / a_budget))


def _rate(findings: Findings, state: State, at: int, playouts: int) -> None:
    worlds = ROUGH_WORLDS if findings.is_rough() else FEWEST_WORLDS
    # One seed for all points, so that the line moves with the game and not with the sampling.
    rated = chances(state, 0, max(playouts, worlds * state.players))
    point = Point(at, [round(chance, 4) for chance in rated])
    others = [each for each in findings.points if each.at != at]
    findings.points = sorted([*others, point], key=lambda each: each.at)


def _judge(findings: Findings, state: State, at: int, move: Move, playouts: int) -> None:
    deadline = time.monotonic() + STEP_SECONDS
    found = _mistake_in(state, at, move, max(1, playouts), deadline)
    if findings.is_rough():
        findings.suspected = _costliest(findings.suspected + found)
    elif not found and time.monotonic() > deadline:
        findings.unjudged += 1
    else:
        findings.judged += 1
        findings.clear_mistakes += len(found)
        findings.mistakes = _costliest(findings.mistakes + found)
        findings.suspected = [each for each in findings.suspected if each.at != at]


def _mistake_in(state: State, at: int, move: Move, playouts: int, deadline: float) -> list[Mistake]:
    """One, or none."""
    seat, action = move.seat, state.parse(move.seat, move.notation)
    short = playouts < SCANT and seat in state.actors()
    agreed = short and SearchBot(at, str(playouts)).choose(state, seat) == action
    found = None if agreed else judge(state, seat, action, at, playouts, deadline)
    if found is None:
        return []
    played = suggestion(state, seat, action, found.better.chance - found.cost, None)
    better = suggestion(state, seat, *found.better)
    return [Mistake(at, state.view(seat), played, better, found.error)]
