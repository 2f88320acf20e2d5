"""The bots' numbers: the policy's from weights.csv, and the heuristic's from weights.toml."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.data import read_text, read_toml
from hoitoi.core.picklable import Picklable

STANCES: Final = 3  # leading, on an opponent's play, on the partner's
ROLES: Final = 8  # who has called, or is out: see `features.role_of`
SIZES: Final = 8  # bands of hand sizes
RISKS: Final = 7  # bands of how easily a play is beaten
KINDS: Final = 9  # a combination's kind, or 0 for the Phoenix alone
RANKS: Final = 16
FACES: Final = 17  # the Dog, the ranks from the Mah Jong to the Dragon, the Phoenix
PLAYS: Final = 6  # how many plays a hand needs; the last stands for more too
POWERS: Final = 14  # see `features.power_of`


class WeightTable:
    def __init__(self, layers: i64, rows: i64, columns: i64) -> None:
        self.rows = rows
        self.columns = columns
        self.values = [0.0] * int(layers * rows * columns)

    def at(self, layer: i64, row: i64, column: i64) -> float:
        return self.values[(layer * self.rows + row) * self.columns + column]


class PolicyWeights:
    """Small tables of log-odds."""

    def __init__(self, text: str) -> None:
        """A line of `text` is a table's name and its values, in hundredths. The rest are zero."""
        self.tables: dict[str, WeightTable] = {}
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

    def _add(self, name: str, layers: i64, rows: i64, columns: i64) -> WeightTable:
        table = self.tables[name] = WeightTable(layers, rows, columns)
        return table


@mypyc_attr(serializable=True)
class HeuristicWeights(Picklable):
    """weights.toml says what each is for. The unit is about one lead."""

    def __init__(self, values: dict[str, dict[str, float]]) -> None:
        plan, lead, follow = values["plan"], values["lead"], values["follow"]
        kinds = ["single", "single", "single", "pair", "triple", "full_house", "run", "run"]
        self.base = [plan[f"{kind}_base"] for kind in kinds]
        self.height = [plan[f"{kind}_height"] for kind in kinds]
        self.control = [plan[f"{kind}_control"] for kind in kinds]
        self.dog = plan["dog"]
        self.mahjong = plan["mahjong"]
        self.phoenix = plan["phoenix"]
        self.bomb = plan["bomb"]

        self.lead_holds = lead["holds"]
        self.lead_length = lead["length"]
        self.lead_height = lead["height"]
        self.lead_regain = lead["regain"]
        self.lead_finish = lead["finish"]
        self.lead_exit = lead["exit"]
        self.lead_dog = lead["dog"]
        self.lead_feed = lead["feed"]

        self.follow_base = follow["base"]
        self.follow_holds = follow["holds"]
        self.follow_late = follow["late"]
        self.follow_points = follow["points"]
        self.follow_finish = follow["finish"]
        self.follow_exit = follow["exit"]
        self.follow_pressure = follow["pressure"]
        self.follow_fight = follow["fight"]
        self.follow_own_call = follow["own_call"]
        self.follow_last_chance = follow["last_chance"]
        self.follow_make_way = follow["make_way"]
        self.follow_overtake = follow["overtake"]
        self.follow_bomb = follow["bomb"]

        self.danger_first = values["danger"]["first"]
        self.danger_call = values["danger"]["call"]
        self.danger_double = values["danger"]["double"]

        self.gift_opponent = values["gift"]["opponent"]
        self.gift_partner = values["gift"]["partner"]
        self.gift_strength = values["gift"]["strength"]

        self.call = values["call"]


def heuristic_values() -> dict[str, dict[str, float]]:
    return read_toml("hoitoi.games.tichu.bot", "weights.toml")


POLICY_WEIGHTS: Final = PolicyWeights(read_text("hoitoi.games.tichu.bot", "weights.csv"))
HEURISTIC_WEIGHTS: Final = HeuristicWeights(heuristic_values())
