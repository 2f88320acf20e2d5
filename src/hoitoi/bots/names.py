"""Turns a name such as "heuristic" or "search:200" into a bot.

A name that ends in a colon in a table of bots takes the text after the colon as an argument.
"""

from collections.abc import Callable
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.bots.policy import PolicyBot, network_in_file
from hoitoi.bots.random_bot import RandomBot
from hoitoi.bots.search import SearchBot
from hoitoi.bots.third_party import ThirdPartyBot, installed_bots, is_third_party, make_third_party
from hoitoi.core.bot import Bot
from hoitoi.core.errors import BadOptions, bad_options, quote
from hoitoi.core.game import Game, game_of
from hoitoi.core.state import State

POLICY: Final = "policy"
GENERAL: Final[dict[str, Callable[..., Bot]]] = {
    "random": RandomBot,
    "search": SearchBot,
    "search:": SearchBot,
}


def built_in_bot(game: Game, name: str, seed: SupportsIndex | None) -> Bot:
    """The bot of that name for one game, or `BadOptions`. No name can make it import anything."""
    bot = _make({**GENERAL, **game.bots}, name, seed)
    if bot is None:
        raise _unknown(name, [game], [])
    return bot


def bot_for(game: Game, name: str, seed: SupportsIndex | None) -> Bot:
    """Built in or third-party, for one game, or `BadOptions`. Never give it a client's text."""
    bot = _make({**GENERAL, **game.bots}, name, seed) or _trained(name, seed, [game])
    return ThirdPartyBot(_third_party(name, seed, [game]), seed) if bot is None else bot


def named_bot(name: str, seed: SupportsIndex | None, games: list[Game]) -> Bot:
    """The bot of that name for whichever of `games` it is shown, or `BadOptions`."""
    own = {game.id: bot for game in games if (bot := _make(game.bots, name, seed))}
    general = _make(GENERAL, name, seed) or _trained(name, seed, games)
    if own:
        return PerGameBot(name, seed, own)
    if general is not None:
        return general
    made = _third_party(name, seed, games)
    return made if isinstance(made, Bot) else ThirdPartyBot(made, seed)


def _trained(name: str, seed: SupportsIndex | None, games: list[Game]) -> Bot | None:
    """`policy:FILE.npz`. Without that ending, it would be a class in a module named `policy`."""
    family, _, file = name.strip().partition(":")
    if family.lower() != POLICY or not file.lower().endswith(".npz"):
        return None
    return PolicyBot(seed, network_in_file(file, games))


def _third_party(name: str, seed: SupportsIndex | None, games: list[Game]) -> Any:
    family = name.strip().partition(":")[0].lower()
    if family in GENERAL or not is_third_party(name.strip()):
        raise _unknown(name, games, [*installed_bots(), "policy:FILE.npz", "module:Class"])
    return make_third_party(name.strip(), seed)


def _make(
    makers: dict[str, Callable[..., Bot]], name: str, seed: SupportsIndex | None
) -> Bot | None:
    family, colon, argument = name.strip().partition(":")
    maker = makers.get(family.lower() + colon)
    if maker is None or (colon and not argument):
        return None
    return maker(seed, argument) if colon else maker(seed)


def _unknown(name: str, games: list[Game], installed: list[str]) -> BadOptions:
    known = {*GENERAL, *[key for game in games for key in game.bots]}
    shown = [key + "…" if key.endswith(":") else key for key in sorted(known)]
    return bad_options(
        "bot", value=quote(name), values=shown + [each for each in installed if each not in known]
    )


@mypyc_attr(serializable=True)
class PerGameBot(Bot):
    """Hands each decision to the game's own bot of this name."""

    def __init__(self, name: str, seed: SupportsIndex | None, own: dict[str, Bot]) -> None:
        super().__init__(seed)
        self.name = name
        self.seed = seed
        self.own = own

    def decide(self, state: State, seat: int) -> int:
        return self._for(game_of(state)).decide(state, seat)

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        return self._for(game_of(state)).decide_interrupt(state, seat)

    def _for(self, game: Game) -> Bot:
        if game.id not in self.own:
            self.own[game.id] = built_in_bot(game, self.name, self.seed)
        return self.own[game.id]
