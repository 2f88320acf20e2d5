"""The heuristic's numbers, from weights.toml."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.data import read_toml
from hoitoi.core.picklable import Picklable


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


HEURISTIC_WEIGHTS: Final = HeuristicWeights(read_toml("hoitoi.games.tichu.bot", "weights.toml"))
