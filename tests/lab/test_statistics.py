import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from hoitoi.lab import estimates, student
from hoitoi.lab.counting.sums import Ratio, TwoRatios
from hoitoi.lab.intervals import wilson
from tools.calibrate_compare import false_alarms, idle_runs


@pytest.mark.parametrize(("hits", "tries"), [(0, 10), (10, 10), (1, 1), (81, 263), (3, 10**6)])
def test_a_share_has_wilsons_interval(hits, tries):
    expected = stats.binomtest(hits, tries).proportion_ci(method="wilson")
    assert wilson(hits, tries) == pytest.approx(tuple(expected))


def test_a_difference_of_means_is_students_paired_test():
    chance = random.Random(1)
    firsts = [chance.randrange(-50, 50) + 10**12 for _ in range(40)]  # floats would lose the spread
    seconds = [first + chance.randrange(-4, 7) for first in firsts]
    pair = TwoRatios()
    for first, second in zip(firsts, seconds, strict=True):
        pair.note(first, 1, second, 1)
    expected = stats.ttest_rel(seconds, firsts)
    assert estimates.p_value(pair) == pytest.approx(expected.pvalue)
    assert estimates.difference(pair)[1:] == pytest.approx(tuple(expected.confidence_interval()))


@given(st.lists(st.tuples(*[st.integers(0, 9)] * 4)), st.integers(0, 20))
def test_sums_are_the_same_however_games_are_batched(games, cut):
    whole, early, late = TwoRatios(), TwoRatios(), TwoRatios()
    for number, game in enumerate(games):
        whole.note(*game)
        (early if number < cut else late).note(*game)
    late.add(early)
    assert late == whole


def test_intervals_of_shares_hold_although_a_games_moves_go_together():
    chance, held, gaps_held = random.Random(2), 0, 0
    for _ in range(500):
        pair = TwoRatios()
        for _ in range(100):
            moves, luck = chance.randint(1, 40), chance.random()
            pair.note(moves * (luck < 0.3), moves, 2 * (luck < 0.5), 2)
        one, gap = estimates.share(pair.first), estimates.share_difference(pair)
        held += one.low < 0.3 < one.high
        gaps_held += gap.low < 0.2 < gap.high
    assert 460 <= held <= 490
    assert 460 <= gaps_held <= 490


def test_what_never_happened_is_not_called_impossible():
    pair = TwoRatios()
    pair.note(0, 3, 1, 1, times=50)
    assert estimates.share(pair.first) == pytest.approx((0, 0, 0.0713), abs=1e-4)
    assert estimates.share_difference(pair) == pytest.approx((1, 0.8991, 1), abs=1e-4)
    assert estimates.share(Ratio()) is None


def test_holms_correction():
    assert estimates.holm([0.04, 0.01, 0.6, 0.03]) == pytest.approx([0.09, 0.04, 0.6, 0.09])


def test_the_same_variant_on_other_seeds_differs_about_as_often_as_the_level_allows():
    runs = idle_runs(200, 40, phrase="per_unit")  # the shortest games
    for level, least, most in ((0.05, 0.005, 0.08), (0.2, 0.08, 0.25)):
        of_runs, of_figures = false_alarms(runs, level)
        assert least <= of_runs <= most
        assert of_figures == pytest.approx(level, rel=0.3)


@pytest.mark.parametrize("freedom", [1, 2, 5, 29, 300, 19_999, 5_000_000])
def test_students_distribution_is_scipys(freedom):
    assert student.critical_value(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-7)
    for t in (0, 1e-3, 0.5, 1, 1.7, 1.75, 2, 4, 10, 30, 1e200):
        expected = 2 * stats.t.sf(t, freedom)
        assert student.two_tails(t, freedom) == pytest.approx(expected, rel=1e-6, abs=1e-199)
