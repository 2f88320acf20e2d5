"""Hasty and clumsy taps, with the guard on and at the default pace."""

import pytest
from playwright.sync_api import expect

from tests.browser.dominion_table import in_hand, key, open_table, pile
from tests.browser.thumb import GAPS_MS, PAUSE_MS, Thumb
from tests.games.dominion.positions import named
from tests.games.dominion.staged import staged
from tests.running_server import eventually

QUICK_MS = 250


class Phone:
    def __init__(self, server, visit, *position, **more):
        self.visitor = visit(server, phone=True, guard=True)
        self.page, self.thumb = self.visitor.page, Thumb(self.visitor, server)
        self.table, self.players = open_table(server, staged(*position, **more))
        self.prompt, self.toast = self.page.locator(".prompt"), self.page.locator(".board .toast")
        self.thumb.open(self.players[0], f"/t/{self.table}")

    def view(self):
        return self.players[0].look(self.table)["view"]

    def pause(self):
        self.thumb.wait(PAUSE_MS)

    def middle_of(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *selectors, gap=QUICK_MS):
        """Each where it lay before the first tap, as a thumb that knows its way does."""
        for point in [self.middle_of(selector) for selector in selectors]:
            self.thumb.tap(point, gap)


@pytest.fixture
def phone(server, visit):
    return lambda *position, **more: Phone(server, visit, *position, **more)


def test_three_taps_play_three_villages_and_the_hand_closes_up_after_a_pause(phone):
    me = phone("village village village moat cellar")
    moat = me.middle_of(in_hand("moat"))
    me.tap(*[in_hand("village")] * 3, gap=450)
    assert me.view()["in_play"] == ["village"] * 3
    assert me.middle_of(in_hand("moat")) == moat
    # What they drew is in sight already.
    expect(me.page.locator(".dominion-hand button")).to_have_count(len(set(me.view()["hand"])))
    me.pause()
    assert me.middle_of(in_hand("moat")) < moat


def test_a_turn_of_ten_cards_and_two_buys_at_four_taps_a_second(phone):
    ten = ["village"] * 3 + ["market"] * 3 + ["festival"] * 4
    me = phone("laboratory " * 5, " ".join(ten), then="play laboratory," * 5)
    buys = [key("T"), pile("province"), key("B"), pile("silver"), key("B")]
    me.tap(*map(in_hand, ten), *buys)
    assert me.view()["in_play"][5:15] == ten
    owned = me.view()["seats"][0]["owned"]
    assert (owned["province"], owned["silver"]) == (1, 4)
    expect(me.toast).to_be_empty()


def test_taps_that_outrun_the_network_are_shown_and_then_played_in_order(phone):
    me = phone("village smithy g g s")
    me.visitor.hold_moves()
    for selector in (in_hand("village"), in_hand("smithy"), pile("province"), key("B")):
        me.page.touchscreen.tap(*me.middle_of(selector))
        me.page.clock.run_for(QUICK_MS)
    expect(me.page.locator(".dominion-note")).to_have_text("Next: Play Smithy, Buy Province")
    me.visitor.release_moves()
    me.pause()
    assert me.view()["in_play"][:2] == ["village", "smithy"]
    assert me.view()["seats"][0]["owned"]["province"] == 1


def test_a_tap_is_dropped_in_so_many_words_when_a_question_comes_first(phone):
    me = phone("throne village smithy c e")
    me.tap(in_hand("throne_room"), in_hand("smithy"))
    expect(me.toast).to_contain_text("not played: Play Smithy")
    assert me.view()["in_play"] == ["throne_room"]


def test_a_tap_that_turns_out_not_to_be_legal_says_why(phone):
    me = phone("smithy smithy c c e")
    me.tap(in_hand("smithy"), in_hand("smithy"))
    expect(me.toast).to_have_text("You have no action left this turn.")


def test_taps_wait_while_a_victim_answers(phone):
    me = phone("militia g g e e")
    me.tap(in_hand("militia"), pile("province"), key("B"))
    victim, table = me.players[1], me.table
    for _ in range(2):
        victim.move(table, victim.look(table))
    eventually(lambda: me.view()["seats"][0]["owned"].get("province"))


@pytest.mark.parametrize("gap", GAPS_MS)
def test_a_double_tap_buys_nothing_ends_nothing_and_answers_once(phone, gap):
    me = phone("sentry g c c c", "e c c", then="play sentry")
    trash = ".dominion-fate:last-child .button"
    me.tap(trash, trash, gap=gap)
    assert me.view()["trash"] == ["copper"]
    me.tap(".dominion-fate:first-child .button:last-child")
    me.pause()
    me.pause()

    me.tap(pile("gold"), pile("gold"), gap=gap)
    me.tap(key("E"), key("E"), gap=gap)
    expect(me.prompt).to_contain_text("You still have $6 to spend.")
    assert (me.view()["mover"], me.view()["buys"]) == (0, 1)


