"""On Birdsong's board a tap does what was meant, and nothing is lost without a question."""

import pytest
from playwright.sync_api import expect

from hoitoi.core.record_json import write_record
from tests.browser.birdsong import dealt, pick
from tests.browser.scripted import control_at, focus_by_arrows, have_read, settle, tap_ahead
from tests.night import upload
from tests.running_server import eventually

ONE_OF_EACH = "bird ten hundred thousand myriad flower wind moon"


def hand_of(visitor):
    return visitor.look()["view"]["hand"]


def expect_picked(visitor, *cards):
    picked = visitor.page.locator('.held[aria-pressed="true"] .card')
    names = "all => all.map(card => card.ariaLabel)"
    eventually(lambda: picked.evaluate_all(names) == list(cards))


def others_play(visitor, *moves):
    for move in moves:
        player = visitor.players[visitor.look()["actors"][0]]
        player.move(visitor.table, player.look(visitor.table), move).raise_for_status()
    settle(visitor)


def test_suggest_keeps_its_place_and_never_plays(server, visit):
    ada = dealt(ONE_OF_EACH, players=6).seat(server, visit(server, phone=True))
    place, before = ada.button("Suggest").bounding_box(), ada.look()
    labels = set()
    for _ in range(24):
        assert control_at(ada, place) == "Suggest"
        ada.page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        labels.add(ada.page.inner_text(".birdsong-play"))
    assert {"Play", "Dance", "Chant 5"} <= labels
    assert ada.button("Suggest").bounding_box() == pytest.approx(place, abs=1)
    assert ada.look()["turn"] == before["turn"]


def test_under_the_guard_cards_and_the_button_take_taps_as_fast_as_they_come(server, visit):
    ada = dealt(ONE_OF_EACH).seat(server, visit(server, phone=True, guard=True))
    have_read(ada)
    tap_ahead(ada, ".held:nth-child(1)", ".held:nth-child(4)", ".birdsong-play")
    eventually(lambda: ada.look()["view"]["top"]["cards"] == ["bird", "thousand"])


def test_a_wind_that_hands_over_the_win_says_so_and_asks(server, visit):
    script = dealt("bird*3 ten*2 flower wind moon", players=3, mode="basic").play(
        "sing 1 bird, sing 1 bird, sing 1 bird, sing 1 bird, sing 1 bird, chant 5 bird*5"
    )
    ada = script.seat(server, visit(server, phone=True))
    page, question = ada.page, ada.page.get_by_role("dialog")
    pick(ada, hand_of(ada), "wind")
    expect(page.locator(".birdsong-ways .button")).to_have_text(
        ["Christopher6 cards", "Maximiliane Oberhauserwould win!"]
    )
    ada.audit()
    ada.button("would win!").click()
    expect(question).to_contain_text("This hands the win to Maximiliane Oberhauser.")
    assert ada.hidden_controls() == []
    ada.button("Cancel").click()
    expect_picked(ada, "wind")
    ada.button("would win!").click()
    question.get_by_role("button", name="Dance the wind").click()
    eventually(lambda: ada.look()["view"]["owed"] == [0, 0, 1])


def test_cards_picked_ahead_outlast_other_moves_a_discard_and_a_reload(server, visit):
    script = dealt("bird*3 ten*3 hundred*2", "bird*4 ten wind*3", players=3, mode="basic")
    ada = script.play("sing 1 bird").seat(server, visit(server, phone=True))
    pick(ada, hand_of(ada), "bird hundred")
    ada.page.reload()
    expect_picked(ada, "bird", "hundred")
    others_play(ada, "dance wind at 0")
    eventually(lambda: ada.look()["actors"] == [2])
    assert hand_of(ada) == ["bird", "ten", "ten", "ten", "hundred", "hundred"]
    others_play(ada, "sing 1 bird")
    ada.button("Chant 3").click()
    eventually(lambda: len(hand_of(ada)) == 4)
    others_play(ada, "dance wind at 2")
    expect_picked(ada)


def test_a_move_that_a_hint_makes_leaves_nothing_picked(server, visit):
    ada = dealt("bird*4 ten*4", mode="basic").seat(server, visit(server, phone=True), hints=True)
    advice = {"move": "chant 2 bird ten", "meaning": None, "chance": 0.3, "reason": None}
    staged = {"turn": ada.look()["turn"], "suggestions": [advice]}
    ada.page.route("**/advice*", lambda route: route.fulfill(json=staged))
    pick(ada, hand_of(ada), "bird")
    ada.button("Hint").click()
    ada.page.click(".advice .primary")
    expect(ada.page.locator(".held")).to_have_count(6)
    expect_picked(ada)


