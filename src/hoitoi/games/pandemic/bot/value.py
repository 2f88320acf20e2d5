"""The team's chance of winning as a turn begins, by a network fitted to the policy's games."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, lowest, set_of, size_of
from hoitoi.core.logistic import logistic
from hoitoi.games.pandemic.bot.beliefs import Threats
from hoitoi.games.pandemic.bot.features import (
    SAFE_SUPPLY,
    Collection,
    Roads,
    Team,
    full_neighbours,
    roads_for,
)
from hoitoi.games.pandemic.bot.weights import POLICY_WEIGHTS, load
from hoitoi.games.pandemic.rules.board import CITIES, COLOURS, PER_COLOUR
from hoitoi.games.pandemic.rules.cards import EPIDEMIC, EVENT_CARDS, ONE_COLOUR, SILENT_NIGHT
from hoitoi.games.pandemic.rules.position import FULL, Position
from hoitoi.games.pandemic.rules.roles import POOLS, ROLE_NAMES

FEATURES_A_COLOUR: Final = 10
FAR: Final = 9
FITTED_ROLES: Final = ROLE_NAMES[: POOLS["seven"]]

_FOUND: Final = load("value")
FEATURE_WEIGHTS: Final[list[list[float]]] = _FOUND["features"]  # by hidden unit
UNIT_WEIGHTS: Final[list[float]] = _FOUND["units"]


def chance_of_winning(position: Position) -> float:
    if position.is_over:
        return 1.0 if position.ending == "won" else 0.0
    features = features_of(position)
    present = [place for place in range(len(features)) if features[place]]
    log_odds = 0.0
    for unit, weights in enumerate(FEATURE_WEIGHTS):
        total = 0.0
        for place in present:
            total += weights[place] * features[place]
        log_odds += UNIT_WEIGHTS[unit] * total / (1.0 + abs(total))
    return logistic(log_odds)


def features_of(position: Position) -> list[float]:
    """Each is of the order of one."""
    team, roads = Team(position, position.current, POLICY_WEIGHTS), roads_for(position.labs)
    turns, players, cures_to_go = int(team.turns), position.players, len(team.collections)
    features = [1.0, turns / 12, min(turns, 8) / 4, min(turns, 4) / 2, cures_to_go / 2]
    features += [float(players == 2), float(players == 3), float(not position.open_hands)]
    features += [float(position.hand_limit - 7), roads.remoteness / 2]
    features += [float(position.seat_of(role) >= 0) for role in FITTED_ROLES]

    held = cards = 0
    for seat in range(players):
        held |= position.events_of(seat)
        cards += size_of(position.hands[seat])
    to_come = (
        position.every_card & EVENT_CARDS & ~(held | set_of(position.discards) | position.spent)
    )
    features += [float(has(held, card)) for card in range(SILENT_NIGHT, EPIDEMIC)]
    features += [float(position.silent_night), float(size_of(to_come)) / 3, cards / players / 4]

    _add_disease(position, roads, features)
    for collection in sorted(team.collections, key=lambda each: each.now):
        _add_collection(position, team, roads, collection, features)
    return features + [0.0] * (FEATURES_A_COLOUR * (COLOURS - cures_to_go))


def _add_disease(position: Position, roads: Roads, features: list[float]) -> None:
    threats, quarantined = Threats(position, position.current), position.quarantined()
    twos = threes = twos_at_risk = threes_at_risk = at_once = chains = unattended = cured = 0.0
    for city in range(i64(CITIES)):
        colour = city // PER_COLOUR
        cubes = i64(position.cubes[city]) >> 2 * colour & FULL
        if cubes < 2:
            continue
        batch = threats.batch_of(city)
        risk = (batch.in_round + 0.15 * batch.returning) * (0.5 if has(quarantined, city) else 1)
        cured += position.is_cured(colour)
        if cubes == FULL:
            threes += 1.0
            threes_at_risk += risk
            at_once += batch.at_once
            chains += risk * full_neighbours(position, city, colour)
            unattended += risk * max(
                0, int(roads.distance(position.pawns[position.current], city)) - 2
            )
        else:
            twos += 1.0
            twos_at_risk += risk
    eradicated = len([each for each in range(COLOURS) if position.is_eradicated(each)])
    features += [twos / 4, threes / 3, twos_at_risk / 2, threes_at_risk, at_once, chains]
    features += [unattended / 2, cured / 3, float(eradicated), sum(position.supply) / 24 - 3]
    features += [max(0, SAFE_SUPPLY - min(position.supply)) / 5, position.outbreaks / 4]
    features += [max(0, position.outbreaks - 4) / 2, position.rate() - 2.0, threats.epidemic]
    features += [
        (len(position.piles) - position.epidemics) / 3,
        len(position.infection_discards) / 10,
    ]


def _add_collection(
    position: Position, team: Team, roads: Roads, collection: Collection, features: list[float]
) -> None:
    """How near the best hand is to a cure, and how hard the rest is to come by."""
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
            city = lowest(cards)
            cards &= cards - 1
            meeting = min(meeting, roads.distance(here, city) + roads.distance(there, city))
    own_turns = (team.turns - wait + players - 1) // players
    features += [collection.now / 40, float(lack) / 2, float(lack == 0), float(easy)]
    features += [
        float(collection.unseen) / 5 if lack else 0.0,
        max(0, 3 - int(spare)) / 2 * (lack > 0),
    ]
    features += [float(meeting) / 4, roads.to_lab[here] / 3 if lack < 2 else 0.0]
    features += [float(max(i64(0), lack + 2 - own_turns)) / 2, float(spare < 0)]
