"""The text of each Action. One that is not here has only its plain bonuses, in `cards.csv`."""

from typing import Final

from hoitoi.games.dominion.rules import attacks, cards
from hoitoi.games.dominion.rules.cards import COPPER, COST, is_action, is_treasure, without
from hoitoi.games.dominion.rules.effect import Effect, PicksFromHand, optional
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.moves import (
    ASIDE,
    DISCARD,
    DISCARD_DECK,
    DONE,
    GAIN,
    KEEP,
    PLAY,
    TOPDECK,
    TRASH,
    card_of,
    for_each,
)
from hoitoi.games.dominion.rules.player import NOTHING, Player
from hoitoi.games.dominion.rules.position import AGAIN, FINISH, RUN, Position


class Cellar(PicksFromHand):
    """Discard any number of cards, then draw as many."""

    may_stop = True

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.CELLAR, me, me.hand_size)

    def use(self, position: Position, player: Player, picked: list[int]) -> None:
        position.discard_from_hand(player, picked)
        position.draw(player, len(picked))


class Chapel(PicksFromHand):
    """Trash up to 4 cards from your hand."""

    verb = TRASH
    may_stop = True

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.CHAPEL, me, min(4, me.hand_size))

    def use(self, position: Position, player: Player, picked: list[int]) -> None:
        position.trash_from_hand(player, picked)


