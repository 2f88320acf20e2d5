"""Bans and wishes, for a kingdom that is drawn at random."""

import pytest

import hoitoi
from hoitoi.games.dominion import GAME

EVERY_SET = ["base", "intrigue", "seaside", "prosperity"]
CARDS = GAME.reference["cards"]


def kingdoms(**options):
    for seed in range(40):
        supply = hoitoi.new("dominion", 2, seed, **options).view(None)["supply"]
        kingdom = {card for card in supply if CARDS[card]["set"] != "basic"}
        assert len(kingdom) == 10
        yield kingdom


def test_a_banned_card_is_never_drawn_and_any_other_may_be():
    drawn = set().union(*kingdoms(banned="Witch, 義勇軍"))
    assert set().union(*kingdoms()) - drawn == {"witch", "militia"}


def test_a_card_that_is_picked_comes_though_it_is_banned_or_unwanted():
    options = {"kingdom": ["witch"], "banned": ["witch"], "wishes": ["no_attacks"]}
    assert set.intersection(*kingdoms(**options)) == {"witch"}


@pytest.mark.parametrize(("wish", "type"), [("no_attacks", "attack"), ("no_durations", "duration")])
def test_an_unwanted_type_is_not_drawn(wish, type):
    drawn = set().union(*kingdoms(sets=EVERY_SET, wishes=[wish]))
    assert [card for card in drawn if type in CARDS[card]["types"]] == []


def test_every_wish_is_met_at_once():
    wanted = {
        "village": "village festival",
        "draw": "moat smithy council_room laboratory witch",
        "buy": "council_room festival market",
        "trashing": "chapel moneylender remodel mine sentry",
        "defence": "moat",
    }
    for kingdom in kingdoms(wishes=list(wanted)):
        assert all(kingdom & set(cards.split()) for cards in wanted.values())


def test_a_wish_that_no_card_meets_changes_nothing():
    options = {"sets": ["intrigue"]}
    assert list(kingdoms(**options, wishes=["defence"])) == list(kingdoms(**options))


def test_too_many_bans_are_refused():
    ten = next(kingdoms())
    others = sorted(set().union(*kingdoms()) - ten)
    assert next(kingdoms(banned=others)) == ten
    with pytest.raises(hoitoi.BadOptions, match="leave only 9"):
        hoitoi.new("dominion", banned=[*others, min(ten)])


def test_farm_answers_to_its_old_name():
    assert hoitoi.new("dominion", kingdom="Harem, Moat").setup.options["kingdom"] == [
        "farm",
        "moat",
    ]
