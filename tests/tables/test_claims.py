"""Each road by which one person might come to another's seat, and so to their hand."""

import pytest

from hoitoi.tables.errors import Conflict, Forbidden
from hoitoi.tables.log.entries import ClaimAnswered, Claimed, Started
from hoitoi.tables.log.standings import is_rated
from hoitoi.tables.requests import claims, seating
from tests.tables.staged_table import ADA, MING, NEW, OTHER, WEI, ZOE, guest_of, seated


def vouch(table, claimant, seat, *players):
    table.do(claims.claim, claimant, seat)
    for player in players:
        table.do(claims.answer, player, claimant.id, True)


def assert_only_its_holder_can_give(table, seat, claimant=NEW):
    table.do(claims.claim, claimant, seat)
    assert table.room(claimant).claiming.waiting_for == []
    holder = table.chairs[seat].player.id
    for player in (ADA, MING, WEI, ZOE, NEW, OTHER):
        if player.id != holder:
            assert table.room(player).claims == []
            with pytest.raises(Forbidden):
                claims.answer(table, player, claimant.id, True)


@pytest.mark.parametrize(
    ("people", "seat"),
    [
        ([ADA, MING], 0),
        ([ADA, MING], 1),
        ([ADA, MING, ADA], 1),
        ([ADA, MING, guest_of(ADA)], 1),
        ([ADA, MING, guest_of(WEI)], 1),
        ([ADA, MING, guest_of(MING)], 2),
    ],
)
def test_no_player_alone_gives_away_anothers_seat(people, seat):
    assert_only_its_holder_can_give(seated(*people), seat)


def test_all_the_others_can_give_a_seat_and_its_holder_takes_it_back_with_the_hosts_part():
    table = seated(ADA, MING, WEI, ZOE)
    table.do(seating.stand_in, ZOE, 3, set())
    vouch(table, NEW, 0, MING, MING, WEI)
    assert (table.chairs.held_by(NEW), table.room(NEW).claiming.waiting_for) == ([], [3])
    assert [bool(table.room(each).claims) for each in (ADA, MING, ZOE)] == [True, False, True]
    table.do(claims.answer, ZOE, NEW.id, True)
    assert (table.chairs.held_by(NEW), table.chairs.host, is_rated(table)) == ([0], NEW.id, False)

    assert table.room(ADA).may_take_back == [0]
    table.do(claims.claim, ADA, 0)
    assert (table.chairs[0].player, table.chairs.host) == (ADA, ADA.id)
    assert table.room(NEW).may_take_back == []


@pytest.mark.parametrize("player", [MING, WEI, NEW], ids=["holder", "other", "claimant"])
def test_one_no_ends_a_claim_and_no_earlier_yes_carries_over(player):
    table = seated(ADA, MING, WEI)
    vouch(table, NEW, 1, ADA)
    with pytest.raises(Forbidden):
        claims.answer(table, OTHER, NEW.id, False)
    table.do(claims.answer, player, NEW.id, False)
    assert table.room(NEW).claiming is None
    vouch(table, NEW, 1, WEI)
    assert table.chairs[1].player == MING


def test_a_yes_is_for_one_seat():
    table = seated(ADA, MING, WEI, ZOE)
    vouch(table, NEW, 1, ADA, WEI)
    vouch(table, NEW, 2, MING, ZOE)
    assert table.room(NEW).claiming.waiting_for == [0]


def test_the_host_gains_nothing_by_removing_whoever_has_not_vouched():
    table = seated(ADA, MING, WEI, ZOE)
    vouch(table, NEW, 1, ADA, WEI)
    table.do(seating.remove, ADA, 3)
    assert table.room(NEW).claiming.waiting_for == [0, 2]
    table.do(seating.remove, ADA, 2)
    assert_only_its_holder_can_give(table, 1)
    with pytest.raises(Conflict):
        claims.claim(table, OTHER, 2)  # nor is a bot's hand to be had


