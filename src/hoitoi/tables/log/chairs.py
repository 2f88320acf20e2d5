"""Who sits where, and who is the host."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hoitoi.tables.log.entries import (
    HUMAN,
    BotSeated,
    ClaimAnswered,
    Claimed,
    HostChanged,
    Marked,
    Plan,
    Player,
    Returned,
    Seated,
    SeatEntry,
    StoodIn,
    Swapped,
    TakenBack,
    Vacated,
    Vouched,
)

FORMER_HOLDERS_KEPT = 10  # the earliest of a seat's


class FormerHolder(NamedTuple):
    player: Player
    guest: bool
    independent: bool
    host: bool


class Chair(NamedTuple):
    player: Player | None = None
    bot: str | None = None  # beside a player, it stands in for them
    guest: bool = False
    learner: bool = False
    # False once another player has had a say in who sits here, who may thus be that player too.
    independent: bool = True
    former: tuple[FormerHolder, ...] = ()  # who can take it back, from the earliest

    @property
    def name(self) -> str | None:
        return self.player.name if self.player else None

    def is_held_by(self, player_id: str) -> bool:
        return self.player is not None and self.player.id == player_id


EMPTY = Chair()


@dataclass
class Claim:
    seat: int
    vouched: set[str] = field(default_factory=set)  # players' ids


class Chairs(list[Chair]):
    def __init__(self, plan: Plan) -> None:
        if plan.uploaded_names is None:
            super().__init__(EMPTY if seat == HUMAN else Chair(bot=seat) for seat in plan.seats)
        else:
            named = zip(plan.seats, plan.uploaded_names, strict=True)
            super().__init__(
                Chair(Player("", name)) if seat == HUMAN else Chair(bot=seat)
                for seat, name in named
            )
        self.host = plan.host
        self.arranged = False  # by the host, and so not to be shuffled
        self.claims: dict[str, Claim] = {}  # by the claimant's id
        self.barred: set[str] = set()
        self.have_sat: set[str] = set()

    def follow(self, entry: SeatEntry | Marked) -> None:
        match entry:
            case Seated(seat, player, guest):
                self._note_seated(player.id)
                self[seat] = Chair(player, guest=guest)
            case BotSeated(seat, bot):
                self._replace(seat, Chair(bot=bot, former=self[seat].former), bar=True)
            case Vacated(seat, removed):
                self._replace(seat, EMPTY, bar=removed)
            case Swapped(seat, other):
                self.reorder([{seat: other, other: seat}.get(at, at) for at in range(len(self))])
                self.arranged = True
            case StoodIn(seat, bot):
                self[seat] = self[seat]._replace(bot=bot)
            case Returned(seat):
                self[seat] = self[seat]._replace(bot=None)
            case Marked(seat, learner):
                self[seat] = self[seat]._replace(learner=learner)
            case HostChanged(player_id):
                self.host = player_id
            case Claimed(seat, player):
                self.claims[player.id] = Claim(seat)
            case Vouched(claimant, player_id):
                self.claims[claimant].vouched.add(player_id)
            case ClaimAnswered(claimant, approved):
                claim = self.claims.pop(claimant)
                if approved:
                    self._hand_over(claim.seat, entry)
            case TakenBack(player_id):
                self._take_back(player_id)

    def reorder(self, order: list[int]) -> None:
        """`order` has, for each seat, the one that its holder had before."""
        self[:] = [self[seat] for seat in order]
        for claim in self.claims.values():
            claim.seat = order.index(claim.seat)

    def _note_seated(self, player_id: str) -> None:
        """With a seat of their own, they have no claim to another."""
        self.have_sat.add(player_id)
        self.claims.pop(player_id, None)
        for seat, chair in enumerate(self):
            former = tuple(each for each in chair.former if each.player.id != player_id)
            self[seat] = chair._replace(former=former)

    def _replace(self, seat: int, chair: Chair, bar: bool) -> None:
        """Other claims are put afresh, or removing whoever has not vouched would settle them."""
        gone, self[seat] = self[seat].player, chair
        self.claims = {
            id: Claim(claim.seat) for id, claim in self.claims.items() if claim.seat != seat
        }
        if bar and gone and gone.id != self.host and not self.held_by(gone):
            self.barred.add(gone.id)

    def _hand_over(self, claimed: int, answer: ClaimAnswered) -> None:
        """A guest moves to a device of their own. Otherwise all that the old one held moves."""
        self._note_seated(answer.claimant)
        holder, by_holder = self[claimed].player, answer.by == "holder"
        assert holder is not None  # or the claim would have lapsed
        guest_leaves = self[claimed].guest and answer.by is not None
        hosts = holder.id == self.host and not guest_leaves
        for seat in [claimed] if guest_leaves else self.held_by(holder):
            old = self[seat]
            name, former = old.name or "", old.former
            if not (guest_leaves and by_holder):  # or the device could take the guest's hand
                former += (
                    FormerHolder(Player(holder.id, name), old.guest, old.independent, hosts),
                )
            heir = old._replace(
                player=Player(answer.claimant, name),
                guest=old.guest and not guest_leaves,
                independent=old.independent and by_holder and not old.guest,
                former=former[:FORMER_HOLDERS_KEPT],
            )
            self._replace(seat, heir, bar=False)
        if hosts:
            self.host = answer.claimant

    def _take_back(self, player_id: str) -> None:
        """Whoever has had the seat since then loses the right to do the same."""
        self.claims.pop(player_id, None)
        for seat, chair in enumerate(self):
            for place, (player, guest, independent, host) in enumerate(chair.former):
                if player.id == player_id:
                    former = chair.former[:place]
                    restored = Chair(player, None, guest, chair.learner, independent, former)
                    self._replace(seat, restored, bar=False)
                    self.host = player_id if host else self.host

    def free(self) -> list[int]:
        return [seat for seat, chair in enumerate(self) if chair == EMPTY]

    def people(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [seat for seat, chair in enumerate(self) if chair.player and not chair.bot]

    def held_by(self, player: Player | None) -> list[int]:
        if player is None:
            return []
        return [seat for seat, chair in enumerate(self) if chair.is_held_by(player.id)]

    def lost_by(self, player: Player) -> list[int]:
        """The seats that have moved to another device, and that the player can take back."""
        return [
            seat
            for seat, chair in enumerate(self)
            if any(each.player.id == player.id for each in chair.former)
        ]

    def of_one_person(self, seat: int) -> list[int]:
        """The seats of whoever sits there. Each guest on a device is a person of their own."""
        if self[seat].guest:
            return [seat]
        return [each for each in self.held_by(self[seat].player) if not self[each].guest]

    def any_guest(self, seats: list[int]) -> bool:
        return any(self[seat].guest for seat in seats)
