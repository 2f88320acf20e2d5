"""Running sums from which means, shares and their errors follow.

They are whole numbers, so they are exact, and it makes no difference how games are batched.
"""

from dataclasses import dataclass, field
from typing import Protocol, Self, TypeVar

from mypy_extensions import mypyc_attr

from hoitoi.core.picklable import Picklable

Key = TypeVar("Key")
Sum = TypeVar("Sum", bound="Addable")


class Addable(Protocol):
    def add(self, other: Self) -> None: ...


def add_each(mine: dict[Key, Sum], theirs: dict[Key, Sum]) -> None:
    """`mine` is a defaultdict."""
    for key, sums in theirs.items():
        mine[key].add(sums)


@mypyc_attr(serializable=True)
@dataclass
class Ratio(Picklable):
    """All games' x over all games' y. A plain mean has y = 1.

    The game is the unit of error, since the moves and seats within one are not independent.
    """

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def note(self, x: int, y: int = 1, times: int = 1) -> None:
        if y:
            self.games += times
            self.x += x * times
            self.y += y * times
            self.xx += x * x * times
            self.xy += x * y * times
            self.yy += y * y * times

    def add(self, other: "Ratio") -> None:
        self.games += other.games
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    def value(self) -> float:
        return self.x / self.y

    def scatter(self) -> int:
        """The sum of (x - value * y) squared, times y squared so that it stays whole."""
        return self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2

    def variance(self) -> float:
        """Of `value`, by the delta method. It takes two games."""
        return self.scatter() * self.games / (self.y**4 * (self.games - 1))


@mypyc_attr(serializable=True)
@dataclass
class TwoRatios(Picklable):
    """x / y and u / v, both from the same games, so that the luck which they share cancels."""

    first: Ratio = field(default_factory=Ratio)
    second: Ratio = field(default_factory=Ratio)
    xu: int = 0
    xv: int = 0
    yu: int = 0
    yv: int = 0

    def note(self, x: int, y: int, u: int, v: int, times: int = 1) -> None:
        self.first.note(x, y, times)
        self.second.note(u, v, times)
        if y and v:
            self.xu += x * u * times
            self.xv += x * v * times
            self.yu += y * u * times
            self.yv += y * v * times

    def add(self, other: "TwoRatios") -> None:
        self.first.add(other.first)
        self.second.add(other.second)
        self.xu += other.xu
        self.xv += other.xv
        self.yu += other.yu
        self.yv += other.yv

    @property
    def games(self) -> int:
        return min(self.first.games, self.second.games)

    def difference(self) -> float:
        """The second less the first."""
        a, b = self.first, self.second
        return (b.x * a.y - a.x * b.y) / (a.y * b.y)

    def variance(self) -> float:
        """Of `difference`."""
        x, y, u, v = self.first.x, self.first.y, self.second.x, self.second.y
        shared = self.xu * y * v - self.xv * y * u - self.yu * x * v + self.yv * x * u
        both = self.first.scatter() * v**4 + self.second.scatter() * y**4
        scatter = both - 2 * shared * (y * v) ** 2
        return scatter * self.games / ((y * v) ** 4 * (self.games - 1))
