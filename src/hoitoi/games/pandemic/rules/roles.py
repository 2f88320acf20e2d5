"""The role cards. `Role` is what anyone may do, and each card says only how it differs."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import bit
from hoitoi.games.pandemic.rules.board import LINKED


@mypyc_attr(serializable=True)
class Role:
    name = ""
    actions = 4  # in a turn
    cure_size = 5  # the cards of one colour that a cure takes
    builds_free = False  # else a lab costs the card of its city
    gives_any_card = False  # else only the card of the city in which both stand
    moves_others = False
    flies_from_labs = False
    stores_events = False

    def treats(self, cubes: int, cured: bool) -> int:
        """How many of a city's cubes of one colour an action removes."""
        return cubes if cured else 1

    def clears_on_arrival(self, cubes: int, cured: bool) -> int:
        """How many of them go, for no action, as the pawn comes to the city."""
        return 0

    def clears_on_cure(self, cubes: int) -> int:
        """And how many as their cure is found."""
        return 0

    def protects(self, city: int, cured: bool) -> int:
        """The cities that get no cubes of a colour while the pawn is in this one."""
        return 0


@mypyc_attr(serializable=True)
class Medic(Role):
    """Treats all cubes of a colour at once. Cubes of a cured colour never stay where it is."""

    name = "medic"

    def treats(self, cubes: int, cured: bool) -> int:
        return cubes

    def clears_on_arrival(self, cubes: int, cured: bool) -> int:
        return cubes if cured else 0

    def clears_on_cure(self, cubes: int) -> int:
        return cubes

    def protects(self, city: int, cured: bool) -> int:
        return bit(city) if cured else 0


@mypyc_attr(serializable=True)
class Engineer(Role):
    """Builds without a card. With `engineer_flight`, once a turn, flies from a lab for any card."""

    name = "engineer"
    builds_free = True
    flies_from_labs = True


@mypyc_attr(serializable=True)
class Researcher(Role):
    """Any of its city cards may pass to a player in the same city."""

    name = "researcher"
    gives_any_card = True


@mypyc_attr(serializable=True)
class Dispatcher(Role):
    """Moves another's pawn as if it were its own, or sends any pawn to join another."""

    name = "dispatcher"
    moves_others = True


@mypyc_attr(serializable=True)
class Scientist(Role):
    """Needs only four cards for a cure."""

    name = "scientist"
    cure_size = 4


@mypyc_attr(serializable=True)
class Planner(Role):
    """Takes a discarded event and stores it beside the hand. Played again, it leaves the game."""

    name = "planner"
    stores_events = True


@mypyc_attr(serializable=True)
class Specialist(Role):
    """No cube is placed in its city, or in any city linked to it."""

    name = "specialist"

    def protects(self, city: int, cured: bool) -> int:
        return bit(city) | LINKED[city]


# A new role goes last: a pool is the first so many, and records hold their places in the shuffle.
ROLES: Final[list[Role]] = [
    Medic(),
    Engineer(),
    Researcher(),
    Dispatcher(),
    Scientist(),
    Planner(),
    Specialist(),
]
POOLS: Final = {"five": 5, "seven": 7}
ROLE_NAMES: Final = [role.name for role in ROLES]


def roles_named(names: list[str]) -> list[Role]:
    return [ROLES[ROLE_NAMES.index(name)] for name in names]
