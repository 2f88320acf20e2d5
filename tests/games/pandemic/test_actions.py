"""Actions, roles, the hand limit, events, and questions between seats."""

import pytest

import hoitoi
from tests.games.every_game import legal, refusal
from tests.games.pandemic.positions import cubes_of, play, seen, staged

DRAW = TURN_A_CARD = "continue"
BLUES = "chicago essen london madrid milan"
SEVEN = "bogota lagos lima miami cairo delhi osaka"
SIX_LABS = "atlanta paris lima delhi osaka sydney"


def starting(state, seat, *verbs):
    return [move for move in legal(state, seat) if move.split()[0] in verbs]


def test_the_four_ways_to_travel():
    state = staged(hands=["atlanta lima"], labs="atlanta cairo")
    assert starting(state, 0, "walk", "fly", "shuttle") == [
        *("walk chicago", "walk miami", "walk washington", "fly lima", "shuttle cairo")
    ]
    assert len(starting(state, 0, "charter")) == 47
    assert refusal(state, 0, "fly atlanta") == "already_there"
    assert refusal(state, 0, "walk lima") == "not_linked"
    assert refusal(state, 0, "treat blue") == "no_cubes"
    play(state, "charter cairo", "shuttle atlanta", "fly lima", "walk santiago")
    assert (seen(state, "pawns")[0], seen(state, "discards")) == ("santiago", ["atlanta", "lima"])
    assert legal(state, 0) == ["continue"]
    assert refusal(state, 0, "walk lima") == "no_actions"


def test_only_the_card_of_the_city_is_shared_unless_the_researcher_gives():
    together = {"pawns": "hong_kong hong_kong"}
    state = staged(hands=["hong_kong paris airlift", "lima"], **together)
    assert starting(state, 0, "give", "take") == ["give planner hong_kong"]
    assert refusal(state, 0, "give planner paris") == "other_city"
    state = staged(hands=["", "hong_kong paris"], **together)
    play(state, "take planner hong_kong")
    assert (seen(state, "hands"), seen(state, "actions_left")) == ([["hong_kong"], ["paris"]], 3)

    state = staged("researcher medic", hands=["paris airlift", "lima"], **together)
    assert starting(state, 0, "give", "take") == ["give medic paris"]
    assert refusal(state, 0, "give medic airlift") == "event_shared"
    state = staged("medic researcher", hands=["lima", "paris airlift"], **together)
    assert starting(state, 0, "give", "take") == ["take researcher paris"]


def test_each_give_names_its_receiver():
    state = staged("scientist medic engineer", pawns="cairo cairo cairo", hands=["cairo"])
    assert starting(state, 0, "give") == ["give medic cairo", "give engineer cairo"]


@pytest.mark.parametrize(("preset", "discards"), [("house", 1), ("published", 2)])
def test_the_hand_limit_after_a_draw(preset, discards):
    state = staged(preset=preset, hands=[SEVEN])
    assert refusal(state, 0, "discard lima") == "within_limit"
    play(state, DRAW)
    for card in SEVEN.split()[:discards]:
        assert refusal(state, 0, "continue") == "must_discard"
        play(state, f"discard {card}")
    assert seen(state, "phase") == "infect"


def test_a_receiver_discards_before_the_next_action():
    state = staged(hands=["atlanta", f"{SEVEN} tokyo"])
    play(state, "give planner atlanta")
    assert (state.actors(), legal(state, 0)) == ([1], [])
    play(state, "discard tokyo")
    assert (state.actors(), seen(state, "actions_left")) == ([0], 3)


def test_an_event_makes_room_in_a_hand_and_one_infection_step_follows():
    state = staged(preset="published", hands=[SEVEN], draws="immunity paris", turned="seoul")
    play(state, DRAW, "immunity seoul", "discard paris", TURN_A_CARD, TURN_A_CARD)
    view = state.view(None)
    assert (len(view["infection_discards"]), view["immune"]) == (2, ["seoul"])
    assert (view["current"], view["actions_left"]) == (1, 4)


def test_the_dispatcher_pays_from_their_own_hand():
    state = staged("dispatcher medic", pawns="atlanta lima", hands=["lima", "paris"])
    moves = legal(state, 0)
    assert {"charter osaka medic", "fly lima", "send lima", "send atlanta medic"} < set(moves)
    assert refusal(state, 0, "charter osaka") == "not_in_hand"
    assert refusal(state, 0, "fly paris medic") == "not_in_hand"
    assert refusal(state, 0, "send paris") == "no_pawn"
    play(state, "charter osaka medic", "send osaka")
    assert (seen(state, "pawns"), seen(state, "hands")) == (["osaka"] * 2, [[], ["paris"]])
    assert refusal(staged(), 0, "walk miami planner") == "not_dispatcher"


