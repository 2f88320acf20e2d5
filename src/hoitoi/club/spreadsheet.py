"""Standings as CSV, for Excel."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from hoitoi.club.standings import Line
from hoitoi.core.texts import load_texts

Language = Literal["en", "zh-Hant", "zh-Hans"]

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes UTF-8 for the system's own encoding
# Where lists are separated by semicolons, Excel starts a cell at one. In East Asia, it takes the
# full-width signs too.
FORMULA = re.compile('(^|;)(?=[\\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')


def heading(key: str, language: Language) -> str:
    return load_texts(__package__)[f"club.column.{key}"][language]


def as_csv(lines: Sequence[Line], parts: Sequence[str], language: Language) -> str:
    """`parts` are the headings of the rounds, or of the evenings."""
    has_opponents = any(line.opponents is not None for line in lines)
    keys = ["rank", "name", "points", "wins", *(["opponents"] if has_opponents else [])]
    rows: list[Sequence[object]] = [[*(heading(key, language) for key in keys), *parts]]
    for line in lines:
        opponents = [line.opponents] if has_opponents else []
        rows.append([line.rank, line.name, line.points, line.wins, *opponents, *line.parts])
    text = io.StringIO()
    csv.writer(text).writerows([_cell(each) for each in row] for row in rows)
    return BYTE_ORDER_MARK + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
