"""The list of games, their texts, and what a host types into the set-up form."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from hoitoi._catalog import catalog, find_game
from hoitoi.core.game import Game
from hoitoi.core.texts import Texts, load_texts
from hoitoi.tables import app_shapes
from hoitoi.tables.api.endpoint import Endpoints
from hoitoi.tables.bots.levels import levels_of
from hoitoi.tables.service import TableService

api = Endpoints("/api/app")


class TypedOption(Struct):
    option: str
    text: str


class OptionValue(Struct):
    value: Any


@api.get("/games")
async def games(service: TableService) -> list[app_shapes.GameFacts]:
    return [_facts(game, service.pace) for game in catalog().values()]


def _facts(game: Game, pace: float) -> app_shapes.GameFacts:
    extra = {
        "bots": list(dict.fromkeys([*levels_of(game), "random", *game.bots])),
        "reference": game.reference,
        "beats": {event: seconds * pace for event, seconds in game.beats.items()},
    }
    return msgspec.convert({**game.describe(), **extra}, app_shapes.GameFacts)


@api.get("/texts/{language}", cost=5)
async def texts(
    service: TableService, language: Literal["en", "zh-Hant", "zh-Hans"]
) -> app_shapes.TextBook:
    def in_language(texts: Texts, known: Texts) -> dict[str, str]:
        new = {key: text for key, text in texts.items() if known.get(key) != text}
        return {key: text.get(language, text["en"]) for key, text in new.items()}

    common = {
        key: text for package in service.text_packages for key, text in load_texts(package).items()
    }
    own = {id: in_language(game.texts(), common) for id, game in catalog().items()}
    return app_shapes.TextBook(in_language(common, {}), own)


@api.post("/games/{game}/read-option", cost=5)
async def read_option(game: str, data: TypedOption) -> OptionValue:
    """As `--set` reads it."""
    return OptionValue(find_game(game).option(data.option).read(data.text))
