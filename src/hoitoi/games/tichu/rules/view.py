"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final

from hoitoi.games.tichu.rules.cards import (
    BY_NAME,
    DECK,
    DOG,
    MAHJONG,
    RANK_NAMES,
    count,
    each_card,
    name_of,
    named,
    names_of,
    points,
)
from hoitoi.games.tichu.rules.combinations import NOTHING, describe, from_description, laid_out
from hoitoi.games.tichu.rules.moves import FIRST_CARDS, HAND, PASS, SEATS, combination_in
from hoitoi.games.tichu.rules.notation import read_open, spell_open
from hoitoi.games.tichu.rules.plays import add_bombs
from hoitoi.games.tichu.rules.position import (
    EXCHANGE,
    GRAND,
    GRAND_STAKE,
    LEAD,
    NOBODY,
    OVER,
    PHASE_NAMES,
    TICHU_STAKE,
    Position,
    after,
    gift_slot,
)

CALLS: Final[dict[int, str | None]] = {0: None, TICHU_STAKE: "tichu", GRAND_STAKE: "grand"}
STAKES: Final = {call: stake for stake, call in CALLS.items()}


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    history, in_play = table.history, LEAD <= table.phase < OVER
    return {
        "phase": PHASE_NAMES[table.phase],
        "round": len(table.sheet) + (0 if table.is_over else 1),
        "undecided": [each for each in range(SEATS) if table.is_undecided(each)],
        "mover": table.mover if in_play else None,
        "opener": None if table.opener == NOBODY else table.opener,
        "hand": None if seat is None else names_of(table.hands[seat]),
        "hand_sizes": [table.size(each) for each in range(SEATS)],
        "bombs": [] if seat is None else _bombs(table.hands[seat]),
        "given": None if seat is None else _gifts(table, seat, True),
        "received": None if seat is None or table.phase < LEAD else _gifts(table, seat, False),
        "calls": [CALLS[stake] for stake in table.stakes],
        "may_call": [table.may_call(each) for each in range(SEATS)],
        "wish": RANK_NAMES[table.wish] or None,
        "trick": _trick(table),
        "trick_points": points(table.trick),
        "top": describe(table.top) if table.top else None,
        "passed": [each for each in range(SEATS) if table.has_passed(each)],
        "piles": [names_of(pile) for pile in table.piles],
        "pile_points": [points(pile) for pile in table.piles],
        "out": table.out.copy(),
        "history": [[history[at], spell_open(history[at + 1])] for at in range(0, len(history), 2)],
        "totals": table.totals.copy(),
        "sheet": [scores.copy() for scores in table.sheet],
        "bonuses": [bonuses.copy() for bonuses in table.bonuses],
        "left": [names_of(hand) for hand in table.left],
    }


def _bombs(hand: int) -> list[dict[str, Any]]:
    """All that the hand holds, the weakest first, whether or not there is anything to bomb."""
    bombs: list[int] = []
    add_bombs(bombs, hand, NOTHING)
    ranked = sorted([(int(combination_in(bomb, NOTHING)), bomb) for bomb in bombs])
    return [{"cards": names_of(bomb), **describe(combo)} for combo, bomb in ranked]


def _slots(seat: int, giving: bool) -> list[int]:
    """The seat's gifts to, or from, the next seat, the partner and the previous seat."""
    others = [after(seat, step) for step in range(1, SEATS)]
    return [gift_slot(seat, other) if giving else gift_slot(other, seat) for other in others]


def _gifts(table: Position, seat: int, giving: bool) -> list[str] | None:
    cards = [table.gifts[slot] for slot in _slots(seat, giving)]
    return [name_of(card) for card in cards] if cards[0] else None


def _trick(table: Position) -> list[dict[str, Any]]:
    plays: list[dict[str, Any]] = []
    left, at = table.trick, len(table.history)
    while left:
        at -= 2
        action = table.history[at + 1]
        if action < PASS:
            left -= action & DECK
            cards = laid_out(action & DECK, combination_in(action, NOTHING))
            plays.append({"seat": table.history[at], "cards": cards})
    plays.reverse()
    return plays


