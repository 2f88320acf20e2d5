"""Birdsong (花鳥風月), an original shedding game."""

from hoitoi.bots.gentle import GentleBot
from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.games.birdsong.bot.features import LESSONS, BirdsongFeatures
from hoitoi.games.birdsong.bot.guide import BirdsongGuide
from hoitoi.games.birdsong.bot.heuristic import Heuristic
from hoitoi.games.birdsong.designs.menu import MENU
from hoitoi.games.birdsong.designs.reading import PARTS, owners, packaged, resolved
from hoitoi.games.birdsong.rules.loading import check
from hoitoi.games.birdsong.rules.turn import BirdsongState
from hoitoi.games.birdsong.rules.variant import EXTRAS, all_options
from hoitoi.games.birdsong.statistics import BirdsongUsage
from hoitoi.games.birdsong.twins import twins

GAME = Game(
    "birdsong",
    BirdsongState,
    min_players=2,
    max_players=6,
    default_players=4,
    options=all_options(),
    presets={"house": {}, "proposed": {"design": packaged("proposed")}},
    check=check,
    bots={"gentle": GentleBot, "heuristic": Heuristic, "policy": PolicyBot},
    levels=["gentle", "heuristic", "search:quick"],
    guide=BirdsongGuide,
    playouts=1000,
    features=BirdsongFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    twins=twins,
    texts=__name__,
    usage=BirdsongUsage,
    encoding=f"{__name__}.encoding:BirdsongEncoding",
    reference={
        "extras": [each.name for each in EXTRAS],
        "design": owners(),
        "proposed": resolved(packaged("proposed")),
        "menu": MENU,
        "parts": {name: resolved(packaged(f"parts/{name}"))["rules"] for name in PARTS},
    },
    # An event that only some are told has no beat, so that no pause depends on it.
    beats={
        "open": 0.8,
        "count": 0.5,
        "sing": 0.9,
        "chant": 0.9,
        "flower": 0.8,
        "wind": 1.1,
        "moon": 1.0,
        "set": 1.8,
        "perch": 0.3,
        "draw": 0.5,
        "discard": 0.7,
        "pass": 1.2,
        "bind": 1.0,
        "follow": 1.2,
        "limit": 0.9,
        "restart": 1.1,
        "season": 1.2,
        "snow": 0.4,
        "dry": 1.8,
        "finale": 1.8,
        "out": 1.4,
        "rule": 1.0,
        "scored": 4.0,
        "new_deal": 1.2,
    },
)
