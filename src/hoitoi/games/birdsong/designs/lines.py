"""Finds the line on which a key of valid TOML is written, which `tomllib` does not keep."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any, Final

from hoitoi.games.birdsong.designs.errors import Path

DEEPEST: Final = 6  # keys in a path that the menu knows
TOKEN: Final = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'''
    r"""|'''.*?'{3,5}|'[^']*'"""
    r"""|#[^\n]*|[\[\]{}=,\n]|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)


def line_of(text: str, paths: Sequence[Path]) -> int:
    """Of the first path that is written; or else of the nearest table round the first; or 1."""
    lines = Scanner(text).document()
    around = [path[:length] for path in paths[:1] for length in range(len(path) - 1, 0, -1)]
    for path in list(paths) + around:
        if path in lines:
            return lines[path]
    return 1


class Scanner:
    def __init__(self, text: str) -> None:
        self.lines: dict[Path, int] = {}
        self.left: list[tuple[str, int]] = []  # tokens with their lines, the next one last
        line = 1
        for token in TOKEN.findall(text + "\n"):
            if not token.startswith("#"):
                self.left.append((token, line))
            line += token.count("\n")
        self.left.reverse()

    def document(self) -> dict[Path, int]:
        table: Path = ()
        rows: dict[Path, int] = {}  # the last place so far in each array of tables
        while self.left:
            if self._takes("["):
                table = self._header(rows)
            elif not self._takes("\n"):
                self._pair(table)
        return self.lines

    def _header(self, rows: dict[Path, int]) -> Path:
        is_row, line = self._takes("["), self.left[-1][1]
        keys = self._keys("]")
        self._takes("]")
        path: Path = ()
        for depth, key in enumerate(keys, 1):
            path = (*path, key)
            if is_row and depth == len(keys):
                rows[path] = rows.get(path, -1) + 1
            if path in rows:
                path = (*path, rows[path])
        return self._noted(path, line)

    def _pair(self, table: Path) -> None:
        line = self.left[-1][1]
        self._value(self._noted((*table, *self._keys("=")), line))

    def _value(self, path: Path) -> None:
        if self._takes("["):
            place = 0
            while self._has_more("]"):
                self._value(self._noted((*path, place), self.left[-1][1]))
                place += 1
        elif self._takes("{"):
            while self._has_more("}"):
                self._pair(path)
        else:
            while self.left[-1][0] not in (",", "]", "}", "\n"):
                self.left.pop()

    def _has_more(self, closing: str) -> bool:
        while self.left[-1][0] in (",", "\n"):
            self.left.pop()
        return not self._takes(closing)

    def _keys(self, ending: str) -> list[str]:
        written = ""
        while not self._takes(ending):
            written += self.left.pop()[0]
        keys: list[str] = []
        nested: Any = tomllib.loads(f"{written} = 0")
        while nested:
            keys.append(next(iter(nested)))
            nested = nested[keys[-1]]
        return keys

    def _takes(self, token: str) -> bool:
        found = self.left[-1][0] == token
        if found:
            self.left.pop()
        return found

    def _noted(self, path: Path, line: int) -> Path:
        for length in range(1, min(len(path), DEEPEST) + 1):
            self.lines.setdefault(path[:length], line)
        return path
