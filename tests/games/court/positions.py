"""Positions of To Court the King, set up through the view and played with scripted dice."""

import hoitoi
from hoitoi.core.chance import ScriptedChance
from tests.games.every_game import legal, move

GAME = hoitoi.catalog()["court"]


def faces(text):
    return [int(digit) for digit in text if digit.isdigit()]


def position(*owned, players=None, preset="house", options=None, **changes):
    """A game in which each seat owns the characters named for it, before seat 0's roll."""
    players = players or max(len(owned), 2)
    view = hoitoi.new("court", players, 0, preset=preset, **options or {}).view(None)
    for seat, names in enumerate(owned):
        view["owned"][seat] = names.split()
        for name in names.split():
            if view["stock"][name] is not None:
                view["stock"][name] -= 1
    return GAME.from_view({**view, **changes}, 0)


def holding(active, owned="", kept="", **more):
    """Seat 0 in mid-turn, free to roll if it has kept any dice."""
    dice = {"active": faces(active), "kept": faces(kept), "may_roll": bool(kept)}
    return position(owned, phase="dice", **dice, **more)


def play(state, script):
    """Moves parted by commas. What a move rolls follows a colon: "roll: 256, keep 2"."""
    for step in script.split(","):
        text, _, rolled = step.partition(":")
        state.chance = ScriptedChance([faces(rolled)] if rolled else [])
        move(state, state.actors()[0], text)
        assert state.chance.outcomes == []
    return state


def offered(state, verb):
    """What follows the verb in each of the mover's legal moves that begin with it."""
    moves = [text.partition(" ") for text in legal(state, state.actors()[0])]
    return {rest for first, _, rest in moves if first == verb}
