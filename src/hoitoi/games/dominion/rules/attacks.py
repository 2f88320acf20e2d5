"""The six Attacks. Moats are shown, and the plain bonuses taken, before any of this."""

from hoitoi.games.dominion.rules import cards
from hoitoi.games.dominion.rules.cards import CURSE, GOLD, IS_VICTORY, SILVER, is_treasure, without
from hoitoi.games.dominion.rules.effect import Effect, PicksFromHand
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.moves import (
    DISCARD,
    DONE,
    GAIN,
    KEEP,
    SHOW_HAND,
    TOPDECK,
    TRASH,
    for_each,
)
from hoitoi.games.dominion.rules.player import EVERYONE, NOTHING, Player
from hoitoi.games.dominion.rules.position import HIT, Position


class Witch(Effect):
    """Every victim gains a Curse."""

    def hit(self, position: Position, victim: Player) -> None:
        position.gain(victim, CURSE)


class Militia(PicksFromHand):
    """Each victim discards down to 3 cards."""

    def hit(self, position: Position, victim: Player) -> None:
        if victim.hand_size > 3:
            position.ask(cards.MILITIA, victim, victim.hand_size - 3)


class Bureaucrat(Effect):
    """Gain a Silver to your deck. Each victim topdecks a Victory card, or shows a hand of none."""

    zone: Zone | None = "hand"
    verb = TOPDECK

    def play(self, position: Position, me: Player) -> None:
        position.gain(me, SILVER, "deck")

    def hit(self, position: Position, victim: Player) -> None:
        if victim.hand_size:
            position.ask(cards.BUREAUCRAT, victim)

    def options(self, position: Position, player: Player) -> list[int]:
        return for_each(TOPDECK, [card for card in player.hand() if IS_VICTORY[card]]) or [
            SHOW_HAND
        ]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action == SHOW_HAND:
            player.seen_hand = player.hand()
            position.tell_shown("show_hand", player, player.seen_hand)
        else:
            player.release(action - TOPDECK)
            player.topdeck(action - TOPDECK, EVERYONE)
            position.tell_openly("topdeck_shown", player, [action - TOPDECK], "hand", "deck")


class Spy(Effect):
    """You, then each victim, show the deck's top card. You say whether it stays or is discarded."""

    zone: Zone | None = "aside"

    def play(self, position: Position, me: Player) -> None:
        position.later(HIT, cards.SPY, me)

    def hit(self, position: Position, victim: Player) -> None:
        if position.reveal(victim, 1):
            position.ask_mover_about(cards.SPY, victim)

    def options(self, position: Position, player: Player) -> list[int]:
        return [DISCARD + player.aside[0], KEEP]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action == KEEP:
            player.topdeck(player.aside[0], EVERYONE)
            position.tell_openly("put_back", player, player.aside, "aside", "deck")
            player.aside = NOTHING
        position.discard_aside(player)


class Robbery(Effect):
    """Each victim shows the deck's top 2, trashes one of `options`, and discards the rest."""

    zone: Zone | None = "aside"
    verb = TRASH

    def hit(self, position: Position, victim: Player) -> None:
        position.reveal(victim, 2)
        moves = self.options(position, victim)
        if len(moves) > 1:
            self.ask(position, victim)
        elif moves:
            self.answer(position, victim, moves[0])
        else:
            position.discard_aside(victim)

    def ask(self, position: Position, victim: Player) -> None:
        raise NotImplementedError

    def answer(self, position: Position, player: Player, action: int) -> None:
        position.trash_from_aside(player, action - TRASH)
        position.discard_aside(player)


class Bandit(Robbery):
    """Gain a Gold. Each victim loses a Silver or Gold, of their own choice."""

    def play(self, position: Position, me: Player) -> None:
        position.gain(me, GOLD)

    def ask(self, position: Position, victim: Player) -> None:
        position.ask(cards.BANDIT, victim)

    def options(self, position: Position, player: Player) -> list[int]:
        return for_each(TRASH, [card for card in player.aside if card in (SILVER, GOLD)])


class Thief(Robbery):
    """Each victim loses a Treasure of your choice. Then gain any of those from the trash."""

    gains_from: Zone = "trash"

    def ask(self, position: Position, victim: Player) -> None:
        position.ask_mover_about(cards.THIEF, victim)

    def options(self, position: Position, player: Player) -> list[int]:
        return for_each(TRASH, [card for card in player.aside if is_treasure(card)])

    def answer(self, position: Position, player: Player, action: int) -> None:
        position.loot = [*position.loot, action - TRASH]
        super().answer(position, player, action)

    def finish(self, position: Position, me: Player) -> None:
        if position.loot:
            position.ask_to_gain(cards.THIEF, cards.COST[GOLD])

    def gains(self, position: Position) -> list[int]:
        return [*for_each(GAIN, position.loot), DONE]

    def gain(self, position: Position, me: Player, card: int) -> None:
        position.loot = without(position.loot, [card])
        position.trash = without(position.trash, [card])
        me.own(card, 1)
        me.discard_openly(card)
        position.tell("steal", position.gained(me, card, "trash", "discard"))
        self.finish(position, me)

    def pick(self, position: Position, player: Player, action: int) -> None:
        if action == DONE:
            position.loot = NOTHING
            position.close_question()
        else:
            super().pick(position, player, action)
