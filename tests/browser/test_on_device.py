"""The site that needs no server, in Chromium. WebKit's game is in test_other_browsers.py."""

import json
import re
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

import hoitoi
from hoitoi.core.record import Move, Record, replay
from hoitoi.server.pages import SITE
from tests.browser.static_site import (
    STORED_ROWS,
    UNPACED,
    StaticHost,
    arrive,
    drafting,
    go,
    open_table,
    own_moves,
    stored_entries,
)
from tests.browser.visitor import PHONE, Visitor
from tests.games.every_game import GAMES
from tests.running_server import Player, eventually

pytestmark = pytest.mark.slow

MOST_BYTES = 8_000_000
ROOM_ASKED_FOR = 30_000_000  # by the text device.stop.no_room
LATER = r"(numpy|networks)\.zip"
MOVES_BY_HINTS = 2
HAS_NETWORKS = "localStorage['hoitoi.device.has_networks']"
NEEDS_A_SERVER = (
    r"club night|abroad|notif|invit|\blink\b|\bkey\b|played here|big screen|chat|ladder"
)


@pytest.fixture(scope="module")
def in_flight(browser):
    """A phone after one visit, with no network and no host."""
    with StaticHost() as host:
        phone = arrive(browser, host.url, host.site)
        phone.page.wait_for_function(HAS_NETWORKS)
    phone.context.set_offline(True)
    phone.page.reload()
    yield phone
    phone.context.close()
    assert phone.faults == []


def hand(page):
    return page.locator(".board .held")


def play_a_card(page):
    page.locator(".prompt.asking").wait_for()
    hand(page).first.click()
    page.locator(".prompt .button").click()


def left_to_a_stand_in(phone, game):
    """A game whose player runs out of time, played to its end."""
    table = open_table(phone, game, clock=1)
    go(phone, "/")  # the bots go on, and nothing need be drawn
    eventually(lambda: phone.page.evaluate(STORED_ROWS, f"past/{table}"), pause=0.2, seconds=400)
    go(phone, "/me")
    return table, phone.page.locator(f"a[href$='/replay/{table}']")


@pytest.mark.parametrize("game", GAMES)
def test_offline_a_game_is_played_with_hints_and_resumed(in_flight, game):
    lasting = {"birdsong": {"deals": 4}}  # one deal can end within two moves
    page, table = in_flight.page, open_table(in_flight, game, options=lasting)
    hint, advice = in_flight.button("Hint"), page.get_by_role("region", name="Hint")

    def follow_a_hint():
        with suppress(TimeoutError):  # a move is stored before it is shown, so the page moves on
            if page.locator(".prompt.asking").count():
                (in_flight.button("Do it") if advice.count() else hint).click(timeout=2000)

    eventually(lambda: len(own_moves(page, table)) >= MOVES_BY_HINTS or follow_a_hint())

    go(in_flight, "/")
    stored = len(stored_entries(page, table))
    page.locator(f"a[href$='/t/{table}']").click()
    in_flight.wait_for_seq(stored)


@pytest.mark.parametrize("game", GAMES)
def test_offline_a_game_ends_and_is_replayed(in_flight, game):
    table, line = left_to_a_stand_in(in_flight, game)
    line.click()
    in_flight.button("Share or download").click()
    with in_flight.page.expect_download() as saved:
        in_flight.page.get_by_role("link", name="Download the record").click()
    record = json.loads(saved.value.path().read_text("utf-8"))
    assert (saved.value.suggested_filename, record["game"]) == (f"hoitoi-{table}.json", game)
    in_flight.page.keyboard.press("Escape")
    in_flight.page.get_by_role("slider").press("End")
    expect(in_flight.page.locator("dialog .standings li").first).to_be_visible()


def test_nothing_that_needs_a_server_is_offered(in_flight):
    page = in_flight.page
    offers = page.get_by_text(re.compile(NEEDS_A_SERVER, re.IGNORECASE))
    open_table(in_flight, "nimmt")
    in_flight.button("This table").click()
    page.get_by_role("dialog").get_by_text("Language").wait_for()
    assert offers.all_text_contents() == []
    page.keyboard.press("Escape")
    for route, text in [("/", "My tables"), ("/me", "on this device alone")]:
        go(in_flight, route)
        page.get_by_role("heading", name=text).wait_for()
        assert offers.all_text_contents() == []


def test_the_home_page_says_that_tables_are_coming_until_python_lists_them(in_flight):
    page, table = in_flight.page, open_table(in_flight, "nimmt")
    go(in_flight, "/")
    page.add_init_script("""new MutationObserver(() => {
        window.promised ||= !!document.querySelector('.to-come')
    }).observe(document, {subtree: true, childList: true})""")
    page.reload()
    page.locator(f"a[href$='/t/{table}']").wait_for()
    assert (page.evaluate("promised"), page.locator(".to-come").count()) == (True, 0)


