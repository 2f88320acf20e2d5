"""A whole position, and the words in which cards are written: cost, gain, play, ask, attack."""

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import has
from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.actions import GAIN, NAME, PASS, PLAY, SET_ASIDE, TOPDECK
from hoitoi.games.dominion.rules.card import ACTION, CARDS, NO_CARD, count, names, without
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.player import NOTHING, Player
from hoitoi.games.dominion.rules.tasks import (
    EVERY_KIND,
    NO_EFFECTS,
    NO_SPOT,
    Effect,
    Gain,
    Kind,
    Question,
    Run,
    Step,
    Task,
)
from hoitoi.games.dominion.rules.zones import ACTING, Zones


@mypyc_attr(serializable=True)
class Position(Zones):
    is_first_edition: bool
    piles_to_end: int
    turns_played: int  # not counting extra ones
    # The mover's points after each of those. Copies share it, so it may run on past them.
    history: list[int]

    # This turn
    is_extra_turn: bool
    action_runs: int
    kinds_played: i64
    kinds_gained_late: i64  # in the buy phase

    # What is being carried out
    run: Run
    question: Question | None
    pending: list[Task]  # the next is last
    floor: int  # how many tasks were pending when this step began
    spared: int  # the seats that the Attack being declared will pass by

    # These are replaced, never changed, so copies share them.
    picked: list[int]  # the answers to the question so far; their cards have not moved yet
    effects: list[Effect]  # for this turn
    due: list[Effect]  # from earlier turns, and still to be carried out as this one starts
    loot: list[int]  # what this run has trashed, and may yet gain

    def clear(self) -> None:
        """Before the deal: the options are read, and nothing has happened."""
        options = self.setup.options
        self.is_first_edition = options["edition"] == "first"
        self.piles_to_end = 4 if self.players > 4 and options["piles_to_end"] != "three" else 3
        self.turns_played = self.idle_turns = self.floor = self.spared = 0
        self.has_uncovered = False
        self.history, self.pending, self.gains = [], [], []
        self.trash = self.picked = self.loot = NOTHING
        self.due = NO_EFFECTS
        self.run = Run(NO_CARD, 0)
        self.question = None

    def copy_from(self, other: "Position") -> None:
        self.kingdom = other.kingdom
        self.supply = other.supply[:]
        self.in_stock = other.in_stock
        self.trash = other.trash
        self.seats = [player.copy() for player in other.seats]
        self.gains = [gain.copy() for gain in other.gains]
        self.idle_turns = other.idle_turns
        self.has_uncovered = False
        self.mover = other.mover
        self.phase = other.phase
        self.actions = other.actions
        self.buys = other.buys
        self.coins = other.coins
        self.is_first_edition = other.is_first_edition
        self.piles_to_end = other.piles_to_end
        self.turns_played = other.turns_played
        self.history = other.history
        self.is_extra_turn = other.is_extra_turn
        self.action_runs = other.action_runs
        self.kinds_played = other.kinds_played
        self.kinds_gained_late = other.kinds_gained_late
        self.run = other.run
        self.question = other.question
        self.pending = other.pending.copy()
        self.floor = other.floor
        self.spared = other.spared
        self.picked = other.picked
        self.effects = other.effects
        self.due = other.due
        self.loot = other.loot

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

    def is_mover(self, player: Player) -> bool:
        return player.seat == self.mover

    # Costs

    def cost(self, card: int) -> int:
        return self.cost_in_phase(card, self.phase != ACTING)

    def price(self, card: int) -> int:
        """A purchase starts the buy phase, and so always has that phase's cost."""
        return self.cost_in_phase(card, True)

    def cost_in_phase(self, card: int, buying: bool) -> int:
        if not self.kingdom.discounters:
            return self.kingdom.costs[card]
        definition = CARDS[card]
        cost = definition.cost - definition.own_discount(self, buying)
        for effect in self.effects:
            cost -= CARDS[effect.run.card].discount(self, card)
        return max(cost, 0)

    def costing_up_to(self, most: int, buying: bool = False) -> i64:
        """The kinds, even those whose piles are empty."""
        kingdom = self.kingdom
        if most < 0:
            return 0
        kinds: i64 = kingdom.printed_up_to[min(most, len(kingdom.printed_up_to) - 1)]
        if kingdom.discounters:
            dearer = kingdom.every_kind & ~kinds
            for card in kingdom.listed(dearer) if self.effects else kingdom.self_discounters:
                if self.cost_in_phase(card, buying or self.phase != ACTING) <= most:
                    kinds |= kingdom.kind(card)
        return kinds

    # What comes next

    def schedule(self, step: Step, run: Run, seat: int) -> None:
        """It follows all that this step has set going, and comes before what was pending."""
        self.pending.insert(self.floor, Task(step, run, seat))

    def is_interrupted(self) -> bool:
        """Whether this step has set something going that must be finished first."""
        return self.question is not None or len(self.pending) > self.floor

    def then(self) -> None:
        """The card's `finish` follows."""
        self.schedule("finish", self.run, self.run.seat)

    def attack(self) -> None:
        for other in self.others():
            if has(self.run.victims, other.seat):
                self.schedule("hit", self.run, other.seat)
        self.then()

    def each_other(self) -> None:
        for other in self.others():
            self.schedule("offer", self.run, other.seat)

    # Playing

    def play(self, player: Player, card: int, source: Zone, runs: int = 1) -> None:
        """It uses no action."""
        repeater = self.run.spot if runs > 1 else NO_SPOT
        run = self.put_in_play(player, card, source, repeater)
        self.schedule("run", run, player.seat)
        for _ in range(runs - 1):
            self.schedule("again", Run(card, player.seat, run.spot, repeater, True), player.seat)

    def put_in_play(self, player: Player, card: int, source: Zone, repeater: int) -> Run:
        self.take(player, card, source)
        player.in_play.append(card)
        self.add_printed(card)
        if self.events is not None:
            self.tell_played("play", player, [card], source)
        return Run(card, player.seat, len(player.in_play) - 1, repeater)

    def add_printed(self, card: int) -> None:
        """Its actions, buys and coins. Its cards wait until an Attack has been met."""
        definition = CARDS[card]
        self.actions += definition.actions
        self.buys += definition.buys
        self.coins += self.kingdom.coins[card]
        for adder in self.kingdom.coin_adders:
            if extra := CARDS[adder].extra_coins(self, card):
                self.coins += extra
                CARDS[adder].coins_added(self)

    def count_run(self, player: Player, card: int, spot: int) -> None:
        if player.seat != self.mover:
            return
        for watcher in self.kingdom.play_triggers:
            CARDS[watcher].on_play(self, player, spot)
        self.kinds_played |= self.kingdom.kind(card)
        if self.kingdom.is_a(card, ACTION):
            self.action_runs += 1

    def has_played(self, card: int) -> bool:
        """The mover, this turn."""
        return self.kingdom.among(self.kinds_played, card)

    def is_this_in_play(self) -> bool:
        return self.seats[self.run.seat].in_play[self.run.spot] != NO_CARD

    def trash_this(self) -> bool:
        """Whether it was still there to be trashed."""
        if not self.is_this_in_play():
            return False
        self.trash_played(self.seats[self.run.seat], self.run.spot)
        return True

    def move_this_to_mat(self) -> None:
        if self.is_this_in_play():
            owner, card = self.seats[self.run.seat], self.run.card
            self.leave_play(owner, self.run.spot)
            self.put(owner, card, "island_mat")
            self.tell_openly("set_aside", owner, [card], "play", "island_mat")

    def in_play(self, player: Player, types: int) -> list[int]:
        return [card for card in player.played() if self.kingdom.is_a(card, types)]

    def in_hand(self, player: Player, types: int) -> list[int]:
        return [card for card in player.hand() if self.kingdom.is_a(card, types)]

    # Bonuses

    def add_actions(self, number: int) -> None:
        self.actions += number
        self._tell_bonus("actions", number)

    def add_buys(self, number: int) -> None:
        self.buys += number
        self._tell_bonus("buys", number)

    def add_coins(self, number: int) -> None:
        self.coins += number
        self._tell_bonus("coins", number)

    def add_tokens(self, player: Player, number: int) -> None:
        player.tokens += number
        if self.events is not None and number:
            tokens = events.Tokens(
                seat=player.seat,
                card=CARDS[self.run.card].name,
                count=number,
                tokens=player.tokens,
                points=player.points(),
            )
            self.tell("tokens", tokens)

    # Effects that last

    def this_turn(self, subject: int = NO_CARD) -> None:
        self.effects = [*self.effects, Effect(self.run, subject)]

    def runs_this_turn(self, card: int) -> int:
        """How many of its `this_turn` effects stand."""
        found = 0
        for effect in self.effects:
            if effect.run.card == card:
                found += 1
        return found

    def use_up(self, card: int) -> None:
        """One of them."""
        first = [effect.run.card for effect in self.effects].index(card)
        self.effects = self.effects[:first] + self.effects[first + 1 :]

    def until_next_turn(self, subject: int = NO_CARD) -> None:
        owner = self.seats[self.run.seat]
        owner.effects = [*owner.effects, Effect(self.run, subject)]

    def aimed_at(self, victim: Player, card: int) -> list[Effect]:
        """The lasting effects of that Attack's runs that have the seat among their victims."""
        return [
            effect
            for attacker in self.seats
            for effect in attacker.effects
            if effect.run.card == card and has(effect.run.victims, victim.seat)
        ]

    # Gaining

    def gain(self, player: Player, card: int, to: Zone = "discard") -> None:
        """From the supply, if there is one left when its turn comes."""
        if self.is_interrupted():
            self.pending.insert(self.floor, Task("gain", self.run, player.seat, card, to))
        elif self.supply[card]:
            self.receive(player, card, "supply", to, None, False)

    def receive(
        self, player: Player, card: int, source: Zone, to: Zone, asker: Run | None, is_bought: bool
    ) -> None:
        """Every gain comes through here, a purchase too."""
        if asker is not None or (self.kingdom.gain_watchers and self._is_watched(card)):
            top, size = player.discard_top, player.discard_size
            self.gains.append(Gain(card, player.seat, to, is_bought, asker, top, size))
            self.schedule("triggers", Run(card, player.seat), player.seat)
        if source == "supply":
            self.take_from_supply(card)
        else:
            self.trash = without(self.trash, [card])
        player.own(card, 1)
        self.put(player, card, to)
        if player.seat == self.mover:
            kind = self.kingdom.kind(card)
            player.kinds_gained |= kind
            if self.phase != ACTING:
                self.kinds_gained_late |= kind
        if self.events is not None:
            self._tell_gained(player, card, source, to, is_bought)

    def _is_watched(self, gained: int) -> bool:
        watchers = self.kingdom.gain_watchers
        return self.kingdom.among(watchers, gained) or self.is_in_use(watchers)

    def topdeck_gained(self, gain: Gain) -> None:
        if not gain.is_lost:
            gain.is_lost = True
            self.move("topdeck_shown", self.seats[gain.seat], [gain.card], gain.zone, "deck")

    # Questions. One about a hidden zone is put whenever the zone has a card, fitting or not.

    def ask(self, kind: Kind, player: Player, zone: Zone | None) -> Question:
        assert not self.is_interrupted(), "this question would come too soon: see `Card.play`"
        question = self.question = Question(kind, self.run, player.seat, zone)
        return question

    def must(
        self,
        player: Player,
        verb: int,
        number: int = 1,
        zone: Zone = "hand",
        only: i64 = EVERY_KIND,
    ) -> Question:
        """That many cards, or as many as there are."""
        question = self.ask("pick", player, zone)
        question.verb, question.fits = verb, only
        if zone == "hand":
            question.number = min(number, player.hand_size)
        elif zone not in ("supply", "trash"):
            question.number = min(number, len(self.cards_in(player, zone)))
        return question

    def may(
        self,
        player: Player,
        verb: int,
        number: int = 1,
        zone: Zone = "hand",
        only: i64 = EVERY_KIND,
    ) -> Question:
        """The same, or none."""
        question = self.must(player, verb, number, zone, only)
        question.stop = "at_first"
        return question

    def may_up_to(
        self, player: Player, verb: int, most: int, zone: Zone = "hand", only: i64 = EVERY_KIND
    ) -> None:
        self.must(player, verb, most, zone, only).stop = "any_time"

    def may_repeat(self, player: Player, only: i64, runs: int) -> Question:
        question = self.may(player, PLAY, only=only)
        question.runs = runs
        return question

    def must_set_aside(self, player: Player, to: Zone) -> None:
        self.must(player, SET_ASIDE).to = to

    def must_gain(
        self, player: Player, cost: int, to: Zone = "discard", only: i64 = EVERY_KIND
    ) -> Question:
        """A card that costs up to that."""
        fits = self.in_stock & self.costing_up_to(cost) & only
        return self.must_gain_one_of(player, fits, cost, "supply", to)

    def must_gain_exactly(self, player: Player, cost: int) -> Question:
        question = self.must_gain(player, cost, only=~self.costing_up_to(cost - 1))
        question.is_exact = True
        return question

    def must_gain_one_of(
        self, player: Player, kinds: i64, cost: int, zone: Zone, to: Zone = "discard"
    ) -> Question:
        question = self.must(player, GAIN, 1, zone, kinds)
        question.cost, question.to = cost, to
        return question

    def name_a_card(self, player: Player) -> Question:
        """Any pile's, or nothing."""
        return self.may(player, NAME, 1, "supply", self.kingdom.every_kind)

    def put_back_in_order(self, player: Player) -> None:
        """What is still aside."""
        if len(set(player.aside)) > 1:
            self.must(player, TOPDECK, len(player.aside), "aside")
        else:
            self.put_back(player)

    def pass_cards(self) -> None:
        """Each seat that has a card in hand gives one to the next such seat, all at once."""
        if len([player for player in self.seats if player.hand_size]) > 1:
            self.ask("pick", self.seats[self.mover], "hand").verb = PASS

    def choose(self, player: Player, number: int = 1) -> None:
        """That many different ones of the card's `branches`."""
        self.ask("branch", player, None).number = number

    def sort(self, player: Player, playable: i64 = 0) -> None:
        """Each card that it is looking at is trashed, discarded or put back."""
        if player.looking:
            question = self.ask("sort", player, "looking")
            question.number, question.fits = len(player.looking), playable

    def ask_fate(self, player: Player, zone: Zone | None, subject: int = NO_CARD) -> Question:
        question = self.ask("fate", player, zone)
        question.subject = subject
        return question

    def may_hold(self, player: Player, card: int) -> bool:
        """As far as everyone knows. Nothing more is deduced, so a wait gives nothing away."""
        elsewhere = count(player.in_play, card) + count(player.put_away(), card)
        if self.gains:
            gain = self.gains[-1]
            is_its_own = gain.card == card and gain.seat == player.seat and not gain.is_lost
            elsewhere += int(is_its_own and gain.zone in ("discard", "deck"))
        return player.hand_size > 0 and player.owned[card] > elsewhere

    def may_react(self, player: Player, verb: int) -> None:
        """With the card whose trigger this is."""
        if self.may_hold(player, self.run.card):
            self.may(player, verb, only=self.kingdom.kind(self.run.card)).kind = "react"

    # Events

    def tell_played(self, event: str, player: Player, cards: list[int], source: Zone) -> None:
        play: events.Play = {**self.moved_openly(player, cards, source, "play"), **self.counters()}
        self.tell(event, play)

    def tell_run(self, event: str, run: Run) -> None:
        if self.events is not None:
            again: events.Again = {"seat": run.seat, "cards": names([run.card]), **self.counters()}
            self.tell(event, again)

    def _tell_bonus(self, event: str, number: int) -> None:
        if self.events is not None and number:
            card, counters = CARDS[self.run.card].name, self.counters()
            bonus: events.Bonus = {"seat": self.mover, "card": card, "count": number, **counters}
            self.tell(event, bonus)

    def _tell_gained(
        self, player: Player, card: int, source: Zone, to: Zone, is_bought: bool
    ) -> None:
        moved = self.moved_openly(player, [card], source, to)
        gain: events.Gain = {**moved, "card": CARDS[card].name, "points": player.points()}
        if is_bought:
            buy: events.Buy = {**gain, **self.counters()}
            self.tell("buy", buy)
        else:
            self.tell("gain" if source == "supply" else "steal", gain)
