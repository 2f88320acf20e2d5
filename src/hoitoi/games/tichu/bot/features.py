"""A position and its moves as the network reads them. Seats count from the one that decides."""

from typing import ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State
from hoitoi.games.tichu.bot.choices import choices_of
from hoitoi.games.tichu.bot.heuristic.player import usual_wish
from hoitoi.games.tichu.bot.plan import Plan
from hoitoi.games.tichu.bot.readings import RISKS, SAFE, WEAK, Risks, power_of, sort_of
from hoitoi.games.tichu.bot.value import value_of_totals
from hoitoi.games.tichu.bot.worths import RoughPlanner
from hoitoi.games.tichu.rules.cards import (
    CARDS,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    SUITED,
    at_least,
    highest_rank,
    points,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    NOTHING,
    kind_of,
    length_of,
    rank_of,
    same_shape,
)
from hoitoi.games.tichu.rules.moves import (
    GIVE,
    GRAND_NO,
    PASS,
    cards_given,
    cards_in,
    combination_in,
    is_play,
    wish_in,
)
from hoitoi.games.tichu.rules.plays import has_bomb
from hoitoi.games.tichu.rules.position import (
    FOLLOW,
    HAND,
    SEATS,
    TICHU_STAKE,
    Position,
    after,
    steps_between,
)

FACES: Final = DRAGON_RANK + 2  # the Dog, each rank, the Dragon and the Phoenix
MOST_PLANS: Final = 6000  # more would only outgrow the processor's cache
LARGEST_LEAD: Final = 400  # in practice


