"""A position as the network reads it: small counts, all of which the mover knows."""

from typing import Final

from hoitoi.games.dominion import cards
from hoitoi.games.dominion.actions import BUY, DONE, END, GAIN, PLAY_TREASURES, TRASH, VERB
from hoitoi.games.dominion.cards import ACTIONS, CARDS, COINS, CURSE, KINDS, PROVINCE
from hoitoi.games.dominion.ending import cards_to_pile_out, chief_rival, margin
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.shortlist import spendable
from hoitoi.games.dominion.table import BUYING, Table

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
GETTING: Final = VERB
TRASHING: Final = 2 * VERB
VALUE: Final = 3 * VERB
OUTPUTS: Final = VALUE + 1


def output_for(move: int) -> int:
    """Of a move that can be on a shortlist with others."""
    if move == PLAY_TREASURES:
        return PLAYING + KINDS
    if move == END:
        return GETTING + KINDS
    if move == DONE:
        return TRASHING + KINDS
    verb = move - move % VERB
    return move % VERB + (GETTING if verb in (BUY, GAIN) else TRASHING if verb == TRASH else 0)


def features(table: Table) -> bytearray:
    me = table.seats[table.mover]
    rival = chief_rival(table, me)
    inputs = bytearray(INPUTS)
    for card in table.piles:
        inputs[OWNED + card] = me.owned[card]
        inputs[RIVALS + card] = rival.owned[card]
        inputs[HELD + card] = me.held[card]
        if card >= CURSE and table.supply[card]:
            inputs[ON_SALE + card] = 1
    coins = spendable(table, me)
    if table.asker == cards.CHAPEL:  # what it has picked is as good as gone
        for card in table.picked:
            inputs[OWNED + card] -= 1
            inputs[HELD + card] -= 1
            coins -= COINS[card]

    lead, pile_out = margin(me, rival) // 2, cards_to_pile_out(table)
    inputs[LEAD + 10 + max(-10, min(lead, 10))] = 1
    inputs[PROVINCES + min(table.supply[PROVINCE], 8)] = 1
    inputs[PILE_OUT + min(pile_out, 7)] = 1
    inputs[BUDGET + min(table.limit if table.gaining else coins, 11)] = 1
    _put(inputs, OWN_DECK, _deck(table, me))
    _put(inputs, RIVALS_DECK, _deck(table, rival))
    _put(inputs, AMOUNTS, _amounts(table, me, rival, lead, pile_out, coins))
    return inputs


def _put(inputs: bytearray, at: int, amounts: list[int]) -> None:
    for amount in amounts:
        inputs[at] = max(0, min(amount, LARGEST))
        at += 1


def _deck(table: Table, player: Player) -> list[int]:
    coins = draws = terminals = spare_actions = 0
    for card in table.piles:
        if copies := player.owned[card]:
            coins += copies * COINS[card]
            draws += copies * (3 if card == cards.LIBRARY else CARDS[card])
            if cards.is_terminal(card):
                terminals += copies
            elif ACTIONS[card] > 1 or card == cards.THRONE_ROOM:
                spare_actions += copies
    undrawn = player.size - draws
    a_hand = 10 * coins // max(5, undrawn)  # in half coins
    crowding = 40 * (terminals - spare_actions) // max(5, undrawn)
    left = player.deck_size
    return [player.size, coins, undrawn, a_hand, terminals, spare_actions, crowding, left]


def _amounts(
    table: Table, me: Player, rival: Player, lead: int, pile_out: int, coins: int
) -> list[int]:
    coming_coins = coming_actions = 0
    for depth in range(me.deck_size):
        card = me.stock[depth]
        coming_coins += COINS[card]
        coming_actions += int(cards.is_action(card))
    return [
        lead,
        -lead,
        pile_out,
        table.empty_piles,
        table.supply[PROVINCE],
        table.supply[cards.DUCHY],
        table.supply[cards.ESTATE],
        table.supply[CURSE],
        table.supply[cards.GARDENS],
        table.turn(),
        table.players - 2,
        table.players - 1 - me.seat,
        coins,
        table.buys - 1,
        table.actions,
        int(table.phase == BUYING),
        int(table.gaining),
        int(table.asker == cards.CHAPEL),
        int(table.asker == cards.REMODEL),
        int(table.asker == cards.THRONE_ROOM),
        10 * coming_coins // max(1, me.deck_size),
        coming_actions,
        me.discard_size,
        5 - rival.hand_size,
    ]
