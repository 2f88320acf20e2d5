"""The search deals the others likely cities, plays out the round, and rates the totals."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.guide import Guide, share_of_win
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.transamerica.bot import reasons, shortlist
from hoitoi.games.transamerica.bot.beliefs import Dealer, retrace
from hoitoi.games.transamerica.bot.heuristic import Heuristic
from hoitoi.games.transamerica.bot.playouts import Playout, Style
from hoitoi.games.transamerica.bot.sketch import Sketch
from hoitoi.games.transamerica.bot.value import value_of_totals
from hoitoi.games.transamerica.bot.weights import SHARP_STYLE, USUAL_STYLE
from hoitoi.games.transamerica.rules.board import COSTS
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Position

AIM: Final = 1024  # a choice is a move, plus this times one more than a goal to keep to
DEALS: Final = 8  # tried for a world, before any that fits will do
FOR_WASTE: Final = 4.0  # the head start lost by each building point that is off a cheapest tree
FOR_HEURISTIC: Final = 1.5
SHARP_RIVALS: Final = 6  # one rival in this many plays as sharply as the seat itself
RIVALS_NOISE: Final = 10  # rivals are less predictable than a style
QUICK_PLAYOUTS: Final = 24  # to find a reason; twice as many, to find a move's aim


@mypyc_attr(serializable=True)
class TransAmericaGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.sketch, evidence = retrace(state)
        self.dealer = Dealer(state, seat, self.sketch, evidence)
        self.sharp, self.usual = Style(SHARP_STYLE), Style(USUAL_STYLE, RIVALS_NOISE)
        self.head_starts: dict[int, float] = {}

    def choices(self) -> list[int]:
        position, seat = self.position, self.seat
        usual = Heuristic(0).decide(position, seat)
        if position.placing:
            wastes = shortlist.starts(position, seat, usual)
        elif self._ends_round_in_the_lead(usual):
            wastes = {usual: 0}
        else:
            wastes = shortlist.lines(position, seat, self.sketch, usual, self.coaching)
        for move, waste in wastes.items():
            self.head_starts[move] = (FOR_HEURISTIC if move == usual else 0.0) - FOR_WASTE * waste
            if move < STOP and not waste:
                aims = shortlist.aims(position, seat, self.sketch, move)
                for goal in aims[-1:] if self.coaching else aims:  # one move must not fill a hint
                    self.head_starts[move + AIM * (goal + 1)] = self.head_starts[move]
        if len(wastes) == 1 and not self.coaching:
            return list(wastes)
        return sorted(self.head_starts, key=lambda choice: -self.head_starts[choice])

    def _ends_round_in_the_lead(self, move: int) -> bool:
        """Waiting would only let the others build, though a sketch's rough count may hide that."""
        position, seat = self.position, self.seat
        leads = position.totals[seat] == max(position.totals)
        return leads and move < STOP and shortlist.completes(position, seat, move)

    def move_of(self, choice: int) -> int:
        return choice % AIM

    def choice_for(self, move: int) -> int:
        aims = shortlist.aims(self.position, self.seat, self.sketch, move) if move < STOP else []
        choices = [move, *[move + AIM * (goal + 1) for goal in aims]]
        totals = [0.0] * len(choices)
        for seed in range(2 * QUICK_PLAYOUTS if aims else 0):
            world = self.world(seed)
            for place, choice in enumerate(choices):
                totals[place] += self.trial(world.clone(), choice, seed * 7919)
        return choices[totals.index(max(totals))]

    def head_start(self, choice: int) -> float:
        return self.head_starts.get(choice, 0.0)

    def world(self, seed: int) -> State:
        position, chance = self.position, seeded(seed)
        if not position.complete:
            world = position.copy(chance)
            assert isinstance(world, Position)
            for _ in range(DEALS):
                world.deal_from(self.dealer.deal(chance))
                if not any(
                    position.railway.joins(world.goals(each)) for each in range(position.players)
                ):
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
            playout.aiming_seat, playout.aim = seat, choice // AIM - 1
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
        if len(world.sheet) > len(self.position.sheet):
            return value_of_totals(world, self.seat, world.totals)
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
        totals = [
            world.totals[seat] - int(sketch.missing_cost(seat)) for seat in range(world.players)
        ]
        return value_of_totals(world, self.seat, totals)

    def reason(self, choice: int) -> Message:
        move = self.move_of(choice)
        if move >= START:
            return reasons.for_start(self.position, self.seat, move - START)
        if move == STOP:
            return Message("why.stop", {})
        watched = [self._without_me(seed) for seed in range(QUICK_PLAYOUTS)]
        return reasons.for_line(self.position, self.seat, move, self.sketch, watched)

    def _without_me(self, seed: int) -> Playout:
        world = self.world(seed)
        assert isinstance(world, Position)
        playout = self._playout(world, self.sketch, seed * 7919)
        playout.idle_seat = self.seat
        playout.run(self.seat, 0)
        return playout
