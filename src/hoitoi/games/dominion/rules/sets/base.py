"""The base set, in both editions."""

from hoitoi.games.dominion.rules.actions import (
    ASIDE,
    DISCARD,
    DISCARD_DECK,
    DONE,
    KEEP,
    PLAY,
    TOPDECK,
    TRASH,
)
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ACTION_ATTACK,
    ACTION_REACTION,
    COPPER,
    CURSE,
    GOLD,
    SILVER,
    TREASURE,
    VICTORY,
    Card,
    without,
)
from hoitoi.games.dominion.rules.player import NOTHING, Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Gain, Question


def _by_edition(game: Position, question: Question) -> None:
    """In the first edition, a player who holds a fitting card must use one."""
    if game.is_first_edition:
        question.stop = "never"


class Remodeler(Card):
    """Trash a card from your hand. Gain one that costs up to `more` more."""

    more = 0
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.must(me, TRASH)

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.must_gain(player, game.cost(card) + self.more)


class Cellar(Card):
    """Discard any number of cards, then draw as many."""

    number = 7
    cost = 2
    types = ACTION
    actions = 1
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        game.may_up_to(me, DISCARD, me.hand_size)

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        game.draw(player, len(cards))


class Chapel(Card):
    """Trash up to 4 cards from your hand."""

    number = 8
    cost = 2
    types = ACTION
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.may_up_to(me, TRASH, 4)


class Moat(Card):
    number = 9
    cost = 2
    types = ACTION_REACTION
    cards = 2
    blocks_attacks = True


class Chancellor(Card):
    """You may move your whole deck to your discard pile."""

    number = 10
    cost = 3
    types = ACTION
    edition = "first"
    coins = 2

    def play(self, game: Position, me: Player) -> None:
        if me.deck_size:
            game.ask_fate(me, None)

    def fates(self, game: Position, player: Player) -> list[int]:
        return [DISCARD_DECK, DONE]

    def decided(self, game: Position, player: Player, action: int) -> None:
        if action == DISCARD_DECK:
            game.discard_deck(player)


class Harbinger(Card):
    """You may topdeck a card from your discard pile."""

    number = 11
    cost = 3
    types = ACTION
    edition = "second"
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.may(me, TOPDECK, zone="discard")


class Merchant(Card):
    """This turn's first Silver brings $1 extra."""

    number = 12
    cost = 3
    types = ACTION
    edition = "second"
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        if not game.has_played(SILVER):
            game.this_turn()

    def extra_coins(self, game: Position, card: int) -> int:
        return game.runs_this_turn(self.number) if card == SILVER else 0

    def coins_added(self, game: Position) -> None:
        while game.runs_this_turn(self.number):
            game.use_up(self.number)


class Vassal(Card):
    """Turn up your deck's top card. Play it if it is an Action and you wish, or else discard it."""

    number = 13
    cost = 3
    types = ACTION
    edition = "second"
    coins = 2

    def play(self, game: Position, me: Player) -> None:
        game.reveal(me, 1)
        game.may(me, PLAY, zone="aside", only=game.kingdom.actions)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        game.discard_aside(player)


class Village(Card):
    number = 14
    cost = 3
    types = ACTION
    cards = 1
    actions = 2


class Woodcutter(Card):
    number = 15
    cost = 3
    types = ACTION
    edition = "first"
    buys = 1
    coins = 2


class Workshop(Card):
    """Gain a card that costs up to 4."""

    number = 16
    cost = 3
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.must_gain(me, 4)


class Bureaucrat(Card):
    """Gain a Silver to your deck. Each victim topdecks a Victory card, or shows a hand of none."""

    number = 17
    cost = 4
    types = ACTION_ATTACK

    def play(self, game: Position, me: Player) -> None:
        game.gain(me, SILVER, "deck")

    def hit(self, game: Position, victim: Player) -> None:
        game.must(victim, TOPDECK, only=game.kingdom.victories).is_shown = True


class Feast(Card):
    """Trash this. Gain a card that costs up to 5."""

    number = 18
    cost = 4
    types = ACTION
    edition = "first"

    def play(self, game: Position, me: Player) -> None:
        game.trash_this()
        game.must_gain(me, 5)


class Gardens(Card):
    """A point for every 10 cards that you own."""

    number = 19
    cost = 4
    types = VICTORY

    def worth(self, owner: Player) -> int:
        return owner.size // 10


class Militia(Card):
    """Each victim discards down to 3 cards."""

    number = 20
    cost = 4
    types = ACTION_ATTACK
    coins = 2

    def hit(self, game: Position, victim: Player) -> None:
        if victim.hand_size > 3:
            game.must(victim, DISCARD, victim.hand_size - 3)


class Moneylender(Card):
    """You may trash a Copper from your hand, for $3."""

    number = 21
    cost = 4
    types = ACTION
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        _by_edition(game, game.may(me, TRASH, only=game.kingdom.kind(COPPER)))

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.add_coins(3 * len(cards))


class Poacher(Card):
    """Discard a card for each empty pile."""

    number = 22
    cost = 4
    types = ACTION
    edition = "second"
    cards = 1
    actions = 1
    coins = 1

    def play(self, game: Position, me: Player) -> None:
        game.must(me, DISCARD, game.empty_piles())


class Remodel(Remodeler):
    number = 23
    cost = 4
    types = ACTION
    more = 2


class Smithy(Card):
    number = 24
    cost = 4
    types = ACTION
    cards = 3


