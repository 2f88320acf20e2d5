"""What the lab counts in a game is what happened in it."""

import pickle
import runpy
from collections import Counter
from itertools import islice

import pytest

from hoitoi.core.usage import Usage
from hoitoi.lab.batches import BATCHES_AHEAD, LARGEST_BATCH, Workers, run, total_of
from hoitoi.lab.counting.measures import CHOICE, Measure, of_the_game, times_used
from hoitoi.lab.counting.watching import Lead
from hoitoi.lab.errors import GameFailed
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import play, watch
from hoitoi.lab.report.page import Report
from hoitoi.lab.simulate import Simulation, win_counts
from hoitoi.lab.words import Words
from tests.games.every_game import GAMES, every_game
from tests.lab.processes import ROOT


def job_of(id, games=1, bots=None, **options):
    bots = bots or ["heuristic"] * GAMES[id].default_players
    return Job(GAMES[id].set_up(len(bots), None, options), bots, games, 7)


def studied(job):
    return total_of(Simulation(job, studied=True), Workers())


@every_game
def test_watching_changes_nothing_and_all_that_is_counted_has_a_name(game):
    job = job_of(game.id)
    outcome, details = watch(job, 1)
    assert outcome == play(job, 1)
    assert 0 < details.choices <= outcome.moves
    used, groups = times_used(details), type(details.usage).groups
    assert used
    keys = [f"usage.{key}" for key in (*groups, *details.usage.counts(), *details.usage.shares())]
    keys += [f"{groups[group]}.{name}" for group, name in {*used, *details.in_play}]
    unnamed = [key for key in keys if key not in game.texts() and not key[5:].isdecimal()]
    assert unnamed == [] or game.usage is None
    assert all(Words(game, "zh-Hant").measure(each) for each in of_the_game(outcome, details))


def test_birdsongs_counts_agree_with_its_moves():
    class Verbs(Usage):
        def before_move(self, seat, action):
            super().before_move(seat, action)
            self.note(seat, "forced", str(len(self.state.legal(seat)) == 1))

    job = job_of("birdsong", 40, ["random"] * 4)
    study = studied(job).study
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(job.setup.game, "usage", Verbs)
        verbs = sum((times_used(watch(job, number)[1]) for number in job.numbers), Counter())
    perching = study.measures[Measure("share", ("perching",))]
    assert perching.x == verbs["move", "perch"]
    assert perching.y == study.measures[CHOICE].y - verbs["move", "discard"]
    assert study.measures[CHOICE].x == verbs["forced", "False"]
    for name in ("four_beauties", "sparrows", "heaven_and_earth"):
        played, offered = (study.figures_of((group, name)).times for group in ("set", "set_open"))
        assert 0 < played.x == verbs["move", name] < offered.x


def test_a_dominion_card_is_judged_on_the_games_that_had_it():
    bots = ["buys:province/gold/smithy/silver", "buys:province/gold/silver"]
    study = studied(job_of("dominion", 20, bots, kingdom=["smithy"])).study
    smithy = study.figures_of(("gain", "smithy"))
    wins = win_counts(job_of("dominion", 20, bots, kingdom=["smithy"]))
    ties = 20 - sum(wins)
    assert (smithy.wins.second.x, smithy.wins.second.y) == (wins[0] + ties, 20)
    assert (smithy.wins.first.x, smithy.wins.first.y) == (wins[1] + ties, 20)
    provinces = study.figures_of(("gain", "province"))
    assert provinces.by_result.first.x + provinces.by_result.second.x == provinces.times.x == 160
    assert provinces.by_result.second.value() > 4 > provinces.by_result.first.value()
    village = study.figures_of(("gain", "village")).times
    assert village.x == 0 < village.games < 20


def test_what_no_game_lists_counts_as_unused_in_the_others():
    role = studied(job_of("pandemic", 20, ["random"] * 2)).study.figures_of(("role", "medic"))
    assert 0 < role.games.x < role.games.y == 20
    assert role.wins.first.y == 20 - role.games.x


@pytest.mark.parametrize(
    ("teams", "standings", "changes"),
    [
        ([0, 1], [[0, 0], [1, 0], [1, 1], [2, 1]], 0),
        ([0, 1], [[0, 0], [1, 0], [1, 1], [1, 2], [3, 2]], 2),
        ([0, 1, 2], [[1, 0, 0], [1, 2, 2], [1, 2, 3]], 1),
        ([0, 1, 0, 1], [[5, 0, 5, 0], [5, 9, 5, 9]], 1),
    ],
)
def test_lead_changes(teams, standings, changes):
    lead = Lead(teams)
    for standing in standings:
        lead.update(standing)
    assert lead.changes == changes


def test_memory_does_not_grow_with_the_games():
    class Counting(Workers):
        started = 0

        def start(self, work):
            self.started += 1
            return work

    workers, simulation = Counting(), Simulation(job_of("birdsong", 10**12), with_outcomes=True)
    total, sizes = simulation.blank(), []
    for taken, found in enumerate(islice(run(simulation, workers), 9), 1):
        assert workers.started - taken < BATCHES_AHEAD
        assert len(found.outcomes) == found.games <= LARGEST_BATCH
        total.add(found)
        sizes.append(len(pickle.dumps(total)))
    assert total.games > 20
    assert sizes[-1] < sizes[0] + 20
    few, many = (len(pickle.dumps(studied(job_of("birdsong", n)))) for n in (150, 600))
    assert many < 1.2 * few  # only rare lengths are new


@pytest.fixture
def goofspiel():
    game = runpy.run_path(str(ROOT / "examples/goofspiel/goofspiel/__init__.py"))["GAME"]
    game.texts_package = None
    return game


def test_a_plug_in_without_usage_or_texts_gets_a_report(goofspiel):
    job = Job(goofspiel.set_up(2), ["heuristic", "random"], 5, 1)
    tally = studied(job)
    assert tally.study.figures_of(("move", "bid")).times.value() == 26
    assert tally.study.measures[CHOICE].value() == 12 / 13
    page = Report(job, tally, "zh-Hans").html()
    assert "goofspiel：模拟报告" in page
    assert ">bid<" in page


def test_a_games_own_failure_is_not_laid_on_a_bot(goofspiel):
    goofspiel.state.award_prize = lambda self, bids: 1 // 0
    with pytest.raises(GameFailed, match="move 2, the game's own code raised ZeroDivisionError"):
        win_counts(Job(goofspiel.set_up(2), ["random"] * 2, 5, 1))


def test_a_report_on_one_unfinished_game(monkeypatch):
    monkeypatch.setattr("hoitoi.lab.one_game.MOST_MOVES", 3)
    job = job_of("tichu")
    page = Report(job, studied(job), "en").html()
    assert "Games stopped at" in page
    assert "too few games" in page
