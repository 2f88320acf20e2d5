"""Prosperity, second edition. Platinum and Colony are with the basic cards."""

from hoitoi.core.bits import size_of
from hoitoi.games.dominion.rules.actions import DISCARD, PLAY, SHOW, TOPDECK, TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ACTION_ATTACK,
    ACTION_REACTION,
    ACTION_REACTION_ATTACK,
    COPPER,
    CURSE,
    DURATION,
    GOLD,
    GOLDS,
    MOVING,
    TOKENS,
    TRASHING,
    TREASURE,
    VICTORY,
    Branch,
    Card,
    Word,
    count,
)
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.sets.base import Remodeler
from hoitoi.games.dominion.rules.steps import go_on_starting
from hoitoi.games.dominion.rules.tasks import Gain


class Anvil(Card):
    """You may discard a Treasure, to gain a card that costs up to 4."""

    number = 92
    cost = 3
    types = TREASURE
    coins = 1
    played_singly = True

    def play(self, game: Position, me: Player) -> None:
        game.may(me, DISCARD, only=game.kingdom.treasures)

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            game.must_gain(player, 4)


class Watchtower(Card):
    """Draw until you hold 6. As you gain a card, you may show this to trash or topdeck it."""

    number = 93
    cost = 3
    types = ACTION_REACTION
    gain_order = MOVING
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        game.draw(me, max(0, 6 - me.hand_size))

    def may_move(self, game: Position, me: Player, gain: Gain) -> bool:
        return game.may_hold(me, self.number)

    def ways_to_move(self, game: Position, me: Player) -> list[int]:
        return [TOPDECK, TRASH] if me.holds(self.number) else []

    def on_moving(self, game: Position, me: Player) -> None:
        game.show(me, self.number)


