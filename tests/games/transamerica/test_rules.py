import pytest

import hoitoi
from hoitoi.games.transamerica import GAME, missing_cost
from hoitoi.games.transamerica.rules.board import COSTS, LINE_IDS, point_named
from tests.games.every_game import legal, move, refusal
from tests.games.transamerica.positions import TRUNK, pairs, position_with, told

WAITING = "San Diego, Buffalo, St. Louis, Dallas, New York"
NEARLY_THERE = "Los Angeles, Chicago, Oklahoma City, El Paso, Washington"
SHORT_OF_CHICAGO = TRUNK.removesuffix("-d13") + " e13-e14-e15-f16-f17"
# What each hand lacks once Chicago is joined.
LACKING = {
    0: NEARLY_THERE,
    2: "Los Angeles, Buffalo, Oklahoma City, El Paso, Washington",
    3: "San Francisco, Chicago, Oklahoma City, El Paso, Washington",
    4: "San Diego, Buffalo, St. Louis, Dallas, Washington",
}


def play(state, *texts):
    for text in texts:
        move(state, state.actors()[0], text)
    return state


def one_track_from_the_end(hands=(WAITING, NEARLY_THERE), **how):
    markers = " ".join(["i11", "i12", "i13", "i10"][: len(hands)])
    return position_with(markers, SHORT_OF_CHICAGO, hands, **how)


def scored(totals, losses, rounds_before=0, end_mark=0, **how):
    state = one_track_from_the_end([LACKING[lost] for lost in losses], totals=totals, **how)
    state.sheet, state.end_mark = [[0] * len(totals)] * rounds_before, end_mark
    return play(state, "build e13-d13")


# Set-up


def test_markers_go_on_any_free_point_and_all_before_any_track():
    state = hoitoi.new("transamerica", players=3, seed=1)
    assert len(state.legal(0)) == 188
    assert refusal(state, 0, "build e8-e9") == refusal(state, 0, "stop") == "must_start"
    assert refusal(state, 1, "start e9") == "not_your_turn"
    play(state, "start Denver")
    assert refusal(state, 1, "start f7") == "marker_there"
    play(state, "start e9", "start a1")
    assert refusal(state, 0, "start e7") == "started"
    assert "build f6-f7" in legal(state, 0)


@pytest.mark.parametrize(
    ("players", "small_table", "cards"), [(3, True, 25), (3, False, 35), (4, True, 35)]
)
def test_which_cards_are_in_use(players, small_table, cards):
    state = hoitoi.new("transamerica", players, seed=1, small_table=small_table)
    assert len(set(state.pieces())) == cards
    assert (point_named("Denver") in state.pieces()) == (cards == 35)


def test_six_players_leave_one_card_of_each_region():
    state = hoitoi.new("transamerica", players=6, seed=1)
    for hand in [*state.hands, state.undealt]:
        assert [card in deck for card, deck in zip(hand, state.decks(), strict=True)] == [True] * 5


# A turn


@pytest.mark.parametrize(
    "turn",
    [
        ["build e9-e8", "build e8-e7"],
        ["build e9-e8", "build e9-f10"],
        ["build e9-e8", "stop"],
        ["build e9-e10"],
    ],
)
def test_whole_turns(turn):
    state = position_with("e9 a1")
    for text in turn:
        move(state, 0, text)
    assert state.actors() == [1]


def test_refusals_say_why():
    state = position_with("e9 a1")
    assert refusal(state, 0, "build e8-e7") == "out_of_reach"
    assert refusal(state, 0, "stop") == "must_build"
    play(state, "build e9-e8")
    assert refusal(state, 0, "build e9-e10") == "too_dear"
    assert refusal(state, 0, "build e8-e9") == "track_there"


@pytest.mark.parametrize(
    "text", ["build e9-e8", "BUILD e8 e9", "build Omaha - e8", "build ｅ８-ｅ９"]
)
def test_a_line_can_be_typed_in_several_ways(text):
    state = position_with("e9 a1")
    assert state.notation(0, state.parse(0, text)) == "build e8-e9"


@pytest.mark.parametrize("text", ["build", "build e9", "build e9-e7", "build e9-e8-e7", "stop e9"])
def test_what_names_no_move(text):
    assert refusal(position_with("e9 a1"), 0, text) == "unreadable"


def test_the_second_track_may_use_what_the_first_has_joined():
    state = position_with("e9 e7", "e7-e6 e9-e8")
    assert refusal(state, 0, "build e6-e5") == "out_of_reach"
    play(state, "build e8-e7", "build e6-e5")
    assert told(state) == ["build", "join", "build"]
    assert "build e9-f10" in legal(state, 1)


