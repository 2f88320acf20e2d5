"""Pandemic, by Matt Leacock: the first edition as the house rules have it, and the second."""

from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game, Setup
from hoitoi.core.options import Choice, Flag, Number, Selection
from hoitoi.games.pandemic.bot.features import LESSONS, PandemicFeatures
from hoitoi.games.pandemic.bot.guide import PandemicGuide
from hoitoi.games.pandemic.bot.heuristic import Heuristic
from hoitoi.games.pandemic.rules.roles import POOLS, ROLE_NAMES
from hoitoi.games.pandemic.rules.turn import PandemicState
from hoitoi.games.pandemic.statistics import PandemicUsage
from hoitoi.games.pandemic.twins import twins


def check(setup: Setup) -> None:
    roles = setup.options["roles"]
    if isinstance(roles, list) and len(roles) != setup.players:
        raise setup.refuse("role_count", players=setup.players, count=len(roles))


GAME = Game(
    "pandemic",
    PandemicState,
    min_players=2,
    max_players=4,
    default_players=4,
    options=[
        Number("epidemics", 4, 4, 6),
        Selection("roles", "five", ROLE_NAMES, 4, "role", list(POOLS)),
        Choice("hands", "by_level", ["by_level", "open", "closed"]),
        Number("hand_limit", 8, 5, 10),
        Flag("consent", False),
        Flag("events", True),
        Flag("engineer_flight", False),
        Choice("cube_loss", "last_placed", ["last_placed", "none_left"]),
        Choice("deck_loss", "emptied", ["emptied", "cannot_draw"]),
        Choice("epidemic_card", "bottom", ["bottom", "top"]),
        Choice("rate", "rising", ["rising", "flat"]),
        Choice("look", "first", ["first", "second"]),
    ],
    presets={
        "house": {},
        "published": {
            "hand_limit": 7,
            "roles": "seven",
            "engineer_flight": True,
            "cube_loss": "none_left",
            "deck_loss": "cannot_draw",
            "consent": True,
            "look": "second",
        },
    },
    check=check,
    bots={"heuristic": Heuristic, "policy": PolicyBot},
    guide=PandemicGuide,
    playouts=150,
    features=PandemicFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    twins=twins,
    texts=__name__,
    usage=PandemicUsage,
    encoding=f"{__name__}.encoding:PandemicEncoding",
    beats={
        "turn": 0.6,
        "move": 0.5,
        "dispatch": 0.8,
        "treat": 0.6,
        "clear": 0.6,
        "build": 0.8,
        "cure": 2.0,
        "eradicate": 1.8,
        "share": 1.0,
        "retrieve": 0.9,
        "pass": 0.3,
        "discard": 0.6,
        "play": 1.4,
        "immune": 1.0,
        "arrange": 0.6,
        "decline": 0.8,
        "draw": 0.4,
        "keep": 1.0,
        "epidemic": 2.0,
        "infect": 1.2,
        "overflow": 1.1,
        "spared": 1.1,
        "outbreak": 2.0,
        "reshuffle": 1.5,
        "silent": 1.3,
        "won": 1.8,
        "lost": 2.2,
    },
)
