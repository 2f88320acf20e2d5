"""The examples in ../shared/data/inputs give the results that its README names."""

import pytest

import hoitoi
from tests.cli.command import answer, complaint
from tests.shared_data import shared_data

pytestmark = pytest.mark.many_games


@pytest.fixture
def inputs():
    return shared_data("inputs")


def simulated(strategy, *more):
    asked = ["--set", "kingdom=smithy", "--games", 20, "--seed", 1, "--jobs", 1, *more]
    summary = answer("simulate", "dominion", "--seats", f"{strategy},buys:province/gold", *asked)
    return summary["moves"], [seat["mean_score"] for seat in summary["seats"]]


@pytest.mark.parametrize(
    ("file", "encoding", "name"),
    [("record-big5.json", "big5", "陳大文"), ("record-gbk.json", "gbk", "陈大文")],
)
def test_a_record_in_a_chinese_encoding(inputs, file, encoding, name):
    assert "not UTF-8" in complaint("replay", inputs / file)
    assert answer("replay", inputs / file, "--encoding", encoding)["names"][0] == name


def test_other_records_and_the_log(inputs):
    assert "not UTF-8" in complaint("replay", inputs / "record-big5-backslash.json")
    assert answer("replay", inputs / "record-emoji.json")["names"][0] == "阿明👩‍💻"
    log = answer("replay", inputs / "bsw-dragon-to-own-team.tch")
    assert log["rounds"] == [[170, 30]]
    assert log["warnings"][0].startswith("Line 93: ")


def test_the_kingdoms(inputs):
    lines = (inputs / "kingdoms.txt").read_text("utf-8").splitlines()
    assert [hoitoi.catalog()["dominion"].option("kingdom").read(line) for line in lines] == [
        ["chapel", "village", "throne_room", "council_room", "witch"],
        "first_game",
        ["chapel", "village", "witch"],
        ["chapel", "village", "throne_room"],
        ["chapel", "village"],
    ]


def test_the_strategies(inputs, tmp_path):
    big5 = simulated(inputs / "strategy-big5.toml", "--encoding", "big5")
    assert big5 == simulated("buys:province/gold/silver")
    chinese = simulated(inputs / "strategy-chinese.toml")
    assert chinese == simulated("buys:province/gold/smithy=1/silver") != big5
    ratio = (inputs / "strategy-ratio.toml").read_text("utf-8")
    product = ratio.replace(
        "deck.smithy < deck.treasures / 11", "11 * deck.smithy < deck.treasures"
    )
    (saved := tmp_path / "product.toml").write_text(product, "utf-8")
    assert simulated(inputs / "strategy-ratio.toml") == simulated(saved) != chinese


def test_the_long_strategy_sits_at_a_table(inputs, server):
    text = (inputs / "long-strategy.toml").read_text("utf-8")
    assert server.player().open(["human", f"buys:{text}"], "dominion")
