"""The network plays out the turn and rates the result, or with the King at stake, the game."""

from typing import Final, cast

from hoitoi.bots.network_guide import MOST_DOUBT, NetworkGuide
from hoitoi.core.bits import has
from hoitoi.core.chance import seeded
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.court.bot.aims import aim_of, is_roll, move_of, with_aim
from hoitoi.games.court.bot.reasons import reason_to_buy, reason_to_play
from hoitoi.games.court.bot.tactics import ideas
from hoitoi.games.court.bot.turn_dice import TurnDice
from hoitoi.games.court.rules.actions import KEEP, ROLL, naming
from hoitoi.games.court.rules.characters import KING
from hoitoi.games.court.rules.position import BUYING, ROLLING, STARTING, Position
from hoitoi.games.court.rules.powers import list_uses

MOST_CHOICES: Final = 8
MOST_FOR_A_PERSON: Final = 20
MOST_AIMS: Final = 4
AIMS_WITH_IDEAS: Final = 2
AN_IDEA: Final = 1.0  # the doubt about another way to an aim than its rule of thumb
FEW_KEEPS: Final = 12  # so few are all shown to a person
SHOWDOWN: Final = 1 << 16  # a later turn than any before it
TO_THE_END: Final = 2 * SHOWDOWN
FEWEST_SAMPLED: Final = 20
MOST_SAMPLED: Final = 200  # turns, to find the aim of a person's move, or the words for a choice


class CourtGuide(NetworkGuide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.most_choices = MOST_FOR_A_PERSON if coaching else MOST_CHOICES
        self.worlds_at_once *= 2  # its playouts are short
        self.aims: list[int] = []  # the favourite first

    def turn_of(self, world: State) -> int:
        """A purchase counts as a turn of its own. In the showdown they only need to differ."""
        position = cast(Position, world)
        if position.showdown:
            return SHOWDOWN + position.mover + 8 * (8 * position.mark[0] + position.mark[1])
        turns = position.round * world.players + (position.mover - position.starter) % world.players
        return 2 * turns + int(position.phase == BUYING)

    def turns_ahead(self) -> int:
        return TO_THE_END if self.position.showdown or self._may_buy_the_king() else 1

    def _may_buy_the_king(self) -> bool:
        """The network seldom declines him, and so knows little of what follows."""
        return self.position.phase == BUYING and has(self.position.affordable(), KING)

    def choices(self) -> list[int]:
        position = self.position
        plans = self.ranked(self.features.choices(position, self.seat))
        if self._may_buy_the_king():
            self.doubts = {plan: min(self.doubts[plan], 2 * AN_IDEA) for plan in plans}
        if not self.coaching:
            plans = [plan for plan in plans if self.doubts[plan] <= MOST_DOUBT]
        if position.phase != ROLLING:
            return plans[:MOST_AIMS]
        self.aims = [aim_of(plan) for plan in plans[:MOST_AIMS] if aim_of(plan)]
        found = {self._plain(plan): self.doubts[plan] for plan in plans[:MOST_AIMS][::-1]}
        for plan in plans[:AIMS_WITH_IDEAS] if self.aims else []:
            for move in ideas(TurnDice(position), aim_of(plan)):
                idea = self._plain(with_aim(move, aim_of(plan)))
                found.setdefault(idea, self.doubts[plan] + AN_IDEA)
        for move in self._other_moves():
            found.setdefault(move, 2 * AN_IDEA)
        self.doubts = found
        choices = sorted(found, key=found.__getitem__)
        is_open = self.coaching or len({move_of(each) for each in choices}) > 1
        return choices[: self.most_choices if is_open else 1]

    def _plain(self, choice: int) -> int:
        """Where the aim cannot matter it is left out, so that one plan is one choice."""
        move = move_of(choice)
        return move if is_roll(move) or move == naming(KEEP, self.position.active) else choice

    def _other_moves(self) -> list[int]:
        position = self.position
        keeps = list_uses(KEEP, position.active, position.kept) if self.coaching else []
        rolls = [ROLL] if position.may_roll and self.aims else []
        return rolls + (keeps if len(keeps) <= FEW_KEEPS else [])

    def choice_for(self, move: int) -> int:
        plans = [move, *[self._plain(with_aim(move, aim)) for aim in self.aims]]
        return self.best_of(list(dict.fromkeys(plans)), self._turns_to_sample())

    def _turns_to_sample(self) -> int:
        return max(FEWEST_SAMPLED, min(self.playouts, MOST_SAMPLED))

    def world(self, seed: int) -> State:
        world = self.position.clone()  # nothing is hidden but the dice to come
        world.chance = seeded(seed)
        return world

    def reason(self, choice: int) -> Message:
        if self.position.phase == BUYING:
            return reason_to_buy(self.position, choice)
        seeds = list(range(self._turns_to_sample()))
        worlds = self.world_batch(seeds)
        OneTurn(self.position, self.seat, 1, False).trial_batch(
            worlds, [choice] * len(seeds), seeds
        )
        return reason_to_play(self.position, cast(list[Position], worlds))


class OneTurn(CourtGuide):
    """Leaves each world as the seat's turn leaves it."""

    def turns_ahead(self) -> int:
        return TO_THE_END

    def has_ended(self, world: State) -> bool:
        position = cast(Position, world)
        return world.is_over or position.phase == STARTING
