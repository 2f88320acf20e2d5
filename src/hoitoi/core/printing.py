"""A view as lines for a person, such as a bot writer at a prompt."""

import textwrap
from collections.abc import Mapping
from typing import Any, Final

WIDTH: Final = 100


def lines_of(fields: Mapping[str, Any], indent: str) -> list[str]:
    """What is empty or not so is left out."""
    lines: list[str] = []
    for key, value in fields.items():
        if _is_blank(value):
            continue
        if isinstance(value, list) and all(isinstance(each, dict) for each in value):
            lines.append(f"{indent}{key}:")
            for place, each in enumerate(value):
                lines += _wrapped(f"{place}: {_pairs(each)}", indent + "  ")
        else:
            text = _pairs(value) if isinstance(value, dict) else _words(value)
            lines += _wrapped(f"{key}: {text}", indent)
    return lines


def _is_blank(value: Any) -> bool:
    if isinstance(value, (list, tuple)):
        return all(_is_blank(each) for each in value)
    if isinstance(value, dict):
        return all(_is_blank(each) for each in value.values())
    return value is None or value is False or value == ""


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "    ")


def _pairs(fields: dict[Any, Any]) -> str:
    shown = [key for key, value in fields.items() if not _is_blank(value)]
    return ", ".join([f"{key} {_inner(fields[key])}" for key in shown])


def _words(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return " ".join([_inner(each) for each in value])
    return (
        "-" if value is None else "yes" if value is True else "no" if value is False else str(value)
    )


def _inner(value: Any) -> str:
    if isinstance(value, dict):
        return f"({_pairs(value)})"
    return f"[{_words(value)}]" if isinstance(value, (list, tuple)) else _words(value)


def own_part(known: Mapping[str, Any], public: Mapping[str, Any]) -> dict[str, Any]:
    """Where a seat's view differs from the spectator's, each under its whole path."""
    own: dict[str, Any] = {}
    for key, value in known.items():
        shared = public.get(key)
        if value == shared:
            continue
        if _are_records(value) and _are_records(shared):
            inner = own_part(_by_key(value), _by_key(shared))
            own.update({f"{key}.{path}": part for path, part in inner.items()})
        else:
            own[key] = value
    return own


def _are_records(value: Any) -> bool:
    is_listed = isinstance(value, list) and all(isinstance(each, dict) for each in value)
    return is_listed or isinstance(value, dict)


def _by_key(records: Any) -> dict[str, Any]:
    pairs = records.items() if isinstance(records, dict) else enumerate(records)
    return {str(key): each for key, each in pairs}
