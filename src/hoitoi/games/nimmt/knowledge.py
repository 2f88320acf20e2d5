"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any

from hoitoi.games.nimmt.actions import DRAFT, KINDS, PLAY, VERBS
from hoitoi.games.nimmt.cards import NO_CARD, heads
from hoitoi.games.nimmt.position import Position, copied


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    seats = range(table.players)
    face_down = table.phase == PLAY
    return {
        "phase": VERBS[table.phase],
        "round": len(table.sheet) + (0 if table.is_over else 1),
        "turn": table.turn,
        "mover": None if face_down else table.mover,
        "hand": None if seat is None else table.hands[seat].copy(),
        "hand_sizes": [len(hand) for hand in table.hands],
        "open_hands": [held(table, each) for each in seats] if table.draft else None,
        "committed": [card != NO_CARD for card in table.picks],
        "picks": [
            None if face_down and each != seat else table.picks[each] or None for each in seats
        ],
        "rows": copied(table.rows),
        "offer": table.stock.copy() if table.phase == DRAFT else [],
        "history": [
            table.history[first : first + table.players]
            for first in range(0, len(table.history), table.players)
        ],
        "piles": copied(table.piles),
        "pile_heads": [heads(pile) for pile in table.piles],
        "totals": table.totals.copy(),
        "sheet": copied(table.sheet),
    }


def held(table: Position, seat: int) -> list[int]:
    """A hand together with its face-down card: all that the others know of it after a draft."""
    if table.phase == PLAY and table.picks[seat] != NO_CARD:
        return sorted([*table.hands[seat], table.picks[seat]])
    return table.hands[seat].copy()


def restore(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    table.read_options()
    undecided = sum([1 << each for each, done in enumerate(view["committed"]) if not done])
    phase = KINDS[view["phase"]]
    table.ask(undecided if phase == PLAY else 1 << view["mover"], phase)
    table.turn = view["turn"]
    table.picks = [card or NO_CARD for card in view["picks"]]
    table.lay_rows(copied(view["rows"]))
    table.piles = copied(view["piles"])
    table.history = [card for turn in view["history"] for card in turn]
    table.totals = list(view["totals"])
    table.sheet = copied(view["sheet"])
    table.stock = list(view["offer"])
    table.hands = [list(view["hand"]) if each == seat else [] for each in range(table.players)]

    unseen: list[int] = []
    if not table.draft:
        seen = set(table.pieces())
        unseen = table.stock = [card for card in table.whole_deck() if card not in seen]
        table.chance.shuffle(unseen)
    for other in range(table.players):
        if other == seat:
            continue
        face_down = table.phase == PLAY and view["committed"][other]
        if table.draft:
            hand = list(view["open_hands"][other])
        else:
            hand = [unseen.pop() for _ in range(view["hand_sizes"][other] + face_down)]
        if face_down:
            table.picks[other] = hand.pop(table.chance.pick(len(hand)))
        table.hands[other] = sorted(hand)
