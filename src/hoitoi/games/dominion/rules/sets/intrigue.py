"""Intrigue, second edition."""

from hoitoi.core.bits import size_of
from hoitoi.games.dominion.rules.actions import DISCARD, DONE, SHOW, TOPDECK, TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ACTION_ATTACK,
    ACTION_REACTION,
    ACTION_VICTORY,
    CURSE,
    CURSE_TYPE,
    DUCHY,
    ESTATE,
    GOLD,
    SILVER,
    TREASURE,
    TREASURE_VICTORY,
    VICTORY,
    Branch,
    Card,
    Word,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.sets.base import Remodeler
from hoitoi.games.dominion.rules.tasks import Gain


class Courtyard(Card):
    """Topdeck a card from your hand."""

    number = 39
    cost = 2
    types = ACTION
    cards = 3

    def play(self, game: Position, me: Player) -> None:
        game.must(me, TOPDECK)


class Lurker(Card):
    """Either trash an Action from the supply, or gain one from the trash."""

    number = 40
    cost = 2
    types = ACTION
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.choose(me)

    def branches(self) -> list[Branch]:
        return [Branch("trash"), Branch("gain")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        kingdom = game.kingdom
        if word == "trash":
            game.must(player, TRASH, zone="supply", only=game.in_stock & kingdom.actions)
        else:
            game.must_gain_one_of(player, kingdom.kinds(game.trash) & kingdom.actions, 0, "trash")


class Pawn(Card):
    """Two different ones of these."""

    number = 41
    cost = 2
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.choose(me, 2)

    def branches(self) -> list[Branch]:
        return [Branch("cards", 1), Branch("actions", 1), Branch("buys", 1), Branch("coins", 1)]


class Masquerade(Card):
    """Everyone passes a card to the left. Then you may trash a card from your hand."""

    number = 42
    cost = 3
    types = ACTION
    cards = 2
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.pass_cards()
        game.then()

    def finish(self, game: Position, me: Player) -> None:
        game.may(me, TRASH)


class ShantyTown(Card):
    """Show your hand. If it has no Action, draw 2."""

    number = 43
    cost = 3
    types = ACTION
    actions = 2

    def play(self, game: Position, me: Player) -> None:
        game.show_hand(me)
        if not game.in_hand(me, ACTION):
            game.draw(me, 2)


class Steward(Card):
    """Draw 2; or $2; or trash 2 cards from your hand."""

    number = 44
    cost = 3
    types = ACTION
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.choose(me)

    def branches(self) -> list[Branch]:
        return [Branch("cards", 2), Branch("coins", 2), Branch("trash")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        game.must(player, TRASH, 2)


class Swindler(Card):
    """Each victim trashes the deck's top card, and gains one of the same cost that you pick."""

    number = 45
    cost = 3
    types = ACTION_ATTACK
    coins = 2

    def hit(self, game: Position, victim: Player) -> None:
        for card in game.reveal(victim, 1):
            game.trash_cards(victim, [card], "aside")
            game.must_gain_exactly(victim, game.cost(card)).seat = game.mover


class WishingWell(Card):
    """Name a card, and show your deck's top card. If you were right, take it into your hand."""

    number = 46
    cost = 3
    types = ACTION
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.name_a_card(me)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if game.reveal(player, 1) == cards:
            game.take_revealed(player, cards)
        game.put_back(player)


class Baron(Card):
    """You may discard an Estate, for $4. If you do not, gain an Estate."""

    number = 47
    cost = 4
    types = ACTION
    buys = 1

    def play(self, game: Position, me: Player) -> None:
        game.may(me, DISCARD, only=game.kingdom.kind(ESTATE))

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            game.add_coins(4)
        else:
            game.gain(player, ESTATE)


class Bridge(Card):
    """This turn, every card costs 1 less."""

    number = 48
    cost = 4
    types = ACTION
    buys = 1
    coins = 1

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()

    def discount(self, game: Position, card: int) -> int:
        return 1


class Conspirator(Card):
    """If this is at least your third Action run of the turn, draw 1 and take 1 more action."""

    number = 49
    cost = 4
    types = ACTION
    coins = 2

    def play(self, game: Position, me: Player) -> None:
        if game.action_runs >= 3:
            game.draw(me, 1)
            game.add_actions(1)


class Diplomat(Card):
    """If you then hold at most 5 cards, take 2 more actions.

    At another's Attack you may show it from a hand of 5 or more, to draw 2 and then discard 3.
    """

    number = 50
    cost = 4
    types = ACTION_REACTION
    cards = 2

    def play(self, game: Position, me: Player) -> None:
        if me.hand_size <= 5:
            game.add_actions(2)

    def on_attack(self, game: Position, player: Player) -> None:
        if player.hand_size >= 5:
            game.may_react(player, SHOW)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            game.draw(player, 2)
            game.must(player, DISCARD, 3)
            game.schedule("defend", game.run, player.seat)


class Ironworks(Card):
    """Gain a card that costs up to 4, and take a bonus for each of its types."""

    number = 51
    cost = 4
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.must_gain(me, 4)

    def gained(self, game: Position, player: Player, gain: Gain) -> None:
        if game.kingdom.is_a(gain.card, ACTION):
            game.add_actions(1)
        if game.kingdom.is_a(gain.card, TREASURE):
            game.add_coins(1)
        if game.kingdom.is_a(gain.card, VICTORY):
            game.draw(player, 1)


class Mill(Card):
    """You may discard 2 cards, for $2."""

    number = 52
    cost = 4
    types = ACTION_VICTORY
    points = 1
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.may(me, DISCARD, 2)

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        if len(cards) == 2:
            game.add_coins(2)


class MiningVillage(Card):
    """You may trash this, for $2."""

    number = 53
    cost = 4
    types = ACTION
    cards = 1
    actions = 2

    def play(self, game: Position, me: Player) -> None:
        if game.is_this_in_play():
            game.ask_fate(me, "play", self.number)

    def fates(self, game: Position, player: Player) -> list[int]:
        return [TRASH + self.number, DONE]

    def decided(self, game: Position, player: Player, action: int) -> None:
        if action != DONE and game.trash_this():
            game.add_coins(2)


class SecretPassage(Card):
    """Put a card from your hand anywhere in your deck."""

    number = 54
    cost = 4
    types = ACTION
    cards = 2
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.must_set_aside(me, "looking")

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards and player.deck_size:
            game.ask("depth", player, "looking")
        elif cards:
            game.bury(player, 0)


class Courtier(Card):
    """Show a card from your hand. For each of its types, take a different one of these."""

    number = 55
    cost = 5
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.must(me, SHOW)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.choose(player, size_of(game.kingdom.types[card]))

    def branches(self) -> list[Branch]:
        return [Branch("actions", 1), Branch("buys", 1), Branch("coins", 3), Branch("gain")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        game.gain(player, GOLD)


class Duke(Card):
    """A point for each Duchy that you own."""

    number = 56
    cost = 5
    types = VICTORY

    def worth(self, owner: Player) -> int:
        return owner.owned[DUCHY]


class Minion(Card):
    """Either $2; or you, then each victim who holds 5 or more, discard the hand and draw 4."""

    number = 57
    cost = 5
    types = ACTION_ATTACK
    actions = 1
    always_attacks = False

    def play(self, game: Position, me: Player) -> None:
        game.choose(me)

    def branches(self) -> list[Branch]:
        return [Branch("coins", 2), Branch("redraw")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        game.discard(player, player.hand())
        game.draw(player, 4)
        game.attack()

    def hit(self, game: Position, victim: Player) -> None:
        if victim.hand_size >= 5:
            game.discard(victim, victim.hand())
            game.draw(victim, 4)


class Patrol(Card):
    """Show your deck's top 4. Take the Victory cards and Curses, and put the rest back."""

    number = 58
    cost = 5
    types = ACTION
    cards = 3

    def play(self, game: Position, me: Player) -> None:
        shown = game.reveal(me, 4)
        game.take_revealed(
            me, [card for card in shown if game.kingdom.is_a(card, VICTORY | CURSE_TYPE)]
        )
        game.put_back_in_order(me)


class Replace(Remodeler):
    """As Remodel. Topdeck a gained Action or Treasure; for a Victory card, victims gain Curses."""

    number = 59
    cost = 5
    types = ACTION_ATTACK
    more = 2
    always_attacks = False

    def gained(self, game: Position, player: Player, gain: Gain) -> None:
        if game.kingdom.is_a(gain.card, ACTION | TREASURE):
            game.topdeck_gained(gain)
        if game.kingdom.is_a(gain.card, VICTORY):
            game.attack()

    def hit(self, game: Position, victim: Player) -> None:
        game.gain(victim, CURSE)


class Torturer(Card):
    """Each victim either discards 2 cards, or gains a Curse to their hand."""

    number = 60
    cost = 5
    types = ACTION_ATTACK
    cards = 3

    def hit(self, game: Position, victim: Player) -> None:
        game.choose(victim)

    def branches(self) -> list[Branch]:
        return [Branch("discard"), Branch("gain")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        if word == "discard":
            game.must(player, DISCARD, 2)
        else:
            game.gain(player, CURSE, "hand")


class TradingPost(Card):
    """Trash 2 cards from your hand. If you did, gain a Silver to your hand."""

    number = 61
    cost = 5
    types = ACTION
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.must(me, TRASH, 2)

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        if len(cards) == 2:
            game.gain(player, SILVER, "hand")


class Upgrade(Remodeler):
    """Trash a card from your hand. Gain one that costs exactly 1 more."""

    number = 62
    cost = 5
    types = ACTION
    cards = 1
    actions = 1
    more = 1

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.must_gain_exactly(player, game.cost(card) + self.more)


class Farm(Card):
    number = 63
    cost = 6
    types = TREASURE_VICTORY
    points = 2
    coins = 2


class Nobles(Card):
    number = 64
    cost = 6
    types = ACTION_VICTORY
    points = 2

    def play(self, game: Position, me: Player) -> None:
        game.choose(me)

    def branches(self) -> list[Branch]:
        return [Branch("cards", 3), Branch("actions", 2)]
