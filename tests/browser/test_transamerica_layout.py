"""Nothing on the board hides what is needed."""

import pytest
from playwright.sync_api import expect

from tests.browser.on_the_map import MAP, Seated, boxes, overlap, position, reviewed
from tests.browser.visitor import SCREENS

# The share of the laid track's length that runs through the box of any name.
UNDER_NAMES = """() => {
    const track = document.querySelector('.board .transamerica-track > .bed')
    const names = [...document.querySelectorAll('.board .transamerica-name')]
        .map(each => each.getBBox())
    const points = Array.from({length: 1000}, (_, at) =>
        track.getPointAtLength(track.getTotalLength() * at / 1000))
    const inside = ({x, y}) => names.some(box =>
        x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height)
    return points.filter(inside).length / points.length
}"""
TEXT_BOX = """flag => {
    const words = new Range()
    words.selectNodeContents(flag)
    return words.getBoundingClientRect().toJSON()
}"""


def someone_has_joined(players):
    def wanted(state):
        return not state.is_over and state.view(None)["complete"]

    return position("transamerica", players, wanted, preset="published", bot="heuristic")


@pytest.mark.parametrize("players", [4, 6])
def test_joined_leaves_the_points_and_every_control_clear(server, visit, players):
    me = Seated(server, visit, someone_has_joined(players), phone=True, lessons=True)
    for width, height in SCREENS:
        me.page.set_viewport_size({"width": width, "height": height})
        flag = me.page.locator(".transamerica-flag").first
        covering = [flag.evaluate(TEXT_BOX), *boxes(me.page, ".transamerica-flag")]
        points = boxes(me.page, ".transamerica-score strong")
        assert not any(overlap(one, other, slack=0) for one in covering for other in points)
    flaws = me.visitor.hidden_controls()
    me.page.locator(MAP).press("ArrowLeft")
    expect(me.visitor.button("Cancel")).to_be_visible()
    assert flaws + me.visitor.hidden_controls() == []


@pytest.mark.parametrize("phone", [False, True])
def test_names_step_aside_from_track_and_lie_under_the_rest(server, visit, phone):
    me = Seated(server, visit, someone_has_joined(6), phone=phone)
    expect(me.page.locator(".board .transamerica-name.wanted")).to_have_count(5)
    assert me.page.evaluate(UNDER_NAMES) < 0.04
    expect(me.page.locator(".transamerica-track ~ .transamerica-name")).to_have_count(0)


def test_the_sheet_of_a_long_game_adds_up(server, visit):
    long = position("transamerica", 2, lambda state: state.round() == 8, bot="heuristic", points=50)
    me = Seated(server, visit, long)
    for row in me.page.locator(".transamerica-summary tbody tr").all():
        *lost, left = [int(cell.replace("−", "-")) for cell in row.locator("td").all_inner_texts()]
        assert 50 + sum(lost) == left
    expect(me.page.locator(".transamerica-summary thead")).to_contain_text("1–3")


def test_a_review_marks_a_better_stop(server, visit):
    small = visit(server, viewport={"width": 320, "height": 568})
    one_laid = position("transamerica", 2, bool, ["start e9", "start a1", "build e8-e9"])
    reviewed(server, small, one_laid, "stop", "build e7-e8")
    expect(small.page.locator(".prompt .loose-mark")).to_contain_text("Stop after one track")
    expect(small.page.locator(".prompt .loose-mark")).to_be_in_viewport()
    expect(small.page.locator(".map-sign.bad")).to_be_in_viewport()
