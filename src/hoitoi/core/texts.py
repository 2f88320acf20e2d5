"""Messages, and the `texts.json` files that put them into words.

A file maps each key to its template in every language. `web/src/i18n/format.ts` reads the same
placeholders; docs/contributors/texts.md lists them.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, Final, NamedTuple

from hoitoi.core.data import read_text

Texts = dict[str, dict[str, str]]

PLACEHOLDER: Final = re.compile(r"\{(\w+)(?::([\w.]+)|\|([^|{}]*)\|([^|{}]*))?\}")


class Message(NamedTuple):
    """Something to say, in no language yet."""

    key: str
    args: dict[str, Any]


@cache
def load_texts(package: str | None) -> Texts:
    """The core's texts, together with those in the `texts.json` of `package`."""
    texts: Texts = {}
    for name in ("hoitoi.core", package):
        if name is not None:
            texts.update(json.loads(read_text(name, "texts.json")))
    return texts


def english(message: Message, texts: Texts, names: Sequence[str] = ()) -> str:
    """`message` in words. A key without a text is shown as it is, with its arguments."""
    key, args = message
    if key not in texts:
        listed = ", ".join([f"{name} {value}" for name, value in args.items()])
        return key.rpartition(".")[2].replace("_", " ") + (f": {listed}" if listed else "")
    return PLACEHOLDER.sub(lambda found: _fill(found, args, texts, names), texts[key]["en"])


def _fill(found: re.Match[str], args: dict[str, Any], texts: Texts, names: Sequence[str]) -> str:
    name, kind, one, many = found.groups()
    value = args.get(name, "")
    if one is not None:
        count = len(value) if isinstance(value, list) else value
        return str(one if count == 1 else many)
    values = value if isinstance(value, list) else [value]
    return ", ".join([_word(each, kind, texts, names) for each in values])


def _word(value: Any, kind: str | None, texts: Texts, names: Sequence[str]) -> str:
    if kind == "seat":
        return str(names[value]) if value < len(names) else f"Seat {value}"
    plain = value if isinstance(value, str) else json.dumps(value)
    text = texts.get(f"{kind}.{plain}")
    return plain if text is None else text["en"]