def restore(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    played_by = _restore_what_all_see(table, view)
    table.hands = [0] * SEATS
    table.undealt = [0] * SEATS
    table.gifts = [0] * (3 * SEATS)
    if seat is not None:
        table.hands[seat] = named(view["hand"])
        for key, giving in (("given", True), ("received", False)):
            for slot, name in zip(_slots(seat, giving), view[key] or [], strict=False):
                table.gifts[slot] = BY_NAME[name]
    if table.phase >= LEAD:
        _place_known_cards(table, seat)
    _deal_unseen_cards(table, view["hand_sizes"])
    if table.phase >= LEAD:
        _draw_unknown_gifts(table, played_by)


def _restore_what_all_see(table: Position, view: Mapping[str, Any]) -> list[int]:
    """Returns the cards that each seat has played."""
    table.read_options()
    table.phase = PHASE_NAMES.index(view["phase"])
    table.undecided = sum([1 << seat for seat in view["undecided"]])
    table.mover = view["undecided"][0] if table.undecided else view["mover"] or 0
    table.opener = NOBODY if view["opener"] is None else view["opener"]
    table.stakes = [STAKES[call] for call in view["calls"]]
    table.wish = RANK_NAMES.index(view["wish"] or "")
    table.top = from_description(view["top"]) if view["top"] else NOTHING
    table.owner = view["trick"][-1]["seat"] if view["trick"] else NOBODY
    table.trick = sum([named(play["cards"]) for play in view["trick"]])
    table.piles = [named(pile) for pile in view["piles"]]
    table.out = list(view["out"])
    table.totals = list(view["totals"])
    table.sheet = [list(scores) for scores in view["sheet"]]
    table.bonuses = [list(bonuses) for bonuses in view["bonuses"]]
    table.left = [named(hand) for hand in view["left"]]
    table.history = []
    played_by = [0] * SEATS
    for seat, text in view["history"]:
        action = read_open(table, text)
        table.history += [seat, action]
        if action < PASS:
            played_by[seat] |= action & DECK
    table.aside = sum(played_by) & DOG
    return played_by


def _place_known_cards(table: Position, seat: int | None) -> None:
    """A gift stays with its taker, and the Mah Jong with the first leader, until it is played."""
    if table.phase == OVER:
        table.hands = table.left.copy()
        return
    unplayed = ~table.played()
    table.hands[table.opener] |= MAHJONG & unplayed
    if seat is not None:
        for step in range(1, SEATS):
            taker = after(seat, step)
            table.hands[taker] |= table.gifts[gift_slot(seat, taker)] & unplayed


def _deal_unseen_cards(table: Position, sizes: list[int]) -> None:
    seen = table.played()
    for cards in table.hands + table.gifts:
        seen |= cards
    unseen = each_card(DECK - seen)
    table.chance.shuffle(unseen)
    for seat in range(SEATS):
        table.hands[seat] |= _draw(unseen, sizes[seat] - int(count(table.hands[seat])))
        if table.phase == GRAND:
            table.undealt[seat] = _draw(unseen, HAND - FIRST_CARDS)
        elif table.phase == EXCHANGE and not table.is_undecided(seat):
            for slot in _slots(seat, True):
                table.gifts[slot] = table.gifts[slot] or unseen.pop()


def _draw(cards: list[int], many: int) -> int:
    drawn = 0
    for _ in range(many):
        drawn |= cards.pop()
    return drawn


def _draw_unknown_gifts(table: Position, played_by: list[int]) -> None:
    """What the others gave one another can be any of the cards that the taker went on to hold."""
    known = sum(table.gifts)
    for taker in range(SEATS):
        held = each_card((table.hands[taker] | played_by[taker]) & ~known)
        for slot in _slots(taker, False):
            table.gifts[slot] = table.gifts[slot] or held.pop(table.chance.pick(len(held)))
