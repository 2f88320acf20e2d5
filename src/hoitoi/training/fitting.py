"""Proximal policy optimisation: moves that went better than expected become likelier."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from hoitoi.network.exact import Floats, Layer, Rows, rounded
from hoitoi.network.shape import Array, layer_sizes, respond
from hoitoi.training.self_play import Experience

LARGEST_BATCH = 2048  # decisions
FEWEST_BATCHES = 12  # in a round, so that a short game is also learnt in few rounds
CLIP = 0.25  # how much likelier a move may become on one round's evidence
DOUBT_IN_THE_TEACHER = 0.2  # the share of its odds that is spread over all moves
FIRST_GAINS = {"position": 1.0, "hidden": 1.4, "context": 0.7, "move": 2.0}  # of the first weights
SMALL_GAIN = 0.05
# Many inputs say much the same, and Muon learns from such in fewer games than Adam.
# Without decay, the luck of the games piles up in the weights until they learn no more.
MUON = optax.contrib.muon(1.0, beta=0.9, weight_decay=0.1, adam_b2=0.995, consistent_rms=0.2)
OPTIMISER = optax.chain(optax.clip_by_global_norm(2.0), MUON)


class Learner(NamedTuple):
    """Inputs are learnt from as `(inputs - centre) * scale`, and each dict is by layer."""

    layers: dict[str, tuple[Array, Array]]  # weights and biases
    centres: dict[str, Array]
    scales: dict[str, Array]
    moments: Any


class Pace(NamedTuple):
    rate: float
    curiosity: float  # the reward for keeping the odds even
    imitating: bool


def untrained(sizes: tuple[int, int], seed: int) -> Learner:
    noise, layers, centres, scales = np.random.default_rng(seed), {}, {}, {}
    for name, (inputs, outputs) in layer_sizes(*sizes).items():
        spread = FIRST_GAINS.get(name, SMALL_GAIN) / inputs**0.5
        weights = noise.normal(0, spread, (inputs, outputs)).astype(np.float32)
        layers[name] = weights, np.zeros(outputs, np.float32)
        centres[name], scales[name] = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
    return Learner(layers, centres, scales, OPTIMISER.init(layers))


def standardised(learner: Learner, sample: Rows) -> Learner:
    centres, scales = dict(learner.centres), dict(learner.scales)
    for name, inputs in (("position", sample.positions), ("move", sample.moves)):
        centres[name] = inputs.mean(0).astype(np.float32)
        scales[name] = 1 / np.maximum(inputs.std(0), 1).astype(np.float32)
    return learner._replace(centres=centres, scales=scales)


def exact_layers(learner: Learner) -> dict[str, Layer]:
    layers = {}
    for name, (weights, biases) in jax.device_get(learner.layers).items():
        scaled = weights * learner.scales[name][:, None]
        layers[name] = rounded(scaled, biases, learner.centres[name])
    return layers


def starting_from(learner: Learner, exact: dict[str, Layer]) -> Learner:
    """The reverse of `exact_layers`."""
    layers = {}
    for name, layer in exact.items():
        scaled, biases = layer.unrounded()
        weights: Floats = scaled / learner.scales[name][:, None]
        layers[name] = weights, biases + learner.centres[name] @ scaled
    return learner._replace(layers=layers)


class Batch(NamedTuple):
    positions: Array
    moves: Array  # filled up with some that belong to no position, as each new size is compiled
    owners: Array
    made: Array  # rows of `moves`
    log_chances: Array
    values: Array
    surprises: Array


def fitted(learner: Learner, experience: Experience, pace: Pace, seed: int) -> Learner:
    """After one pass over the decisions."""
    layers, moments = learner.layers, learner.moments
    spread = float(experience.surprises.std()) + 1e-3
    inputs = jax.device_put((learner.centres, learner.scales))
    for batch in _batches(experience, seed):
        layers, moments = _step(layers, moments, inputs, batch, pace, spread)
    return learner._replace(layers=layers, moments=moments)


def _batches(experience: Experience, seed: int) -> Iterator[Batch]:
    rows, made, *columns = experience
    batch = min(LARGEST_BATCH, 1 << (len(made) // (2 * FEWEST_BATCHES)).bit_length())
    order = np.random.default_rng(seed).permutation(len(made))
    firsts, groups = rows.firsts(), order[: len(made) // batch * batch].reshape(-1, batch)
    step = max(batch // 2, 64)
    size = -(-rows.counts[groups].sum(1).max() // step) * step
    for group in groups:
        counts = rows.counts[group]
        starts, owners = counts.cumsum() - counts, np.repeat(np.arange(batch), counts)
        moves = np.arange(len(owners)) + (firsts[group] - starts)[owners]
        spare = (0, size - len(owners))
        yield Batch(
            rows.positions[group],
            rows.moves[np.pad(moves, spare)],
            np.pad(owners, spare, constant_values=batch),
            starts + made[group],
            *(column[group] for column in columns),
        )


@jax.jit
def _step(layers: Any, moments: Any, inputs: Any, batch: Batch, pace: Pace, spread: float) -> Any:
    slopes = jax.grad(_loss)(layers, inputs, batch, pace, spread)
    changes, moments = OPTIMISER.update(slopes, moments, layers)
    return jax.tree.map(lambda old, change: old + pace.rate * change, layers, changes), moments


def _loss(layers: Any, inputs: Any, batch: Batch, pace: Pace, spread: float) -> Array:
    (centres, scales), count = inputs, len(batch.positions)

    def layer(name: str, given: Array) -> Array:
        weights, biases = layers[name]
        is_input = given.dtype == jnp.uint8
        return ((given - centres[name]) * scales[name] if is_input else given) @ weights + biases

    def summed(each_move: Array) -> Array:
        return jax.ops.segment_sum(each_move, batch.owners, count + 1, indices_are_sorted=True)

    ratings, values = respond(layer, batch.positions, batch.moves, batch.owners)
    best = jax.ops.segment_max(ratings, batch.owners, count + 1, indices_are_sorted=True)
    ratings -= jax.lax.stop_gradient(best)[batch.owners]
    logs = ratings - jnp.log(summed(jnp.exp(ratings))[batch.owners])

    ratio, better = jnp.exp(logs[batch.made] - batch.log_chances), batch.surprises / spread
    gain = jnp.minimum(ratio.clip(0, 3) * better, ratio.clip(1 - CLIP, 1 + CLIP) * better)
    gain -= pace.curiosity * summed(jnp.exp(logs) * logs)[:count]
    even = summed(logs)[:count] / summed(jnp.ones_like(logs))[:count]
    likeness = (1 - DOUBT_IN_THE_TEACHER) * logs[batch.made] + DOUBT_IN_THE_TEACHER * even
    error = optax.sigmoid_binary_cross_entropy(values, batch.values + batch.surprises)
    return (error / spread - jnp.where(pace.imitating, likeness, gain)).mean()
