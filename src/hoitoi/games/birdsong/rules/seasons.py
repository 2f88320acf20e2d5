"""What the seasons change. A player can follow two at once, so `seasons` has a bit for each."""

from typing import Final, Literal, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import members, set_of
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.designs.shape import Design

Season: TypeAlias = Literal["spring", "summer", "autumn", "winter"]
SEASONS: Final[list[Season]] = ["spring", "summer", "autumn", "winter"]
SPRING: Final = 1
SUMMER: Final = 2
AUTUMN: Final = 4
WINTER: Final = 8
YEAR: Final = 15


@final
@mypyc_attr(serializable=True)
class Weather(Picklable):
    """What the cards do for a player who follows these seasons, or none."""

    def __init__(self, design: Design, seasons: i64, medley: bool) -> None:
        added = [design["seasons"][name] for name in season_names(seasons)]
        phrase, dance = design["phrase"], design["dance"]
        self.bird_worth: i64 = design["worth"]["bird"] + _sum(added, "bird_worth")
        self.bird_carries: i64 = phrase["bird_carries"] + _sum(added, "bird_carries")
        self.flower_carries: i64 = phrase["flower_carries"] + _sum(added, "flower_carries")
        self.wind_discards: i64 = dance["wind_discards"] + _sum(added, "wind_discards")
        self.moon_draws: i64 = dance["moon_draws"] + _sum(added, "moon_draws")
        penalty = design["perch"]["draws"] + _sum(added, "perch_draws")
        self.perch_draws: i64 = 2 * penalty if medley else penalty


def _sum(added: list[dict[str, int]], key: str) -> int:
    return sum([season[key] for season in added])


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
