"""Cards and kingdoms are typed by their shown names, in any language."""

import unicodedata
from textwrap import wrap

import pytest

import hoitoi
from hoitoi.core.names import PIECES
from hoitoi.tables.typed_text import clean_line, clean_name
from tests.games.every_game import every_game
from tests.night import recorded

DOMINION = hoitoi.catalog()["dominion"]
THREE = ["chapel", "throne_room", "witch"]


def chosen(game, option, typed, **more):
    return hoitoi.new(game, **{option: typed}, **more).view(None)["options"][option]


@pytest.mark.parametrize(
    "typed",
    [
        "Chapel, Throne Room, Witch",
        "chapel,throneroom,witch,",
        "CHAPEL; Throne-Room; WITCH.",
        "Chapel Throne Room Witch",
        "Chapel, Throne\xa0Room and Witch",
        "Chapel\tThrone Room\tWitch\r\n",
        "1. Chapel\r\n2. Throne Room\r\n3. Witch",
        "- Chapel\n- Throne Room\n\n• Witch",
        '["Chapel", "Throne Room", "Witch"]',
        "Chapel / Throne Room | Witch",
        "\ufeffＣｈａｐｅｌ，throne_room，witch",
        "禮拜堂、王座廳和女巫。",
        "礼拜堂　王座厅　Witch",
        ["Chapel", "Throne Room", "女巫"],
    ],
)
def test_a_kingdom_as_people_type_it(typed):
    assert chosen("dominion", "kingdom", typed) == THREE


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("silver and gold", "silver_and_gold"),
        ("First Game", "first_game"),
        ("Village Square", "village_square_1e"),
        ("大富翁", "big_money_1e"),
    ],
)
def test_a_recommended_kingdom_needs_no_remark_in_brackets(typed, value):
    assert chosen("dominion", "kingdom", typed, edition="both") == value


@every_game
def test_every_shown_name_in_a_selection_is_read_back(game):
    texts = game.texts()
    for option in game.options.values():
        facts = option.describe()
        for item in facts.get("items", []):
            assert all(
                option.read(name) == [item] for name in texts[f"{option.label}.{item}"].values()
            )
        for value in facts["values"] if facts["kind"] == "selection" else []:
            names = texts[f"option.{option.name}.{value}"].values()
            assert all(option.read(name) == value for name in names)


def test_a_name_may_hold_a_comma_or_an_and():
    typed = "Wind, Flower, Snow, Moon, Heaven and Earth and Cool Breeze"
    assert chosen("birdsong", "banned", typed) == [
        *("wind_flower_snow_moon", "heaven_and_earth", "cool_breeze")
    ]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Chapel, Sea Hag, Mine", 'cannot be "Sea Hag"'),
        ("Chapel、Market Square", 'cannot be "Market Square"'),
        ("?!", 'cannot be "\\?!"'),
        ("Witch, 女巫", "at most 10 different"),
        ([7], 'cannot be "7"'),
    ],
)
def test_what_is_no_card_is_named(typed, says):
    with pytest.raises(hoitoi.BadOptions, match=says):
        hoitoi.new("dominion", kingdom=typed)


def test_the_form_is_told_just_what_each_edition_refuses():
    kingdom = DOMINION.options["kingdom"]
    for edition in DOMINION.options["edition"].values:
        for choice in kingdom.items + kingdom.values:
            offered = edition in kingdom.item_needs.get(choice, {"edition": [edition]})["edition"]
            try:
                DOMINION.set_up(options={"edition": edition, "kingdom": choice})
            except hoitoi.BadOptions:
                assert not offered
            else:
                assert offered


@pytest.mark.parametrize("game", ["dominion", "birdsong", "court", "pandemic", "tichu"])
@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_a_move_may_name_its_cards_as_they_are_shown(game, language):
    texts, steps = hoitoi.catalog()[game].texts(), recorded(game, 60)[1]

    def shown(word):
        keys = [f"{label}.{word}" for label in PIECES if f"{label}.{word}" in texts]
        return texts[keys[0]][language] if keys else word

    renamed = 0
    for state in (step.state for step in steps[:-1]):
        seat = state.actors()[0]
        for action in state.legal(seat)[:25]:
            verb, *rest = state.notation(seat, action).split()
            typed = " ".join([verb, *map(shown, rest)]).title()
            assert state.parse(seat, typed) == action, typed
            renamed += typed.lower() != state.notation(seat, action)
    assert renamed or language == "en"


ACCENTS = "a" + "\u0301\u0316" * 9000


@pytest.mark.parametrize(
    "read",
    [
        clean_name,
        clean_line,
        lambda text: hoitoi.new("dominion", kingdom=text),
        lambda text: hoitoi.new("dominion", kingdom=[text]),
        lambda text: hoitoi.new("dominion").parse(0, text),
        lambda text: hoitoi.bot(f"buys:{text}"),
        lambda text: hoitoi.bot('buys:buy = """' + "\\\n".join(wrap(text, 900)) + '"""'),
    ],
)
def test_text_is_measured_before_it_is_normalised(read, monkeypatch):
    normalize = unicodedata.normalize

    def only_short(form, text):
        assert max(map(len, text.split("\n"))) <= 2000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", only_short)
    with pytest.raises(ValueError, match=r"at most|1 to|not a move"):
        read(ACCENTS)


@pytest.mark.parametrize(
    "name", ["\u3164", "\u115f\u1160", "\uffa0 \u200b", "\u2800", "\ufe0f", "\u034f", "\U000e0100"]
)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(ValueError, match="A name is"):
        clean_name(name)


@pytest.mark.parametrize("name", ["阿明👩‍💻", "❤️", "\U0001fae9", "\ue5f2", "한글", "?", "ệ" * 40])
def test_a_name_that_can_be_seen_is_kept_however_it_is_composed(name):
    assert clean_name(unicodedata.normalize("NFD", name)) == name
