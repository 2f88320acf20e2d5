"""Plays the games that the suite then examines."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hoitoi.bots.names import bot_for
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Step, advance, begin
from hoitoi.core.state import State

MOST_MOVES = 20_000
# Random interrupts can keep a game from ending (Tichu calls), so they stop after this many moves.
MOVES_WITH_INTERRUPTS = 200
# A random game can run to many thousands of moves, so the game's own bot finishes a long one.
RANDOM_MOVES = 300


class Violation(AssertionError):
    """`law` is 1 to 5, or 0 for another part of the Python contract."""

    def __init__(self, law: int, problem: str) -> None:
        super().__init__(f"Law {law}: {problem}" if law else problem)
        self.law = law


class Played(NamedTuple):
    bot: str
    seed: int
    record: Record
    steps: list[Step]

    def where(self, moves: int) -> str:
        setup = self.record.setup
        game = f"{setup.game.id} for {setup.players} with {setup.options}"
        return f"after {moves} moves of {game}, played by {self.bot} on seed {self.seed}"


def require(holds: object, law: int, problem: str, where: str) -> None:
    if not holds:
        raise Violation(law, f"{problem}, {where}")


def viewers(state: State) -> list[int | None]:
    return [*range(state.players), None]


def everything(state: State) -> list[Any]:
    """All that can be seen of a state from outside."""
    legal = [state.legal(seat) for seat in range(state.players)]
    return [state.actors(), legal, [state.view(seat) for seat in viewers(state)]]


def future(state: State, moves: int = 40) -> list[Any]:
    """Plays on with the state's own chance, which shows the cards and dice that no view does."""
    choices = seeded(0)
    for _ in range(moves):
        if state.is_over:
            break
        seat = state.actors()[0]
        state.apply(seat, state.random_move(seat, choices))
    return everything(state)


def play(setup: Setup, bot_name: str, seed: int) -> Played:
    chance, choices = seeded(seed), seeded(seed + 1)
    bot = bot_for(setup.game, bot_name, seed)
    step = begin(setup, chance)
    played = Played(bot_name, seed, Record(setup, step.chance, []), [step])
    while not step.state.is_over:
        state, count = step.state, len(played.record.moves)
        require(count < MOST_MOVES, 5, "the game has not ended", played.where(count))
        if count == RANDOM_MOVES and bot_name == "random" and "heuristic" in setup.game.bots:
            bot = bot_for(setup.game, "heuristic", seed)
        actors = state.actors()
        waits = actors and all(state.legal(seat) for seat in actors)
        require(waits, 5, "the game waits for nobody who can move", played.where(count))

        seat = actors[choices.pick(len(actors))]
        interrupt = _random_interrupt(state, choices) if count < MOVES_WITH_INTERRUPTS else None
        seat, action = interrupt or (seat, bot.choose(state, seat))
        require(action in state.legal(seat), 0, "a bot's move is illegal", played.where(count))
        step = advance(state, seat, state.notation(seat, action), chance)
        played.record.moves.append(Move(seat, step.notation, step.chance))
        played.steps.append(step)
    return played


def _random_interrupt(state: State, choices: Chance) -> tuple[int, int] | None:
    seat = choices.pick(state.players)
    if choices.pick(4) or seat in state.actors() or not (moves := state.legal(seat)):
        return None
    return seat, moves[choices.pick(len(moves))]


def positions_to_examine(played: Played, count: int) -> Iterator[tuple[State, str]]:
    """An even spread, the ends, and the positions around the first move of `count` kinds."""
    last = len(played.steps) - 1
    chosen = {*range(0, last, max(1, last // count) | 1), last}
    firsts: dict[str, int] = {}
    for number, move in enumerate(played.record.moves):
        firsts.setdefault(move.notation.split()[0], number)
    kinds = list(firsts.values())
    seeded(played.seed).shuffle(kinds)  # a game with many kinds has others examined on each seed
    chosen.update(number + after for number in kinds[:count] for after in (0, 1))
    for number in sorted(chosen):
        yield played.steps[number].state, played.where(number)
