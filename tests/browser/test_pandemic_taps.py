"""Every tap does what the player meant, and no question is left without an answer."""

import pytest
from playwright.sync_api import expect

from hoitoi.games.pandemic.rules.cards import EPIDEMIC
from tests.browser.on_the_map import Hasty, position, zoom_of
from tests.browser.thumb import GAPS_MS

WALK, UNDO = ".pandemic-way", '[aria-label="Take back"]'


def action(name):
    return f'[data-action="{name}"]'


def answer(name):
    return f'[data-answer="{name}"]'


def card(name):
    return f'.held:has([data-piece="card-{name}"])'


def city(name):
    return f'[data-city="{name}"] .pandemic-disc'


def dealt(roles, hands=(), moves=(), preset="published", cubes=None, **options):
    """Each of `hands` names cards that its seat holds. The first draw has no epidemic."""

    def wanted(state):
        if EPIDEMIC in state.deck[-2:]:
            return False
        views = [state.view(seat) for seat in range(state.players)]
        sick = {name: sum(counts.values()) for name, counts in views[0]["cubes"].items()}
        return (cubes or {}).items() <= sick.items() and all(
            set(hand.split()) <= set(views[seat]["hands"][seat]) for seat, hand in enumerate(hands)
        )

    roles = roles.split()
    return position("pandemic", len(roles), wanted, moves, preset, roles=roles, **options)


@pytest.fixture
def sit(server, visit):
    return lambda position, **how: Hasty(server, visit, position, **how)


def test_end_turn_asks_before_it_gives_up_actions(sit):
    me = sit(dealt("scientist medic"))
    for gap in GAPS_MS:
        me.drum(answer("end"), answer("end"), gap=gap)
        me.settle()
        expect(me.page.get_by_role("dialog")).to_contain_text("Give up 4 actions?")
        assert me.view()["actions_left"] == 4
        me.press("Escape")
        me.settle()
    me.tap(answer("end"), ".confirm .primary")
    assert me.view()["hand_sizes"][0] > 4


def test_a_turn_at_four_taps_a_second_loses_none(sit):
    me = sit(dealt("scientist medic", cubes={"atlanta": 3}))
    deck = me.view()["deck"]
    me.drum(*[action("treat")] * 3, action("pass"), answer("end"))
    assert me.view()["deck"] == deck - 2
    assert "atlanta" not in me.view()["cubes"]


def test_a_tap_too_many_says_why_it_does_nothing(sit):
    me = sit(dealt("scientist medic", cubes={"atlanta": 1}))
    me.drum(action("treat"), action("treat"))
    expect(me.toast).to_have_text("There is no blue cube in Atlanta.")


def test_keys_that_are_pressed_during_a_journey_act_at_its_end(sit):
    me = sit(dealt("scientist medic", cubes={"new_york": 2}), phone=False)
    me.tap(city("new_york"))
    me.press("1", "t", "t", gap=20)
    me.settle()
    view = me.view()
    assert (view["pawns"][0], view["actions_left"]) == ("new_york", 0)
    assert "new_york" not in view["cubes"]


def test_a_card_and_then_its_city_flies(sit):
    me = sit(dealt("scientist medic", ["lima atlanta"]))
    me.tap(card("lima"), city("lima"))
    assert (me.view()["pawns"][0], me.view()["actions_left"]) == ("lima", 3)
    me.tap(UNDO, card("atlanta"), city("bogota"), city("bogota"))
    assert (me.view()["pawns"][0], me.view()["discards"]) == ("bogota", ["atlanta"])


def test_a_city_that_is_too_far_is_not_set_out_for_by_tapping_it(sit):
    me = sit(dealt("scientist medic", ["lima"]), phone=False)
    me.tap(city("karachi"), city("karachi"))
    expect(me.page.locator(WALK).first).to_contain_text("go 4 now")
    assert me.view()["actions_left"] == 4


@pytest.mark.parametrize("selected", [False, True])
def test_a_double_tap_zooms_and_makes_no_move(sit, selected):
    me = sit(dealt("scientist medic"))
    for gap in GAPS_MS:
        me.press("Escape")
        me.tap(".map-buttons button:last-child", *[city("miami")] * selected)
        before = zoom_of(me.page)
        me.drum(city("miami"), city("miami"), gap=gap)
        me.settle()
        assert zoom_of(me.page) > 1.5 * before
        assert me.view()["actions_left"] == 4


def test_the_dispatchers_choice_of_pawn_is_said_and_goes_with_the_panel(sit):
    me = sit(dealt("dispatcher medic", preset="house"))
    me.tap(city("miami"), '[data-pawn="medic"]')
    expect(me.prompt).to_contain_text("Moving the Medic")
    me.tap(WALK)
    assert me.view()["pawns"] == ["atlanta", "miami"]
    me.tap(city("chicago"))
    expect(me.prompt).to_contain_text("Moving the Dispatcher")
    me.tap(WALK)
    assert me.view()["pawns"] == ["chicago", "miami"]


def test_a_request_is_not_sent_again_and_a_no_leaves_the_dispatcher_her_own_moves(sit):
    me = sit(dealt("dispatcher medic"))
    to_bogota = [city("bogota"), '[data-pawn="medic"]', WALK]
    me.tap(*to_bogota, UNDO)
    assert me.view()["request"] is None

    me.tap(*to_bogota)
    me.move(1, "accept")
    assert me.view()["request"]["move"] == "walk bogota medic"
    me.move(1, "decline")
    me.tap(city("chicago"), WALK)
    assert me.view()["pawns"] == ["chicago", "miami"]


def test_a_declined_share_says_who_declined(sit):
    me = sit(dealt("scientist medic", ["", "atlanta"], ["take medic atlanta", "decline"]))
    me.tap(action("share"))
    expect(me.toast).to_contain_text("has just declined that")


def test_a_picked_event_hides_no_request_and_stops_a_person_only_when_asked(sit):
    me = sit(dealt("dispatcher medic", ["", "free_lab"]), seat=1)
    me.tap(card("free_lab"))
    assert me.view()["phase"] == "actions"
    me.move(0, "walk miami medic")
    expect(me.prompt).to_contain_text("would move you to Miami")
    me.tap(answer("accept"), answer("hold"))
    assert (me.view()["pawns"][1], me.view()["phase"]) == ("miami", "wait")
    me.tap(answer("cancel"))
    assert me.view()["phase"] == "actions"


def test_a_wait_that_is_taken_back_is_not_asked_for_again(sit):
    me = sit(dealt("scientist medic", ["", "free_lab"], ["continue"]), seat=1)
    me.tap(card("free_lab"))
    assert me.view()["phase"] == "wait"
    me.tap(UNDO)
    assert me.view()["phase"] == "infect"


def test_over_the_hand_limit_an_event_can_be_put_down_and_cards_go_quickly(sit):
    me = sit(dealt("scientist medic", ["forecast"], ["continue"], hand_limit=5))
    me.tap(card("forecast"), answer("cancel"))
    expect(me.prompt).to_contain_text("Too many cards")
    spare = me.view()["hands"][0][0]
    me.drum(card(spare), answer("discard"))
    assert me.view()["discards"] == [spare]


def test_a_forecasts_cards_keep_their_places_while_they_are_numbered(sit):
    me = sit(dealt("scientist medic", ["forecast"], ["forecast"]))
    order = me.view()["forecast"][::-1]
    me.drum(*[f'[data-card="{name}"]' for name in order], ".sheet .primary")
    assert [layer["cards"] for layer in me.view()["layers"][:6]] == [[name] for name in order]
