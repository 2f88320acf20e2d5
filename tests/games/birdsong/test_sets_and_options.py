import pytest

import hoitoi
from hoitoi.games.birdsong.rules.cards import names_of
from tests.games.birdsong.positions import FILLER, GAME, play, position, reads, seen
from tests.games.every_game import legal, refusal

NUMBERS = "ten hundred thousand myriad"
SETS = hoitoi.new("birdsong").variant.sets


@pytest.mark.parametrize("special", SETS, ids=lambda special: special.id)
def test_each_set_is_played_as_pictured_has_its_texts_and_can_be_banned(special):
    name, pictured = special.id, " ".join(names_of(special.example))
    state = position(f"{pictured} bird")
    state.events = []
    play(state, next(move for move in legal(state, 0) if move.startswith(name)))
    assert seen(state, "limit") == 8 + special.total("move_limit")
    assert f"set.{name}" in GAME.texts()
    assert refusal(position(pictured, banned=[name]), 0, name) == "banned"


def test_heaven_and_earth_sets_the_count_and_binds_its_dancer_for_one_turn():
    hand = "ten*2 hundred*2 thousand*3 myriad*3 bird flower"
    state = position(hand, count=9, duty="sing", players=2, mode="basic", perch="any_time")
    play(state, "heaven_and_earth 3")
    assert seen(state, "count", "duty", "bound") == (3, "open", [["heaven_and_earth"], []])
    play(state, "perch")
    for barred in ["dance flower", "sing flower hundred", "heaven_and_earth 1"]:
        assert refusal(state, 0, barred) == "bound"
    play(state, "sing bird hundred", "perch")
    assert "dance flower" in legal(state, 0)


def test_a_cool_breeze_leaves_the_next_player_only_sets_of_numbers():
    hands = ["wind moon ten*2 bird", "bird wind ten hundred thousand*2 myriad*2"]
    state = play(position(*hands), "cool_breeze wind moon ten*2")
    assert {move.split()[0] for move in legal(state, 1)} == {"heaven_and_earth", "myriad_colours"}
    state = play(position(hands[0], "bird wind"), "cool_breeze wind moon ten*2")
    assert legal(state, 1) == ["perch"]
    assert seen(play(state, "perch"), "bound") == [[], [], [], []]


def test_four_beauties_passes_cards_counter_clockwise_and_the_giver_remembers():
    state = position("wind moon ten*2", "hundred*2", "thousand*2", "myriad*2")
    play(state, "four_beauties wind moon")
    hands = [" ".join(state.view(seat)["hand"]) for seat in range(4)]
    assert hands == ["ten hundred", "hundred thousand", "thousand myriad", "ten myriad"]
    assert all("ten" in state.sample(0, seed).view(3)["hand"] for seed in range(20))


def test_four_beauties_as_the_last_cards_passes_nothing_and_takes_one():
    state = play(position("wind moon", FILLER, FILLER, "ten"), "four_beauties wind moon")
    assert state.result() == ([-1, -5, -5, 0], [3])


def test_sparrows_have_everyone_draw_the_dancer_first_or_nobody():
    hand = "bird*5 flower"
    state = position(hand, "ten", players=2, deck="moon*3 wind*3")
    assert play(state, f"sparrows {hand}").view(0)["hand"] == ["moon"] * 3
    assert seen(state, "hand_sizes") == [3, 4]
    short = play(position(hand, "ten", players=2, deck="moon*3 wind*2"), f"sparrows {hand}")
    assert short.result() == ([0, -1], [0])


@pytest.mark.parametrize(
    ("limit", "move", "after"), [(5, "heaven_and_earth 1", 4), (11, "cool_breeze", 12)]
)
def test_the_hand_limit_stays_from_4_to_12(limit, move, after):
    assert seen(play(position(f"{NUMBERS} ten wind moon", limit=limit), move), "limit") == after


def test_in_simple_mode_function_cards_are_birds():
    state = hoitoi.new("birdsong", 4, 1, mode="simple")
    assert (state.pieces().count(0), len(state.pieces())) == (72, 108)
    assert seen(state, "sets") == ["heaven_and_earth", "sparrows"]


@pytest.mark.parametrize("mode", ["simple", "basic"])
def test_the_daylight_modes_have_no_duty_limit_or_seasons(mode):
    state = play(
        position("bird*3", "myriad*8", mode=mode, season="summer"), "chant 2 bird*2", "perch"
    )
    assert seen(state, "duty", "limit", "season") == ("open", None, None)
    assert seen(state, "hand_sizes", "mover") == ([1, 9, 5, 5], 2)


def test_two_swallows():
    state = position("bird*2 flower wind moon ten", two_swallows=True)
    lone = [move for move in legal(state, 0) if "flower" in move and "ten" not in move]
    assert lone[:2] == ["sing 1 bird*2 flower", "dance bird*2 flower"]
    assert refusal(state, 0, "play wind") == refusal(state, 0, "play flower") == "swallows"
    assert reads(state, "flower ten") == "chant 2 ten flower"
    assert reads(state, "wind moon") == "four_beauties wind moon"
    assert legal(position("bird flower*2 wind", count=9, two_swallows=True), 0) == [
        "four_beauties flower wind"
    ]


