"""What the crew thinks things are worth. tools/train/pandemic.py found the values."""

import tomllib
from importlib import resources
from typing import Any, Final

FARTHEST: Final = 10


class Tastes:
    # The best hand in a colour, by the cards that it lacks: with the colour's other cards still
    # in the deck, and with none of them there.
    ready: float
    early_one: float
    early_two: float
    early_three: float
    early_four: float
    late_one: float
    late_two: float
    late_three: float
    late_four: float
    other_hands: float  # the share of their worth that the other hands add
    researcher_hand: float  # and the researcher's besides
    card: float  # any card of an uncured colour
    scarce_card: float  # and more, as its colour runs short
    fare: float  # spending a card at all
    full_hand_fare: float  # the same, from a hand that would soon overflow
    overflow: float  # handing a card to a full hand
    cure: float
    last_cure: float

    # Taking away a city's first, second and third cube.
    first_cube: float
    second_cube: float
    third_cube: float
    second_at_risk: float  # times the chance of being infected within a round
    third_at_risk: float
    third_at_once: float  # times the chance of it this turn
    returning: float  # the chance added for a card that epidemics will bring back
    chain: float  # for each full neighbour
    outbreaks: float  # grows with their square
    low_supply: float
    last_cubes: float  # of a cured colour, for eradicating it
    covered: float  # the share left to a team-mate who stands near
    covered_by_medic: float
    quarantined: float
    late: float  # what cubes still matter at the last turn
    last_turns: float  # over which they fade to that
    per_cure: float  # how much more they matter with each cure found

    lab: float  # for each step that it saves, on average, to the nearest lab
    late_lab: float  # the share of that which is left at the last turn
    retrieve: float
    airlift: float  # what an event must gain to be played
    free_lab: float
    event_kept: float

    # The share of a job that counts if it is left for later, and for each step still to go.
    later_cure: float
    cure_step: float
    later_cubes: float
    medic_later: float
    cube_step: float
    guard: float  # the specialist's, for standing by a city
    hosting: float  # for standing where a partner can come to trade
    partner_step: float
    partner_far: float  # once more, if the partner cannot both come and trade in one turn
    own_step: float
    first_own_step: float
    partner_waiting: float  # in place of that first step: the partner may be gone by my next turn
    with_researcher: float
    as_researcher: float
    dispatched: float  # the least that a partner's distance leaves, with a dispatcher to help
    unite: float  # the dispatcher's, for bringing two others together
    errand: float  # for bringing a full set nearer a lab
    medic_errand: float

    def __init__(self, values: dict[str, float]) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        self.early = [self.ready, self.early_one, self.early_two, self.early_three, self.early_four]
        self.late_sets = [self.ready, self.late_one, self.late_two, self.late_three, self.late_four]
        self.cure_shares = _fading(1.0, self.cure_step)
        self.cube_shares = _fading(1.0, self.cube_step)
        self.guard_shares = [1.0, *_fading(1.0, self.cube_step / (1.0 + self.guard))]
        self.own_shares = [1.0, *_fading(self.first_own_step, self.own_step)]
        self.waiting_shares = [1.0, *_fading(self.partner_waiting, self.own_step)]
        self.partner_shares = [
            share * (self.partner_far if steps > 3 else 1.0)
            for steps, share in enumerate(_fading(1.0, self.partner_step))
        ]


def _fading(first: float, factor: float) -> list[float]:
    shares = [first]
    for _ in range(FARTHEST):
        shares.append(shares[-1] * factor)
    return shares


def learned(name: str) -> dict[str, Any]:
    folder = resources.files("hoitoi.games.pandemic.search")
    return tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))


TASTES: Final = Tastes(learned("tastes"))
