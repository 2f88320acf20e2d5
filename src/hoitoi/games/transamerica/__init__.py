"""TransAmerica, by Franz-Benno Delonge, on its map of the United States."""

from hoitoi.bots.gentle import GentleBot
from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Flag, Number
from hoitoi.games.transamerica.bot.features import LESSONS, TransAmericaFeatures
from hoitoi.games.transamerica.bot.guide import TransAmericaGuide
from hoitoi.games.transamerica.bot.heuristic import Heuristic
from hoitoi.games.transamerica.bot.nearest import Nearest
from hoitoi.games.transamerica.rules.board import LINES
from hoitoi.games.transamerica.rules.counting import missing_cost
from hoitoi.games.transamerica.rules.hints import hints
from hoitoi.games.transamerica.rules.turn import TransAmericaState
from hoitoi.games.transamerica.statistics import TransAmericaUsage
from hoitoi.games.transamerica.twins import twins

__all__ = ["GAME", "missing_cost"]

GAME = Game(
    "transamerica",
    TransAmericaState,
    min_players=2,
    max_players=6,
    default_players=4,
    options=[
        Number("points", 13, 1, 50),
        Flag("barrier", False),
        Number("tracks", None, 1, LINES, optional=True),
        Flag("finish_turn", False),
        Flag("small_table", True),
        Choice("winner", "most_points", ["most_points", "survivors"]),
        Flag("full_pass", False),
        Flag("marker_counts", False),
    ],
    presets={"house": {}, "published": {"barrier": True, "tracks": 84, "finish_turn": True}},
    bots={"gentle": GentleBot, "heuristic": Heuristic, "policy": PolicyBot, "nearest": Nearest},
    levels=["gentle", "heuristic", "search"],
    guide=TransAmericaGuide,
    playouts=1100,
    features=TransAmericaFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    twins=twins,
    hints=hints,
    texts=__name__,
    usage=TransAmericaUsage,
    encoding=f"{__name__}.encoding:TransAmericaEncoding",
    beats={
        "round": 0.9,
        "start": 0.5,
        "build": 0.35,
        "join": 0.8,
        "pass": 0.5,
        "complete": 1.5,
        "no_track_left": 1.5,
        "all_passed": 1.5,
        "show": 2.0,
        "count": 3.6,
        "barrier": 2.5,
    },
)