def test_a_seat_that_was_vouched_for_is_no_second_witness_even_once_passed_on():
    table = seated(ADA, MING, WEI)
    vouch(table, NEW, 1, ADA, WEI)
    assert_only_its_holder_can_give(table, 2, ZOE)
    vouch(table, OTHER, 1, NEW)
    assert_only_its_holder_can_give(table, 2, ZOE)


def test_a_guest_moves_alone_and_for_good_and_is_no_second_witness():
    table = seated(ADA, MING, guest_of(ADA))
    vouch(table, OTHER, 2, ADA)
    assert (table.chairs.held_by(ADA), table.chairs.host) == ([0], ADA.id)
    assert (table.room(ADA).guests, table.room(ADA).may_take_back) == ([], [])
    assert_only_its_holder_can_give(table, 1)


def test_the_first_holder_takes_back_all_whatever_has_become_of_it():
    table = seated(ADA, MING, WEI, guest_of(ADA))
    vouch(table, NEW, 0, MING, WEI)
    vouch(table, ZOE, 3, NEW)
    vouch(table, OTHER, 0, NEW)
    table.do(seating.remove, OTHER, 0)
    table.do(claims.claim, ADA, 0)
    assert (table.chairs.held_by(ADA), table.room(ADA).guests) == ([0, 3], [3])
    assert (table.chairs.people(), table.chairs.host) == ([0, 1, 2, 3], ADA.id)
    assert not any(table.room(each).may_take_back for each in (NEW, OTHER, ZOE))


def test_nobody_has_one_seat_and_takes_back_another():
    table = seated(ADA, MING, WEI)
    vouch(table, NEW, 1, MING)
    vouch(table, MING, 2, WEI)
    with pytest.raises(Conflict):
        claims.claim(table, MING, 1)


def test_before_the_start_the_host_is_among_those_who_vouch():
    table = seated(ADA, MING, WEI, host_starts=True)
    assert_only_its_holder_can_give(table, 0, OTHER)
    vouch(table, NEW, 1, ADA, WEI)
    table.do(seating.start_with_bots, ADA)
    assert (table.chairs.held_by(NEW), is_rated(table)) == ([1], True)
    table.do(claims.claim, MING, 1)
    assert (table.chairs.held_by(MING), is_rated(table)) == ([1], False)


def test_a_claim_follows_its_seat_through_swaps_and_lots():
    table = seated(ADA, MING, WEI, host_starts=True)
    table.do(claims.claim, NEW, 1)
    table.do(seating.swap, ADA, 1, 2)
    table.write(Started([2, 0, 1], seating.start_with_bots(table, ADA)[0].chance))
    table.do(claims.answer, MING, NEW.id, True)
    assert [chair.name for chair in table.chairs] == ["Ming", "Ada", "Wei"]
    assert table.chairs.held_by(NEW) == [0]


def test_a_stored_approval_by_one_player_still_moves_all_that_the_device_held():
    table = seated(ADA, MING, guest_of(ADA))
    table.write(Claimed(2, NEW), ClaimAnswered(NEW.id, approved=True))
    assert (table.chairs.held_by(NEW), table.room(NEW).guests) == ([0, 2], [2])
    assert table.chairs.host == NEW.id


def test_a_recovery_is_announced_and_unrates_the_game_even_if_it_is_reversed():
    table = seated(ADA, MING)
    assert claims.announce_recovery(table, WEI.id, False) == []
    table.do(claims.announce_recovery, MING.id, False)
    assert [each.seat for each in table.room(ADA).recoveries] == [1]
    table.do(claims.announce_recovery, MING.id, True)
    assert (table.room(ADA).recoveries, is_rated(table)) == ([], False)
    told = [event.id for _, event in table.play.events_after(table.seq - 2)]
    assert told == ["table.recovered", "table.recovery_reversed"]
    table.do(seating.close, ADA)
    assert claims.announce_recovery(table, MING.id, False) == []
