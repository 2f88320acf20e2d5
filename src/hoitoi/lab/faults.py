"""Says who broke a game, and writes the record that leads up to it."""

import contextlib
import shlex
import traceback

from hoitoi.bots.match import Match
from hoitoi.core.errors import IllegalMove, quote
from hoitoi.core.options import as_flags
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record
from hoitoi.lab.errors import Fault, GameFailed
from hoitoi.lab.job import Job

LONGEST_PROBLEM = 300


def failure_at_start(job: Job, number: int, bots_made: int, error: BaseException) -> GameFailed:
    seat = bots_made if bots_made < job.setup.players else None
    return _failure(job, number, seat, [], _raised(error), error)


def failure_in(job: Job, number: int, match: Match, error: BaseException) -> GameFailed:
    moves = list(zip(match.movers, match.actions, strict=True))
    if match.thinking:
        return _failure(job, number, match.seat, moves, _raised(error), error)
    if isinstance(error, IllegalMove):
        problem = f"played illegally ({_attempt(match)}): {error}"
        return _failure(job, number, match.seat, moves, problem, None)
    return _failure(job, number, None, moves, _raised(error), error)


def _raised(error: BaseException) -> str:
    said = " ".join(str(error).split())[:LONGEST_PROBLEM]
    return f"raised {type(error).__name__}" + (f": {said}" if said else "")


def _attempt(match: Match) -> str:
    with contextlib.suppress(Exception):  # only a legal action is sure to have a notation
        return f'"{match.state.notation(match.seat, match.action)}"'
    return f"action {quote(match.action)}"


def _failure(
    job: Job,
    number: int,
    seat: int | None,
    moves: list[tuple[int, int]],
    problem: str,
    error: BaseException | None,
) -> GameFailed:
    names = [job.names[entrant] for entrant in job.entrants(number)]
    record = record_of(job, number, moves)
    return GameFailed(
        Fault(
            number,
            None if seat is None else names[seat],
            seat,
            len(moves),
            problem,
            "" if error is None else "".join(traceback.format_exception(error)),
            None if record is None else write_record(record, names),
            _command(job, number),
        )
    )


def _command(job: Job, number: int) -> str:
    setup = job.setup
    words = ["hoitoi", "simulate", setup.game.id, "--seats", ",".join(job.names)]
    words += ["--preset", setup.preset, *["--fixed-seats"] * job.fixed_seats]
    usual = setup.game.presets[setup.preset]
    words += as_flags({name: each for name, each in setup.options.items() if each != usual[name]})
    return shlex.join([*words, "--seed", str(job.seed), "--skip", str(number), "--games", "1"])


def record_of(job: Job, number: int, moves: list[tuple[int, int]]) -> Record | None:
    """From the moves that were made. The bots are not asked again, as they may not repeat them."""
    record, chance = None, job.chance(number)
    # It stops short if the set-up fails, or if a bot has tampered with the state.
    with contextlib.suppress(Exception):
        step = begin(job.setup, chance)
        record = Record(job.setup, step.chance, [])
        for seat, action in moves:
            step = advance(step.state, seat, step.state.notation(seat, action), chance)
            record.moves.append(Move(seat, step.notation, step.chance))
    return record
