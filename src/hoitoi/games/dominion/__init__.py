"""Dominion, by Donald X. Vaccarino: the base set, Intrigue, Seaside and Prosperity."""

from hoitoi.bots.policy import PolicyBot
from hoitoi.core.game import Game
from hoitoi.core.options import Choice, Selection
from hoitoi.games.dominion.bot.buy_lists.bot import BuyList
from hoitoi.games.dominion.bot.features import DominionFeatures
from hoitoi.games.dominion.bot.guide import DominionGuide
from hoitoi.games.dominion.bot.heuristic import Heuristic
from hoitoi.games.dominion.bot.lessons import LESSONS
from hoitoi.games.dominion.reference import reference
from hoitoi.games.dominion.rules.card import names
from hoitoi.games.dominion.rules.cards import DRAWN, KINGDOM_CARDS
from hoitoi.games.dominion.rules.supply import (
    EDITIONS,
    KINGDOM_PILES,
    RECOMMENDED,
    check_kingdom,
    editions_needed,
)
from hoitoi.games.dominion.rules.turn import DominionState
from hoitoi.games.dominion.rules.wishes import WISHES
from hoitoi.games.dominion.statistics import DominionUsage
from hoitoi.games.dominion.twins import twins

GAME = Game(
    "dominion",
    DominionState,
    min_players=2,
    max_players=6,
    options=[
        Choice("edition", "second", EDITIONS),
        Selection("sets", ["base"], list(DRAWN), len(DRAWN), "option.sets"),
        Selection(
            "kingdom",
            "random",
            names(KINGDOM_CARDS),
            KINGDOM_PILES,
            "card",
            ["random", *RECOMMENDED],
            item_needs=editions_needed(),
        ),
        Selection("banned", [], names(KINGDOM_CARDS), len(KINGDOM_CARDS), "card"),
        Selection("wishes", [], WISHES, len(WISHES), "option.wishes"),
        Choice("colonies", "auto", ["auto", "always", "never"]),
        Choice("piles_to_end", "three", ["three", "by_players"]),
    ],
    presets={"house": {}, "published": {"piles_to_end": "by_players"}},
    check=check_kingdom,
    bots={"heuristic": Heuristic, "policy": PolicyBot, "buys:": BuyList},
    guide=DominionGuide,
    playouts=190,
    features=DominionFeatures,
    network="bot/network.npz",
    lessons=LESSONS,
    twins=twins,
    texts=__name__,
    usage=DominionUsage,
    encoding=f"{__name__}.encoding:DominionEncoding",
    reference=reference(),
    beats={
        **dict.fromkeys(["play", "treasures", "draw", "clean_up", "look"], 0.3),
        **dict.fromkeys(["actions", "buys", "coins", "duration"], 0.4),
        **dict.fromkeys(["buy", "shuffle", "again", "topdeck", "discard_shown", "put_back"], 0.5),
        **dict.fromkeys(["tokens", "hide", "retrieve", "bury"], 0.5),
        **dict.fromkeys(["gain", "steal", "discard", "discard_deck", "take", "set_aside"], 0.7),
        **dict.fromkeys(["trash", "reveal", "moat", "spared", "topdeck_shown", "choose"], 0.9),
        **dict.fromkeys(["show", "name", "name_nothing", "pass"], 0.9),
        "show_hand": 2.0,
        "over": 1.5,
    },
)
