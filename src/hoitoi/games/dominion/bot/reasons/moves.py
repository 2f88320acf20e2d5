"""A reason for any legal move."""

from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot.endgame import is_ending
from hoitoi.games.dominion.bot.picks import trade_of
from hoitoi.games.dominion.bot.readings import coins_in, coming, spendable
from hoitoi.games.dominion.bot.reasons.cards import no_plain_reason, what_it_does, why
from hoitoi.games.dominion.bot.reasons.gains import reason_to_get
from hoitoi.games.dominion.bot.trades import least_loss
from hoitoi.games.dominion.bot.traits import NO_GAIN, is_action, traits
from hoitoi.games.dominion.rules import actions
from hoitoi.games.dominion.rules.actions import card_of, verb_of
from hoitoi.games.dominion.rules.card import (
    ACTION,
    CARDS,
    CURSE,
    GOLD,
    PLAYS,
    TREASURE,
    count,
    without,
)
from hoitoi.games.dominion.rules.player import NOBODY, Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question


def reason_for(position: Position, me: Player, move: int) -> Message:
    if position.question is not None:
        return _answering(position, me, position.question, move)
    if move == actions.PLAY_TREASURES:
        return why("treasures", coins=spendable(position))
    if move == actions.END:
        return why("end_game" if is_ending(position) else "lean" if position.buys else "end")
    if verb_of(move) == actions.BUY:
        return reason_to_get(position, me, card_of(move))
    return _playing(position, me, card_of(move))


def _playing(position: Position, me: Player, card: int) -> Message:
    printed = CARDS[card]
    if not is_action(card):
        if printed.hooks & PLAYS:
            return what_it_does(position, me, card)
        return why("coins", coins=position.kingdom.coins[card])
    does = traits(card)
    if printed.actions and does.trade is None and not (does.trashes_blind or does.branches):
        return why("first_village" if printed.actions == 2 else "first")
    if printed.cards > 1 and not printed.actions and not (does.curses and position.supply[CURSE]):
        return why("draw_first" if position.actions > 1 else "draw", cards=printed.cards)
    return what_it_does(position, me, card)


def _answering(position: Position, me: Player, question: Question, move: int) -> Message:
    verb, card = verb_of(move), card_of(move)
    if question.kind == "branch":
        return _choosing(position, me, question, move)
    if question.kind == "depth":
        return why("depth", card=CARDS[me.looking[0]].name, cards=move - actions.DEPTH)
    if verb == actions.NO_VERB:
        return _without_a_card(position, me, question, move)
    name = CARDS[card].name
    if verb == actions.PASS:
        return why("pass", card=name)
    if question.target != me.seat:
        keys = {actions.TRASH: "rob", actions.GAIN: "foist", actions.NAME: "bar"}
        return why(keys.get(verb, "spoil"), card=name)
    if verb == actions.GAIN:
        return reason_to_get(position, me, card)
    if verb == actions.PLAY:
        return _playing_for_free(question, card)
    if verb == actions.TRASH:
        return _trashing(position, me, question, card)
    if verb == actions.DISCARD:
        return _discarding(position, me, question, card)
    if verb == actions.TOPDECK:
        is_forced_back = question.is_shown and _is_idle(position, card)
        return why("forced_back" if is_forced_back else "next", card=name)
    if verb == actions.SET_ASIDE:
        return why("put_away" if question.to == "island_mat" else "for_later", card=name)
    if verb == actions.NAME:
        if me.known and me.known[-1] != NOBODY:
            return why("known_top", card=name) if card == me.top() else no_plain_reason()
        return why("guess", card=name, count=count(coming(me), card), cards=len(coming(me)))
    if verb == actions.SHOW and question.kind == "pick":
        return why("show_for", card=name, asker=CARDS[question.run.card].name)
    return why("react" if verb == actions.SHOW else "resolve", card=name)


def _is_idle(position: Position, card: int) -> bool:
    return not position.kingdom.is_a(card, ACTION | TREASURE)


