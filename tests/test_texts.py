"""No text is missing in any language."""

import json
import re
from pathlib import Path

import pytest
from opencc import OpenCC

from hoitoi.conformance._play import play
from hoitoi.core.texts import PLACEHOLDER
from tests.games.every_game import every_game

ROOT = Path(__file__).parent.parent
FILES = sorted(path for top in ("src", "web/src") for path in (ROOT / top).rglob("texts.json"))
HAN = re.compile("[\u4e00-\u9fff]")
SAID_IN_ENGLISH = re.compile(r"\b[Pp]ass(e[sd])?\b")  # the owner's word in Tichu
SIMPLIFY = OpenCC("hk2s")


def names_in(template):
    return {found[1] for found in PLACEHOLDER.finditer(template)}


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.parent.relative_to(ROOT)))
def test_each_text_is_there_in_three_languages(path):
    for key, text in json.loads(path.read_text("utf-8")).items():
        assert list(text) == ["en", "zh-Hant", "zh-Hans"], key
        assert all(text.values()), key
        assert names_in(text["en"]) == names_in(text["zh-Hant"]) == names_in(text["zh-Hans"]), key
        assert SIMPLIFY.convert(text["zh-Hans"]) == text["zh-Hans"], f"{key} is not Simplified"
        if re.search("[a-z]{3}", SAID_IN_ENGLISH.sub("", PLACEHOLDER.sub("", text["en"]))):
            assert HAN.search(text["zh-Hant"]), f"{key} is not translated"


@every_game
def test_all_that_a_game_declares_has_a_text(game):
    keys = ["title", "blurb", *(f"preset.{name}" for name in game.presets)]
    keys += [f"bot.{name}" for name in game.bots]
    for name, option in game.options.items():
        domain = option.describe()
        keys += [f"option.{name}", f"option.{name}.help"]
        keys += [f"option.{name}.{value}" for value in domain.get("values", [])]
        keys += [f"{domain['label']}.{item}" for item in domain.get("items", [])]
    assert [key for key in keys if key not in game.texts()] == []


@every_game
def test_every_event_has_a_text_that_its_arguments_fill(game):
    texts = game.texts()
    played = [play(game.set_up(None, name), "random", 1) for name in game.presets]
    for event in (event for each in played for step in each.steps for event in step.events):
        for found in PLACEHOLDER.finditer(texts[f"event.{event.id}"]["en"]):
            value = event.args[found[1]]
            if found[2] not in (None, "seat"):
                for each in value if isinstance(value, list) else [value]:
                    word = each if isinstance(each, str) else json.dumps(each)
                    assert f"{found[2]}.{word}" in texts


@every_game
def test_every_refusal_and_event_named_in_the_source_has_a_text(game):
    folders = [ROOT / "src/hoitoi/core", ROOT / "src/hoitoi/games" / game.id]
    source = "".join(path.read_text("utf-8") for each in folders for path in each.rglob("*.py"))
    refusals = re.findall(r'(?:illegal|refuse|bad_options)\(\s*"(\w+)"', source)
    events = re.findall(r'\.tell\(\s*"(\w+)"', source)
    keys = {f"refuse.{key}" for key in refusals} | {f"event.{key}" for key in events}
    assert len(keys) > 10
    assert keys - set(game.texts()) == set()


def keys_of(*folders):
    files = [path for folder in folders for path in (ROOT / folder).rglob("texts.json")]
    keys = [key for path in files for key in json.loads(path.read_text("utf-8"))]
    assert len(keys) == len(set(keys)), "two files give the same key"
    return set(keys)


SERVER = ("src/hoitoi/core", "src/hoitoi/tables", "src/hoitoi/club", "src/hoitoi/server")


def test_every_refusal_of_the_server_has_a_text():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    named = {f"refuse.{key}" for key in re.findall(r'\*?\breason\(\s*"(\w+)"', source)}
    assert len(named) > 10
    assert named - keys_of(*SERVER) == set()


def named_in_pages(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.ts*")]
    source = "".join(path.read_text("utf-8") for path in paths)
    return set(re.findall(r'\bt\(\s*"([\w.]+)"', source))


COMMON = keys_of(*SERVER, "web/src/shell")


def test_every_text_that_the_shell_names_is_there():
    given_by_a_game = {"title", "blurb", "first_game"}
    assert named_in_pages("web/src/shell", "web/src/kit") - COMMON == given_by_a_game


@every_game
def test_every_text_that_a_board_names_is_there(game):
    board = f"web/src/games/{game.id}"
    assert named_in_pages(board) - COMMON - keys_of(board) - set(game.texts()) == set()
