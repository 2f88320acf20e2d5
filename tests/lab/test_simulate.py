"""`hoitoi simulate`, as a person runs it."""

import csv
import json
import os
import shlex
import signal
import sys
from html.parser import HTMLParser
from pathlib import Path

import psutil
import pytest
from click import ClickException
from click.testing import CliRunner

from hoitoi import BadOptions
from hoitoi._catalog import find_game
from hoitoi.cli import hoitoi as command
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from tests.cli.command import hoitoi
from tests.lab.processes import ENV, eventually, started

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other signals.")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def nimmt(bot="heuristic", games=1000):
    table = ["--seats", f"random,{bot}", "--set", "rounds=1"]
    return ["simulate", "nimmt", *table, "--seed", "3", "--games", str(games)]


def here(*arguments):
    """In this process, which is quicker."""
    return CliRunner().invoke(command, [*arguments, "--jobs", "1"])


def result_of(text):
    result = json.loads(text)
    del result["cpu_seconds"]
    return result


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_any_jobs_give_the_same_result_rows_and_page():
    plain = result_of(here(*nimmt(games=150), "--json").stdout)
    alone = here(*nimmt(games=150), "--json", "--report", "1.html", "--csv", "1.csv")
    shared = hoitoi(
        *nimmt(games=150), "--json", "--report", "2.html", "--csv", "2.csv", "--jobs", 2
    )
    assert result_of(alone.stdout) == result_of(shared.stdout) == plain
    for kind in ("html", "csv"):
        assert Path(f"1.{kind}").read_bytes() == Path(f"2.{kind}").read_bytes()
    games = rows("1.csv")
    assert [int(row["game"]) for row in games] == list(range(150))
    assert sum(int(row["moves"]) for row in games) == plain["moves"]
    won = [row[f"bot_{s}"] for row in games for s in (0, 1) if row[f"won_{s}"] > row["tied"]]
    assert won.count("heuristic") == plain["seats"][1]["wins"]
    assert f"{won.count('heuristic') / 150:.1%}" in Path("1.html").read_text("utf-8")
    here(*nimmt(games=1), "--skip", "77", "--csv", "one.csv")
    assert rows("one.csv") == [games[77]]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


