"""A row of `weights.csv` for each fact in `features.py`. tools/train/court.py fits them."""

from functools import cache
from typing import final

from mypy_extensions import mypyc_attr

from hoitoi.core.data import read_text
from hoitoi.core.picklable import Picklable


@final
@mypyc_attr(serializable=True)
class Weight(Picklable):
    def __init__(self, row: list[float]) -> None:
        self.plain = row[0]
        self.by_dice = row[1]
        self.by_most_dice = row[2]
        self.by_powers = row[3]
        self.once_crowned = row[4]


@cache
def load_weights() -> list[Weight]:
    text = read_text("hoitoi.games.court.bot", "weights.csv")
    return [Weight([float(number) for number in line.split(",")]) for line in text.split()]
