"""The form that opens a table."""

import re

from playwright.sync_api import expect

from tests.running_server import Player

TEN = "Chapel, Village, Throne Room, Council Room, Witch, Moat, Mine, Smithy, Market, 哨兵"


def field(visitor, label):
    return visitor.page.get_by_label(re.compile(f"^{label}"))


def picked(visitor):
    return visitor.page.locator(".picks.pictured :checked")


def options_at_the_table(server, visitor):
    visitor.page.wait_for_url("**/t/*")
    return Player(server, visitor.token()).look(visitor.page.url.rpartition("/")[2])["options"]


def test_the_form_outlasts_the_rules_page_another_preset_and_a_reload(server, visit):
    host = visit(server, phone=True)
    page = host.page
    page.goto("/new/dominion")
    host.button("One seat more").click()
    field(host, "Seat 3").select_option("guest:")
    field(host, "Who sits in seat 3").fill("Ming")
    field(host, "Time for a move").select_option(label="1 hour")
    field(host, "Or paste").fill(TEN)
    expect(picked(host)).to_have_count(10)
    host.button("Use that").click()
    field(host, "Kingdom").select_option(label="Pick by hand")
    host.audit()
    assert host.hidden_controls() == []

    page.get_by_role("link", name="How to play").click()
    page.wait_for_url("**/rules/dominion")
    page.go_back()
    field(host, "Play by").select_option("published")
    page.reload()
    expect(picked(host)).to_have_count(10)
    expect(field(host, "Who sits in seat 3")).to_have_value("Ming")
    expect(field(host, "Time for a move")).to_have_value("3600")
    field(host, "Seat 3").select_option("random")
    host.button("Play with bots").click()
    options = options_at_the_table(server, host)
    assert options["kingdom"][2::7] == ["throne_room", "sentry"]
    assert options["piles_to_end"] == "by_players"


def test_the_picker_offers_the_editions_cards_and_a_list_brings_its_edition(server, visit):
    host = visit(server)
    page = host.page
    page.goto("/new/dominion")
    field(host, "Kingdom").select_option(label="Pick by hand")
    expect(page.locator(".picks.pictured label")).to_have_count(26)
    expect(field(host, "Thief")).to_have_count(0)
    field(host, "Or paste").fill("Thief, Sea Hag")
    expect(page.get_by_text('"Sea Hag" is not among the choices')).to_be_visible()
    field(host, "Or paste").fill("Thief\nSentry\nWitch")
    expect(field(host, "Base set")).to_have_value("both")
    field(host, "Base set").select_option("second")
    expect(picked(host)).to_have_count(2)
    field(host, "Base set").select_option("first")
    expect(field(host, "Thief")).to_be_checked()
    field(host, "Thief").uncheck()
    expect(field(host, "Base set")).to_have_value("first")

    host.button("Reset").click()
    page.get_by_role("dialog").get_by_role("button", name="Reset").click()
    expect(field(host, "Base set")).to_have_value("second")
    field(host, "Kingdom").select_option("big_money_1e")
    host.button("Play with bots").click()
    assert options_at_the_table(server, host)["edition"] == "first"


def test_hands_are_open_where_a_bot_sits_unless_the_host_closes_them(server, visit):
    host = visit(server)
    page, hands = host.page, host.page.locator("select:has([value=by_level])")
    page.goto("/new/pandemic")
    expect(hands).to_have_value("open")
    expect(page.locator(".field-note")).to_contain_text("If a bot has a seat")
    host.button("Play with bots").click()
    assert options_at_the_table(server, host)["hands"] == "open"

    page.goto("/new/pandemic")
    hands.select_option("by_level")
    host.button("Play with bots").click()
    assert options_at_the_table(server, host)["hands"] == "by_level"


def test_saved_rules_are_replaced_or_deleted_only_after_a_question(server, visit):
    host = visit(server, phone=True)
    page, limit = host.page, host.page.locator("input[type=number]").first
    dialog = page.get_by_role("dialog")

    def save(value, name):
        limit.fill(value)
        page.get_by_label("A name for them").fill(name)
        host.button("Save", exact=True).click()

    def saved_limits():
        kept = Player(server, host.token()).get("/app/me/rules").json()
        return [each["options"]["limit"] for each in kept]

    page.goto("/new/nimmt")
    page.get_by_text("Save these rules").click()
    save("30", "Short one")
    expect(page.get_by_text('Saved as "Short one"')).to_be_visible()
    save("40", "Short  one")
    assert host.hidden_controls() == []
    dialog.get_by_role("button", name="Cancel").click()
    assert saved_limits() == [30]
    save("40", "Short one")
    dialog.get_by_role("button", name="Replace").click()
    host.button('Delete "Short one"').click()
    assert saved_limits() == [40]
    dialog.get_by_role("button", name="Delete").click()
    expect(field(host, "My saved rules")).to_have_count(0)

    limit.fill("")
    expect(limit).to_have_attribute("placeholder", "66")
    host.button("Play with bots").click()
    assert options_at_the_table(server, host)["limit"] == 66


def test_a_long_strategy_in_big5_is_read_after_a_look_at_it(server, visit):
    host = visit(server, phone=True)
    page, text = host.page, 'name = "一定成功"\nbuy = ["行省", "銀幣"]\n' + "# more\n" * 500
    page.goto("/new/dominion")
    field(host, "Seat 2").select_option("buys:")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("big5")}
    page.get_by_label("Read it from a file").set_input_files(file)
    host.button('name = "一定成功"').click()
    field(host, "Seat 2").select_option("random")
    field(host, "Seat 2").select_option("buys:")
    expect(field(host, "Buy-list bot")).to_have_value(text)
    host.button("Play with bots").click()
    assert options_at_the_table(server, host)["kingdom"] == "random"
