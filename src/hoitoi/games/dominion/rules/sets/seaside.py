"""Seaside, second edition."""

from hoitoi.games.dominion.rules.actions import DISCARD, PLAY, TOPDECK, TRASH
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ACTION_ATTACK,
    ACTION_DURATION,
    ACTION_DURATION_ATTACK,
    ACTION_DURATION_REACTION,
    ACTION_VICTORY,
    COPPER,
    CURSE,
    CURSES,
    DRAWS,
    DURATION,
    GOLD,
    MOVING,
    REACTIONS,
    SILVER,
    TREASURE,
    TREASURE_DURATION,
    Branch,
    Card,
    Word,
    count,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Gain


class Haven(Card):
    """Set a card from your hand aside, face down. Next turn, take it back."""

    number = 65
    cost = 2
    types = ACTION_DURATION
    cards = 1
    actions = 1
    always_lasts = False

    def play(self, game: Position, me: Player) -> None:
        game.must_set_aside(me, "face_down")

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            game.until_next_turn()

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.retrieve(me, me.face_down[:1], "face_down")


class Lighthouse(Card):
    number = 66
    cost = 2
    types = ACTION_DURATION
    actions = 1
    coins = 1
    next_coins = 1
    protects = True


class NativeVillage(Card):
    """Either put your deck's top card on your mat, face down, or take the whole mat into hand."""

    number = 67
    cost = 2
    types = ACTION
    actions = 2
    has_mat = True

    def play(self, game: Position, me: Player) -> None:
        game.choose(me)

    def branches(self) -> list[Branch]:
        return [Branch("aside"), Branch("take")]

    def branch(self, game: Position, player: Player, word: Word) -> None:
        if word == "take":
            game.retrieve(player, player.village_mat, "village_mat")
        elif game.reach(player, 1):
            game.hide(player, player.top(), "deck", "village_mat")


class Astrolabe(Card):
    number = 68
    cost = 3
    types = TREASURE_DURATION
    buys = 1
    coins = 1
    next_buys = 1
    next_coins = 1


class FishingVillage(Card):
    number = 69
    cost = 3
    types = ACTION_DURATION
    actions = 2
    coins = 1
    next_actions = 1
    next_coins = 1


class Lookout(Card):
    """Look at your deck's top 3. Trash one, discard one, and put the other back."""

    number = 70
    cost = 3
    types = ACTION
    actions = 1
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.look(me, 3)
        game.must(me, TRASH, zone="looking")

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        game.must(player, DISCARD, zone="looking")

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        game.topdeck_unseen(player, player.looking, "looking")


class Monkey(Card):
    """Until your next turn, draw 1 whenever the seat on your right gains a card."""

    number = 71
    cost = 3
    types = ACTION_DURATION
    next_cards = 1
    gain_order = DRAWS

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if gain.seat == game.right_of(player).seat:
            game.draw(player, player.lasting(self.number))


class SeaChart(Card):
    """Show your deck's top card. If you have its like in play, take it into your hand."""

    number = 72
    cost = 3
    types = ACTION
    cards = 1
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.take_revealed(me, [card for card in game.reveal(me, 1) if card in me.in_play])
        game.put_back(me)


class Smugglers(Card):
    """Gain a card that costs up to 6, like one that the seat on your right gained in its turn."""

    number = 73
    cost = 3
    types = ACTION

    def play(self, game: Position, me: Player) -> None:
        game.must_gain_one_of(
            me, game.right_of(me).kinds_gained & game.costing_up_to(6), 6, "supply"
        )


class Warehouse(Card):
    """Discard 3 cards."""

    number = 74
    cost = 3
    types = ACTION
    cards = 3
    actions = 1

    def play(self, game: Position, me: Player) -> None:
        game.must(me, DISCARD, 3)


class Blockade(Card):
    """Gain a card that costs up to 4, and set it aside. Next turn, take it into your hand.

    While it is aside, a victim who gains its like in their own turn also gains a Curse.
    """

    number = 75
    cost = 4
    types = ACTION_DURATION_ATTACK
    always_lasts = False
    gain_order = CURSES

    def play(self, game: Position, me: Player) -> None:
        game.must_gain(me, 4, "face_up")

    def gained(self, game: Position, player: Player, gain: Gain) -> None:
        if not gain.is_lost:
            game.until_next_turn(gain.card)

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.move("take", me, [subject], "face_up", "hand")

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if player.seat == gain.seat and game.is_mover(player):
            for effect in game.aimed_at(player, self.number):
                if effect.subject == gain.card:
                    game.gain(player, CURSE)


class Caravan(Card):
    number = 76
    cost = 4
    types = ACTION_DURATION
    cards = 1
    actions = 1
    next_cards = 1


class Cutpurse(Card):
    """Each victim discards a Copper, or shows a hand with none."""

    number = 77
    cost = 4
    types = ACTION_ATTACK
    coins = 2

    def hit(self, game: Position, victim: Player) -> None:
        if victim.holds(COPPER):
            game.discard(victim, [COPPER])
        else:
            game.show_hand(victim)


