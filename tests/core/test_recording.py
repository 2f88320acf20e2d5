"""Records and printed states, from the Python API."""

import pytest

import hoitoi
from tests.cli.command import answer
from tests.games.every_game import every_game


def views(state):
    return [state.view(seat) for seat in (None, *range(state.players))]


@every_game
def test_a_recorded_game_is_the_seeds_and_reads_back_move_by_move(game, tmp_path):
    state, recording = hoitoi.new(game.id, seed=5), hoitoi.record(game.id, seed=5)
    bot, made = hoitoi.bot("heuristic", 1), []
    while not state.is_over and len(made) < 40:
        seat = state.actors()[0]
        made.append((views(state), seat, bot.choose(state, seat)))
        for each in (state, recording):
            each.apply(*made[-1][1:])
    names = [f"玩家 {seat}" for seat in range(state.players)]
    recording.write(tmp_path / "game.json", names)

    read = hoitoi.read_record(tmp_path / "game.json")
    assert views(read.position()) == views(recording.position()) == views(state)
    assert [(views(before), seat, action) for before, seat, action in read.moves()] == made
    assert read.names == names


def test_a_game_that_is_read_goes_on_and_a_refused_move_leaves_no_trace(tmp_path):
    file, bot = tmp_path / "game.json", hoitoi.bot("random", 1)
    hoitoi.record("nimmt", 2, seed=1, rounds=2).write(file)
    game = hoitoi.read_record(file, seed=2)
    for seat, action in [(0, 10**9), (7, 1), (0, "play 3")]:
        with pytest.raises(hoitoi.IllegalMove):
            game.apply(seat, action)
    game.position().playout(1)
    while not (state := game.position()).is_over:
        game.apply(state.actors()[0], bot.choose(state, state.actors()[0]))
    with pytest.raises(ValueError, match="2 seats, and 1 names"):
        game.write(file, ["Ada"])
    game.write(file)
    assert answer("replay", file)["result"] == state.result()._asdict()


def test_a_bad_file_is_refused_with_its_cause(tmp_path):
    file, game = tmp_path / "game.json", hoitoi.record("nimmt", 2, seed=1)
    game.apply(0, game.position().legal(0)[0])
    game.write(file, ["阿明", "Ada"])
    text = file.read_text("utf-8")
    file.write_bytes(text.encode("big5"))
    assert hoitoi.read_record(file, encoding="big5").names == ["阿明", "Ada"]
    with pytest.raises(hoitoi.BadRecord, match="not UTF-8"):
        hoitoi.read_record(file)
    file.write_text(text.replace('"seat": 0', '"seat": 1'), "utf-8")
    with pytest.raises(hoitoi.BadRecord, match="ove 1"):
        hoitoi.read_record(file)


def test_a_printed_state_has_the_table_and_then_each_seats_secrets():
    state = hoitoi.new("nimmt", 2, seed=1)
    table, first, second = str(state).split("also knows")
    rows = " ".join(f"[{row[0]}]" for row in state.view(None)["rows"])
    assert table.startswith("6 nimmt!, house rules, waiting for seat 0, 1\n")
    assert f"\n  rows: {rows}\n" in table
    for seat, secrets in enumerate((first, second)):
        assert f"hand: {' '.join(map(str, state.view(seat)['hand']))}" in secrets
    assert repr(state) == "<nimmt for 2, waiting for seat 0, 1>"


@every_game
def test_every_state_prints_in_short_lines(game):
    state = hoitoi.new(game.id, seed=1)
    first = str(state)
    state.playout(1)
    assert "over with scores" in str(state)
    for text in (first, str(state)):
        assert max(map(len, text.splitlines()[1:])) <= 100
        assert not set(text) & set("{}'")