@on_posix
def test_a_users_text_stays_text_and_the_page_stands_alone():
    name = '=1+1 <img src=x onerror="a()"> $\\b$ {seed} 阿明.toml'
    Path(name).write_text('buy = ["province", "gold", "silver"]', "utf-8")
    arguments = ["simulate", "dominion", "--seats", f"{name},random", "--games", "2"]
    ran = here(*arguments, "--report", "r.html", "--csv", "r.csv", "--lang", "zh_HK")
    assert ran.exit_code == 0, ran.exception
    assert rows("r.csv")[0]["bot_0"] == f"'{name}"
    page = Page("r.html")
    assert page.text.count(name) == 2
    assert not {"img", "script", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert page.tags.count("svg") == 4
    assert all(words in page.text for words in ("各座位的勝率", "領先易手", "真正有選擇", "行省"))
    assert "written over" in str(refusal(*arguments, "--csv", name))


@pytest.mark.parametrize(
    ("bot", "problem"),
    [
        ("Raising", "raised KeyError: 'lost at"),
        ("Cheating", "played illegally"),
        ("Negative", "played illegally (action -1)"),
        ("Silent", "raised TypeError"),
        ("Exiting", "raised SystemExit"),
    ],
)
def test_a_failing_bot_is_named_and_its_game_can_be_played_again(bot, problem):
    ran = here(*nimmt(f"tests.lab.bots:{bot}"), "--json")
    result = json.loads(ran.stdout)
    failure = result["failure"]
    assert ran.exit_code == 1
    assert f'the bot "tests.lab.bots:{bot}" in seat {failure["seat"]} {problem}' in ran.stderr
    assert failure["game"] == result["games"] > 0
    again = ran.stderr.splitlines()[-1].partition(": hoitoi ")[2]
    assert failure["message"] in here(*shlex.split(again)).stderr
    assert failure["message"] in here(*shlex.split(again), "--report", "watched.html").stderr


@pytest.mark.parametrize("bot", ["Raising", "Unseeded"])
def test_the_record_leads_to_the_position_in_which_the_bot_failed(bot):
    ran = hoitoi(*nimmt(f"tests.lab.bots:{bot}"), "--json", "--jobs", 2, **ENV)
    failure = json.loads(ran.stdout)["failure"]
    record, names = read_record(Path(failure["record"]).read_text("utf-8"), find_game)
    *_, last = replay(record)
    assert names[failure["seat"]] == failure["bot"] == f"tests.lab.bots:{bot}"
    assert failure["seat"] in last.state.actors()
    assert f"lost at {last.state.view(failure['seat'])['hand']}" in failure["message"]
    assert 'bots.py", line' in ran.stderr


def test_a_bot_that_takes_its_process_with_it():
    ran = hoitoi(*nimmt("tests.lab.bots:Crashing"), "--jobs", 2, **ENV)
    assert ran.returncode == 1
    assert "A worker process died" in ran.stderr
    assert "Traceback" not in ran.stderr


@on_posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_that_have_finished(jobs, tmp_path):
    arguments = [*nimmt(games=10**9), "--json", "--csv", "cut.csv", "--jobs", jobs]
    with started("hoitoi", *arguments) as process:
        eventually(lambda: Path("cut.csv").exists() and Path("cut.csv").stat().st_size)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        out, err = process.communicate(timeout=200)
    cut = result_of(out)
    assert process.returncode == 130
    assert err.splitlines()[-1] == f"hoitoi: Stopped after {cut['games']:,} games."
    assert "Traceback" not in err
    whole = result_of(here(*nimmt(games=cut["games"]), "--json", "--csv", "whole.csv").stdout)
    assert cut == whole | {"interrupted": True}
    assert rows("cut.csv") == rows("whole.csv")


@on_posix
@pytest.mark.parametrize("sign", ["SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_command_even_in_an_endless_game(sign, tmp_path):
    arguments = [*nimmt("tests.lab.bots:Endless"), "--jobs", 2]
    with started("hoitoi", *arguments, STALLED=tmp_path) as process:
        worker = psutil.Process(int(eventually(lambda: next(tmp_path.iterdir(), None)).name))
        process.send_signal(getattr(signal, sign))
        process.communicate(timeout=200)  # which ends when the last worker lets go of the pipes
    eventually(lambda: has_ended(worker))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def refusal(*arguments):
    with pytest.raises((ClickException, BadOptions)) as refused:
        command.main(list(arguments), standalone_mode=False)
    return refused.value


COMPARE = ["compare", "birdsong", "--seats", "random,random"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([*nimmt(games=10**12), "--report", "no/folder.html"], "Cannot write no/folder.html"),
        ([*nimmt(games=10**12), "--csv", "."], "Cannot write ."),
        ([*nimmt(), "--csv", "a", "--report", "./a"], "named twice"),
        ([*nimmt(), "--lang", "fr"], "zh-Hant"),
        ([*nimmt(), "--cluster", ""], "tcp://HOST:PORT"),
        ([*nimmt(), "--cluster", "127.0.0.1:99999"], "tcp://HOST:PORT"),
        (COMPARE, "Name a variant"),
        ([*COMPARE, "--against", "medly=true"], 'no option "medly"'),
        ([*COMPARE, "--against", "medley"], "OPTION=VALUE"),
        ([*COMPARE, "--against", "seed=x"], "whole number"),
        ([*COMPARE, "--against", "seats=random,clever"], 'no bot "clever"'),
        ([*COMPARE, "--against", "mode=simple restart=false"], "mode="),
        ([*COMPARE, "--vary", "banned"], "--against banned=VALUE"),
        ([*COMPARE, "--vary", "mode", "--level", "nan"], "--level"),
    ],
    ids=lambda value: " ".join(value[-2:]) if isinstance(value, list) else "",
)
def test_bad_usage_is_refused_before_any_game(arguments, words, tmp_path):
    assert words.replace("/", os.sep) in str(refusal(*arguments)).replace("/", os.sep)
    assert list(tmp_path.iterdir()) == []


def test_without_the_extras_simulate_and_compare_work_and_the_rest_says_what_to_install(tmp_path):
    for name in ("numpy", "scipy", "matplotlib", "dask", "distributed"):
        Path(f"{name}.py").write_text(f"raise ImportError('No module named {name}')", "utf-8")
    assert hoitoi(*nimmt(games=5), "--csv", "a.csv", "--jobs", 1, PYTHONPATH=".").returncode == 0
    compared = hoitoi(*COMPARE, "--vary", "mode", "--games", 30, "--jobs", 1, PYTHONPATH=".")
    assert compared.returncode == 0
    for arguments, extra in [
        ([*nimmt(), "--report", "a.html"], "lab"),
        ([*nimmt(), "--cluster", "tcp://127.0.0.1:8786"], "cluster"),
    ]:
        ran = hoitoi(*arguments, PYTHONPATH=".")
        (sentence,) = ran.stderr.splitlines()
        assert ran.returncode == 2
        assert f"hoitoi[{extra}]" in sentence
