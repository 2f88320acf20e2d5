"""6 nimmt! under a hasty thumb, and on a full table."""

import pytest
from playwright.sync_api import expect

from tests.browser.prepared import Sitting, record_of
from tests.running_server import eventually
from tests.staged import nimmt_deck

HAND = [2, 14, 27, 38, 49, 63, 74, 86, 93, 102]
SHEET = """rows => rows.map(row => [...row.querySelectorAll('li, strong')]
    .map(each => Number(each.textContent)))"""


def position(*moves, players=2, **options):
    deck = nimmt_deck([HAND, [84], *[[]] * (players - 2)], [55, 61, 72, 83])
    return record_of("nimmt", players, deck, moves, **options)


def draft(picks, players=2):
    return record_of("nimmt", players, None, [None] * picks, deck="tactics", draft=True)


def card(ada, number):
    return ada.page.locator(f'.held:has([data-piece="card-{number}"])')


@pytest.mark.parametrize("gap", [120, 400])
def test_a_double_tap_only_picks_out_and_a_deliberate_second_tap_plays(server, visit, gap):
    visitor = visit(server, phone=True, guard=True)
    ada = Sitting(server, visitor, position((1, "play 84"))).stop_clock()
    two = ada.tap(card(ada, 2))
    ada.tap_again(two, after=gap)
    expect(ada.page.locator(".prompt")).to_contain_text("2 fits nowhere")
    assert ada.view["phase"] == "play"
    ada.tap_again(two, after=500)

    expect(ada.page.locator(".prompt")).to_contain_text("Choose one to take")
    row = ada.page.locator(".nimmt-row").first
    point = ada.tap(row)  # before the question could be read
    expect(row).to_have_attribute("aria-pressed", "false")
    ada.tap_again(point, after=600)
    ada.tap_again(point, after=gap)
    expect(visitor.button("Take 7 heads")).to_be_visible()
    assert ada.view["phase"] == "take"
    ada.tap_again(point, after=500)
    eventually(lambda: ada.view["pile_heads"] == [7, 0])


def test_a_card_and_then_its_button_play_at_any_speed(server, visit):
    ada = Sitting(server, visit(server, phone=True, guard=True), position()).stop_clock()
    button = ada.page.locator(".prompt .button")
    place = button.bounding_box()
    ada.tap(card(ada, 86))
    ada.wait(120)
    assert button.bounding_box() == place
    ada.tap(button)
    eventually(lambda: ada.view["picks"][0] == 86)


def test_a_card_picked_out_early_stays_so_while_another_takes_a_row(server, visit):
    ada = Sitting(server, visit(server, phone=True), position("play 86"), paced=True).stop_clock()
    ada.other(1, None)
    expect(ada.page.locator(".prompt")).to_contain_text("All cards turn over")
    ada.tap(card(ada, 63))
    ada.other(1, "take 2")
    eventually(lambda: ada.wait(1000) or ada.visitor.button("Play 63").count())


def test_by_keyboard_escape_cancels_and_a_figure_picks_a_row(server, visit):
    ada = Sitting(server, visit(server), position((1, "play 84")))
    ada.press("ArrowRight", "Space")
    expect(ada.visitor.button("Play 2")).to_be_visible()
    ada.press("Escape", "P")
    expect(ada.page.locator(".toast")).to_contain_text("Choose a card")
    ada.press("Space", "P")
    expect(ada.page.locator(".prompt")).to_contain_text("Choose one to take")
    ada.press("3", "P")
    eventually(lambda: ada.view["rows"][2] == [2])
    ada.catch_up()
    expect(card(ada, 14)).to_be_focused()


def test_the_cards_on_offer_stay_put_while_others_pick(server, visit):
    ada = Sitting(server, visit(server, phone=True), draft(1))
    place = card(ada, 10).bounding_box()
    ada.other(1, "draft 2")
    expect(card(ada, 2)).to_have_count(0)
    assert card(ada, 10).bounding_box() == place


def test_the_sheet_keeps_every_round_and_adds_up_to_each_seats_figure(server, visit):
    ada = Sitting(server, visit(server), position(*[None] * 210, limit=1000))
    view = ada.view
    assert len(view["sheet"]) > 6
    assert any(view["pile_heads"])
    lines = ada.page.locator(".nimmt-summary tbody tr").evaluate_all(SHEET)
    for seat, (*rounds, total) in enumerate(lines):
        assert rounds == [heads[seat] for heads in [*view["sheet"], view["pile_heads"]]]
        assert total == sum(rounds) == int(ada.page.locator(".nimmt-score").nth(seat).inner_text())
    assert len(lines) == 2


@pytest.mark.parametrize(
    ("record", "pick"),
    [
        (position(players=10), ".held"),
        (position("play 2", "play 84", *[None] * 3, players=5), ".nimmt-row"),
        (draft(20, players=10), ".nimmt-offer .held"),
    ],
    ids=["play", "take", "draft"],
)
def test_a_full_table_fits_every_screen(server, visit, record, pick):
    ada = Sitting(server, visit(server, lessons=True), record)
    ada.page.locator(pick).first.click()
    expect(ada.page.locator(".prompt .primary")).to_be_visible()
    assert ada.visitor.hidden_controls() == []