def test_a_table_asks_for_persistent_storage(in_flight):
    in_flight.page.evaluate("void (navigator.storage.persist = async () => window.asked = true)")
    open_table(in_flight, "nimmt")
    assert in_flight.page.evaluate("window.asked")


def test_offline_a_game_is_reviewed(in_flight):
    table, _ = left_to_a_stand_in(in_flight, "nimmt")
    go(in_flight, f"/replay/{table}?review=true")
    expect(in_flight.page.locator(".report-progress").first).to_contain_text(re.compile(r"[1-9]"))


def test_offline_a_move_is_taken_back_from_a_bot_that_searches(in_flight):
    page, table = in_flight.page, open_table(in_flight, "nimmt", "search")
    play_a_card(page)
    expect(hand(page)).to_have_count(9)
    in_flight.button("This table").click()
    in_flight.audit()
    in_flight.button("Ask to take my move back").click()
    expect(hand(page)).to_have_count(10)
    assert "undone" in [entry["type"] for entry in stored_entries(page, table)]


def test_offline_the_network_makes_the_moves_that_it_does_on_a_server(in_flight):
    page, table = in_flight.page, open_table(in_flight, "tichu", "policy", clock=1, options={})

    def stored(kind):
        return [each for each in stored_entries(page, table) if each["type"] == kind]

    eventually(lambda: len(stored("moved")) > 60, pause=0.5)
    moves = [Move(each["seat"], each["move"], each.get("chance", [])) for each in stored("moved")]
    record, unusual = Record(GAMES["tichu"].set_up(), stored("started")[0]["chance"], moves), 0
    for (state, *_), (seat, text, _) in zip(replay(record), moves, strict=False):
        if seat and seat in state.actors():
            assert state.notation(seat, hoitoi.bot("policy").choose(state, seat)) == text
            unusual += state.notation(seat, hoitoi.bot("heuristic").choose(state, seat)) != text
    assert unusual


def test_only_sensible_is_offered_until_the_networks_have_come(browser):
    with StaticHost() as host:
        host.withheld = "numpy.zip"
        phone = arrive(browser, host.url, host.site)
        page, levels = phone.page, phone.page.locator(".levels b")
        page.locator("a[href$='/new/dominion']").click()
        expect(levels).to_have_text(["Sensible"])
        host.withheld = None
        page.reload()
        page.wait_for_function(HAS_NETWORKS)
        for game, gentler in (("dominion", []), ("court", ["Gentle"])):
            go(phone, "/")
            page.locator(f"a[href$='/new/{game}']").click()
            expect(levels).to_have_text([*gentler, "Sensible", "Strong"])
        phone.context.close()


def test_offline_the_phone_is_passed_round(in_flight):
    page = in_flight.page
    go(in_flight, "/")
    page.evaluate(drafting("nimmt", ["guest:Ming"]))
    page.locator("a[href$='/new/nimmt']").click()
    assert page.get_by_text(re.compile("Master|friend")).count() == 0
    in_flight.button("Open the table").click()
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    in_flight.button("I am Ada. Show my hand").click()
    play_a_card(page)
    in_flight.button("I am Ming. Show my hand").wait_for()
    page.reload()
    in_flight.button("I am Ming. Show my hand").click()
    expect(hand(page)).to_have_count(10)


def test_a_second_tab_takes_over_and_closing_it_loses_nothing(in_flight):
    first, table = in_flight.page, open_table(in_flight, "nimmt")
    second = in_flight.context.new_page()
    second.goto(first.url)
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    in_flight.audit()
    play_a_card(second)
    expect(hand(second)).to_have_count(9)
    second.close()  # as soon as the move is shown
    in_flight.button("Play here").click()
    expect(hand(first)).to_have_count(9)
    assert len(own_moves(first, table)) == 1


def test_a_full_disk_refuses_a_move_and_loses_nothing(browser):
    with StaticHost() as host:
        phone = arrive(browser, host.url, host.site + "icon.png")
        page, tools = phone.page, phone.context.new_cdp_session(phone.page)

        def allow(size):
            tools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": size})

        allow(2_000_000)
        page.goto(host.site)
        expect(page.get_by_role("alert")).to_contain_text("no room for the games")
        allow(ROOM_ASKED_FOR)
        phone.button("Try again").click()
        table = open_table(phone, "nimmt")
        eventually(lambda: "moved" in [entry["type"] for entry in stored_entries(page, table)])

        allow(1)
        assert page.evaluate(OVERFILL, ROOM_ASKED_FOR) == "QuotaExceededError"
        play_a_card(page)
        expect(page.get_by_text("This device could not save that").first).to_be_visible()
        expect(page.locator(".notice")).to_contain_text("Free some space")
        assert (hand(page).count(), own_moves(page, table)) == (10, [])

        go(phone, "/new/nimmt")
        phone.button("Play with bots").click()
        expect(page.locator(".set-up-go")).to_contain_text("This device could not save that")

        allow(ROOM_ASKED_FOR)
        go(phone, f"/t/{table}")
        play_a_card(page)
        expect(hand(page)).to_have_count(9)
        expect(page.locator(".notice")).to_have_count(0)
        phone.context.close()


