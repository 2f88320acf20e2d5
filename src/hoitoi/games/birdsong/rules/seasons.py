"""What each season changes. A player can follow two at once, so `seasons` has a bit for each."""

from typing import Final

from mypy_extensions import i64

SEASONS: Final = ["spring", "summer", "autumn", "winter"]
SPRING: Final = 1
SUMMER: Final = 2
AUTUMN: Final = 4
WINTER: Final = 8
YEAR: Final = 15


def flower_carries(seasons: i64) -> i64:
    return 3 if seasons & SPRING else 2


def bird_worth(seasons: i64) -> i64:
    return 2 if seasons & SUMMER else 1


def moon_draws(seasons: i64) -> i64:
    return 2 if seasons & AUTUMN else 1


def wind_discards(seasons: i64) -> i64:
    return 2 if seasons & WINTER else 1


def snow_draws(seasons: i64) -> i64:
    return (1 if seasons & SPRING else 0) + (1 if seasons & SUMMER else 0)


def snow_discards(seasons: i64) -> i64:
    return (1 if seasons & AUTUMN else 0) + (1 if seasons & WINTER else 0)


def season_names(seasons: i64) -> list[str]:
    return [SEASONS[index] for index in range(4) if seasons >> index & 1]


def seasons_named(names: list[str]) -> i64:
    return sum([1 << SEASONS.index(name) for name in names])
