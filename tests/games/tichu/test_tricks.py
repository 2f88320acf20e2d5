"""The wish, the Dog, the Dragon and bombs."""

import pytest

from tests.games.tichu.positions import Table


def after_straight(wish, hand, *others):
    return Table("ma 2 3 4 5 q", hand, *others).play(f"ma 2 3 4 5 wish {wish}")


def wishing(wish, table):
    table.state.wish = wish
    return table


def test_a_seat_that_can_meet_the_wish_must():
    table = after_straight(6, "3 4 5 6 7")
    assert table.choices() == {"3 4 5 6 7"}
    assert table.refusal("pass") == "wish"


def test_a_seat_that_cannot_is_free_and_the_wish_stays():
    assert after_straight(6, "6 9 k").play("pass").view["wish"] == "6"


def test_the_phoenix_must_help_to_meet_the_wish():
    assert after_straight(7, "3 4 6 7 q ph").choices() == {"3 4 6 7 ph"}


def test_the_phoenix_is_never_the_wished_card():
    table = after_straight(6, "2 3 4 5 ph 9")
    assert table.choices() == {"2 3 4 5 ph", "pass"}
    assert table.play("2 3 4 5 ph").view["wish"] == "6"


def test_the_play_that_makes_the_wish_does_not_meet_it():
    assert after_straight(3, "9").view["wish"] == "3"


@pytest.mark.parametrize(("top", "choices"), [("k", {"8 8 8 8"}), ("5", {"8", "8 8 8 8"})])
def test_the_wish_can_force_a_bomb_or_break_one(top, choices):
    assert wishing(8, Table(f"{top} 2", "8 8 8 8 a")).play(top).choices() == choices


def test_a_bomb_puts_the_wish_off_until_the_lead():
    table = Table("ma 2", "3 4 5 6 7 8 9 10 j q k k k k", preset="published").play("ma wish 8")
    assert table.choices() == {"8", "k k k k"}
    table.play("k k k k").all_pass().play("collect")
    assert "8" in table.choices()
    assert "4 5 6 7 8" in table.choices()
    assert all("8" in each.split() for each in table.choices())


@pytest.mark.parametrize(("preset", "choices"), [("published", {"8"}), ("house", {"8", "k k k k"})])
def test_only_the_house_rules_let_a_led_bomb_dodge_the_wish(preset, choices):
    table = wishing(8, Table("8 k k k k dog", preset=preset))
    assert table.choices() == choices
    assert table.refusal("dog") == table.refusal("k") == "wish"


def test_a_bound_seat_may_bomb_without_the_rank_and_must_then_lead_it():
    table = wishing(3, Table("6 6 6 q q 2", "8 8 8 8 3 3 3 9", "j", "j")).play("6 6 6 q q")
    assert table.choices() == {"3 3 8 8 8", "8 8 8 8"}
    assert table.play("8 8 8 8").all_pass().play("collect").choices() == {"3", "3 3", "3 3 3"}


@pytest.mark.parametrize(("under", "choices"), [("k", {"a"}), ("a", {"pass"})])
def test_a_wished_ace_against_the_phoenix(under, choices):
    table = Table(f"{under} 2", "ph 2", "a 4").play(under, "ph")
    assert wishing(14, table).choices() == choices


def test_a_wish_that_is_met_binds_nobody_else():
    table = Table("ma 2", "8 2", "8 9").play("ma wish 8", "8")
    assert table.view["wish"] is None
    assert table.choices() == {"9", "pass"}


def test_no_wish_is_a_choice_and_only_the_mah_jong_wishes():
    assert Table("ma 2").play("ma").view["wish"] is None
    assert Table("ma 2").refusal("2 wish 8") == "no_such_wish"
    assert Table("ma 2").refusal("ma wish dragon") == "no_such_wish"


def test_nobody_is_bound_out_of_turn_or_when_collecting():
    table = wishing(8, Table("k 8 8 8 8", "2", "9 9 9 9 2", "2").play("k"))
    assert table.choices(2) == {"9 9 9 9"}
    assert table.all_pass().choices() == {"collect", "8 8 8 8"}