class Island(Card):
    """Put this and a card from your hand on your Island mat, for good."""

    number = 78
    cost = 4
    types = ACTION_VICTORY
    points = 2
    often_kept = True
    has_mat = True

    def play(self, game: Position, me: Player) -> None:
        game.move_this_to_mat()
        game.must_set_aside(me, "island_mat")


class Sailor(Card):
    """Once this turn you may play a Duration as you gain it. Next turn, you may trash a card."""

    number = 79
    cost = 4
    types = ACTION_DURATION
    actions = 1
    next_coins = 2
    order_matters = True
    gain_order = MOVING
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.this_turn()

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.may(me, TRASH)

    def may_move(self, game: Position, me: Player, gain: Gain) -> bool:
        is_unused = game.is_mover(me) and game.runs_this_turn(self.number) > 0
        return is_unused and game.kingdom.is_a(gain.card, DURATION)

    def ways_to_move(self, game: Position, me: Player) -> list[int]:
        return [PLAY]

    def on_moving(self, game: Position, me: Player) -> None:
        game.use_up(self.number)


class Salvager(Card):
    """Trash a card from your hand, for as many coins as it costs."""

    number = 80
    cost = 4
    types = ACTION
    buys = 1
    often_kept = True
    thins_deck = True

    def play(self, game: Position, me: Player) -> None:
        game.must(me, TRASH)

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        for card in cards:
            game.add_coins(game.cost(card))


class TidePools(Card):
    """Next turn, discard 2 cards."""

    number = 81
    cost = 4
    types = ACTION_DURATION
    cards = 3
    actions = 1
    order_matters = True

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.must(me, DISCARD, 2)


class TreasureMap(Card):
    """Trash this and another from your hand. If you trashed both, gain 4 Golds to your deck."""

    number = 82
    cost = 4
    types = ACTION
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        trashed_this = game.trash_this()
        if me.holds(self.number):
            game.trash_cards(me, [self.number], "hand")
            for _ in range(4 if trashed_this else 0):
                game.gain(me, GOLD, "deck")


class Bazaar(Card):
    number = 83
    cost = 5
    types = ACTION
    cards = 1
    actions = 2
    coins = 1


class Corsair(Card):
    """Until your next turn, the first Silver or Gold that a victim plays in a turn is trashed."""

    number = 84
    cost = 5
    types = ACTION_DURATION_ATTACK
    coins = 2
    next_cards = 1

    def on_play(self, game: Position, player: Player, spot: int) -> None:
        is_first = not game.has_played(SILVER) and not game.has_played(GOLD)
        if (
            is_first
            and player.in_play[spot] in (SILVER, GOLD)
            and game.aimed_at(player, self.number)
        ):
            game.trash_played(player, spot)


class MerchantShip(Card):
    number = 85
    cost = 5
    types = ACTION_DURATION
    coins = 2
    next_coins = 2


class Outpost(Card):
    number = 86
    cost = 5
    types = ACTION_DURATION
    extra_turn_hand = 3


class Pirate(Card):
    """Next turn, gain to your hand a Treasure that costs up to 6.

    Whenever anyone gains a Treasure, you may play it from your hand.
    """

    number = 87
    cost = 5
    types = ACTION_DURATION_REACTION
    order_matters = True
    gain_order = REACTIONS

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.must_gain(me, 6, "hand", game.kingdom.treasures)

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        if game.kingdom.is_a(gain.card, TREASURE):
            game.may_react(player, PLAY)

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        if cards:
            game.then()

    def finish(self, game: Position, me: Player) -> None:
        game.may_react(me, PLAY)


class SeaWitch(Card):
    """Every victim gains a Curse. Next turn, after drawing, discard 2 cards."""

    number = 88
    cost = 5
    types = ACTION_DURATION_ATTACK
    cards = 2
    next_cards = 2
    order_matters = True

    def hit(self, game: Position, victim: Player) -> None:
        game.gain(victim, CURSE)

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        game.must(me, DISCARD, 2)


class Tactician(Card):
    """Discard your hand. It does nothing next turn unless that had a card."""

    number = 89
    cost = 5
    types = ACTION_DURATION
    next_cards = 5
    next_actions = 1
    next_buys = 1
    always_lasts = False
    often_kept = True

    def play(self, game: Position, me: Player) -> None:
        if me.hand_size:
            game.discard(me, me.hand())
            game.until_next_turn()


class Treasury(Card):
    """As your buy phase ends, you may topdeck this, unless you gained a Victory card in it."""

    number = 90
    cost = 5
    types = ACTION
    cards = 1
    actions = 1
    coins = 1

    def on_turn_end(self, game: Position, me: Player) -> None:
        if not game.kinds_gained_late & game.kingdom.victories:
            copies = count(me.in_play, self.number)
            game.may_up_to(me, TOPDECK, copies, "play", game.kingdom.kind(self.number))


class Wharf(Card):
    number = 91
    cost = 5
    types = ACTION_DURATION
    cards = 2
    buys = 1
    next_cards = 2
    next_buys = 1
