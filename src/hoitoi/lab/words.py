"""The lab's figures, put into one language."""

import math
from typing import Any

from hoitoi.core.game import Game
from hoitoi.core.texts import load_texts
from hoitoi.core.usage import Item, Usage
from hoitoi.lab.counting.measures import Measure


class Words:
    def __init__(self, game: Game, language: str, more_texts: str | None = None) -> None:
        self.game = game
        self.language = language
        self.groups = (game.usage or Usage).groups
        self.own = load_texts("hoitoi.lab") | load_texts(more_texts)

    def __call__(self, key: str, /, **args: Any) -> str:
        return self.own[key][self.language].format(**args)

    def of_game(self, key: str, otherwise: str) -> str:
        """A plug-in may have English only, or no texts."""
        text = self.game.texts().get(key) or self.own.get(key, {})
        return text.get(self.language) or text.get("en") or otherwise

    def group(self, group: str) -> str:
        return self.of_game(f"usage.{group}", group)

    def item(self, item: Item) -> str:
        group, name = item
        return self.of_game(f"{self.groups.get(group, group)}.{name}", name)

    def measure(self, measure: Measure) -> str:
        kind, of = measure.kind, [str(part) for part in measure.of]
        if kind in ("count", "share"):
            return self.group(of[0])
        if kind == "use":
            return self("measure.use", group=self.group(of[0]), item=self.item((of[0], of[1])))
        if kind == "order_wins" and of == ["0"]:
            return self("measure.opener_wins")
        if len(set(of)) == 2:
            return self(f"measure.{kind}", of=self("measure.two_bots", first=of[0], second=of[1]))
        return self(f"measure.{kind}", of=of[0] if of else "")

    def figure(self, value: float, is_share: bool = False) -> str:
        return f"{number(100 * value, 1)}%" if is_share else number(value)

    def span(self, low: float, high: float, is_share: bool = False) -> str:
        if math.isinf(low):
            return self("too_few")
        return self("span", low=self.figure(low, is_share), high=self.figure(high, is_share))

    def change(self, low: float, high: float, is_share: bool = False) -> str:
        """The interval of a difference: of shares, in percentage points."""
        scale, key = (100, "span.points") if is_share else (1, "span")
        low_end, high_end = (signed(scale * end, 1 if is_share else None) for end in (low, high))
        return self(key, low=low_end, high=high_end)


def number(value: float, decimals: int | None = None) -> str:
    """Three figures or so; and more decimals than asked for, rather than a false 0."""
    size = abs(value)
    if decimals is None:
        decimals = 0 if size >= 1000 or size == 0 else 1 if size >= 10 else 2
    if 0 < size < 10 ** (1 - decimals) / 2 and decimals:
        decimals = max(decimals, min(5, -math.floor(math.log10(size))))
    return f"{value:,.{decimals}f}".replace("-", "−")


def signed(value: float, decimals: int | None = None) -> str:
    return "+" * (value > 0) + number(value, decimals)
