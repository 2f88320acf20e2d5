"""Play with no mouse."""

from playwright.sync_api import expect

from tests.browser.dominion_table import in_hand, key, pile, sit
from tests.running_server import eventually

# Which arrow leads from the focus towards the element, or null once it is there.
WAY_TO = """goal => {
    if (goal === document.activeElement) return null
    if (document.activeElement === document.body) return "ArrowDown"
    const [from, to] = [document.activeElement, goal].map(each => each.getBoundingClientRect())
    if (to.bottom <= from.top + 8) return "ArrowUp"
    if (to.top >= from.bottom - 8) return "ArrowDown"
    return to.left < from.left ? "ArrowLeft" : "ArrowRight"
}"""


def walk_to(page, selector):
    for _ in range(20):
        if not (arrow := page.locator(selector).evaluate(WAY_TO)):
            return
        page.keyboard.press(arrow)
    raise AssertionError(f"the arrows do not reach {selector}")


def test_a_whole_game(server, visit):
    player, visitor = server.player(), visit(server)
    options = {"kingdom": "first_game"}
    table = player.open(["human", "buys:province/gold/silver"], "dominion", options=options)
    visitor.sit_as(player, table)
    page = visitor.page

    def my_turn():
        update = player.look(table)
        return (update["legal"] or update["status"] == "over") and update

    while (update := eventually(my_turn))["legal"]:
        visitor.wait_for_seq(update["seq"])
        legal, owned = update["legal"], update["view"]["seats"][0]["owned"]
        wanted = ["province", "gold", *["smithy"] * ("smithy" not in owned), "silver"]
        if "play smithy" in legal:
            walk_to(page, in_hand("smithy"))
            page.keyboard.press("Enter")
        elif "play treasures" in legal:
            page.keyboard.press("t")
        elif card := next((card for card in wanted if f"buy {card}" in legal), None):
            walk_to(page, pile(card))
            page.keyboard.press("Enter")
            page.keyboard.press("b")
        else:
            page.keyboard.press("e")
            page.keyboard.press("y")  # in case there is money left
        eventually(lambda: player.look(table)["seq"] > update["seq"])
    expect(page.locator(".standings")).to_be_visible()
    assert {"smithy", "province"} <= set(update["view"]["seats"][0]["owned"])


def test_the_focus_outlives_a_card_and_escape_cancels(server, visit):
    visitor = visit(server)
    page, prompt = visitor.page, visitor.page.locator(".prompt")
    view = sit(server, visitor, "festival chapel s c e")
    expect(page.locator(key("E"))).to_have_text("End turn")
    assert "E" in page.locator(key("E")).evaluate("e => getComputedStyle(e, '::after').content")

    walk_to(page, in_hand("festival"))
    page.keyboard.press("Enter")
    expect(page.locator(in_hand("festival"))).to_have_count(0)
    expect(page.locator(".dominion-hand :focus")).to_have_count(1)

    walk_to(page, pile("silver"))
    for press, asks in [("Enter", "Buy Silver?"), ("e", "You still have $5")]:
        page.keyboard.press(press)
        expect(prompt).to_contain_text(asks)
        page.keyboard.press("Escape")
        expect(prompt).to_contain_text("Play an Action.")

    walk_to(page, in_hand("chapel"))
    page.keyboard.press("Enter")
    expect(prompt).to_contain_text("Chapel: ")
    for card, answer in [("silver", "Escape"), ("estate", "y")]:
        walk_to(page, in_hand(card))
        page.keyboard.press("Enter")
        expect(prompt).to_contain_text("Trash 1")
        page.keyboard.press(answer)
        expect(prompt).not_to_contain_text("Trash 1")
    assert eventually(lambda: view()["trash"]) == ["estate"]
