"""Safari's engine plays every game, Firefox opens each, and iOS 16.0 is enough."""

import json
import os
import random
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By

from hoitoi.server.pages import PAGES
from tests.browser import firefox
from tests.browser.static_site import SHORT, UNPACED, StaticHost, drafting
from tests.browser.visitor import LAYOUT, NO_GUARD, NO_LESSONS, TOO_WIDE
from tests.games.every_game import GAMES
from tests.night import fewest_seats, recorded
from tests.running_server import eventually, play_to_the_end

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
MOVES_BY_CLICKS = 4
HIDDEN_CONTROLS = f"({LAYOUT.read_text('utf-8')})()"
NOTE_FAULTS = """window.faults = []
    addEventListener('error', event => faults.push(event.message))
    addEventListener('unhandledrejection', event => faults.push(String(event.reason)))"""
# A player goes for what stands out, and for the button that it lights up.
LIKELY = ".board :is(.held:not(.unplayable), .prompt .button:enabled, [data-control], button)"
# In 6 nimmt!. Unlike the mouse, it cannot close the result by chance.
PLAY_ON = """['.prompt .primary:enabled', '.nimmt-row.offered', '.held']
    .map(selector => document.querySelector(`.board ${selector}`)).find(Boolean)?.click()"""
TOO_NEW = {
    "lookbehind": r"\(\?<[=!]",
    "color-mix": r"color-mix\(|light-dark\(|oklch\(from",
    "media ranges": r"@media[^{]*\(\s*(?:width|height)\s*[<>]",
    "nested styles": r"[{;]&[ .:>\[]",
    "newer styles": r"@property|@starting-style|@scope|\d(?:lh|rlh)\b|:popover-open|:dir\(",
    "newer functions": r"\.(?:checkVisibility|showPopover|withResolvers|groupBy|canParse"
    r"|fromAsync|isSubsetOf|symmetricDifference|intersection)\(|AbortSignal\.any",
}


def need(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing[0]} is not installed")


def against_bots(server, game):
    player, bots = server.player(), ["heuristic"] * (fewest_seats(game) - 1)
    return player, player.open(["human", *bots], game, record=recorded(game, 0)[0])


def storage_of(player):
    """An expression that makes the browser this player's."""
    stored = {"identity": {"token": player.token, "name": None}, "tap_guard": False}
    return "localStorage.clear()," + ",".join(
        f"localStorage['hoitoi.{key}'] = {json.dumps(json.dumps(value))}"
        for key, value in stored.items()
    )


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    need("Xvfb", "WebKitWebDriver")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            environment = {
                "PATH": os.environ["PATH"],
                "HOME": str(tmp_path_factory.mktemp("webkit")),
                "DISPLAY": f":{int(screen.stdout.readline())}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no GPU
            }
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(MINI_BROWSER)
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(450, 820)
                yield driver
        finally:
            screen.terminate()


# A click would open the list as a menu of the system's, behind which the driver hangs.
CHOOSE = """arguments[0].selected = true
    arguments[0].parentElement.dispatchEvent(new Event('change'))"""


def click_something(webkit, chance):
    sheet = webkit.find_elements(By.CSS_SELECTOR, "dialog[open] button")
    primary = webkit.find_elements(By.CSS_SELECTOR, ".board .button.primary:enabled")
    anything = webkit.find_elements(By.CSS_SELECTOR, LIKELY)
    listed = webkit.find_elements(By.CSS_SELECTOR, ".board select option:not([value=''])")
    with suppress(  # the board may have moved on, or a piece be off the map
        exceptions.StaleElementReferenceException,
        exceptions.ElementNotInteractableException,
        exceptions.MoveTargetOutOfBoundsException,
    ):
        if listed and not primary:  # lines on a map are too thin to hit by luck
            webkit.execute_script(CHOOSE, listed[0])
            return
        control = chance.choice(sheet or (primary if chance.random() < 0.7 else []) or anything)
        x, y = (int(chance.uniform(-0.4, 0.4) * control.rect[side]) for side in ("width", "height"))
        mouse = webdriver.ActionChains(webkit, duration=0)
        mouse.move_to_element_with_offset(control, x, y).click().perform()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_webkit_plays_a_game_to_its_result(server, webkit, game):
    """The first moves are clicked. The rest are sent for the player, and drawn all the same."""
    (player, table), chance = against_bots(server, game), random.Random(1)
    webkit.get(f"{server.url}/icon.png")
    webkit.execute_script(storage_of(player))
    webkit.get(f"{server.url}/t/{table}")
    eventually(lambda: webkit.find_elements(By.CSS_SELECTOR, ".board[data-seq]"))
    webkit.execute_script(NOTE_FAULTS)
    assert webkit.execute_script(f"return {TOO_WIDE}") == []
    assert webkit.execute_script(f"return {HIDDEN_CONTROLS}") == []

    turns = set()

    def has_clicked_enough():
        update = player.look(table)
        if update["seat"] in update["actors"]:
            turns.add(update["turn"])
            click_something(webkit, chance)
        return len(turns) > MOVES_BY_CLICKS or update["status"] == "over"

    eventually(has_clicked_enough, pause=0.01)
    play_to_the_end(table, player)
    eventually(lambda: webkit.find_elements(By.CSS_SELECTOR, "dialog .standings li"))
    assert webkit.execute_script("return faults") == []


