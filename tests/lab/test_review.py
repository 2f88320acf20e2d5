"""`simulate --records`, and `hoitoi review`."""

import csv
from pathlib import Path

import pytest

import hoitoi
from tests.cli.command import answer, complaint
from tests.cli.command import hoitoi as run

TABLE = ["nimmt", "--seats", "random,heuristic,heuristic", "--set", "rounds=1", "--seed", 3]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_records_are_the_games_that_were_counted():
    answer("simulate", *TABLE, "--games", 30, "--records", "all", "--csv", "rows.csv", "--jobs", 2)
    answer("simulate", *TABLE, "--games", 30, "--records", "a/lost", "--only-losses", "--jobs", 1)
    lost = []
    for row in csv.DictReader(Path("rows.csv").read_text("utf-8").splitlines()):
        name = f"nimmt-3-{int(row['game']):06}.json"
        game = hoitoi.read_record(Path("all", name))
        assert game.names == [row[f"bot_{seat}"] for seat in range(3)]
        assert game.position().result().scores == [int(row[f"score_{seat}"]) for seat in range(3)]
        lost += [name] * (row[f"won_{game.names.index('random')}"] == "0")
    assert sorted(path.name for path in Path("a/lost").iterdir()) == lost
    assert 0 < len(lost) < 30


def test_no_record_is_written_over():
    keeping = ["simulate", *TABLE, "--games", 2, "--jobs", 1, "--records", "kept"]
    answer(*keeping)
    assert "would be written over" in complaint(*keeping, "--skip", 1)
    answer(*keeping, "--skip", 2)
    assert len(list(Path("kept").iterdir())) == 4
    assert "needs --records" in complaint("simulate", *TABLE, "--only-losses")
    assert "Cannot write" in complaint(*keeping[:-1], "kept/nimmt-3-000000.json")


def test_a_review_finds_a_careless_seats_mistakes_and_sorts_them_into_kinds():
    table = [*TABLE, "--seats", "random,search:200,search:200", "--games", 6]
    answer("simulate", *table, "--records", "kept", "--jobs", 1)
    asked = ["review", "kept", "--playouts", 120]
    careless = answer(*asked, "--seat", "RANDOM", "--top", 1000, "--jobs", 2)
    careful = answer(*asked, "--seat", "search:200", "--jobs", 1)
    assert (careless["seats"], careful["seats"]) == (6, 12)
    assert careless["mistakes"] / 6 > 2 * careful["mistakes"] / 12

    costs = [each["cost"] for each in careless["costliest"]]
    assert costs == sorted(costs, reverse=True)
    assert sum(kind["count"] for kind in careless["kinds"]) == len(costs) > len(careless["kinds"])
    assert sum(kind["cost"] for kind in careless["kinds"]) == pytest.approx(sum(costs))
    worst = careless["costliest"][0]
    game = hoitoi.read_record(worst["file"])
    state, seat, action = list(game.moves())[worst["move"] - 1]
    assert (game.names[seat], state.notation(seat, action)) == ("random", worst["played"])
    assert state.parse(seat, worst["better"]) != action

    said = run("review", worst["file"], "--playouts", 120, "--seat", seat).stdout
    assert f"{worst['played']}; better: {worst['better']}. {worst['reason']}" in said


def test_a_bad_file_or_seat_is_named_before_any_work():
    hoitoi.record("nimmt", 2).write("good.json", ["Ada", "search:quick 1"])
    Path("bad.json").write_text("{", "utf-8")
    Path("empty").mkdir()
    assert "Cannot review bad.json" in complaint("review", "good.json", "bad.json")
    assert "holds no .json" in complaint("review", "empty")
    assert "0 to 1, Ada, search:quick 1" in complaint("review", "good.json", "--seat", "Ming")
    assert answer("review", "good.json", "--seat", "search:quick")["seats"] == 1
