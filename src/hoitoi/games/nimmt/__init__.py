"""6 nimmt!, by Wolfgang Kramer: the basic game and three of its rulebook's variants."""

from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Flag, Number
from hoitoi.games.nimmt.bot.features import LESSONS, NimmtFeatures
from hoitoi.games.nimmt.bot.guide import NimmtGuide
from hoitoi.games.nimmt.bot.heuristic import Heuristic
from hoitoi.games.nimmt.rules.turn import NimmtState
from hoitoi.games.nimmt.statistics import NimmtUsage
from hoitoi.games.nimmt.twins import twins

GAME = Game(
    "nimmt",
    NimmtState,
    min_players=2,
    max_players=10,
    default_players=4,
    options=[
        Number("limit", 66, 1, 1000),
        Number("rounds", None, 1, 100, optional=True),
        Choice("deck", "full", ["full", "tactics"]),
        Flag("draft", False, needs={"deck": ["tactics"]}),
        Flag("both_ends", False),
    ],
    presets={"house": {}, "published": {}},
    bots={"heuristic": Heuristic, "policy": PolicyBot},
    guide=NimmtGuide,
    playouts=550,
    features=NimmtFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    twins=twins,
    texts=__name__,
    usage=NimmtUsage,
    encoding=f"{__name__}.encoding:NimmtEncoding",
    beats={
        "round": 0.3,
        "draft": 0.3,
        "rows": 0.4,
        "reveal": 1.1,
        "place": 0.7,
        "take": 2.0,
        "score": 3.0,
    },
)
