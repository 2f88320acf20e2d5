"""The team's chance of winning as a turn begins, by a small network fitted to the crew's games."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.guide import logistic
from hoitoi.games.pandemic.board import CITIES, COLOURS, PER_COLOUR
from hoitoi.games.pandemic.cards import EPIDEMIC, EVENT_CARDS, ONE_COLOUR, ROLE_NAMES, SILENT_NIGHT
from hoitoi.games.pandemic.outlook import SAFE_SUPPLY, full_neighbours
from hoitoi.games.pandemic.position import FULL, Position
from hoitoi.games.pandemic.search.survey import (
    Collection,
    Roads,
    Team,
    Threats,
    bits_of,
    count_of,
    lowest,
    roads_for,
)
from hoitoi.games.pandemic.search.tastes import TASTES, learned

SIGNS_A_COLOUR: Final = 10
FAR: Final = 9

_FOUND: Final = learned("prognosis")
SIGN_WEIGHTS: Final[list[list[float]]] = _FOUND["signs"]  # by hidden unit
UNIT_WEIGHTS: Final[list[float]] = _FOUND["units"]


def chance_of_winning(table: Position) -> float:
    if table.is_over:
        return 1.0 if table.ending == "won" else 0.0
    signs = signs_of(table)
    present = [place for place in range(len(signs)) if signs[place]]
    log_odds = 0.0
    for unit, weights in enumerate(SIGN_WEIGHTS):
        total = 0.0
        for place in present:
            total += weights[place] * signs[place]
        log_odds += UNIT_WEIGHTS[unit] * total / (1.0 + abs(total))
    return logistic(log_odds)


def signs_of(table: Position) -> list[float]:
    """Each is of the order of one."""
    team, roads = Team(table, table.current, TASTES), roads_for(table.labs)
    turns, players, cures_to_go = int(team.turns), table.players, len(team.collections)
    signs = [1.0, turns / 12, min(turns, 8) / 4, min(turns, 4) / 2, cures_to_go / 2]
    signs += [float(players == 2), float(players == 3), float(not table.open_hands)]
    signs += [float(table.hand_limit - 7), roads.remoteness / 2]
    signs += [float(role in table.roles) for role in range(len(ROLE_NAMES))]

    held = cards = 0
    for seat in range(players):
        held |= table.events_of(seat)
        cards += count_of(table.hands[seat])
    to_come = table.every_card & EVENT_CARDS & ~(held | bits_of(table.discards) | table.spent)
    signs += [float(held >> card & 1) for card in range(SILENT_NIGHT, EPIDEMIC)]
    signs += [float(table.silent_night), float(count_of(to_come)) / 3, cards / players / 4]

    _add_disease(table, roads, signs)
    for collection in sorted(team.collections, key=lambda each: each.now):
        _add_collection(table, team, roads, collection, signs)
    return signs + [0.0] * (SIGNS_A_COLOUR * (COLOURS - cures_to_go))


def _add_disease(table: Position, roads: Roads, signs: list[float]) -> None:
    threats, quarantined = Threats(table, table.current), table.quarantined()
    twos = threes = twos_at_risk = threes_at_risk = at_once = chains = unattended = cured = 0.0
    for city in range(i64(CITIES)):
        colour = city // PER_COLOUR
        cubes = i64(table.cubes[city]) >> 2 * colour & FULL
        if cubes < 2:
            continue
        batch = threats.batch_of(city)
        risk = (batch.in_round + 0.15 * batch.returning) * (0.5 if quarantined >> city & 1 else 1)
        cured += table.is_cured(colour)
        if cubes == FULL:
            threes += 1.0
            threes_at_risk += risk
            at_once += batch.at_once
            chains += risk * full_neighbours(table, city, colour)
            unattended += risk * max(0, int(roads.distance(table.pawns[table.current], city)) - 2)
        else:
            twos += 1.0
            twos_at_risk += risk
    eradicated = len([each for each in range(COLOURS) if table.is_eradicated(each)])
    signs += [twos / 4, threes / 3, twos_at_risk / 2, threes_at_risk, at_once, chains]
    signs += [unattended / 2, cured / 3, float(eradicated), sum(table.supply) / 24 - 3]
    signs += [max(0, SAFE_SUPPLY - min(table.supply)) / 5, table.outbreaks / 4]
    signs += [max(0, table.outbreaks - 4) / 2, table.rate() - 2.0, threats.epidemic]
    signs += [(len(table.piles) - table.epidemics) / 3, len(table.infection_discards) / 10]


def _add_collection(
    table: Position, team: Team, roads: Roads, collection: Collection, signs: list[float]
) -> None:
    """How near the best hand is to a cure, and how hard the rest is to come by."""
    players: i64 = table.players
    taker, lack, wait = i64(0), i64(FAR), i64(0)
    for later in range(min(players, team.turns)):
        seat = (table.current + later) % players
        if collection.lack(seat) < lack:
            taker, lack, wait = seat, max(i64(0), collection.lack(seat)), later
    here: i64 = table.pawns[taker]
    spare, easy, meeting = collection.unseen - lack, i64(0), i64(FAR if lack else 0)
    for giver in range(players):
        if giver == taker or not lack:
            continue
        there: i64 = table.pawns[giver]
        spare += collection.held(giver)
        cards = team.hands[giver] & ONE_COLOUR << collection.colour * PER_COLOUR
        if giver == team.researcher and cards:
            easy = min(lack, collection.held(giver))
            meeting = min(meeting, roads.distance(here, there))
        while cards:
            city = lowest(cards)
            cards &= cards - 1
            meeting = min(meeting, roads.distance(here, city) + roads.distance(there, city))
    own_turns = (team.turns - wait + players - 1) // players
    signs += [collection.now / 40, float(lack) / 2, float(lack == 0), float(easy)]
    signs += [
        float(collection.unseen) / 5 if lack else 0.0,
        max(0, 3 - int(spare)) / 2 * (lack > 0),
    ]
    signs += [float(meeting) / 4, roads.to_lab[here] / 3 if lack < 2 else 0.0]
    signs += [float(max(i64(0), lack + 2 - own_turns)) / 2, float(spare < 0)]
