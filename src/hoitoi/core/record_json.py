"""Records as JSON. docs/bot-writers/records.md describes the format, which is permanent."""

import json
from collections.abc import Callable
from typing import Any, Final

from hoitoi.core.errors import BadOptions, BadRecord, as_part, part, quote
from hoitoi.core.game import Game, Setup
from hoitoi.core.record import Move, Record

FORMAT: Final = "hoitoi-record"
VERSION: Final = 1


def write_record(record: Record, names: list[str] | None = None) -> str:
    """One step a line, so that a person can read it and cut it short."""
    head = {"format": FORMAT, "version": VERSION, **record.setup.describe()}
    if names is not None:
        head["names"] = names
    steps: list[dict[str, Any]] = [{"chance": outcome} for outcome in record.opening]
    for move in record.moves:
        steps.append({"seat": move.seat, "move": move.notation})
        steps.extend([{"chance": outcome} for outcome in move.chance])
    lines = [f' "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    listed = ",\n".join([f"  {json.dumps(step)}" for step in steps])
    return "\n".join(["{", *lines, ' "steps": [', listed, " ]", "}", ""])


def read_record(text: str, find_game: Callable[[str], Game]) -> tuple[Record, list[str]]:
    """The record and its players' names, if it has any. `replay` checks the moves."""
    document = _parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecord(part("no_record"))
    if not 1 <= _field(document, "version", int) <= VERSION:
        raise BadRecord(part("version", version=quote(document["version"])))

    record = Record(read_setup(document, find_game), [], [])
    for number, step in enumerate(_field(document, "steps", list), 1):
        try:
            _add_step(record, step)
        except BadRecord as error:
            raise BadRecord(part("step", number=number), *error.parts) from None
    names = document.get("names", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadRecord(part("names"))
    return record, names


def read_setup(document: dict[str, Any], find_game: Callable[[str], Game]) -> Setup:
    """The reverse of `Setup.describe`."""
    known: str | None = None
    try:
        game = find_game(_field(document, "game", str))
        known = game.id
        revision = _field(document, "revision", int)
        if not 1 <= revision <= game.revision:
            raise BadRecord(part("revision", revision=quote(revision)))
        players, preset = _field(document, "players", int), _field(document, "preset", str)
        return game.set_up(players, preset, _field(document, "options", dict), revision)
    except BadOptions as error:
        raise BadRecord(part("set_up"), as_part(error, known)) from None


def _parse(text: str) -> Any:
    if not text.strip():
        raise BadRecord(part("empty"))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(part("json", line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise BadRecord(part("json_too_much")) from None


def _add_step(record: Record, step: Any) -> None:
    if not isinstance(step, dict):
        raise BadRecord(part("no_step"))
    if "move" in step or "chance" not in step:
        record.moves.append(Move(_field(step, "seat", int), _field(step, "move", str), []))
        return
    outcome = _field(step, "chance", list)
    if not all(type(number) is int for number in outcome):
        raise BadRecord(part("chance"))
    (record.moves[-1].chance if record.moves else record.opening).append(outcome)


def _field(document: dict[str, Any], key: str, kind: type) -> Any:
    if key not in document:
        raise BadRecord(part("missing", field=key))
    if type(document[key]) is not kind:
        raise BadRecord(part("kind", field=key, kind=kind.__name__))
    return document[key]
