"""What people ask of an evening. Each changes the copy that it is given, which is then stored."""

import secrets
import time
from random import Random

from hoitoi.club import games, standings
from hoitoi.club.errors import reason
from hoitoi.club.evening import Correction, Entrant, Evening, Round, Seats
from hoitoi.club.limits import FEWEST_PEOPLE, MOST_CORRECTIONS, MOST_PEOPLE, MOST_ROUNDS
from hoitoi.club.seating import Past, seat_round
from hoitoi.club.shapes import NewPoints, Spot
from hoitoi.tables.errors import Conflict, Forbidden
from hoitoi.tables.log.entries import Player
from hoitoi.tables.typed_text import clean_name

# Coming and going. A seating that has been drawn is mended, so that the organiser's swaps stand.


def check_in(evening: Evening, player: Player) -> None:
    """Also for someone who comes back, or has changed their name."""
    if evening.is_over:
        raise Conflict(*reason("club_over"))
    if (number := evening.number_of(player)) is None:
        if len(evening.entrants) >= MOST_PEOPLE:
            raise Conflict(*reason("club_full", most=MOST_PEOPLE))
        evening.entrants.append(Entrant(player, present=False))
        number = len(evening.entrants)
    was_here = evening.entrants[number - 1].present
    evening.entrants[number - 1] = Entrant(player)
    if (draft := evening.draft) and not was_here:
        if with_a_bot := next((each.seats for each in draft.groups if None in each.seats), None):
            with_a_bot[with_a_bot.index(None)] = number
        else:
            draft.byes.append(number)


def leave(evening: Evening, player: Player, number: int) -> None:
    """Their points stay."""
    if evening.number_of(player) != number:
        require_organiser(evening, player)
    if not 1 <= number <= len(evening.entrants):
        raise _stale()
    evening.entrants[number - 1].present = False
    if draft := evening.draft:
        if group := draft.group_of(number):
            group.seats[group.seats.index(number)] = draft.byes.pop() if draft.byes else None
        elif number in draft.byes:
            draft.byes.remove(number)
        _drop_empty_tables(evening, draft)


# The organiser's. Most name the round that is meant, so that a second tap does not reach the next.


def require_organiser(evening: Evening, player: Player) -> None:
    if player.id != evening.organiser.id:
        raise Forbidden(*reason("club_not_organiser"))


def draw(evening: Evening, round: int) -> None:
    _require_next(evening, round)
    if len(people := evening.present()) < FEWEST_PEOPLE:
        raise Conflict(*reason("club_too_few", least=FEWEST_PEOPLE))
    points = {line.number: line.points for line in standings.of_evening(evening)}
    evening.draft = seat_round(
        people,
        games.shape_of(evening.programme[round - 1]),
        Past(evening.rounds),
        Random(),
        evening.spare,
        evening.keep_partners,
        points if evening.pairing == "standing" and evening.rounds else None,
    )


def swap(evening: Evening, one: Spot, other: Spot) -> None:
    if (draft := evening.draft) is None:
        raise _stale()
    byes: Seats = [*draft.byes]

    def row_of(spot: Spot) -> Seats:
        rows = [byes, *(group.seats for group in draft.groups)]
        if spot.table >= len(rows) or rows[spot.table][spot.seat : spot.seat + 1] != [spot.entrant]:
            raise _stale()
        return rows[spot.table]

    here, there = row_of(one), row_of(other)
    here[one.seat], there[other.seat] = other.entrant, one.entrant
    draft.byes = [number for number in byes if number is not None]
    _drop_empty_tables(evening, draft)


def start(evening: Evening, round: int) -> None:
    """Its tables are opened once this is stored, so that a restart finds the same ones."""
    _require_next(evening, round)
    if (draft := evening.draft) is None:
        raise _stale()
    rules = evening.programme[round - 1]
    draft.duplicate = rules.duplicate and len(draft.groups) > 1
    draft.deals = games.draw_deals(rules) if draft.duplicate else []
    draft.started_at = time.time()
    for group in draft.groups:
        group.table = secrets.token_urlsafe(12)
    evening.rounds.append(draft)
    evening.draft = None


def correct(evening: Evening, asked: NewPoints) -> None:
    ended = [each for each in evening.rounds if each.ended]
    if asked.round > len(ended) or not (group := ended[asked.round - 1].group_of(asked.entrant)):
        raise _stale()
    if len(evening.corrections) >= MOST_CORRECTIONS:
        raise Conflict(*reason("club_too_many_corrections", most=MOST_CORRECTIONS))
    seat, why = group.seats.index(asked.entrant), asked.why.strip() and clean_name(asked.why)
    before = group.points[seat]
    # Pages show one decimal, so 66.7 means two thirds, and ties with it.
    after = next((each for each in group.points if round(each, 1) == asked.points), asked.points)
    if after != before:
        group.points[seat] = after
        evening.corrections.append(Correction(asked.round, asked.entrant, before, after, why))


def add_round(evening: Evening, round: int) -> None:
    """With the rules of the last."""
    if round != len(evening.programme) + 1 or not evening.programme:
        raise _stale()
    if round > MOST_ROUNDS:
        raise Conflict(*reason("club_rounds", most=MOST_ROUNDS))
    evening.programme.append(evening.programme[-1])


def finish(evening: Evening) -> None:
    """Without the rounds that have not started."""
    if evening.in_play:
        raise _stale()
    del evening.programme[len(evening.rounds) :]
    evening.draft = None


def _require_next(evening: Evening, round: int) -> None:
    if evening.is_over:
        raise Conflict(*reason("club_over"))
    if evening.in_play or round != len(evening.rounds) + 1:
        raise _stale()


def _drop_empty_tables(evening: Evening, draft: Round) -> None:
    draft.groups = [group for group in draft.groups if any(group.seats)]
    if not draft.groups:
        evening.draft = None


def _stale() -> Conflict:
    return Conflict(*reason("club_stale"))
