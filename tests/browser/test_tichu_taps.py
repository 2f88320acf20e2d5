"""Tichu under a hasty thumb: a tap does what the player meant, and nothing else."""

import pytest
from playwright.sync_api import expect

from hoitoi.core.record_json import write_record
from tests.browser.prepared import Sitting
from tests.browser.tichu import BOMBS, NO_GRAND, card, dealt, exchanged, hand, picked, tap
from tests.night import do
from tests.running_server import eventually

FIVES, NINES, KINGS = ([rank + suit for suit in "gsbr"] for rank in "59k")
SINGLES = ["play 2g", "play 3b", "play 4g", "play 6b"]  # after which seat 0 is to follow
STRAIGHT = ["3s", "4b", "5g", "6r", "phoenix"]


def play(cards):
    return " ".join(["play", *cards])


def moves_of(ada):
    return [move for seat, move in ada.view["history"] if seat == ada.seat]


def question(ada):
    return ada.page.locator(".tichu-question")


def button(ada, name):
    return ada.page.locator(".board").get_by_role("button", name=name, exact=name != "Bomb").last


@pytest.fixture
def sit(server, visit):
    def sit(record, seat=0, **how):
        return Sitting(server, visit(server, phone=True, **how), record, seat)

    return sit


def test_a_double_tap_on_play_answers_neither_the_wish_nor_the_phoenix(sit):
    ada = sit(exchanged(hands=BOMBS), guard=True).stop_clock()
    for cards, asked in [(["mahjong"], "Wish for a rank"), (STRAIGHT, "What is the Phoenix?")]:
        for gap in (120, 250, 400):
            for name in set(cards) ^ set(picked(ada)):
                ada.tap(card(ada, name))
            ada.tap_again(ada.tap(button(ada, "Play")), after=gap)
            expect(question(ada)).to_contain_text(asked)
            ada.press("Escape")
            expect(question(ada)).to_have_count(0)
            ada.wait()
    assert moves_of(ada) == []


def test_a_double_tap_gives_one_card_and_never_takes_a_gift_back(sit):
    ada = sit(dealt(*NO_GRAND), guard=True).stop_clock()
    last = card(ada, "dragon").bounding_box()
    for name in ("4b", "ar", "5r"):
        ada.tap_again(ada.tap(card(ada, name)), after=250)
        ada.wait(900)  # slow enough for a hand that closes up to have moved the next card
    assert card(ada, "dragon").bounding_box() == last
    give = ada.tap(button(ada, "Give"))
    expect(button(ada, "Take back")).to_be_visible()
    ada.tap_again(give, after=250)
    ada.tap_again(give, after=2000)
    assert button(ada, "Take back").bounding_box()["x"] < give[0] - 50
    assert ada.view["given"] == ["5r", "ar", "4b"]


def test_bomb_throws_no_bomb_but_the_one_that_was_meant(sit):
    ada = sit(exchanged("play 2g", play(NINES), hands=BOMBS))
    tap(ada, *FIVES)
    button(ada, "Bomb").click()
    expect(ada.page.locator(".toast")).to_have_text("Only a higher bomb beats a bomb.")
    tap(ada, FIVES[0])  # three of the four
    button(ada, "Bomb").click()
    expect(question(ada)).to_contain_text("Which bomb?")
    assert (moves_of(ada), picked(ada)) == (["play 2g"], FIVES[1:])
    ada.press("Escape", "Escape", "B")
    eventually(lambda: moves_of(ada) == ["play 2g", play(KINGS)])


def test_on_a_lead_bomb_asks_and_leaves_the_pick_alone(sit):
    ada = sit(exchanged(hands=BOMBS))
    tap(ada, "3s")
    button(ada, "Bomb").click()
    expect(question(ada)).to_contain_text("Lead with a bomb?")
    assert picked(ada) == ["3s"]
    tap(ada, "3s", *FIVES)
    button(ada, "Bomb").click()
    eventually(lambda: moves_of(ada) == [play(FIVES)])


def test_a_double_tap_does_not_bomb_ones_own_bomb(sit):
    ada = sit(exchanged(*SINGLES, hands=BOMBS), guard=True).stop_clock()
    for name in FIVES:
        ada.tap(card(ada, name))
    bomb = ada.tap(button(ada, "Bomb"))
    expect(ada.page.locator(".tichu-caption")).to_contain_text("four fives")
    ada.tap_again(bomb, after=400)
    expect(question(ada)).to_have_count(0)
    ada.tap_again(bomb, after=600)
    expect(question(ada)).to_contain_text("Bomb your own play?")
    assert moves_of(ada)[1:] == [play(FIVES)]
    ada.wait()
    ada.tap(button(ada, "Bomb it"))
    eventually(lambda: moves_of(ada)[1:] == [play(FIVES), play(KINGS)])


AROUND = ["pass", "pass", "pass", "collect"]
ONE_PLAY_LEFT = [(2, "tichu"), play(FIVES), *AROUND, play(KINGS), *AROUND]