def test_a_bomb_out_of_turn_meets_the_wish():
    table = Table("ma 2", "2", "8 8 8 8 2").play("ma wish 8", (2, "8 8 8 8"))
    assert table.view["wish"] is None


@pytest.mark.parametrize(
    ("hands", "leader"), [(("2", "2", "2"), 2), (("2", "", "2"), 3), (("2", "", ""), 0)]
)
def test_the_dog_gives_the_lead_to_the_partner_or_the_next_seat_after(hands, leader):
    view = Table("dog 4", *hands).play("dog").view
    assert (view["mover"], view["phase"], view["trick"]) == (leader, "lead", [])


def test_the_dog_only_leads_and_cannot_be_bombed():
    assert Table("4 5", "dog 2").play("4").refusal("dog") == "dog_only_leads"
    table = Table("dog 4", "9 9 9 9").play("dog")
    assert table.choices(1) == set()
    assert table.refusal("9 9 9 9", seat=1) == "nothing_to_bomb"


def dragon_on_five_and_king():
    table = Table("4 dr 2", "5 2", "k 2", "9 9 9 9 3")
    return table.play("4", "5", "k", "pass", "dr").all_pass()


def test_the_dragons_trick_goes_to_an_opponent_and_the_lead_stays():
    table = dragon_on_five_and_king()
    assert table.choices() == {"collect 1", "collect 3"}
    assert table.refusal("collect 2") == table.refusal("collect") == "dragon_to_opponent"
    view = table.play("collect 1").view
    assert (view["pile_points"], view["mover"]) == ([0, 40, 0, 0], 0)


def test_a_bombed_dragon_stays_with_the_bomber():
    table = dragon_on_five_and_king().play((3, "9 9 9 9"))
    for seat in (0, 1, 2):
        table.play((seat, "pass"))
    assert table.refusal("collect 0") == "not_dragon"
    view = table.play((3, "collect")).view
    assert (view["pile_points"], view["mover"]) == ([0, 0, 0, 40], 3)


def test_ones_own_dragon_may_be_bombed_but_not_otherwise_beaten():
    table = Table("dr 9 9 9 9 2").play("dr").all_pass()
    assert table.refusal("2") == "must_collect"
    assert table.play("9 9 9 9").all_pass().play("collect").view["pile_points"][0] == 25


def test_a_winner_who_is_out_still_gives_the_dragon_away():
    table = Table("dr").play("dr").all_pass()
    assert table.mover == 0
    assert table.play("collect 3").mover == 1


def test_play_goes_on_from_the_bomber():
    assert Table("4 4 5", "2", "2", "9 9 9 9 2").play("4 4", (3, "9 9 9 9")).mover == 0


def test_a_seat_that_passed_may_play_later_in_the_trick():
    table = Table("4 2", "k 2", "6 2").play("4", "pass", "6", "pass", "pass")
    assert table.choices() == {"k", "pass"}


def test_a_pass_leaves_a_bomb_on_its_way_valid_and_a_play_does_not():
    table = Table("4 2", "k 2", "6 2").play("4")
    moment = table.state.moment()
    assert table.play("pass").state.moment() == moment
    assert table.play("6").state.moment() != moment


@pytest.mark.parametrize("hand", ["9 9 9 9", "8 9 j q"])
def test_every_trick_stays_open_as_long_whoever_holds_a_bomb(hand):
    table = Table("k 2", hand).play("k")
    assert table.state.grace() == 0
    assert table.all_pass().state.grace() == 2


def test_the_leader_cannot_pass_and_nobody_collects_early():
    table = Table("4 5")
    assert table.refusal("pass") == "must_lead"
    assert table.refusal("2", seat=1) == "only_a_bomb"
    assert table.play("4").refusal("collect") == "nothing_to_collect"
    assert table.refusal("pass", seat=2) == "not_your_turn"
    assert table.refusal("dr") == "not_in_hand"