def test_a_loop_is_legal():
    assert "build e8-f9" in legal(position_with("e9 a1", "e8-e9-f9"), 0)


def test_only_a_track_that_leaves_the_turn_open_can_be_taken_back():
    def free(state, text):
        return state.can_take_back(0, state.parse(0, text))

    state = position_with("e9 a1")
    assert free(state, "build e9-e8")
    assert not free(state, "build e9-e10")
    play(state, "build e9-e8")
    assert not free(state, "build e8-e7")
    assert not free(state, "stop")
    assert not free(position_with("e9 a1", tracks=1), "build e9-e8")
    assert not free(one_track_from_the_end(preset="published"), "build e13-d13")
    assert not free(hoitoi.new("transamerica"), "start e9")


# A round's end


def test_a_round_ends_at_once_whoever_laid_the_track():
    state = play(one_track_from_the_end(), "build e13-d13")
    assert told(state) == ["build", "complete", "show", "count", "round", "deal", "deal"]
    view = state.view(None)
    assert (view["sheet"], view["totals"]) == ([[5, 0]], [8, 13])
    assert (view["round"], view["mover"], view["tracks"]) == (2, 1, [])
    assert view["last_count"]["markers"] == ["i11", "i12"]
    assert view["last_count"]["hands"][1] == ["j5", "d13", "i11", "l10", "f17"]


def test_the_published_rules_let_the_mover_finish_the_turn():
    state = play(one_track_from_the_end(preset="published"), "build e13-d13")
    view = state.view(None)
    assert (view["complete"], view["last_count"], told(state)) == ([1], None, ["build", "complete"])
    assert play(state.clone(), "stop").sheet == [[5, 0]]
    assert play(state, "build i13-j13").sheet == [[4, 0]]


def test_the_second_track_may_complete_more_seats():
    next_door = "Los Angeles, Chicago, Oklahoma City, El Paso, New York"
    state = one_track_from_the_end([next_door, NEARLY_THERE], preset="published")
    assert play(state, "build e13-d13", "build f17-e17").sheet == [[0, 0]]


def test_a_mover_who_completes_gets_no_second_track():
    state = one_track_from_the_end([NEARLY_THERE, WAITING], preset="published")
    assert play(state, "build e13-d13").sheet == [[0, 5]]


@pytest.mark.parametrize(("marker_counts", "sheet"), [(False, [[5, 0]]), (True, [])])
def test_a_seat_is_complete_through_track_that_it_never_reached(marker_counts, sheet):
    state = position_with(
        "i11 a1", SHORT_OF_CHICAGO, [WAITING, NEARLY_THERE], marker_counts=marker_counts
    )
    assert play(state, "build e13-d13").sheet == sheet


@pytest.mark.parametrize(("marker_counts", "lost"), [(False, 19), (True, 24)])
def test_a_circle_of_passes_ends_the_round(marker_counts, lost):
    cheapest = "San Diego, Cincinnati, St. Louis, Dallas, Washington"
    state = position_with("a9 a1", "", [cheapest], full_pass=True, marker_counts=marker_counts)
    assert play(state, "stop", "stop").sheet[0][0] == lost
    assert told(state)[:3] == ["pass", "pass", "all_passed"]


def test_a_track_breaks_the_circle_of_passes():
    state = play(position_with("e9 a1", full_pass=True), "stop", "build a1-a2", "stop", "stop")
    assert (state.sheet, told(state)) == ([], ["pass", "build", "stop", "pass"])


@pytest.mark.parametrize(("preset", "rounds"), [("published", 1), ("house", 0)])
def test_the_last_piece_ends_the_round_in_mid_turn(preset, rounds):
    northwest = [line for line in LINE_IDS if all(int(end[1:]) < 9 for end in line.split("-"))]
    state = position_with("a1 m19", " ".join(sorted(northwest)[:83]), preset=preset, points=50)
    move(state, 0, legal(state, 0)[0])
    assert len(state.sheet) == rounds
    assert all(lost > 0 for losses in state.sheet for lost in losses)
    assert (state.actors(), state.budget) == (([1], 2) if rounds else ([0], 1))


def test_the_last_piece_leaves_no_turn_to_finish():
    last = len(pairs(SHORT_OF_CHICAGO)) + 1
    state = play(one_track_from_the_end(preset="published", tracks=last), "build e13-d13")
    assert state.sheet == [[5, 0]]


# The game's end


