"""To Court the King, by Tom Lehmann, with the house rules' showdown and the published one."""

from functools import partial

from hoitoi.bots.gentle import GentleBot
from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Flag
from hoitoi.games.court.bot.features import LESSONS, CourtFeatures
from hoitoi.games.court.bot.guide import CourtGuide
from hoitoi.games.court.bot.heuristic import Heuristic
from hoitoi.games.court.rules.characters import CARDS, COPIES, NAMES, UNLIMITED
from hoitoi.games.court.rules.hints import hints
from hoitoi.games.court.rules.powers import use_of
from hoitoi.games.court.rules.turn import CourtState
from hoitoi.games.court.statistics import CourtUsage

GENTLE = partial(GentleBot, slip_one_in=8)  # a turn has many moves

GAME = Game(
    "court",
    CourtState,
    min_players=2,
    max_players=5,
    default_players=4,
    options=[
        Choice("showdown", "elimination", ["elimination", "final_round"]),
        Flag("repeat_fool", False),
    ],
    presets={"house": {}, "published": {"showdown": "final_round", "repeat_fool": True}},
    bots={"gentle": GENTLE, "heuristic": Heuristic, "policy": PolicyBot},
    levels=["gentle", "heuristic", "policy"],
    guide=CourtGuide,
    playouts=1200,
    features=CourtFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    hints=hints,
    texts=__name__,
    usage=CourtUsage,
    encoding=f"{__name__}.encoding:CourtEncoding",
    reference={
        "copies": {name: COPIES[row] for name, row, _ in CARDS if UNLIMITED not in COPIES[row]},
        "uses": {name: use_of(character) for character, name in enumerate(NAMES)},
    },
    beats={
        "round": 0.5,
        "roll": 0.7,
        "keep": 0.25,
        "bring": 0.5,
        "change": 0.6,
        "reroll": 0.7,
        "buy": 1.1,
        "pass": 0.8,
        "nothing": 1.2,
        "crown": 2.4,
        "showdown": 1.8,
        "beat": 2.0,
        "tie": 2.0,
        "fail": 1.8,
        "hopeless": 1.8,
        "win": 1.8,
    },
)
