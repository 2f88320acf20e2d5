"""Moves a seat to another device. Whoever has it sees its hand, so no other player decides alone.

Anyone can make a second player and claim a seat with it. So a claim takes the seat's holder, or
all the other players at the table, and the holder can always take the seat back.
"""

from hoitoi.tables.errors import Conflict, Forbidden, reason
from hoitoi.tables.limits import MOST_CLAIMS
from hoitoi.tables.log.chairs import Claim
from hoitoi.tables.log.entries import (
    ClaimAnswered,
    Claimed,
    Entry,
    Player,
    Recovered,
    TakenBack,
    Vouched,
)
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests.seating import checked_seat, require_not_barred

FEWEST_INDEPENDENT = 2


def claim(table: Table, player: Player, seat: int) -> list[Entry]:
    """Someone who had the seat before needs nobody's consent."""
    table.require_status("waiting", "playing")
    table.require_unsealed()  # the claimant may be playing the same cards at another table
    chairs = table.chairs
    if checked_seat(table, seat) in chairs.lost_by(player):
        return [TakenBack(player.id)]
    require_not_barred(table, player)
    if chairs.held_by(player) or chairs[seat].player is None:
        raise Conflict(*reason("no_claim"))
    if earlier := chairs.claims.get(player.id):
        return [] if earlier.seat == seat else [Claimed(seat, player)]
    if len(chairs.claims) >= MOST_CLAIMS:
        raise Conflict(*reason("too_many_claims"))
    return [Claimed(seat, player)]


def vouchers(table: Table, claim: Claim) -> list[int]:
    """The seats of those who can together give the seat away; none, if they are too few."""
    chairs = table.chairs
    holders = chairs.held_by(chairs[claim.seat].player)
    others = {
        seat: chair.player.id
        for seat, chair in enumerate(chairs)
        if chair.player and not chair.guest and seat not in holders
    }
    independent = {id for seat, id in others.items() if chairs[seat].independent}
    # Before the start, one person could fill the free seats with players of their own making.
    overseen = table.status == "playing" or chairs.host in independent
    return list(others) if overseen and len(independent) >= FEWEST_INDEPENDENT else []


def yet_to_vouch(table: Table, claim: Claim) -> list[int]:
    return [
        seat
        for seat in vouchers(table, claim)
        if not any(map(table.chairs[seat].is_held_by, claim.vouched))
    ]


def is_asked(table: Table, player: Player, claim: Claim) -> bool:
    asked = [claim.seat, *yet_to_vouch(table, claim)]
    return any(table.chairs[seat].is_held_by(player.id) for seat in asked)


def answer(table: Table, player: Player, claimant: str, yes: bool) -> list[Entry]:
    """One refusal ends a claim. The claimant withdraws it by refusing it."""
    table.require_status("waiting", "playing")
    if (claim := table.chairs.claims.get(claimant)) is None:
        raise Conflict(*reason("answered"))
    own = set(table.chairs.held_by(player))
    holds, vouches = claim.seat in own, bool(own.intersection(vouchers(table, claim)))
    if not yes and (holds or vouches or player.id == claimant):
        return [ClaimAnswered(claimant, approved=False)]
    if holds:
        return [ClaimAnswered(claimant, approved=True, by="holder")]
    if not vouches:
        raise Forbidden(*reason("not_yours_to_give"))
    if own.issuperset(yet_to_vouch(table, claim)):
        return [ClaimAnswered(claimant, approved=True, by="table")]
    return [] if player.id in claim.vouched else [Vouched(claimant, player.id)]


def announce_recovery(table: Table, player_id: str, reversed: bool) -> list[Entry]:
    seated = any(chair.is_held_by(player_id) for chair in table.chairs)
    return [Recovered(player_id, reversed)] if seated and table.status != "over" else []
