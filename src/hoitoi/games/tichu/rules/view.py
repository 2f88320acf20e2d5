"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypedDict

from hoitoi.core.bits import each_bit
from hoitoi.games.tichu.rules.cards import (
    BY_NAME,
    DECK,
    DOG,
    MAHJONG,
    RANK_NAMES,
    name_of,
    named,
    names_of,
    points,
)
from hoitoi.games.tichu.rules.combinations import (
    NOTHING,
    Combination,
    describe,
    from_description,
    laid_out,
)
from hoitoi.games.tichu.rules.events import Outcome
from hoitoi.games.tichu.rules.moves import cards_in, combination_in, is_play
from hoitoi.games.tichu.rules.notation import read_public, spell_public
from hoitoi.games.tichu.rules.plays import add_bombs
from hoitoi.games.tichu.rules.position import (
    EXCHANGE,
    FIRST_CARDS,
    GRAND,
    GRAND_STAKE,
    HAND,
    NOBODY,
    OVER,
    SEATS,
    TICHU_STAKE,
    Position,
    no_gifts,
    others_of,
)
from hoitoi.games.tichu.rules.scoring import call_outcomes, card_points, was_double_win

Phase = Literal["grand", "exchange", "lead", "follow", "collect", "last_dragon", "over"]
Call = Literal["tichu", "grand"]

PHASES: Final[list[Phase]] = [
    "grand",
    "exchange",
    "lead",
    "follow",
    "collect",
    "last_dragon",
    "over",
]
CALLS: Final[dict[int, Call | None]] = {0: None, TICHU_STAKE: "tichu", GRAND_STAKE: "grand"}
STAKES: Final = {call: stake for stake, call in CALLS.items()}


class Play(TypedDict):
    seat: int
    cards: list[str]


class Bomb(Combination):
    cards: list[str]


class View(TypedDict):
    """docs/games/tichu.md explains each key."""

    phase: Phase
    round: int
    undecided: list[int]
    mover: int | None
    opener: int | None
    hand: list[str] | None
    hand_sizes: list[int]
    bombs: list[Bomb]
    given: list[str] | None
    received: list[str] | None
    calls: list[Call | None]
    may_call: list[bool]
    call_outcomes: list[Outcome]
    ends_round: bool
    wish: str | None
    trick: list[Play]
    trick_points: int
    top: Combination | None
    passed: list[int]
    piles: list[list[str]]
    pile_points: list[int]
    out: list[int]
    history: list[list[int | str]]
    totals: list[int]
    sheet: list[list[int]]
    bonuses: list[list[int]]
    card_points: list[list[int]]
    double_wins: list[bool]
    left: list[list[str]]


def observe(position: Position, seat: int | None) -> View:
    rounds, begun = range(len(position.sheet)), position.play_has_begun()
    return View(
        phase=PHASES[position.phase],
        round=len(position.sheet) + (0 if position.is_over else 1),
        undecided=position.undecided.copy(),
        mover=position.mover if begun and position.phase != OVER else None,
        opener=None if position.opener == NOBODY else position.opener,
        hand=None if seat is None else names_of(position.hands[seat]),
        hand_sizes=position.sizes(),
        bombs=[] if seat is None else _bombs(position.hands[seat]),
        given=None if seat is None else _given(position, seat),
        received=_received(position, seat) if begun and seat is not None else None,
        calls=[CALLS[stake] for stake in position.stakes],
        may_call=position.who_may_call(),
        call_outcomes=call_outcomes(position),
        ends_round=seat is not None and position.going_out_ends_round(seat),
        wish=RANK_NAMES[position.wish] or None,
        trick=_trick(position),
        trick_points=points(position.trick),
        top=describe(position.top) if position.top else None,
        passed=[each for each in range(SEATS) if position.has_passed(each)],
        piles=[names_of(pile) for pile in position.piles],
        pile_points=[points(pile) for pile in position.piles],
        out=position.out.copy(),
        history=[[mover, spell_public(action)] for mover, action in position.history],
        totals=position.totals.copy(),
        sheet=[scores.copy() for scores in position.sheet],
        bonuses=[bonuses.copy() for bonuses in position.bonuses],
        card_points=[card_points(position, round) for round in rounds],
        double_wins=[was_double_win(position, round) for round in rounds],
        left=[names_of(hand) for hand in position.left],
    )


def _bombs(hand: int) -> list[Bomb]:
    """All that the hand holds, the weakest first, whether or not there is anything to bomb."""
    bombs: list[int] = []
    add_bombs(bombs, hand, NOTHING)
    ranked = sorted([(int(combination_in(bomb, NOTHING)), bomb) for bomb in bombs])
    return [{"cards": names_of(bomb), **describe(combo)} for combo, bomb in ranked]


