"""What cards are worth to their owner, in tenths of a coin, from what that seat knows."""

from typing import Final

from hoitoi.games.dominion.bot.endgame import last_cards
from hoitoi.games.dominion.bot.traits import NO_GAIN, Outcome, is_playable, is_terminal, traits
from hoitoi.games.dominion.rules.actions import GAIN, TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    CARDS,
    COPPER,
    CURSE,
    ESTATE,
    MOST_CARDS,
    NO_CARD,
    count,
    without,
)
from hoitoi.games.dominion.rules.player import Player, empty_player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.zones import ACTING

COIN: Final = 10
CARD: Final = 10  # drawn with no action left
AVERAGE: Final = 13  # a card drawn with an action left
TOKEN: Final = 7
A_CURSE: Final = 20  # given to a rival
DEAD_ACTION: Final = 3
LEAST_MONEY: Final = 6  # what a deck keeps in coins, if it is to go on buying

# The network and the plans were made with these. Any other card's worth is estimated.
_TUNED: Final = {
    **{"cellar": 6, "chapel": 17, "moat": 18},
    **{"chancellor": 20, "harbinger": 16, "merchant": 18, "vassal": 21, "village": 14},
    **{"woodcutter": 21, "workshop": 15, "bureaucrat": 16, "feast": 22, "militia": 29},
    **{"moneylender": 24, "poacher": 22, "remodel": 17, "smithy": 31, "spy": 15, "thief": 8},
    **{"throne_room": 19, "bandit": 32, "council_room": 35, "festival": 23, "laboratory": 27},
    **{"library": 30, "market": 25, "mine": 23, "sentry": 24, "witch": 40, "adventurer": 29},
    **{"artisan": 28},
}
_UNKNOWN: Final = -1
_USUAL: Final = [_UNKNOWN] * MOST_CARDS

# In any game


def usual_worth(card: int) -> int:
    """What the card adds to a turn."""
    if _USUAL[card] == _UNKNOWN:
        _USUAL[card] = _TUNED.get(CARDS[card].name) or (_estimate(card) if is_playable(card) else 0)
    return _USUAL[card]


