"""Where every card lies, and the words in which cards are written: draw, gain, trash, ask."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, set_of, size_of
from hoitoi.core.state import State
from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.cards import (
    ACTIONS,
    BUYS,
    COINS,
    NAMES,
    NO_CARD,
    SILVER,
    name_of,
    names,
    without,
)
from hoitoi.games.dominion.rules.events import Phase, Zone
from hoitoi.games.dominion.rules.player import EVERYONE, NOTHING, OWNER, Player

# How far a turn has come.
ACTING: Final = 0
PAYING: Final = 1  # a Treasure has been played
BUYING: Final = 2  # a card has been bought
PHASES: Final[list[Phase]] = ["action", "treasure", "buy"]

# What is left to do of a card. A task is one of these, a card and a seat.
RUN: Final = 0
AGAIN: Final = 1  # a Throne Room's second run
HIT: Final = 2
FINISH: Final = 3

Task = tuple[int, int, int]
NO_TASKS: Final[list[Task]] = []


@mypyc_attr(serializable=True)
class Position(State):
    compulsory: bool  # the first edition's wording
    piles_to_end: int
    piles: bytes  # the 17 cards of this game; never changed
    supply: bytearray  # how many are left of each of the 39
    in_stock: i64  # the set of cards that have any left
    seats: list[Player]
    turns_played: int
    # The mover's points after each turn. Copies share it, so it may run on past `turns_played`.
    history: list[int]
    idle_turns: int  # since a card last left the supply

    mover: int
    phase: int
    actions: int
    buys: int
    coins: int
    merchants: int  # what the first Silver will bring extra
    in_play: list[int]

    # The open question
    asker: int  # a card, or NO_CARD
    asked: int  # the mover, while there is none
    target: int  # the seat whose cards it is about
    gaining: bool
    limit: int  # the highest cost to gain, or the most cards to pick

    # These are replaced, never changed, so copies share them.
    picked: list[int]  # so far, in answer to the question; they have not moved yet
    pending: list[Task]  # the next is last
    trash: list[int]
    loot: list[int]  # what this Thief has put in the trash

    def read_options(self) -> None:
        options = self.setup.options
        self.compulsory = options["edition"] == "first"
        self.piles_to_end = 4 if self.players > 4 and options["piles_to_end"] != "three" else 3

    def set_supply(self, piles: bytes, supply: bytearray) -> None:
        self.piles, self.supply = piles, supply
        self.in_stock = set_of([card for card in piles if supply[card]])

    @property
    def empty_piles(self) -> int:
        return len(self.piles) - size_of(self.in_stock)

    def copy_from(self, other: "Position") -> None:
        self.compulsory = other.compulsory
        self.piles_to_end = other.piles_to_end
        self.piles = other.piles
        self.supply = other.supply[:]
        self.in_stock = other.in_stock
        self.seats = [player.copy() for player in other.seats]
        self.turns_played = other.turns_played
        self.history = other.history
        self.idle_turns = other.idle_turns
        self.mover = other.mover
        self.phase = other.phase
        self.actions = other.actions
        self.buys = other.buys
        self.coins = other.coins
        self.merchants = other.merchants
        self.in_play = other.in_play.copy()
        self.asker = other.asker
        self.asked = other.asked
        self.target = other.target
        self.gaining = other.gaining
        self.limit = other.limit
        self.picked = other.picked
        self.pending = other.pending
        self.trash = other.trash
        self.loot = other.loot

    def pieces(self) -> list[int]:
        cards = self.in_play + self.trash
        for card in self.piles:
            cards += [card] * self.supply[card]
        for player in self.seats:
            cards += player.deck() + player.hand() + player.aside + player.looking
            cards += player.discard_pile()
        return cards

    def add_to_history(self, points: int) -> None:
        if len(self.history) > self.turns_played:  # a copy has played on
            self.history = self.history[: self.turns_played]
        self.history.append(points)
        self.turns_played += 1

    def turn(self) -> int:
        """The mover's, counted from 1."""
        return self.turns_played // self.players + 1

    def turns_taken(self, seat: int) -> int:
        return (self.turns_played + self.players - 1 - seat) // self.players

    def others(self) -> list[Player]:
        """Clockwise from the mover's left."""
        return self.seats[self.mover + 1 :] + self.seats[: self.mover]

    # Questions and tasks

    def ask(self, card: int, player: Player, most: int = 1) -> None:
        self.asker = card
        self.asked = self.target = player.seat
        self.limit = most

    def ask_mover_about(self, card: int, player: Player) -> None:
        self.ask(card, player)
        self.asked = self.mover

    def ask_to_gain(self, card: int, highest_cost: int) -> None:
        self.ask(card, self.seats[self.mover], highest_cost)
        self.gaining = True

    def close_question(self) -> None:
        self.asker = NO_CARD
        self.asked = self.target = self.mover
        self.gaining = False
        self.limit = 0
        self.picked = NOTHING

    def later(self, step: int, card: int, player: Player) -> None:
        """Comes before all that was pending so far."""
        self.pending = [*self.pending, (step, card, player.seat)]

    # Playing

    def put_in_play(self, player: Player, card: int, source: Zone) -> None:
        self.in_play.append(card)
        self.add_bonuses(card)
        if self.events is not None:
            self.tell_played("play", player, [card], source)

    def add_bonuses(self, card: int) -> None:
        """Its printed actions, buys and coins."""
        self.actions += ACTIONS[card]
        self.buys += BUYS[card]
        self.coins += COINS[card] + self.merchants_bonus(card)
        if card == SILVER:
            self.merchants = 0

    def merchants_bonus(self, card: int) -> int:
        """What the card brings extra, if it is played now."""
        return self.merchants if card == SILVER else 0

    # The deck

    def reach(self, player: Player, wanted: int) -> int:
        """How many of that many cards the deck can give, after a shuffle if it needs one."""
        if player.deck_size < wanted and player.discard_size:
            shuffled = player.discard_size
            player.reshuffle(self.chance)
            if self.events is not None:
                self.tell("shuffle", self.moved(player, shuffled, "discard", "deck"))
        return min(wanted, player.deck_size)

    def draw(self, player: Player, wanted: int) -> None:
        if player.deck_size < wanted and self.events is None:
            wanted -= player.deck_size  # these come first anyway, and need not go back on top
            player.draw(player.deck_size)
        drawn = wanted if player.deck_size >= wanted else self.reach(player, wanted)
        if self.events is not None and drawn:
            self.tell_in_secret("drawn", "draw", player, player.deck()[:drawn], "deck", "hand")
        player.draw(drawn)

    def reveal(self, player: Player, wanted: int) -> list[int]:
        """Put cards from the deck aside, face up."""
        cards = [player.take_top() for _ in range(self.reach(player, wanted))]
        player.aside = player.aside + cards
        self.tell_openly("reveal", player, cards, "deck", "aside")
        return cards

    def topdeck_unseen(self, player: Player, card: int, source: Zone) -> None:
        player.topdeck(card, OWNER)
        if self.events is not None:
            self.tell_in_secret("topdecked", "topdeck", player, [card], source, "deck")

    # Gaining

    def take_from_supply(self, player: Player, card: int) -> None:
        left = self.supply[card] - 1
        self.supply[card] = left
        if not left:
            self.in_stock &= ~bit(card)
        self.idle_turns = 0
        player.own(card, 1)

    def gain(self, player: Player, card: int, to: Zone = "discard") -> None:
        if not self.supply[card]:
            return
        self.take_from_supply(player, card)
        if to == "discard":
            player.discard_openly(card)
        elif to == "hand":
            player.take_openly(card)
        else:
            player.topdeck(card, EVERYONE)
        if self.events is not None:
            self.tell("gain", self.gained(player, card, "supply", to))

    # Trashing and discarding

    def put_in_trash(self, player: Player, cards: list[int], source: Zone) -> None:
        """The cards have been taken from `source` already."""
        for card in cards:
            player.own(card, -1)
        self.trash = self.trash + cards
        if self.events is not None and cards:
            moved = self.moved_openly(player, cards, source, "trash")
            trash: events.Trash = {**moved, **self.counters(), "points": player.points()}
            self.tell("trash", trash)

    def trash_from_hand(self, player: Player, cards: list[int]) -> None:
        for card in cards:
            player.release(card)
        self.put_in_trash(player, cards, "hand")

    def trash_from_aside(self, player: Player, card: int) -> None:
        player.aside = without(player.aside, [card])
        self.put_in_trash(player, [card], "aside")

    def discard_together(self, player: Player, cards: list[int], source: Zone) -> None:
        """The others see only the top card, which is the first in the order of `cards.csv`."""
        if not cards:
            return
        cards = sorted(cards)
        for card in cards[1:]:
            player.discard_unseen(card)
        player.discard_openly(cards[0])
        if self.events is not None:
            self.tell_in_secret("discarded", "discard", player, cards, source, "discard")

    def discard_from_hand(self, player: Player, cards: list[int]) -> None:
        for index, card in enumerate(sorted(cards)):
            if index:
                player.release_unseen(card)
            else:
                player.release(card)
        self.discard_together(player, cards, "hand")

    def discard_aside(self, player: Player) -> None:
        cards = sorted(player.aside, reverse=True)
        player.aside = NOTHING
        for card in cards:
            player.discard_openly(card)
        self.tell_openly("discard_shown", player, cards, "aside", "discard")

    # Events, and the parts of their args

    def tell_shown(self, event: str, player: Player, cards: list[int]) -> None:
        if self.events is not None:
            self.tell(event, events.Show(seat=player.seat, cards=names(cards)))

    def tell_openly(
        self, event: str, player: Player, cards: list[int], source: Zone, to: Zone
    ) -> None:
        if self.events is not None and cards:
            self.tell(event, self.moved_openly(player, cards, source, to))

    def tell_in_secret(
        self, private: str, public: str, player: Player, cards: list[int], source: Zone, to: Zone
    ) -> None:
        """The owner is told which cards, and then everyone how many."""
        seat = player.seat
        secret: events.MovedInSecret = {
            "seat": seat,
            "from": source,
            "to": to,
            "cards": names(cards),
        }
        self.tell(private, secret, [seat])
        self.tell(public, self.moved(player, len(cards), source, to))

    def tell_played(self, event: str, player: Player, cards: list[int], source: Zone) -> None:
        play: events.Play = {**self.moved_openly(player, cards, source, "play"), **self.counters()}
        self.tell(event, play)

    def moved(self, player: Player, count: int, source: Zone, to: Zone) -> events.Moved:
        top = name_of(player.discard_top)
        return {"seat": player.seat, "from": source, "to": to, "count": count, "top": top}

    def moved_openly(
        self, player: Player, cards: list[int], source: Zone, to: Zone
    ) -> events.MovedOpenly:
        return {**self.moved(player, len(cards), source, to), "cards": names(cards)}

    def gained(self, player: Player, card: int, source: Zone, to: Zone) -> events.Gain:
        moved = self.moved_openly(player, [card], source, to)
        return {**moved, "card": NAMES[card], "points": player.points()}

    def counters(self) -> events.Counters:
        phase = PHASES[self.phase]
        return events.Counters(phase=phase, actions=self.actions, buys=self.buys, coins=self.coins)
