"""What a design says happens, and one that cannot be played is refused at its line."""

import json

import pytest

import hoitoi
from hoitoi.games.birdsong.designs.menu import MENU
from hoitoi.games.birdsong.designs.reading import PARTS, packaged
from tests.games.birdsong.positions import FILLER, GAME, play, position, reads, seen
from tests.games.every_game import legal, refusal
from tests.games.playthrough import digest
from tests.test_manual import ROOT, blocks

NIGHT_SONGS = blocks("docs/games/birdsong-designs.md", "toml")[0]


def rule(when, effects, more=""):
    return f'[rules.mine]\nwhen = "{when}"\neffects = [{effects}]\n{more}'


def a_set(effects, recipe='{ of = ["ten"], count = 2 }'):
    return f"[sets.mine]\nrecipe = [{recipe}]\neffects = [{effects}]\n"


@pytest.mark.parametrize(
    "design",
    [
        "# nothing",
        packaged("owner"),
        "\ufeff[deck]\r\nbird\u00a0=\u300054\r\n",
        'ending.last_card = "Any_Way"',
    ],
)
def test_the_owners_design_written_out_plays_as_no_design(design):
    assert digest(GAME.set_up(4, None, {"design": design})) == digest(GAME.set_up(4))


def test_the_manuals_example():
    state = position("bird*2 moon", design=NIGHT_SONGS)
    assert GAME.english(state.meaning(0, state.parse(0, "play bird moon 2"))) == "夜曲"
    assert seen(play(state, "night_song at 2"), "hand_sizes", "limit") == ([1, 5, 7, 5], 9)
    assert len(state.pieces()) == 102

    state = play(position("flower thousand*2 bird", design=NIGHT_SONGS), "chant flower thousand*2")
    assert seen(state, "hand_sizes") == [1, 6, 5, 5]


def test_the_numbers_of_a_design_are_played():
    design = """
        worth = { bird = 2, myriad = 9, flower = 3 }
        phrase = { bird_carries = 2, largest_flock = 2 }
        dance.moon_draws = 3
        perch.draws = 2
        seasons.spring = { perch_draws = 1 }
    """
    state = position("bird*3 ten myriad flower moon", "ten", design=design)
    assert reads(state, "bird ten myriad") == "chant 12 bird ten myriad"
    assert reads(state, "flower ten") == "chant 4 ten flower"
    assert refusal(state, 0, "play bird*3") == "bases"
    assert seen(play(state, "dance moon at 2", "perch"), "hand_sizes") == [6, 4, 8, 5]
    dealt = hoitoi.new("birdsong", 3, 1, design="hand = { size = 11, limit = 12 }").view(None)
    assert (sorted(dealt["hand_sizes"]), dealt["limit"]) == ([10, 11, 11], 12)


@pytest.mark.parametrize(
    ("who", "sizes"),
    [
        ("self", [2, 5, 2, 6]),
        ("next", [1, 6, 2, 6]),
        ("previous", [1, 5, 2, 7]),
        ("others", [1, 6, 3, 7]),
        ("everyone", [2, 6, 3, 7]),
        ("fewest", [2, 5, 2, 6]),
        ("most", [1, 5, 2, 7]),
    ],
)
def test_an_effect_falls_on_whom_it_names(who, sizes):
    design = a_set(f'{{ do = "draw", who = "{who}" }}')
    state = position("ten*2 bird", FILLER, "bird*2", "bird*6", design=design)
    assert seen(play(state, "mine"), "hand_sizes") == sizes


@pytest.mark.parametrize(
    ("effect", "after"),
    [
        ('{ do = "set_count", amount = 2 }', (2, "open")),
        ('{ do = "move_count", amount = -9 }', (1, "sing")),
        ('{ do = "move_count", amount = 3 }', (8, "sing")),
        ('{ do = "open_duty" }', (5, "open")),
    ],
)
def test_effects_on_the_count(effect, after):
    state = position("ten*2 bird", count=5, duty="sing", design=a_set(effect))
    assert seen(play(state, "mine"), "count", "duty") == after


