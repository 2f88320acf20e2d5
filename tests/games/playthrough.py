"""Whole games in a form that must never change. tools/write_playthrough.py stores them."""

import hashlib
import json
from pathlib import Path

from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin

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
