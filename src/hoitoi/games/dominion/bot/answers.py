"""The answer to each kind of question."""

from hoitoi.games.dominion.bot import picks
from hoitoi.games.dominion.bot.branches import branch_to_choose
from hoitoi.games.dominion.bot.card_values import (
    AVERAGE,
    COIN,
    DEAD_ACTION,
    is_junk,
    is_late,
    mean_worth,
    worth,
    worth_in_hand,
)
from hoitoi.games.dominion.bot.plays import is_useful
from hoitoi.games.dominion.bot.readings import income, spendable
from hoitoi.games.dominion.bot.shopper import Shopper
from hoitoi.games.dominion.bot.traits import traits
from hoitoi.games.dominion.rules.actions import (
    ASIDE,
    DEPTH,
    DISCARD,
    DISCARD_DECK,
    DONE,
    KEEP,
    PLAY,
    TOPDECK,
    TRASH,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import CARDS, CURSE, NO_CARD, PROVINCE, without
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question


def answer(bot: Shopper, position: Position, me: Player, question: Question) -> int:
    moves, kind = position.moves(me.seat), question.kind
    if len(moves) == 1:
        return moves[0]
    if kind == "pick":
        cards = [card_of(move) for move in moves if move != DONE]
        card = picks.card_to_pick(bot, position, me, question, cards, DONE in moves)
        return moves[-1] if card == NO_CARD else question.verb + card
    if kind == "react":
        return moves[0] if question.verb == PLAY or _is_worth_sifting(position, me) else DONE
    if kind == "branch":
        return branch_to_choose(bot, position, me, question, moves)
    if kind == "sort":
        return _sort(bot, position, me, moves)
    if kind == "fate":
        return _fate(position, me, question, moves)
    if kind == "gained":
        return _move_gain(position, me, question.subject, moves)
    if kind == "depth":  # a good card comes next, and a poor one last
        return DEPTH if worth(position, me, me.looking[0]) > COIN else moves[-1]
    return _first_effect(moves)


def _is_worth_sifting(position: Position, me: Player) -> bool:
    """As an Attack starts: if it has idle cards, or the Attack would have it discard anyway."""
    hand = me.hand()
    attack = [task.run.card for task in position.pending if task.step == "attack"][-1]
    idle = [card for card in hand if worth_in_hand(position, me, hand, card, 1) <= DEAD_ACTION]
    return len(idle) >= 2 or traits(attack).usual.rivals.cards <= -2


def _sort(bot: Shopper, position: Position, me: Player, moves: list[int]) -> int:
    """The worse card goes first, so that the better ends on top."""
    left = without(me.looking, position.picked)
    values = [worth(position, me, card) for card in left]
    card = left[values.index(min(values))]
    if is_junk(position, me, card, income(position, me)):
        return TRASH + card
    if PLAY + card in moves and is_useful(bot, position, me, card):
        return PLAY + card
    return TOPDECK + card if min(values) > COIN else DISCARD + card


def _fate(position: Position, me: Player, question: Question, moves: list[int]) -> int:
    if ASIDE in moves:
        return KEEP if position.actions else ASIDE
    if DISCARD_DECK in moves:
        is_better = mean_worth(position, me, me.discard_pile()) >= mean_worth(
            position, me, me.deck()
        )
        return DISCARD_DECK if is_better or not is_late(position) else DONE
    if KEEP in moves:
        is_good = worth(position, position.seats[question.target], question.subject) > AVERAGE
        return KEEP if is_good == (question.target == me.seat) else moves[0]
    if verb_of(moves[0]) == TRASH:  # the card that asks, for a few coins
        is_just_short = 0 < position.price(PROVINCE) - spendable(position) <= 2
        return moves[0] if is_just_short or is_late(position) else moves[-1]
    return moves[0]


def _move_gain(position: Position, me: Player, card: int, moves: list[int]) -> int:
    if PLAY + card in moves and not traits(card).ends_turn:
        return PLAY + card
    is_unasked = me.seat != position.mover and is_junk(position, me, card, income(position, me))
    if TRASH + card in moves and (card == CURSE or is_unasked):
        return TRASH + card
    is_good = worth(position, me, card) > AVERAGE
    return TOPDECK + card if is_good and TOPDECK + card in moves else DONE


def _first_effect(moves: list[int]) -> int:
    """Cards are drawn before any has to be given up, so that there are more to choose from."""
    for move in moves:
        if verb_of(move) == PLAY or not CARDS[card_of(move)].order_matters:
            return move
    draws = [CARDS[card_of(move)].next_cards for move in moves]
    return moves[draws.index(max(draws))]
