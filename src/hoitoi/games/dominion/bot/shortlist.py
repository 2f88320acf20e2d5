"""The moves between which the network decides. Where a rule of thumb will do, there is only one."""

from typing import Final

from hoitoi.games.dominion.bot.alternatives import is_absurd
from hoitoi.games.dominion.bot.card_values import playing_order, scores_by_size
from hoitoi.games.dominion.bot.endgame import best_ending, is_ending, would_end
from hoitoi.games.dominion.bot.heuristic import FORCE_END_TURN, Heuristic
from hoitoi.games.dominion.bot.picks import trade_of
from hoitoi.games.dominion.bot.plays import treasure_to_play
from hoitoi.games.dominion.bot.readings import income, spendable
from hoitoi.games.dominion.bot.traits import NO_GAIN, traits
from hoitoi.games.dominion.rules.actions import BUY, END, GAIN, PLAY, PLAY_TREASURES, TRASH, card_of
from hoitoi.games.dominion.rules.card import CARDS, COPPER, CURSE, NO_CARD, count
from hoitoi.games.dominion.rules.moves import buyable, playable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question

LEAST_INCOME: Final = 4  # a deck with no more than this keeps its Coppers, and may buy others


def shortlist(position: Position, me: Player, heuristic: Heuristic) -> list[int]:
    """For a seat that is asked. Only the mover ever has more than one."""
    question = position.question
    if me.seat == position.mover and position.turn() < FORCE_END_TURN:  # or it forces an end
        if question is None:
            return _in_turn(position, me, heuristic)
        is_own_pick = question.kind == "pick" and question.target == me.seat
        if is_own_pick and question.verb == GAIN and question.zone == "supply":
            return _to_gain(position, me)
        if is_own_pick and question.verb == TRASH and question.zone == "hand":
            return _to_trash(position, me, question)
        if question.kind == "branch" or (is_own_pick and question.verb == PLAY):
            return position.moves(me.seat)
    return [heuristic.decide(position, me.seat)]


def _in_turn(position: Position, me: Player, heuristic: Heuristic) -> list[int]:
    kingdom, kinds = position.kingdom, playable(position)
    plays: list[int] = []
    if kinds & kingdom.actions:
        cards = kingdom.listed(kinds & kingdom.actions)
        for card in cards:
            if _gains_the_win(position, me, card):
                return [PLAY + card]
        plays = _to_play(position, me, cards)
        for card in cards:
            if _does_no_harm(card):
                return plays
    if singly := kinds & kingdom.treasures & ~kingdom.plain_kinds:
        card = treasure_to_play(heuristic, position, me, singly)
        if card != NO_CARD:
            return plays if PLAY + card in plays else [*plays, PLAY + card]
    if kinds & kingdom.plain_kinds:
        plays.append(PLAY_TREASURES)
        return plays
    return _to_buy(position, me) + plays


def _gains_the_win(position: Position, me: Player, gainer: int) -> bool:
    """The network may think so little of the card that it would not even try it."""
    does = traits(gainer)
    if does.limit == NO_GAIN or does.copies_rival or is_ending(position):
        return False
    for card in position.kingdom.piles:
        is_last = would_end(position, card) and position.cost(card) <= does.limit
        if is_last and best_ending(position, spendable(position), position.buys, card)[0] > 0:
            return True
    return False


def _does_no_harm(card: int) -> bool:
    """Whether playing it is always at least as good as playing no Action."""
    does = traits(card)
    is_forced_to_trash = (
        does.trade is not None and does.trade.is_forced and does.trade.verb == TRASH
    )
    loses_cards = does.ends_turn or does.trashes_blind or does.puts_away or is_forced_to_trash
    return not (
        loses_cards or does.limit != NO_GAIN or does.runs > 1 or card in does.usual.mine.lost
    )


def _to_play(position: Position, me: Player, cards: list[int]) -> list[int]:
    """First comes one that gives its action back, or that draws while there is one to spare."""
    first, highest = NO_CARD, 0
    for card in cards:
        draws = (
            CARDS[card].cards > 1 and position.actions > 1 and me.deck_size + me.discard_size > 0
        )
        if (CARDS[card].actions or draws) and _does_no_harm(card):
            order = playing_order(position, me, card)
            if order > highest:
                first, highest = card, order
    return [
        PLAY + card
        for card in cards
        if first == NO_CARD or card == first or traits(card).runs > 1 or _goes_earlier(card, first)
    ]


def _goes_earlier(card: int, first: int) -> bool:
    """One that gives its action back, and may do harm, is a choice before the last is spent."""
    return CARDS[card].actions > 0 and not CARDS[first].actions


def _to_trash(position: Position, me: Player, question: Question) -> list[int]:
    moves, trade = position.moves(me.seat), trade_of(question)
    if trade is not None and not trade.brings_nothing():
        return moves
    if TRASH + CURSE in moves:
        return [TRASH + CURSE]
    is_poor = income(position, me) - count(position.picked, COPPER) <= LEAST_INCOME
    sane = [
        move
        for move in moves
        if not is_absurd(question, move) and not (is_poor and move == TRASH + COPPER)
    ]
    return sane or moves


def _to_buy(position: Position, me: Player) -> list[int]:
    """It ends the game whenever that wins, and never when it loses."""
    if not position.buys:
        return [END]
    margin, first = best_ending(position, position.coins, position.buys)
    if margin > 0 or is_ending(position):
        return [END if first == NO_CARD else BUY + first]
    moves = [END]
    for card in position.kingdom.listed(buyable(position, position.coins)):
        is_sane = not would_end(position, card) and _may_help(position, me, card)
        if is_sane or (margin == 0 and card == first):
            moves.append(BUY + card)
    return moves


def _to_gain(position: Position, me: Player) -> list[int]:
    gains = position.moves(me.seat)
    moves: list[int] = []
    for move in gains:
        card, margin = card_of(move), 0
        if card != NO_CARD and would_end(position, card) and not is_ending(position):
            margin, _ = best_ending(position, spendable(position), position.buys, card)
        if margin > 0:
            return [move]
        if margin == 0 and _may_help(position, me, card):
            moves.append(move)
    return moves or gains


def _may_help(position: Position, me: Player, card: int) -> bool:
    if card == COPPER:
        return income(position, me) <= LEAST_INCOME or scores_by_size(position, me)
    return card != CURSE
