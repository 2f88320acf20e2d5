"""What a card does, as the few small numbers by which the network rates it."""

from typing import Final

from hoitoi.core.inputs import Inputs
from hoitoi.games.dominion.bot.card_values import usual_worth
from hoitoi.games.dominion.bot.traits import is_playable, is_terminal, traits
from hoitoi.games.dominion.rules.actions import TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ATTACK,
    CARDS,
    COLONY,
    DURATION,
    MOST_CARDS,
    REACTION,
    SCORES,
    TREASURE,
    VICTORY,
)

# The network also knows these cards by name. It rates any later one by its profile alone.
NAMED: Final = COLONY + 1
# The first few places in a profile, and its length.
COINS: Final = 0
DRAWS: Final = 1
TERMINAL: Final = 2
SPARE_ACTIONS: Final = 3
PLACES: Final = 31
EFFECTS: Final = 21  # places that stay 0 for a card that cannot be played


class Profile:
    def __init__(self, card: int) -> None:
        effects = _effects_of(card) if is_playable(card) else [0] * EFFECTS
        self.amounts = [max(0, each) for each in effects + _printed_on(card)]
        self.places = [place for place, amount in enumerate(self.amounts) if amount]
        row = Inputs()
        row.one(NAMED, card if card < NAMED else -1)
        row.copy(bytes(self.amounts))
        self.row = row.written()

    def add_to(self, out: Inputs, copies: int) -> None:
        for place in self.places:
            out.add(place, copies * self.amounts[place])


def _effects_of(card: int) -> list[int]:
    does, printed = traits(card), CARDS[card]
    outcomes, usual, trade = [does.usual, *does.branches.values()], does.usual, does.trade
    trashes = trade is not None and trade.verb == TRASH
    return [
        max([printed.coins] + [each.mine.coins for each in outcomes]),
        max([printed.cards] + [each.mine.cards for each in outcomes]),
        int(is_terminal(card)),
        max(does.actions, does.runs) - 1,
        max([each.mine.buys for each in outcomes]),
        usual.next_cards,
        usual.next_coins,
        usual.mine.tokens,
        len(usual.mine.gained),
        does.limit,
        does.runs - 1,
        int(card in usual.mine.lost),
        int(does.sorts or does.trashes_blind or does.puts_away),
        min(trade.number, 4) if trade is not None and trashes else 0,
        int(trade is not None and trashes and not trade.brings_nothing()),
        int(trade is not None and not trashes),
        does.curses,
        -usual.rivals.cards,
        usual.rivals.cards,
        len(usual.rivals.lost),
        usual_worth(card) // 10,
    ]


def _printed_on(card: int) -> list[int]:
    printed = CARDS[card]
    types = [ACTION, TREASURE, VICTORY, ATTACK, REACTION, DURATION]
    return [int(printed.types & each != 0) for each in types] + [
        int(printed.blocks_attacks or printed.protects),
        int(printed.hooks & SCORES != 0),
        int(printed.thins_deck),
        int(printed.cards > 0 and printed.actions > 0),
    ]


_KNOWN: Final[list[Profile | None]] = [None] * MOST_CARDS


def profile(card: int) -> Profile:
    known = _KNOWN[card]
    if known is None:
        known = _KNOWN[card] = Profile(card)
    return known
