"""The list of games, their texts, and what a host types into the set-up form."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from hoitoi._catalog import catalog, find_game
from hoitoi.core.game import Game
from hoitoi.core.texts import Texts, load_texts
from hoitoi.tables import app_shapes
from hoitoi.tables.api.endpoint import Endpoints
from hoitoi.tables.bots.levels import MASTER, STRONG, default_bot, levels_of
from hoitoi.tables.service import TableService

Language = Literal["en", "zh-Hant", "zh-Hans"]
LOBBY_TEXTS = ("title", "blurb", "bot.")

api = Endpoints("/api/app")


class TypedOption(Struct):
    option: str
    text: str


class OptionValue(Struct):
    value: Any


@api.get("/games", lasting=True)
async def games(service: TableService) -> list[app_shapes.GameFacts]:
    return [_facts(game, service.pace) for game in catalog().values()]


def _facts(game: Game, pace: float) -> app_shapes.GameFacts:
    extra = {
        "bots": list(dict.fromkeys([default_bot(game), *game.bots, STRONG, MASTER, "random"])),
        "levels": levels_of(game),
        "reference": game.reference,
        "beats": {event: seconds * pace for event, seconds in game.beats.items()},
    }
    return msgspec.convert({**game.describe(), **extra}, app_shapes.GameFacts)


@api.get("/texts/{language}", lasting=True)
async def texts(service: TableService, language: Language) -> app_shapes.TextBook:
    """Of each game, only those that are shown away from its own pages."""
    in_the_lobby = {
        id: {key: text for key, text in game.texts().items() if key.startswith(LOBBY_TEXTS)}
        for id, game in catalog().items()
    }
    own = {id: _in_language(texts, language) for id, texts in in_the_lobby.items()}
    return app_shapes.TextBook(_in_language(_common_texts(service), language), own)


@api.get("/texts/{language}/{game}", lasting=True)
async def texts_of_game(service: TableService, language: Language, game: str) -> dict[str, str]:
    common = _common_texts(service)
    own = {key: text for key, text in find_game(game).texts().items() if common.get(key) != text}
    return _in_language(own, language)


def _common_texts(service: TableService) -> Texts:
    packages = service.text_packages
    return {key: text for package in packages for key, text in load_texts(package).items()}


def _in_language(texts: Texts, language: str) -> dict[str, str]:
    return {key: text.get(language, text["en"]) for key, text in texts.items()}


@api.post("/games/{game}/read-option", cost=5)
async def read_option(game: str, data: TypedOption) -> OptionValue:
    """As `--set` reads it."""
    return OptionValue(find_game(game).option(data.option).read(data.text))
