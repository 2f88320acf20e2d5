"""What a seat sees, and a full position drawn from that."""

from collections.abc import Mapping
from typing import Any, TypedDict

from hoitoi.core.bits import bit, set_of
from hoitoi.games.nimmt.rules.cards import NO_CARD, heads
from hoitoi.games.nimmt.rules.notation import PHASES, VERBS, Verb
from hoitoi.games.nimmt.rules.position import DRAFT, PLAY, Position, copied


class View(TypedDict):
    phase: Verb
    round: int
    turn: int
    mover: int | None
    hand: list[int] | None
    hand_sizes: list[int]
    open_hands: list[list[int]] | None
    committed: list[bool]
    picks: list[int | None]
    rows: list[list[int]]
    row_heads: list[int]
    offer: list[int]
    history: list[list[int]]
    piles: list[list[int]]
    pile_heads: list[int]
    totals: list[int]
    sheet: list[list[int]]


def observe(position: Position, seat: int | None) -> View:
    seats, picks = range(position.players), position.picks
    face_down = position.phase == PLAY
    return {
        "phase": VERBS[position.phase],
        "round": position.round(),
        "turn": position.turn,
        "mover": None if face_down else position.mover,
        "hand": None if seat is None else position.hands[seat].copy(),
        "hand_sizes": [len(hand) for hand in position.hands],
        "open_hands": [held(position, each) for each in seats] if position.draft else None,
        "committed": [card != NO_CARD for card in picks],
        "picks": [None if face_down and each != seat else picks[each] or None for each in seats],
        "rows": copied(position.rows),
        "row_heads": [heads(row) for row in position.rows],
        "offer": position.stock.copy() if position.phase == DRAFT else [],
        "history": [
            position.history[first : first + position.players]
            for first in range(0, len(position.history), position.players)
        ],
        "piles": copied(position.piles),
        "pile_heads": [heads(pile) for pile in position.piles],
        "totals": position.totals.copy(),
        "sheet": copied(position.sheet),
    }


def held(position: Position, seat: int) -> list[int]:
    """A hand together with its face-down card: all that the others know of it after a draft."""
    if position.phase == PLAY and position.picks[seat] != NO_CARD:
        return sorted([*position.hands[seat], position.picks[seat]])
    return position.hands[seat].copy()


def restore(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    position.read_options()
    if view["phase"] == "play":
        undecided = [each for each, done in enumerate(view["committed"]) if not done]
        position.ask(set_of(undecided), PLAY)
    else:
        position.ask(bit(view["mover"]), PHASES[view["phase"]])
    position.turn = view["turn"]
    position.picks = [card or NO_CARD for card in view["picks"]]
    position.rows = copied(view["rows"])
    position.piles = copied(view["piles"])
    position.history = [card for turn in view["history"] for card in turn]
    position.totals = list(view["totals"])
    position.sheet = copied(view["sheet"])
    position.stock = list(view["offer"])
    position.hands = [[] for _ in range(position.players)]
    if seat is not None:
        position.hands[seat] = list(view["hand"])
    _deal_to_the_others(position, view, seat)


def _deal_to_the_others(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    if not position.draft:
        seen = set(position.pieces())
        position.stock = [card for card in position.whole_deck() if card not in seen]
        position.chance.shuffle(position.stock)
    for other in range(position.players):
        if other == seat:
            continue
        face_down = position.phase == PLAY and view["committed"][other]
        if position.draft:
            hand = list(view["open_hands"][other])
        else:
            hand = [position.stock.pop() for _ in range(view["hand_sizes"][other] + face_down)]
        if face_down:
            position.picks[other] = hand.pop(position.chance.pick(len(hand)))
        position.hands[other] = sorted(hand)