def test_with_six_labs_out_one_is_moved():
    state = staged("engineer medic", pawns="cairo cairo", labs=SIX_LABS, hands=["", "free_lab"])
    assert refusal(state, 0, "build") == refusal(state, 1, "free_lab essen") == "must_move_lab"
    play(state, "build atlanta", (1, "free_lab essen paris"))
    assert set(seen(state, "labs")) == {"cairo", "essen", "lima", "delhi", "osaka", "sydney"}
    assert (seen(state, "actions_left"), seen(state, "discards")) == (3, ["free_lab"])
    assert refusal(staged("engineer medic", pawns="cairo cairo"), 0, "build atlanta") == "labs_left"


def test_anyone_else_builds_with_the_card():
    assert refusal(staged(pawns="cairo cairo"), 0, "build") == "not_in_hand"
    state = staged(pawns="cairo cairo", hands=["cairo"])
    play(state, "build")
    assert (seen(state, "labs"), seen(state, "discards")) == (["atlanta", "cairo"], ["cairo"])


def test_the_engineer_flies_once_a_turn_in_the_second_edition():
    engineer = {"roles": "engineer medic", "hands": ["lima paris"]}
    assert refusal(staged(**engineer), 0, "jet osaka lima") == "cannot_jet"
    state = staged(preset="published", **engineer)
    play(state, "jet osaka lima", "build")
    assert (seen(state, "pawns")[0], seen(state, "discards")) == ("osaka", ["lima"])
    assert refusal(state, 0, "jet cairo paris") == "cannot_jet"


def test_a_cure_takes_exactly_its_cards_at_a_lab():
    state = staged("medic scientist", hands=[f"{BLUES} paris lima"], cubes={"paris": 1})
    assert len(starting(state, 0, "cure")) == 6
    for cards in (
        f"{BLUES} paris",
        "chicago essen london madrid",
        "chicago essen london madrid lima",
    ):
        assert refusal(state, 0, f"cure {cards}") == "cure_size"
    play(state, "walk miami")
    assert refusal(state, 0, f"cure {BLUES}") == "no_lab"
    play(state, "walk atlanta", "cure milan madrid london essen chicago")
    view = state.view(0)
    assert (view["cured"], view["eradicated"], view["hands"][0]) == (
        ["blue"],
        [],
        ["paris", "lima"],
    )


def test_eradication_needs_the_cure():
    state = staged(hands=["algiers cairo delhi moscow"], cubes={"atlanta yellow": 1}, turns="delhi")
    play(state, "cure algiers cairo delhi moscow", "treat yellow")
    assert seen(state, "eradicated") == ["black"]
    play(state, DRAW, TURN_A_CARD)
    assert seen(state, "cubes") == {}


def test_the_fourth_cure_wins_for_all():
    state = staged("medic planner", hands=[BLUES], cured="yellow black red", cubes={"paris": 3})
    assert play(state, f"cure {BLUES}")[-1].id == "won"
    assert state.result() == ([1, 1], [0, 1])


@pytest.mark.parametrize(
    ("roles", "cured", "left"),
    [("medic planner", "", {}), ("planner medic", "", {"blue": 2}), ("planner medic", "blue", {})],
)
def test_treating(roles, cured, left):
    cubes = {"paris": 3, "paris black": 2}
    state = staged(roles, pawns="paris lima", cubes=cubes, cured=cured)
    play(state, "treat blue")
    assert (seen(state, "cubes")["paris"], seen(state, "actions_left")) == ({**left, "black": 2}, 3)


def test_the_medic_clears_when_a_cure_is_found_and_on_any_arrival():
    reds = "osaka seoul taipei tokyo"
    state = staged("scientist medic", pawns="atlanta osaka", hands=[reds], cubes={"osaka": 2})
    events = play(state, f"cure {reds}")
    assert [event.id for event in events] == ["cure", "clear", "eradicate"]
    assert seen(state, "eradicated") == ["red"]

    cubes = {"osaka": 2, "seoul": 1}
    state = staged("scientist medic", hands=["airlift"], cubes=cubes, cured="red")
    play(state, "airlift osaka medic")
    assert cubes_of(state, "red") == {"seoul": 1}


def test_the_planner_keeps_an_event_outside_the_hand_and_plays_it_once():
    state = staged("planner medic", "published", hands=[SEVEN], discards="airlift forecast paris")
    assert starting(state, 0, "retrieve") == ["retrieve airlift", "retrieve forecast"]
    play(state, "retrieve airlift")
    assert refusal(state, 0, "retrieve forecast") == "cannot_retrieve"
    play(state, "airlift sydney")
    assert starting(state, 0, "retrieve", "airlift") == ["retrieve forecast"]
    assert (seen(state, "spent"), seen(state, "hand_sizes")[0]) == (["airlift"], 7)


