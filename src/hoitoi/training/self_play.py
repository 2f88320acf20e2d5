"""Plays many games side by side, and notes how much better than expected each decision went."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hoitoi.bots import practice
from hoitoi.bots.practice import LEARNER, PAST_VERSION, Practice
from hoitoi.core.chance import Chance
from hoitoi.core.game import Game
from hoitoi.network.exact import Floats, Network, Rows, rows_of

TRACE = 0.8  # how much of the next decision's surprise is also put down to this one

Lesson = Mapping[str, Any]  # keywords of `hoitoi.new`
Places = NDArray[np.intp]


class Experience(NamedTuple):
    rows: Rows
    made: Places  # among each decision's moves
    log_chances: Floats  # with which those were drawn
    values: Floats  # the chance of winning that was expected
    surprises: Floats


class Step(NamedTuple):
    """The learner's decisions at one moment, in all the games."""

    rows: Rows
    made: Places
    log_chances: Floats
    values: Floats
    deciders: Places


def deal(game: Game, lessons: Sequence[Lesson], number: int, chance: Chance) -> Practice:
    options = dict(lessons[chance.pick(len(lessons))])
    setup = game.set_up(options.pop("players", None), options.pop("preset", None), options)
    return Practice(number, setup.start(chance))


def seat_sides(game: Practice, seat: int, own: int, others: int) -> None:
    """Who holds the seat's side, and who all the rest."""
    team = game.state.team
    game.holders = [
        own if team(each) == team(seat) else others for each in range(game.state.players)
    ]


def play_best(games: list[Practice], learner: Network, past: Network) -> None:
    """To the end, with each network's favourite moves."""
    waiting = [game for game in games if game.play_to_a_choice()]
    while waiting:
        mine, others = practice.held_by(waiting, LEARNER), practice.held_by(waiting, PAST_VERSION)
        waiting = _make_favourites(mine, learner) + _make_favourites(others, past)


def _make_favourites(games: list[Practice], network: Network) -> list[Practice]:
    if not games:
        return []
    decisions = practice.decisions_in(games)
    return practice.play_on(games, decisions.best_places(decisions.rated_by(network)[0]))


def play_to_learn(
    games: list[Practice], learner: Network, past: Network, imitating: bool, seed: int
) -> Experience | None:
    """The learner draws moves by its own odds, or makes the heuristic's. None if it makes none."""
    noise, seats = np.random.default_rng(seed), games[0].state.setup.game.max_players
    waiting, steps = [game for game in games if game.play_to_a_choice()], []
    while waiting:
        mine, others = practice.held_by(waiting, LEARNER), practice.held_by(waiting, PAST_VERSION)
        if 3 * len(others) > len(mine):  # or they wait, as a network is slow on only a few
            waiting = mine + _make_favourites(others, past)
        else:
            steps.append(_decide(mine, learner, imitating, noise, seats))
            waiting = others + practice.play_on(mine, steps[-1].made.tolist())
    outcomes = np.zeros((len(games), seats), np.float32)
    for game in games:
        players = game.state.players
        outcomes[game.number, :players] = [game.outcome(seat) for seat in range(players)]
    return _looking_back(steps, outcomes.ravel()) if steps else None


def _decide(
    games: list[Practice], network: Network, imitating: bool, noise: np.random.Generator, seats: int
) -> Step:
    decisions = practice.decisions_in(games)
    rows = rows_of(decisions.positions, decisions.moves, decisions.counts)
    ratings, values = network.respond(rows)
    # With Gumbel noise, each move comes out best as often as its odds say.
    made = np.array(decisions.best_places((ratings + noise.gumbel(size=len(ratings))).tolist()))
    if imitating:
        taught = np.array([game.heuristics_place() for game in games])
        made = np.where(taught < 0, made, taught)
    firsts = rows.firsts()
    ratings -= np.repeat(np.maximum.reduceat(ratings, firsts), rows.counts)
    log_chances = ratings[firsts + made] - np.log(np.add.reduceat(np.exp(ratings), firsts))
    chances = 1 / (1 + np.exp(-values.clip(-20, 20)))
    return Step(rows, made, log_chances, chances, np.array(practice.deciders_in(games, seats)))


def _looking_back(steps: list[Step], later: Floats) -> Experience:
    """Generalised advantage estimation. `later` is how each seat stands after a step."""
    surprises: list[Floats] = []
    for step in reversed(steps):
        surprises.append(later[step.deciders] - step.values)
        later[step.deciders] = step.values + TRACE * surprises[-1]
    rows, made, log_chances, values, _ = zip(*steps, strict=True)
    return Experience(
        Rows(*map(np.concatenate, zip(*rows, strict=True))),
        np.concatenate(made),
        np.concatenate(log_chances),
        np.concatenate(values),
        np.concatenate(surprises[::-1]),
    )
