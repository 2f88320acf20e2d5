"""What is to be played. Each game follows from the seed and its number, and from nothing else."""

from dataclasses import dataclass

from hoitoi.bots.names import bot_for
from hoitoi.core.bot import Bot
from hoitoi.core.chance import Chance, derive_seed, seeded
from hoitoi.core.errors import BadOptions
from hoitoi.core.game import Setup

MOST_MOVES = 20_000  # a game that lasts longer counts as unfinished


@dataclass(frozen=True)
class Job:
    """An entrant is a place in `bots`. Entrants move on by one seat each game, unless fixed."""

    setup: Setup
    bots: list[str]
    games: int
    seed: int
    fixed_seats: bool = False
    labels: list[str] | None = None  # what to call the bots, where a name holds a whole file
    skip: int = 0  # the number of the first game

    @property
    def names(self) -> list[str]:
        return self.labels or self.bots

    @property
    def numbers(self) -> range:
        return range(self.skip, self.skip + self.games)

    def entrants(self, number: int) -> list[int]:
        """Who has each seat in that game."""
        shift, players = 0 if self.fixed_seats else number, self.setup.players
        return [(seat - shift) % players for seat in range(players)]

    def chance(self, number: int) -> Chance:
        return seeded(derive_seed(self.seed, number))

    def bot(self, number: int, seat: int, entrant: int) -> Bot:
        return bot_for(self.setup.game, self.bots[entrant], derive_seed(self.seed, number, seat))

    def check_bots(self) -> None:
        """Refuse a bad name before any work starts."""
        for name in self.bots:
            try:
                bot_for(self.setup.game, name, 0)
            except BadOptions:
                raise
            except Exception:
                continue  # the first game meets this too, and names the bot
