"""The bots that the lobby offers as levels, and how long each may think at a table."""

from hoitoi.bots.names import POLICY
from hoitoi.core.game import Game

STRONG = "search:quick"
MASTER = "search"
QUICK_SECONDS = 0.45
FULL_SECONDS = 1.0


def default_bot(game: Game) -> str:
    return "heuristic" if "heuristic" in game.bots else "random"


def levels_of(game: Game) -> list[str]:
    """From the weakest."""
    return game.levels or [default_bot(game), POLICY if POLICY in game.bots else STRONG, MASTER]


def public_name(bot: str) -> str:
    """Without its argument, which can be a whole strategy, unless that names a level."""
    return bot if bot == STRONG else bot.partition(":")[0]


def seconds_to_search(bot: str | None) -> float:
    """0 for a bot that does not search, and for a person."""
    return {STRONG: QUICK_SECONDS, MASTER: FULL_SECONDS}.get(public_name(bot or ""), 0.0)
