"""One part of a game's review, and the short pieces in which the executor makes it.

A part is a list of steps: for the graph, positions to rate; for a seat, its moves to judge.
The coach starts each from the seat's view, so nothing that happened later can colour it.
"""

import time
from typing import Any, NamedTuple

from msgspec import Struct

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
PIECE_SECONDS = 0.5
GUESS_AT_A_BUDGET = 0.25  # until some have been timed
FEWEST_BUDGETS, MOST_BUDGETS = 1 / 16, 4
FEWEST_WORLDS = 8  # for each seat, at a point of the graph
SCANT = 100  # playouts; judging a move takes about this many, however few it is offered
STEP_SECONDS = 45  # by the clock, after which a decision is left unjudged
STEPS_A_PIECE = 24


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

    done: int = 0  # steps
    points: list[Point] = []
    mistakes: list[Mistake] = []  # the costliest, from the worst
    clear_mistakes: int = 0
    judged: int = 0  # decisions; a forced move is none
    unjudged: int = 0  # steps that failed or ran out of time
    seconds: float = 0
    budgets: float = 0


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
    steps = every[findings.done : findings.done + most]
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
        if part == GRAPH or len(state.legal(part)) > 1 or part not in state.actors():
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


def _affordable(findings: Findings, part: int, total: int) -> float:
    seconds = GRAPH_SECONDS / total
    if part != GRAPH:  # forced moves leave their time to the decisions
        seconds = SEAT_SECONDS / total * (findings.done + 1) / (findings.judged + 1)
    a_budget = (GUESS_AT_A_BUDGET + findings.seconds) / (1 + findings.budgets)
    return min(MOST_BUDGETS, max(FEWEST_BUDGETS, seconds / a_budget))


def _rate(findings: Findings, state: State, at: int, playouts: int) -> None:
    # One seed for all points, so that the line moves with the game and not with the sampling.
    rated = chances(state, 0, max(playouts, FEWEST_WORLDS * state.players))
    findings.points.append(Point(at, [round(chance, 4) for chance in rated]))


def _judge(findings: Findings, state: State, at: int, move: Move, playouts: int) -> None:
    seat, action = move.seat, state.parse(move.seat, move.notation)
    deadline, playouts = time.monotonic() + STEP_SECONDS, max(1, playouts)
    short = playouts < SCANT and seat in state.actors()
    agreed = short and SearchBot(at, str(playouts)).choose(state, seat) == action
    found = None if agreed else judge(state, seat, action, at, playouts, deadline)
    if found is None and time.monotonic() > deadline:
        findings.unjudged += 1
        return
    findings.judged += 1
    if found is not None:
        played = suggestion(state, seat, action, found.better.chance - found.cost, None)
        better = suggestion(state, seat, *found.better)
        findings.clear_mistakes += 1
        findings.mistakes.append(Mistake(at, state.view(seat), played, better, found.error))
        findings.mistakes.sort(key=lambda each: each.played.chance - each.better.chance)
        del findings.mistakes[MISTAKES_KEPT:]
