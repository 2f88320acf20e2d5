import json
from pathlib import Path

import pytest

from tests.cli.command import answer, complaint, hoitoi

RECORD = Path(__file__).parents[1] / "games/nimmt/record.json"
TEXT = RECORD.read_text("utf-8")


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields}, ensure_ascii=False)


def with_step(number, step):
    steps = json.loads(TEXT)["steps"]
    return changed(steps=[*steps[:number], step, *steps[number + 1 :]])


def test_it_prints_the_log_and_the_result():
    replayed, printed = answer("replay", RECORD), hoitoi("replay", RECORD).stdout.splitlines()
    assert printed[1:-2] == replayed["log"]
    assert printed[-1] == f"Winners: Seat {replayed['result']['winners'][0]}"


def test_a_secret_names_who_was_told():
    log = answer("replay", RECORD.parents[1] / "dominion/record.json")["log"]
    assert any(line.startswith("(to Seat 1) You draw") for line in log)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_windows_has_saved_reads_the_same(tmp_path, encoding):
    (saved := tmp_path / "saved.json").write_text(f"\n{TEXT}\n\n", encoding, newline="\r\n")
    assert answer("replay", saved) == answer("replay", RECORD)


def test_a_game_in_progress_with_names_that_the_console_cannot_print(tmp_path):
    names = ["阿明", "\x1b[2JAda", "C", "D"][: json.loads(TEXT)["players"]]
    cut = changed(names=names, steps=json.loads(TEXT)["steps"][:2])
    (saved := tmp_path / "cut.json").write_text(cut, "utf-8")
    printed = hoitoi("replay", saved, PYTHONIOENCODING="cp1252").stdout
    assert "??" in printed
    assert "\x1b" not in printed
    assert "The game is not over: after 1 move" in printed


BROKEN = {
    "it is empty": "",
    "its JSON breaks at line": TEXT[:500],
    "it is not a hoitoi record": "[1]",
    "nested too deeply": '{"a": ' * 100_000,
    "larger than 8 MB": " " * 9_000_000,
    "version 99: update hoitoi": changed(version=99),
    "revision 99 of the rules": changed(revision=99),
    'no game "chess"': changed(game="chess"),
    '"steps" should be a list': changed(steps=None),
    "a shuffle does not hold": with_step(0, {"chance": [1, 2]}),
    'move 1 (seat 0, "play 999") is refused': with_step(1, {"seat": 0, "move": "play 999"}),
    'in step 2, "seat" is missing': with_step(1, {"move": "play 1"}),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_record_gets_one_sentence(tmp_path, cause):
    (saved := tmp_path / "broken.json").write_text(BROKEN[cause], "utf-8")
    assert cause in complaint("replay", saved)