class Spy(Card):
    """You, then each victim, show the deck's top card. You say whether it stays or is discarded."""

    number = 25
    cost = 4
    types = ACTION_ATTACK
    edition = "first"
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        self.hit(game, me)

    def hit(self, game: Position, victim: Player) -> None:
        for card in game.reveal(victim, 1):
            game.ask_fate(victim, "aside", card).seat = game.mover

    def fates(self, game: Position, player: Player) -> list[int]:
        return [DISCARD + player.aside[0], KEEP]

    def decided(self, game: Position, player: Player, action: int) -> None:
        if action == KEEP:
            game.put_back(player)
        game.discard_aside(player)


class Thief(Card):
    """Each victim shows the deck's top 2, trashes a Treasure of your choice and discards the rest.

    Then gain any of those Treasures from the trash.
    """

    number = 26
    cost = 4
    types = ACTION_ATTACK
    edition = "first"

    def hit(self, game: Position, victim: Player) -> None:
        game.reveal(victim, 2)
        game.must(victim, TRASH, zone="aside", only=game.kingdom.treasures).seat = game.mover

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.loot = game.loot + cards
        game.discard_aside(player)

    def finish(self, game: Position, me: Player) -> None:
        dearest = max([game.cost(card) for card in [GOLD, *game.loot]])
        game.must_gain_one_of(me, game.kingdom.kinds(game.loot), dearest, "trash").stop = "at_first"

    def gained(self, game: Position, player: Player, gain: Gain) -> None:
        game.loot = without(game.loot, [gain.card])
        self.finish(game, player)

    def gained_nothing(self, game: Position) -> None:
        game.loot = NOTHING


class ThroneRoom(Card):
    """You may play an Action from your hand, for two runs."""

    number = 27
    cost = 4
    types = ACTION
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        _by_edition(game, game.may_repeat(me, game.kingdom.actions, 2))


class Bandit(Card):
    """Gain a Gold.

    Each victim shows the deck's top 2, trashes a Treasure but Copper, and discards the rest.
    """

    number = 28
    cost = 5
    types = ACTION_ATTACK
    edition = "second"

    def play(self, game: Position, me: Player) -> None:
        game.gain(me, GOLD)

    def hit(self, game: Position, victim: Player) -> None:
        game.reveal(victim, 2)
        game.must(
            victim, TRASH, zone="aside", only=game.kingdom.treasures & ~game.kingdom.kind(COPPER)
        )

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.discard_aside(player)


class CouncilRoom(Card):
    """Everyone else draws a card."""

    number = 29
    cost = 5
    types = ACTION
    cards = 4
    buys = 1

    def play(self, game: Position, me: Player) -> None:
        for other in game.others():
            game.draw(other, 1)


class Festival(Card):
    number = 30
    cost = 5
    types = ACTION
    actions = 2
    buys = 1
    coins = 2


class Laboratory(Card):
    number = 31
    cost = 5
    types = ACTION
    cards = 2
    actions = 1


class Library(Card):
    """Draw until you hold 7. You may put Actions aside as they come, to be discarded after."""

    number = 32
    cost = 5
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        if me.hand_size < 7 and game.reach(me, 1):
            me.peek()
            game.ask_fate(me, "deck")
        else:
            game.discard_aside(me)

    def fates(self, game: Position, player: Player) -> list[int]:
        return [KEEP, ASIDE] if game.kingdom.is_a(player.top(), ACTION) else [KEEP]

    def decided(self, game: Position, player: Player, action: int) -> None:
        if action == KEEP:
            game.draw(player, 1)
        else:
            game.reveal(player, 1)
        self.play(game, player)


class Market(Card):
    number = 33
    cost = 5
    types = ACTION
    cards = 1
    actions = 1
    buys = 1
    coins = 1


class Mine(Remodeler):
    """You may trash a Treasure from your hand. Gain to your hand one that costs up to 3 more."""

    number = 34
    cost = 5
    types = ACTION
    more = 3

    def play(self, game: Position, me: Player) -> None:
        _by_edition(game, game.may(me, TRASH, only=game.kingdom.treasures))

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.must_gain(player, game.cost(card) + self.more, "hand", game.kingdom.treasures)


class Sentry(Card):
    """Look at your deck's top 2. Trash, discard or put back each."""

    number = 35
    cost = 5
    types = ACTION
    edition = "second"
    cards = 1
    actions = 1
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.look(me, 2)
        game.sort(me)


class Witch(Card):
    """Every victim gains a Curse."""

    number = 36
    cost = 5
    types = ACTION_ATTACK
    cards = 2

    def hit(self, game: Position, victim: Player) -> None:
        game.gain(victim, CURSE)


class Adventurer(Card):
    """Turn up cards until two are Treasures. Take those into your hand, and discard the others."""

    number = 37
    cost = 6
    types = ACTION
    edition = "first"

    def play(self, game: Position, me: Player) -> None:
        found: list[int] = []
        while len(found) < 2 and game.reveal(me, 1):
            if game.kingdom.is_a(me.aside[-1], TREASURE):
                found.append(me.aside[-1])
        game.take_revealed(me, found)
        game.discard_aside(me)


class Artisan(Card):
    """Gain to your hand a card that costs up to 5. Then topdeck a card from your hand."""

    number = 38
    cost = 6
    types = ACTION
    edition = "second"

    def play(self, game: Position, me: Player) -> None:
        game.must_gain(me, 5, "hand")
        game.then()

    def finish(self, game: Position, me: Player) -> None:
        game.must(me, TOPDECK)
