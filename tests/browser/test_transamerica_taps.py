"""Every tap does what the player meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.on_the_map import MAP, READING_MS, Hasty, position, zoom_of
from tests.browser.test_transamerica import ON_SCREEN, pencilled, place_of
from tests.browser.thumb import GAPS_MS

BUILD = ".prompt .primary"
MARKERS = ["start e9", "start a1"]


@pytest.fixture
def sit(server, visit):
    def sit(moves=MARKERS, phone=True, **options):
        return Hasty(
            server, visit, position("transamerica", 2, bool, moves, **options), phone=phone
        )

    return sit


def tap_on(me, subject, then_ms=READING_MS):
    at = me.page.evaluate(ON_SCREEN, [MAP, *place_of(subject)])
    me.thumb.tap((at["x"], at["y"]), then_ms)


def test_a_double_tap_zooms_or_pencils_but_never_lays(sit):
    me = sit([])
    whole = zoom_of(me.page)
    for gap, point in zip(GAPS_MS, ["g10", "g11", "f10"], strict=True):
        tap_on(me, point, gap)
        tap_on(me, point)
        expect(pencilled(me.visitor)).to_have_attribute("data-move", f"start {point}")
    assert zoom_of(me.page) > 2 * whole
    assert me.view()["markers"] == [None, None]
    tap_on(me, "f10")
    assert me.view()["markers"] == ["f10", None]


def test_a_double_tap_that_slips_lays_nothing_either(sit):
    me = sit(phone=False)
    at = me.page.evaluate(ON_SCREEN, [MAP, *place_of("e8-e9")])
    for slip in (-10, 10):
        me.thumb.tap((at["x"] + slip, at["y"]), 250)
    expect(pencilled(me.visitor)).to_have_attribute("data-move", "build e8-e9")
    assert me.view()["tracks"] == []


@pytest.mark.parametrize("gap", [250, 700])
def test_build_tapped_twice_does_not_skip_the_count(sit, gap):
    me = sit(tracks=1, points=50)
    tap_on(me, "e8-e9")
    me.drum(BUILD, BUILD, gap=gap)
    me.thumb.wait(2000)
    expect(me.page.locator(".transamerica-missing")).to_have_count(1)


def test_a_second_track_can_be_laid_while_the_first_is_shown(sit):
    me = sit(phone=False)
    for line in ("e8-e9", "e7-e8"):
        tap_on(me, line, 150)
        me.drum(BUILD, gap=100)
    me.settle()
    assert me.view()["tracks"] == ["e8-e9", "e7-e8"]


def test_a_second_track_that_is_out_of_reach_says_so(sit):
    me = sit(phone=False)
    tap_on(me, "e8-e9")
    me.drum(BUILD, gap=100)
    tap_on(me, "g10-g11")
    expect(me.toast).to_have_text("New track must touch your network.")


def test_keys_are_not_lost_while_a_track_is_shown(sit):
    me = sit(phone=False)
    me.page.locator(MAP).focus()
    me.press("ArrowLeft", "Enter", "ArrowLeft", "Enter", gap=40)
    me.settle()
    assert me.view()["tracks"] == ["e8-e9", "e7-e8"]


def test_stop_is_out_of_the_way_while_a_line_is_pencilled_in(sit):
    me = sit([*MARKERS, "build e8-e9"], phone=False)
    tap_on(me, "e7-e8")
    expect(me.prompt.get_by_role("button")).to_have_text(["Cancel", "Build"])
    me.press("Escape")
    expect(pencilled(me.visitor)).to_have_count(0)
    me.press("s")
    assert me.view()["mover"] == 1
