"""How long people wait for everything else, at the usual size and at ten times it.

python -m bench.calls

Times are by the clock: of a command from its start, or of a request on loopback. A request's is the
best of three, bar a review's and a hint's, which the server would remember.
"""

import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import hoitoi
from bench.server.history import fill
from hoitoi.core.record_json import write_record
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import recorded
from tests.running_server import Server, eventually, play_to_the_end

ROUNDS = 5  # of 6 nimmt!, in a usual game
GAMES = 1000  # in a usual run of the lab
STORED = 200  # games, after a year of game nights
FOUR = "heuristic,heuristic,heuristic,heuristic"
QUICK = ("--pace", "0", "--limit-scale", "100")

Times = dict[str, float]


def seconds(work: Callable[[], object], tries: int = 3) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return min(once() for _ in range(tries))


def python(*words: object) -> None:
    subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True)


command = partial(python, "-m", "hoitoi")


def record(game: str, bots: list[str], **options: Any) -> str:
    setup = hoitoi.catalog()[game].set_up(len(bots), None, options)
    return write_record(recorded(Job(setup, bots, 1, seed=1), 0))


def answered(answer: Any) -> Any:
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def upload(player: Any, text: str) -> str:
    return str(answered(player.request("POST", "/app/records", content=text))["id"])


def commands(folder: Path, scale: int) -> Times:
    file = folder / "game.json"
    file.write_text(record("nimmt", FOUR.split(","), rounds=ROUNDS * scale), "utf-8")
    lab = ("nimmt", "--seats", FOUR, "--games", GAMES * scale, "--seed", 1)
    calls: dict[str, tuple[object, ...]] = {
        "replay": ("replay", file),
        "simulate": ("simulate", *lab),
        "simulate --report": ("simulate", *lab, "--report", folder / "report.html"),
        "compare": ("compare", *lab, "--against", "both_ends=true"),
    }
    return {f"`hoitoi {name}`": seconds(partial(command, *each), 1) for name, each in calls.items()}


def late_in_a_game(server: Any, scale: int) -> Times:
    player, rounds = server.player(), ROUNDS * scale
    table = player.open(["human", *["heuristic"] * 3], options={"rounds": rounds})

    def my_turn() -> Any:
        return eventually(lambda: (seen := player.look(table))["legal"] and seen, pause=0)

    while (update := my_turn())["view"]["round"] < rounds:
        player.move(table, update)
    times = {"a hint": seconds(lambda: answered(player.get(f"/app/tables/{table}/advice")), 1)}
    times["an undo"] = seconds(lambda: answered(player.post(f"/app/tables/{table}/ask-undo")))
    play_to_the_end(table, player)
    text = player.get(f"/tables/{table}/record").text
    return times | {
        "a record's download": seconds(lambda: player.get(f"/tables/{table}/record")),
        "an upload": seconds(lambda: upload(player, text)),
        "a replay's moves": seconds(lambda: answered(player.get(f"/app/tables/{table}/steps"))),
    }


def with_a_history(folder: Path, scale: int) -> Times:
    with Server(folder, *QUICK) as server:
        player = server.player()
        play_to_the_end(player.open(["human", *["heuristic"] * 3]), player)
        server.kill()
        fill(server.database, STORED * scale)
        times = {"`hoitoi serve`, until it answers": seconds(server.start, 1)}
        times["my games"] = seconds(lambda: answered(player.get("/app/me/games")))
        times["my tables"] = seconds(lambda: answered(player.get("/app/me/tables")))
        backup = partial(command, "backup", folder / "copy", "--data", server.data)
        return times | {"`hoitoi backup`": seconds(backup, 1)}


def review(player: Any, game: str) -> str:
    """Of a random player among heuristics, who is sure to have made mistakes."""
    others = ["heuristic"] * (hoitoi.catalog()[game].default_players - 1)
    table = upload(player, record(game, ["random", *others]))
    path = f"/app/tables/{table}/review?seat=0"
    moves = len(answered(player.get(f"/app/tables/{table}/steps"))) - 1
    started, times = time.perf_counter(), dict[str, float]()
    answered(player.request("POST", path))
    while "finished" not in times:
        found = answered(player.request("GET", path))
        reached = {
            "graph": any(point["at"] == moves for point in found["points"]),
            "mistake": found["mistakes"],
            "finished": found["progress"] == 1,
        }
        times = {name: time.perf_counter() - started for name in reached if reached[name]} | times
        time.sleep(0.1)
    cells = [f"{times[name]:.1f} s" if name in times else "none" for name in reached]
    return f"| {game} | {' | '.join(cells)} |"


def main() -> None:
    rows: dict[str, list[float]] = defaultdict(list)
    rows["`import hoitoi`, and a first game"].append(
        seconds(partial(python, "-c", "import hoitoi; hoitoi.new('nimmt')"))
    )
    rows["`hoitoi games`"].append(seconds(partial(command, "games")))
    with TemporaryDirectory() as name, Server(Path(name), *QUICK) as server:
        for scale in (1, 10):
            folder = Path(name, str(scale))
            times = with_a_history(folder, scale) | late_in_a_game(server, scale)
            for what, taken in (times | commands(folder, scale)).items():
                rows[what].append(taken)
        print("| what | usual | ten times |\n|---|---|---|")
        for what, both in rows.items():
            print(f"| {what} | {' | '.join(f'{1000 * each:,.0f} ms' for each in both)} |")
        print("\n| a review of | whole graph | first mistake | finished |\n|---|---|---|---|")
        for game in hoitoi.catalog():
            print(review(server.player(), game), flush=True)


if __name__ == "__main__":
    main()
