"""All that is needed can be seen and reached, on each size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.dominion_table import TWELVE_KINDS, in_hand, open_table, pile, sit
from tests.browser.visitor import SCREENS
from tests.games.dominion.staged import staged

# After these moves, the first card of the hand asks its question.
QUESTIONS = {
    "sentry": {"hand": "sentry c c s e", "deck": "c g e"},
    "chapel": {"hand": "chapel c s e g"},
    "artisan": {"hand": "artisan c c c e"},
    "library": {"hand": "library c c c e", "deck": "council_room"},
    "spy": {"hand": "spy c c c e", "deck": "c g"},
}
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


def sizes(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        yield width, height


def test_twelve_kinds_in_hand_can_each_be_read_at_a_full_table(server, visit):
    visitor = visit(server, lessons=True)
    view = sit(server, visitor, **TWELVE_KINDS, players=6)
    assert len(set(view()["hand"])) == 12
    expect(visitor.page.locator(".lesson")).to_be_visible()
    assert visitor.hidden_controls() == []
    for _ in sizes(visitor.page):
        cards = boxes(visitor.page, ".dominion-hand button")
        assert min(min(card["width"] - 8, card["height"]) for card in cards) >= 36
        assert sum(overlap(a, b) for a in cards for b in cards) == len(cards) == 12
    visitor.audit()


@pytest.mark.parametrize("asker", QUESTIONS)
def test_a_question_hides_nothing_at_a_full_table(server, visit, asker):
    visitor = visit(server, lessons=True)
    sit(server, visitor, **QUESTIONS[asker], then=f"play {asker}", players=6)
    expect(visitor.page.locator(".prompt")).to_contain_text(f"{asker.title()}: ")
    if asker == "chapel":
        for card in ("copper", "silver", "estate", "gold"):
            visitor.page.click(in_hand(card))
    assert visitor.hidden_controls() == []
    visitor.audit()


def test_harbinger_offers_a_large_discard_pile_without_hiding_anything(server, visit):
    visitor = visit(server)
    junk = "c s g e duchy curse moat smithy"
    then = "play laboratory," * 3 + "play village, play smithy, play cellar,"
    then += "".join(f"discard {card}," for card in junk.split()) + "done, play harbinger"
    deck = f"smithy cellar harbinger {junk} " + "c " * 9
    sit(server, visitor, "laboratory laboratory laboratory village smithy", deck, then)
    expect(visitor.page.locator(".dominion-offer button")).to_have_count(8)
    assert visitor.hidden_controls() == []


def test_a_hint_leaves_the_hand_and_the_buttons_in_reach(server, visit):
    player, phone = server.player(), visit(server, phone=True)
    phone.sit_as(player, player.open(["human", "heuristic"], "dominion"))
    phone.button("Hint").click()
    expect(phone.page.locator(".board .mark.chosen").first).to_be_visible()
    for _, height in sizes(phone.page):
        assert max(box["bottom"] for box in boxes(phone.page, ".board button")) <= height


def test_the_card_under_the_mouse_leaves_a_question_in_sight(server, visit):
    visitor = visit(server)
    page = visitor.page
    sit(server, visitor, **QUESTIONS["sentry"], then="play sentry")
    for _ in sizes(page):
        for card in (in_hand("silver"), pile("sentry"), ".dominion-fate [data-card=gold]"):
            page.mouse.move(0, 0)
            expect(page.locator(".dominion-inspector")).to_have_count(0)
            page.hover(card)
            page.locator(".dominion-inspector").wait_for()
            (shown,) = boxes(page, ".dominion-inspector")
            assert not any(overlap(shown, box) for box in boxes(page, ".prompt, .dominion-fate"))


def test_the_big_screen_is_filled_and_says_what_each_card_does(server, visit):
    table, _ = open_table(server, staged("militia c c c e", players=4))
    page = visit(server, viewport={"width": 1920, "height": 1080}).page
    page.goto(f"/screen/{table}")
    expect(page.locator(pile("militia")).locator(".dominion-text")).to_be_visible()
    (board,) = boxes(page, ".board")
    drawn = sum(box["width"] * box["height"] for box in boxes(page, ".dominion-pile, .seat-tag"))
    assert drawn > 0.55 * board["width"] * board["height"]
