"""Which three cards to give."""

from typing import Final

from hoitoi.core.bits import each_bit
from hoitoi.games.tichu.bot.heuristic.planner import Planner
from hoitoi.games.tichu.bot.plan import WORST, Splitter
from hoitoi.games.tichu.rules.cards import ACE, DOG, DRAGON, MAHJONG, PHOENIX, highest_rank, of_rank
from hoitoi.games.tichu.rules.moves import gift_of
from hoitoi.games.tichu.rules.position import Position, after, before, partner_of

# What a card does for whoever gets it, by rank.
STRENGTH: Final = [0.0, 0.4, 0.0, 0.02, 0.04, 0.06, 0.08, 0.1, 0.13, 0.16, 0.2, 0.3, 0.45, 0.7, 1.3]
SPECIAL_STRENGTH: Final = {DOG: -0.2, PHOENIX: 2.2, DRAGON: 2.0}
TO_A_CALLER: Final = 10.0  # so much that the partner gets the best card, whatever it breaks up


def choose_gift(position: Position, seat: int, planner: Planner) -> int:
    hand, weights = position.hands[seat], planner.weights
    share = weights.gift_partner + weights.gift_strength * planner.plan(hand).worth
    partner_called = position.stakes[partner_of(seat)] > 0
    if position.stakes[seat]:
        share = 0.0
    elif partner_called:
        share = TO_A_CALLER
    # The Dog would cost a caller a lead, and in the caller's partner's hand it gives one.
    spare = hand & ~DOG if partner_called else hand
    to_partner = most_spare(planner, hand, spare, share)
    hand -= to_partner
    spare &= ~(to_partner | PHOENIX | DRAGON | MAHJONG | of_rank(ACE))
    one = most_spare(planner, hand, spare, weights.gift_opponent)
    other = most_spare(planner, hand - one, spare - one, weights.gift_opponent)
    return gift_for(position, seat, to_partner, one, other)


def gift_for(position: Position, seat: int, to_partner: int, one: int, other: int) -> int:
    """It decides which opponent gets which of the other two."""
    # Partners who both pass odd ranks one way and even ranks the other seldom make a bomb.
    swap = highest_rank(one) % 2 > highest_rank(other) % 2
    if DOG in (one, other) and position.stakes[after(seat)] != position.stakes[before(seat)]:
        swap = (one == DOG) != (position.stakes[after(seat)] > position.stakes[before(seat)])
    cards = [other, to_partner, one] if swap else [one, to_partner, other]
    return gift_of(cards, position.hands[seat])


def most_spare(planner: Splitter, hand: int, spare: int, share: float) -> int:
    best, most = 0, WORST
    for card in each_bit(spare):
        strength = SPECIAL_STRENGTH.get(card, STRENGTH[highest_rank(card)])
        worth = planner.plan(hand - card).worth + share * strength
        if worth > most:
            best, most = card, worth
    return best
