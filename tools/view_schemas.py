"""Prints the schemas of each board's view and events, from which `make types` writes view.ts.

Run it with HOITOI_PURE=1, since compiling erases the annotations.
"""

import json
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

import msgspec

import hoitoi
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Flag, Number, Option, Text

BOARDS = Path(__file__).parents[1] / "web/src/games"

Schema = dict[str, Any]


def option_type(option: Option) -> Any:
    if isinstance(option, Flag):
        return bool
    if isinstance(option, Number):
        return int | None if option.optional else int
    if isinstance(option, Choice):
        return Literal[tuple(option.values)]
    return str if isinstance(option, Text) else str | list[str]


def record_of(types: dict[str, Any]) -> Schema:
    return {"type": "object", "properties": types, "required": list(types)}


def document(game: Game, view: type, events: dict[str, type]) -> Schema:
    """An OpenAPI document with `View`, `Event` and every type that they name."""
    (_, *all_args), named = msgspec.json.schema_components(
        [view, *events.values()], ref_template="#/components/schemas/{name}"
    )
    options = {name: msgspec.json.schema(option_type(each)) for name, each in game.options.items()}
    of_every_view = {
        "players": msgspec.json.schema(int),
        "options": record_of(options),
        "seat": msgspec.json.schema(int | None),
        "is_over": msgspec.json.schema(bool),
    }
    own = named["View"]
    own["properties"].update(of_every_view)
    own["required"] = sorted({*own["required"], *of_every_view})
    named["Event"] = {
        "oneOf": [
            record_of({"id": {"const": id}, "args": args})
            for id, args in zip(events, all_args, strict=True)
        ]
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": game.id, "version": str(game.revision)},
        "components": {"schemas": named},
    }


def main() -> None:
    documents = {}
    for game in hoitoi.catalog().values():
        if (BOARDS / game.id / "index.ts").exists():
            rules = game.state.__module__.rpartition(".")[0]  # where its State is defined
            view = import_module(f"{rules}.view").View
            documents[game.id] = document(game, view, import_module(f"{rules}.events").EVENTS)
    print(json.dumps(documents))


if __name__ == "__main__":
    main()
