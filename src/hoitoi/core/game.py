"""A game with all its parts, and the set-up of one play of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex, cast

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.chance import Chance
from hoitoi.core.errors import bad_options, quote
from hoitoi.core.features import Features
from hoitoi.core.guide import Guide
from hoitoi.core.options import Option, as_typed, as_word, is_whole
from hoitoi.core.settings import GameFacts, Settings
from hoitoi.core.state import State, restored
from hoitoi.core.usage import Usage


@mypyc_attr(serializable=True)
class Game(GameFacts):
    """What an entry point in the group `hoitoi.games` names.

    docs/contributors/adding-a-game.md has each field. Its callables are classes or module-level
    functions, so that it pickles.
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
        levels: Sequence[str] = (),
        guide: Callable[[State, int, int, bool], Guide] | None = None,
        playouts: int = 50,
        features: Callable[[Settings], Features] | None = None,
        network: str | None = None,
        lessons: Sequence[Mapping[str, Any]] = (),
        twins: Callable[[Setup], Sequence[tuple[Any, Any, list[int]]]] | None = None,  # of `Twins`
        hints: Callable[[State, int], dict[str, Any]] | None = None,
        texts: str | None = None,
        usage: type[Usage] | None = None,
        encoding: str | None = None,
        beats: Mapping[str, float] | None = None,
        reference: Mapping[str, Any] | None = None,
        revision: int = 1,
    ) -> None:
        super().__init__(id, min_players, max_players, default_players, options, presets, texts)
        self.state = state
        self.check = check
        self.bots = dict(bots or {})
        self.levels = list(levels)  # the bots that the lobby offers, from the weakest
        self.guide = guide
        self.playouts = playouts
        self.features = features
        self.network = network  # a file in the package of its texts
        self.lessons = list(lessons)  # set-ups to train on, as keywords of `hoitoi.new`
        self.twins = twins
        self.hints = hints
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

    def from_view(self, view: Mapping[str, Any], seed: SupportsIndex | None) -> State:
        """A full state that agrees with `view`, with all that it does not show drawn afresh."""
        if view.get("game") != self.id:
            raise bad_options("view", game=self.id)
        try:
            setup = self.set_up(view["players"], view["preset"], view["options"], view["revision"])
            return setup.restore(view, seed)
        except KeyError as missing:
            raise bad_options("view", game=self.id) from missing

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


@mypyc_attr(serializable=True)
class Setup(Settings):
    """Settings with their whole game, from which a state can be made."""

    @property
    def game(self) -> Game:
        return cast(Game, self._game)

    def blank(self, chance: Chance) -> State:
        return self.game.state(self, chance)

    def heuristic(self, seed: int) -> Bot | None:
        maker = self.game.bots.get("heuristic")
        return None if maker is None else maker(seed)

    def start(self, chance: Chance) -> State:
        state = self.blank(chance)
        state.start()
        return state

    def restore(self, view: Mapping[str, Any], seed: SupportsIndex | None) -> State:
        return restored(self, view, seed)


def game_of(state: State) -> Game:
    """The whole game, of which the rules need only the facts."""
    game = state.setup.game
    assert isinstance(game, Game)
    return game
