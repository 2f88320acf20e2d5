"""A position as the network reads it: small counts, all of which the mover knows."""

from typing import Final

from hoitoi.games.dominion.bot import base_set as cards
from hoitoi.games.dominion.bot.base_set import KINDS
from hoitoi.games.dominion.bot.endgame import cards_to_pile_out, chief_rival, margin
from hoitoi.games.dominion.bot.readings import asker_of, is_gaining, spendable
from hoitoi.games.dominion.bot.traits import is_action, is_terminal
from hoitoi.games.dominion.rules.actions import (
    BUY,
    DONE,
    END,
    GAIN,
    PLAY_TREASURES,
    TRASH,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import CARDS, CURSE, DUCHY, ESTATE, PROVINCE
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.zones import BUYING

# Where each group of inputs starts. These have a count for each kind of card:
OWNED: Final = 0
RIVALS: Final = OWNED + KINDS
ON_SALE: Final = RIVALS + KINDS
HELD: Final = ON_SALE + KINDS
# these have one input that is on, since a step of one can change everything:
LEAD: Final = HELD + KINDS
PROVINCES: Final = LEAD + 21
PILE_OUT: Final = PROVINCES + 9
BUDGET: Final = PILE_OUT + 8
# and these are amounts.
OWN_DECK: Final = BUDGET + 12
RIVALS_DECK: Final = OWN_DECK + 8
AMOUNTS: Final = RIVALS_DECK + 8
INPUTS: Final = AMOUNTS + 24
LARGEST: Final = 60

# The outputs rate playing, getting and trashing each card, or declining to; then the position.
PLAYING: Final = 0
VERB: Final = KINDS + 1
GETTING: Final = VERB
TRASHING: Final = 2 * VERB
VALUE: Final = 3 * VERB


def output_for(move: int) -> int:
    """Of a move that can be on a shortlist with others."""
    if move == PLAY_TREASURES:
        return PLAYING + KINDS
    if move == END:
        return GETTING + KINDS
    if move == DONE:
        return TRASHING + KINDS
    verb = verb_of(move)
    return card_of(move) + (
        GETTING if verb in (BUY, GAIN) else TRASHING if verb == TRASH else PLAYING
    )


def features(position: Position) -> bytearray:
    me = position.seats[position.mover]
    rival = chief_rival(position, me)
    inputs = bytearray(INPUTS)
    for card in position.kingdom.piles:
        inputs[OWNED + card] = me.owned[card]
        inputs[RIVALS + card] = rival.owned[card]
        inputs[HELD + card] = me.held[card]
        if position.supply[card] and card >= CURSE:
            inputs[ON_SALE + card] = 1
    coins = spendable(position)
    if asker_of(position) == cards.CHAPEL:  # what it has picked is as good as gone
        for card in position.picked:
            inputs[OWNED + card] -= 1
            inputs[HELD + card] -= 1
            coins -= CARDS[card].coins

    lead, pile_out = margin(me, rival) // 2, cards_to_pile_out(position)
    inputs[LEAD + 10 + max(-10, min(lead, 10))] = 1
    inputs[PROVINCES + min(position.supply[PROVINCE], 8)] = 1
    inputs[PILE_OUT + min(pile_out, 7)] = 1
    question = position.question
    budget = question.cost if question is not None and question.verb == GAIN else coins
    inputs[BUDGET + min(budget, 11)] = 1
    _put(inputs, OWN_DECK, _deck(position, me))
    _put(inputs, RIVALS_DECK, _deck(position, rival))
    _put(inputs, AMOUNTS, _amounts(position, me, rival, lead, pile_out, coins))
    return inputs


def _put(inputs: bytearray, at: int, amounts: list[int]) -> None:
    for amount in amounts:
        inputs[at] = max(0, min(amount, LARGEST))
        at += 1


def _deck(position: Position, player: Player) -> list[int]:
    coins = draws = terminals = spare_actions = 0
    for card in position.kingdom.piles:
        if copies := player.owned[card]:
            coins += copies * CARDS[card].coins
            draws += copies * (3 if card == cards.LIBRARY else CARDS[card].cards)
            if is_terminal(card):
                terminals += copies
            elif CARDS[card].actions > 1 or card == cards.THRONE_ROOM:
                spare_actions += copies
    undrawn = player.size - draws
    a_hand = 10 * coins // max(5, undrawn)  # in half coins
    crowding = 40 * (terminals - spare_actions) // max(5, undrawn)
    left = player.deck_size
    return [player.size, coins, undrawn, a_hand, terminals, spare_actions, crowding, left]


def _amounts(
    position: Position, me: Player, rival: Player, lead: int, pile_out: int, coins: int
) -> list[int]:
    coming_coins = coming_actions = 0
    for depth in range(me.deck_size):
        card = me.stock[depth]
        coming_coins += CARDS[card].coins
        coming_actions += int(is_action(card))
    return [
        lead,
        -lead,
        pile_out,
        position.empty_piles(),
        position.supply[PROVINCE],
        position.supply[DUCHY],
        position.supply[ESTATE],
        position.supply[CURSE],
        position.supply[cards.GARDENS],
        position.turn(),
        position.players - 2,
        position.players - 1 - me.seat,
        coins,
        position.buys - 1,
        position.actions,
        int(position.phase == BUYING),
        int(is_gaining(position)),
        int(asker_of(position) == cards.CHAPEL),
        int(asker_of(position) == cards.REMODEL),
        int(asker_of(position) == cards.THRONE_ROOM),
        10 * coming_coins // max(1, me.deck_size),
        coming_actions,
        me.discard_size,
        5 - rival.hand_size,
    ]
