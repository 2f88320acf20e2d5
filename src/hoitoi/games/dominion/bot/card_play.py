"""Plays every card and answers every question. What to buy or gain is left to a subclass."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.dominion.bot import card_values
from hoitoi.games.dominion.bot import facts as cards
from hoitoi.games.dominion.bot.card_values import (
    AVERAGE,
    DEAD_ACTION,
    WORTH,
    is_junk,
    is_late,
    worth,
)
from hoitoi.games.dominion.bot.facts import (
    ACTIONS,
    COPPER,
    COST,
    CURSE,
    ESTATE,
    GOLD,
    IS_VICTORY,
    NO_CARD,
    POINTS,
    SILVER,
    asker_of,
    is_action,
    is_gaining,
    is_terminal,
    is_treasure,
    limit_of,
    target_of,
)
from hoitoi.games.dominion.rules.actions import (
    ASIDE,
    BUY,
    DISCARD,
    DISCARD_DECK,
    DONE,
    END,
    GAIN,
    KEEP,
    PLAY,
    PLAY_TREASURES,
    TOPDECK,
    TRASH,
)
from hoitoi.games.dominion.rules.card import count, without
from hoitoi.games.dominion.rules.moves import buyable, playable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

NOT_WORTH_IT: Final = 0


@mypyc_attr(serializable=True)
class CardPlayer(Bot):
    def wanted(self, position: Position, me: Player, coins: int) -> int:
        """The card to buy or gain for that much, or NO_CARD."""
        raise NotImplementedError

    def to_buy(self, position: Position, me: Player) -> int:
        return self.wanted(position, me, position.coins)

    def playing_order(self, position: Position, me: Player, card: int) -> int:
        return card_values.playing_order(position, me, card)

    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        me = state.seats[seat]
        if asker_of(state) != NO_CARD:
            moves = state.moves(seat)
            if state.kingdom.piles[-1] >= cards.KINDS:
                return moves[self.chance.pick(len(moves))]
            return self._answer(state, me, moves)
        if playable(state) & state.kingdom.actions:
            card = self._action_to_play(state, me)
            if card != NO_CARD:
                return PLAY + card
        if playable(state) & state.kingdom.plain_kinds:
            return PLAY_TREASURES
        card = self.to_buy(state, me) if state.buys else NO_CARD
        is_for_sale = card != NO_CARD and state.kingdom.among(buyable(state, state.coins), card)
        return BUY + card if is_for_sale else END

    # Which Action

    def _action_to_play(self, position: Position, me: Player) -> int:
        best, highest = NO_CARD, -1000
        for card in position.kingdom.listed(me.kinds_held & position.kingdom.actions):
            if self._is_useful(position, me, card):
                order = self.playing_order(position, me, card)
                if order >= highest:
                    best, highest = card, order
        return best

    def _is_useful(self, position: Position, me: Player, card: int) -> bool:
        if card == cards.THRONE_ROOM:
            return self._to_double(position, me) not in (NO_CARD, card)
        if card == cards.WORKSHOP:
            return self.wanted(position, me, 4) != NO_CARD
        if card in (cards.FEAST, cards.ARTISAN):
            return self.wanted(position, me, 5) != NO_CARD
        if card == cards.REMODEL:
            rest = without(me.hand(), [card]) if me.holds(card) else me.hand()
            return any(self._remodel_gain(position, me, each) > NOT_WORTH_IT for each in rest)
        if card == cards.MONEYLENDER:
            return me.holds(COPPER)
        if card == cards.MINE:
            return _to_mine(position, me) != NO_CARD
        if card == cards.CHAPEL:
            return _to_chapel(position, me, me.hand(), []) != NO_CARD
        return card != cards.LIBRARY or me.hand_size <= 7

    def _to_double(self, position: Position, me: Player) -> int:
        """A Throne Room's Action: another Throne Room only if it has two more to play."""
        useful = [
            card
            for card in me.hand()
            if is_action(card) and card != cards.THRONE_ROOM and self._is_useful(position, me, card)
        ]
        if (
            asker_of(position) == cards.THRONE_ROOM
            and len(useful) > 1
            and me.holds(cards.THRONE_ROOM)
        ):
            return cards.THRONE_ROOM
        best, highest = NO_CARD, -1000
        for card in useful:
            value = 0 if card in (cards.LIBRARY, cards.CHAPEL) else worth(position, me, card)
            if ACTIONS[card] and len(useful) > 1 and position.actions < 2:
                value += 20  # its actions let the others be played too
            if value > highest:
                best, highest = card, value
        return best

    def _remodel_gain(self, position: Position, me: Player, card: int) -> int:
        gained = self.wanted(position, me, COST[card] + 2)
        if gained == NO_CARD:
            return 15 if card == CURSE else -100
        if is_late(position):
            spent = worth(position, me, card) if is_treasure(card) else 0
            return 10 * (POINTS[gained] - POINTS[card]) - spent
        if IS_VICTORY[card] and card != ESTATE:
            return -100
        if gained == cards.PROVINCE:
            return 5
        return (
            worth(position, me, gained) - worth(position, me, card) + (10 if card == CURSE else 0)
        )

    # Questions

    def _answer(self, position: Position, me: Player, moves: list[int]) -> int:
        asker = asker_of(position)
        if len(moves) == 1:
            return moves[0]
        if is_gaining(position):
            return self._gain(position, me, moves)
        if asker == cards.THRONE_ROOM:
            return _or_decline(PLAY, self._to_double(position, me), moves)
        if asker == cards.VASSAL:
            return moves[0] if self._is_useful(position, me, moves[0] - PLAY) else DONE
        if asker == cards.REMODEL:
            gains = [self._remodel_gain(position, me, move - TRASH) for move in moves]
            return moves[gains.index(max(gains))]
        return _plain_answer(position, me, moves)

    def _gain(self, position: Position, me: Player, moves: list[int]) -> int:
        if asker_of(position) == cards.THIEF:
            best = moves[-2]
            return best if best != GAIN + COPPER or me.owned[cards.GARDENS] else DONE
        if asker_of(position) == cards.MINE:
            return moves[-1]
        card = self.wanted(position, me, limit_of(position))
        if card != NO_CARD:
            return GAIN + card
        values = [_worth_if_forced(position, me, move - GAIN) for move in moves]
        return moves[values.index(max(values))]


