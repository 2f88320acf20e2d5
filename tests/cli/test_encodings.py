"""A file is UTF-8 or marked UTF-16, unless its encoding is named."""

import json

import pytest

from hoitoi._decoding import NotText, decode
from tests.cli.command import answer, complaint, hoitoi
from tests.night import recorded

REMEDY = "it is not UTF-8 text. Save it as UTF-8, or name its encoding, such as --encoding big5"


def record_of(name):
    return recorded("nimmt", 2)[0].replace("Ada", name)


@pytest.mark.parametrize(
    ("text", "saved_as", "named"),
    [
        ("陳大文", "big5", "big5"),
        ("許功蓋", "cp950", "Big5"),  # each ends in a backslash's byte
        ("開枱裏", "big5hkscs", "big5"),
        ("陈大文镕", "gbk", "gb2312"),
        ("Jürgen", "cp1252", "windows-1252"),
        ("Jürgen", "utf-16-le", "utf-16-le"),
        ("Ada", "utf-16-be", "utf-16-be"),
    ],
)
def test_another_encoding_is_never_guessed(text, saved_as, named):
    data = f'"{text}"'.encode(saved_as)
    with pytest.raises(NotText):
        decode(data)
    assert decode(data, named) == f'"{text}"'


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_mark_is_dropped_and_so_is_half_a_character_at_the_end(saved_as):
    assert decode("\ufeff陳大文".encode(saved_as)[:-1]) == "陳大"


def test_replay_asks_for_the_encoding_and_takes_it(tmp_path):
    (saved := tmp_path / "game.json").write_text(record_of("陳大文"), "big5")
    assert f"{saved}: {REMEDY}" in complaint("replay", saved)
    assert answer("replay", saved, "--encoding", "big5")["names"][0] == "陳大文"
    assert "it is not ascii text" in complaint("replay", saved, "--encoding", "ascii")
    assert 'not "zlib"' in complaint("replay", saved, "--encoding", "zlib")


def test_a_name_keeps_its_joined_emoji_but_cannot_reverse_a_line(tmp_path):
    (saved := tmp_path / "game.json").write_text(record_of("阿明👩‍💻\u202e"), "utf-8")
    assert answer("replay", saved)["names"][0] == "阿明👩‍💻 "


@pytest.mark.many_games
@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_the_lab_asks_for_a_strategys_encoding_and_takes_it(tmp_path, command):
    (saved := tmp_path / "mine.toml").write_text('buy = ["行省", "金幣", "銀幣"]', "big5")
    asked = [command, "dominion", "--jobs", 1, "--games", 100, "--seats"]
    variant = ["buys:gold/province/silver,buys:province/gold/silver", "--against"]
    asked += [*variant, f"seats={saved},{saved}"] if command == "compare" else [f"{saved},{saved}"]
    assert REMEDY in complaint(*asked)
    assert json.loads(hoitoi(*asked, "--encoding", "big5", "--json").stdout)["games"] == 100
