"""The moves between which the network decides. Where a rule of thumb will do, there is only one."""

from typing import Final

from hoitoi.games.dominion.bot import base_set as cards
from hoitoi.games.dominion.bot.card_values import playing_order, worth
from hoitoi.games.dominion.bot.endgame import best_ending, is_ending, would_end
from hoitoi.games.dominion.bot.heuristic import FORCE_END_TURN, Heuristic
from hoitoi.games.dominion.bot.readings import asker_of, income, is_gaining, spendable
from hoitoi.games.dominion.bot.traits import is_action
from hoitoi.games.dominion.rules.actions import (
    BUY,
    DONE,
    END,
    GAIN,
    PLAY,
    PLAY_TREASURES,
    TRASH,
)
from hoitoi.games.dominion.rules.card import CARDS, COPPER, CURSE, ESTATE, NO_CARD, SILVER, count
from hoitoi.games.dominion.rules.moves import buyable, playable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

LEAST_INCOME: Final = 4  # a deck with no more than this keeps its Coppers, and may buy others
_FORCED_GAINERS: Final = (cards.WORKSHOP, cards.FEAST, cards.REMODEL, cards.ARTISAN)


def shortlist(position: Position, heuristic: Heuristic) -> list[int]:
    """For the seat that is asked. Only the mover ever has more than one."""
    me, asker = position.seats[position.first_awaited()], asker_of(position)
    if position.turn() < FORCE_END_TURN:  # from then on the heuristic forces an end
        if asker == NO_CARD:
            return _in_turn(position, me)
        if asker == cards.CHAPEL:
            return _to_chapel(position, me)
        if asker == cards.THRONE_ROOM:
            return _to_double(position, me)
        if asker == cards.VASSAL and me.aside[0] in _FORCED_GAINERS:
            return position.moves(me.seat)
        if asker in _FORCED_GAINERS and is_gaining(position):
            return _to_gain(position, me)
        if asker == cards.REMODEL:
            return position.moves(me.seat)
    return [heuristic.decide(position, me.seat)]


def _in_turn(position: Position, me: Player) -> list[int]:
    plays: list[int] = []
    if playable(position) & position.kingdom.actions:
        plays = _to_play(position, me)
        for move in plays:
            if _gains_the_win(position, me, move - PLAY):
                return [move]
        for move in plays:
            if move - PLAY not in _FORCED_GAINERS:
                return plays
    if playable(position) & position.kingdom.plain_kinds:
        plays.append(PLAY_TREASURES)
        return plays
    return plays + _to_buy(position, me)


def _gains_the_win(position: Position, me: Player, gainer: int) -> bool:
    """The network may think so little of the card that it would not even try it."""
    if gainer not in (cards.WORKSHOP, cards.FEAST, cards.ARTISAN) or is_ending(position):
        return False
    limit = 4 if gainer == cards.WORKSHOP else 5
    last = [
        card
        for card in position.kingdom.piles
        if CARDS[card].cost <= limit and would_end(position, card)
    ]
    coins = spendable(position)
    return any(best_ending(position, coins, position.buys, card)[0] > 0 for card in last)


def _to_play(position: Position, me: Player) -> list[int]:
    useful = _useful_actions(position, me)
    first = _obvious_first(position, me, useful)
    plays = [PLAY + card for card in useful] if first == NO_CARD else [PLAY + first]
    if useful and me.holds(cards.THRONE_ROOM):
        plays.append(PLAY + cards.THRONE_ROOM)
    return plays


def _obvious_first(position: Position, me: Player, useful: list[int]) -> int:
    """A card that gives its action back, or else one that draws while there is one to spare."""
    best, highest = NO_CARD, 0
    for card in useful:
        order = 0
        if CARDS[card].actions and card != cards.CELLAR:
            order = playing_order(position, me, card)
        elif CARDS[card].cards and position.actions > 1 and me.deck_size + me.discard_size:
            order = worth(position, me, card)
        if order > highest:
            best, highest = card, order
    return best


def _useful_actions(position: Position, me: Player) -> list[int]:
    """One of each kind in hand, but for Throne Room."""
    useful: list[int] = []
    for card in position.kingdom.piles:
        if me.held[card] and is_action(card) and _is_useful(me, card):
            useful.append(card)
    return useful


def _is_useful(me: Player, card: int) -> bool:
    if card == cards.MONEYLENDER:
        return me.holds(COPPER)
    if card == cards.MINE:
        return me.holds(COPPER) or me.holds(SILVER)
    if card == cards.CHAPEL:
        return me.holds(COPPER) or me.holds(ESTATE) or me.holds(CURSE)
    if card == cards.LIBRARY:
        return me.hand_size <= 7
    return card != cards.THRONE_ROOM


def _to_double(position: Position, me: Player) -> list[int]:
    useful = _useful_actions(position, me)
    plays = [PLAY + card for card in useful]
    if me.holds(cards.THRONE_ROOM) and sum([me.held[card] for card in useful]) > 1:
        plays.append(PLAY + cards.THRONE_ROOM)
    return plays or position.moves(me.seat)[-1:]


def _to_chapel(position: Position, me: Player) -> list[int]:
    picked = position.picked
    if me.held[CURSE] > count(picked, CURSE):
        return [TRASH + CURSE]
    moves = [DONE]
    if me.held[ESTATE] > count(picked, ESTATE):
        moves.append(TRASH + ESTATE)
    coppers = count(picked, COPPER)
    if me.held[COPPER] > coppers and income(position, me) - coppers > LEAST_INCOME:
        moves.append(TRASH + COPPER)
    return moves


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
        card = move - GAIN
        margin = 0
        if would_end(position, card) and not is_ending(position):
            margin, _ = best_ending(position, spendable(position), position.buys, card)
        if margin > 0:
            return [move]
        if margin == 0 and _may_help(position, me, card):
            moves.append(move)
    return moves or gains


def _may_help(position: Position, me: Player, card: int) -> bool:
    if card == COPPER:
        return me.owned[cards.GARDENS] > 0 or income(position, me) <= LEAST_INCOME
    return card != CURSE
