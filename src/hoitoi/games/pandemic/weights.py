"""What the heuristic thinks things are worth. The unit is arbitrary.

`python -m tests.games.pandemic.tune` found the values, by self-play.
"""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # The best hand in a colour, by the cards that it lacks for a cure.
        self.lacks_none = 85.0
        self.lacks_one = 31.8
        self.lacks_two = 13.0
        self.lacks_three = 5.69
        self.lacks_four = 2.74
        self.cure = 96.8  # over a full set
        self.other_hands = 0.178  # the share of their worth that the other hands add
        self.researcher_hand = 0.368  # and the researcher's besides, whose cards pass easily
        self.card = 0.96  # any card of an uncured colour
        self.scarce_card = 27.6  # and more, as its colour runs short
        self.fare = 2.04  # spending any card at all
        self.overflow = 3.14  # handing a card to a full hand

        # Taking away a city's first, second and third cube.
        self.first_cube = 1.71
        self.second_cube = 2.06
        self.third_cube = 4.74
        self.second_at_risk = 2.65  # times the chance of being infected within a round
        self.third_at_risk = 7.74
        self.third_at_once = 7.99  # times the chance of it this turn
        self.returning = 0.132  # the chance added for a card that epidemics will bring back
        self.chain = 0.235  # for each full neighbour
        self.outbreaks = 0.0278  # grows with their square
        self.low_supply = 0.867  # for each cube that the supply is short of ten
        self.covered = 0.294  # the share left to a team-mate who stands near
        self.late = 0.227  # what cubes still matter at the last turn
        self.last_turns = 18.3  # over which they fade to that

        self.lab = 9.74  # for each step that it saves, on average, to the nearest lab
        self.retrieve = 8.32

        # The share of a job that counts if it is left for later, and for each step still to go.
        self.later_cure = 0.784
        self.cure_step = 0.88
        self.later_cubes = 0.44
        self.cube_step = 0.592
        self.later_trade = 0.586
        self.own_step = 0.629
        self.partner_step = 0.864
        self.partner_waiting = 0.286  # a partner who is at the place may be gone by my next turn
        self.guard = 0.563  # the specialist's, for standing by a city
        self.errand = 0.908  # the dispatcher's, for bringing another pawn nearer its job

        # What an event must gain to be played.
        self.airlift = 14.5
        self.free_lab = 7.96
        self.silent_night = 0.948  # in outbreaks
        self.forecast = 0.388
        self.event_kept = 3.91  # a full hand plays an event rather than lose a card worth this


WEIGHTS: Final = Weights()
