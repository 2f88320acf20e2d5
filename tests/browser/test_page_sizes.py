"""The bytes that a phone on the Wi-Fi is sent: headers, files, answers and websocket messages."""

import pytest
from playwright.sync_api import expect

import hoitoi
from tests.night import recorded
from tests.running_server import play_to_the_end

FIRST_VISIT, SECOND_VISIT = 150_000, 15_000
FETCHED = """[...performance.getEntriesByType('navigation'),
    ...performance.getEntriesByType('resource')].map(each => each.name)"""


class Meter:
    def __init__(self, visitor):
        self._page = visitor.page
        self._bytes = 0
        devtools = visitor.context.new_cdp_session(visitor.page)
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda each: self._add(each["encodedDataLength"]))
        devtools.on(
            "Network.webSocketFrameReceived",
            lambda frame: self._add(len(frame["response"]["payloadData"].encode())),
        )

    def _add(self, count):
        self._bytes += count

    def read(self):
        """Since the last reading, once the board is drawn."""
        self._page.locator(".board").wait_for()
        self._page.wait_for_load_state("networkidle")
        count, self._bytes = self._bytes, 0
        return count


@pytest.mark.parametrize("game", hoitoi.catalog())
def test_a_first_visit_is_small_and_a_second_tiny(server, visit, game):
    ada, players = server.player(), hoitoi.catalog()[game].default_players
    deal, _ = recorded(game, 0, players)  # the list of legal moves varies with the hand
    table = ada.open(["human"] * players, game, record=deal)
    for _ in range(players - 1):
        server.player().post(f"/tables/{table}/join")
    phone = visit(server, phone=True, locale="zh-HK")
    meter = Meter(phone)
    phone.sit_as(ada, table)
    first = meter.read()
    phone.page.goto(f"/t/{table}")
    second = meter.read()
    print(f"{game}: {first:,.0f} bytes, and then {second:,.0f}")
    assert second <= SECOND_VISIT < first <= FIRST_VISIT


def test_a_replay_fetches_its_moves_once(server, visit):
    ada = server.player()
    table = ada.open(["human", "random"], options={"rounds": 1})
    play_to_the_end(table, ada)
    phone = visit(server, phone=True)
    phone.visit_as(ada, f"/replay/{table}")
    phone.button("Next move").click()
    phone.wait_for_seq(1)
    assert len([url for url in phone.page.evaluate(FETCHED) if "/steps" in url]) == 1


def test_a_long_table_opens_with_its_latest_events_and_fetches_the_rest_when_asked(server, visit):
    ada = server.player()
    table = ada.open(["human", "random", "random", "random"], options={"rounds": 3})
    play_to_the_end(table, ada)
    events = ada.look(table, since=0)["events"]
    screen = visit(server)
    screen.sit_as(ada, table)
    screen.page.get_by_role("dialog").wait_for()
    screen.page.keyboard.press("Escape")
    lines, earlier = screen.page.locator(".log li"), screen.page.locator(".history button").last
    expect(lines).to_have_count(50)
    assert len(screen.updates[0]["events"]) == 51
    earlier.click()
    expect(lines).to_have_class([f"event-{event['id']}" for event in reversed(events)])
