"""What the kit promises of every control, shown on the shell's own."""

import pytest
from playwright.sync_api import expect

from tests.browser.thumb import Thumb
from tests.night import recorded, seat_people, upload
from tests.running_server import eventually


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def replay(server, visit):
    phone, player = visit(server, phone=True, guard=True), server.player()
    thumb = Thumb(phone, server)
    thumb.open(player, f"/replay/{upload(player, recorded('nimmt', 30)[0]).json()['id']}")
    return phone, thumb


def test_a_control_that_stays_takes_every_tap(replay):
    phone, thumb = replay
    point = middle_of(phone.button("Next move"))
    for _ in range(6):
        thumb.tap(point, 120)
    expect(phone.page.get_by_label("Moves made")).to_have_value("6")


def test_a_new_control_takes_a_tap_once_it_could_have_been_read(replay):
    phone, thumb = replay
    thumb.tap(middle_of(phone.button("How to play")), 400)
    close = middle_of(phone.button("Close"))
    thumb.tap(close, 200)
    assert thumb.has_sheet()
    thumb.tap(close, 100)
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_what_a_sheet_covered_takes_no_tap_as_it_closes(replay):
    phone, thumb = replay
    thumb.tap(middle_of(phone.button("Play on")), 1000)
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_have_count(0)
    thumb.wait(200)
    assert thumb.tap(middle_of(phone.button("Next move")), 400)["words"] is None
    assert thumb.tap(middle_of(phone.button("Next move")), 20)["words"] == "Next move"


def test_a_control_that_moves_under_the_finger_takes_no_tap(replay):
    phone, thumb = replay
    point = middle_of(phone.button("Run the replay"))
    phone.button("Previous move").evaluate("button => button.style.display = 'none'")
    thumb.wait(200)
    assert thumb.tap(point, 400)["words"] is None
    assert thumb.tap(point, 20)["words"] == "Next move"


def test_a_move_made_offline_says_so_and_is_sent_later(server, visit):
    table, ada, _ = seat_people(server)
    phone = visit(server, phone=True)
    phone.sit_as(ada, table)
    phone.wait_for_seq(0)
    phone.hold_moves()
    phone.page.locator(".held").first.click()
    phone.context.set_offline(True)
    phone.page.locator(".prompt .button.primary").click()
    expect(phone.page.locator(".toast.offline")).to_have_text("Connection lost. Trying again…")
    expect(phone.page.locator(".prompt > p")).to_have_text("Sending your move…")
    phone.release_moves(lost=True)
    phone.context.set_offline(False)
    eventually(lambda: ada.look(table)["actors"] == [1])
    expect(phone.page.locator(".toast.offline")).to_have_count(0)
