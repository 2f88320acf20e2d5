"""The six Attacks. Moats are shown, and the plain bonuses taken, before any of this."""

from hoitoi.games.dominion import cards
from hoitoi.games.dominion.actions import (
    DISCARD,
    DONE,
    GAIN,
    KEEP,
    SHOW_HAND,
    TOPDECK,
    TRASH,
    for_each,
)
from hoitoi.games.dominion.cards import CURSE, GOLD, IS_VICTORY, SILVER, is_treasure, without
from hoitoi.games.dominion.effect import Effect, PicksFromHand
from hoitoi.games.dominion.player import EVERYONE, NOTHING, Player
from hoitoi.games.dominion.table import HIT, Table


class Witch(Effect):
    """Every victim gains a Curse."""

    def hit(self, table: Table, victim: Player) -> None:
        table.gain(victim, CURSE)


class Militia(PicksFromHand):
    """Each victim discards down to 3 cards."""

    def hit(self, table: Table, victim: Player) -> None:
        if victim.hand_size > 3:
            table.ask(cards.MILITIA, victim, victim.hand_size - 3)


class Bureaucrat(Effect):
    """Gain a Silver to your deck. Each victim topdecks a Victory card, or shows a hand of none."""

    def play(self, table: Table, me: Player) -> None:
        table.gain(me, SILVER, "deck")

    def hit(self, table: Table, victim: Player) -> None:
        if victim.hand_size:
            table.ask(cards.BUREAUCRAT, victim)

    def options(self, table: Table, player: Player) -> list[int]:
        return for_each(TOPDECK, [card for card in player.hand() if IS_VICTORY[card]]) or [
            SHOW_HAND
        ]

    def answer(self, table: Table, player: Player, action: int) -> None:
        if action == SHOW_HAND:
            player.seen_hand = player.hand()
            table.announce("show_hand", player, player.seen_hand)
        else:
            player.release(action - TOPDECK)
            player.topdeck(action - TOPDECK, EVERYONE)
            table.announce("topdeck_shown", player, [action - TOPDECK])


class Spy(Effect):
    """You, then each victim, show the deck's top card. You say whether it stays or is discarded."""

    def play(self, table: Table, me: Player) -> None:
        table.later(HIT, cards.SPY, me)

    def hit(self, table: Table, victim: Player) -> None:
        if table.reveal(victim, 1):
            table.ask_mover_about(cards.SPY, victim)

    def options(self, table: Table, player: Player) -> list[int]:
        return [DISCARD + player.aside[0], KEEP]

    def answer(self, table: Table, player: Player, action: int) -> None:
        if action == KEEP:
            player.topdeck(player.aside[0], EVERYONE)
            table.announce("put_back", player, player.aside)
            player.aside = NOTHING
        table.discard_aside(player)


class Robbery(Effect):
    """Each victim shows the deck's top 2, trashes one of `options`, and discards the rest."""

    def hit(self, table: Table, victim: Player) -> None:
        table.reveal(victim, 2)
        moves = self.options(table, victim)
        if len(moves) > 1:
            self.ask(table, victim)
        elif moves:
            self.answer(table, victim, moves[0])
        else:
            table.discard_aside(victim)

    def ask(self, table: Table, victim: Player) -> None:
        raise NotImplementedError

    def answer(self, table: Table, player: Player, action: int) -> None:
        table.trash_from_aside(player, action - TRASH)
        table.discard_aside(player)


class Bandit(Robbery):
    """Gain a Gold. Each victim loses a Silver or Gold, of their own choice."""

    def play(self, table: Table, me: Player) -> None:
        table.gain(me, GOLD)

    def ask(self, table: Table, victim: Player) -> None:
        table.ask(cards.BANDIT, victim)

    def options(self, table: Table, player: Player) -> list[int]:
        return for_each(TRASH, [card for card in player.aside if card in (SILVER, GOLD)])


class Thief(Robbery):
    """Each victim loses a Treasure of your choice. Then gain any of those from the trash."""

    def ask(self, table: Table, victim: Player) -> None:
        table.ask_mover_about(cards.THIEF, victim)

    def options(self, table: Table, player: Player) -> list[int]:
        return for_each(TRASH, [card for card in player.aside if is_treasure(card)])

    def answer(self, table: Table, player: Player, action: int) -> None:
        table.loot = [*table.loot, action - TRASH]
        super().answer(table, player, action)

    def finish(self, table: Table, me: Player) -> None:
        if table.loot:
            table.ask_to_gain(cards.THIEF, cards.COST[GOLD])

    def gains(self, table: Table) -> list[int]:
        return [*for_each(GAIN, table.loot), DONE]

    def gain(self, table: Table, me: Player, card: int) -> None:
        table.loot = without(table.loot, [card])
        table.trash = without(table.trash, [card])
        me.own(card, 1)
        me.discard_openly(card)
        table.announce("steal", me, [card])
        self.finish(table, me)

    def pick(self, table: Table, player: Player, action: int) -> None:
        if action == DONE:
            table.loot = NOTHING
            table.close_question()
        else:
            super().pick(table, player, action)
