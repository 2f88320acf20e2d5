"""Who sits where, and who is the host."""

from typing import NamedTuple

from hoitoi.tables.entries import (
    HUMAN,
    BotSeated,
    ClaimAnswered,
    Claimed,
    Marked,
    Plan,
    Player,
    Returned,
    Seated,
    SeatEntry,
    StoodIn,
    Swapped,
    Vacated,
)


class Chair(NamedTuple):
    player: Player | None = None
    bot: str | None = None  # beside a player, it stands in for them
    guest: bool = False
    learner: bool = False

    @property
    def name(self) -> str | None:
        return self.player.name if self.player else None

    def is_held_by(self, player_id: str) -> bool:
        return self.player is not None and self.player.id == player_id


EMPTY = Chair()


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
        self.claims: dict[str, Claimed] = {}  # by the claimant's id
        self.barred: set[str] = set()
        self.have_sat: set[str] = set()

    def follow(self, entry: SeatEntry | Marked) -> None:
        match entry:
            case Seated(seat, player, guest):
                self[seat] = Chair(player, guest=guest)
                self.claims.pop(player.id, None)
                self.have_sat.add(player.id)
            case BotSeated(seat, bot):
                self._replace(seat, Chair(bot=bot), bar=True)
            case Vacated(seat, removed):
                self._replace(seat, EMPTY, bar=removed)
            case Swapped(seat, other):
                self[seat], self[other] = self[other], self[seat]
                self.arranged = True
            case StoodIn(seat, bot):
                self[seat] = self[seat]._replace(bot=bot)
            case Returned(seat):
                self[seat] = self[seat]._replace(bot=None)
            case Marked(seat, learner):
                self[seat] = self[seat]._replace(learner=learner)
            case Claimed(_, player):
                self.claims[player.id] = entry
            case ClaimAnswered(claimant, approved):
                claim = self.claims.pop(claimant)
                if approved:
                    self._hand_over(claim)

    def _replace(self, seat: int, chair: Chair, bar: bool) -> None:
        gone, self[seat] = self[seat].player, chair
        self.claims = {id: claim for id, claim in self.claims.items() if claim.seat != seat}
        if bar and gone and gone.id != self.host and not self.held_by(gone):
            self.barred.add(gone.id)

    def _hand_over(self, claim: Claimed) -> None:
        """With all that the lost browser held: its other seats, and the host's part."""
        lost = self[claim.seat].player
        for seat in self.held_by(lost):
            heir = Player(claim.player.id, self[seat].name or "")
            self._replace(seat, self[seat]._replace(player=heir), bar=False)
        if lost and lost.id == self.host:
            self.host = claim.player.id

    def free(self) -> list[int]:
        return [seat for seat, chair in enumerate(self) if chair == EMPTY]

    def people(self) -> list[int]:
        """The seats that people are playing themselves."""
        return [seat for seat, chair in enumerate(self) if chair.player and not chair.bot]

    def held_by(self, player: Player | None) -> list[int]:
        if player is None:
            return []
        return [seat for seat, chair in enumerate(self) if chair.is_held_by(player.id)]

    def any_guest(self, seats: list[int]) -> bool:
        return any(self[seat].guest for seat in seats)