@pytest.mark.parametrize(
    ("when", "more", "fired"),
    [
        ("sing", "", [0]),
        ("chant", "", [1]),
        ("phrase", "", [0, 1]),
        ("dance", "", [2]),
        ("play", "", [0, 1, 2]),
        ("perch", "", [3, 0, 1, 2]),
        ("unanswered", "", [2]),
        ("restart", "", [2]),
        ("season", "", [0]),
        ("turn", 'seasons = ["summer"]', [0, 1, 2, 3]),
        ("phrase", "least_count = 2", [1]),
        ("phrase", "most_count = 4", [0]),
        ("play", "least_cards = 2", [1]),
        ("play", "most_held = 1", [0]),
        ("play", "on = false", []),
    ],
)
def test_a_rule_fires_at_its_trigger_alone(when, more, fired):
    hands = ["bird ten", "bird myriad ten*2", "flower bird ten", "hundred"]
    design = "perch.draws = 0\n" + rule(when, "", more)
    state = position(*hands, design=design)
    state.events = []
    play(state, "sing bird", "chant bird myriad", "dance flower", *["perch"] * 4)
    assert [event.args["seat"] for event in state.events if event.id == "rule"] == fired


def test_a_rule_of_the_deal_fires_for_the_opener():
    view = hoitoi.new("birdsong", 4, 1, design=rule("deal", '{ do = "draw", amount = 3 }')).view(0)
    assert view["hand_sizes"][view["opener"]] == 10


def test_effects_fire_no_triggers():
    design = rule("play", '{ do = "discard", who = "next" }, { do = "set_count" }')
    state = position("bird*2", design=design)
    state.events = []
    play(state, "sing bird", "discard bird")
    assert [event.id for event in state.events] == ["sing", "rule", "count", "discard"]


def test_a_rule_binds_as_a_set_does():
    design = rule("sing", '{ do = "bind", who = "next", cards = ["bird"] }', 'name = "Hush"')
    state = play(position("bird*2", design=design), "sing bird")
    assert legal(state, 1) == ["perch"]
    with pytest.raises(hoitoi.IllegalMove, match="Hush binds you"):
        state.parse(1, "chant bird ten")


def test_a_last_card_that_must_be_played_is_not_blown_away():
    hands = ["wind bird", "ten"]
    assert play(position(*hands), "dance wind at 1", "discard ten").result().winners == [1]
    state = play(position(*hands, design='ending.last_card = "played"'), "dance wind at 1")
    assert (seen(state, "hand_sizes"), legal(state, 1)) == ([1, 1, 5, 5], ["perch"])


def test_scoring():
    design = "scoring = { ten = 5, discard = 3, going_out = 10 }"
    state = play(position("wind", design=design), "dance wind at 1", "discard bird")
    assert state.result().scores == [10, -11, -9, -9]


def test_a_cap_on_turns_ends_a_deal_in_which_nothing_moves():
    design = "perch.draws = 0\nending.most_turns = 9"
    state = position("ten", "ten*2", design=design, players=2)
    assert play(state, *["perch"] * 9).result().winners == [0]


def test_literal_snow_falls_once_for_each_card():
    state = play(position("bird*3", design=packaged("parts/literal_snow")), "chant bird*2")
    assert seen(state, "hand_sizes") == [3, 7, 7, 7]