def test_an_event_out_of_turn_costs_the_turn_nothing():
    state = staged("scientist medic engineer", hands=["", "", "free_lab"])
    play(state, "pass", "pass", (2, "free_lab lima"))
    assert (state.actors(), seen(state, "actions_left")) == ([0], 2)
    play(state, DRAW, TURN_A_CARD, TURN_A_CARD)
    assert state.actors() == [1]


def test_silent_night_after_the_first_card_skips_the_next_turns_step():
    state = staged(hands=["", "silent_night"])
    play(state, DRAW, TURN_A_CARD, (1, "silent_night"), TURN_A_CARD, "retrieve silent_night")
    assert refusal(state, 1, "silent_night") == "already_silent"
    assert [event.id for event in play(state, DRAW, "continue")][-2:] == ["silent", "turn"]
    assert (len(seen(state, "infection_discards")), seen(state, "silent_night")) == (2, False)


def test_a_forecast_holds_the_game_until_its_cards_are_back():
    six = ["lima", "paris", "cairo", "osaka", "seoul", "essen"]
    state = staged(hands=["airlift", "forecast"], turns=" ".join(six))
    play(state, (1, "forecast"))
    assert (seen(state, "forecast"), len(state.legal(1))) == (six, 720)
    assert refusal(state, 0, "airlift lima") == "held_up"
    assert refusal(state, 0, "arrange " + " ".join(six)) == "no_forecast"
    assert refusal(state, 1, "arrange lima") == "must_arrange"
    play(state, "arrange " + " ".join(reversed(six)), DRAW, TURN_A_CARD, TURN_A_CARD)
    assert seen(state, "infection_discards") == ["essen", "seoul"]


def test_a_declined_request_costs_nothing_and_stands_until_an_action_is_spent():
    state = staged("dispatcher medic", "published", hands=["lima"])
    play(state, "fly lima medic")
    assert (state.actors(), legal(state, 1), legal(state, 0)) == ([1], ["accept", "decline"], [])
    play(state, "decline")
    assert (seen(state, "actions_left"), seen(state, "hands")[0]) == (4, ["lima"])
    assert refusal(state, 0, "walk miami medic") == "declined"
    play(state, "pass", "fly lima medic", "accept")
    assert (seen(state, "actions_left"), seen(state, "pawns")) == (2, ["atlanta", "lima"])


def test_a_power_that_is_granted_outright_can_be_proposed_instead():
    state = staged(hands=["", "atlanta"])
    assert refusal(state, 0, "propose walk miami") == "nobody_to_ask"
    play(state, "propose take planner atlanta")
    assert seen(state, "request") == {"seat": 0, "move": "take planner atlanta"}
    play(state, "decline")
    assert refusal(state, 0, "take planner atlanta") == "declined"


@pytest.mark.parametrize(
    ("hand", "answers"), [("atlanta", ["give scientist atlanta"]), ("lima", [])]
)
def test_a_closed_hand_is_asked_whatever_it_holds(hand, answers):
    state = staged(hands=["", hand], closed=True)
    assert refusal(state, 0, "take planner atlanta") == "hands_closed"
    play(state, "ask planner")
    assert legal(state, 1) == [*answers, "decline"]
    play(state, legal(state, 1)[0])
    assert (state.actors(), seen(state, "actions_left")) == ([0], 4 - len(answers))
    assert seen(state, "hands") == [["atlanta"] * len(answers), []]


def test_the_holder_of_an_event_can_make_the_game_wait_once_in_a_window():
    state = staged("scientist medic engineer", hands=["", "free_lab"])
    play(state, DRAW)
    assert refusal(state, 2, "wait") == "no_event"
    play(state, (1, "wait"))
    assert refusal(state, 0, "continue") == "held_up"
    play(state, "continue")
    assert (state.actors(), seen(state, "infection_discards")) == ([0], [])
    assert refusal(state, 1, "wait") == "already_waited"
    play(state, TURN_A_CARD, (1, "wait"), "free_lab lima")
    assert (state.actors(), seen(state, "phase"), seen(state, "turned")) == ([0], "infect", 1)


def test_the_second_editions_names_are_read():
    state = staged(hands=["toronto"], cubes={"toronto red": 1})
    play(state, "Fly Montréal", "treat orange")
    assert seen(state, "cubes") == {}


@pytest.mark.parametrize(
    "text",
    [
        *("propose", "walk", "walk airlift", "walk miami nurse", "treat green", "discard epidemic"),
        *("cure", "cure lima lima lima lima", "pass 2", "give medic atlanta", "jet lima forecast"),
    ],
)
def test_words_that_name_no_move(text):
    assert refusal(staged(), 0, text) == "unreadable"


def test_roles_are_named_for_every_seat():
    with pytest.raises(hoitoi.BadOptions, match="each of the 3 seats, not 2"):
        hoitoi.new("pandemic", 3, roles=["medic", "planner"])