def test_a_whole_game_by_keyboard(server, visit):
    script = dealt("bird*4 hundred wind moon flower", "bird*4 hundred*4", players=3, mode="basic")
    ada = script.seat(server, visit(server, guard=True))
    keyboard = ada.page.keyboard
    keyboard.press("s")
    expect(ada.page.locator('.held[aria-pressed="true"]').first).to_be_visible()
    keyboard.press("Escape")
    expect_picked(ada)
    for places, key, answers in [
        ([7], "2", ["discard bird", "sing 1 bird", "sing 1 bird"]),  # the wind, at seat 2
        ([7], "1", ["sing 1 bird", "sing 1 bird"]),  # the moon, at seat 1
        ([5, 6], "p", ["sing 3 bird hundred", "sing 3 bird*3"]),
        ([1, 2, 3, 4], "p", []),
    ]:
        turn = ada.look()["turn"]
        for place in places:
            focus_by_arrows(ada, f".held:nth-child({place})")
            keyboard.press("Enter")
        keyboard.press(key)
        eventually(lambda turn=turn: ada.look()["turn"] != turn)
        others_play(ada, *answers)
        expect(ada.page.locator(".hand-gap")).to_have_count(0)
    assert ada.look()["result"]["winners"] == [0]


def test_birds_show_their_worth_in_the_season(server, visit):
    ada = dealt(ONE_OF_EACH).seat(server, visit(server))
    corners = ada.page.locator(".held svg > g > text:first-of-type")
    expect(corners).to_have_text(["1", "+1", "+2", "+3", "+4", "1", "風", "月"])
    others_play(ada, "dance flower")
    expect(corners.first).to_have_text("2")


def test_a_newcomer_meets_the_special_sets_before_their_second_turn(server, visit):
    ada = visit(server, phone=True, lessons=True)
    ada.page.clock.install()
    dealt("bird*4 ten*4", mode="basic").play("sing 1 bird").seat(server, ada)
    for words in ["empty your hand", "to sing", "Special sets"]:
        expect(ada.page.locator(".lesson")).to_contain_text(words)
        ada.page.wait_for_timeout(100)
        ada.page.clock.run_for(7100)


def test_no_question_hides_a_control_or_cuts_a_name(server, visit):
    script = dealt(ONE_OF_EACH, players=6)
    ada = script.seat(server, visit(server, lessons=True))
    hand = hand_of(ada)
    for cards in ["wind", "flower", "ten hundred thousand myriad", "bird ten hundred"]:
        pick(ada, hand, cards)
        assert ada.hidden_controls() == []
    script = dealt(ONE_OF_EACH, players=6).play("heaven_and_earth 1")
    while (seat := script.state.actors()[0]) != 0:  # to a discard, with a bind to spell out
        script.play(script.state.notation(seat, script.state.legal(seat)[0]))
    assert script.seat(server, visit(server, lessons=True)).hidden_controls() == []
    script = dealt(ONE_OF_EACH, players=6, mode="basic")
    script.play(", ".join([*["sing 1 bird"] * 5, "sparrows bird*7"]))
    ada = script.seat(server, visit(server, locale="zh-HK", lessons=True))
    pick(ada, hand_of(ada), "wind")
    assert ada.hidden_controls() == []


@pytest.mark.parametrize(
    ("better", "marked"),
    [("dance wind at 2", '[data-anchor="seat-2"] > .mark.chosen'), ("perch", ".loose-mark")],
)
def test_a_review_marks_a_target_and_a_perch(server, visit, better, marked):
    script = dealt(ONE_OF_EACH, players=3, mode="basic", perch="any_time")
    view = script.play("perch, perch, sing 1 bird").state.view(0)
    record = write_record(script.play("dance wind at 1").record)
    table = upload(server.player(), record).json()["id"]
    phone = visit(server, phone=True)
    advice = {"meaning": None, "chance": 0.3, "reason": None}
    moves = {"better": {**advice, "move": better}, "played": {**advice, "move": "dance wind at 1"}}
    staged = {"asked": True, "progress": 1, "teams": [0, 1, 2], "points": [], "unjudged": 0}
    staged |= {"judged": 1, "clear_mistakes": 1}
    staged["mistakes"] = [{"at": 3, "view": view, "error": 0, **moves}]
    phone.page.route("**/api/**/review*", lambda route: route.fulfill(json=staged))
    phone.page.goto(f"/replay/{table}?at=3&seat=0&review=true")
    expect(phone.page.locator(marked)).to_be_visible()
