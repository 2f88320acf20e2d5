"""A double tap presses nothing that its first half brought up, and confirms nothing."""

import pytest

from tests.browser.thumb import PAUSE_MS, Thumb
from tests.games.every_game import GAMES
from tests.night import do, fewest_seats, recorded, upload
from tests.running_server import eventually, play_to_the_end

DECISIONS, FEW_DECISIONS = 60, 12


def play_clumsily(server, phone, game, shared=False, decisions=DECISIONS):
    """Tries whatever is new on the board at each decision, and then moves on."""
    player, thumb = server.player(), Thumb(phone, server)
    thumb.tried_first = ".hand-flap"
    others = ["human" if shared else "heuristic"] * (fewest_seats(game) - 1)
    table = player.open(["human", *others], game, record=recorded(game, 0)[0])
    for number in range(len(others) if shared else 0):
        do(player, table, "guest", name=f"Guest {number}")
    thumb.open(player, f"/t/{table}")

    def my_turn():
        update = player.look(table)
        return update if update["status"] == "over" or update["seat"] in update["actors"] else None

    for made in range(1, decisions + 1):
        if (update := eventually(my_turn))["status"] == "over":
            break
        watch_to_the_end(thumb)
        for fiddle in (thumb.tap_any, thumb.double_tap_any):
            while thumb.double_tap_something_new("main"):
                pass
            fiddle("main")
        phone.page.keyboard.press("Escape")
        player.move(table, update, thumb.chance.choice(update["legal"]))  # unless a tap has
        if shared and made >= FEW_DECISIONS and ".hand-flap" in thumb.kinds_tried():
            break
    return thumb


def watch_to_the_end(thumb):
    """Skipping ahead is a tap too, and the player's own buttons come up beneath it."""
    thumb.wait(PAUSE_MS // 2)
    if thumb.page.locator(".board:not([data-seq])").count():
        thumb.double_tap_something_new(".prompt")
        thumb.page.keyboard.press(".")
    thumb.wait(PAUSE_MS // 2)


@pytest.mark.parametrize("game", GAMES)
def test_on_every_board(server, visit, game):
    thumb = play_clumsily(server, visit(server, phone=True, guard=True), game)
    assert thumb.faults == []
    assert len(thumb.kinds_tried()) >= 5


@pytest.mark.parametrize("game", ["nimmt", "birdsong"])
def test_on_a_shared_phone(server, visit, game):
    phone = visit(server, phone=True, guard=True)
    thumb = play_clumsily(server, phone, game, shared=True)
    assert thumb.faults == []
    assert ".hand-flap" in thumb.kinds_tried()


def test_the_thumb_does_find_faults_without_the_guard(server, visit):
    assert play_clumsily(server, visit(server, phone=True), "court", decisions=FEW_DECISIONS).faults


def waiting_room(server, player):
    return f"/t/{player.open(['human'] * 3)}"


def table_in_play(server, player):
    table = player.open(["human", "human", "heuristic"])
    server.player("Ming").post(f"/tables/{table}/join")
    return f"/t/{table}"


def finished_table(server, player):
    table = player.open(["human", "heuristic"], options={"rounds": 1})
    play_to_the_end(table, player)
    return f"/t/{table}"


def replay(server, player):
    return f"/replay/{upload(player, recorded('nimmt', 30)[0]).json()['id']}?at=5"


PAGES = {
    "home": lambda server, player: "/",
    "set-up": lambda server, player: "/new/nimmt",
    "my games": lambda server, player: replay(server, player) and "/me",
    **{make.__name__: make for make in (waiting_room, table_in_play, finished_table, replay)},
}


@pytest.mark.parametrize("page", PAGES)
def test_in_the_shell(server, visit, page):
    """Each control of a page, and of the sheets that it opens."""
    phone = visit(server, phone=True, guard=True)
    player, thumb = server.player(), Thumb(phone, server)
    for _ in range(40):
        path = PAGES[page](server, player)
        thumb.open(player, path)
        before = len(thumb.tried)
        while path.partition("?")[0] == phone.page.evaluate("location.pathname"):
            if not thumb.double_tap_something_new("body"):
                if not thumb.has_sheet():
                    break
                phone.page.keyboard.press("Escape")
                thumb.wait(PAUSE_MS)
        if len(thumb.tried) == before:
            break
    assert thumb.faults == []
    assert len(thumb.kinds_tried()) >= 2
