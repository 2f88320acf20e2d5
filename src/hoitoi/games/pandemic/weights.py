"""What the heuristic thinks things are worth. The unit is arbitrary.

`python -m tests.games.pandemic.tune` found the values, by self-play.
"""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # The best hand in a colour, by the cards that it lacks for a cure.
        self.lacks_none = 85.0
        self.lacks_one = 44.0
        self.lacks_two = 24.0
        self.lacks_three = 11.0
        self.lacks_four = 4.0
        self.cure = 25.0  # over a full set
        self.other_hands = 0.25  # the share of their worth that the other hands add
        self.researcher_hand = 0.15  # and the researcher's besides, whose cards pass easily
        self.card = 1.5  # any card of an uncured colour
        self.scarce_card = 25.0  # and more, as its colour runs short
        self.fare = 2.5  # spending any card at all
        self.overflow = 3.0  # handing a card to a full hand

        # Taking away a city's first, second and third cube.
        self.first_cube = 1.2
        self.second_cube = 2.0
        self.third_cube = 4.0
        self.second_at_risk = 3.0  # times the chance of being infected within a round
        self.third_at_risk = 10.0
        self.third_at_once = 6.0  # times the chance of it this turn
        self.returning = 0.15  # the chance added for a card that epidemics will bring back
        self.chain = 0.4  # for each full neighbour
        self.outbreaks = 0.03  # grows with their square
        self.low_supply = 0.7  # for each cube that the supply is short of ten
        self.covered = 0.25  # the share left to a team-mate who stands near
        self.late = 0.5  # what cubes still matter at the last turn
        self.last_turns = 10.0  # over which they fade to that

        self.lab = 9.0  # for each step that it saves, on average, to the nearest lab
        self.retrieve = 7.0

        # The share of a job that counts if it is left for later, and for each step still to go.
        self.later_cure = 0.75
        self.cure_step = 0.85
        self.later_cubes = 0.4
        self.cube_step = 0.75
        self.later_trade = 0.65
        self.own_step = 0.6
        self.partner_step = 0.85
        self.partner_waiting = 0.6  # a partner who is at the place may not stay until my next turn
        self.guard = 0.5  # the specialist's, for standing by a city
        self.errand = 0.8  # the dispatcher's, for bringing another pawn nearer its job

        # What an event must gain to be played.
        self.airlift = 14.0
        self.free_lab = 9.0
        self.silent_night = 0.7  # in outbreaks
        self.forecast = 0.4
        self.event_kept = 5.0  # a full hand plays an event rather than lose a card worth this


WEIGHTS: Final = Weights()