def _estimate(card: int) -> int:
    does = traits(card)
    is_its_choice = any(question.kind == "branch" for question in does.usual.asked)
    outcomes = list(does.branches.values()) if is_its_choice else [does.usual]
    value = max([_worth_of(outcome) for outcome in outcomes])
    value += 19 * (does.runs - 1) + sum([usual_worth(each) for each in does.with_twin]) // 10
    if does.limit != NO_GAIN:
        value += 10 if does.copies_rival else 3 + 3 * does.limit
    if does.gains_treasure and does.trade is None:
        value += 2 * COIN
    if (trade := does.trade) is not None:
        value += CARD * int(trade.is_forced and trade.verb == TRASH)  # it was junk
        pay = COIN * (trade.pay.coins + trade.pay.cards) + COIN * trade.coins_for_gold // 3
        value += 3 * max(trade.limit, 0) + (pay if trade.is_open else pay // 2)
        value += 6 if trade.verb == TRASH else 3 * trade.number * int(trade.is_forced)
    value += 6 * int(does.trashes_blind or does.sorts or does.puts_away)
    value += 3 * CARD * int(CARDS[card].extra_turn_hand > 0)
    return max(value, DEAD_ACTION + 1)


def _worth_of(outcome: Outcome) -> int:
    mine, rivals = outcome.mine, outcome.rivals
    value = mine.cards * (AVERAGE if outcome.actions else CARD)
    value += mine.buys + max(0, outcome.actions - 1) + TOKEN * mine.tokens
    value += 6 * (AVERAGE * outcome.next_cards + COIN * outcome.next_coins) // 10
    if outcome.question(GAIN) is None:  # or else these came of a choice made blindly
        value += COIN * mine.coins + sum([7 * CARDS[card].coins for card in mine.gained])
    return value + A_CURSE * count(rivals.gained, CURSE) - 4 * rivals.cards + 4 * len(rivals.lost)


# In this game


def is_late(position: Position) -> bool:
    return last_cards(position) <= position.players + 2 or position.empty_piles() >= 2


def scores_by_size(position: Position, me: Player) -> bool:
    """Whether it owns a card that makes even a Copper worth having."""
    for card in position.kingdom.scorers:
        if me.owned[card]:
            thick = empty_player(0, position.kingdom)
            thick.own(COPPER, 30)
            if CARDS[card].worth(thick):
                return True
    return False


def is_junk(position: Position, me: Player, card: int, money: int) -> bool:
    """Whether a deck with that `income` is better off without the card."""
    if card == CURSE:
        return True
    is_weak = card == ESTATE or (card == COPPER and money > LEAST_MONEY)
    return is_weak and not is_late(position) and not scores_by_size(position, me)


def worth(position: Position, me: Player, card: int) -> int:
    """Of a card that will be drawn some time."""
    if not CARDS[card].types & ACTION:
        return max(usual_worth(card), COIN * position.kingdom.coins[card])
    does = traits(card)
    if does.curses and not position.supply[CURSE]:
        return usual_worth(card) - A_CURSE * does.curses - 2
    trade = does.trade
    if trade is not None and trade.verb == TRASH and not trade.is_forced:
        if trade.takes == [COPPER] and me.owned[COPPER] < 3:
            return DEAD_ACTION
        junk = me.owned[CURSE] + me.owned[ESTATE] + me.owned[COPPER] // 2
        if junk < 2 and trade.brings_nothing() and not CARDS[card].cards:
            return DEAD_ACTION
    return usual_worth(card)


def mean_worth(position: Position, me: Player, cards: list[int]) -> int:
    return sum([worth(position, me, card) for card in cards]) // max(1, len(cards))


# In this hand


def worth_in_hand(position: Position, me: Player, hand: list[int], card: int, actions: int) -> int:
    """An Action for which no action will be left is nearly worthless."""
    value = worth(position, me, card)
    if not CARDS[card].types & ACTION:
        return value
    if not actions:
        return DEAD_ACTION
    rest = [other for other in without(hand, [card]) if CARDS[other].types & ACTION]
    if traits(card).runs > 1:
        return value if len(rest) > count(rest, card) else DEAD_ACTION
    if is_terminal(card):
        spare = actions + sum([max(0, CARDS[other].actions - 1) for other in rest])
        rivals = [other for other in rest if is_terminal(other)]
        if len([other for other in rivals if worth(position, me, other) >= value]) >= spare:
            return DEAD_ACTION
    return value


def least_useful(
    position: Position, me: Player, hand: list[int], actions: int, among: list[int]
) -> int:
    worst, lowest = NO_CARD, 1000
    for card in among:
        value = worth_in_hand(position, me, hand, card, actions)
        if value < lowest:
            worst, lowest = card, value
    return worst


def actions_left(position: Position, me: Player) -> int:
    """For the hand that it holds: in this turn, or else in its own next."""
    if me.seat != position.mover:
        return 1
    return position.actions if position.phase == ACTING else 0


def playing_order(position: Position, me: Player, card: int) -> int:
    """Of Actions. The highest is played first."""
    does, printed = traits(card), CARDS[card]
    if does.runs > 1:
        return 500 + does.runs
    if does.ends_turn:
        return -1
    if printed.actions > 1:
        return 400 + printed.cards
    trade = does.trade
    if printed.actions:  # one that only sifts the hand has more to sift later
        return 200 if trade is not None and trade.is_open else 300 + usual_worth(card)
    if trade is not None and trade.is_open and trade.brings_nothing():
        junk = [each for each in me.hand() if each != COPPER and is_junk(position, me, each, 0)]
        return worth(position, me, card) + 6 * len(junk)
    if does.with_twin:
        return 190
    draws = does.fills_to - me.hand_size + 1 if does.fills_to else printed.cards
    value = CARD * draws if does.fills_to else worth(position, me, card)
    if does.actions and does.branches:  # it can choose to give its action back
        return value + 150
    # With actions to spare, drawing first may find something better to play.
    return value + 100 if position.actions > 1 and draws > 1 else value
