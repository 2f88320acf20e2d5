"""Where every card lies, and the words for moving one: draw, reveal, discard, trash."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import size_of
from hoitoi.core.state import State
from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.card import NO_CARD, name_of, names, without
from hoitoi.games.dominion.rules.events import Phase, Zone
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.player import EVERYONE, NOTHING, OWNER, Player
from hoitoi.games.dominion.rules.tasks import Gain

# How far a turn has come. The last two are both the buy phase.
ACTING: Final = 0
PAYING: Final = 1  # a Treasure has been played
BUYING: Final = 2  # a card has been bought
PHASES: Final[list[Phase]] = ["action", "treasure", "buy"]


@mypyc_attr(serializable=True)
class Zones(State):
    kingdom: Kingdom
    supply: bytearray  # how many are left of each card
    in_stock: i64  # the kinds that have any left
    trash: list[int]  # replaced, never changed
    seats: list[Player]
    gains: list[Gain]  # the latest is last
    idle_turns: int  # since a card last left the supply
    has_uncovered: bool  # anything hidden, which a move that is taken back must not have done

    # The turn's counters, which events report
    mover: int
    phase: int
    actions: int
    buys: int
    coins: int

    def set_supply(self, kingdom: Kingdom, supply: bytearray) -> None:
        self.kingdom, self.supply = kingdom, supply
        self.in_stock = kingdom.kinds([card for card in kingdom.piles if supply[card]])

    def empty_piles(self) -> int:
        return len(self.kingdom.piles) - size_of(self.in_stock)

    def is_in_use(self, kinds: i64) -> bool:
        """Whether a card of any of those kinds has left the supply."""
        if not kinds:
            return False
        for player in self.seats:
            if player.kinds_ever_owned & kinds:
                return True
        return self.kingdom.kinds(self.trash) & kinds != 0

    def pieces(self) -> list[int]:
        cards = self.trash.copy()
        for card in self.kingdom.piles:
            cards += [card] * self.supply[card]
        for player in self.seats:
            cards += player.deck() + player.hand() + player.discard_pile() + player.played()
            cards += player.aside + player.looking + player.put_away()
            cards += player.face_down + player.village_mat
        return cards

    def others(self) -> list[Player]:
        """Clockwise from the mover's left."""
        return self.seats[self.mover + 1 :] + self.seats[: self.mover]

    def left_of(self, player: Player) -> Player:
        return self.seats[(player.seat + 1) % self.players]

    def right_of(self, player: Player) -> Player:
        return self.seats[player.seat - 1]

    # Any zone

    def cards_in(self, player: Player, zone: Zone | None) -> list[int]:
        """Of a zone that a seat can pick its own cards from."""
        if zone == "hand":
            return player.hand()
        if zone == "discard":
            return player.discard_pile()
        if zone == "play":
            return player.played()
        return player.looking if zone == "looking" else player.aside

    def take(self, player: Player, card: int, source: Zone) -> None:
        """For all to see. From the deck it is the top card, and from the discard pile a gain."""
        if source == "hand":
            player.release(card)
        elif source == "aside":
            player.aside = without(player.aside, [card])
        elif source == "looking":
            player.looking = without(player.looking, [card])
        elif source == "face_up":
            player.face_up = without(player.face_up, [card])
        elif source == "play":
            self.leave_play(player, player.in_play.index(card))
        elif source == "deck":
            player.take_top()
        else:
            gain = self.gains[-1]
            is_on_top = player.discard_size == gain.discard_size + 1
            player.undiscard(card, gain.covered if is_on_top else player.discard_top)

    def put(self, player: Player, card: int, to: Zone) -> None:
        """For all to see."""
        if to == "discard":
            player.discard_openly(card)
        elif to == "hand":
            player.take_openly(card)
        elif to == "deck":
            player.topdeck(card, EVERYONE)
        elif to == "face_up":
            player.face_up = [*player.face_up, card]
        else:
            player.island_mat = [*player.island_mat, card]

    def move(self, event: str, player: Player, cards: list[int], source: Zone, to: Zone) -> None:
        for card in cards:
            self.take(player, card, source)
            self.put(player, card, to)
        self.tell_openly(event, player, cards, source, to)

    def leave_play(self, player: Player, spot: int) -> None:
        """A repeater that leaves takes with it the extra next-turn effects that it made."""
        player.in_play[spot] = NO_CARD
        if player.effects:
            player.effects = [
                effect
                for effect in player.effects
                if not (effect.run.is_repeat and effect.run.repeater == spot)
            ]

    def take_from_supply(self, card: int) -> None:
        left = self.supply[card] - 1
        self.supply[card] = left
        if not left:
            self.in_stock &= ~self.kingdom.kind(card)
        self.idle_turns = 0

    # The deck

    def reach(self, player: Player, wanted: int) -> int:
        """How many of that many cards the deck can give, after a shuffle if it needs one."""
        self.has_uncovered = True
        if player.deck_size < wanted and player.discard_size:
            shuffled = player.discard_size
            player.reshuffle(self.chance)
            for gain in self.gains:
                gain.is_lost |= gain.seat == player.seat and gain.zone == "discard"
            if self.events is not None:
                self.tell("shuffle", self.moved(player, shuffled, "discard", "deck"))
        return min(wanted, player.deck_size)

    def draw(self, player: Player, wanted: int) -> None:
        if not wanted:
            return
        if player.deck_size < wanted and self.events is None:
            wanted -= player.deck_size  # these come first anyway, and need not go back on top
            player.draw(player.deck_size)
        drawn = self.reach(player, wanted)
        if self.events is not None and drawn:
            self.tell_in_secret("drawn", "draw", player, player.deck()[:drawn], "deck", "hand")
        player.draw(drawn)

    def reveal(self, player: Player, wanted: int) -> list[int]:
        """Put cards from the deck aside, face up."""
        cards = [player.take_top() for _ in range(self.reach(player, wanted))]
        player.aside = player.aside + cards
        self.tell_openly("reveal", player, cards, "deck", "aside")
        return cards

    def look(self, player: Player, wanted: int) -> None:
        """The same, for the owner's eyes alone."""
        player.looking = sorted([player.take_top() for _ in range(self.reach(player, wanted))])
        self.tell_in_secret("seen", "look", player, player.looking, "deck", "looking")

    def take_revealed(self, player: Player, cards: list[int]) -> None:
        self.move("take", player, cards, "aside", "hand")

    def put_back(self, player: Player) -> None:
        """What is still aside."""
        self.move("put_back", player, player.aside, "aside", "deck")

    def topdeck_unseen(self, player: Player, cards: list[int], source: Zone) -> None:
        """The last ends on top."""
        for card in cards:
            if source == "hand":
                player.release_unseen(card)
            elif source == "discard":
                player.retrieve(card)
            else:
                self.take(player, card, source)
            player.topdeck(card, OWNER)
        self.tell_in_secret("topdecked", "topdeck", player, cards, source, "deck")

    def bury(self, player: Player, depth: int) -> None:
        """The card that it is looking at goes under that many of its deck's."""
        cards, player.looking = player.looking, NOTHING
        player.bury(cards[0], depth)
        if self.events is not None:
            self.tell_owner("buried", player, cards, "looking", "deck")
            bury: events.Bury = {**self.moved(player, 1, "looking", "deck"), "depth": depth}
            self.tell("bury", bury)

    # Cards that only their owner sees

    def hide(self, player: Player, card: int, source: Zone, to: Zone) -> None:
        """From the hand, or the top of the deck."""
        if source == "hand":
            player.release_unseen(card)
        else:
            player.take_top()
        if to == "face_down":
            player.face_down = [*player.face_down, card]
        elif to == "village_mat":
            player.village_mat = sorted([*player.village_mat, card])
        else:
            player.looking = [card]
        self.tell_in_secret("hidden", "hide", player, [card], source, to)

    def retrieve(self, player: Player, cards: list[int], source: Zone) -> None:
        """Into the hand."""
        if source == "face_down":
            player.face_down = without(player.face_down, cards)
        else:
            player.village_mat = without(player.village_mat, cards)
        for card in cards:
            player.take_unseen(card)
        self.tell_in_secret("retrieved", "retrieve", player, cards, source, "hand")

    # Showing

    def show(self, player: Player, card: int, event: str = "show") -> None:
        """One card of the hand."""
        if card not in player.seen_hand:
            player.seen_hand = [*player.seen_hand, card]
        self.tell_shown(event, player, [card])

    def show_hand(self, player: Player) -> None:
        self.has_uncovered |= player.seat != self.mover
        player.seen_hand = player.hand()
        if player.seen_hand:
            self.tell_shown("show_hand", player, player.seen_hand)

    # Trashing and discarding

    def trash_cards(self, player: Player, cards: list[int], source: Zone) -> None:
        for card in cards:
            if source == "supply":
                self.take_from_supply(card)
            else:
                self.take(player, card, source)
                player.own(card, -1)
        self._add_to_trash(player, cards, source)

    def trash_played(self, player: Player, spot: int) -> None:
        card = player.in_play[spot]
        self.leave_play(player, spot)
        player.own(card, -1)
        self._add_to_trash(player, [card], "play")

    def _add_to_trash(self, player: Player, cards: list[int], source: Zone) -> None:
        self.trash = self.trash + cards
        if self.events is not None and cards:
            moved = self.moved_openly(player, cards, source, "trash")
            trash: events.Trash = {**moved, **self.counters(), "points": player.points()}
            self.tell("trash", trash)

    def discard(self, player: Player, cards: list[int], source: Zone = "hand") -> None:
        """From a hidden zone. The others see only the top card, which has the lowest number."""
        if not cards:
            return
        cards = sorted(cards)
        self.take(player, cards[0], source)
        for card in cards[1:]:
            if source == "hand":
                player.release_unseen(card)
            else:
                self.take(player, card, source)
            player.discard_unseen(card)
        player.discard_openly(cards[0])
        self.tell_in_secret("discarded", "discard", player, cards, source, "discard")

    def discard_revealed(self, player: Player, cards: list[int]) -> None:
        self.move("discard_shown", player, sorted(cards, reverse=True), "aside", "discard")

    def discard_aside(self, player: Player) -> None:
        self.discard_revealed(player, player.aside)

    def discard_deck(self, player: Player) -> None:
        self.has_uncovered = True
        size = player.deck_size
        player.discard_deck()
        moved = self.moved_openly(player, [player.discard_top], "deck", "discard")
        moved["count"] = size
        self.tell("discard_deck", moved)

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
        if self.events is not None and cards:
            self.tell_owner(private, player, cards, source, to)
            self.tell(public, self.moved(player, len(cards), source, to))

    def tell_owner(
        self, event: str, player: Player, cards: list[int], source: Zone, to: Zone
    ) -> None:
        seat, named = player.seat, names(cards)
        secret: events.MovedInSecret = {"seat": seat, "from": source, "to": to, "cards": named}
        self.tell(event, secret, [seat])

    def moved(self, player: Player, count: int, source: Zone, to: Zone) -> events.Moved:
        top = name_of(player.discard_top)
        return {"seat": player.seat, "from": source, "to": to, "count": count, "top": top}

    def moved_openly(
        self, player: Player, cards: list[int], source: Zone, to: Zone
    ) -> events.MovedOpenly:
        return {**self.moved(player, len(cards), source, to), "cards": names(cards)}

    def counters(self) -> events.Counters:
        phase = PHASES[self.phase]
        return events.Counters(phase=phase, actions=self.actions, buys=self.buys, coins=self.coins)
