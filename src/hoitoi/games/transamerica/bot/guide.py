"""The search deals the others likely cities, plays out the round, and rates the totals."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.guide import Guide, exp, share_of_win
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.transamerica.bot import reasons, shortlist
from hoitoi.games.transamerica.bot import weights as learned
from hoitoi.games.transamerica.bot.beliefs import Dealer, retrace
from hoitoi.games.transamerica.bot.policy import Playout, Style
from hoitoi.games.transamerica.bot.sketch import Sketch
from hoitoi.games.transamerica.rules.board import COSTS
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Position

AIM: Final = 1024  # a choice is a move, plus this times one more than a goal to keep to
DEALS: Final = 8  # tried for a world, before any that fits will do
FOR_WASTE: Final = 4.0  # the head start lost by each building point that is off a cheapest tree
FOR_HEURISTIC: Final = 1.5
SHARP_RIVALS: Final = 6  # one rival in this many plays as sharply as the seat itself
WHIMSY: Final = 10  # rivals are less predictable than a style
GLANCES: Final = 24  # the rounds played to find a reason; twice as many, to find a move's aim


@mypyc_attr(serializable=True)
class TransAmericaGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.table = state
        self.sketch, trails = retrace(state)
        self.dealer = Dealer(state, seat, trails, learned.SIGN_WEIGHTS)
        self.sharp, self.usual = Style(learned.SHARP_STYLE), Style(learned.USUAL_STYLE, WHIMSY)
        self.survivors_win = state.setup.options["winner"] == "survivors"
        self.head_starts: dict[int, float] = {}

    def choices(self) -> list[int]:
        table, seat, bot = self.table, self.seat, self._heuristic(0)
        assert bot is not None
        usual = bot.decide(table, seat)
        if table.placing:
            wastes = shortlist.starts(table, seat, usual)
        elif self._ends_round_in_the_lead(usual):
            wastes = {usual: 0}
        else:
            wastes = shortlist.lines(table, seat, self.sketch, usual, self.coaching)
        for move, waste in wastes.items():
            self.head_starts[move] = (FOR_HEURISTIC if move == usual else 0.0) - FOR_WASTE * waste
            if move < STOP and not waste:
                aims = shortlist.aims(table, seat, self.sketch, move)
                for goal in aims[-1:] if self.coaching else aims:  # one move must not fill a hint
                    self.head_starts[move + AIM * (goal + 1)] = self.head_starts[move]
        if len(wastes) == 1 and not self.coaching:
            return list(wastes)
        return sorted(self.head_starts, key=lambda choice: -self.head_starts[choice])

    def _ends_round_in_the_lead(self, move: int) -> bool:
        """Waiting would only let the others build, though a sketch's rough count may hide that."""
        table, seat = self.table, self.seat
        leads = table.totals[seat] == max(table.totals)
        return leads and move < STOP and shortlist.completes(table, seat, move)

    def move_of(self, choice: int) -> int:
        return choice % AIM

    def choice_for(self, move: int) -> int:
        aims = shortlist.aims(self.table, self.seat, self.sketch, move) if move < STOP else []
        choices = [move, *[move + AIM * (goal + 1) for goal in aims]]
        totals = [0.0] * len(choices)
        for seed in range(2 * GLANCES if aims else 0):
            world = self.world(seed)
            for place, choice in enumerate(choices):
                totals[place] += self.trial(world.clone(), choice, seed * 7919)
        return choices[totals.index(max(totals))]

    def head_start(self, choice: int) -> float:
        return self.head_starts.get(choice, 0.0)

    def world(self, seed: int) -> State:
        table, chance = self.table, seeded(seed)
        if not table.complete:
            world = table.copy(chance)
            assert isinstance(world, Position)
            for _ in range(DEALS):
                world.deal_from(self.dealer.deal(chance))
                if not any(table.railway.joins(world.goals(each)) for each in range(table.players)):
                    return world
        return super().world(seed)

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        move = self.move_of(choice)
        if world.complete or self._may_end_round(world, move):
            return super().trial(world, choice, seed)
        playout, seat = self._playout(world, self.sketch, seed), self.seat
        sketch = playout.sketch
        if choice != move:
            playout.aimer, playout.aim = seat, choice // AIM - 1
        if move >= START:
            sketch.put_marker(seat, move - START)
            playout.run((seat + 1) % world.players, BUILDING_POINTS)
        elif move == STOP:
            playout.run(seat, 0)
        else:
            sketch.extend(sketch.networks[seat], world.railway.far_end(seat, move))
            playout.supply -= 1
            playout.run(seat, world.budget - COSTS[move])
        return self._after_count(world, sketch)

    def _may_end_round(self, world: Position, move: int) -> bool:
        """The rules, not a sketch, then say how it ends."""
        if move >= STOP:
            return move == STOP and world.passes == world.players - 1
        return shortlist.completes(world, self.seat, move)

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        if world.is_over:
            return share_of_win(world, self.seat)
        if len(world.sheet) > len(self.table.sheet):
            return self._prospects(world.totals, world.end_mark)
        playout = self._playout(world, retrace(world)[0], seed)
        playout.run(world.mover, world.budget)
        return self._after_count(world, playout.sketch)

    def _playout(self, world: Position, sketch: Sketch, seed: int) -> Playout:
        supply = world.supply - len(world.railway.tracks)
        styles = [
            self.sharp if seat == self.seat or (seed + seat) % SHARP_RIVALS == 0 else self.usual
            for seat in range(world.players)
        ]
        return Playout(sketch.dealt(world.hands), styles, supply, seed)

    def _after_count(self, world: Position, sketch: Sketch) -> float:
        totals = [world.totals[seat] - int(sketch.lack(seat)) for seat in range(world.players)]
        return self._prospects(totals, world.end_mark)

    def _prospects(self, totals: list[int], end_mark: int) -> float:
        """The chance of winning, between rounds: a lead counts for more near the end."""
        own, to_go = totals[self.seat], min(totals) - end_mark
        if to_go <= 0:
            least = min(max(totals), end_mark + 1) if self.survivors_win else max(totals)
            return 1.0 / len([total for total in totals if total >= least]) if own >= least else 0.0
        spread, odds = learned.SPREAD[0] + learned.SPREAD[1] * to_go, 0.0
        for total in totals:
            odds += exp((own - total if self.survivors_win else total - own) / spread)
        return (1.0 - 1.0 / odds) / (len(totals) - 1) if self.survivors_win else 1.0 / odds

    def reason(self, choice: int) -> Message:
        move = self.move_of(choice)
        if move >= START:
            return reasons.for_start(self.table, self.seat, move - START)
        if move == STOP:
            return Message("why.stop", {})
        watched = [self._without_me(seed) for seed in range(GLANCES)]
        return reasons.for_line(self.table, self.seat, move, self.sketch, watched)

    def _without_me(self, seed: int) -> Playout:
        world = self.world(seed)
        assert isinstance(world, Position)
        playout = self._playout(world, self.sketch, seed * 7919)
        playout.idler = self.seat
        playout.run(self.seat, 0)
        return playout