# Chromium looks at its quota again only once a write is too large for what it last saw.
OVERFILL = """size => new Promise(resolve => {
    const opening = indexedDB.open('hoitoi')
    opening.onsuccess = () => {
        const writing = opening.result.transaction('rows', 'readwrite')
        writing.objectStore('rows').put(new Blob([new Uint8Array(size)]), 'ballast')
        writing.oncomplete = writing.onabort = () => resolve(writing.error?.name)
    }
})"""


def test_the_first_visit_is_small_shows_its_progress_and_goes_on_where_it_was_cut(browser):
    with StaticHost() as host:
        host.withheld = "hoitoi.zip"
        phone = Visitor(browser, host.url, locale="en-GB", **PHONE)
        phone.page.add_init_script("""new MutationObserver(() => {
            const bar = document.querySelector('progress')
            if (bar) sessionStorage.shown = Math.max(sessionStorage.shown ?? 0, bar.position)
        }).observe(document, {subtree: true, childList: true, attributes: true})""")
        phone.page.goto(host.site)
        expect(phone.page.get_by_role("alert")).to_contain_text("cut short")
        host.withheld = None
        phone.button("Try again").click()
        phone.page.locator(".game-box").first.wait_for()
        assert float(phone.page.evaluate("sessionStorage.shown")) > 0.9
        large = [path for path, content in host.sent if len(content) > 500_000]
        assert len(large) == len(set(large)) > 2
        # With a host that compresses nothing
        first = [sent for path, sent in dict(host.sent).items() if not re.search(LATER, path)]
        assert sum(map(len, first)) <= MOST_BYTES
        phone.context.close()


def test_a_new_version_waits_until_it_is_whole_and_keeps_the_games(browser, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    with StaticHost(site) as host:
        phone = arrive(browser, host.url, host.site)
        page = phone.page
        open_table(phone, "nimmt")
        play_a_card(page)
        expect(hand(page)).to_have_count(9)
        page.wait_for_function(HAS_NETWORKS)

        # The host's plain index.html stays as it was, as it may in a cache.
        page_text, worker = (site / "index.html").read_text("utf-8"), site / "service-worker.js"
        (site / "assets/new.html").write_text(page_text.replace("<body", "<body data-new"), "utf-8")
        listed = re.sub(r"\w+\.index\.html", "new.html", worker.read_text("utf-8"))
        worker.write_text(listed, "utf-8")
        host.sent.clear()
        host.withheld = "new.html"
        assert page.evaluate(UPDATE) == "redundant"
        host.withheld = None
        assert page.evaluate(UPDATE) == "installed"
        assert dict(host.sent).keys() == {"service-worker.js", "assets/new.html"}
        assert page.locator("body[data-new]").count() == 0
    page.reload()
    page.locator("body[data-new]").wait_for()
    expect(hand(page)).to_have_count(9)
    phone.context.close()


UPDATE = """async () => {
    const {installing} = await (await navigator.serviceWorker.ready).update()
    await new Promise(changed => { installing.onstatechange = changed })
    return installing.state
}"""


def test_a_server_offers_it_and_takes_its_games_once(server, visit):
    ada, asked = visit(server, **PHONE), []
    ada.context.add_init_script(UNPACED)
    ada.context.on("request", lambda request: asked.append(request.url))
    ada.page.goto("/new/nimmt")
    ada.button("Play with bots").click()
    play_a_card(ada.page)
    token = ada.token()
    ada.page.goto("/")
    ada.button("Keep on this device").click()
    assert [url for url in asked if re.search("/device|pyodide|worker-", url)] == []

    ada.page.get_by_role("link", name="Fetch the games").click()
    ada.page.get_by_text("needs no network").wait_for()
    left_to_a_stand_in(ada, "nimmt")
    ada.audit()
    ada.button("Send 1 game").click()
    ada.button("Add to my history").click()
    expect(ada.page.get_by_text("Uploaded")).to_be_visible()
    ada.page.goto("/device#/me")
    ada.button("Send 1 game").click()
    expect(ada.page.get_by_text("already been added")).to_be_visible()
    [past] = Player(server, token).get("/app/me/games").json()
    assert (past["game"], past["rated"], ada.token()) == ("nimmt", False, token)


def test_plain_http_is_told_what_to_do(server, visit):
    phone = visit(server, phone=True)
    phone.page.goto("/")
    phone.button("Keep on this device").click()
    expect(phone.page.get_by_role("dialog")).to_contain_text("for its https link")
    phone.page.goto("/device/")
    expect(phone.page.get_by_role("alert")).to_contain_text("starts with https://")
    phone.page.goto("/me#games=cut")
    expect(phone.page.get_by_role("dialog")).to_contain_text("did not arrive whole")
