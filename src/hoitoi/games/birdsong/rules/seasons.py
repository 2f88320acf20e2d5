"""What each season changes. A player can follow two at once, so `seasons` has a bit for each."""

from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

from hoitoi.core.bits import members, set_of

Season: TypeAlias = Literal["spring", "summer", "autumn", "winter"]
SEASONS: Final[list[Season]] = ["spring", "summer", "autumn", "winter"]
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


def season_names(seasons: i64) -> list[Season]:
    return [SEASONS[index] for index in members(seasons)]


def seasons_named(names: list[Season]) -> i64:
    return set_of([SEASONS.index(name) for name in names])


def packed_turns(turns: list[int]) -> i64:
    """The seasons of several turns as one int: four bits a turn, the next turn lowest."""
    return sum([seasons << 4 * turn for turn, seasons in enumerate(turns)])


def after_a_turn(turns: i64) -> i64:
    return turns >> 4


def names_by_turn(turns: i64) -> list[list[Season]]:
    return [season_names(turns & YEAR), *names_by_turn(after_a_turn(turns))] if turns else []
