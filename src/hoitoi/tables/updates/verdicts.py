"""What a move would be, or why it would be refused."""

from hoitoi.core.errors import IllegalMove
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.table import Table
from hoitoi.tables.shapes import Phrase, Verdict


def verdict_on(table: Table, player: Player, wanted: int | None, move: str) -> Verdict:
    mover = table.require_seat(player, wanted)
    table.require_open()
    state = table.started().state
    try:
        action = state.parse(mover, move)
    except IllegalMove as error:
        key, args = error.reason
        return Verdict(legal=False, reason=str(error), key=key, args=args)
    verdict = Verdict(legal=True, move=state.notation(mover, action))
    if (meaning := state.meaning(mover, action)) is not None:
        verdict.meaning = Phrase(state.setup.game.english(meaning), *meaning)
    return verdict