def test_the_heuristic_values_a_set_by_what_it_does():
    def plays_it(effect):
        state = position("bird*5", count=4, duty="sing", design=a_set(effect, '{ of = ["bird"] }'))
        return state.notation(0, hoitoi.bot("heuristic").choose(state, 0)).startswith("mine")

    assert plays_it('{ do = "draw", who = "others", amount = 6 }')
    assert not plays_it('{ do = "draw", amount = 6 }')


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("\n[deck]\nbirds = 3", "key", 3),
        ("[deck]\n# many\nbird = 97", "number", 3),
        ("[deck]\nbird = 5.5e1", "number", 2),
        ("[deck]\nbird = true", "number", 2),
        ("[deck]\nbird = 48\nbird = 40", "toml", 3),
        ("\nname = 夜曲", "toml", 2),
        ("deck = 3", "table", 1),
        ('\nname = "a\\nb"', "name", 2),
        ("\n# \x00", "letter", 2),
        ("#\n" * 6001, "long", 6001),
        ("\n#" + "." * 500, "long_line", 2),
        ("a = " + "[\n" * 3000, "toml", None),
        ("[deck]\nten = 1\n[hand]\nlimit = 13", "limit", 4),
        ("[deck]\nbird = 6\n[hand]\nsize = 20", "deal", 4),
        ("\n[deck]\nbird = 96\nflower = 24", "birds", 2),
        ("[deck]\nbird = 96\nten = 24\nhundred = 24\nthousand = 24\nmyriad = 24", "deck", 1),
        ('\n[sets."夜曲"]', "id", 2),
        ("\n[sets.perch]", "id_taken", 2),
        ("\n[sets.mine]", "missing", 2),
        ("".join(f'[rules.r{n}]\nwhen = "turn"\n' for n in range(13)), "many", 25),
        (a_set('\n{ do = "draw" },\n{ do = "exec" }'), "choice", 5),
        (a_set('{ do = "name_count" },\n{ do = "add_season" }'), "names_two", 4),
        (a_set('{ do = "bind" },\n{ do = "bind" }'), "binds_twice", 4),
        (a_set("", '{ of = ["ten"] },\n{ of = ["ten"] }'), "overlap", 3),
        (a_set("", '{ of = ["ten"], count = 2, alike = "different" }'), "different", 2),
        ("[sets.sparrows]\neffects = 3", "list", 2),
        (rule("turn", '{ do = "draw", who = "chosen" }'), "sets_only", 3),
        (
            "hand.highest_limit = 24\n"
            + a_set(
                '{ do = "name_count", amount = 9 }',
                f"{{ of = {MENU['part']['of']['values']}, or_more = true }}",
            ),
            "moves",
            3,
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_design_is_refused_at_its_line(text, key, line):
    with pytest.raises(hoitoi.BadOptions, match=f"^Line {line or ''}") as refused:
        hoitoi.new("birdsong", design=text)
    assert refused.value.reason.key == f"refuse.design_{key}"
    assert line in (None, refused.value.reason.args["line"])


def test_the_board_has_words_for_all_of_the_menu():
    texts = json.loads((ROOT / "web/src/games/birdsong/texts.json").read_text("utf-8"))
    keys = [f"does.{do}" for do in MENU["effects"] if do != "move_count"]
    keys += [f"when.{when}" for when in MENU["rule"]["when"]["values"]]
    keys += [f"who.{who}" for who in MENU["effects"]["draw"]["who"]["values"][1:]]
    keys += [f"weather.{key}" for key in MENU["season"]]
    keys += [
        f"field.{section}" if key in MENU["part"]["of"]["values"] else f"field.{section}.{key}"
        for section, fields in MENU["sections"].items()
        for key, field in fields.items()
        if field["kind"] == "number"
    ]
    assert [key for key in keys if key not in texts] == []


@pytest.mark.parametrize("part", PARTS)
def test_each_ready_made_part_has_its_names_and_comes_into_play(part):
    assert {f"part.{part}", f"part.{part}.help"} <= set(GAME.texts())
    fired = set()
    for seed in range(10):
        state = hoitoi.new("birdsong", 4, seed, design=packaged(f"parts/{part}"))
        state.events = []
        while not state.is_over:
            state.apply(state.asked, hoitoi.bot("heuristic").choose(state, state.asked))
        fired |= {event.args["name"] for event in state.events if event.id == "rule"}
    assert fired == set(GAME.reference["parts"][part])
    assert {f"set.{name}" for name in fired} <= set(GAME.texts())
