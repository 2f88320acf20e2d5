"""Replays, lessons and a shared device with every game's board, and the page of past games."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.adapters.bsw_writer import logged_game
from tests.browser.visitor import TOO_WIDE
from tests.games.every_game import GAMES
from tests.night import do, fewest_seats, recorded, seat_people, upload
from tests.running_server import play_to_the_end

MOVES = 30
ON_THE_NETWORK = {"links": [{"url": "http://table.test:8000/t/x", "qr": ""}], "can_open": False}
COLLAPSED = """[...document.querySelectorAll('.board *')]
    .filter(each => getComputedStyle(each).containerType === 'size')
    .filter(container => {
        const ruler = container.appendChild(document.createElement('div'))
        ruler.style = 'position: absolute; height: 100cqh'
        const height = ruler.offsetHeight
        ruler.remove()
        return height === 0
    }).length"""
SQUEEZED_MENUS = """[...document.querySelectorAll('.field > select')].filter(menu => {
        const given = menu.offsetWidth
        menu.style = 'flex: none; max-width: 100%'
        return menu.offsetWidth > given + 1
    }).map(menu => menu.labels[0].textContent)"""
# So that a lesson stays until it is tapped, however slow the machine.
NO_LONG_TIMERS = """{
    const set = setTimeout
    window.setTimeout = (work, ms, ...more) => ms >= 5000 ? 0 : set(work, ms, ...more)
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_is_stepped_through_opened_and_played_on_with_lessons(server, visit, game):
    text, steps = recorded(game, MOVES)
    table = upload(server.player(), text).json()["id"]
    at = len(steps) // 2
    seat = steps[at].state.actors()[0]
    phone = visit(server, phone=True, lessons=True)
    phone.context.add_init_script(NO_LONG_TIMERS)
    page, slider = phone.page, phone.page.get_by_label("Moves made")

    def shows(moves):
        expect(page.locator(f'.board[data-seq="{moves}"]')).to_be_visible()

    page.goto(f"/replay/{table}?at=3&open=true")
    shows(3)
    phone.button("Next move").click()
    shows(4)
    page.get_by_label("Look from").select_option(str(seat))
    slider.fill(str(at))
    shows(at)
    page.wait_for_url(f"**/replay/{table}?at={at}&seat={seat}&open=true")
    hands = page.locator(".replay-view .open-hands > li")
    expect(hands).to_have_count(0 if game == "court" else fewest_seats(game) - 1)
    assert page.evaluate(COLLAPSED) == 0
    phone.audit()
    if game != "court":
        page.get_by_label("All cards open").uncheck()
        expect(hands).to_have_count(0)
    assert page.locator(".felt").evaluate("felt => felt.scrollHeight - felt.clientHeight") == 0

    phone.button("Play on").click()
    phone.button("Open the table").click()
    expect(page.locator("h1")).to_contain_text("From a record · unrated")
    lesson = page.locator(".lesson")
    first = lesson.inner_text()
    assert " " in first
    assert phone.hidden_controls() == []
    phone.audit()
    lesson.click()
    page.reload()
    phone.wait_for_seq(1)
    expect(page.get_by_text(first)).to_have_count(0)


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"nimmt", "court"}))
def test_a_shared_device_covers_each_hand(server, visit, game):
    player = server.player()
    options = {"hands": "closed"} if game == "pandemic" else {}
    table = player.open(["human"] * fewest_seats(game), game, options=options, move_seconds=300)
    for number in range(1, fewest_seats(game)):
        do(player, table, "guest", name=f"Guest {number}")
    phone = visit(server, phone=True, locale="zh-HK", color_scheme="dark")
    phone.sit_as(player, table)
    holder = player.look(table)["actors"][0]
    phone.button("打開我的牌").click()
    expect(phone.button("蓋起我的牌")).to_be_visible()
    expect(phone.page.locator(".seat-tag.mine")).to_have_count(1)

    while holder in (update := player.look(table, seat=holder))["actors"]:
        assert player.move(table, update, update["legal"][-1]).status_code in (200, 409)
    expect(phone.button("打開我的牌")).to_be_visible()
    expect(phone.page.locator(".seat-tag.mine")).to_have_count(0)


def test_no_menu_of_a_set_up_page_is_cut_short_on_a_phone(server, visit):
    phone = visit(server, phone=True)
    for game in GAMES:
        phone.page.goto(f"/new/{game}")
        phone.button("Play with bots").wait_for()
        assert phone.page.evaluate(SQUEEZED_MENUS) == []
        assert phone.page.evaluate(TOO_WIDE) == []


def test_my_games_lead_to_replays_and_files_come_and_go(server, visit):
    table, ada, ming = seat_people(server, options={"rounds": 1})
    play_to_the_end(table, ada, ming)
    for _ in range(5):
        upload(ada, recorded("nimmt", MOVES)[0])
    desk = visit(server)
    page = desk.page
    desk.sit_as(ada, table)
    page.get_by_role("dialog").get_by_role("link", name="Home").click()
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".rivals tbody th")).to_have_text(["Ming"])
    expect(page.locator(".ladder .mine")).to_contain_text("Ada")
    desk.audit()

    expect(page.locator(".my-table")).to_have_count(5)
    desk.button("Show earlier").click()
    page.locator(".my-table").nth(5).click()
    expect(page.locator(".nimmt-hand .held")).to_have_count(10)
    desk.button("Run the replay").click()
    desk.wait_for_seq(3)
    page.route("**/invitation", lambda route: route.fulfill(json=ON_THE_NETWORK))
    page.reload()
    desk.button("Share or download").click()
    link = re.compile(f"^http://table.test:8000/replay/{table}")
    expect(page.get_by_label("Link to move")).to_have_value(link)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    saved = download.value.path().read_bytes()
    assert json.loads(saved)["names"] == ["Ada", "Ming"]

    def choose(content):
        page.goto("/me")
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Choose a file").set_input_files(file)

    choose(b"a shopping list")
    expect(page.locator(".upload .problem")).to_contain_text("not a hoitoi record")
    choose(saved)
    expect(page.get_by_label("Look from")).to_contain_text("Ming")
    choose("\n".join(logged_game(1)[0].splitlines()[:60]).encode())
    expect(page.locator(".upload")).to_contain_text("Line 60: The log ends")
    page.locator(".upload").get_by_role("link", name="Replay").click()
    expect(page.locator("h1")).to_contain_text("Tichu")
    page.get_by_label("All cards open").check()
    page.get_by_label("Moves made").fill("30")
    desk.wait_for_seq(30)
    expect(page.locator(".beside .open-hands > li")).to_have_count(4)
    desk.audit()
