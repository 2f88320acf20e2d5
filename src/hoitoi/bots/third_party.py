"""Bots from other people's code, named by `module:Class` or an entry point in `hoitoi.bots`."""

import inspect
import operator
import pkgutil
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.bots.halving import SEEDS
from hoitoi.core.bot import Bot
from hoitoi.core.errors import BadOptions, bad_options, quote
from hoitoi.core.state import State

GROUP: Final = "hoitoi.bots"
DOTTED: Final = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
MODULE_AND_CLASS: Final = re.compile(f"{DOTTED}:{DOTTED}")


@cache
def installed_bots() -> dict[str, EntryPoint]:
    return {point.name.lower(): point for point in entry_points(group=GROUP)}


def is_third_party(name: str) -> bool:
    return name.lower() in installed_bots() or MODULE_AND_CLASS.fullmatch(name) is not None


def load_named(module_and_name: str) -> Any:
    """Never give it a client's text."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # a first bot or game is a file in the folder where its author works
    return pkgutil.resolve_name(module_and_name)


def make_third_party(name: str, seed: SupportsIndex | None) -> Any:
    """An object with a `choose` method, or `BadOptions`."""
    try:
        made = _maker(name)(seed)
    except Exception as error:
        raise _unusable(name, f"{type(error).__name__}: {error}") from error
    if not callable(getattr(made, "choose", None)):
        raise _unusable(name, "it has no method choose(state, seat)")
    return made


@cache
def _maker(name: str) -> Callable[[SupportsIndex | None], Any]:
    installed = installed_bots().get(name.lower())
    loaded = load_named(name) if installed is None else installed.load()
    try:
        takes_seed = "seed" in inspect.signature(loaded).parameters
    except ValueError:  # a compiled `__init__` may show no signature
        takes_seed = True
    if takes_seed:
        return lambda seed: loaded(seed=seed)
    return lambda _: loaded()


def _unusable(name: str, problem: str) -> BadOptions:
    return bad_options("bot_import", value=quote(name), problem=" ".join(problem.split())[:200])


@mypyc_attr(serializable=True)
class ThirdPartyBot(Bot):
    """Shows another's bot only samples, so that it can neither peek by mistake nor spoil a game."""

    def __init__(self, inner: Any, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self.inner = inner

    def decide(self, state: State, seat: int) -> int:
        return operator.index(self.inner.choose(self._sample(state, seat), seat))

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        if not hasattr(self.inner, "interrupt") or not state.moves(seat):
            return None
        action = self.inner.interrupt(self._sample(state, seat), seat)
        return None if action is None else operator.index(action)

    def _sample(self, state: State, seat: int) -> State:
        return state.sample(seat, self.chance.pick(SEEDS))