def _given(position: Position, seat: int) -> list[str] | None:
    cards = [position.gifts[seat][taker] for taker in others_of(seat)]
    return [name_of(card) for card in cards] if any(cards) else None


def _received(position: Position, seat: int) -> list[str] | None:
    cards = [position.gifts[giver][seat] for giver in others_of(seat)]
    return [name_of(card) for card in cards] if any(cards) else None


def _trick(position: Position) -> list[Play]:
    return [
        Play(seat=seat, cards=laid_out(cards_in(action), combination_in(action, NOTHING)))
        for seat, action in position.history
        if is_play(action) and cards_in(action) & position.trick
    ]


def restore(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    _restore_what_all_see(position, view)
    position.hands = [0] * SEATS
    position.undealt = [0] * SEATS
    position.gifts = no_gifts()
    if seat is not None:
        position.hands[seat] = named(view["hand"])
        for step, other in enumerate(others_of(seat)):
            if view["given"]:
                position.gifts[seat][other] = BY_NAME[view["given"][step]]
            if view["received"]:
                position.gifts[other][seat] = BY_NAME[view["received"][step]]
    if position.play_has_begun():
        _place_known_cards(position, seat)
    _deal_unseen_cards(position, view["hand_sizes"])
    if position.play_has_begun():
        _draw_unknown_gifts(position)


def _restore_what_all_see(position: Position, view: Mapping[str, Any]) -> None:
    position.read_options()
    position.phase = PHASES.index(view["phase"])
    position.undecided = list(view["undecided"])
    position.mover = position.undecided[0] if position.undecided else view["mover"] or 0
    position.opener = NOBODY if view["opener"] is None else view["opener"]
    position.stakes = [STAKES[call] for call in view["calls"]]
    position.wish = RANK_NAMES.index(view["wish"] or "")
    position.top = from_description(view["top"]) if view["top"] else NOTHING
    position.owner = view["trick"][-1]["seat"] if view["trick"] else NOBODY
    position.trick = sum([named(play["cards"]) for play in view["trick"]])
    position.piles = [named(pile) for pile in view["piles"]]
    position.out = list(view["out"])
    position.totals = list(view["totals"])
    position.sheet = [list(scores) for scores in view["sheet"]]
    position.bonuses = [list(bonuses) for bonuses in view["bonuses"]]
    position.left = [named(hand) for hand in view["left"]]
    position.history = [(seat, read_public(position, text)) for seat, text in view["history"]]
    position.played_by = [0] * SEATS
    for player, action in position.history:
        if is_play(action):
            position.played_by[player] |= int(cards_in(action))
    position.aside = sum(position.played_by) & DOG


def _place_known_cards(position: Position, seat: int | None) -> None:
    """A gift stays with its taker, and the Mah Jong with the first leader, until it is played."""
    if position.phase == OVER:
        position.hands = position.left.copy()
        return
    unplayed = ~position.played()
    position.hands[position.opener] |= MAHJONG & unplayed
    if seat is not None:
        for taker, card in enumerate(position.gifts[seat]):
            position.hands[taker] |= card & unplayed


def _deal_unseen_cards(position: Position, sizes: list[int]) -> None:
    seen = position.played()
    for seat in range(SEATS):
        seen |= position.hands[seat] | sum(position.gifts[seat])
    unseen = each_bit(DECK - seen)
    position.chance.shuffle(unseen)
    for seat in range(SEATS):
        position.hands[seat] |= _draw(unseen, sizes[seat] - position.size(seat))
        if position.phase == GRAND:
            position.undealt[seat] = _draw(unseen, HAND - FIRST_CARDS)
        elif position.phase == EXCHANGE and seat not in position.undecided:
            for taker in others_of(seat):
                position.gifts[seat][taker] = position.gifts[seat][taker] or unseen.pop()


def _draw(cards: list[int], many: int) -> int:
    return sum([cards.pop() for _ in range(many)])


def _draw_unknown_gifts(position: Position) -> None:
    """What the others gave one another can be any of the cards that the taker went on to hold."""
    gifts, played = position.gifts, position.played_by
    known = sum([sum(given) for given in gifts])
    for taker in range(SEATS):
        held = each_bit((position.hands[taker] | played[taker]) & ~known)
        for giver in others_of(taker):
            gifts[giver][taker] = gifts[giver][taker] or held.pop(position.chance.pick(len(held)))