@pytest.mark.parametrize(
    ("preset", "lowest", "rounds_before", "mark"),
    [
        ("published", 7, 1, 4),
        ("published", 4, 1, 1),
        ("published", 3, 1, 0),
        ("published", 7, 0, 0),
        ("published", 7, 2, 0),
        ("house", 7, 1, 0),
    ],
)
def test_the_barrier_moves_once_after_round_two(preset, lowest, rounds_before, mark):
    state = scored([11, 11, lowest + 2], [0, 2, 2], rounds_before, preset=preset)
    assert (state.totals, state.end_mark, state.is_over) == ([11, 9, lowest], mark, False)


def test_the_barrier_stays_if_round_two_ends_the_game():
    state = scored([11, 2], [0, 2], 1, preset="published")
    assert (state.is_over, state.end_mark) == (True, 0)


def test_reaching_the_moved_mark_ends_the_game():
    assert scored([11, 9, 7], [0, 3, 3], 2, 4, preset="published").result() == ([11, 6, 4], [0])
    assert not scored([11, 9, 7], [0, 3, 3], 2).is_over


def test_totals_go_below_zero_and_equal_points_share_the_win():
    assert scored([5, 5, 2, 1], [0, 0, 2, 4]).result() == ([5, 5, 0, -3], [0, 1])


@pytest.mark.parametrize(("winner", "winners"), [("most_points", [0]), ("survivors", [0, 1])])
def test_who_wins(winner, winners):
    assert scored([6, 4, 2], [0, 2, 2], winner=winner).result() == ([6, 2, 0], winners)


def test_if_nobody_survives_the_most_points_win():
    state = play(
        position_with("e9 a1", tracks=1, winner="survivors", totals=[1, 19]), "build e8-e9"
    )
    scores, winners = state.result()
    assert (max(scores) <= 0, winners) == (True, [1])


def test_a_round_in_which_nobody_loses_still_counts():
    view = scored([13, 13], [0, 0]).view(None)
    assert (view["round"], view["opener"], view["totals"]) == (2, 1, [13, 13])


# Whole games, against a plain believer of the view


def reached(start, tracks):
    pairs, points, size = [{*line.split("-")} for line in tracks], {start}, 0
    while size < (size := len(points)):
        points = points.union(*[pair for pair in pairs if pair & points])
    return points


def lines_open_in(view):
    network = reached(view["markers"][view["mover"]], view["tracks"])
    return {
        f"build {line}"
        for line, cost in zip(LINE_IDS, COSTS, strict=True)
        if cost <= view["budget"] and line not in view["tracks"] and {*line.split("-")} & network
    }


@pytest.mark.parametrize("players", [2, 4, 6])
def test_moves_and_losses_follow_from_the_view(players):
    state = hoitoi.new("transamerica", players, seed=players, tracks=150)
    bot = hoitoi.bot("random", seed=players)
    while not state.sheet:
        view = state.view(None)
        if view["phase"] == "build":
            assert set(legal(state, view["mover"])) - {"stop"} == lines_open_in(view)
        state.apply(view["mover"], bot.choose(state, view["mover"]))
    count = state.view(None)["last_count"]
    assert state.sheet == [[missing_cost(hand, count["tracks"]) for hand in count["hands"]]]


# Samples


def complete_in(state):
    tracks = state.view(None)["tracks"]
    hands = [state.view(seat)["hand"] for seat in range(state.players)]
    return [seat for seat, hand in enumerate(hands) if {*hand} <= reached(hand[0], tracks)]


def test_a_sample_makes_just_the_announced_seats_complete():
    hands = [WAITING, NEARLY_THERE, "Seattle, Helena, Denver, Phoenix, Boston"]
    state = play(
        one_track_from_the_end(hands, preset="published", small_table=False), "build e13-d13"
    )
    for seed in range(10):
        assert complete_in(state.sample([0, None][seed % 2], seed)) == [1]


def test_a_sample_of_a_crowded_board_has_nobody_complete():
    state, bot = hoitoi.new("transamerica", players=6, seed=3), hoitoi.bot("random", seed=3)
    while not state.sheet:
        last = state.clone()
        state.apply(state.mover, bot.choose(state, state.mover))
    samples = [last.sample(0, seed) for seed in range(10)]
    assert [complete_in(sample) for sample in samples] == [[]] * 10
    assert len({str(sample.hands) for sample in samples}) == 10


def test_a_hint_is_the_seats_own_missing_track():
    state = one_track_from_the_end()
    assert GAME.hints(state, 1) == {"lines": ["d13-e13"], "cost": 1}
    fresh = hoitoi.new("transamerica", seed=1, marker_counts=True)
    assert GAME.hints(fresh, 2)["cost"] == missing_cost(fresh.view(2)["hand"])