class Chancellor(Effect):
    """You may move your whole deck to your discard pile."""

    def play(self, position: Position, me: Player) -> None:
        if me.deck_size:
            position.ask(cards.CHANCELLOR, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return [DISCARD_DECK, DONE]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action == DISCARD_DECK:
            size = player.deck_size
            player.discard_deck()
            moved = position.moved_openly(player, [player.discard_top], "deck", "discard")
            moved["count"] = size
            position.tell("discard_deck", moved)


class Harbinger(Effect):
    """You may topdeck a card from your discard pile."""

    zone: Zone | None = "discard"
    verb = TOPDECK

    def play(self, position: Position, me: Player) -> None:
        if me.discard_size:
            position.ask(cards.HARBINGER, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return [*for_each(TOPDECK, player.discard_pile()), DONE]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            player.retrieve(action - TOPDECK)
            position.topdeck_unseen(player, action - TOPDECK, "discard")


class Merchant(Effect):
    """This turn's first Silver brings $1 extra."""

    def play(self, position: Position, me: Player) -> None:
        position.merchants += 1


class Vassal(Effect):
    """Turn up your deck's top card. Play it if it is an Action and you wish, or else discard it."""

    zone: Zone | None = "aside"

    def play(self, position: Position, me: Player) -> None:
        if position.reveal(me, 1) and is_action(me.aside[0]):
            position.ask(cards.VASSAL, me)
        else:
            position.discard_aside(me)

    def options(self, position: Position, player: Player) -> list[int]:
        return [PLAY + player.aside[0], DONE]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action == DONE:
            position.discard_aside(player)
        else:
            player.aside = NOTHING
            position.put_in_play(player, action - PLAY, "aside")
            position.later(RUN, action - PLAY, player)


class Workshop(Effect):
    """Gain a card that costs up to 4."""

    def play(self, position: Position, me: Player) -> None:
        position.ask_to_gain(cards.WORKSHOP, 4)


class Feast(Effect):
    """Trash this. Gain a card that costs up to 5."""

    def play(self, position: Position, me: Player) -> None:
        if cards.FEAST in position.in_play:  # not on a Throne Room's second run
            position.in_play.remove(cards.FEAST)
            position.put_in_trash(me, [cards.FEAST], "play")
        position.ask_to_gain(cards.FEAST, 5)


class Moneylender(Effect):
    """You may trash a Copper from your hand, for $3."""

    zone: Zone | None = "hand"
    verb = TRASH

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.MONEYLENDER, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return optional(position, [TRASH + COPPER] if player.holds(COPPER) else [])

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            position.coins += 3
            position.trash_from_hand(player, [COPPER])


class Poacher(PicksFromHand):
    """Discard a card for each empty pile."""

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size and position.empty_piles:
            position.ask(cards.POACHER, me, min(position.empty_piles, me.hand_size))


class Remodel(Effect):
    """Trash a card from your hand. Gain one that costs up to 2 more."""

    zone: Zone | None = "hand"
    verb = TRASH

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.REMODEL, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return for_each(TRASH, player.hand())

    def answer(self, position: Position, player: Player, action: int) -> None:
        position.trash_from_hand(player, [action - TRASH])
        position.ask_to_gain(cards.REMODEL, COST[action - TRASH] + 2)


class ThroneRoom(Effect):
    """You may play an Action from your hand, and carry it out twice."""

    zone: Zone | None = "hand"
    verb = PLAY

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.THRONE_ROOM, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return optional(
            position, for_each(PLAY, [card for card in player.hand() if is_action(card)])
        )

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            player.release(action - PLAY)
            position.put_in_play(player, action - PLAY, "hand")
            position.later(AGAIN, action - PLAY, player)
            position.later(RUN, action - PLAY, player)


class CouncilRoom(Effect):
    """Everyone else draws a card."""

    def play(self, position: Position, me: Player) -> None:
        for other in position.others():
            position.draw(other, 1)


class Library(Effect):
    """Draw until you hold 7. You may put Actions aside as they come, to be discarded after."""

    zone: Zone | None = "deck"

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size < 7 and position.reach(me, 1):
            me.peek()
            position.ask(cards.LIBRARY, me)
        else:
            position.discard_aside(me)

    def options(self, position: Position, player: Player) -> list[int]:
        return [KEEP, ASIDE] if is_action(player.top()) else [KEEP]

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action == KEEP:
            position.draw(player, 1)
        else:
            position.reveal(player, 1)
        self.play(position, player)


class Mine(Effect):
    """You may trash a Treasure from your hand. Gain to your hand one that costs up to 3 more."""

    zone: Zone | None = "hand"
    verb = TRASH

    def play(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.MINE, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return optional(
            position, for_each(TRASH, [card for card in player.hand() if is_treasure(card)])
        )

    def answer(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            position.trash_from_hand(player, [action - TRASH])
            position.ask_to_gain(cards.MINE, COST[action - TRASH] + 3)

    def gains(self, position: Position) -> list[int]:
        return [move for move in super().gains(position) if is_treasure(move - GAIN)]

    def gain(self, position: Position, me: Player, card: int) -> None:
        position.gain(me, card, "hand")


class Sentry(Effect):
    """Look at your deck's top 2. Trash, discard or put back each; the last put back is on top."""

    zone: Zone | None = "looking"

    def play(self, position: Position, me: Player) -> None:
        me.looking = sorted([me.take_top() for _ in range(position.reach(me, 2))])
        if me.looking:
            position.ask(cards.SENTRY, me, len(me.looking))
            if position.events is not None:
                position.tell_in_secret("seen", "look", me, me.looking, "deck", "looking")

    def options(self, position: Position, player: Player) -> list[int]:
        left = without(player.looking, position.picked)
        return for_each(DISCARD, left) + for_each(TRASH, left) + for_each(TOPDECK, left)

    def pick(self, position: Position, player: Player, action: int) -> None:
        card = card_of(action)
        if action == DISCARD + card:  # held back, since two discards go together
            position.picked = [*position.picked, card]
        else:
            player.looking = without(player.looking, [card])
            if action == TRASH + card:
                position.put_in_trash(player, [card], "looking")
            else:
                position.topdeck_unseen(player, card, "looking")
        if len(player.looking) == len(position.picked):
            position.discard_together(player, player.looking, "looking")
            player.looking = NOTHING
            position.close_question()


class Adventurer(Effect):
    """Turn up cards until two are Treasures. Take those into your hand, and discard the others."""

    def play(self, position: Position, me: Player) -> None:
        found: list[int] = []
        while len(found) < 2 and position.reveal(me, 1):
            if is_treasure(me.aside[-1]):
                found.append(me.aside[-1])
        me.aside = without(me.aside, found)
        for card in found:
            me.take_openly(card)
        position.tell_openly("take", me, found, "aside", "hand")
        position.discard_aside(me)


class Artisan(Effect):
    """Gain to your hand a card that costs up to 5. Then topdeck a card from your hand."""

    zone: Zone | None = "hand"
    verb = TOPDECK

    def play(self, position: Position, me: Player) -> None:
        position.later(FINISH, cards.ARTISAN, me)
        position.ask_to_gain(cards.ARTISAN, 5)

    def gain(self, position: Position, me: Player, card: int) -> None:
        position.gain(me, card, "hand")

    def finish(self, position: Position, me: Player) -> None:
        if me.hand_size:
            position.ask(cards.ARTISAN, me)

    def options(self, position: Position, player: Player) -> list[int]:
        return for_each(TOPDECK, player.hand())

    def answer(self, position: Position, player: Player, action: int) -> None:
        player.release_unseen(action - TOPDECK)
        position.topdeck_unseen(player, action - TOPDECK, "hand")


_BY_NAME: Final[dict[str, Effect]] = {
    "cellar": Cellar(),
    "chapel": Chapel(),
    "chancellor": Chancellor(),
    "harbinger": Harbinger(),
    "merchant": Merchant(),
    "vassal": Vassal(),
    "workshop": Workshop(),
    "bureaucrat": attacks.Bureaucrat(),
    "feast": Feast(),
    "militia": attacks.Militia(),
    "moneylender": Moneylender(),
    "poacher": Poacher(),
    "remodel": Remodel(),
    "spy": attacks.Spy(),
    "thief": attacks.Thief(),
    "throne_room": ThroneRoom(),
    "bandit": attacks.Bandit(),
    "council_room": CouncilRoom(),
    "library": Library(),
    "mine": Mine(),
    "sentry": Sentry(),
    "witch": attacks.Witch(),
    "adventurer": Adventurer(),
    "artisan": Artisan(),
}
EFFECTS: Final = [_BY_NAME.get(name, Effect()) for name in cards.NAMES]
