"""`hoitoi compare`, and the playtest that is built on it."""

import json
import re

from click.testing import CliRunner

from hoitoi.cli import hoitoi
from hoitoi.lab.playtest import trials
from hoitoi.lab.playtest.page import FILES
from tests.games.every_game import tally

BOTS = ["heuristic", "random", "random"]


def printed(*arguments):
    ran = CliRunner().invoke(hoitoi, [*arguments, "--jobs", "1"], catch_exceptions=False)
    assert ran.exit_code == 0, ran.stderr
    return ran.stdout


def compare(*arguments):
    table = ["birdsong", "--seats", ",".join(BOTS), "--seed", "5", "--games", "150"]
    return printed("compare", *table, *arguments)


def test_it_says_in_words_what_differs_and_what_is_noise():
    _, short, same, _ = compare("--against", "Phrase=per_unit", "--vary", "recite").split("\n\n")
    real, noise = short.split("What may be only noise")
    assert re.search(r"Turns a game: down from [\d.]+ to [\d.]+ \(−[\d.]+ to −[\d.]+\)", real)
    assert "Wins of seat 0" in noise
    assert "recite=short" in same
    assert "every figure was the same in every game" in same
    assert "每場回合數：由" in compare("--against", "phrase=per_unit", "--lang", "zh")


def test_its_figures_are_those_of_simulate_on_the_same_seed():
    change = "seats=random,random,random medley=yes"
    (variant,) = json.loads(compare("--against", change, "--json"))["variants"]
    measures = {each["measure"]: each for each in variant["measures"]}
    before = tally("birdsong", BOTS, 150, seed=5)
    after = tally("birdsong", ["random"] * 3, 150, seed=5, medley=True)
    wins = measures["bot_wins.heuristic.random"]
    assert wins["baseline"] == before.bots[0].wins / 150
    assert wins["variant"] == after.bots[0].wins / 150
    assert wins["differs"]
    assert measures["moves"]["variant"] == after.moves / 150
    assert measures["use.turn.sing"]["variant"] == 0


def test_the_same_deals_narrow_an_interval():
    arguments = ["--against", "banned=myriad_colours", "--against", "banned=myriad_colours seed=6"]
    widths = [
        each["interval"][1] - each["interval"][0]
        for variant in json.loads(compare(*arguments, "--json"))["variants"]
        for each in variant["measures"]
        if each["measure"] == "moves"
    ]
    assert widths[0] < widths[1] / 2


def test_the_playtest_tries_every_value_of_every_option_of_a_deal():
    tried = [trials.setup_of(variant).options for variant in [trials.DEFAULT, *trials.VARIANTS]]
    for name in trials.GAME.options.keys() - {"deals", "design"}:
        option = trials.GAME.options[name]
        values = {str(options[name]) for options in tried}
        assert len(values) == (len(option.describe().get("values", [])) or 2), name


def test_the_playtest_writes_a_page_in_each_language(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "SEARCH", "search:2")
    monkeypatch.setattr("hoitoi.lab.playtest.advice.SEARCH", "search:2")
    printed("playtest", "--games", "30", "--out", str(tmp_path / "new"))
    for name in FILES.values():
        fresh = (tmp_path / "new" / name).read_text("utf-8")
        assert all(variant.partition("=")[0] in fresh for variant in trials.VARIANTS)
        assert set(re.findall(r"]\((.*?)\)", fresh)) == set(FILES.values()) - {name}
        usual, recited = re.findall(r"^\| (?:default|預設|默认|`recite=short`)(.*)", fresh, re.M)[
            :2
        ]
        assert usual == recited
        assert re.search(r"^1\. .*`phrase=per_unit`", fresh, re.M)
