"""Whole games in a form that must never change.

`python -m tests.games.playthrough GAME` writes a new game's files. Never write them again to make
a test pass: they are what a seed deals, and what a stored record means, in every release.
"""

import hashlib
import json
import sys
from pathlib import Path

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record

HERE = Path(__file__).parent


def play(setup):
    """A random game whose choices go by notation, since action ints and their order may change."""
    chance, choices = seeded(setup.players), seeded(99)
    step = begin(setup, chance)
    record = Record(setup, step.chance, [])
    while not (state := step.state).is_over and len(record.moves) < 400:
        seat = state.actors()[0]
        texts = sorted(state.notation(seat, action) for action in state.legal(seat))
        step = advance(state, seat, texts[choices.pick(len(texts))], chance)
        record.moves.append(Move(seat, step.notation, step.chance))
    return record, state


def digest(setup):
    record, state = play(setup)
    told = [record.opening, record.moves, state.is_over and state.result()]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()[:16]


if __name__ == "__main__":
    game = hoitoi.catalog()[sys.argv[1]]
    digests = {
        f"{players}-{preset}": digest(game.set_up(players, preset))
        for players in range(game.min_players, game.max_players + 1)
        for preset in game.presets
    }
    (HERE / game.id / "digests.json").write_text(json.dumps(digests, indent=1) + "\n", "utf-8")
    (HERE / game.id / "record.json").write_text(write_record(play(game.set_up())[0]), "utf-8")