def _choosing(position: Position, me: Player, question: Question, move: int) -> Message:
    word = actions.WORDS[move - actions.CHOOSE]
    asker = question.run.card
    for branch in CARDS[asker].branches():
        if branch.word == word and branch.count:
            return why(f"branch.{word}", count=branch.count)
    outcome = traits(asker).branches[word]
    if me.seat != question.run.seat:
        if CURSE in outcome.rivals.gained:
            return why("branch.curse" if position.supply[CURSE] else "branch.no_curse")
        return why("branch.spare_deck")
    if word == "redraw":
        return why("branch.redraw", cards=outcome.hand_size, held=me.hand_size)
    if word in ("aside", "take"):
        return why(f"branch.{word}", cards=len(me.village_mat))
    if outcome.mine.gained and not outcome.question(actions.GAIN):
        gained = outcome.mine.gained[0]
        return reason_to_get(position, me, gained) if position.supply[gained] else no_plain_reason()
    if outcome.mine.tokens:
        return why("tokens")
    return why("branch.trash") if outcome.mine.lost else no_plain_reason()


def _without_a_card(position: Position, me: Player, question: Question, move: int) -> Message:
    if move == actions.DONE:
        trade = trade_of(question)
        if trade is not None and trade.is_open and trade.verb == actions.TRASH:
            return why("keep_rest")
        if trade is not None and trade.is_open:
            return why("keep_hand" if trade.pay.cards else "keep_others")
        has_a_sequel = trade is not None and traits(question.run.card).usual.mine.gained
        is_plain = question.kind != "gained" and question.verb != actions.NAME and not has_a_sequel
        return why("decline") if is_plain else no_plain_reason()
    if move == actions.KEEP and question.zone == "aside":
        key = "next" if question.target == me.seat else "leave"
        return why(key, card=CARDS[question.subject].name)
    keys = {actions.KEEP: "keep", actions.ASIDE: "aside", actions.SHOW_HAND: "show"}
    return why(keys.get(move, "reshuffle"))


def _playing_for_free(question: Question, card: int) -> Message:
    printed = CARDS[card]
    if question.runs == 1:
        return why("free", card=printed.name)
    if question.runs > 2:
        return why("repeat", card=printed.name, runs=question.runs)
    if printed.actions:
        return why("double_actions", actions=2 * printed.actions)
    if printed.cards:
        return why("double_cards", cards=2 * printed.cards)
    return why("double", card=printed.name)


def _trashing(position: Position, me: Player, question: Question, card: int) -> Message:
    name, trade = CARDS[card].name, trade_of(question)
    if question.zone == "supply":
        return why("lower_pile", left=position.supply[card] - 1)
    if question.zone == "aside" and len(me.aside) == 2:
        is_lesser = card == least_loss(position, me, me.aside)
        return why("lesser_loss" if is_lesser else "must_lose", card=name)
    if card == CURSE:
        return why("trash_curse")
    if trade is not None and trade.adds_cost and not trade.is_open:
        cost = position.cost(card) + trade.limit
        return why("upgrade_exactly" if trade.is_exact else "upgrade", card=name, cost=cost)
    if trade is not None and trade.limit == NO_GAIN and trade.number == 1:
        coins = trade.pay.coins + trade.coins_for_gold * position.cost(card) // CARDS[GOLD].cost
        if (coins and not trade.is_forced) or trade.coins_for_gold:
            return why("trash_for_coins", card=name, coins=coins)
    return why("trash", card=name)


def _discarding(position: Position, me: Player, question: Question, card: int) -> Message:
    name, trade = CARDS[card].name, trade_of(question)
    if question.zone != "hand" or (trade is not None and trade.pay.cards):
        return why("sift", card=name)
    if trade is not None and trade.pay.coins and (trade.is_open or trade.number == 1):
        return why("discard_for_coins", card=name, coins=trade.pay.coins)
    if trade is not None and trade.limit != NO_GAIN:
        return why("gainer", cost=trade.limit)
    if _is_idle(position, card):
        return why("idle", card=name)
    left = without(me.hand(), [*position.picked, card])
    return why(
        "spare", coins=coins_in(position, left), actions=len([c for c in left if is_action(c)])
    )
