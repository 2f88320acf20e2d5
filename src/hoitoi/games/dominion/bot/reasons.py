"""Why a move is good, in a sentence: the texts `why.*`. They use only what the seat knows."""

from typing import Any, Final

from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot import facts as cards
from hoitoi.games.dominion.bot.endgame import (
    best_ending,
    cards_to_pile_out,
    chief_rival,
    is_ending,
    points_from,
    would_end,
)
from hoitoi.games.dominion.bot.facts import (
    ACTIONS,
    CARDS,
    COINS,
    COPPER,
    COST,
    CURSE,
    ESTATE,
    GARDENS,
    IS_ATTACK,
    IS_VICTORY,
    NAMES,
    POINTS,
    PROVINCE,
    asker_of,
    is_action,
    is_gaining,
    is_terminal,
    is_treasure,
    money_of,
    spendable,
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
    NO_VERB,
    PLAY,
    PLAY_TREASURES,
    SHOW_HAND,
    TOPDECK,
    TRASH,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import without
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

# Each of these is explained by `why.card.<name>`, whether it is bought or played.
EXPLAINED: Final = (
    cards.CELLAR,
    cards.WORKSHOP,
    cards.BUREAUCRAT,
    cards.FEAST,
    cards.MILITIA,
    cards.MONEYLENDER,
    cards.REMODEL,
    cards.THIEF,
    cards.THRONE_ROOM,
    cards.BANDIT,
    cards.LIBRARY,
    cards.MINE,
    cards.ADVENTURER,
    cards.ARTISAN,
)
FEW_CARDS: Final = 6  # from the end by empty piles


def reason_for(position: Position, me: Player, move: int) -> Message:
    verb, card = verb_of(move), card_of(move)
    if verb == NO_VERB:
        return _without_a_card(position, me, move)
    if verb == PLAY:
        return _playing(position, me, card)
    if verb in (BUY, GAIN):
        return _for_the_end(position, me, card, verb == GAIN) or _getting(position, me, card)
    if target_of(position) != me.seat:
        return _why("rob" if verb == TRASH else "spoil", card=NAMES[card])
    if verb == TRASH:
        return _trashing(position, me, card)
    if verb == TOPDECK:
        return _why(
            "forced_back" if asker_of(position) == cards.BUREAUCRAT else "next", card=NAMES[card]
        )
    assert verb == DISCARD
    if asker_of(position) in (cards.CELLAR, cards.SENTRY, cards.SPY):
        return _why("sift", card=NAMES[card])
    if not is_action(card) and not is_treasure(card):
        return _why("idle", card=NAMES[card])
    left = without(me.hand(), [*position.picked, card])
    coins = sum([COINS[each] for each in left if is_treasure(each)])
    return _why("spare", coins=coins, actions=len([each for each in left if is_action(each)]))


def _why(key: str, **args: Any) -> Message:
    return Message(f"why.{key}", args)


def _without_a_card(position: Position, me: Player, move: int) -> Message:
    if move == PLAY_TREASURES:
        return _why("treasures", coins=spendable(position))
    if move == END:
        if is_ending(position):
            return _why("end_game")
        return _why("lean" if position.buys else "end")
    if move == DONE:
        if asker_of(position) == cards.CHAPEL:
            return _why("keep_rest")
        return _why("keep_hand" if asker_of(position) == cards.CELLAR else "decline")
    if move == KEEP:
        if asker_of(position) == cards.SPY:
            return _why(
                "next" if target_of(position) == me.seat else "leave", card=_spied(position)
            )
        return _why("keep")
    return _why({ASIDE: "aside", SHOW_HAND: "show", DISCARD_DECK: "reshuffle"}[move])


def _spied(position: Position) -> str:
    return NAMES[position.seats[target_of(position)].aside[0]]


def _playing(position: Position, me: Player, card: int) -> Message:
    if is_treasure(card):
        return _why("coins", coins=COINS[card])
    if asker_of(position) == cards.THRONE_ROOM:
        if ACTIONS[card]:
            return _why("double_actions", actions=2 * ACTIONS[card])
        if CARDS[card]:
            return _why("double_cards", cards=2 * CARDS[card])
        return _why("double", card=NAMES[card])
    if asker_of(position) == cards.VASSAL:
        return _why("free")
    if ACTIONS[card] and card != cards.CELLAR:
        return _why("first_village" if ACTIONS[card] > 1 else "first")
    if CARDS[card] and not (card == cards.WITCH and position.supply[CURSE]):
        return _why("draw_first" if position.actions > 1 else "draw", cards=CARDS[card])
    return _what_it_does(position, me, card)


def _for_the_end(position: Position, me: Player, card: int, is_free: bool) -> Message | None:
    if is_ending(position):
        points = points_from(me, card)
        return _why("last_points", points=points) if points > 0 else None
    if is_free:
        if not would_end(position, card) or asker_of(position) == cards.THIEF:
            return None
        lead, _ = best_ending(position, spendable(position), position.buys, card)
    else:
        lead, first = best_ending(position, position.coins, position.buys)
        if card != first and not (would_end(position, card) and lead < 0):
            return None
    if lead >= 0:
        return _why("win" if lead else "tie")
    return _why("lose") if would_end(position, card) else None


def _getting(position: Position, me: Player, card: int) -> Message:
    if card == GARDENS:
        return _why("gardens", points=points_from(me, card), cards=me.size + 1)
    if IS_VICTORY[card]:
        return _scoring(position, me, card)
    if card == CURSE:
        return _why("lower_pile", left=position.supply[card] - 1)
    if card == COPPER and me.owned[GARDENS]:
        return _why("thicken", cards=10 - me.size % 10)
    if is_treasure(card):
        tenths = 50 * money_of(me) // max(5, me.size)
        return _why("money", coins=COINS[card], hand=f"{tenths // 10}.{tenths % 10}")
    terminals = sum([me.owned[each] for each in position.kingdom.piles if is_terminal(each)])
    if ACTIONS[card] > 1:
        return _why("village", actions=terminals) if terminals > 1 else _why("village_ahead")
    if card == cards.MOAT and _is_threatened(position):
        return _why("moat")
    if card == cards.LABORATORY:
        return _why("laboratory")
    if card == cards.MERCHANT:
        return _why("merchant", silvers=me.owned[cards.SILVER])
    if card == cards.MARKET:
        return _why("market")
    if ACTIONS[card] and CARDS[card] and card != cards.SENTRY:
        return _why("paying_cantrip" if COINS[card] else "cantrip")
    return _what_it_does(position, me, card)


def _is_threatened(position: Position) -> bool:
    attacks = [card for card in position.kingdom.piles if IS_ATTACK[card]]
    return any(other.owned[card] for other in position.others() for card in attacks)


def _what_it_does(position: Position, me: Player, card: int) -> Message:
    if card in EXPLAINED:
        return _why(f"card.{NAMES[card]}")
    if card in (cards.CHAPEL, cards.SENTRY):
        weak = me.owned[COPPER] + me.owned[ESTATE] + me.owned[CURSE]
        return _why("thin", weak=weak, cards=me.size)
    if card == cards.WITCH and position.supply[CURSE]:
        return _why("curse", left=position.supply[CURSE])
    if CARDS[card]:
        return _why("draw", cards=CARDS[card])
    return _why("coins_and_buy" if cards.BUYS[card] else "coins", coins=COINS[card])


def _scoring(position: Position, me: Player, card: int) -> Message:
    points, left, rival = POINTS[card], position.supply[PROVINCE], chief_rival(position, me)
    if card == PROVINCE:
        lead = me.points() + points - rival.points()
        key = "province_ahead" if lead > 0 else "province_behind" if lead else "province_level"
        return _why(key, points=abs(lead), left=left - 1)
    if not is_gaining(position) and position.coins >= COST[PROVINCE]:
        if left == 1 and best_ending(position, position.coins, position.buys)[0] < 0:
            return _why("not_last", points=points)
        if left == 2 and me.points() < rival.points():
            return _why("not_last_but_one", points=points)
    if left > 2 and (needed := cards_to_pile_out(position)) <= FEW_CARDS:
        return _why("piles_low", points=points, cards=needed)
    return _why("late" if left <= position.players + 3 else "points", points=points, left=left)


def _trashing(position: Position, me: Player, card: int) -> Message:
    if asker_of(position) == cards.BANDIT:
        return _why("lesser_loss" if card == cards.SILVER else "must_lose", card=NAMES[card])
    if asker_of(position) == cards.MONEYLENDER:
        return _why("card.moneylender")
    if card == CURSE:
        return _why("trash_curse")
    if asker_of(position) in (cards.REMODEL, cards.MINE):
        more = 2 if asker_of(position) == cards.REMODEL else 3
        return _why("upgrade", card=NAMES[card], cost=COST[card] + more)
    return _why("trash", card=NAMES[card])
