"""Tichu, by Urs Hostettler, for two partnerships."""

from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Number
from hoitoi.games.tichu.bot.features import TichuFeatures
from hoitoi.games.tichu.bot.guide import TichuGuide
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.rules.position import GRAND_STAKE, TICHU_STAKE
from hoitoi.games.tichu.rules.turn import SECONDS_TO_BOMB, TichuState
from hoitoi.games.tichu.statistics import TichuUsage
from hoitoi.games.tichu.twins import twins

HIGHEST_TARGET = 10_000

GAME = Game(
    "tichu",
    TichuState,
    min_players=4,
    max_players=4,
    options=[
        Number("target", 1000, 1, HIGHEST_TARGET),
        Choice("wish_dodge", "any_bomb", ["any_bomb", "not_on_lead"]),
        Choice("tie", "draw", ["draw", "play_on"]),
    ],
    presets={"house": {}, "published": {"wish_dodge": "not_on_lead", "tie": "play_on"}},
    bots={"heuristic": Heuristic, "policy": PolicyBot},
    guide=TichuGuide,
    playouts=90,
    features=TichuFeatures,
    network="bot/network.npz",
    twins=twins,
    texts=__name__,
    usage=TichuUsage,
    encoding=f"{__name__}.encoding:TichuEncoding",
    reference={
        "stakes": {"tichu": TICHU_STAKE, "grand": GRAND_STAKE},
        "seconds_to_bomb": SECONDS_TO_BOMB,
    },
    beats={
        "round": 0.6,
        "grand": 1.4,
        "tichu": 1.4,
        "exchange": 2.2,
        "play": 0.5,
        "bomb": 1.3,
        "wish": 1.0,
        "dog": 1.4,
        "pass": 0.15,
        "collect": 0.6,
        "dragon": 1.2,
        "out": 0.9,
        "double_win": 1.4,
        "last": 2.2,
        "score": 4.5,
    },
)
