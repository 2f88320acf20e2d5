"""What is wrong with a design, and where."""

from typing import Any

Path = tuple[str | int, ...]  # keys, and places in lists


class BadDesign(ValueError):
    """Its text is `refuse.<key>`. It is at `line`, or else at the first path that is written."""

    def __init__(self, key: str, *paths: Path, **facts: Any) -> None:
        super().__init__(key, *paths)
        self.key = key
        self.paths = paths
        self.facts = facts
