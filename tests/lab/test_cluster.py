"""A real scheduler and two worker processes, all on loopback."""

import json
import socket
import subprocess
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from hoitoi.cli import hoitoi
from hoitoi.lab import cluster
from hoitoi.lab.errors import LabError
from tests.lab.processes import eventually, started

LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
SIMULATE = ["simulate", "nimmt", "--seats", "random,tests.lab.bots:Stalling", "--set", "rounds=1"]
SIMULATE += ["--games", "400", "--seed", "3", "--json"]


def line_in(path):
    return eventually(lambda: path.exists() and path.read_text("utf-8").strip())


def test_a_worker_killed_mid_game_loses_nothing_and_doubles_nothing(tmp_path, monkeypatch):
    stalled, card = tmp_path / "stalled", tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def dask(role, *arguments):
            command = [f"distributed.cli.dask_{role}", *LOOPBACK, "--scheduler-file", card]
            env = {"STALLED": stalled, "DASK_TEMPORARY_DIRECTORY": tmp_path}
            process = started(*command, *arguments, output=subprocess.DEVNULL, **env)
            return stack.enter_context(process)

        dask("scheduler", "--port", 0)
        workers = [dask("worker", "--nthreads", 1, "--no-nanny") for _ in range(2)]
        eventually(lambda: line_in(card).endswith("}"))
        address = json.loads(line_in(card))["address"]
        with cluster.Cluster(address) as watcher:
            eventually(lambda: watcher.count() == 2)
            arguments = [*SIMULATE, "--csv", tmp_path / "far.csv", "--cluster", address]
            with started("hoitoi", *arguments) as process:
                (stuck,) = [each for each in workers if each.pid == int(line_in(stalled))]
                assert process.poll() is None
                stuck.kill()
                out, err = process.communicate(timeout=200)
            assert process.returncode == 0, err

            with monkeypatch.context() as edited:
                edited.setattr(cluster, "_fingerprint", lambda: "rules that were edited here")
                with pytest.raises(LabError, match="other rules or bots"):
                    watcher.start(int)()

    monkeypatch.setenv("STALLED", str(stalled))
    near = CliRunner().invoke(hoitoi, [*SIMULATE, "--csv", f"{tmp_path}/near.csv", "--jobs", "1"])
    assert json.loads(out) | {"cpu_seconds": 0} == json.loads(near.stdout) | {"cpu_seconds": 0}
    assert json.loads(out)["games"] == 400
    assert (tmp_path / "far.csv").read_bytes() == (tmp_path / "near.csv").read_bytes()


def test_an_address_at_which_no_scheduler_listens(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(LabError, match="Cannot reach a Dask scheduler"):
            cluster.Cluster(f"127.0.0.1:{ours.getsockname()[1]}")
