"""Lists what a seat could do this turn, and where it could stand afterwards, each with its gain."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, lowest, size_of
from hoitoi.games.pandemic.bot.beliefs import Threats
from hoitoi.games.pandemic.bot.readings import (
    ANYWHERE,
    NO_COLOUR,
    SAFE_SUPPLY,
    Collection,
    Team,
    full_neighbours,
    roads_for,
)
from hoitoi.games.pandemic.bot.weights import WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITIES, COLOURS, LINKS, PER_COLOUR
from hoitoi.games.pandemic.rules.cards import (
    AIRLIFT,
    CITY_CARDS,
    FORECAST,
    FREE_LAB,
    IMMUNITY,
    NO_CARD,
    ONE_COLOUR,
    SILENT_NIGHT,
)
from hoitoi.games.pandemic.rules.position import CUBES, FULL, LABS, Position

# The kinds of job.
TREATING: Final = 0
TRADING: Final = 1
CURING: Final = 2
BUILDING: Final = 3
FLYING: Final = 4
UNITING: Final = 5
ERRAND: Final = 6
RETRIEVING: Final = 7
LIFTING: Final = 8
# And of prospect: a job for a later turn, for which to stand well.
IDLING: Final = 9
NEAR_CUBES: Final = 10
NEAR_TRADE: Final = 11
NEAR_LAB: Final = 12

PATIENT_TURNS: Final = 8  # with fewer left, an event is no longer worth its full price
DEAREST_FARE: Final = 12.0  # a card worth more is not flown with, unless a cure is waiting
BEST_EVENTS: Final = [AIRLIFT, SILENT_NIGHT, FREE_LAB, FORECAST, IMMUNITY]

STAY: Final = -1
WIN: Final = 10_000.0
LAST_MARK: Final = 1 << 60
# What a plan can use up, besides the city cards.
A_FLIGHT: Final = 1 << CITIES
A_BUILDING: Final = A_FLIGHT << 1
A_CURE: Final = A_FLIGHT << 2
A_TRADE: Final = A_FLIGHT << 3  # a bit for each colour


class Job:
    def __init__(self, kind: i64, city: i64, cost: i64, gain: float, move: i64) -> None:
        self.kind = kind
        self.city = city  # where it is done; ANYWHERE if that does not matter
        self.cost = cost  # in actions, once there
        self.gain = gain
        self.move = move
        self.after: i64 = STAY if city == ANYWHERE else city  # where it leaves the pawn
        self.mark: i64 = 0  # a bit that it shares with jobs that would do the same
        self.needs: i64 = 0  # the mark of a job that must come first
        self.uses: i64 = 0
        self.colour: i64 = NO_COLOUR
        self.partner: i64 = -1
        self.shares = NO_SHARES  # a prospect's, by the steps that would be left to go


NO_SHARES: Final[list[float]] = []


class Agenda:
    """For `seat`, with what `viewer` knows. `events` are those that may start the plan."""

    def __init__(self, position: Position, viewer: int, seat: i64, left: i64, events: i64) -> None:
        self.position = position
        self.weights = WEIGHTS
        self.seat = seat
        self.left = left
        self.role = position.roles[seat]
        self.medic = position.seat_of("medic")
        self.specialist = position.seat_of("specialist")
        self.here: i64 = position.pawns[seat]
        self.team = Team(position, viewer)
        self.roads = roads_for(position.labs)
        self.has_dispatcher = position.seat_of("dispatcher") >= 0
        self.moves_again = self.team.turns > position.players
        self.jobs: list[Job] = []
        self.openers: list[Job] = []  # jobs that are only tried first
        self.prospects: list[Job] = []  # the greatest gain first
        self.last_mark: i64 = 1
        self.clearing: dict[int, float] = {}  # for the dispatcher: the medic's gain in a city

        self._add_cubes(Threats(position, viewer))
        self._add_labs(events)
        for collection in self.team.collections:
            if collection.lack(seat) <= 0:
                self._add_cure(collection, 0)
            self._add_trades(collection)
        self._add_flights(events)
        if self.role.moves_others:
            self._add_errands()
        if self.role.stores_events and position.stored == NO_CARD:
            self._add_retrieving()

        # Bounds on what the rest of a chain can gain.
        self.most_an_action = 0.0
        self.most_after = self.prospects[0].gain if self.prospects else 0.0
        for job in self.jobs:
            if job.cost:
                self.most_an_action = max(self.most_an_action, job.gain / float(job.cost))
            else:
                self.most_after += job.gain

    def _new_mark(self) -> i64:
        if self.last_mark < LAST_MARK:
            self.last_mark <<= 1
        return self.last_mark

    def _add_prospect(self, kind: i64, city: i64, gain: float, shares: list[float]) -> Job:
        job, place = Job(kind, city, 0, gain, act.CONTINUE), i64(len(self.prospects))
        job.shares = shares
        while place and self.prospects[place - 1].gain < gain:
            place -= 1
        self.prospects.insert(place, job)
        return job

    def _is_willing(self, other: i64) -> bool:
        return other == self.seat or not has(self.position.decliners, other)

    # Cubes

    def _add_cubes(self, threats: Threats) -> None:
        position, w = self.position, self.weights
        lateness = max(0.0, 1.0 - float(self.team.turns) / w.last_turns)
        scale = (1.0 + w.outbreaks * position.outbreaks * position.outbreaks) * (
            1.0 - lateness * (1.0 - w.late)
        )
        scale *= 1.0 + w.per_cure * (COLOURS - len(self.team.collections))
        quarantined: i64 = 0 if self.specialist == self.seat else position.quarantined()
        for city in range(i64(CITIES)):
            cubes: i64 = position.cubes[city]
            colour: i64 = 0
            while cubes:
                if cubes & FULL:
                    share = 1.0 - w.quarantined if has(quarantined, city) else 1.0
                    self._add_sickness(city, colour, cubes & FULL, threats, scale * share)
                cubes, colour = cubes >> 2, colour + 1

    def _add_sickness(
        self, city: i64, colour: i64, cubes: i64, threats: Threats, scale: float
    ) -> None:
        position, w = self.position, self.weights
        away, is_medic = self.roads.distance(self.here, city), self.seat == self.medic
        cured = position.is_cured(colour)
        if cubes == 1 and away > self.left - (0 if is_medic and cured else 1):
            return
        risk = at_once = 0.0
        if city // PER_COLOUR == colour:
            batch = threats.batch_of(city)
            risk = batch.in_round + (w.returning if batch.returning else 0.0)
            at_once = batch.at_once
        supply, share = position.supply[colour], self._left_to_me(city)
        each = w.low_supply * max(0, SAFE_SUPPLY - supply)
        if cured:
            each += w.last_cubes / (CUBES - supply)
        first = share * (w.first_cube + each)
        second = share * ((w.second_cube + w.second_at_risk * risk) * scale + each)
        third = 0.0
        if cubes == FULL:
            third = w.third_cube + w.third_at_risk * risk + w.third_at_once * at_once
            chain = 1.0 + w.chain * full_neighbours(position, city, colour)
            third = share * (third * chain * scale + each)

        mark, gain = self._new_mark(), 0.0
        for taken in range(i64(1), cubes + 1):
            top = cubes - taken
            gain += third if top == 2 else second if top == 1 else first
            if is_medic or cured:
                if top == 0:
                    self._add_treating(city, colour, 0 if is_medic and cured else 1, gain, mark)
            elif away + taken <= self.left or (top and taken < self.left):
                self._add_treating(city, colour, taken, gain, mark)
        if self.role.moves_others:
            self.clearing[city] = gain if cured else gain * w.medic_errand

        guards = self.seat == self.specialist
        if cubes > 1 and (self.moves_again or guards):
            later = gain * w.medic_later if is_medic else gain * w.later_cubes
            if cubes == FULL and not (is_medic or cured):
                later -= first * w.later_cubes  # few stay for the last cube
            if guards:
                job = self._add_prospect(NEAR_CUBES, city, later * (1 + w.guard), w.guard_shares)
            else:
                job = self._add_prospect(NEAR_CUBES, city, later, w.cube_shares)
            job.mark, job.colour = mark, colour

    def _add_treating(self, city: i64, colour: i64, cost: i64, gain: float, mark: i64) -> None:
        job = Job(TREATING, city, cost, gain, act.TREAT + colour * act.TARGET)
        job.mark, job.colour = mark, colour
        self.jobs.append(job)

    def _left_to_me(self, city: i64) -> float:
        position, share = self.position, 1.0
        for other in range(i64(position.players)):
            if other != self.seat:
                away = self.roads.distance(position.pawns[other], city)
                if other == self.medic and away <= 2:
                    return 1.0 - self.weights.covered_by_medic
                if away <= 1:
                    share = 1.0 - self.weights.covered
        return share

    # Labs and cures

    def _add_labs(self, events: i64) -> None:
        roads, w, here = self.roads, self.weights, self.here
        if len(roads.labs) == LABS:
            return
        worth = w.lab * (w.late_lab + (1.0 - w.late_lab) * float(self.team.turns) / CUBES)
        ready = self.team.curable(self.seat) != NO_COLOUR
        free = self.role.builds_free
        sites: i64 = self.team.hands[self.seat] & CITY_CARDS
        if free:
            sites = 1 << here
            for city in LINKS[here]:
                sites |= 1 << i64(city)
        sites &= ~roads.lab_bits
        while sites:
            site = lowest(sites)
            sites &= sites - 1
            if roads.distance(here, site) < self.left:
                gain = worth * roads.savings[site] - (0.0 if free else self._fare(site))
                if gain > 0 or ready:
                    job = Job(BUILDING, site, 1, gain, act.BUILD)
                    job.mark, job.uses = self._new_mark(), A_BUILDING | (0 if free else 1 << site)
                    self.jobs.append(job)
        if has(events, FREE_LAB):
            site = here if ready and roads.to_lab[here] > 1 else roads.best_site
            gain = worth * roads.savings[site] - w.free_lab * self._patience()
            job = Job(BUILDING, ANYWHERE, 0, gain, act.PLAY_FREE_LAB + site * act.TARGET)
            job.mark, job.uses = self._new_mark(), A_BUILDING
            self.openers.append(job)

    def _add_cure(self, collection: Collection, needs: i64) -> None:
        """At every lab, standing or planned. `needs` is a trade that completes the set."""
        w, colour = self.weights, collection.colour
        held = self.team.hands[self.seat] >> colour * PER_COLOUR & ONE_COLOUR
        for _ in range(-collection.lack(self.seat)):
            held &= held - 1
        move = act.CURE + colour * act.TARGET + held * act.CHOICE
        uses = A_CURE | held << colour * PER_COLOUR
        is_last = len(self.team.collections) == 1
        sites = [(lab, needs) for lab in self.roads.labs]
        for job in self.jobs + self.openers:
            if job.kind == BUILDING:
                site = job.city if job.cost else act.target_of(job.move)
                sites.append((site, needs | job.mark))
        for lab, before in sites:
            job = Job(CURING, lab, 1, WIN if is_last else w.cure, move)
            job.needs, job.uses, job.colour = before, uses, colour
            self.jobs.append(job)
            if self.moves_again:
                later = w.later_cure * (w.last_cure if is_last else w.cure)
                job = self._add_prospect(NEAR_LAB, lab, later, w.cure_shares)
                job.needs, job.uses, job.colour = before, uses, colour

    # Trades

    def _add_trades(self, collection: Collection) -> None:
        players: i64 = self.position.players
        for giver in range(players):
            if not collection.held(giver) or not self._is_willing(giver):
                continue
            most = collection.lack(giver) + (1 if giver == self.team.researcher else 0)
            for taker in range(players):
                mine = self.seat in (giver, taker)
                if taker == giver or not (mine or self.role.moves_others):
                    continue
                if 0 < collection.lack(taker) <= most and self._is_willing(taker):
                    gain = self._trade_gain(collection, giver, taker, 1)
                    if gain > 0 and mine:
                        self._add_own_trades(collection, giver, taker, gain)
                    elif gain > 0:
                        self._add_uniting(collection, giver, taker, gain)

    def _trade_gain(self, collection: Collection, giver: i64, taker: i64, cards: i64) -> float:
        over = size_of(self.position.hands[taker]) + cards - self.position.hand_limit
        return collection.gain(giver, taker, cards) - self.weights.overflow * max(0, int(over))

    def _cards_of(self, collection: Collection, seat: i64) -> i64:
        return self.team.hands[seat] & ONE_COLOUR << collection.colour * PER_COLOUR

    def _add_own_trades(self, collection: Collection, giver: i64, taker: i64, gain: float) -> None:
        partner = giver + taker - self.seat
        there: i64 = self.position.pawns[partner]
        cards, fetches = self._cards_of(collection, giver), self.role.moves_others
        if giver == self.team.researcher:
            card = lowest(cards)
            for count in range(i64(1), min(collection.held(giver), collection.lack(taker)) + 1):
                total = self._trade_gain(collection, giver, taker, count)
                self._add_trade(collection, giver, taker, card, there, count, total)
                if fetches and there != self.here:
                    self._add_trade(collection, giver, taker, card, self.here, count, total)
            self._add_meeting(collection, giver, taker, card, gain)
            return
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if card == there or fetches:
                self._add_trade(collection, giver, taker, card, card, 1, gain)
            self._add_meeting(collection, giver, taker, card, gain)

    def _add_trade(
        self, of: Collection, giver: i64, taker: i64, card: i64, city: i64, cards: i64, gain: float
    ) -> None:
        """Its move is the first only: a plan is made again after it."""
        partner, cost = giver + taker - self.seat, cards
        if self.position.pawns[partner] != city:
            move, cost = act.SEND + city * act.TARGET, cards + 1
        elif giver == self.seat:
            move = act.GIVE + card * act.TARGET
        else:
            move = act.TAKE + card * act.TARGET if self.position.open_hands else act.ASK
        if cost <= self.left:
            job = Job(TRADING, city, cost, gain, move + partner * act.PAWN)
            job.mark, job.uses = self._new_mark(), 1 << card | A_TRADE << of.colour
            job.colour, job.partner = of.colour, partner
            self.jobs.append(job)
            if taker == self.seat and of.lack(taker) == cards:
                self._add_cure(of, job.mark)

    def _add_meeting(self, of: Collection, giver: i64, taker: i64, card: i64, gain: float) -> None:
        w, partner = self.weights, giver + taker - self.seat
        if not has(self.team.moving, partner) or (taker == self.seat and not self.moves_again):
            return
        there: i64 = self.position.pawns[partner]
        if giver == self.team.researcher:
            gain *= w.as_researcher if giver == self.seat else w.with_researcher
            job = self._add_prospect(NEAR_TRADE, there, gain, w.partner_shares)
        else:
            share = w.partner_shares[self.roads.distance(there, card)]
            if self.has_dispatcher:
                share = max(share, w.dispatched)
            shares = w.waiting_shares if there == card else w.own_shares
            job = self._add_prospect(NEAR_TRADE, card, gain * w.hosting * share, shares)
        job.uses = 1 << card | A_TRADE << of.colour
        job.colour, job.partner = of.colour, partner

    # Flights

    def _fare(self, card: i64) -> float:
        w = self.weights
        is_full = size_of(self.team.hands[self.seat]) + 2 > self.position.hand_limit
        return self.team.loss(self.seat, card) + (w.full_hand_fare if is_full else w.fare)

    def _patience(self) -> float:
        return min(1.0, float(self.team.turns) / PATIENT_TURNS)

    def _add_flights(self, events: i64) -> None:
        position, own = self.position, self.seat * act.PAWN
        cards: i64 = self.team.hands[self.seat] & CITY_CARDS
        urgent = self.team.curable(self.seat) != NO_COLOUR
        cheapest, least = i64(NO_CARD), WIN
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            fare, away = self._fare(card), self.roads.distance(self.here, card)
            if fare < least:
                cheapest, least = card, fare
            if fare > DEAREST_FARE and not urgent:
                continue
            if away > 1:
                self._add_flight(ANYWHERE, card, card, fare, act.FLY + own + card * act.TARGET)
            if away < min(self.left, i64(3)):
                self._add_flight(card, ANYWHERE, card, fare, act.CHARTER + own)
        may_jet = self.role.flies_from_labs and position.engineer_flight
        if (
            may_jet
            and cheapest != NO_CARD
            and not (position.jetted and self.seat == position.current)
        ):
            for lab in self.roads.labs:
                if self.roads.distance(self.here, lab) == self.roads.to_lab[self.here]:
                    jet = act.JET + own + cheapest * act.EXTRA
                    self._add_flight(lab, ANYWHERE, cheapest, least, jet)
        if self.role.moves_others:
            for city in position.pawns:
                if self.roads.distance(self.here, city) > 1:
                    self._add_flight(
                        ANYWHERE, city, CITIES, 0.0, act.SEND + own + city * act.TARGET
                    )
        if has(events, AIRLIFT):
            price = self.weights.airlift * self._patience()
            job = Job(LIFTING, ANYWHERE, 0, -price, act.PLAY_AIRLIFT + own)
            job.after, job.uses = ANYWHERE, A_FLIGHT
            self.openers.append(job)

    def _add_flight(self, start: i64, end: i64, card: i64, fare: float, move: i64) -> None:
        job = Job(FLYING, start, 1, -fare, move)
        job.after, job.uses = end, A_FLIGHT | 1 << card
        self.jobs.append(job)

    # The dispatcher's and the planner's own

    def _add_uniting(self, of: Collection, giver: i64, taker: i64, gain: float) -> None:
        pawns, cards = self.position.pawns, self._cards_of(of, giver)
        if pawns[giver] == pawns[taker]:
            return
        for host, guest in ((giver, taker), (taker, giver)):
            city: i64 = pawns[host]
            if giver == self.team.researcher or has(cards, city):
                move = act.SEND + guest * act.PAWN + city * act.TARGET
                job = Job(UNITING, ANYWHERE, 1, gain * self.weights.unite, move)
                job.uses, job.colour, job.partner = A_TRADE << of.colour, of.colour, host
                self.openers.append(job)

    def _add_errands(self) -> None:
        """For each other pawn, its best step: a full set towards a lab, or the medic to cubes."""
        position, w, to_lab = self.position, self.weights, self.roads.to_lab
        for pawn in range(i64(position.players)):
            colour = self.team.curable(pawn)
            has_work = colour != NO_COLOUR or pawn == self.medic
            if pawn == self.seat or not has_work or not self._is_willing(pawn):
                continue
            there = position.pawns[pawn]
            best, most = there, 0.0
            for city in LINKS[there] + position.pawns:
                if colour == NO_COLOUR:
                    gain = self.clearing.get(city, 0.0) - self.clearing.get(there, 0.0)
                else:
                    nearer = w.cure_shares[to_lab[city]] - w.cure_shares[to_lab[there]]
                    gain = w.errand * w.cure * nearer * (1.0 if to_lab[there] > 3 else 0.4)
                if gain > most:
                    best, most = city, gain
            if best != there:
                kind = act.WALK if best in LINKS[there] else act.SEND
                job = Job(ERRAND, ANYWHERE, 1, most, kind + pawn * act.PAWN + best * act.TARGET)
                job.colour, job.partner = colour, pawn
                self.openers.append(job)

    def _add_retrieving(self) -> None:
        for card in BEST_EVENTS:
            if card in self.position.discards:
                move = act.RETRIEVE + card * act.TARGET
                job = Job(RETRIEVING, ANYWHERE, 1, self.weights.retrieve, move)
                job.mark = self._new_mark()
                self.jobs.append(job)
                return
