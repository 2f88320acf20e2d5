"""What the lab counts in TransAmerica."""

from typing import ClassVar, cast

from hoitoi.core.usage import Usage
from hoitoi.games.transamerica.rules.board import COSTS, LINES, POINT_IDS
from hoitoi.games.transamerica.rules.position import Position


class TransAmericaUsage(Usage):
    groups: ClassVar[dict[str, str]] = {"line": "line", "city": "city"}

    def hears_events(self, seat: int, action: int) -> bool:
        return False

    def before_move(self, seat: int, action: int) -> None:
        position = cast(Position, self.state)
        if action < LINES:
            self.note(seat, "line", str(COSTS[action]))
        elif position.placing:
            for city in position.hands[seat]:
                self.note(seat, "city", POINT_IDS[city])

    def counts(self) -> dict[str, int]:
        return {"rounds": cast(Position, self.state).round()}