class Bishop(Card):
    """Take a token. Trash a card from your hand, and take a token for every 2 that it costs.

    Then everyone else may trash a card from their hand.
    """

    number = 94
    cost = 4
    types = ACTION
    coins = 1
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.add_tokens(me, 1)
        game.must(me, TRASH)
        game.each_other()

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards and game.is_mover(player):
            game.add_tokens(player, game.cost(cards[0]) // 2)

    def offer(self, game: Position, other: Player) -> None:
        game.may(other, TRASH)


class Clerk(Card):
    """Each victim who holds 5 or more topdecks one. You may play it as your turn starts."""

    number = 95
    cost = 4
    types = ACTION_REACTION_ATTACK
    coins = 2

    def hit(self, game: Position, victim: Player) -> None:
        if victim.hand_size >= 5:
            game.must(victim, TOPDECK)

    def on_turn_start(self, game: Position, me: Player) -> None:
        game.may_react(me, PLAY)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            go_on_starting(game, player)


class Investment(Card):
    """Trash a card from your hand.

    Then either $1; or trash this and show your hand, for a token for each kind of Treasure in it.
    """

    number = 96
    cost = 4
    types = TREASURE
    played_singly = True
    thins_deck = True
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        game.must(me, TRASH)

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.choose(player)

    def branches(self) -> list[Branch]:
        return [Branch("coins", 1), Branch("trash")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        if game.trash_this():
            game.show_hand(player)
            game.add_tokens(player, size_of(player.kinds_held & game.kingdom.treasures))


class Monument(Card):
    number = 97
    cost = 4
    types = ACTION
    coins = 2

    def play(self, game: Position, me: Player) -> None:
        game.add_tokens(me, 1)


class Quarry(Card):
    """This turn, every Action costs 2 less."""

    number = 98
    cost = 4
    types = TREASURE
    coins = 1

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()

    def discount(self, game: Position, card: int) -> int:
        return 2 if game.kingdom.is_a(card, ACTION) else 0


class Tiara(Card):
    """This turn you may topdeck each card as you gain it. You may play a Treasure for two runs."""

    number = 99
    cost = 4
    types = TREASURE
    buys = 1
    played_singly = True
    gain_order = MOVING
    played_first = True

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()
        game.may_repeat(me, game.kingdom.treasures, 2)

    def may_move(self, game: Position, me: Player, gain: Gain) -> bool:
        return game.is_mover(me) and game.runs_this_turn(self.number) > 0 and gain.zone != "deck"

    def ways_to_move(self, game: Position, me: Player) -> list[int]:
        return [TOPDECK]


class WorkersVillage(Card):
    number = 100
    cost = 4
    types = ACTION
    cards = 1
    actions = 2
    buys = 1


class Charlatan(Card):
    """Every victim gains a Curse. In a game with this, Curse is also a Treasure that gives $1."""

    number = 101
    cost = 5
    types = ACTION_ATTACK
    coins = 3

    def hit(self, game: Position, victim: Player) -> None:
        game.gain(victim, CURSE)

    def set_up(self, kingdom: Kingdom) -> None:
        kingdom.make_treasure(CURSE, 1)


class City(Card):
    """With a pile empty, draw 1 more. With two, also take 1 more buy and $1."""

    number = 102
    cost = 5
    types = ACTION
    cards = 1
    actions = 2

    def play(self, game: Position, me: Player) -> None:
        if game.empty_piles() >= 1:
            game.draw(me, 1)
        if game.empty_piles() >= 2:
            game.add_buys(1)
            game.add_coins(1)


class Collection(Card):
    """This turn, each Action that you gain brings a token."""

    number = 103
    cost = 5
    types = TREASURE
    buys = 1
    coins = 2
    gain_order = TOKENS

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if gain.seat == player.seat == game.mover and game.kingdom.is_a(gain.card, ACTION):
            game.add_tokens(player, game.runs_this_turn(self.number))


class CrystalBall(Card):
    """Look at your deck's top card. Leave, discard or trash it, or play an Action or Treasure."""

    number = 104
    cost = 5
    types = TREASURE
    coins = 1
    played_singly = True

    def play(self, game: Position, me: Player) -> None:
        game.look(me, 1)
        game.sort(me, playable=game.kingdom.actions | game.kingdom.treasures)


class Magnate(Card):
    """Show your hand, and draw a card for each Treasure in it."""

    number = 105
    cost = 5
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.show_hand(me)
        game.draw(me, len(game.in_hand(me, TREASURE)))


class Mint(Card):
    """You may show a Treasure from your hand, and gain its like.

    Whoever gains a Mint trashes their Treasures in play, bar Durations.
    """

    number = 106
    cost = 5
    types = ACTION
    gain_order = TRASHING
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        game.may(me, SHOW, only=game.kingdom.treasures)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.gain(player, card)

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if gain.card == self.number and gain.seat == player.seat:
            treasures = game.in_play(player, TREASURE)
            game.trash_cards(
                player,
                [card for card in treasures if not game.kingdom.is_a(card, DURATION)],
                "play",
            )


class Rabble(Card):
    """Each victim shows the deck's top 3, discards Actions and Treasures, and returns the rest."""

    number = 107
    cost = 5
    types = ACTION_ATTACK
    cards = 3

    def hit(self, game: Position, victim: Player) -> None:
        shown = game.reveal(victim, 3)
        game.discard_revealed(
            victim, [card for card in shown if game.kingdom.is_a(card, ACTION | TREASURE)]
        )
        game.put_back_in_order(victim)


class Vault(Card):
    """Discard any number of cards, for $1 each. Then everyone else may discard 2, to draw 1."""

    number = 108
    cost = 5
    types = ACTION
    cards = 2

    def play(self, game: Position, me: Player) -> None:
        game.may_up_to(me, DISCARD, me.hand_size)
        game.each_other()

    def offer(self, game: Position, other: Player) -> None:
        game.may(other, DISCARD, 2)

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        if game.is_mover(player):
            game.add_coins(len(cards))
        elif len(cards) == 2:
            game.draw(player, 1)


class WarChest(Card):
    """The seat on your left bars a card. Gain one that costs up to 5, not barred this turn."""

    number = 109
    cost = 5
    types = TREASURE
    played_singly = True

    def play(self, game: Position, me: Player) -> None:
        game.name_a_card(me).seat = game.left_of(me).seat

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.this_turn(card)
        barred = [effect.subject for effect in game.effects if effect.run.card == self.number]
        game.must_gain(player, 5, only=~game.kingdom.kinds(barred))


class GrandMarket(Card):
    """It cannot be bought with a Copper in play."""

    number = 110
    cost = 6
    types = ACTION
    cards = 1
    actions = 1
    buys = 1
    coins = 2

    def is_for_sale(self, game: Position) -> bool:
        return not count(game.seats[game.mover].in_play, COPPER)


class Hoard(Card):
    """This turn, each Victory card that you buy brings a Gold."""

    number = 111
    cost = 6
    types = TREASURE
    coins = 2
    gain_order = GOLDS

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if gain.is_bought and gain.seat == player.seat and game.kingdom.is_a(gain.card, VICTORY):
            for _ in range(game.runs_this_turn(self.number)):
                game.gain(player, GOLD)


class Bank(Card):
    """$1 for each Treasure that you have in play, this one included."""

    number = 112
    cost = 7
    types = TREASURE
    played_singly = True

    def play(self, game: Position, me: Player) -> None:
        game.add_coins(len(game.in_play(me, TREASURE)))


class Expand(Remodeler):
    number = 113
    cost = 7
    types = ACTION
    more = 3


class Forge(Card):
    """Trash any number of cards from your hand. Gain one that costs exactly as much as they do."""

    number = 114
    cost = 7
    types = ACTION
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.may_up_to(me, TRASH, me.hand_size)

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.must_gain_exactly(player, sum([game.cost(card) for card in cards]))


class KingsCourt(Card):
    """You may play an Action from your hand, for three runs."""

    number = 115
    cost = 7
    types = ACTION
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        game.may_repeat(me, game.kingdom.actions, 3)


class Peddler(Card):
    """In a buy phase it costs 2 less for each Action that the mover has in play."""

    number = 116
    cost = 8
    types = ACTION
    cards = 1
    actions = 1
    coins = 1

    def own_discount(self, game: Position, buying: bool) -> int:
        return 2 * len(game.in_play(game.seats[game.mover], ACTION)) if buying else 0
