"""Prints moves from seeded games, with every viewer's views and events, for the web app's tests.

Usage: sample_moves.py GAME COUNT, where COUNT is how many games to play. In its place may stand a
JSON list of set-ups, each with its `players`, `options` and `habits`: patterns of the moves to
prefer, which then take the place of the heuristic.
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.errors import BadOptions
from hoitoi.core.events import Event, told_to
from hoitoi.core.game import Game, Setup
from hoitoi.core.options import Choice, Flag, Number, Option, Selection
from hoitoi.core.state import State
from hoitoi.core.texts import Message

LONGEST_GAME = 1500  # moves
KEPT_OF_A_KIND = 3  # in each game


def any_value(option: Option, draw: random.Random) -> Any:
    if isinstance(option, Flag):
        return not option.default
    if isinstance(option, Choice):
        return draw.choice(option.values)
    if isinstance(option, Number):
        # A higher one mostly makes a longer game.
        return draw.randint(
            option.least, max(option.default or 0, min(option.least + 3, option.most))
        )
    if isinstance(option, Selection) and option.default and not option.values:
        return option.items  # such as every set of cards
    return option.default


def setups(game: Game) -> Iterator[Setup]:
    """Each preset as it is; then, without end, with half of its options drawn at random."""
    draw = random.Random(1)
    counts = cycle([game.default_players, game.max_players, game.min_players])
    for number, preset in enumerate(cycle(game.presets)):
        setup = game.set_up(None, preset)
        changes = list(game.options.values()) if number >= len(game.presets) else []
        players = next(counts)
        setup = allowed(game, players, preset, setup.options) or setup
        for option in draw.sample(changes, (len(changes) + 1) // 2):
            needed = {name: values[0] for name, values in option.needs.items()}
            options = {**setup.options, **needed, option.name: any_value(option, draw)}
            setup = allowed(game, setup.players, preset, options) or setup
        yield setup


def allowed(game: Game, players: int, preset: str, options: dict[str, Any]) -> Setup | None:
    try:
        return game.set_up(players, preset, options)
    except BadOptions:
        return None


def by_habit(state: State, seat: int, habits: list[str], draw: random.Random) -> int:
    """Any move that fits the first pattern that some move fits."""
    legal = state.legal(seat)
    for pattern in habits:
        if fitting := [each for each in legal if re.match(pattern, state.notation(seat, each))]:
            return draw.choice(fitting)
    return draw.choice(legal)


def play(
    setup: Setup, seed: int, habits: list[str]
) -> Iterator[tuple[State, int, int, list[Event], State]]:
    """The heuristic gets a game to its end, and random moves do what it never would."""
    state, bot = setup.start(seeded(seed)), hoitoi.bot("heuristic", seed)
    draw, chance = random.Random(seed), seeded(seed)
    for _ in range(LONGEST_GAME):
        if state.is_over:
            return
        seat, other = draw.choice(state.actors()), draw.randrange(state.players)
        if other not in state.actors() and state.legal(other) and draw.random() < 0.03:
            seat, action = other, draw.choice(state.legal(other))
        elif habits:
            action = by_habit(state, seat, habits, draw)
        elif draw.random() < 0.3:
            action = state.random_move(seat, chance)
        else:
            action = bot.choose(state, seat)
        before = state.clone()
        events = state.events = []
        state.apply(seat, action)
        state.events = None
        yield before, seat, action, events, state


def new_kinds(state: State, seat: int, seen: set[object]) -> Iterator[tuple[str, Message | None]]:
    """Legal moves with their meanings: one for each first word, length and phase."""
    for action in state.legal(seat)[:60]:
        words = state.notation(seat, action).split()
        if (kind := (words[0], len(words), state.moment()[:12])) not in seen:
            seen.add(kind)
            yield " ".join(words), state.meaning(seat, action)


def sample(
    setup: Setup, seed: int, habits: list[str], offered: set[object]
) -> Iterator[dict[str, Any]]:
    """The first few moves with each series of events, and one in ten of the rest."""
    seen: Counter[object] = Counter()
    for number, (before, seat, action, events, after) in enumerate(play(setup, seed, habits)):
        move = before.notation(seat, action)
        kind = (move.split()[0], *[event.id for event in events])
        seen[kind] += 1
        legal = list(new_kinds(before, seat, offered))
        if not (seen[kind] <= KEPT_OF_A_KIND or number % 10 == 0 or legal or after.is_over):
            continue
        yield {
            "seed": seed,
            "number": number,
            "seat": seat,
            "move": move,
            "legal": legal,
            "viewers": [
                {
                    "before": before.view(viewer),
                    "events": [{"id": e.id, "args": e.args} for e in told_to(viewer, events)],
                    "after": after.view(viewer),
                }
                for viewer in [*range(setup.players), None]
            ],
        }


def main(id: str, wanted: str) -> None:
    """The first line has the game's texts and reference, and each further line a move."""
    game = hoitoi.catalog()[id]
    print(json.dumps({"texts": game.texts(), "reference": game.reference}))
    offered: set[object] = set()
    if wanted.isdecimal():
        games: list[tuple[Setup, list[str]]] = [
            (setup, []) for setup in islice(setups(game), int(wanted))
        ]
    else:
        games = [
            (game.set_up(each["players"], None, each["options"]), each["habits"])
            for each in json.loads(wanted)
        ]
    for seed, (setup, habits) in enumerate(games):
        for move in sample(setup, seed, habits, offered):
            print(json.dumps(move))


if __name__ == "__main__":
    main(*sys.argv[1:])
