"""Registers each game and preset, with its options as OpenSpiel's parameters."""

import warnings
from collections.abc import Mapping
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import pyspiel

from hoitoi._catalog import find_game
from hoitoi.adapters._encoded_game import EncodedGame, encoded_games, encoding_of
from hoitoi.adapters.openspiel._nodes import BYTE, FACES, SEED_BYTES, root
from hoitoi.adapters.openspiel._state import Observer, SpielState
from hoitoi.core.game import Game
from hoitoi.core.options import Number, Selection, Text
from hoitoi.encoding import DECLINE, Encoding

Type = pyspiel.GameType


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Each registered name has a subclass that sets these."""

    game_id: ClassVar[str]
    preset: ClassVar[str]
    game_type: ClassVar[Any]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        game = find_game(self.game_id)
        options = {name: _as_option(game, name, parameters[name]) for name in game.options}
        players, max_moves = parameters["players"], parameters["max_moves"] or None
        encoded = EncodedGame(
            game.id, players, self.preset, options, max_moves, parameters["version"]
        )
        encoding = encoded.encoding
        offers = players - 1 if DECLINE in encoded.action_names else 0
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoded.action_names),
            max_chance_outcomes=FACES if encoding.open_dice else BYTE,
            num_players=players,
            min_utility=0.0 if encoding.cooperative else -1.0,
            max_utility=1.0,
            utility_sum=None if encoding.cooperative else 0.0,
            max_game_length=encoded.max_moves * (offers + encoding.longest_move),
        )
        # Written afresh, since a list with commas would not survive in the game's string.
        checked = {**parameters, **_as_parameters(game, encoded.setup.options)}
        super().__init__(self.game_type, info, checked)
        self.encoded = encoded
        self.root = root(encoded)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.root)

    def max_chance_nodes_in_history(self) -> int:
        encoding = self.encoded.encoding
        # A roll has no more dice than the move that keeps them all has actions.
        at_once = encoding.longest_move if encoding.open_dice else SEED_BYTES
        return (self.encoded.max_moves + 1) * at_once

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer | None:
        """None for any kind but all that one seat sees."""
        if isinstance(kind, dict):  # how OpenSpiel's C++ asks for the default kind
            kind, params = None, kind
        if params:
            raise ValueError(f"Observations take no parameters, but were given {params}.")
        if kind is None:
            return Observer(self.encoded, perfect_recall=False)
        if kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return Observer(self.encoded, kind.perfect_recall)
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


def _load(name: str) -> Any:
    """Unpickling imports this module, and so registers the games in a fresh process too."""
    return pyspiel.load_game(name)


def register_all() -> None:
    for game in encoded_games():
        try:
            encoding = encoding_of(game)
        except Exception as error:  # one broken plug-in must not take the other games with it
            warnings.warn(f'The game "{game.id}" is not registered: {error!r}', stacklevel=1)
            continue
        # OpenSpiel fills in every parameter's default, which would overrule a preset given as one.
        for number, preset in enumerate(game.presets):
            name = f"hoitoi_{game.id}_{preset}" if number else f"hoitoi_{game.id}"
            game_type = _type_of(game, encoding, preset, name)
            facts = {"game_id": game.id, "preset": preset, "game_type": game_type}
            pyspiel.register_game(game_type, type(name, (SpielGame,), facts))


def _type_of(game: Game, encoding: type[Encoding], preset: str, name: str) -> Any:
    information = Type.Information
    return Type(
        short_name=name,
        long_name=f"{game.title()} (hoitoi, {preset})",
        dynamics=Type.Dynamics.SEQUENTIAL,
        chance_mode=Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.PERFECT_INFORMATION
            if encoding.open_dice
            else information.IMPERFECT_INFORMATION
        ),
        utility=Type.Utility.IDENTICAL if encoding.cooperative else Type.Utility.ZERO_SUM,
        reward_model=Type.RewardModel.TERMINAL,
        max_num_players=game.max_players,
        min_num_players=game.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": game.default_players,
            "max_moves": 0,
            "version": 1,
            **_as_parameters(game, game.presets[preset]),
        },
    )


def _as_parameters(game: Game, options: Mapping[str, Any]) -> dict[str, Any]:
    """A parameter has one plain type: None is 0, a list is joined by "+", and text is escaped."""
    parameters = {name: 0 if value is None else value for name, value in options.items()}
    for name, value in options.items():
        if isinstance(value, list):
            parameters[name] = "+".join(value) or "none"
        elif isinstance(game.options[name], Text):
            parameters[name] = quote(value, safe="") or "none"
    return parameters


def _as_option(game: Game, name: str, value: Any) -> Any:
    option = game.options[name]
    if isinstance(option, Number) and option.optional and value == 0:
        return None
    if isinstance(option, Text):
        return "" if value == "none" else unquote(value)
    return value.replace("+", ",") if isinstance(option, Selection) else value