class TichuFeatures(Features):
    version: ClassVar[int] = 1

    def __init__(self, setup: Settings) -> None:
        super().__init__(setup)
        self.planner = RoughPlanner()
        self.risks = Risks()

    def practise(self, state: State, chance: Chance, progress: float) -> None:
        """Half of the rounds are from later in a game."""
        game = cast(Position, state)
        if chance.pick(2):
            ahead = 5 * chance.pick(1 + (game.target - 1) // 5)
            behind = ahead - 5 * chance.pick(LARGEST_LEAD // 5)
            game.totals = [ahead, behind] if chance.pick(2) else [behind, ahead]

    def rounds_played(self, state: State) -> int:
        return len(cast(Position, state).sheet)

    def outcome(self, state: State, seat: int) -> float:
        return _chance_by_the_totals(cast(Position, state), seat)

    def choices(self, state: State, seat: int) -> list[int]:
        if self.planner.remembered() > MOST_PLANS:
            self.planner.forget()
        return choices_of(cast(Position, state), seat, self.planner)

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        hand, plan = game.hands[seat], self.planner.plan(game.hands[seat])
        self.risks.look(game, seat)
        position.one(FOLLOW + 1, game.phase)
        _write_cards(position, hand)
        _write_cards(position, self.risks.unseen)
        self._write_plan(position, hand, plan, NOTHING)
        self._write_trick(position, game, seat)
        _write_seats(position, game, seat)
        _write_score(position, game, seat)
        for move in choices:
            self._write_move(moves, game, seat, move, plan)

    def _write_plan(self, out: Inputs, hand: i64, plan: Plan, played: i64) -> None:
        """Of a hand, or of what a play leaves."""
        out.one(9, plan.plays)
        out.amount(plan.plays)
        out.amount(int(plan.worth) + 40)
        out.amount(power_of(hand))
        out.flag(has_bomb(hand))
        weak = safe = 0
        highest = played
        while plan.rest is not None:
            band = self.risks.band(plan.combo)
            weak += int(band >= WEAK)
            safe += int(band <= SAFE + 1)
            if plan.combo > highest and same_shape(plan.combo, played):
                highest = plan.combo
            plan = plan.rest
        out.one(6, weak)
        out.one(4, safe)
        out.signed(safe - weak)
        out.one(RISKS, -1 if highest == played else self.risks.band(highest))  # to win it back

    def _write_combination(self, out: Inputs, combo: i64) -> None:
        is_one = combo != NOTHING
        out.one(BOMB + 1, sort_of(combo) if is_one else -1)
        out.one(DRAGON_RANK + 1, rank_of(combo) if is_one else -1)
        out.amount(rank_of(combo))
        out.amount(length_of(combo))
        out.one(RISKS, self.risks.band(combo) if is_one else -1)

    def _write_trick(self, out: Inputs, position: Position, seat: int) -> None:
        self._write_combination(out, position.top)
        out.one(SEATS, steps_between(seat, position.owner) if position.top else -1)
        out.signed(points(position.trick) // 5)
        out.one(DRAGON_RANK, position.wish if position.wish else -1)

    def _write_move(
        self, out: Inputs, position: Position, seat: int, move: int, plan: Plan
    ) -> None:
        hand: i64 = position.hands[seat]
        cards, combo, to_partner = i64(0), i64(NOTHING), i64(0)
        if is_play(move):
            cards, combo = cards_in(move), combination_in(move, position.top)
        elif move >= GIVE:
            given = cards_given(move, hand)
            cards, to_partner = sum(given), given[1]
        out.one(GRAND_NO + 1 - PASS, move - PASS if PASS <= move <= GRAND_NO else -1)
        self._write_combination(out, combo)
        out.one(FACES, _face_of(to_partner))
        out.members(4, cards & ~SUITED)
        out.signed(points(cards) // 5)
        wish = wish_in(move) if is_play(move) else 0
        out.one(2, -1 if not wish else int(wish == usual_wish(position, seat)))
        for step in range(1, SEATS):  # how near each other seat is to going out on it
            spare = position.size(after(seat, step)) - length_of(combo)
            out.one(3, spare if combo != NOTHING and kind_of(combo) != BOMB else -1)
        rest = self.planner.plan(hand - cards) if cards else plan
        self._write_plan(out, hand - cards, rest, combo)
        out.one(4, max(0, rest.plays - plan.plays + 1))
        out.signed(int(3.0 * (rest.worth - plan.worth)))


def _write_cards(out: Inputs, cards: i64) -> None:
    """The special cards; and for each rank, whether there are at least one, two, three and four."""
    counts = tally(cards & SUITED)
    bits = cards & ~SUITED
    for many in range(4):
        bits |= at_least(counts, many + 1) << many
    out.members(CARDS, bits)


def _write_seats(out: Inputs, position: Position, seat: int) -> None:
    played: i64 = position.played()
    for step in range(SEATS):
        each = after(seat, step)
        out.one(HAND + 1, position.size(each))
        out.amount(position.size(each))
        out.one(2, position.stakes[each] // TICHU_STAKE - 1)
        out.flag(bool(position.out) and position.out[0] == each)
        out.flag(position.has_passed(each))
        out.signed(points(position.piles[each]) // 5)
        if step:
            out.amount(power_of(position.played_by[each]))
            known = position.play_has_begun()
            out.one(FACES, _face_of(position.gifts[each][seat]) if known else -1)
            out.one(FACES, _face_of(position.gifts[seat][each] & ~played) if known else -1)


def _write_score(out: Inputs, position: Position, seat: int) -> None:
    out.amount(int(100.0 * _chance_by_the_totals(position, seat)))
    for team in (position.team(seat), 1 - position.team(seat)):
        to_go = position.target - position.totals[team]
        out.amount(min(to_go, 1500) // 50)
        out.one(9, to_go // 50)


def _chance_by_the_totals(position: Position, seat: int) -> float:
    team = position.team(seat)
    return value_of_totals(position.totals[team], position.totals[1 - team], position.target)


def _face_of(card: i64) -> i64:
    """-1 for no card."""
    if card & SUITED or card == MAHJONG:
        return highest_rank(card)
    if card == PHOENIX:
        return DRAGON_RANK + 1
    return 0 if card == DOG else DRAGON_RANK if card == DRAGON else -1
