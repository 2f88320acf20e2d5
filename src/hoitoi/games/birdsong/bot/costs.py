"""What the heuristic takes things to cost, in birds held."""

from typing import Final, final

from hoitoi.games.birdsong.rules.variant import Variant


@final
class Costs:
    def __init__(self, costs: dict[str, float]) -> None:
        self.a_number_card = costs["a_number_card"]
        self.each_pip = costs["each_pip"]
        self.stranded = costs["stranded"]
        self.any_number_card = costs["any_number_card"]
        self.a_flower = costs["a_flower"]
        self.a_wind = costs["a_wind"]
        self.a_moon = costs["a_moon"]
        self.only_dances_left = costs["only_dances_left"]
        self.high_count = costs["high_count"]
        self.each_chanted = costs["each_chanted"]
        self.helping = costs["helping"]
        self.hindering = costs["hindering"]
        self.perching = costs["perching"]
        self.a_card_drawn = costs["a_card_drawn"]
        self.all_draw_three = costs["all_draw_three"]
        self.a_pass = costs["a_pass"]
        self.being_bound = costs["being_bound"]
        self.a_count_set = costs["a_count_set"]


# Tuned against random players, under the owner's design.
HOUSE: Final = {
    "a_number_card": 3.0,  # it cannot leave alone
    "each_pip": -0.2,  # but a high one meets more counts
    "stranded": 1.5,  # for each number card that nothing in the hand can carry
    "any_number_card": 0.6,
    "a_flower": 0.5,
    "a_wind": 0.8,
    "a_moon": -0.3,
    "only_dances_left": -1.3,  # no count can stop them
    "high_count": 0.6,  # one that a bird cannot reach stalls its chanter too
    "each_chanted": 0.0,  # for each point of a chant
    "helping": 3.0,  # a wind, by the share of its target's hand that it blows away
    "hindering": -1.6,  # a moon, likewise
    "perching": 2.0,
    "a_card_drawn": 2.0,
    "all_draw_three": 4.7,
    "a_pass": 2.0,
    "being_bound": 1.0,
    "a_count_set": -0.1,  # for each point of it, which the next player has to meet
}
# Tuned against themselves under the preset `proposed`.
LARGE_HANDS: Final = {
    "a_number_card": 6.2,
    "each_pip": 0.28,
    "stranded": 0.65,
    "any_number_card": 1.05,
    "a_flower": 0.44,
    "a_wind": 1.89,
    "a_moon": 0.42,
    "only_dances_left": -1.87,
    "high_count": -0.28,
    "each_chanted": -0.14,
    "helping": 5.1,
    "hindering": -2.22,
    "perching": 1.13,
    "a_card_drawn": 2.63,
    "all_draw_three": 2.55,
    "a_pass": 1.48,
    "being_bound": -0.78,
    "a_count_set": -0.08,
}
HOUSE_COSTS: Final = Costs(HOUSE)
LARGE_HAND_COSTS: Final = Costs(LARGE_HANDS)


def costs_for(variant: Variant) -> Costs:
    return LARGE_HAND_COSTS if variant.has_large_hands else HOUSE_COSTS
