"""Why to buy or gain a card."""

from typing import Final

from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot.base_set import GARDENS, MERCHANT
from hoitoi.games.dominion.bot.endgame import (
    best_ending,
    cards_to_pile_out,
    chief_rival,
    is_ending,
    last_cards,
    points_from,
    would_end,
)
from hoitoi.games.dominion.bot.readings import is_gaining, money_of, spendable
from hoitoi.games.dominion.bot.reasons.cards import no_plain_reason, what_it_does, why
from hoitoi.games.dominion.bot.traits import is_playable, is_terminal, traits
from hoitoi.games.dominion.rules.card import (
    ATTACK,
    CARDS,
    COLONY,
    COPPER,
    CURSE,
    PLAYS,
    PROVINCE,
    SCORES,
    SILVER,
    TREASURE,
    VICTORY,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

FEW_CARDS: Final = 6  # from the end by empty piles


def reason_to_get(position: Position, me: Player, card: int) -> Message:
    return _for_the_end(position, me, card) or _for_the_deck(position, me, card)


def _for_the_end(position: Position, me: Player, card: int) -> Message | None:
    if is_ending(position):
        points = points_from(me, card)
        return why("last_points", points=points) if points > 0 else None
    if (question := position.question) is not None:
        if not would_end(position, card) or question.zone == "trash":
            return None
        lead, _ = best_ending(position, spendable(position), position.buys, card)
    else:
        lead, first = best_ending(position, position.coins, position.buys)
        if card != first and not (would_end(position, card) and lead < 0):
            return None
    if lead >= 0:
        return why("win" if lead else "tie")
    return why("lose") if would_end(position, card) else None


def _for_the_deck(position: Position, me: Player, card: int) -> Message:
    kingdom, printed = position.kingdom, CARDS[card]
    if card == GARDENS:
        return why("gardens", points=(me.size + 1) // 10, cards=me.size + 1)
    if printed.hooks & SCORES:
        return why("worth_now", points=points_from(me, card))
    if kingdom.is_a(card, VICTORY):
        if is_playable(card):
            return why("points_and_use", points=printed.points)
        return _scoring(position, me, card)
    if card == CURSE:
        left = position.supply[card]
        return why("lower_pile", left=left - 1) if left else no_plain_reason()
    if card == COPPER and me.owned[GARDENS]:
        return why("thicken", cards=10 - me.size % 10)
    if kingdom.is_a(card, TREASURE) and printed.coins and not printed.hooks & PLAYS:
        tenths = 50 * money_of(me) // max(5, me.size)
        return why("money", coins=printed.coins, hand=f"{tenths // 10}.{tenths % 10}")
    if printed.actions > 1:
        terminals = sum([me.owned[each] for each in kingdom.piles if is_terminal(each)])
        return why("village", actions=terminals) if terminals > 1 else why("village_ahead")
    if printed.blocks_attacks and _is_threatened(position):
        return why("moat")
    return _as_a_cantrip(me, card) or what_it_does(position, me, card)


def _as_a_cantrip(me: Player, card: int) -> Message | None:
    printed, does = CARDS[card], traits(card)
    if not (printed.actions and printed.cards) or does.sorts or does.trade or printed.next_cards:
        return None
    if card == MERCHANT:
        return why("merchant", silvers=me.owned[SILVER])
    if does.usual.mine.cards == 2:
        return why("laboratory")
    if does.usual.mine.cards != 1 or printed.cards != 1 or printed.coins > 1:
        return None
    if printed.coins:
        return why("market" if printed.buys else "paying_cantrip")
    return why("cantrip")


def _is_threatened(position: Position) -> bool:
    attacks = [card for card in position.kingdom.piles if position.kingdom.is_a(card, ATTACK)]
    return any(other.owned[card] for other in position.others() for card in attacks)


def _scoring(position: Position, me: Player, card: int) -> Message:
    points, left, rival = (
        points_from(me, card),
        position.supply[PROVINCE],
        chief_rival(position, me),
    )
    if card in (PROVINCE, COLONY):
        lead = me.points() + points - rival.points()
        standing = "ahead" if lead > 0 else "behind" if lead else "level"
        key = f"{CARDS[card].name}_{standing}"
        return why(key, points=abs(lead), left=max(0, position.supply[card] - 1))
    if not is_gaining(position) and position.coins >= position.price(PROVINCE):
        if left == 1 and best_ending(position, position.coins, position.buys)[0] < 0:
            return why("not_last", points=points)
        if left == 2 and me.points() < rival.points():
            return why("not_last_but_one", points=points)
    last = last_cards(position)
    if last > 2 and (needed := cards_to_pile_out(position)) <= FEW_CARDS:
        return why("piles_low", points=points, cards=needed)
    if last > position.players + 3:
        return why("points", points=points)
    return why("late" if last == left else "late_colonies", points=points, left=last)
