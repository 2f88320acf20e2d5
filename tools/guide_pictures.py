"""Takes the pictures of the owner's guide: `python -m tools.guide_pictures`, after `make site`.

It follows the guide's steps in Chromium, so it fails where a button has gone. `cloudflared` is the
tests' stand-in, and nothing leaves this computer.
"""

import json
import re
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Locator, expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import INSECURE_HOST, MOTION_ENDS, PHONE, Visitor
from tests.club_night import ClubNight
from tests.running_server import Player
from tests.server.tunnel.abroad import Tunnelled, https_edge

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs/guide"
LOCALES = {"en": "en-GB", "zh-Hant": "zh-HK"}
NAMES = {"en": ("Ada", "Ming"), "zh-Hant": ("阿美", "阿明")}
CLUB = {
    "en": "Ada Ming Ben Carol Dev Eve Fay Gus",
    "zh-Hant": "阿美 阿明 家豪 詠琪 志偉 嘉欣 子軒 小燕",
}
LAPTOP = {"viewport": {"width": 1000, "height": 680}}
GAP = 24  # pixels between phones
QUALITY = 50

# The invitation shows a usual home address, and not this computer's.
SERVE_AT_HOME = """
from hoitoi.cli import main
from hoitoi.server.network import exposure
exposure.lan_addresses = lambda: ["192.168.1.20"]
main()
"""
# A browser without windows refuses notifications unasked.
MAY_ASK = "Object.defineProperty(Notification, 'permission', {get: () => 'default'})"
RING = """element => {
    Object.assign(element.style, {outline: '4px solid #0a6cff', outlineOffset: '3px'})
    scrollTo(0, 0)
    const isBelow = element.getBoundingClientRect().bottom > innerHeight
    if (isBelow) element.scrollIntoView({block: 'center'})
}"""
TEXTS = {
    key: text
    for file in (ROOT / "web/src/shell").rglob("texts.json")
    for key, text in json.loads(file.read_bytes()).items()
}


class Screen:
    """A device in one language. Controls are found by their texts' keys."""

    def __init__(self, browser: Browser, language: str, url: str, device: Any = PHONE) -> None:
        settings = {"locale": LOCALES[language], "reduced_motion": "reduce", **device}
        visitor = Visitor(browser, url, **settings)
        visitor.context.add_init_script(MAY_ASK)
        self.language = language
        self.page = visitor.page
        self.token = visitor.token
        self.page.goto(url)

    def button(self, key: str) -> Locator:
        found: Locator = self.page.get_by_role("button", name=TEXTS[key][self.language], exact=True)
        return found.last

    def field(self, key: str) -> Locator:
        found: Locator = self.page.get_by_label(TEXTS[key][self.language], exact=True)
        return found

    def pick(self, game: str) -> None:
        self.page.locator(f"a[href$='/new/{game}']").click()

    def wait_for_board(self) -> None:
        self.page.locator(".prompt.asking").wait_for()

    def picture(self, ringed: Locator | None = None) -> Image.Image:
        if ringed:
            ringed.evaluate(RING)
        self.page.evaluate(MOTION_ENDS)
        taken = Image.open(BytesIO(self.page.screenshot())).convert("RGB")
        if ringed:
            ringed.evaluate("element => { element.style.outline = '' }")
        return ImageOps.expand(taken, 1, "gray")


def side_by_side(*pictures: Image.Image) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for index, picture in enumerate(pictures):
        row.paste(picture, ((width + GAP) * index, 0))
    return row


def open_table(host: Screen, game: str) -> None:
    host.pick(game)
    host.button("invite.let_friends_join").click()
    host.field("name.label").fill(NAMES[host.language][0])
    host.button("setup.open").click()
    host.field("invite.link").wait_for()


def in_one_room(browser: Browser, language: str, home: Tunnelled) -> dict[str, Image.Image]:
    host = Screen(browser, language, home.url, LAPTOP)
    open_table(host, "nimmt")
    friend = Screen(browser, language, host.page.url.replace("127.0.0.1", INSECURE_HOST))
    friend.field("name.label").fill(NAMES[language][1])
    naming = friend.picture(friend.button("waiting.sit"))
    friend.button("waiting.sit").click()
    host.page.get_by_text(NAMES[language][1]).first.wait_for()
    waiting = host.picture(host.button("waiting.start"))
    host.button("waiting.start").click()
    friend.wait_for_board()
    return {"room-host": waiting, "room-friend": side_by_side(naming, friend.picture())}


def club_night(browser: Browser, language: str, home: Tunnelled) -> dict[str, Image.Image]:
    host = Screen(browser, language, home.url, LAPTOP)
    host.page.get_by_role("link", name=TEXTS["club.organise"][language]).click()
    host.button("club.open").click()
    host.field("name.label").fill(NAMES[language][0])
    host.button("club.open").click()
    host.page.get_by_role("link", name=TEXTS["screen.open"][language]).click()
    night = ClubNight(Player(home, host.token()), host.page.url.rpartition("/")[2])
    for name in CLUB[language].split():
        night.check_in(name)
    night.play_round(1)
    host.page.locator(".leaders").wait_for()
    host.button("club.draw").click()
    return {"club-screen": host.picture(host.button("club.start"))}


def alone(browser: Browser, language: str, home: Tunnelled) -> dict[str, Image.Image]:
    phone = Screen(browser, language, home.when("open")["link"]["url"])
    keeping = phone.picture(phone.button("keep.title"))
    phone.button("keep.title").click()
    phone.page.get_by_role("link", name=TEXTS["keep.go"][language]).click()
    phone.page.wait_for_url("**/device/**")
    phone.page.locator(".game-box").first.wait_for()
    phone.page.context.set_offline(True)
    phone.pick("birdsong")
    setting_up = phone.picture(phone.button("setup.play_bots"))
    phone.button("setup.play_bots").click()
    phone.wait_for_board()
    return {"alone": side_by_side(keeping, setting_up, phone.picture())}


def abroad(browser: Browser, language: str, home: Tunnelled) -> dict[str, Image.Image]:
    host = Screen(browser, language, home.url, LAPTOP)
    open_table(host, "transamerica")
    host.button("abroad.start").click()
    host.page.get_by_text(TEXTS["abroad.open"][language]).wait_for()
    link = host.field("invite.link")
    expect(link).to_have_value(re.compile("#invite="))
    inviting = host.picture(host.button("invite.copy"))

    friend = Screen(browser, language, link.input_value())
    friend.field("name.label").fill(NAMES[language][1])
    naming = friend.picture(friend.button("waiting.sit"))
    friend.button("waiting.sit").click()
    notifying = friend.picture(friend.button("notify.accept"))
    friend.button("key.get").click()
    keeping = friend.picture(friend.button("key.safe"))
    return {"abroad-host": inviting, "abroad-friend": side_by_side(naming, notifying, keeping)}


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        edge = https_edge(Path(scratch))
        tunnel = f"MAP *.trycloudflare.com 127.0.0.1:{edge['port']}"
        browser = chromium.launch(playwright, tunnel, trusts_stand_in=True)
        for language in LOCALES:
            command = (sys.executable, "-c", SERVE_AT_HOME)
            with Tunnelled(Path(scratch, language), command=command) as home:
                home.behave(**edge)
                for scene in (in_one_room, club_night, abroad, alone):  # alone uses the open tunnel
                    for name, picture in scene(browser, language, home).items():
                        file = PICTURES / f"{name}.{language}.webp"
                        picture.save(file, quality=QUALITY, method=6)
                        print(file.relative_to(ROOT))


if __name__ == "__main__":
    main()
