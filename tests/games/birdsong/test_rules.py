"""The worked examples, by number, and then the course of a game."""

from collections import Counter

import pytest

import hoitoi
from hoitoi.core.chance import ScriptedChance
from hoitoi.core.record import begin
from hoitoi.games.birdsong.rules.cards import kinds_in, names_of
from tests.games.birdsong.positions import FILLER, GAME, SEASONS, play, position, reads, seen
from tests.games.every_game import legal, refusal

NUMBERS = "ten hundred thousand myriad"


def test_1_what_phrases_are_worth():
    state = position("bird*3 ten*2 hundred thousand myriad flower")
    assert reads(state, "bird myriad") == "chant 5 bird myriad"
    assert reads(state, "flower thousand") == "chant 4 thousand flower"
    assert reads(state, "flower ten hundred") == "chant 4 ten hundred flower"
    assert refusal(state, 0, "play bird ten ten") == "overloaded"
    assert reads(state, "bird bird bird") == "chant 3 bird*3"
    assert reads(position("bird*4", season="summer"), "bird*3") == "chant 6 bird*3"
    assert refusal(state, 0, "play bird bird ten") == "bare_flock"
    assert reads(position("bird*3 ten", phrase="per_play"), "bird*2 ten") == "chant 3 bird*2 ten"


def test_2_singing_and_chanting_alternate():
    hands = ["bird*2 hundred thousand", "bird*2 hundred thousand myriad"]
    sung = play(position(*hands, count=3), "sing bird hundred")
    assert legal(sung, 1) == ["chant 4 bird thousand", "chant 5 bird myriad"]
    assert refusal(sung, 1, "play bird hundred") == "must_chant"
    chanted = play(position(*hands, count=3), "chant bird thousand")
    assert legal(chanted, 1) == ["sing 4 bird thousand"]
    assert refusal(chanted, 1, "play bird myriad") == "must_sing"


def test_3_a_dance_passes_the_duty_on():
    state = play(position("flower bird", "bird*2"), "dance flower")
    assert legal(state, 1) == ["sing 1 bird", "chant 2 bird*2"]


def test_4_the_hand_limit_moves_and_adds_up():
    state = position(f"{NUMBERS} bird", "bird*5 wind moon", "bird*6 ten hundred", "bird*6")
    play(state, "heaven_and_earth 2")
    assert seen(state, "limit", "owed") == (6, [0, 1, 2, 0])
    play(state, "discard bird", "discard bird ten", "four_beauties wind moon")
    assert seen(state, "limit", "hand_sizes") == (7, [1, 4, 6, 6])


def test_5_summer_and_spring():
    assert reads(position("bird*2 ten", season="summer"), "bird ten") == "chant 3 bird ten"
    hand = "flower ten*3 bird"
    assert reads(position(hand), "flower ten*3") == "chant 4 ten*3 flower"
    assert refusal(position(hand, season="summer"), 0, "play flower ten*3") == "overloaded"


def test_6_a_cool_breeze_needs_equal_numbers():
    state = position("wind moon ten*2 hundred")
    assert reads(state, "wind moon ten ten") == "cool_breeze ten*2 wind moon"
    assert refusal(state, 0, "play wind moon ten hundred") == "not_a_dance"
    assert refusal(state, 0, "cool_breeze wind moon ten hundred") == "not_the_set"


def own_turns(first_move, hand):
    """Seat 0's next three turns after a move in spring, while the other seat only dances."""
    state = play(position(hand, "flower*4", players=2, perch="any_time", limit=12), first_move)
    for _ in range(3):
        yield play(state, "dance flower").clone()
        play(state, "perch")


def seasons_felt(state):
    moved = {card: play(state.clone(), f"dance {card} at 1") for card in ("wind", "moon")}
    felt = [
        "chant 4 ten*3 flower" in legal(state, 0),
        "chant 2 bird" in legal(state, 0),
        seen(moved["moon"], "hand_sizes")[1] == seen(state, "hand_sizes")[1] + 2,
        seen(moved["wind"], "owed")[1] == 2,
    ]
    return [season for season, shows in zip(SEASONS, felt, strict=True) if shows]


