"""The policy's numbers: small tables of log-odds, which `tools/train/tichu.py` learns."""

from importlib import resources
from typing import Final

from mypy_extensions import i64

STANCES: Final = 3  # leading, on an opponent's play, on the partner's
ROLES: Final = 8  # who has called, or is out: see `rating.role_of`
SIZES: Final = 8  # bands of hand sizes
RISKS: Final = 7  # bands of how easily a play is beaten
KINDS: Final = 9  # a combination's kind, or 0 for the Phoenix alone
RANKS: Final = 16
FACES: Final = 17  # the Dog, the ranks from the Mah Jong to the Dragon, the Phoenix
PLAYS: Final = 6  # how many plays a hand needs; the last stands for more too
POWERS: Final = 14  # see `rating.power_of`


class Table:
    def __init__(self, layers: i64, rows: i64, columns: i64) -> None:
        self.rows = rows
        self.columns = columns
        self.values = [0.0] * int(layers * rows * columns)
        self.slopes = self.values.copy()  # training gathers its gradient here


class Weights:
    def __init__(self, text: str) -> None:
        """A line of `text` is a table's name and its values, in hundredths. The rest are zero."""
        self.tables: dict[str, Table] = {}
        self.held = self._add("held", 1, KINDS, RANKS)

        self.played = self._add("played", STANCES, KINDS, RANKS)
        self.role_kind = self._add("role_kind", STANCES, ROLES, KINDS)
        self.role_risk = self._add("role_risk", STANCES, ROLES, RISKS)
        self.role_plays = self._add("role_plays", STANCES, ROLES, PLAYS)
        self.role_breaks = self._add("role_breaks", STANCES, ROLES, 3)
        self.plays_risk = self._add("plays_risk", STANCES, PLAYS, RISKS)
        self.weak_risk = self._add("weak_risk", 2 * STANCES, 5, RISKS)
        self.regain = self._add("regain", 2 * STANCES, RISKS + 1, RISKS)
        self.exits = self._add("exits", 2 * STANCES, 12, RISKS)
        self.closest = self._add("closest", STANCES, SIZES, KINDS)
        self.partner = self._add("partner", STANCES, SIZES, KINDS)
        self.feeds = self._add("feeds", STANCES, 4, RISKS)
        self.owner = self._add("owner", 2 * STANCES, ROLES, SIZES)
        self.order = self._add("order", 3, 3, RISKS)
        self.top = self._add("top", STANCES, RISKS, RISKS)
        self.points = self._add("points", STANCES, 6, 4)

        self.grand_power = self._add("grand_power", 1, 1, POWERS)
        self.grand_role = self._add("grand_role", 1, 1, ROLES)
        self.grand_cards = self._add("grand_cards", 1, 1, 4)
        self.grand_kings = self._add("grand_kings", 1, 1, 1)

        self.call_held = self._add("call_held", 1, KINDS, RANKS)
        self.call_power = self._add("call_power", 1, 1, POWERS)
        self.call_role = self._add("call_role", 1, STANCES, ROLES)
        self.call_sizes = self._add("call_sizes", 1, 3, SIZES)

        self.gift_face = self._add("gift_face", 3, 5, FACES)
        self.gift_held = self._add("gift_held", 2, 4, FACES)
        self.gift_power = self._add("gift_power", 1, POWERS // 2, FACES)

        for line in text.splitlines():
            name, *numbers = line.split(",")
            self.tables[name].values = [int(number) / 100 for number in numbers]

    def _add(self, name: str, layers: i64, rows: i64, columns: i64) -> Table:
        table = self.tables[name] = Table(layers, rows, columns)
        return table


LEARNED: Final = Weights(
    (resources.files("hoitoi.games.tichu.bot") / "weights.csv").read_text("utf-8")
)
