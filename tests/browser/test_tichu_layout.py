"""Nothing on Tichu's board hides what a player needs, at any size of screen."""

import pytest
from playwright.sync_api import expect

from hoitoi.core.record import replay
from hoitoi.core.record_json import write_record
from tests.browser.prepared import NAMES, Sitting
from tests.browser.tichu import BOMBS, NO_GRAND, dealt, exchanged, tap
from tests.browser.visitor import SCREENS
from tests.night import upload

DRAGON_WINS = ["play dragon", "pass", "pass", "pass"]
HAND_IS_IN_SIGHT = """[...document.querySelectorAll('.held')].every(card => {
    const { x, y, height } = card.getBoundingClientRect()
    return card.contains(document.elementFromPoint(x + 12, y + height / 2))
})"""
CUT_NAMES = """[...document.querySelectorAll('.tichu-gift-name, .tichu-taker bdi')]
    .filter(name => name.scrollHeight > name.clientHeight + 2
        || name.scrollWidth > name.clientWidth)
    .map(name => name.textContent)"""


@pytest.mark.parametrize(
    ("record", "cards", "keys", "words"),
    [
        (dealt((1, "grand yes")), [], "G", "An opponent has called"),
        (dealt((1, "grand yes"), *NO_GRAND[:3]), ["4b"], "", f"To {NAMES[1]}"),
        (exchanged((1, "tichu")), ["mahjong"], "P", f"Called: {NAMES[1]}"),
        (exchanged(hands=BOMBS), ["3s", "4b", "5g", "6r", "phoenix"], "P", "Phoenix as 7"),
        (exchanged(hands=BOMBS), [], "B", "Lead with a bomb?"),
        (exchanged(*DRAGON_WINS), [], "", f"{NAMES[1]} 14 cards left"),
    ],
    ids=["grand", "gifts", "wish", "phoenix", "bomb", "dragon"],
)
def test_a_question_leaves_the_hand_and_every_name_in_sight(
    server, visit, record, cards, keys, words
):
    ada = Sitting(server, visit(server, lessons=True), record)
    tap(ada, *cards)
    ada.press(*keys)
    expect(ada.page.locator(".tichu-table")).to_contain_text(words)
    assert ada.visitor.hidden_controls() == []
    for width, height in SCREENS:
        ada.page.set_viewport_size({"width": width, "height": height})
        assert ada.page.evaluate(HAND_IS_IN_SIGHT), (width, height)
        assert ada.page.evaluate(CUT_NAMES) == []


@pytest.mark.parametrize(
    ("record", "better", "marked"),
    [
        (exchanged("play 2g", "play 3b", "pass", "pass", "play 4b"), "pass", ".loose-mark"),
        (exchanged(*DRAGON_WINS, "collect 1"), "collect 3", ".tichu-left .mark"),
        (exchanged("play mahjong"), "play mahjong wish k", ".tichu-wish .mark"),
        (dealt(*NO_GRAND, "give 4b 5r 6g"), "give 4b dragon 6g", ".tichu-gift.top .mark"),
    ],
    ids=["pass", "dragon", "wish", "gift"],
)
def test_a_review_marks_a_pass_and_each_target(server, visit, record, better, marked):
    """The review is staged, since a search could find any move better."""
    table = upload(server.player(), write_record(record, NAMES[:4])).json()["id"]
    at = len(record.moves) - 1
    view = list(replay(record))[at].state.view(0)
    played, better = (
        {"move": move, "meaning": None, "chance": chance, "reason": None}
        for move, chance in [(record.moves[-1].notation, 0.3), (better, 0.5)]
    )
    mistakes = [{"at": at, "view": view, "played": played, "better": better}]
    review = server.http.get(f"/api/app/tables/{table}/review?seat=0").json()
    review |= {"asked": True, "progress": 1, "mistakes": mistakes}
    phone = visit(server, phone=True)
    phone.page.route("**/review?*", lambda route: route.fulfill(json=review))
    phone.page.goto(f"/replay/{table}?at={at}&seat=0&review=true")
    expect(phone.page.locator(f"{marked}.chosen")).to_be_in_viewport()
    assert phone.hidden_controls() == []


def test_the_name_of_the_picked_cards_leaves_the_fuse_in_sight(server, visit):
    ada = Sitting(server, visit(server, phone=True), exchanged("play 2g", "play 3b", *["pass"] * 3))
    tap(ada, "4b")
    fuse, name = (ada.page.locator(f".tichu-{each}").bounding_box() for each in ("fuse", "picked"))
    assert fuse["y"] + fuse["height"] < name["y"]