def test_7_a_player_s_own_seasons():
    rest = "bird flower ten*3 wind moon"
    turns = own_turns("myriad_colours autumn", f"{rest} thousand*2 myriad*2")
    assert [seasons_felt(next(turns)) for _ in range(2)] == [["spring", "autumn"], ["autumn"]]
    four = "wind_flower_snow_moon {} wind*2 moon*2"
    turns = own_turns(four.format("autumn"), f"{rest} wind*2 moon*2")
    assert [seasons_felt(next(turns)) for _ in range(2)] == [["autumn"], ["autumn"]]
    *_, second, third = own_turns(four.format("summer"), f"{rest} wind*2 moon*2")
    assert (seasons_felt(second), reads(third, "bird")) == (["summer"], "sing 1 bird")


def test_8_medley():
    state = position("bird*2 myriad ten", "bird", count=5, duty="chant", medley=True)
    assert refusal(state, 0, "play bird myriad") == "must_chant"
    play(state, "chant 6 bird myriad ten", "perch")
    assert seen(state, "duty", "hand_sizes") == ("chant", [1, 3, 5, 5])
    assert seen(hoitoi.new("birdsong", 4, 1, medley=True), "duty") == "chant"


@pytest.mark.parametrize("mode", ["basic", "regular"])
def test_9_the_seasonal_sets_need_seasons(mode):
    state = position("thousand*2 myriad*2 wind*4", mode=mode)
    assert refusal(state, 0, "play thousand*2 myriad*2") == "not_in_mode"
    assert refusal(state, 0, "wind_flower_snow_moon spring wind*4") == "not_in_mode"


def test_the_deck():
    numbers, functions = dict.fromkeys(NUMBERS.split(), 9), {"flower": 6, "wind": 6, "moon": 6}
    assert Counter(names_of(position().variant.deck)) == {"bird": 54, **numbers, **functions}


def test_most_birds_opens_with_one():
    for seed in range(30):
        state = hoitoi.new("birdsong", 5, seed)
        opener = seen(state, "opener")
        birds = [state.view(seat)["hand"].count("bird") + (seat == opener) for seat in range(5)]
        assert birds[opener] == max(birds)
        assert seen(state, "count", "duty", "mover") == (1, "open", (opener + 1) % 5)
        assert seen(state, "hand_sizes") == [8 - (seat == opener) for seat in range(5)]


@pytest.mark.parametrize("lot", [0, 1])
def test_a_deal_without_birds_is_dealt_again_and_a_tie_is_drawn_by_lot(lot):
    birds_at_the_bottom = kinds_in(position().variant.deck)
    chance = ScriptedChance([birds_at_the_bottom, birds_at_the_bottom[::-1], [lot]])
    assert seen(begin(GAME.set_up(2), chance).state, "opener") == lot


def test_a_perch_is_only_for_the_stuck_and_draws_one():
    assert refusal(position("wind", count=9), 0, "perch") == "can_play"
    state = play(position("bird", count=4, duty="sing", deck="moon ten"), "perch")
    assert state.view(0)["hand"] == ["bird", "moon"]
    assert seen(state, "count", "duty", "mover") == (4, "sing", 1)


@pytest.mark.parametrize(
    ("season", "discards", "draws"), [("summer", 1, 1), ("autumn", 1, 2), ("winter", 2, 1)]
)
def test_wind_and_moon(season, discards, draws):
    state = position("wind moon", season=season)
    assert refusal(state, 0, "dance wind at 0") == "name_seat"
    assert seen(play(state.clone(), "dance wind at 2"), "owed") == [0, 0, discards, 0]
    assert seen(play(state, "dance moon at 2"), "hand_sizes") == [1, 5, 5 + draws, 5]


@pytest.mark.parametrize(
    ("hand", "season", "discards"),
    [
        ("bird ten moon", "spring", ["bird"]),
        ("ten myriad moon", "spring", ["ten", "myriad"]),
        ("wind moon", "spring", ["wind", "moon"]),
        ("bird*2 ten moon", "winter", ["bird moon", "bird ten", "bird*2"]),
        (
            "ten myriad wind moon",
            "winter",
            ["ten myriad", "ten wind", "ten moon", "myriad wind", "myriad moon"],
        ),
        ("moon", "winter", ["moon"]),
    ],
)
def test_the_order_of_discards_and_protection(hand, season, discards):
    state = play(position("wind bird", hand, season=season), "dance wind at 1")
    assert sorted(legal(state, 1)) == sorted(f"discard {each}" for each in discards)


def test_a_refused_discard_says_why():
    single = play(position("wind bird", "bird ten moon"), "dance wind at 1")
    assert refusal(single, 1, "discard ten") == "discard_order"
    assert refusal(single, 1, "sing bird") == "must_discard"
    double = play(position("wind bird", "bird ten moon", season="winter"), "dance wind at 1")
    assert refusal(double, 1, "discard ten moon") == "discard_protection"
    assert refusal(double, 1, "discard bird") == "must_discard"


