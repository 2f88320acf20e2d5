"""Plans the rest of a turn as a chain of jobs, and a place to stand for what comes after.

A job is going somewhere to treat, trade, build or cure. Every chain that fits into the actions
left is tried. Nothing is remembered: the plan is made again before each action.
"""

from typing import Final

from hoitoi.core.bits import has, members, set_of, size_of
from hoitoi.games.pandemic.bot.features import ANYWHERE, roads_for
from hoitoi.games.pandemic.bot.heuristic.features import Danger, Sets
from hoitoi.games.pandemic.bot.weights import HEURISTIC_WEIGHTS as WEIGHTS
from hoitoi.games.pandemic.bot.weights import fading
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_OF, COLOURS, LINKED, LINKS
from hoitoi.games.pandemic.rules.cards import (
    AIRLIFT,
    CITY_CARDS,
    FORECAST,
    FREE_LAB,
    IMMUNITY,
    NO_CARD,
    SILENT_NIGHT,
    of_colour,
)
from hoitoi.games.pandemic.rules.position import LABS, Position

WIN: Final = 1000.0
DEAREST_FARE: Final = 12.0  # a card worth more is not flown with, unless a cure is waiting
BEST_EVENTS: Final = [AIRLIFT, SILENT_NIGHT, FREE_LAB, FORECAST, IMMUNITY]


class Sickness:
    """The cubes of one colour in one city."""

    def __init__(self, city: int, colour: int, cubes: int, worths: list[float]) -> None:
        self.city = city
        self.colour = colour
        self.cubes = cubes
        self.worths = worths


class Trade:
    def __init__(self, giver: int, taker: int, card: int, gain: float, anywhere: bool) -> None:
        self.giver = giver
        self.taker = taker
        self.card = card
        self.gain = gain
        self.anywhere = anywhere


class Plan:
    """A chain's worth, and how it begins: go to `city`, and there make the move `action`."""

    def __init__(self, city: int) -> None:
        self.worth = 0.0
        self.city = city
        self.action = act.CONTINUE

    def consider(self, worth: float, city: int, action: int) -> None:
        if worth > self.worth:
            self.worth = worth
            self.city = city
            self.action = action


