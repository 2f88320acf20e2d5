"""Finding one's way through a finished game and its review."""

import re

import pytest
from playwright.sync_api import expect

from hoitoi.core.record_json import write_record
from tests.night import recorded, upload
from tests.staged import costly_take


def shows(visitor, moves):
    expect(visitor.page.locator(f'.board[data-seq="{moves}"]')).to_be_visible()
    expect(visitor.page.locator(".scrubber-count > span")).to_have_text(re.compile(f"^{moves}/"))


@pytest.fixture
def long_game(server, visit):
    """A phone at the start of a whole game of Tichu, and that game's steps."""
    text, steps = recorded("tichu")
    phone = visit(server, phone=True)
    phone.page.goto(f"/replay/{upload(server.player(), text).json()['id']}?at=0&seat=0")
    shows(phone, 0)
    return phone, steps


def test_a_long_game_is_gone_through_by_rounds_to_its_result(long_game):
    phone, steps = long_game
    rounds = [at for at, step in enumerate(steps) if any(e.id == "round" for e in step.events)]
    assert phone.page.get_by_label("Moves made").bounding_box()["width"] > 250
    phone.button("Next round").click()
    shows(phone, rounds[1])
    phone.page.get_by_label("Jump to").select_option(label="Round 4.")
    shows(phone, rounds[3])
    phone.page.get_by_label("Jump to").blur()
    phone.page.keyboard.press("ArrowRight")
    shows(phone, rounds[3] + 1)
    phone.page.keyboard.press("PageUp")
    shows(phone, rounds[3])

    phone.page.get_by_label("Jump to").select_option(label="The end")
    expect(phone.page.locator("dialog .standings .won")).to_have_count(2)
    phone.audit()
    phone.button("Close").click()
    phone.button("Result").click()
    expect(phone.page.locator("dialog .standings li")).to_have_count(4)


def test_offline_the_counter_stays_with_the_board_and_both_catch_up(long_game):
    phone, _ = long_game
    phone.context.set_offline(True)
    phone.button("Next move").click()
    phone.button("Next move").click()
    expect(phone.page.locator(".toast")).to_have_text("Connection lost. Trying again…")
    shows(phone, 0)
    phone.context.set_offline(False)
    shows(phone, 2)
    expect(phone.page.locator(".toast")).to_be_empty()


def staged_review(at, view, played, better):
    suggested = [
        {"move": move, "meaning": None, "chance": chance, "reason": None}
        for move, chance in ((played, 0.4), (better, 0.5))
    ]
    return {
        **{"asked": True, "progress": 1, "judged": 9, "unjudged": 0, "clear_mistakes": 1},
        "teams": [0, 1, 0, 1],
        "points": [{"at": each, "chances": [0.5] * 4} for each in (0, 10_000)],
        "mistakes": [{"at": at, "view": view, "played": suggested[0], "better": suggested[1]}],
    }


def test_a_tap_near_a_numbered_mistake_opens_it_and_a_better_pass_is_marked(long_game):
    phone, steps = long_game
    at = next(
        at
        for at, step in enumerate(steps[200:-1], 200)
        if step.state.actors()[0] == 0
        and steps[at + 1].notation.startswith("play")
        and "pass" in [step.state.notation(0, action) for action in step.state.legal(0)]
    )
    review = staged_review(at, steps[at].state.view(0), steps[at + 1].notation, "pass")
    phone.page.route("**/review?*", lambda route: route.fulfill(json=review))
    phone.button("Review").click()
    expect(phone.page.locator("dialog .mistake-cost small")).to_have_text(f"move {at}")
    phone.audit()
    spot = phone.page.locator("dialog .graph-mistake").bounding_box()
    phone.page.touchscreen.tap(spot["x"] + spot["width"] + 4, spot["y"])
    shows(phone, at)
    expect(phone.page.locator(".board .chosen:is(.mark, .loose-mark)")).to_contain_text("✓")
    expect(phone.page.locator(".board .chosen:is(.mark, .loose-mark)")).to_be_in_viewport()


def test_opening_all_cards_keeps_the_review(server, visit):
    table = upload(server.player(), write_record(costly_take(), ["Ada", "Ming"])).json()["id"]
    desk = visit(server)
    desk.page.goto(f"/replay/{table}?at=2&seat=0&review=true")
    expect(desk.page.locator(".nimmt-row .mark.chosen")).to_have_text("✓", timeout=240_000)
    desk.page.get_by_label("All cards open").check()
    expect(desk.page.locator(".beside .open-hands bdi")).to_have_text(["Ming"])
    expect(desk.page.locator(".mistakes li").first).to_be_visible()
    expect(desk.page.locator(".nimmt-row .mark.chosen")).to_have_text("✓")
