"""Nothing on the board hides what is needed, with four seats and long names."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.on_the_map import MAP, Seated, boxes, overlap, reviewed
from tests.browser.test_pandemic_taps import action, answer, card, dealt

FOUR = "dispatcher researcher specialist engineer"


@pytest.mark.parametrize("locale", ["en-GB", "zh-HK"])
def test_with_a_city_an_event_a_list_and_a_request_up(server, visit, locale):
    position = dealt(FOUR, ["airlift johannesburg"])
    me = Seated(server, visit, position, phone=True, lessons=True, locale=locale)
    page, flaws = me.page, []
    for taps in (
        [card("johannesburg")],
        [card("airlift")],
        [card("airlift"), card("johannesburg")],
        [action("share")],
        [answer("end")],
    ):
        for control in taps:
            page.locator(control).click()
        flaws += [f"after {taps}: {flaw}" for flaw in me.visitor.hidden_controls()]
        for _ in taps:
            page.keyboard.press("Escape")
    me.move(0, "fly johannesburg researcher")
    asked = visit(server, phone=True, lessons=True, locale=locale)
    asked.sit_as(me.players[1], me.id)
    asked.page.locator(answer("accept")).wait_for()
    assert flaws + asked.hidden_controls() == []


def test_from_afar_the_cities_that_matter_are_named_legibly(server, visit):
    me = Seated(server, visit, dealt(FOUR, ["sydney"]), phone=True)
    me.page.locator(MAP).press("0")
    expect(me.page.locator('[data-city="sydney"]')).to_be_in_viewport()
    for name in ("atlanta", "sydney"):
        expect(me.page.locator(f'[data-name="{name}"]')).to_have_css("opacity", "1")
    names = boxes(me.page, "[data-name]")
    assert len(names) >= 15
    assert min(name["height"] for name in names) >= 9
    assert not any(overlap(*pair, slack=4) for pair in combinations(names, 2))


def test_a_hint_leaves_the_citys_name_and_cubes_clear_and_marks_whose_pawn(server, visit):
    me = Seated(server, visit, dealt(FOUR, cubes={"miami": 2}), phone=True)
    me.advise("walk miami researcher")
    signs = boxes(me.page, ".map-sign circle, .map-mark circle")
    needed = boxes(me.page, '[data-name="miami"], [data-city="miami"] .pandemic-cube')
    assert (len(signs), len(needed)) == (3, 3)
    assert not any(overlap(sign, each, slack=3) for sign in signs for each in needed)
    expect(me.page.locator('[data-anchor="seat-1"] > .mark.chosen')).to_have_count(1)


@pytest.mark.parametrize(
    ("better", "marked"),
    [
        ("continue", ".prompt .loose-mark"),
        ("pass", '[data-action="pass"] > .mark'),
        ("give researcher atlanta", '[data-anchor="seat-1"] > .mark'),
    ],
)
def test_a_review_marks_a_better_pass_or_target(server, visit, better, marked):
    small = visit(server, viewport={"width": 320, "height": 568})
    reviewed(server, small, dealt(FOUR, ["atlanta"], ["pass"]), better, "walk miami")
    expect(small.page.locator(f"{marked}.chosen")).to_be_in_viewport()
    expect(small.page.locator(".map-sign.bad")).to_have_count(1)
