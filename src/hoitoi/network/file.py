"""A network as a NumPy `.npz` file. docs/bot-writers/training.md describes the format."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import resources
from pathlib import Path
from typing import Any

import numpy as np

from hoitoi.core.errors import BadOptions, bad_options, quote
from hoitoi.network.exact import FINEST_SHIFT, Layer, Network
from hoitoi.network.shape import layer_sizes

FORMAT = "hoitoi-network-1"
LARGEST = 32 * 1024 * 1024  # bytes, packed or not


def as_bytes(network: Network) -> bytes:
    arrays: dict[str, Any] = {"format": FORMAT, "game": network.game, "features": network.features}
    arrays |= {"command": network.command, "cpu_seconds": network.cpu_seconds}
    for name, layer in network.layers.items():
        arrays |= {f"{name}.weights": layer.weights, f"{name}.biases": layer.biases}
        arrays[f"{name}.shift"] = layer.shift
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def from_bytes(data: bytes, name: str) -> Network:
    """Or `BadOptions`, which gives the name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST:
                raise ValueError
        with np.load(io.BytesIO(data)) as arrays:
            return _network_in(arrays)
    except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError, EOFError, MemoryError):
        raise _no_network(name) from None


def _network_in(arrays: Mapping[str, Any]) -> Network:
    sizes = layer_sizes(len(arrays["position.weights"]), len(arrays["move.weights"]))
    layers = {name: _layer_in(arrays, name, shape) for name, shape in sizes.items()}
    if str(arrays["format"]) != FORMAT:
        raise ValueError
    game, command = str(arrays["game"]), str(arrays["command"])
    return Network(game, int(arrays["features"]), layers, command, int(arrays["cpu_seconds"]))


def _layer_in(arrays: Mapping[str, Any], name: str, shape: tuple[int, int]) -> Layer:
    weights = arrays[f"{name}.weights"].astype(np.int16, casting="safe")
    biases = arrays[f"{name}.biases"].astype(np.int32, casting="safe")
    layer = Layer(weights, biases, int(arrays[f"{name}.shift"]))
    fits = (weights.shape, biases.shape) == (shape, shape[1:]) and 0 <= layer.shift <= FINEST_SHIFT
    if not (fits and layer.is_exact()):
        raise ValueError
    return layer


def _no_network(name: str) -> BadOptions:
    return bad_options("no_network", value=quote(name))


@cache
def shipped(package: str, name: str) -> Network:
    return from_bytes((resources.files(package) / name).read_bytes(), name)


def read(name: str) -> Network:
    """A user's file, or `BadOptions`. It is read again only when it has changed."""
    try:
        path = Path(name).expanduser()
        facts = path.stat()
        if facts.st_size > LARGEST or not path.is_file():
            raise _no_network(name)
        return _read(path.resolve(), name, facts.st_mtime_ns, facts.st_ino)
    except (OSError, RuntimeError) as error:
        problem = getattr(error, "strerror", None) or str(error)
        raise bad_options("bot_import", value=quote(f"policy:{name}"), problem=problem) from None


@lru_cache(maxsize=32)
def _read(path: Path, name: str, *_version: int) -> Network:
    return from_bytes(path.read_bytes(), name)