@pytest.mark.parametrize("gap", GAPS_MS)
def test_a_double_tap_does_not_answer_the_question_that_follows(phone, gap):
    me = phone("lookout lookout watchtower g e", "c c s", then="play lookout")
    copper = ".dominion-offer button:has([data-card=copper])"
    me.tap(copper, copper, gap=gap)
    me.pause()
    assert (me.view()["trash"], me.view()["looking"]) == (["copper"], ["copper", "silver"])


@pytest.mark.parametrize("gap", GAPS_MS)
def test_a_double_tap_on_buy_does_not_answer_a_reaction(phone, gap):
    me = phone("watchtower g g s e", then="play treasures")
    me.tap(pile("province"), gap=PAUSE_MS)
    me.tap(key("B"), key("B"), gap=gap)
    me.pause()
    assert me.view()["question"]["subject"] == "province"


def test_taps_wait_while_a_reaction_is_declined_for_me(phone):
    me = phone("watchtower g g s e", then="play treasures")
    me.tap(".dominion-mine .dominion-place > button", gap=PAUSE_MS)
    me.tap("dialog input", gap=PAUSE_MS)
    me.page.keyboard.press("Escape")
    me.pause()
    me.tap(pile("province"), key("B"), key("E"))
    eventually(lambda: me.pause() or me.view()["mover"] == 1, seconds=30)
    expect(me.toast).to_be_empty()


def test_the_buttons_and_the_hand_keep_their_places_through_a_turn(phone):
    me = phone("market g g c e")  # whatever Market draws, too little is left over to be questioned
    parts = [key("T"), key("B"), key("E"), pile("gold"), ".dominion-hand"]
    places = [me.middle_of(part) for part in parts]
    for selector in (in_hand("market"), key("T"), pile("province"), key("B"), key("E")):
        me.tap(selector)
        me.pause()
        for part, place in zip(parts, places, strict=True):
            assert me.middle_of(part) == pytest.approx(place, abs=1)  # a pressed button sinks by 1
    assert me.view()["mover"] == 1


@pytest.mark.parametrize(
    ("hand", "taps", "loss", "after"),
    [
        ("smithy c c c e", [key("T")], "You can still play Smithy.", {"coins": 3}),
        ("smithy c c c e", [in_hand("copper")], "You can still play Smithy.", {"coins": 1}),
        ("smithy c c c e", [pile("silver"), key("B")], "You can still play Smithy.", {"buys": 0}),
        ("c c c e e", [pile("curse"), key("B")], "A Curse costs you a point.", {"buys": 0}),
        ("c c c e e", [key("E")], "You still have $3 to spend.", {"mover": 1}),
    ],
)
def test_a_needless_loss_is_questioned(phone, hand, taps, loss, after):
    me = phone(hand)
    for answer in ("Escape", "Y"):
        me.tap(*taps)
        me.pause()
        expect(me.prompt).to_contain_text(loss)
        assert after.items().isdisjoint(me.view().items())
        me.tap(key(answer), gap=PAUSE_MS)
    assert after.items() <= me.view().items()


def test_taking_a_move_back_withdraws_the_tap_that_was_being_questioned(phone):
    me = phone("g e e e moat")
    me.tap(key("T"), gap=PAUSE_MS)
    me.tap(key("Y"), gap=PAUSE_MS)
    me.tap(key("E"), gap=PAUSE_MS)
    expect(me.prompt).to_contain_text("You still have $3 to spend.")
    me.tap(key("U"), gap=PAUSE_MS)
    expect(me.prompt).to_contain_text("Play an Action.")
    assert (me.view()["mover"], me.view()["in_play"]) == (0, [])


def test_a_hand_card_is_not_taken_for_the_one_that_vassal_turned_up(phone):
    me = phone("vassal village c c e", "village", then="play vassal")
    me.tap(in_hand("village"))
    expect(me.toast).to_have_text("First do what Vassal asks.")
    assert me.view()["in_play"] == ["vassal"]


def test_what_a_practised_player_leaves_on_purpose_is_not_questioned(phone):
    me = phone("market chapel g g c", "s", then="play market")
    me.tap(key("T"), pile("province"), key("B"), key("E"))  # with Chapel, $2 and a buy
    assert me.view()["mover"] == 1
    assert me.view()["seats"][0]["owned"]["province"] == 1


def test_the_tap_that_puts_an_enlarged_card_away_presses_nothing(phone):
    me = phone("village c c c e")
    x, y = me.middle_of(in_hand("village"))
    touch = me.visitor.context.new_cdp_session(me.page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    me.pause()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    me.pause()
    expect(me.page.locator(".dominion-inspector")).to_contain_text("2 more actions")
    me.tap(in_hand("village"), in_hand("village"))
    expect(me.page.locator(".dominion-inspector")).to_have_count(0)
    assert me.view()["in_play"] == []


def test_picks_can_be_changed_and_are_confirmed_without_waiting(phone):
    me = phone("chapel c c e g", then="play chapel")
    me.tap(in_hand("gold"), gap=PAUSE_MS)
    me.tap(".dominion-row .held", gap=PAUSE_MS)
    me.tap(in_hand("copper"), in_hand("copper"), in_hand("estate"), key("N"))
    assert sorted(me.view()["trash"]) == named("c c e")
