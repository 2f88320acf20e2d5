"""The five laws. docs/bot-writers/python.md states them."""

import json
from collections import Counter
from typing import Any

from hoitoi.bots.names import bot_for
from hoitoi.conformance._play import Played, everything, future, require, viewers
from hoitoi.core.chance import seeded
from hoitoi.core.events import told_to
from hoitoi.core.game import Game, Setup, game_of
from hoitoi.core.record import Step, replay
from hoitoi.core.record_json import read_record, write_record
from hoitoi.core.state import State


def own_bots(game: Game) -> list[str]:
    return [name for name in game.bots if not name.endswith(":")]


def same_seed_same_game(played: Played) -> None:
    setup, last = played.record.setup, played.steps[-1].state
    where = played.where(len(played.record.moves))

    # Without events and without cloning, as a program would play it.
    state = setup.start(seeded(played.seed))
    for move, step in zip(played.record.moves, played.steps, strict=False):
        same = state.view(move.seat) == step.state.view(move.seat)
        require(same, 1, "the same seed and moves gave another game", where)
        state.apply(move.seat, state.parse(move.seat, move.notation))
    require(everything(state) == everything(last), 1, "the same moves gave another end", where)

    record, _ = read_record(write_record(played.record), lambda _: setup.game)
    for again, step in zip(replay(record), played.steps, strict=True):
        require(again.events == step.events, 1, "the record tells of other events", where)
    require(everything(again.state) == everything(last), 1, "the record ends elsewhere", where)


def samples_hold_no_secret(state: State, where: str) -> None:
    for seed, seat in enumerate(viewers(state)):
        view, sample = state.view(seat), state.sample(seat, seed)
        whose = f"the sample for seat {seat}"
        require(_as_sent(view) == view, 0, f"the view of seat {seat} is not plain JSON", where)
        require(sample.view(seat) == view, 2, f"{whose} has another view", where)
        require(sample.actors() == state.actors(), 2, f"{whose} waits for other seats", where)
        if seat is not None:
            require(sample.legal(seat) == state.legal(seat), 2, f"{whose} has other moves", where)
        same_pieces = sorted(sample.pieces()) == sorted(state.pieces())
        require(same_pieces, 5, f"{whose} has other pieces", where)

        remote = game_of(state).from_view(_as_sent(view), seed)
        same = everything(remote) == everything(sample) and future(remote) == future(sample)
        require(same, 2, f"{whose} is not what from_view gives", where)


def secrets_have_twins(state: State, where: str) -> None:
    if game_of(state).twins is None:
        first, *others = [everything(state.sample(None, seed)) for seed in range(4)]
        require(others == [first] * 3, 2, "a game with secrets needs `twins`", where)


def twins_look_alike(setup: Setup) -> None:
    game = setup.game
    if game.twins is None:
        return
    for number, (first, second, knowing) in enumerate(game.twins(setup)):
        where = f"in pair {number} of the twins of {game.id} for {setup.players}, {setup.options}"
        differ = (first.opening, first.moves) != (second.opening, second.moves)
        require(differ, 2, "the two games are the same, which shows nothing", where)
        for one, other in zip(replay(first), replay(second), strict=True):
            for seat in viewers(one.state):
                if seat not in knowing:
                    alike = _received(one, seat) == _received(other, seat)
                    require(alike, 2, f"seat {seat} can tell the games apart", where)


def _received(step: Step, seat: int | None) -> list[Any]:
    state = step.state
    legal = [] if seat is None else [state.notation(seat, move) for move in state.legal(seat)]
    return [state.view(seat), legal, _waiting(state), told_to(seat, step.events)]


def waiting_tells_nothing(state: State, where: str) -> None:
    for seed in range(3):
        same = _waiting(state.sample(None, seed)) == _waiting(state)
        require(same, 3, "the waiting does not follow from the spectator's view", where)


def _waiting(state: State) -> list[Any]:
    return [] if state.is_over else [state.actors(), state.moment(), state.grace()]


def bots_do_not_peek(state: State, where: str) -> None:
    before = everything(state)
    for name in ["random", *own_bots(game_of(state))]:
        for seat in range(state.players):
            if not state.legal(seat):
                continue
            answer = _answer(name, state, seat)
            legal = answer is None or answer in state.legal(seat)
            require(legal, 0, f"the {name} bot's move is illegal", where)
            for seed in range(2):
                same = _answer(name, state.sample(seat, seed), seat) == answer
                require(same, 4, f"the {name} bot in seat {seat} plays a sample differently", where)
    require(everything(state) == before, 0, "a bot changed the state", where)


def _answer(name: str, state: State, seat: int) -> int | None:
    bot = bot_for(game_of(state), name, 7)
    return bot.choose(state, seat) if seat in state.actors() else bot.interrupt(state, seat)


def things_are_conserved(played: Played) -> None:
    at_first = Counter(played.steps[0].state.pieces())
    for number, step in enumerate(played.steps):
        now = Counter(step.state.pieces())
        if now != at_first:
            problem = f"lost {dict(at_first - now)} and gained {dict(now - at_first)}"
            require(False, 5, problem, played.where(number))


def random_play_is_even_and_ends(setup: Setup, seed: int) -> None:
    where = f"in {setup.game.id} for {setup.players} with {setup.options}, on seed {seed}"
    state, chance = setup.start(seeded(seed)), seeded(seed)
    seat = state.actors()[0]
    draws = min(60 * len(state.legal(seat)), 6000)
    drawn = Counter(state.random_move(seat, chance) for _ in range(draws))
    expected = draws / len(drawn)
    chi_square = sum((count - expected) ** 2 / expected for count in drawn.values())
    require(chi_square < 2 * len(drawn) + 30, 5, "random play favours some moves", where)

    # The second copy has other chance of its own, which a playout must not use.
    first, second = state.clone(), state.copy(seeded(seed + 1))
    same = first.playout(seed) == second.playout(seed) and everything(first) == everything(second)
    require(same, 2, "a playout does not follow from its seed", where)
    require(first.is_over, 5, "a playout stops before the end", where)
    require(sorted(first.pieces()) == sorted(state.pieces()), 5, "a playout loses pieces", where)


def _as_sent(view: dict[str, Any]) -> Any:
    return json.loads(json.dumps(view, default=repr))