def test_a_draw_comes_before_the_discard_that_it_causes():
    state = play(position("ten*4 myriad*3 hundred", count=9, deck="bird ten"), "perch")
    assert legal(state, 0) == ["discard bird"]


def test_the_season_changes_as_the_turn_comes_to_the_opener():
    state, seasons = position(count=20, restart=False, players=2, limit=12, deck="bird*2 ten*7"), []
    for _ in range(9):
        seasons.append(seen(state, "season"))
        play(state, "perch")
    assert seasons == [season for season in SEASONS for _ in range(2)] + ["spring"]


def test_when_all_have_perched_the_last_opens_again():
    stuck = ["perch"] * 4
    state = play(position(count=9, duty="sing"), *stuck)
    assert seen(state, "count", "duty", "mover", "hand_sizes") == (1, "open", 0, [6, 6, 6, 5])
    birdless = play(position(FILLER, FILLER, FILLER, "ten", count=9, deck="ten*4 bird"), *stuck)
    assert seen(birdless, "count", "mover", "season", "perches") == (1, 3, "spring", 0)
    assert seen(play(position(count=9, restart=False), *stuck), "count") == 9


def test_a_dance_breaks_a_run_of_perches():
    state = position(FILLER, "flower ten", count=9, players=2)
    assert seen(play(state, "perch", "dance flower", "perch"), "count") == 9
    assert seen(play(state, "perch"), "count") == 1


def test_an_empty_hand_wins_however_it_was_emptied():
    assert play(position("bird ten"), "chant bird ten").result() == ([0, -5, -5, -5], [0])
    assert play(
        position("wind bird", "ten"), "dance wind at 1", "discard ten"
    ).result().winners == [1]
    assert play(position("wind", "ten"), "dance wind at 1", "discard ten").result().winners == [
        0,
        1,
    ]


def test_after_a_failed_draw_the_next_perch_is_the_finale():
    state = position("moon ten", "flower ten*2", "ten*2", season="autumn", count=9, deck="bird")
    play(state, "dance moon at 3", "dance flower")
    assert seen(state, "dry", "hand_sizes", "deck_size") == (True, [1, 2, 2, 5], 1)
    assert play(state, "perch").result() == ([-1, -2, -2, -5], [0])
    empty = play(position("ten", "ten", count=9, deck=""), "perch")
    assert not empty.is_over
    assert play(empty, "perch").result().winners == [0, 1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("CHANT  thousand bird", "chant 4 bird thousand"),
        ("play bird bird", "chant 2 bird*2"),
        ("play wind 3", "dance wind at 3"),
        ("heaven_and_earth 2", f"heaven_and_earth 2 {NUMBERS}"),
        ("ｓｉｎｇ ｂｉｒｄ＊１", "sing 1 bird"),
    ],
)
def test_a_move_can_be_typed_loosely(typed, meant):
    state = position(f"bird*2 wind {NUMBERS}")
    assert state.notation(0, state.parse(0, typed)) == meant


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("play flower", "ambiguous"),
        ("dance wind", "ambiguous"),
        ("play", "no_cards"),
        ("sing bird*99999999999999999999", "not_held"),
        ("sing ten*64", "not_held"),
        ("sing bird*", "unreadable"),
        ("sing 1 2 bird", "unreadable"),
        ("sing 999 bird", "unreadable"),
        ("whistle bird", "unreadable"),
        ("open bird", "not_legal"),
        ("chant bird", "is_sung"),
        ("chant 3 bird ten", "is_chanted"),
        ("play ten", "needs_base"),
        ("play bird flower", "bases"),
        ("sing wind", "not_in_phrase"),
        ("discard bird", "no_discard"),
        ("perch bird", "perch_alone"),
        ("dance flower at 1", "names_nothing"),
        ("heaven_and_earth 4", "name_count"),
        ("heaven_and_earth summer", "name_count"),
    ],
)
def test_a_refusal_says_why(typed, why):
    assert refusal(position(f"bird*2 flower wind {NUMBERS}"), 0, typed) == why


def test_a_move_has_a_meaning():
    state = position(f"bird wind {NUMBERS}")
    meanings = {GAME.english(state.meaning(0, action)) for action in state.legal(0)}
    chants = {f"Chant {count}" for count in range(2, 6)}
    assert meanings == {"Sing 1", *chants, "Dance the wind", "Heaven and Earth"}
