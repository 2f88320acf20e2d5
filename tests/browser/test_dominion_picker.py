"""Choosing Dominion's cards in the lobby, and keeping those that were played."""

from playwright.sync_api import expect

import hoitoi
from hoitoi.games.dominion import GAME
from tests.browser.dominion_hands import AWAY, Hands, play
from tests.browser.test_set_up import field, options_at_the_table, picked

CARDS = GAME.reference["cards"]


def names_in(picker):
    return picker.locator(".dominion-item b")


def test_cards_are_picked_by_set_and_by_search(server, visit):
    host = visit(server, phone=True)
    page = host.page
    page.goto("/new/dominion")
    field(host, "Kingdom").select_option("high_seas")
    expect(names_in(page)).to_have_count(10)
    field(host, "Kingdom").select_option(label="Pick by hand")
    host.button("Seaside").tap()
    expect(names_in(page)).to_have_count(27)
    expect(page.locator(".dominion-item", has_text="Wharf")).to_contain_text("Next turn: Draw 2")
    field(host, "Wharf").check()
    field(host, "Search").fill("kings c")
    expect(names_in(page).first).to_have_text("King's Court")
    field(host, "King's Court").check()
    field(host, "Search").fill("reaction duration")
    expect(names_in(page)).to_have_text(["Pirate"])
    host.button("Picked").tap()
    expect(names_in(page)).to_have_text(["Wharf", "King's Court"])
    host.audit()
    assert host.hidden_controls() == []
    host.button("Play with bots").tap()
    assert options_at_the_table(server, host)["kingdom"] == ["wharf", "kings_court"]


def test_bans_and_wishes_shape_the_draw(server, visit):
    host = visit(server, phone=True, locale="zh-HK")
    page = host.page
    page.goto("/new/dominion")
    for label in ("繁榮", "不要攻擊", "要有村莊類"):
        field(host, label).check()
    field(host, "基本版$").uncheck()
    page.get_by_text("禁用的咭").first.tap()
    field(host, "搜尋").fill("城市")
    field(host, "城市").check()
    expect(page.locator(".folded-list > summary")).to_contain_text("城市")
    host.audit()
    host.button("與電腦開局").tap()
    expect(page.locator("[data-anchor=pile-workers_village]")).to_be_visible()
    kingdom = page.locator(".dominion-kingdom [data-card]")
    cards = kingdom.evaluate_all("all => all.map(each => each.dataset.card)")
    assert {CARDS[card]["set"] for card in cards} == {"prosperity"}
    assert not {"city", "clerk", "charlatan", "rabble"} & set(cards)


def test_the_cards_that_were_played_are_saved_and_shared(server, visit):
    player, host = server.player("Ada"), visit(server, phone=True)
    options = {"sets": ["intrigue", "prosperity"]}
    table = player.open(["human", "heuristic"], "dominion", options=options)
    host.player = player
    host.visit_as(player, AWAY)
    play([Hands(table, host, hoitoi.bot("heuristic"))])
    supply = player.look(table)["view"]["supply"]
    ten = {card for card in supply if CARDS[card]["set"] != "basic"}

    host.page.goto(f"/t/{table}")
    host.page.get_by_text("Save or share these cards").tap()
    names, link = (field(host, label).input_value() for label in ("Their names", "A link to"))
    assert set(GAME.options["kingdom"].read(names)) == ten
    host.page.get_by_text("Save these rules").tap()
    field(host, "A name for them").fill("Friday")
    host.button("Save", exact=True).tap()
    expect(host.page.get_by_text('Saved as "Friday"')).to_be_visible()
    host.audit()

    friend = visit(server, phone=True)
    friend.page.goto(link)
    host.page.goto("/new/dominion")
    field(host, "My saved rules").select_option("Friday")
    for visitor in (friend, host):
        expect(picked(visitor)).to_have_count(10)
        visitor.button("Play with bots").tap()
        again = options_at_the_table(server, visitor)
        assert (set(again["kingdom"]), again["colonies"] == "always") == (ten, "colony" in supply)


def test_a_link_with_an_unknown_card_says_so(server, visit):
    page = visit(server).page
    page.goto("/new/dominion?kingdom=wharf,sea_hag")
    expect(page.get_by_text('"sea_hag" is not among the choices')).to_be_visible()