class Planner:
    """Plans for `seat` with what `viewer` knows."""

    def __init__(self, position: Position, viewer: int, seat: int) -> None:
        w = WEIGHTS
        self.position = position
        self.seat = seat
        self.role = position.roles[seat]
        self.sets = Sets(position, viewer)
        self.medic = position.seat_of("medic")
        self.specialist = position.seat_of("specialist")
        self.roads = roads_for(position.labs)
        self.labs = position.labs
        self.pawns = position.pawns.copy()
        self.sicknesses = self._find_sicknesses(Danger(position, viewer))
        self.trades = self._find_trades()
        self.cure_shares = fading(w.later_cure, w.cure_step)
        self.cube_shares = fading(w.later_cubes, w.cube_step)
        self.own_shares = fading(w.later_trade, w.own_step)
        self.partner_shares = fading(1.0, w.partner_step)
        self.may_fly = True  # a plan takes one flight at most

    def _find_sicknesses(self, danger: Danger) -> list[Sickness]:
        position = self.position
        found: list[Sickness] = []
        for city in range(CITIES):
            if not position.cubes[city]:
                continue
            share = 1.0
            for other in range(position.players):
                reach = 2 if other == self.medic else 1
                if other != self.seat and self.roads.distance(self.pawns[other], city) <= reach:
                    share = 1.0 - WEIGHTS.covered
            for colour in range(COLOURS):
                if cubes := position.cubes_at(city, colour):
                    worths = [share * worth for worth in danger.cube_worths(city, colour)]
                    found.append(Sickness(city, colour, cubes, worths))
        return found

    def _find_trades(self) -> list[Trade]:
        position, sets = self.position, self.sets
        found: list[Trade] = []
        for giver in range(position.players):
            anywhere = position.roles[giver].gives_any_card
            for taker in range(position.players):
                mine = self.seat == giver or self.seat == taker
                unwilling = position.decliners & (1 << giver | 1 << taker)
                if giver == taker or unwilling or not (mine or self.role.moves_others):
                    continue
                full = size_of(position.hands[taker]) >= position.hand_limit
                for card in members(sets.hands[giver] & CITY_CARDS):
                    if of_colour(sets.hands[taker], COLOUR_OF[card]) or sets.sizes[taker] < 5:
                        gain = sets.gain(giver, taker, card) - (WEIGHTS.overflow if full else 0.0)
                        if gain > 0:
                            found.append(Trade(giver, taker, card, gain, anywhere))
        return found

    # The plan

    def next_move(self) -> int:
        seat, left = self.seat, self.position.actions_left
        here = self.pawns[seat]
        plan = self.best(here, left)
        if self.role.moves_others:
            self._consider_errands(plan, here, left)
        if self.role.stores_events and self.position.stored == NO_CARD:
            self._consider_retrieving(plan, here, left)
        return plan.action if plan.city == here else self._step(seat, plan.city)

    def _step(self, pawn: int, goal: int) -> int:
        here = self.pawns[pawn]
        city = self.roads.next_city(here, goal)
        kind = act.WALK if has(LINKED[here], city) else act.SHUTTLE
        return kind + pawn * act.PAWN + city * act.TARGET

    def best(self, here: int, left: int) -> Plan:
        plan = self._prospect(self.seat, here, left)
        self._consider_treating(plan, here, left)
        if left:
            self._consider_curing(plan, here, left)
            self._consider_trading(plan, here, left)
            if self.labs == self.position.labs and size_of(self.labs) < LABS:
                self._consider_building(plan, here, left)
            if self.may_fly and here != ANYWHERE:
                self.may_fly = False
                self._consider_flying(plan, here, left)
                self.may_fly = True
        return plan

    def _prospect(self, seat: int, here: int, left: int) -> Plan:
        """The best job to head for with the actions left, and to do in a later turn."""
        plan, roads, sets = Plan(here), self.roads, self.sets
        if sets.curable(seat) >= 0:
            gain = self._cure_gain()
            for lab in members(self.labs):
                short = max(0, roads.distance(here, lab) - left)
                plan.consider(gain * self.cure_shares[short], lab, act.CONTINUE)
        guards = seat == self.specialist
        for sick in self.sicknesses:
            # Those who treat one cube at a time seldom stay for the last.
            kept = 0 if seat == self.medic else sick.cubes // 3
            gain = sick.worths[sick.cubes] - sick.worths[kept]
            if gain > plan.worth:
                short = max(0, roads.distance(here, sick.city) - left)
                share = self.cube_shares[short]
                if guards and short <= 1:
                    share *= 1.0 + WEIGHTS.guard
                plan.consider(gain * share, sick.city, act.CONTINUE)
        for trade in self.trades:
            if trade.gain > plan.worth and self._is_open(trade, seat):
                there = self.pawns[trade.giver + trade.taker - seat]
                city = there if trade.anywhere else trade.card
                short = max(0, roads.distance(here, city) - left)
                if trade.anywhere:
                    share = self.own_shares[0] * self.partner_shares[short]
                else:
                    share = (
                        self.own_shares[short] * self.partner_shares[roads.distance(there, city)]
                    )
                if short and there == city:
                    share *= WEIGHTS.partner_waiting
                plan.consider(trade.gain * share, city, act.CONTINUE)
        return plan

    def _is_open(self, trade: Trade, seat: int) -> bool:
        return (
            (seat == trade.giver or seat == trade.taker)
            and has(self.sets.hands[trade.giver], trade.card)
            and not has(self.sets.cured, COLOUR_OF[trade.card])
        )

    def _cure_gain(self) -> float:
        return WIN if size_of(self.sets.cured) == COLOURS - 1 else WEIGHTS.cure

    # The jobs. Each is done, planned on from, and undone.

    def _consider_treating(self, plan: Plan, here: int, left: int) -> None:
        is_medic = self.seat == self.medic
        if not left and not (is_medic and here == ANYWHERE):
            return
        for sick in self.sicknesses:
            cubes = sick.cubes
            cured = has(self.sets.cured, sick.colour)
            cost = self.roads.distance(here, sick.city) + (0 if is_medic and cured else 1)
            if cubes and cost <= left:
                sick.cubes = 0 if is_medic or cured else cubes - 1
                gain = sick.worths[cubes] - sick.worths[sick.cubes]
                gain += self.best(sick.city, left - cost).worth
                sick.cubes = cubes
                plan.consider(gain, sick.city, act.TREAT + sick.colour * act.TARGET)

    def _consider_curing(self, plan: Plan, here: int, left: int) -> None:
        sets, seat = self.sets, self.seat
        colour = sets.curable(seat)
        if colour < 0:
            return
        gain, hand = self._cure_gain(), sets.hands[seat]
        cards = [card for card in members(hand & CITY_CARDS) if COLOUR_OF[card] == colour]
        spent = set_of(cards[: sets.sizes[seat]])
        cure = act.CURE + colour * act.TARGET + of_colour(spent, colour) * act.CHOICE
        sets.hands[seat] ^= spent
        sets.cured ^= 1 << colour
        for lab in members(self.labs):
            rest = left - 1 - self.roads.distance(here, lab)
            if rest >= 0:
                after = WIN * float(rest) if gain == WIN else self.best(lab, rest).worth
                plan.consider(gain + after, lab, cure)
        sets.cured ^= 1 << colour
        sets.hands[seat] = hand

    def _consider_trading(self, plan: Plan, here: int, left: int) -> None:
        sets, seat = self.sets, self.seat
        for trade in self.trades:
            if not self._is_open(trade, seat):
                continue
            partner = trade.giver + trade.taker - seat
            there = self.pawns[partner]
            city = there if trade.anywhere else trade.card
            if self.role.moves_others and trade.anywhere and here != ANYWHERE:
                city = here
            rest = left - self.roads.distance(here, city) - (1 if there == city else 2)
            if rest < 0 or (there != city and not self.role.moves_others):
                continue
            gain = min(trade.gain * 2, sets.gain(trade.giver, trade.taker, trade.card))
            sets.hand_over(trade.giver, trade.taker, trade.card)
            self.pawns[partner] = city
            gain += self.best(city, rest).worth
            self.pawns[partner] = there
            sets.hand_over(trade.taker, trade.giver, trade.card)
            if there != city:
                action = act.SEND + city * act.TARGET
            elif seat == trade.giver:
                action = act.GIVE + trade.card * act.TARGET
            else:
                action = act.TAKE + trade.card * act.TARGET if self.position.open_hands else act.ASK
            plan.consider(gain, city, action + partner * act.PAWN)

    def _consider_building(self, plan: Plan, here: int, left: int) -> None:
        sets, seat = self.sets, self.seat
        free, hand = self.role.builds_free, sets.hands[seat]
        sites = hand & CITY_CARDS
        if free:
            sites = 0 if here == ANYWHERE else LINKED[here] | 1 << here
        for city in members(sites & ~self.labs):
            rest = left - 1 - self.roads.distance(here, city)
            if rest < 0:
                continue
            gain = WEIGHTS.lab * self.roads.savings[city]
            if not free:
                gain -= sets.loss(seat, city) + WEIGHTS.fare
                sets.hands[seat] ^= 1 << city
            if gain > 0 or sets.curable(seat) >= 0:
                self.labs ^= 1 << city
                plan.consider(gain + self.best(city, rest).worth, city, act.BUILD)
                self.labs ^= 1 << city
            sets.hands[seat] = hand

    def _consider_flying(self, plan: Plan, here: int, left: int) -> None:
        sets, seat, position = self.sets, self.seat, self.position
        hand, own = sets.hands[seat], seat * act.PAWN
        urgent = sets.curable(seat) >= 0
        cheapest, least = NO_CARD, WIN
        for card in members(hand & CITY_CARDS):
            fare = sets.loss(seat, card) + WEIGHTS.fare
            if fare < least:
                cheapest, least = card, fare
            if fare > DEAREST_FARE and not urgent:
                continue
            away = self.roads.distance(here, card)
            sets.hands[seat] ^= 1 << card
            if away > 2:
                worth = self.best(card, left - 1).worth - fare
                plan.consider(worth, here, act.FLY + own + card * act.TARGET)
            elif away < min(left, 2):
                self._consider_any_city(plan, card, left - away, fare, act.CHARTER + own)
            sets.hands[seat] = hand
        may_jet = position.may_jet(seat)
        if may_jet and has(self.labs, here) and cheapest != NO_CARD:
            sets.hands[seat] ^= 1 << cheapest
            self._consider_any_city(plan, here, left, least, act.JET + own + cheapest * act.EXTRA)
            sets.hands[seat] = hand
        if self.role.moves_others:
            for other in range(position.players):
                city = self.pawns[other]
                if other != seat and self.roads.distance(here, city) > 1:
                    worth = self.best(city, left - 1).worth
                    plan.consider(worth, here, act.SEND + own + city * act.TARGET)

    def _consider_any_city(self, plan: Plan, here: int, left: int, fare: float, way: int) -> None:
        onward = self.best(ANYWHERE, left - 1)
        if onward.city != ANYWHERE and onward.city != here:
            plan.consider(onward.worth - fare, here, way + onward.city * act.TARGET)

    # Jobs that can be done from any city, and so are only tried first.

    def _consider_errands(self, plan: Plan, here: int, left: int) -> None:
        """The dispatcher brings another pawn nearer to its own best job."""
        rest = self.best(here, left - 1).worth
        for pawn in range(self.position.players):
            if pawn == self.seat or has(self.position.decliners, pawn):
                continue
            there = self.pawns[pawn]
            now = self._prospect(pawn, there, 0).worth
            for city in members(set_of(LINKS[there] + self.pawns) ^ 1 << there):
                gain = self._prospect(pawn, city, 0).worth - now
                if pawn == self.medic:
                    gain += self._cleared_in(city)
                kind = act.WALK if has(LINKED[there], city) else act.SEND
                move = kind + pawn * act.PAWN + city * act.TARGET
                plan.consider(rest + WEIGHTS.errand * gain, here, move)

    def _cleared_in(self, city: int) -> float:
        worth = 0.0
        for sick in self.sicknesses:
            if sick.city == city and has(self.sets.cured, sick.colour):
                worth += sick.worths[sick.cubes]
        return worth

    def _consider_retrieving(self, plan: Plan, here: int, left: int) -> None:
        for card in BEST_EVENTS:
            if card in self.position.discards:
                worth = self.best(here, left - 1).worth + WEIGHTS.retrieve
                plan.consider(worth, here, act.RETRIEVE + card * act.TARGET)
                return