@pytest.mark.parametrize(
    ("before", "cards", "key", "asked", "move"),
    [
        (SINGLES[:3], FIVES, "B", "Bomb your partner?", play(FIVES)),
        (SINGLES, ["kg"], "N", "Pass instead of playing?", "pass"),
        (
            ONE_PLAY_LEFT,
            ["mahjong", "2g", "3s", "4b", "6r", "phoenix"],
            "P",
            "Go out before your partner?",
            "play mahjong 2g 3s 4b 6r phoenix",
        ),
    ],
    ids=["partner's play", "pass", "partner's call"],
)
def test_a_needless_loss_is_asked_about(sit, before, cards, key, asked, move):
    ada = sit(exchanged(*before, hands=BOMBS))
    made = moves_of(ada)
    tap(ada, *cards)
    ada.press(key)
    expect(question(ada)).to_contain_text(asked)
    assert moves_of(ada) == made
    ada.press("Y", *["N"] * ("mahjong" in cards))
    eventually(lambda: moves_of(ada) == [*made, move])


def test_taps_count_while_the_others_moves_are_shown(server, visit):
    visitor = visit(server, phone=True, guard=True)
    ada = Sitting(server, visitor, exchanged(*SINGLES[:2], hands=BOMBS), paced=True).stop_clock()
    controls = [button(ada, name) for name in ("Pass", "Play", "Bomb")] + [card(ada, "kg")]
    places = [each.bounding_box() for each in controls]
    ada.other(2, "play 4g")
    expect(ada.page.locator(".prompt")).to_contain_text("plays a single")
    for name in ("6r", "kg", "6r"):
        ada.tap(card(ada, name))
        ada.wait(200)
    assert picked(ada) == ["kg"]
    ada.other(3, "pass")
    expect(ada.page.locator(".prompt")).to_contain_text("passes")
    assert [each.bounding_box() for each in controls] == places
    ada.tap(button(ada, "Play"))
    eventually(lambda: moves_of(ada) == ["play 2g", "play kg"])


def test_a_tap_ahead_is_dropped_visibly_if_the_play_to_beat_has_changed(server, visit):
    visitor = visit(server, phone=True)
    ada = Sitting(server, visitor, exchanged(*SINGLES[:2], hands=BOMBS), paced=True).stop_clock()
    ada.other(2, "play 4g")
    ada.other(3, "play dragon")
    seq = ada.look()["seq"]
    eventually(lambda: ada.page.evaluate("0") or visitor.updates[-1]["seq"] == seq)
    expect(ada.page.locator(".tichu-caption")).to_contain_text("Single, 4")
    ada.tap(button(ada, "Pass"))
    expect(ada.page.locator(".toast")).to_contain_text("Pass")
    assert moves_of(ada) == ["play 2g"]


def test_a_thumb_that_slides_a_little_still_picks_the_card(sit):
    ada = sit(exchanged())
    in_order, box = hand(ada), card(ada, "5r").bounding_box()
    x, y = box["x"] + box["width"] - 4, box["y"] + 20
    ada.page.mouse.move(x, y)
    ada.page.mouse.down()
    ada.page.mouse.move(x + 14, y + 5, steps=3)
    ada.page.mouse.up()
    eventually(lambda: picked(ada) == ["5r"])
    assert hand(ada) == in_order


def test_a_card_tapped_at_the_grand_question_is_not_picked_at_the_lead(sit):
    ada = sit(dealt(*[(seat, "grand no") for seat in (1, 2, 3)]))
    tap(ada, "mahjong")
    button(ada, "No").click()
    expect(ada.page.locator(".tichu-exchange")).to_be_visible()
    tap(ada, "4b", "5r", "6g")
    ada.page.reload()
    button(ada, "Give").click()  # the gifts are still in their places
    eventually(lambda: ada.view["given"] == ["6g", "5r", "4b"])
    for seat in (1, 2, 3):
        ada.other(seat, None)
    expect(ada.page.locator(".prompt")).to_contain_text("Your lead")
    assert picked(ada) == []


def test_grouping_outlasts_a_reload_a_slip_on_sort_and_the_cover_of_a_shared_phone(server, visit):
    player = server.player()
    table = player.open(["human"] * 4, "tichu", record=write_record(exchanged()))
    for name in ("Ming", "Wei", "Zoe"):
        do(player, table, "guest", name=name)
    phone = visit(server, phone=True)
    phone.sit_as(player, table)

    def show_hand():
        phone.page.locator(".hand-flap").click()
        return eventually(lambda: hand(phone))

    in_order = show_hand()
    tap(phone, "kb", "dragon")
    phone.button("Group").click()
    grouped = ["kb", "dragon", *(name for name in in_order if name not in ("kb", "dragon"))]
    eventually(lambda: hand(phone) == grouped)
    phone.button("Sort").click()
    eventually(lambda: hand(phone) == in_order)
    phone.button("Unsort").click()
    phone.page.reload()
    assert show_hand() == grouped
    tap(phone, "2g")
    phone.button("Play", exact=True).click()
    assert show_hand()[0] == "2s"  # the next player's own order
    for seat in (1, 2, 3):
        player.move(table, player.look(table, seat=seat), "pass")
    expect(phone.page.locator(".hand-flap")).to_contain_text("Ada")
    assert show_hand() == [name for name in grouped if name != "2g"]
