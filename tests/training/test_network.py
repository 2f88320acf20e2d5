"""The network's arithmetic, and its file."""

import io
import pickle
import zipfile
from fractions import Fraction

import numpy as np
import pytest

import hoitoi
from hoitoi.bots.names import built_in_bot
from hoitoi.bots.policy import inputs_of
from hoitoi.network.exact import STEPS, Network, Rows, rounded
from hoitoi.network.file import as_bytes, from_bytes
from hoitoi.network.shape import layer_sizes, respond
from tests.games.every_game import GAMES


def any_network(sizes=(300, 40), game="nimmt", features=1):
    noise = np.random.default_rng(1)
    layers = {
        name: rounded(
            noise.normal(0, 0.02 if name in ("position", "move") else 0.2, shape).astype("f4"),
            noise.normal(0, 1, shape[1]).astype("f4"),
            np.zeros(shape[0], "f4"),
        )
        for name, shape in layer_sizes(*sizes).items()
    }
    return Network(game, features, layers, "hoitoi train", 7)


def any_rows(most):
    noise, counts = np.random.default_rng(2), np.array([2, 5, 1, 9] * 10)
    shapes = (len(counts), 300), (counts.sum(), 40)
    return Rows(*(noise.integers(0, most + 1, shape).astype("u1") for shape in shapes), counts)


@pytest.mark.parametrize("most", [3, 255])
def test_float32_gives_just_what_whole_numbers_do(most):
    network, rows = any_network(), any_rows(most)

    def in_whole_numbers(name, inputs):
        layer, steps = network.layers[name], (inputs * STEPS).astype(np.int64)
        sums = steps @ layer.weights.astype(np.int64) + STEPS * layer.biases.astype(np.int64)
        nearest = np.vectorize(lambda total: round(Fraction(int(total), 2**layer.shift)))
        return nearest(sums) / STEPS

    inputs = rows.positions.astype(float), rows.moves.astype(float)
    exact = respond(in_whole_numbers, *inputs, rows.owners())
    assert [each.tolist() for each in network.respond(rows)] == [each.tolist() for each in exact]
    assert len(set(exact[0])) > 100


def test_a_decision_is_rated_the_same_alone_and_among_others():
    network, rows = any_network(), any_rows(3)
    alone = network.respond(Rows(rows.positions[1:2], rows.moves[2:7], rows.counts[1:2]))
    ratings, values = network.respond(rows)
    assert (alone[0].tolist(), alone[1].tolist()) == (ratings[2:7].tolist(), values[1:2].tolist())


def test_a_file_gives_the_same_network_back():
    network, rows = any_network(), any_rows(3)
    again = from_bytes(as_bytes(network), "x.npz")
    assert (again.game, again.command, again.cpu_seconds) == ("nimmt", "hoitoi train", 7)
    assert again.respond(rows)[0].tolist() == network.respond(rows)[0].tolist()


def changed(**arrays):
    file = io.BytesIO()
    np.savez(file, **{**np.load(io.BytesIO(as_bytes(any_network()))), **arrays})
    return file.getvalue()


def swollen():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("format.npy", bytes(40_000_000))
    return file.getvalue()


DAMAGED = {
    "empty": lambda: b"",
    "text": lambda: b"weights = 1\n",
    "cut": lambda: as_bytes(any_network())[:50_000],
    "overwritten": lambda: as_bytes(any_network()).replace(b"\x55", b"\x56"),
    "later": lambda: changed(format="hoitoi-network-2"),
    "fractions": lambda: changed(**{"hidden.weights": np.full((192, 128), 0.5)}),
    "shape": lambda: changed(**{"hidden.weights": np.zeros((3, 3), "i2")}),
    "inexact": lambda: changed(**{"hidden.weights": np.full((192, 128), 30_000, "i2")}),
    "pickled": lambda: changed(game=np.array([{}])),
    "swollen": swollen,
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_refused(damage, tmp_path):
    (tmp_path / "a.npz").write_bytes(DAMAGED[damage]())
    with pytest.raises(hoitoi.BadOptions, match="is not a network"):
        hoitoi.bot(f"policy:{tmp_path / 'a.npz'}")


def test_a_file_is_for_one_game_and_one_version_of_its_features(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    version, sizes = inputs_of(GAMES["nimmt"])
    for name, features in (("now", version), ("old", version - 1)):
        (tmp_path / f"{name}.npz").write_bytes(as_bytes(any_network(sizes, "nimmt", features)))
    state, bot = hoitoi.new("nimmt", seed=1), hoitoi.bot("policy:now.npz")
    assert pickle.loads(pickle.dumps(bot)).choose(state, 0) == bot.choose(state, 0)
    with pytest.raises(hoitoi.BadOptions, match="plays nimmt, not court"):
        bot.choose(hoitoi.new("court"), 0)
    with pytest.raises(hoitoi.BadOptions, match="other features"):
        hoitoi.bot("policy:old.npz")
    with pytest.raises(hoitoi.BadOptions, match="No such file"):
        hoitoi.bot("policy:none.npz")
    with pytest.raises(hoitoi.BadOptions):  # a server opens no file that a client names
        built_in_bot(GAMES["nimmt"], "policy:now.npz", 0)
