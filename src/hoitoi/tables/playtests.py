"""A workshop's playtest, as jobs for the executor.

The page asks for one short piece after another, and hands back the sums that the last one gave.
So the service keeps nothing, any node can answer, and a playtest stops when its page is left.
"""

import time
from dataclasses import astuple
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from hoitoi._catalog import find_game
from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record_json import write_record
from hoitoi.lab import estimates
from hoitoi.lab.counting.measures import Measure
from hoitoi.lab.counting.sums import Ratio, TwoRatios
from hoitoi.lab.estimates import Estimate
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import recorded
from hoitoi.lab.trial import Findings, Lengths, Trial
from hoitoi.lab.verdicts import judge
from hoitoi.tables.bots.levels import default_bot
from hoitoi.tables.errors import Malformed, reason
from hoitoi.tables.limits import MOST_PLAYTEST_GAMES
from hoitoi.tables.opening.uploads import Upload, read_upload

PIECE_SECONDS = 0.4
LEVEL = 0.05  # as `hoitoi compare` has it

Seed = Annotated[int, Meta(ge=0, lt=2**32)]


class TriedRules(Struct):
    players: int
    preset: str
    options: dict[str, Any]

    def set_up(self, game: str) -> Setup:
        return find_game(game).set_up(self.players, self.preset, self.options)

    def job(self, game: str, games: int, seed: int) -> Job:
        setup = self.set_up(game)
        return Job(setup, [default_bot(setup.game)] * setup.players, games, seed)


class Playtest(Struct):
    baseline: TriedRules
    variant: TriedRules
    games: Annotated[int, Meta(ge=1, le=MOST_PLAYTEST_GAMES)]
    seed: Seed
    length: Annotated[str, Meta(description="The measure of a game's length.")] = "moves"
    sums: Annotated[str | None, Meta(description="As the last answer gave them.")] = None


class PlaytestGame(Struct):
    rules: TriedRules
    seed: Seed
    number: Annotated[int, Meta(ge=0, lt=MOST_PLAYTEST_GAMES)]


class Interval(Struct):
    value: float
    low: float
    high: float


class Figure(Struct):
    baseline: Interval
    variant: Interval
    change: Interval
    differs: Annotated[bool, Meta(description="By more than noise, allowing for all the others.")]


class Played(Struct):
    lengths: Annotated[dict[str, int], Meta(description="How many games were of each length.")]
    typical: Annotated[int, Meta(description="The number of a game of the median length.")]


class Progress(Struct):
    games: int
    figures: Annotated[dict[str, Figure], Meta(description="None until there are enough games.")]
    baseline: Played
    variant: Played
    sums: str


# A `TwoRatios` travels as its numbers, since msgspec cannot make a compiled class.
Six = tuple[int, int, int, int, int, int]
Numbers = tuple[Six, Six, int, int, int, int]


class Sums(Struct, array_like=True):
    games: Annotated[int, Meta(ge=0)]
    pairs: list[tuple[Measure, Numbers]]
    lengths: tuple[Lengths, Lengths]


def first_view(asked: tuple[str, TriedRules]) -> dict[str, Any]:
    game, rules = asked
    return dict(rules.set_up(game).start(seeded(0)).view(None))


def play_piece(asked: tuple[str, Playtest]) -> Progress:
    game, test = asked
    if test.baseline.players != test.variant.players:
        raise Malformed(*reason("bad_request", detail="the two rules differ in their players"))
    baseline, variant = (
        rules.job(game, test.games, test.seed) for rules in (test.baseline, test.variant)
    )
    trial, ends = Trial(baseline, variant, test.length), time.monotonic() + PIECE_SECONDS
    try:
        found = _findings_in(test.sums)
        while found.games < test.games:
            trial.play_next(found)
            if time.monotonic() > ends:
                break
        return _progress(found)
    except (ArithmeticError, KeyError, ValueError, msgspec.DecodeError):
        # A fault in a game comes as `GameFailed`, so these come from sums that no games gave.
        raise Malformed(*reason("bad_request", detail="the sums are not a playtest's")) from None


def play_one_game(asked: tuple[str, PlaytestGame]) -> Upload:
    game, wanted = asked
    job = wanted.rules.job(game, 1, wanted.seed)
    names = [f"{bot} {seat}" for seat, bot in enumerate(job.bots)]
    return read_upload(write_record(recorded(job, wanted.number), names).encode())


def _findings_in(text: str | None) -> Findings:
    found = Findings()
    if text is not None:
        sums = msgspec.json.decode(text, type=Sums)
        found.pairs.update((measure, _from_numbers(*each)) for measure, each in sums.pairs)
        found.games, found.lengths = sums.games, sums.lengths
    return found


def _from_numbers(first: Six, second: Six, *products: int) -> TwoRatios:
    return TwoRatios(Ratio(*first), Ratio(*second), *products)


def _progress(found: Findings) -> Progress:
    contrasts = found.contrasts()
    pairs, figures = contrasts.pairs(0), {}
    for one in judge(contrasts, LEVEL)[0]:
        pair = pairs[one.measure]
        estimate = estimates.share if one.measure.is_share else estimates.mean
        sides = _interval(estimate(pair.first)), _interval(estimate(pair.second))
        figures[one.measure.id] = Figure(*sides, _interval(one.change), one.differs)
    baseline, variant = (
        Played({str(length): games for length, games in each.games.items()}, each.typical())
        for each in found.lengths
    )
    numbers = [(measure, astuple(pair)) for measure, pair in found.pairs.items()]
    sums = msgspec.json.encode(Sums(found.games, numbers, found.lengths))
    return Progress(found.games, figures, baseline, variant, sums.decode())


def _interval(estimate: Estimate | None) -> Interval:
    assert estimate is not None  # a figure is judged only when it has games
    return Interval(*estimate)
