"""All that a state knows of its game: plain facts, and what was chosen for this play of it.

`game.py` adds the parts that themselves need a state, such as the bots.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.errors import BadOptions, bad_options, quote
from hoitoi.core.options import Option
from hoitoi.core.picklable import Picklable
from hoitoi.core.texts import Message, Texts, english, load_texts


@mypyc_attr(serializable=True)
class GameFacts(Picklable):
    def __init__(
        self,
        id: str,
        min_players: int,
        max_players: int,
        default_players: int | None,
        options: Sequence[Option],
        presets: Mapping[str, Mapping[str, Any]] | None,
        texts: str | None,
    ) -> None:
        self.id = id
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
        self.texts_package = texts

    def option(self, name: str) -> Option:
        if name not in self.options:
            key = "option_unknown" if self.options else "no_options"
            raise bad_options(key, game=self.id, value=quote(name), values=list(self.options))
        return self.options[name]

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

    def __repr__(self) -> str:
        return f"<game {self.id}>"


@mypyc_attr(serializable=True)
class Settings(Picklable):
    """A game, its seat count and every option's value. States share it, so it never changes."""

    def __init__(
        self, game: GameFacts, players: int, preset: str, options: dict[str, Any], revision: int
    ) -> None:
        self._game = game
        self.players = players
        self.preset = preset
        self.options = options
        self.revision = revision

    @property
    def game(self) -> GameFacts:
        return self._game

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

    # `Setup` fills these in. Their types cannot be named here, as those import this module.

    def blank(self, chance: Chance) -> Any:
        """A `State` with no fields yet, from the game's own maker."""
        raise NotImplementedError

    def heuristic(self, seed: int) -> Any:
        """The game's `Bot` of that name, or None."""
        raise NotImplementedError