@pytest.mark.parametrize(("season", "change"), [("summer", 1), ("winter", -1)])
def test_spring_snow(season, change):
    def after_a_play(spring_snow):
        state = play(position(season=season, spring_snow=spring_snow), "chant bird ten")
        while seen(state, "phase") == "discard":
            play(state, "discard bird")
        assert seen(state, "mover") == 1
        return seen(state, "hand_sizes")

    assert after_a_play("own_turn") == [3, 5 + change, 5, 5]
    assert after_a_play("every_play") == [size + change for size in [3, 5, 5, 5]]
    perched = play(position(count=20, season=season, spring_snow="every_play"), "perch")
    assert seen(perched, "hand_sizes", "phase") == ([6, 5, 5, 5], "play")


def test_spring_snow_is_announced_before_its_draw():
    state = position(spring_snow="own_turn")
    state.events = []
    play(state, "sing bird")
    assert [event.id for event in state.events] == ["sing", "snow", "drawn", "draw"]


def test_all_that_one_move_makes_a_player_discard_goes_at_once():
    state = position("wind bird*2", "bird*2 moon", season="autumn", spring_snow="every_play")
    assert seen(play(state, "dance wind at 1"), "owed") == [1, 2, 1, 1]
    assert "discard bird moon" in legal(play(state, "discard bird"), 1)


def test_a_move_is_forced_only_where_making_it_shows_that():
    assert position(count=9).view(0)["forced"] == "perch"
    assert position(count=9, perch="any_time").view(0)["forced"] is None
    assert position("bird ten*2", count=2, duty="sing").view(0)["forced"] is None
    for hand, forced in [(FILLER, "discard bird"), ("ten*2", None), ("ten", "discard ten")]:
        state = play(position("wind bird", hand), "dance wind at 1")
        assert [state.view(seat)["forced"] for seat in (0, 1, None)] == [None, forced, None]


def takes_back(state, text):
    (seat,) = state.actors()
    return state.can_take_back(seat, state.parse(seat, text))


def test_a_move_is_taken_back_only_if_neither_it_nor_the_wait_after_it_shows_anything():
    hand = "bird*2 wind moon"
    # A next player who did not perch at once would be known to hold an answer.
    assert not takes_back(position(hand), "chant bird*2")
    free = position(hand, perch="any_time")
    assert takes_back(free, "chant bird*2")
    for shows in ["perch", "dance moon at 1", "four_beauties", "dance wind at 1"]:
        assert not takes_back(free, shows)
    assert takes_back(position(hand, season="winter"), "dance wind at 1")
    assert not takes_back(position(hand, perch="any_time", spring_snow="own_turn"), "chant bird*2")


def test_a_discard_before_one_s_own_turn_is_taken_back_unless_it_was_forced():
    def blown(hand):
        return play(position("wind bird", hand), "dance wind at 1")

    assert takes_back(blown("ten myriad flower"), "discard ten")
    assert not takes_back(blown("bird ten flower"), "discard bird")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mode": "basic", "restart": False}, "restart=false needs mode=complete / mode=regular"),
        ({"mode": "simple", "banned": ["sparrows"]}, "banned=sparrows needs mode=complete"),
        ({"mode": "simple", "two_swallows": True}, "two_swallows=true needs mode=basic"),
        ({"mode": "regular", "spring_snow": "own_turn"}, "own_turn needs mode=complete"),
        ({"banned": [special.id for special in SETS[:4]]}, "at most 3"),
    ],
)
def test_options_that_cannot_work_together_are_refused(options, reason):
    with pytest.raises(hoitoi.BadOptions, match=reason):
        hoitoi.new("birdsong", 4, 1, **options)


def test_the_view_names_the_extra_rules_and_the_kinds_of_card():
    assert seen(position(), "extras") == []
    assert seen(position(medley=True, spring_snow="own_turn"), "extras") == [
        "medley",
        "spring_snow",
    ]
    assert seen(position(mode="simple"), "kinds") == [
        "bird",
        "ten",
        "hundred",
        "thousand",
        "myriad",
    ]
    assert seen(position(), "kinds")[5:] == ["flower", "wind", "moon"]


def test_every_extra_rule_has_a_lesson():
    assert {f"lesson.{name}" for name in GAME.reference["extras"]} <= set(GAME.texts())


def test_the_view_says_when_a_discard_is_for_the_hand_limit():
    drawn_over = play(position("moon bird", "bird*8"), "dance moon at 1")
    assert [drawn_over.view(seat)["over_limit"] for seat in (0, 1, None)] == [False, True, False]
    blown = play(position("wind bird", "bird*8"), "dance wind at 1").view(1)
    assert (blown["owed"][1], blown["over_limit"], blown["known_holder"]) == (1, False, 0)
