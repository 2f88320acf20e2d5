"""What a card does, as its rehearsals show. The bots know a card by this, and not by its name."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.dominion.bot.rehearsal import RIVALS_GAINS, USUAL_HAND, Means, Rehearsal
from hoitoi.games.dominion.rules.actions import DISCARD, GAIN, SET_ASIDE, TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    CARDS,
    COPPER,
    CURSE,
    DURATION,
    GOLD,
    MOST_CARDS,
    SILVER,
    TREASURE,
    Word,
    count,
)
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.tasks import EVERY_KIND, Question
from hoitoi.games.dominion.rules.turn import HAND_SIZE

NO_GAIN: Final = -1
_GIVING_UP: Final = [DISCARD, TRASH]


class Change:
    """What a seat has more of than before. A lower cost counts as a coin."""

    def __init__(self, before: Means, after: Means, spent: int) -> None:
        self.cards = after.cards - before.cards + spent  # in hand, but for those that were spent
        self.coins = after.coins - before.coins
        self.buys = after.buys - before.buys
        self.tokens = after.tokens - before.tokens
        self.gained = after.more_than(before)
        self.lost = before.more_than(after)


class Outcome:
    """Of one run from a usual hand, with every option declined."""

    def __init__(self, card: int, hand: list[int], branch: Word | None = None) -> None:
        rehearsal = Rehearsal(card, hand, branch)
        game, me, rival = rehearsal.game, rehearsal.me, rehearsal.rival
        rehearsal.finish()
        after, rival_after = Means(game, me), Means(game, rival)
        self.mine = Change(rehearsal.before, after, 1)
        self.rivals = Change(rehearsal.rival_before, rival_after, 0)
        self.actions = after.actions - rehearsal.before.actions + int(is_action(card))
        self.hand_size = me.hand_size
        self.asked = [each for each in game.questions if each.seat == 0]
        self.rival_asked = [each for each in game.questions if each.seat == 1]
        self.kingdom = game.kingdom

        # And by the start of the next turn
        self.next_cards = self.next_coins = 0
        self.next_asked: list[Question] = []
        if CARDS[card].types & DURATION:
            answered = len(game.questions)
            rehearsal.go_round()
            self.next_cards, self.next_coins = me.hand_size - HAND_SIZE, game.coins
            self.next_asked = game.questions[answered:]
            self.rivals.lost += rival_after.more_than(Means(game, rival))

    def question(self, verb: int) -> Question | None:
        for question in self.asked:
            if question.verb == verb:
                return question
        return None


class Trade:
    """Cards from the hand that a card has a seat discard or trash, and what that brings."""

    def __init__(self, card: int, question: Question, kingdom: Kingdom) -> None:
        self.verb = question.verb
        self.number = question.number
        self.is_forced = question.stop == "never"
        self.is_open = question.stop == "any_time"  # any number, and each is paid for
        fitting = kingdom.listed(question.fits & kingdom.every_kind)
        self.takes_any = question.fits == EVERY_KIND
        self.takes_treasures = question.fits == kingdom.treasures
        self.takes = fitting

        # What the cheapest card brings, and then how much more a Gold does
        cheap, gain = _traded(card, question.seat, fitting[0] if fitting else COPPER)
        dear, dear_gain = _traded(card, question.seat, GOLD) if GOLD in fitting else (cheap, gain)
        self.pay = cheap
        self.coins_for_gold = dear.coins - cheap.coins
        self.cards_for_gold = dear.cards - cheap.cards
        self.tokens_for_gold = dear.tokens - cheap.tokens

        # A gain of the seat's choice
        self.limit = NO_GAIN if gain is None else gain.cost
        self.adds_cost = False  # that of the cards given up, to the limit
        self.is_exact = self.gains_treasure = False
        if gain is not None and dear_gain is not None:
            self.adds_cost = dear_gain.cost > gain.cost
            self.is_exact = gain.is_exact
            self.gains_treasure = not gain.is_exact and _offers_only_treasures(gain, kingdom)

    def fits(self, kingdom: Kingdom) -> i64:
        if self.takes_any:
            return EVERY_KIND
        return kingdom.treasures if self.takes_treasures else kingdom.kinds(self.takes)

    def brings_nothing(self) -> bool:
        pay = self.pay
        by_cost = self.coins_for_gold or self.cards_for_gold or self.tokens_for_gold
        return self.limit == NO_GAIN and not (by_cost or pay.coins or pay.cards or pay.tokens)


def _traded(card: int, seat: int, given: int) -> tuple[Change, Question | None]:
    """From a hand of nothing else: what giving it up brings, and the gain that is then asked."""
    rehearsal = Rehearsal(card, [given] * len(USUAL_HAND))
    game, player = rehearsal.game, rehearsal.game.seats[seat]
    question = rehearsal.until(_GIVING_UP, seat)
    assert question is not None
    before = Means(game, player)
    spent = rehearsal.give(question, given)
    gains = [each for each in game.questions if each.verb == GAIN and each.seat == seat]
    return Change(before, Means(game, player), spent), gains[0] if gains else None


def _offers_only_treasures(gain: Question, kingdom: Kingdom) -> bool:
    return gain.fits & ~kingdom.treasures == 0 and kingdom.among(gain.fits, SILVER)


class Traits:
    def __init__(self, card: int) -> None:
        usual = self.usual = Outcome(card, USUAL_HAND)
        kingdom, words = usual.kingdom, [branch.word for branch in CARDS[card].branches()]
        self.branches = {word: Outcome(card, USUAL_HAND, word) for word in words}
        self.asks = bool(usual.asked or usual.rival_asked)
        self.actions = max([each.actions for each in [usual, *self.branches.values()]])
        self.runs = max([1] + [question.runs for question in usual.asked])  # of another card
        self.curses = count(usual.rivals.gained, CURSE)

        # It draws until the hand has this many, or else this is 0.
        is_same = Outcome(card, USUAL_HAND[1:]).hand_size == usual.hand_size
        self.fills_to = usual.hand_size if is_same and usual.mine.cards > 0 else 0
        self.ends_turn = usual.hand_size == 0  # by discarding the hand

        # What it brings with a second copy in hand, if it is trashed for nothing without one
        self.with_twin: list[int] = []
        if card in usual.mine.lost and not usual.mine.gained and not self.asks:
            self.with_twin = Outcome(card, [card, *USUAL_HAND]).mine.gained

        self.trade = _trade(card, 0, kingdom)
        self.rivals_trade = _trade(card, 1, kingdom)
        trashing, setting_aside = usual.question(TRASH), usual.question(SET_ASIDE)
        self.trashes_blind = trashing is not None and trashing.zone == "looking"
        self.puts_away = setting_aside is not None and setting_aside.to == "island_mat"
        self.sorts = any(question.kind == "sort" for question in usual.asked)

        # A gain of the seat's choice that costs it no card
        gain = usual.question(GAIN)
        self.limit = NO_GAIN
        self.copies_rival = False
        if gain is not None and gain.zone == "supply" and gain.target == 0 and self.trade is None:
            self.limit = gain.cost
            self.copies_rival = gain.fits == kingdom.kinds(RIVALS_GAINS)
        later = [each for each in usual.next_asked if each.verb == GAIN]
        self.gains_treasure = any(_offers_only_treasures(each, kingdom) for each in later) or (
            self.trade is not None and self.trade.gains_treasure
        )


def _trade(card: int, seat: int, kingdom: Kingdom) -> Trade | None:
    question = Rehearsal(card, USUAL_HAND).until(_GIVING_UP, seat)
    return None if question is None else Trade(card, question, kingdom)


_KNOWN: Final[list[Traits | None]] = [None] * MOST_CARDS


def traits(card: int) -> Traits:
    """Of an Action or a Treasure. It is rehearsed when it is first met."""
    known = _KNOWN[card]
    if known is None:
        known = _KNOWN[card] = Traits(card)
    return known


def is_action(card: int) -> bool:
    return CARDS[card].types & ACTION != 0


def is_playable(card: int) -> bool:
    return CARDS[card].types & (ACTION | TREASURE) != 0


def is_terminal(card: int) -> bool:
    """An Action that has no action printed on it, and plays no other."""
    return is_action(card) and not CARDS[card].actions and traits(card).runs == 1
