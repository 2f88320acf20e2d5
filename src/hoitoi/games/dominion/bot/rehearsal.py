"""Plays a card in a made-up position, so that the bots can see what it does."""

from typing import Final

from hoitoi.core.chance import seeded
from hoitoi.core.settings import GameFacts, Settings
from hoitoi.games.dominion.rules import supply
from hoitoi.games.dominion.rules.actions import (
    CHOOSE,
    DONE,
    END,
    PLAY,
    PLAY_TREASURES,
    WORDS,
)
from hoitoi.games.dominion.rules.card import CARDS, COPPER, ESTATE, GOLD, PROVINCE, SILVER, Word
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.player import Player, empty_player
from hoitoi.games.dominion.rules.tasks import Kind, Question
from hoitoi.games.dominion.rules.turn import DominionState

USUAL_HAND: Final = [COPPER, COPPER, SILVER, ESTATE]
RIVALS_GAINS: Final = [COPPER, SILVER, GOLD]  # in its last turn
_OPTIONS: Final = {"edition": "both", "piles_to_end": "three"}
_SETUP: Final = Settings(GameFacts("dominion", 2, 2, 2, [], None, None), 2, "house", _OPTIONS, 1)


class Stage(DominionState):
    questions: list[Question]  # all so far, even those that had only one answer

    def ask(self, kind: Kind, player: Player, zone: Zone | None) -> Question:
        question = super().ask(kind, player, zone)
        self.questions.append(question)
        return question


class Means:
    """What a seat has at one moment. Two of these show what happened in between."""

    def __init__(self, game: Stage, player: Player) -> None:
        self.cards = player.hand_size
        self.actions = game.actions
        self.buys = game.buys
        self.coins = game.coins + CARDS[PROVINCE].cost - game.price(PROVINCE)
        self.tokens = player.tokens
        self.owned = player.owned[:]

    def more_than(self, other: "Means") -> list[int]:
        """The cards that are owned here and not there."""
        cards = range(len(CARDS))
        return [card for card in cards for _ in range(self.owned[card] - other.owned[card])]


class Rehearsal:
    """Both seats say no whenever they may, and otherwise give the first answer."""

    def __init__(self, card: int, hand: list[int], branch: Word | None = None) -> None:
        game = self.game = _staged(card, hand)
        self.me, self.rival = game.seats[0], game.seats[1]
        self.branch = branch  # taken whenever it is on offer
        if CARDS[card].played_singly and not _asks(card):  # it may count what came before it
            game.perform(0, PLAY_TREASURES)
        self.before, self.rival_before = Means(game, self.me), Means(game, self.rival)
        game.perform(0, PLAY + card)

    def until(self, verbs: list[int], seat: int) -> Question | None:
        """Goes on until that seat is to pick from its hand for one of the verbs, or all is done."""
        game = self.game
        while (question := game.question) is not None:
            is_pick = question.kind == "pick" and question.zone == "hand"
            if is_pick and question.seat == seat and question.verb in verbs:
                return question
            moves = game.moves(game.first_awaited())
            branch = DONE if self.branch is None else CHOOSE + WORDS.index(self.branch)
            answer = branch if branch in moves else DONE if DONE in moves else moves[0]
            game.perform(game.first_awaited(), answer)
        return None

    def finish(self) -> None:
        self.until([], 0)

    def give(self, question: Question, card: int) -> int:
        """Picks the card, or else others, as few as it can but one at least. Returns how many."""
        game, given = self.game, 0
        while game.question is question and not (given and question.stop == "any_time"):
            moves, pick = game.moves(question.seat), question.verb + card
            game.perform(question.seat, pick if pick in moves else moves[0])
            given += 1
        self.finish()
        return given

    def go_round(self) -> None:
        """To the start of the seat's next turn. The rival plays its Treasures meanwhile."""
        game = self.game
        game.perform(0, END)
        self.finish()
        if game.mover == 1:
            if PLAY_TREASURES in game.moves(1):
                game.perform(1, PLAY_TREASURES)
            game.perform(1, END)
            self.finish()


def _asks(card: int) -> bool:
    game = _staged(card, USUAL_HAND)
    game.perform(0, PLAY + card)
    return game.question is not None


def _staged(card: int, hand: list[int]) -> Stage:
    game = Stage(_SETUP, seeded(0))
    game.questions = []
    game.clear()
    kingdom = Kingdom(sorted({*supply.BASIC_PILES, card}))
    game.set_supply(kingdom, supply.pile_sizes(kingdom.piles, 2))
    me = _holding(0, kingdom, [card, *hand], [COPPER] * 30)
    rival = _holding(1, kingdom, [COPPER, *USUAL_HAND], [SILVER] + [COPPER] * 30)
    rival.kinds_gained = kingdom.kinds(RIVALS_GAINS)
    game.seats = [me, rival]
    game.begin_turn(0, False)
    game.carry_on()
    if game.question is not None:  # it could have been played as the turn started
        game.perform(0, DONE)
    game.questions = []
    return game


def _holding(seat: int, kingdom: Kingdom, hand: list[int], deck: list[int]) -> Player:
    player = empty_player(seat, kingdom)
    for card in hand + deck:
        player.own(card, 1)
    for card in hand:
        player.take_unseen(card)
    player.put_under_deck(deck)
    return player
