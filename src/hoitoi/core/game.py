"""A game's fixed facts, and the set-up of one play of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.errors import BadOptions, bad_options, quote
from hoitoi.core.options import Option, as_typed, as_word, is_whole
from hoitoi.core.picklable import Picklable
from hoitoi.core.texts import Message, Texts, english, load_texts

if TYPE_CHECKING:
    from hoitoi.core.bot import Bot
    from hoitoi.core.guide import Guide
    from hoitoi.core.record import Twins
    from hoitoi.core.state import State
    from hoitoi.core.usage import Usage


@mypyc_attr(serializable=True)
class Game(Picklable):
    """What an entry point in the group `hoitoi.games` names. docs/adding-a-game.md has each field.

    Its callables are classes or module-level functions, so that it pickles.
    """

    def __init__(
        self,
        id: str,
        state: Callable[[Setup, Chance], State],
        *,
        min_players: int,
        max_players: int,
        default_players: int | None = None,
        options: Sequence[Option] = (),
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        check: Callable[[Setup], None] | None = None,
        bots: Mapping[str, Callable[..., Bot]] | None = None,
        guide: Callable[[State, int, int, bool], Guide] | None = None,
        playouts: int = 50,
        twins: Callable[[Setup], list[Twins]] | None = None,
        hints: Callable[[State, int], dict[str, Any]] | None = None,
        texts: str | None = None,
        usage: type[Usage] | None = None,
        encoding: str | None = None,
        beats: Mapping[str, float] | None = None,
        reference: Mapping[str, Any] | None = None,
        revision: int = 1,
    ) -> None:
        self.id = id
        self.state = state
        self.min_players = min_players
        self.max_players = max_players
        self.default_players = default_players or min_players
        self.options = {option.name: option for option in options}
        for option in options:
            option.texts_package = texts
        defaults = {option.name: option.default for option in options}
        self.presets = {
            name: {**defaults, **changes} for name, changes in (presets or {"house": {}}).items()
        }
        self.check = check
        self.bots = dict(bots or {})
        self.guide = guide
        self.playouts = playouts
        self.twins = twins
        self.hints = hints
        self.texts_package = texts
        self.usage = usage
        self.encoding = encoding  # "module:Class", so that only the adapters import NumPy
        self.beats = dict(beats or {})
        self.reference = dict(reference or {})
        self.revision = revision

    def set_up(
        self,
        players: Any = None,
        preset: Any = None,
        options: Mapping[str, Any] | None = None,
        revision: int | None = None,
    ) -> Setup:
        """Check a request for a game, and give every option its value."""
        if players is None:
            players = self.default_players
        if not (is_whole(players) and self.min_players <= int(players) <= self.max_players):
            key = "players" if self.min_players < self.max_players else "players_exactly"
            least, most = self.min_players, self.max_players
            raise bad_options(key, game=self.id, value=quote(players), least=least, most=most)
        name = next(iter(self.presets)) if preset is None else as_word(preset)
        if name is None or name not in self.presets:
            raise bad_options("preset", value=quote(preset), values=list(self.presets))

        values = dict(self.presets[name])
        for option, value in (options or {}).items():
            values[option] = self.option(option).accept(value)
        self._check_needs(values)
        setup = Setup(self, int(players), name, values, revision or self.revision)
        if self.check is not None:
            self.check(setup)
        return setup

    def option(self, name: str) -> Option:
        if name not in self.options:
            key = "option_unknown" if self.options else "no_options"
            raise bad_options(key, game=self.id, value=quote(name), values=list(self.options))
        return self.options[name]

    def from_view(self, view: Mapping[str, Any], seed: SupportsIndex | None) -> State:
        """A full state that agrees with `view`, with all that it does not show drawn afresh."""
        if view.get("game") != self.id:
            raise bad_options("view", game=self.id)
        try:
            setup = self.set_up(view["players"], view["preset"], view["options"], view["revision"])
            return setup.restore(view, seed)
        except KeyError as missing:
            raise bad_options("view", game=self.id) from missing

    def texts(self) -> Texts:
        return load_texts(self.texts_package)

    def english(self, message: Message, names: Sequence[str] = ()) -> str:
        return english(message, self.texts(), names)

    def title(self) -> str:
        return self.texts()["title"]["en"] if "title" in self.texts() else self.id

    def describe(self) -> dict[str, Any]:
        """The facts from which a form or a listing is made."""
        return {
            "id": self.id,
            "title": self.title(),
            "min_players": self.min_players,
            "max_players": self.max_players,
            "default_players": self.default_players,
            "presets": self.presets,
            "options": [option.describe() for option in self.options.values()],
        }

    def _check_needs(self, values: dict[str, Any]) -> None:
        for option in self.options.values():
            if values[option.name] == option.default:
                continue
            for other, allowed in option.needs.items():
                if values[other] not in allowed:
                    raise bad_options(
                        "option_needs",
                        option=f"{option.name}={as_typed(values[option.name])}",
                        needs=" / ".join([f"{other}={as_typed(each)}" for each in allowed]),
                    )

    def __repr__(self) -> str:
        return f"<game {self.id}>"


@mypyc_attr(serializable=True)
class Setup(Picklable):
    """A game, its seat count and every option's value. States share it, so it never changes."""

    def __init__(
        self, game: Game, players: int, preset: str, options: dict[str, Any], revision: int
    ) -> None:
        self.game = game
        self.players = players
        self.preset = preset
        self.options = options
        self.revision = revision

    def start(self, chance: Chance) -> State:
        state = self.game.state(self, chance)
        state.start()
        return state

    def restore(self, view: Mapping[str, Any], seed: SupportsIndex | None) -> State:
        state = self.game.state(self, seeded(seed))
        state.is_over = view["is_over"]
        state.restore(view, view["seat"])
        return state

    def describe(self) -> dict[str, Any]:
        """The keys with which every view and record begins."""
        return {
            "game": self.game.id,
            "revision": self.revision,
            "players": self.players,
            "preset": self.preset,
            "options": {
                name: list(value) if isinstance(value, list) else value
                for name, value in self.options.items()
            },
        }

    def refuse(self, key: str, /, **args: Any) -> BadOptions:
        """The error for a game's `check` to raise, with the text `refuse.<key>`."""
        reason = Message(f"refuse.{key}", args)
        return BadOptions(self.game.english(reason), reason)
