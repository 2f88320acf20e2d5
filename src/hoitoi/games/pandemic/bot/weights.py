"""What the planner thinks things are worth, in an arbitrary unit. Self-play found the values."""

from typing import Final

from hoitoi.core.data import read_toml

FARTHEST: Final = 10


class Weights:
    cure: float
    other_hands: float  # the share of their worth that the hands other than the best add
    researcher_hand: float  # and the researcher's besides, whose cards pass easily
    card: float  # any card of an uncured colour
    scarce_card: float  # and more, as its colour runs short
    fare: float  # spending a card at all
    overflow: float  # handing a card to a full hand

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
    low_supply: float  # for each cube that the supply is short of ten
    covered: float  # the share left to a team-mate who stands near
    late: float  # what cubes still matter at the last turn
    last_turns: float  # over which they fade to that

    lab: float  # for each step that it saves, on average, to the nearest lab
    retrieve: float
    airlift: float  # what an event must gain to be played
    free_lab: float
    event_kept: float  # a full hand plays an event rather than lose a card worth this

    # The share of a job that counts if it is left for later, and for each step still to go.
    later_cure: float
    cure_step: float
    later_cubes: float
    cube_step: float
    own_step: float
    partner_step: float
    partner_waiting: float  # a partner who is at the place may be gone by my next turn
    guard: float  # the specialist's, for standing by a city
    errand: float  # the dispatcher's, for bringing another pawn nearer its job

    silent_night: float  # the outbreaks that it must ward off to be played
    forecast: float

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
    full_hand_fare: float  # the fare from a hand that would soon overflow
    last_cure: float

    last_cubes: float  # of a cured colour, for eradicating it
    covered_by_medic: float
    quarantined: float
    per_cure: float  # how much more cubes matter with each cure found
    late_lab: float  # the share of a lab's worth that is left at the last turn

    medic_later: float
    hosting: float  # for standing where a partner can come to trade
    partner_far: float  # a further share, if the partner cannot both come and trade in one turn
    first_own_step: float
    with_researcher: float
    as_researcher: float
    dispatched: float  # the least that a partner's distance leaves, with a dispatcher to help
    unite: float  # the dispatcher's, for bringing two others together
    medic_errand: float

    def __init__(self, values: dict[str, float]) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        self.early = [self.ready, self.early_one, self.early_two, self.early_three, self.early_four]
        self.late_sets = [self.ready, self.late_one, self.late_two, self.late_three, self.late_four]
        self.cure_shares = fading(1.0, self.cure_step)
        self.cube_shares = fading(1.0, self.cube_step)
        self.guard_shares = [1.0, *fading(1.0, self.cube_step / (1.0 + self.guard))]
        self.own_shares = [1.0, *fading(self.first_own_step, self.own_step)]
        self.waiting_shares = [1.0, *fading(self.partner_waiting, self.own_step)]
        self.partner_shares = [
            share * (self.partner_far if steps > 3 else 1.0)
            for steps, share in enumerate(fading(1.0, self.partner_step))
        ]


def fading(first: float, factor: float) -> list[float]:
    # Products, since the last digit of `pow` differs between platforms.
    shares = [first]
    for _ in range(FARTHEST):
        shares.append(shares[-1] * factor)
    return shares


WEIGHTS: Final = Weights(read_toml("hoitoi.games.pandemic.bot", "weights.toml"))