def _plain_answer(position: Position, me: Player, moves: list[int]) -> int:
    """To the questions that do not depend on what the bot means to buy."""
    asker = asker_of(position)
    if asker == cards.SENTRY:
        return _sentry(position, me)
    hand = without(me.hand(), position.picked)
    if asker == cards.MILITIA:
        return DISCARD + card_values.least_useful(position, me, hand, 1)
    if asker == cards.POACHER:
        return DISCARD + card_values.least_useful(position, me, hand, position.actions)
    if asker == cards.CELLAR:
        return _or_decline(DISCARD, _to_cellar(position, me, hand), moves)
    if asker == cards.CHAPEL:
        return _or_decline(TRASH, _to_chapel(position, me, hand, position.picked), moves)
    if asker == cards.MINE:
        return _or_decline(TRASH, _to_mine(position, me), moves)
    if asker == cards.HARBINGER:
        return _or_decline(TOPDECK, _to_fetch(position, me, moves), moves)
    if asker == cards.ARTISAN:
        return TOPDECK + _to_topdeck(position, me)
    if asker == cards.LIBRARY:
        return KEEP if position.actions else ASIDE
    if asker == cards.CHANCELLOR:
        coming = card_values.mean_worth(position, me, card_values.deck_counts(me))
        discarded = card_values.mean_worth(position, me, card_values.discard_counts(me))
        return DISCARD_DECK if discarded >= coming or not is_late(position) else DONE
    if asker == cards.SPY:
        is_good = worth(position, position.seats[target_of(position)], moves[0] - DISCARD) > AVERAGE
        return KEEP if is_good == (target_of(position) == me.seat) else moves[0]
    # The Thief takes the best. Moneylender's Copper and a victim's cheapest loss come first.
    return moves[-1] if asker == cards.THIEF else moves[0]


def _or_decline(verb: int, card: int, moves: list[int]) -> int:
    """The last move is `done`, wherever that is allowed."""
    return moves[-1] if card == NO_CARD else verb + card


def _worth_if_forced(position: Position, me: Player, card: int) -> int:
    """Of a gain that is forced on a bot that wants nothing on offer."""
    if is_late(position) or card == CURSE:
        return 20 * POINTS[card] + WORTH[card] // 10
    return WORTH[card] // 4 if is_terminal(card) else WORTH[card]


def _to_cellar(position: Position, me: Player, hand: list[int]) -> int:
    counts = card_values.deck_counts(me) if me.deck_size else card_values.discard_counts(me)
    card = card_values.least_useful(position, me, hand, position.actions)
    value = card_values.worth_in_hand(position, me, hand, card, position.actions)
    return card if value < card_values.mean_worth(position, me, counts) else NO_CARD


def _to_chapel(position: Position, me: Player, hand: list[int], picked: list[int]) -> int:
    money = card_values.income(position, me) - count(picked, COPPER)
    coins = position.coins + card_values.coins_in(hand)
    for card in (CURSE, ESTATE, COPPER):
        spoils_a_buy = card == COPPER and coins in (COST[GOLD], COST[cards.PROVINCE])
        if count(hand, card) and is_junk(position, me, card, money) and not spoils_a_buy:
            return card
    return NO_CARD


def _to_mine(position: Position, me: Player) -> int:
    if me.holds(SILVER) and position.supply[GOLD]:
        return SILVER
    return COPPER if me.holds(COPPER) and position.supply[SILVER] else NO_CARD


def _to_fetch(position: Position, me: Player, moves: list[int]) -> int:
    best, highest = NO_CARD, card_values.mean_worth(position, me, card_values.deck_counts(me))
    for move in moves[:-1]:
        value = worth(position, me, move - TOPDECK)
        if value > max(highest, WORTH[COPPER]):
            best, highest = move - TOPDECK, value
    return best


def _to_topdeck(position: Position, me: Player) -> int:
    """Artisan's topdeck: the best Action that cannot be played now, or else the least loss."""
    best, highest = NO_CARD, DEAD_ACTION
    for card in me.hand():
        is_dead = (
            card_values.worth_in_hand(position, me, me.hand(), card, position.actions)
            == DEAD_ACTION
        )
        if is_dead and worth(position, me, card) > highest:
            best, highest = card, worth(position, me, card)
    return (
        card_values.least_useful(position, me, me.hand(), position.actions)
        if best == NO_CARD
        else best
    )


def _sentry(position: Position, me: Player) -> int:
    """The worse card goes first, so that the better ends on top."""
    left = without(me.looking, position.picked)
    card = left[0] if worth(position, me, left[0]) <= worth(position, me, left[-1]) else left[-1]
    if is_junk(position, me, card, card_values.income(position, me)):
        return TRASH + card
    return TOPDECK + card if worth(position, me, card) > WORTH[COPPER] else DISCARD + card
