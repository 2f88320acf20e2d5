import pytest

from tests.games.tichu.positions import Table


def on(top, hand):
    """Seat 1 holds `hand`, and is to follow `top`."""
    held = " ".join(word.partition("=")[0] for word in top.split())
    return Table(f"{held} dog", hand, "j", "j").play(top)


def beats(play, top):
    choices = on(top, play).choices()
    return any(len(each.split()) == len(play.split()) for each in choices - {"pass"})


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("9 9 9 2 2", "8 8 8 a a"),
        ("4 4 5 5", "2 2 3 3"),
        ("6 6 7 7 8 8 9 9 10 10", "5 5 6 6 7 7 8 8 9 9"),
        ("a a a a", "2 2 2 2"),
        ("2g 3g 4g 5g 6g", "a a a a"),
        ("10r jr qr kr ar", "2g 3g 4g 5g 6g"),
        ("2g 3g 4g 5g 6g 7g", "10r jr qr kr ar"),
        ("2 2 2 2", "dr"),
        ("4g 5g 6g 7g 8g", "5 6 7 8 9"),
        ("2", "ma"),
        ("dr", "a"),
    ],
)
def test_the_higher_beats_the_lower_and_not_the_other_way(higher, lower):
    assert beats(higher, lower)
    assert not beats(lower, higher)


@pytest.mark.parametrize(
    ("play", "top", "why"),
    [
        ("4 4 5 5 6 6", "2 2 3 3", "wrong_length"),
        ("4 5 6 7 8 9", "ma 2 3 4 5", "wrong_length"),
        ("3s 4s 5s 6s 7s", "3g 4g 5g 6g 7g", "higher_bomb"),
        ("5 6 7 8 9", "4g 5g 6g 7g 8g", "higher_bomb"),
        ("8 ph", "8 8", "too_low"),
        ("ph", "dr", "too_low"),
        ("ma", "ph", "too_low"),
        ("9 9", "4", "wrong_kind"),
        ("ph=2 3 4 5 6", "2 3 4 5 6", "too_low"),
    ],
)
def test_what_does_not_beat_the_top_play_says_why(play, top, why):
    assert on(top, play.replace("=2", "")).refusal(play) == why


def test_a_straight_is_followed_at_its_own_length():
    assert on("ma 2 3 4 5", "4 5 6 7 8 9").choices() == {"4 5 6 7 8", "5 6 7 8 9", "pass"}


@pytest.mark.parametrize(
    "cards",
    [
        *("2 2 4 4", "7 7 7 ph", "3 3 3 3 ph", "ma ph", "dr ph", "7 7 7 ma ph"),
        *("a 2 3 4 5", "j q k a dr", "3 3 3 4 4 4", "dog 2", "2 3 4 5 6 7 8 9 10 j q k a ph"),
    ],
)
def test_these_are_nothing(cards):
    assert Table(cards).refusal(cards) == "no_combination"


@pytest.mark.parametrize(
    ("cards", "meaning"),
    [
        ("7 ph", "Pair of sevens"),
        ("7 7 ph", "Three sevens"),
        ("5 5 6 ph", "Stairs of 4 cards, up to sixes"),
        ("7 7 7 9 ph", "Full house, sevens"),
        ("k k 2 2 ph", "Full house, kings"),
        ("k k 2 2 ph=2", "Full house, twos"),
        ("ph 3 4 5 6", "Straight of 5, up to 7"),
        ("4g 5g 6g 7g ph", "Straight of 5, up to 8"),
        ("ma 2g 3g 4g 5g", "Straight of 5, up to 5"),
        ("4g 5g 6g 7g 8g", "Bomb: flush of 5, up to 8"),
        ("ph", "Phoenix, just above the Mah Jong"),
    ],
)
def test_a_play_is_named_before_it_is_made(cards, meaning):
    table = Table(cards.replace("=2", ""))
    state = table.state
    action = state.parse(0, table.in_full(0, cards))
    assert state.setup.game.english(state.meaning(0, action)) == meaning


@pytest.mark.parametrize(
    ("cards", "readings"),
    [
        ("3 4 5 6 ph", {"3 4 5 6 ph=2", "3 4 5 6 ph=7"}),
        ("2 3 4 5 ph", {"2 3 4 5 ph"}),
        ("j q k a ph", {"j q k a ph"}),
        ("ma 2 3 4 ph", {"ma 2 3 4 ph"}),
        ("2 2 k k ph", {"2 2 k k ph=2", "2 2 k k ph=k"}),
    ],
)
def test_the_phoenix_is_declared_only_where_it_has_two_readings(cards, readings):
    assert {each for each in Table(cards).choices() if len(each.split()) == 5} == readings


def test_only_a_reading_that_beats_the_table_is_offered():
    assert on("2 3 4 5 6", "3 4 5 6 ph").choices() == {"3 4 5 6 ph=7", "pass"}
    assert on("q q q 3 3", "k k 2 2 ph").choices() == {"2 2 k k ph=k", "pass"}


def test_the_declaration_binds_the_next_player():
    assert beats("3 3 3 8 8", "k k 2 2 ph=2")
    assert not beats("q q q 8 8", "k k 2 2 ph=k")
    assert beats("a a a 8 8", "k k 2 2 ph=k")


def test_the_phoenix_cannot_be_declared_as_what_it_is_not():
    assert Table("3 4 5 6 ph").refusal("3 4 5 6 ph=9") == "phoenix_rank"
    assert Table("2 3 4 5 ph").refusal("2 3 4 5 ph=mahjong") == "phoenix_rank"


@pytest.mark.parametrize(
    ("under", "hand", "choices"),
    [("j", "j q", {"q"}), ("9", "9 10", {"10"}), ("a", "a dr", {"dr"}), ("ma", "2", {"2"})],
)
def test_the_phoenix_alone_is_half_a_rank_above_the_card_under_it(under, hand, choices):
    table = Table(f"{under} 4", "ph 4", hand).play(under, "ph")
    assert table.choices() == {*choices, "pass"}


def test_a_flush_with_the_phoenix_is_no_bomb():
    table = Table("k 2", "3", "4g 5g 6g 7g ph").play("k")
    assert table.refusal("4 5 6 7 ph", seat=2) == "only_a_bomb"


def test_any_five_of_a_longer_flush_are_a_bomb():
    table = Table("k 2", "3", "4g 5g 6g 7g 8g 9g").play("k")
    assert table.choices(2) == {"4 5 6 7 8", "5 6 7 8 9", "4 5 6 7 8 9"}
