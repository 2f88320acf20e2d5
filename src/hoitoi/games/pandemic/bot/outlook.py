"""A position, and a plan in it, as the numbers that the network reads."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, lowest, set_of, size_of, without_lowest
from hoitoi.core.inputs import Inputs
from hoitoi.games.pandemic.bot.beliefs import Threats, epidemic_chance
from hoitoi.games.pandemic.bot.chains import Plan
from hoitoi.games.pandemic.bot.jobs import NEAR_LAB
from hoitoi.games.pandemic.bot.readings import Collection, Team, full_neighbours, roads_for
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITIES, COLOURS, LINKS, PER_COLOUR
from hoitoi.games.pandemic.rules.cards import EVENT_CARDS, NO_CARD, ONE_COLOUR, SILENT_NIGHT
from hoitoi.games.pandemic.rules.position import CUBES, DISCARDING, DRAWN, FULL, Position
from hoitoi.games.pandemic.rules.roles import POOLS, ROLE_NAMES

MOST_SEATS: Final = 4
KNOWN_ROLES: Final = POOLS["seven"]  # any later one is read as having no role
FAR: Final = 9
SEAT_ROW: Final = KNOWN_ROLES + 6 + COLOURS
COLLECTION_ROW: Final = 30


class Outlook:
    """Uncured colours go from the one that is furthest from its cure."""

    def __init__(self, position: Position, viewer: int) -> None:
        self.position = position
        self.viewer = viewer
        self.team = Team(position, viewer)
        self.roads = roads_for(position.labs)
        self.threats = Threats(position, viewer)
        self.collections = sorted(self.team.collections, key=_worth_now)
        self.full_cities: list[int] = []

    def write_position(self, out: Inputs, best_worth: float) -> None:
        out.amount(int(min(best_worth, 120.0)))
        self._write_stage(out)
        self._write_disease(out)
        for later in range(self.position.players):
            self._write_seat(out, (self.position.current + later) % self.position.players)
        out.field(SEAT_ROW * (MOST_SEATS - self.position.players))
        for collection in self.collections:
            self._write_collection(out, collection)
        out.field(COLLECTION_ROW * (COLOURS - len(self.collections)))

    def _write_stage(self, out: Inputs) -> None:
        position, held = self.position, i64(0)
        out.amount(self.team.turns)
        out.one(13, self.team.turns - 1)
        out.one(5, position.actions_left)
        out.one(DISCARDING + 2, position.phase)
        out.one(3, position.players - 2)
        out.flag(position.open_hands)
        out.amount(position.hand_limit)
        out.amount(int(10.0 * self.roads.remoteness))
        out.amount(len(self.roads.labs))
        for role in ROLE_NAMES[:KNOWN_ROLES]:
            out.flag(position.seat_of(role) >= 0)
        for hand in self.team.hands:
            held |= hand & EVENT_CARDS
        if position.stored != NO_CARD:
            held |= 1 << position.stored
        gone = held | set_of(position.discards) | position.spent
        out.members(5, held >> SILENT_NIGHT)
        out.amount(size_of(position.every_card & EVENT_CARDS & ~gone))
        out.flag(position.silent_night)

    def _write_disease(self, out: Inputs) -> None:
        position, quarantined = self.position, self.position.quarantined()
        here: i64 = position.pawns[position.current]
        twos = twos_at_risk = threes_at_risk = at_once = chains = unattended = cured = 0.0
        for city in range(i64(CITIES)):
            colour = city // PER_COLOUR
            cubes = i64(position.cubes[city]) >> 2 * colour & FULL
            if cubes < 2:
                continue
            batch, share = self.threats.batch_of(city), 0.5 if has(quarantined, city) else 1.0
            risk = share * (batch.in_round + (0.15 if batch.returning else 0.0))
            cured += 1.0 if position.is_cured(colour) else 0.0
            if cubes == FULL:
                self.full_cities.append(city)
                threes_at_risk += risk
                at_once += share * batch.at_once
                chains += risk * full_neighbours(position, city, colour)
                unattended += risk * float(max(i64(0), self.roads.distance(here, city) - 2))
            else:
                twos += 1.0
                twos_at_risk += risk
        for amount in (twos, twos_at_risk, threes_at_risk, at_once, chains, unattended, cured):
            out.amount(int(10.0 * amount))
        out.amount(len(self.full_cities))
        out.amount(len([each for each in range(COLOURS) if position.is_eradicated(each)]))
        out.amount(sum(position.supply))
        out.amount(min(position.supply))
        out.one(6, min(position.supply) // 2)
        out.amount(position.outbreaks)
        out.one(8, position.outbreaks)
        out.amount(position.rate())
        out.amount(int(20.0 * self.threats.epidemic))
        out.amount(int(20.0 * epidemic_chance(position, DRAWN)))
        out.amount(len(position.piles) - position.epidemics)
        out.amount(len(position.piles))
        out.amount(len(position.infection_discards))

    def _write_seat(self, out: Inputs, seat: int) -> None:
        position, city = self.position, self.position.pawns[seat]
        role = ROLE_NAMES.index(position.roles[seat].name)
        out.one(KNOWN_ROLES, role if role < KNOWN_ROLES else -1)
        out.amount(size_of(position.hands[seat]))
        out.amount(self.roads.to_lab[city])
        out.amount(self.roads.distance(position.pawns[position.current], city))
        out.amount(self._to_full_city(city))
        out.flag(has(self.team.hands[seat], city))
        out.flag(seat == self.viewer)
        out.field(COLOURS)
        for place, collection in enumerate(self.collections):
            out.add(place, collection.held(seat))

    def _to_full_city(self, start: i64) -> i64:
        least: i64 = FAR
        for city in self.full_cities:
            least = min(least, self.roads.distance(start, city))
        return least

    def _write_collection(self, out: Inputs, collection: Collection) -> None:
        """How near the best hand is to a cure, and how hard the rest is to come by."""
        position, team, roads = self.position, self.team, self.roads
        players: i64 = position.players
        taker, lack, wait = i64(0), i64(FAR), i64(0)
        for later in range(min(players, team.turns)):
            seat = (position.current + later) % players
            if collection.lack(seat) < lack:
                taker, lack, wait = seat, max(i64(0), collection.lack(seat)), later
        here: i64 = position.pawns[taker]
        spare, easy, meeting = collection.unseen - lack, i64(0), i64(FAR if lack else 0)
        for giver in range(players):
            if giver == taker or not lack:
                continue
            there: i64 = position.pawns[giver]
            spare += collection.held(giver)
            cards = team.hands[giver] & ONE_COLOUR << collection.colour * PER_COLOUR
            if giver == team.researcher and cards:
                easy = min(lack, collection.held(giver))
                meeting = min(meeting, roads.distance(here, there))
            while cards:
                city, cards = lowest(cards), without_lowest(cards)
                meeting = min(meeting, roads.distance(here, city) + roads.distance(there, city))
        own_turns = (team.turns - wait + players - 1) // players
        out.amount(int(collection.now))
        out.one(5, lack)
        out.one(MOST_SEATS, wait)
        out.amount(easy)
        out.amount(collection.unseen if lack else 0)
        out.one(6, max(i64(0), spare + 1) if lack else -1)
        out.amount(meeting)
        out.one(4, meeting // 2 if lack else -1)
        out.amount(roads.to_lab[here] if lack < 2 else 0)
        out.one(4, max(i64(0), lack + 2 - own_turns))
        out.amount(CUBES - position.supply[collection.colour])
        out.flag(taker == team.researcher)

    def write_plan(self, out: Inputs, plan: Plan, best_worth: float) -> None:
        position, job, behind = self.position, plan.job, best_worth - plan.worth
        out.amount(int(4.0 * min(behind, 30.0)))
        out.one(7, 0 if behind == 0.0 else 1 + int(min(behind, 30.0) / 1.5))
        out.one(NEAR_LAB + 1, job.kind)
        out.one(act.DECLINE + 1, plan.moves[0] & act.KIND)
        out.amount(len(plan.moves))
        out.flag(plan.moves[-1] == act.CONTINUE)
        out.signed(int(min(job.gain, 60.0)))
        self._write_colour(out, job.colour)
        later = (job.partner - position.current) % position.players
        out.one(MOST_SEATS, later if job.partner >= 0 else -1)

        end, card, treats = self._trace(plan)
        out.amount(treats)
        self._write_card(out, card)
        self._write_standing(out, end)
        is_placed = job.city < CITIES and job.colour >= 0
        out.amount(self.roads.distance(end, job.city))
        out.one(FULL, position.cubes_at(job.city, job.colour) - 1 if is_placed else -1)
        out.amount(full_neighbours(position, job.city, job.colour) if is_placed else 0)
        out.amount(int(20.0 * self.threats.batch_of(job.city).in_round))
        out.amount(int(20.0 * self.threats.batch_of(job.city).at_once))
        out.amount(int(10.0 * self.roads.savings[job.city]) if job.city < CITIES else 0)

    def _trace(self, plan: Plan) -> tuple[i64, i64, i64]:
        """Where it leaves the pawn, a city card that it spends, and how often it treats."""
        position = self.position
        end, card, treats = i64(position.pawns[position.current]), i64(NO_CARD), i64(0)
        for move in plan.moves:
            kind, target = move & act.KIND, act.target_of(move)
            if kind in (act.FLY, act.DISCARD):
                card = target
            elif kind in (act.CHARTER, act.BUILD) and has(self.team.hands[self.viewer], end):
                card = end
            elif kind == act.JET:
                card = act.extra_of(move)
            elif kind == act.TREAT:
                treats += 1
            is_moving = act.is_journey(kind) or kind == act.PLAY_AIRLIFT
            if is_moving and act.pawn_of(move) == position.current:
                end = target
        return end, card, treats

    def _write_colour(self, out: Inputs, colour: i64) -> None:
        """Its place among the uncured; or the last, if it is cured."""
        place: i64 = -1 if colour < 0 else COLOURS
        for at, collection in enumerate(self.collections):
            if collection.colour == colour:
                place = at
        out.one(COLOURS + 1, place)

    def _write_card(self, out: Inputs, card: i64) -> None:
        collection = self.team.collecting(card // PER_COLOUR) if card != NO_CARD else None
        self._write_colour(out, card // PER_COLOUR if card != NO_CARD else -1)
        out.amount(0 if collection is None else int(2.0 * collection.loss(self.viewer)))
        out.amount(0 if collection is None else collection.held(self.viewer))
        out.amount(0 if collection is None else collection.unseen)

    def _write_standing(self, out: Inputs, city: i64) -> None:
        position, team = self.position, self.team
        is_wanted = not position.is_cured(city // PER_COLOUR)
        out.amount(self.roads.to_lab[city])
        out.amount(self._to_full_city(city))
        out.amount(len(LINKS[city]))
        for later in range(MOST_SEATS):
            seat, is_seated = (
                (position.current + later) % position.players,
                later < position.players,
            )
            out.amount(self.roads.distance(position.pawns[seat], city) if is_seated else 0)
            out.flag(is_seated and position.pawns[seat] == city)
            out.flag(is_seated and is_wanted and has(team.hands[seat], city))
        researcher = position.pawns[team.researcher] if team.researcher >= 0 else city
        out.amount(self.roads.distance(researcher, city))


def _worth_now(collection: Collection) -> float:
    return collection.now
