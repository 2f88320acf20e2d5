"""The promises of the Python API beyond the five laws."""

import json
import pickle
from typing import Any

from hoitoi.conformance._play import Played, everything, future, require, viewers
from hoitoi.core.errors import IllegalMove
from hoitoi.core.game import game_of
from hoitoi.core.state import State

MOVES_TRIED = 60  # of a seat's legal moves, which can be thousands


def _some(moves: list[int]) -> list[int]:
    return moves[:: len(moves) // MOVES_TRIED + 1]


def notation_reads_back(state: State, where: str) -> None:
    for seat in range(state.players):
        legal = state.legal(seat)
        require(len(set(legal)) == len(legal), 0, "a legal move is listed twice", where)
        for action in _some(legal):
            text = state.notation(seat, action)
            plain = text.isascii() and text == " ".join(text.lower().split())
            require(plain, 0, f'"{text}" is not lower-case ASCII words', where)
            require(0 <= action < 2**62, 0, f'the action of "{text}" is out of range', where)
            back = state.parse(seat, f" {text.upper()} ")
            require(back == action, 0, f'"{text}" reads back as another move', where)


def refusals_change_nothing(state: State, where: str) -> None:
    trial = state.clone()
    known = [action for seat in range(state.players) for action in state.legal(seat)]
    nearby = [action + step for action in _some(known) for step in (0, 1, 128)]
    for seat in range(state.players):
        for action in {*nearby, 0, -1, 2**61 + 5, 2**70} - set(state.legal(seat)):
            try:
                trial.apply(seat, action)
            except IllegalMove:
                continue
            require(False, 0, f"seat {seat} may apply {action}, which is not legal", where)
    require(future(trial) == future(state.clone()), 0, "a refused move changed the state", where)


def copies_are_independent(state: State, where: str) -> None:
    before = json.dumps(everything(state))
    expected = future(state.clone())
    require(future(state.clone()) == expected, 0, "two clones go on differently", where)
    thawed = pickle.loads(pickle.dumps(state))
    require(future(thawed) == expected, 0, "a pickled state goes on differently", where)
    require(json.dumps(everything(state)) == before, 0, "playing a clone changed its source", where)

    for seat in viewers(state):
        view = state.view(seat)
        sent = json.dumps(view)
        future(game_of(state).from_view(view, 0), moves=10)
        require(json.dumps(view) == sent, 0, "playing a sample changed its view", where)
    _empty(everything(state))
    unharmed = json.dumps(everything(state)) == before
    require(unharmed, 0, "a view or a list of moves is part of the state, not a copy", where)


def _empty(value: Any) -> None:
    if isinstance(value, list | dict):
        for inner in list(value.values() if isinstance(value, dict) else value):
            _empty(inner)
        value.clear()


def result_is_whole(played: Played) -> None:
    state, where = played.steps[-1].state, played.where(len(played.record.moves))
    scores, winners = state.result()
    require(len(scores) == state.players, 0, "there is not one score a seat", where)
    require(set(winners) <= set(range(state.players)), 0, "a winner is not a seat", where)
    events = [event.args for step in played.steps for event in step.events]
    require(
        json.loads(json.dumps(events, default=repr)) == events, 0, "an event is not JSON", where
    )
