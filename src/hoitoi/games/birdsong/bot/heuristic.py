"""Makes the move that leaves the hand which is easiest to be rid of, and hinders whoever leads."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.birdsong.bot.costs import Costs, costs_for
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    NO_DETAIL,
    PERCH,
    SING,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    FLOWER,
    FUNCTION_CARDS,
    MOON,
    NUMBER_CARDS,
    WIND,
    Cards,
    count,
    size,
    weighed,
)
from hoitoi.games.birdsong.rules.effects import happening_of, targets
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.sets import Effect, Source
from hoitoi.games.birdsong.rules.variant import Variant

DECISIVE: Final = 1000.0
A_POINT: Final = 0.2  # birds held, for a point of the score, where cards differ or discards cost


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return best_move(state)


def best_move(position: Position) -> int:
    moves, costs = legal_moves(position), costs_for(position.variant)
    best, least = moves[0], 100 * DECISIVE
    if len(moves) > 1:
        for move in moves:
            cost = _cost_at(costs, position, position.asked, move)
            if cost < least:
                best, least = move, cost
    return best


def cost_of(position: Position, seat: i64, move: i64) -> float:
    """Lower is better. It reads the seat's own hand, and only the sizes of the others."""
    return _cost_at(costs_for(position.variant), position, seat, move)


def _cost_at(costs: Costs, position: Position, seat: i64, move: i64) -> float:
    verb, cards, detail, variant = verb_of(move), cards_of(move), detail_of(move), position.variant
    left = position.places[seat].hand - cards
    cost, held = burden(costs, variant, left), size(left)
    if verb == PERCH:
        cost += costs.perching
    elif verb == CHANT:
        cost += costs.each_chanted * float(detail) + (costs.high_count if detail > 5 else 0.0)
    elif verb == DANCE:
        cost += _cost_of_aim(costs, position, seat, cards & FUNCTION_CARDS, detail)
    elif verb >= FIRST_SET:
        special = variant.sets[verb - FIRST_SET]
        cost = _with_effects(costs, position, special, detail, 1, held, cost)
    if variant.rules and verb != DISCARD:
        reached = detail if verb in (SING, CHANT) else position.count
        for rule in variant.rules:
            if rule.fires(happening_of(verb), position.season(), reached, size(cards), held):
                times: i64 = size(cards) if rule.per_card else 1
                cost = _with_effects(costs, position, rule, NO_DETAIL, times, held, cost)
    return cost


def _cost_of_aim(costs: Costs, position: Position, seat: i64, card: Cards, target: i64) -> float:
    if card == A_WIND:
        return _rival_discards(costs, position, target, position.weather_of(seat).wind_discards)
    if card == A_MOON and not position.dry:
        return _rival_draws(costs, position, target, position.weather_of(seat).moon_draws)
    return 0.0


def _rival_discards(costs: Costs, position: Position, rival: i64, cards: i64) -> float:
    held, variant = position.places[rival].size, position.variant
    blown = min(cards, held - variant.cards_kept)
    if blown == held:
        return DECISIVE / 2
    fined = A_POINT * float(blown * variant.discard_points)
    return costs.helping * float(blown) / float(held - blown) - fined


def _rival_draws(costs: Costs, position: Position, rival: i64, cards: i64) -> float:
    return costs.hindering * float(cards) / float(position.places[rival].size)


def _with_effects(
    costs: Costs, position: Position, source: Source, named: i64, times: i64, held: i64, cost: float
) -> float:
    """`cost`, which is of a hand of `held` cards, once a set or a rule has done what it does."""
    if _refills(position, source, named, held):
        cost = max(cost, 0.0)
    for effect in source.effects:
        if effect.do == "pass":
            cost += costs.a_pass
        elif effect.do == "draw":
            cost += _cost_of_draw(costs, position, effect, named, effect.amount * times)
        elif not position.variant.is_owners:  # its costs were tuned without these
            cost += _cost_of_other(costs, position, effect, named, effect.amount * times, held)
    return cost


def _refills(position: Position, source: Source, named: i64, held: i64) -> bool:
    """Whether the mover, left with so many cards, gets one back."""
    seat = position.mover
    for effect in source.effects:
        if effect.do == "pass" and (held > 0 or position.variant.cards_kept == 0):
            return True
        if effect.do == "draw" and not position.dry:
            if int(seat) in targets(position, effect, seat, named):
                return True
            if effect.who == "fewest" and held == 0:
                return True
    return False


def _cost_of_draw(costs: Costs, position: Position, effect: Effect, named: i64, each: i64) -> float:
    if position.dry:
        return 0.0
    if effect.who == "everyone":
        return costs.all_draw_three * (float(each) / 3)
    cost = 0.0
    for target in targets(position, effect, position.mover, named):
        if target == position.mover:
            cost += costs.a_card_drawn * float(each)
        else:
            cost += _rival_draws(costs, position, target, each)
    return cost


def _cost_of_other(
    costs: Costs, position: Position, effect: Effect, named: i64, cards: i64, held: i64
) -> float:
    seat, variant, cost = position.mover, position.variant, 0.0
    if effect.do == "discard":
        for target in targets(position, effect, seat, named):
            cost += _discards(costs, position, target, cards, held)
    elif effect.do == "bind":
        for target in targets(position, effect, seat, named):
            cost += (
                costs.being_bound if target == seat else _rival_draws(costs, position, target, 1)
            )
    elif effect.do == "move_limit" and variant.hand_limit:
        limit = max(position.limit + effect.amount, variant.lowest_limit)
        for other, place in enumerate(position.places):
            over = (held if other == seat else place.size) - limit
            cost += _discards(costs, position, other, over, held) if over > 0 else 0.0
    elif effect.do == "name_count":
        cost = costs.a_count_set * float(named - position.count)
    elif effect.do == "set_count":
        cost = costs.a_count_set * float(effect.amount - position.count)
    elif effect.do == "move_count":
        cost = costs.a_count_set * float(effect.amount)
    return cost


def _discards(costs: Costs, position: Position, seat: i64, cards: i64, held: i64) -> float:
    """By anyone. The mover has `held` cards."""
    variant = position.variant
    if seat != position.mover:
        return _rival_discards(costs, position, seat, cards)
    if 0 < held <= cards and not variant.cards_kept:
        return -DECISIVE
    shed = max(min(cards, held - 1), i64(0))
    return float(shed) * (A_POINT * float(variant.discard_points) - 1.0)


def burden(costs: Costs, variant: Variant, hand: Cards) -> float:
    if hand == 0:
        return -DECISIVE
    birds, flowers, numbers = count(hand, BIRD), count(hand, FLOWER), size(hand & NUMBER_CARDS)
    cost = float(birds) + costs.a_flower * float(flowers)
    cost += costs.a_wind * float(count(hand, WIND)) + costs.a_moon * float(count(hand, MOON))
    if numbers:
        plain = variant.weather[0]
        room = birds * plain.bird_carries + flowers * plain.flower_carries
        each = costs.any_number_card + costs.a_number_card * float(numbers)
        cost += each + costs.each_pip * float(variant.pips(hand))
        cost += costs.stranded * max(0.0, float(numbers - room))
    elif birds == 0:
        cost += costs.only_dances_left
    if variant.points_differ:
        cost += A_POINT * float(weighed(hand, variant.points) - size(hand))
    return cost
