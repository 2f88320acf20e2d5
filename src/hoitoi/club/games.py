"""What a club night needs to know of a round's game."""

from contextlib import suppress

from hoitoi._catalog import find_game
from hoitoi.club.errors import reason
from hoitoi.club.evening import RoundRules
from hoitoi.club.limits import DEALS
from hoitoi.club.seating import Shape
from hoitoi.core.chance import SystemChance, seeded
from hoitoi.core.errors import BadOptions
from hoitoi.core.game import Setup
from hoitoi.core.record import begin
from hoitoi.tables.updates.room import teams_in

# Their only chance is one shuffle of the whole deck for each deal, and their scores add up by deal.
DEALT_GAMES = ("nimmt", "tichu")


def setup_of(rules: RoundRules, size: int) -> Setup:
    return find_game(rules.game).set_up(size, rules.preset, rules.options)


def checked(rules: RoundRules) -> RoundRules:
    setup = setup_of(rules, rules.size)
    if rules.duplicate and not (setup.game.id in DEALT_GAMES and begin(setup, seeded(0)).chance):
        raise BadOptions(*reason("club_no_duplicate"))
    return RoundRules(setup.game.id, setup.players, setup.preset, setup.options, rules.duplicate)


def shape_of(rules: RoundRules) -> Shape:
    """The same cards, like partnerships, need tables of one size."""
    game, teams = find_game(rules.game), teams_in(setup_of(rules, rules.size))
    if rules.duplicate or teams:
        return Shape(rules.size, teams=teams)
    sizes = set()
    for size in range(game.min_players, game.max_players + 1):
        with suppress(BadOptions):  # the options may suit only some sizes
            sizes.add(setup_of(rules, size).players)
    return Shape(rules.size, frozenset(sizes))


def draw_deals(rules: RoundRules) -> list[list[int]]:
    setup = setup_of(rules, rules.size)
    return [begin(setup, SystemChance()).chance[0] for _ in range(DEALS)]
