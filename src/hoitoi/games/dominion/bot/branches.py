"""Which side of an either/or to take."""

from hoitoi.games.dominion.bot.card_values import (
    AVERAGE,
    CARD,
    COIN,
    actions_left,
    is_late,
    least_useful,
    mean_worth,
    usual_worth,
    worth,
    worth_in_hand,
)
from hoitoi.games.dominion.bot.readings import coming, spendable
from hoitoi.games.dominion.bot.shopper import Shopper
from hoitoi.games.dominion.bot.trades import is_worth_trashing
from hoitoi.games.dominion.bot.traits import Outcome, is_action, traits
from hoitoi.games.dominion.rules.actions import CHOOSE, DISCARD, GAIN, TRASH, WORDS
from hoitoi.games.dominion.rules.card import CARDS, CURSE, PROVINCE, Branch, Word, without
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question


def branch_to_choose(
    bot: Shopper, position: Position, me: Player, question: Question, moves: list[int]
) -> int:
    best, highest, asker = moves[0], -1000, question.run.card
    for branch in CARDS[asker].branches():
        move = CHOOSE + WORDS.index(branch.word)
        if move not in moves:
            continue
        if me.seat != question.run.seat:
            value = -_penalty(position, me, traits(asker).branches[branch.word])
        elif branch.count:
            value = _bonus(position, me, branch)
        else:
            value = _effect(bot, position, me, asker, branch.word)
        if value > highest:
            best, highest = move, value
    return best


def _penalty(position: Position, me: Player, outcome: Outcome) -> int:
    """A victim's."""
    value = 25 if CURSE in outcome.rivals.gained and position.supply[CURSE] else 0
    hand = me.hand()
    for question in outcome.rival_asked:
        for _ in range(min(question.number, len(hand)) if question.verb == DISCARD else 0):
            card = least_useful(position, me, hand, 1, hand)
            value += worth_in_hand(position, me, hand, card, 1)
            hand = without(hand, [card])
    return value


def _bonus(position: Position, me: Player, branch: Branch) -> int:
    if branch.word == "coins":
        return COIN * branch.count + 1
    if branch.word == "buys":
        return COIN + 2 if spendable(position) >= position.price(PROVINCE) + 3 else 1
    if branch.word == "cards":
        cards = coming(me)
        is_rich = position.actions > 0 or mean_worth(position, me, cards) >= AVERAGE + 2
        return min(branch.count, me.deck_size + me.discard_size) * (AVERAGE if is_rich else CARD)
    # Actions are worth the cards that could not otherwise be played.
    held = sorted([-worth(position, me, card) for card in me.hand() if is_action(card)])
    return 2 - sum(held[position.actions : position.actions + branch.count])


def _effect(bot: Shopper, position: Position, me: Player, asker: int, word: Word) -> int:
    outcome, kingdom = traits(asker).branches[word], position.kingdom
    if word == "redraw":
        hand, actions = me.hand(), actions_left(position, me)
        held = sum([worth_in_hand(position, me, hand, card, actions) for card in hand])
        return outcome.hand_size * mean_worth(position, me, coming(me)) - held + 4
    if word == "take":
        return sum([worth(position, me, card) for card in me.village_mat])
    if word == "aside":
        return 2 * COIN
    gaining, trashing = outcome.question(GAIN), outcome.question(TRASH)
    if word == "gain" and gaining is not None:
        values = [worth(position, me, card) for card in position.trash if is_action(card)]
        return max([0, *values])
    if word == "gain":
        gained = [card for card in outcome.mine.gained if position.supply[card]]
        coins = spendable(position)
        buys_the_same = bot.wanted_for(position, me, coins + 3) == bot.wanted_for(
            position, me, coins
        )
        is_poor = coins + 3 < position.price(PROVINCE) and not is_late(position)
        return sum([usual_worth(card) for card in gained]) + (5 if buys_the_same or is_poor else -5)
    if word == "trash" and asker in outcome.mine.lost:
        # The card that asks goes, for points.
        return (
            COIN * len(kingdom.listed(me.kinds_held & kingdom.treasures)) * int(is_late(position))
        )
    if word == "trash" and trashing is not None and trashing.zone == "hand":
        is_worth_it = is_worth_trashing(bot, position, me, None, me.hand(), trashing.number)
        return 3 * COIN if is_worth_it and spendable(position) <= 4 else -1
    return 1
