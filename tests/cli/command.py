"""Runs `hoitoi` as a person would."""

import json
import os
import subprocess
import sys


def hoitoi(*arguments, **env):
    return subprocess.run(
        [sys.executable, "-m", "hoitoi", *map(str, arguments)],
        env={**os.environ, **env},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def answer(*arguments):
    ran = hoitoi(*arguments, "--json")
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def complaint(*arguments):
    """The one sentence with which the command fails."""
    ran = hoitoi(*arguments)
    assert (ran.returncode, ran.stdout) == (2, "")
    (sentence,) = ran.stderr.splitlines()
    return sentence