@pytest.mark.slow
def test_webkit_plays_a_game_with_no_server(webkit):
    def find(selector):
        return webkit.find_elements(By.CSS_SELECTOR, selector)

    def cards():
        return len(find(".board .held"))

    chance = random.Random(1)
    with StaticHost() as host:
        webkit.get(f"{host.site}icon.png")
        draft = drafting("nimmt", ["heuristic"], SHORT["nimmt"])
        webkit.execute_script(";".join([UNPACED, NO_GUARD, NO_LESSONS, draft]))
        webkit.get(f"{host.site}#/new/nimmt")
        eventually(lambda: find(".set-up-go .primary"))
    webkit.refresh()  # the host has gone
    eventually(lambda: find(".set-up-go .primary"))[0].click()
    eventually(cards)
    eventually(lambda: cards() < 10 or click_something(webkit, chance))
    webkit.refresh()
    assert eventually(cards) < 10
    webkit.execute_script(NOTE_FAULTS)
    eventually(lambda: find("dialog .standings li") or webkit.execute_script(PLAY_ON))
    assert webkit.execute_script("return faults") == []


@pytest.mark.slow
def test_firefox_opens_every_game(server, tmp_path):
    need("firefox-esr")
    with firefox.launch(tmp_path) as tab:
        for game in GAMES:
            player, table = against_bots(server, game)
            tab.open(f"{server.url}/icon.png")
            tab.evaluate(f"({storage_of(player)})")
            tab.open(f"{server.url}/t/{table}")
            eventually(lambda: tab.evaluate("!!document.querySelector('.prompt.asking')"))
            assert (game, tab.evaluate(TOO_WIDE), tab.evaluate(HIDDEN_CONTROLS)) == (game, [], [])
        assert tab.faults == []


@pytest.mark.parametrize("feature", TOO_NEW)
def test_the_built_pages_use_nothing_that_ios_16_0_lacks(feature):
    built = [*PAGES.glob("assets/*.js"), *PAGES.glob("assets/*.css")]
    for_players = [path for path in built if not path.name.startswith("api-")]
    assert len(for_players) > 2 * len(GAMES)
    assert [
        path.name for path in for_players if re.search(TOO_NEW[feature], path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize("lack", ["syntax", "functions", "a game's syntax"])
def test_a_browser_that_is_too_old_is_told_so(server, visit, lack):
    phone = visit(server, phone=True)
    if lack == "functions":
        phone.page.add_init_script("delete Array.prototype.toSorted")
    else:
        script = "**/assets/index-*.js" if lack == "syntax" else "**/assets/dominion-*.js"
        phone.page.route(
            script, lambda route: route.fulfill(body="?", content_type="text/javascript")
        )
    phone.page.goto("/new/dominion")
    expect(phone.page.get_by_text("iOS 16").first).to_be_visible()
    phone.faults.clear()


def test_a_browser_that_can_run_the_page_is_not(server, visit):
    phone = visit(server, phone=True)
    phone.page.goto("/")
    phone.page.locator(".game-box").first.wait_for()
    assert phone.page.get_by_text("iOS 16").count() == 0
