"""What a plug-in game is built from. docs/contributors/adding-a-game.md shows how."""

from hoitoi.bots.policy import PolicyBot
from hoitoi.core.bot import Bot
from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.game import Game, Setup
from hoitoi.core.guide import WAIT, Guide
from hoitoi.core.inputs import Inputs
from hoitoi.core.options import Choice, Flag, Number, Selection
from hoitoi.core.record import Move, Record, Twins
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.core.usage import Usage

__all__ = [
    "WAIT",
    "Bot",
    "Chance",
    "Choice",
    "Features",
    "Flag",
    "Game",
    "Guide",
    "Inputs",
    "Message",
    "Move",
    "Number",
    "PolicyBot",
    "Record",
    "Selection",
    "Setup",
    "State",
    "Twins",
    "Usage",
]
