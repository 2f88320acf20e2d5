"""Checks a game's real views and events against their types: python -m tests.games.view_types ID

Run it with HOITOI_PURE=1, since compiling erases what is inside an annotation.
"""

import random
import sys
from functools import cache
from importlib import import_module
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.options import Choice, Flag

MOST_MOVES = 600
fields_of = cache(get_type_hints)


def faults(value, kind, path):
    """Where a value departs from its type: a key that is missing or extra, or another type."""
    origin, inner = get_origin(kind), get_args(kind)
    if is_typeddict(kind) and type(value) is dict:
        fields = fields_of(kind)
        yield from (f"{path}.{key} is missing" for key in kind.__required_keys__ - value.keys())
        yield from (f"{path}.{key} is extra" for key in value.keys() - fields.keys())
        for key in value.keys() & fields.keys():
            yield from faults(value[key], fields[key], f"{path}.{key}")
    elif origin in (Union, UnionType):
        yield from min((list(faults(value, each, path)) for each in inner), key=len)
    elif origin is list and type(value) is list:
        for each in value:
            yield from faults(each, inner[0], f"{path}[]")
    elif origin is tuple and type(value) in (list, tuple) and len(value) == len(inner):
        for each, its_kind in zip(value, inner, strict=True):
            yield from faults(each, its_kind, f"{path}[]")
    elif origin is dict and type(value) is dict:
        for key, each in value.items():
            yield from faults(key, inner[0], f"a key of {path}")
            yield from faults(each, inner[1], f"{path}.{key}")
    elif not (value in inner if origin is Literal else kind in (Any, type(value))):
        yield f"{path} is {value!r}, not {kind}"


def setups(game):
    """Each preset at the smallest and largest table, and each other value of a choice or flag."""
    for preset in game.presets:
        for players in sorted({game.min_players, game.max_players}):
            yield game.set_up(players, preset)
    for name, option in game.options.items():
        needed = {other: allowed[0] for other, allowed in option.needs.items()}
        values = option.values if isinstance(option, Choice) else []
        for value in [True, False] if isinstance(option, Flag) else values:
            if value != option.default:
                yield game.set_up(options={**needed, name: value})


def positions(setup, seed):
    """Random moves reach the odd corners, and the heuristic's reach the end."""
    state, bot = setup.game.state(setup, seeded(seed)), hoitoi.bot("heuristic", seed)
    rng, share_at_random = random.Random(seed), 0.9 if seed % 2 else 0.1
    state.events = []
    state.start()
    for _ in range(MOST_MOVES):
        yield state
        if state.is_over:
            return
        state.events = []
        anyone, seat = rng.randrange(state.players), rng.choice(state.actors())
        if rng.random() < 0.05 and state.legal(anyone):
            state.apply(anyone, rng.choice(state.legal(anyone)))
        elif rng.random() < share_at_random:
            state.apply(seat, state.random_move(seat, state.chance))
        else:
            state.apply(seat, bot.choose(state, seat))


def faults_in_play(id):
    view = import_module(f"hoitoi.games.{id}.rules.view").View
    events = import_module(f"hoitoi.games.{id}.rules.events").EVENTS
    for seed, setup in enumerate(setups(hoitoi.catalog()[id])):
        for state in positions(setup, seed):
            for seat in (None, state.first_awaited() if not state.is_over else 0):
                yield from faults(state.observe(seat), view, "view")
            for event in state.events:
                if event.id in events:
                    yield from faults(event.args, events[event.id], event.id)
                else:
                    yield f"EVENTS lacks {event.id}"


if __name__ == "__main__":
    sys.exit("\n".join(sorted(set(faults_in_play(sys.argv[1])))[:20]) or None)
