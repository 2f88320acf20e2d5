"""The moves that are worth a search, each with the policy's log-odds against the best."""

from typing import Final

from hoitoi.core.guide import WAIT
from hoitoi.games.tichu.bot.heuristic.player import dragon_gift, is_last_moment_to_bomb, usual_wish
from hoitoi.games.tichu.bot.policy.options import distinct_cards, likeness
from hoitoi.games.tichu.bot.policy.player import Policy, call_is_open
from hoitoi.games.tichu.rules.cards import ACE, MAHJONG, of_rank
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    cards_in,
    choices_in_turn,
    gift_of,
    is_play,
    moves_without_calls,
    with_wish,
)
from hoitoi.games.tichu.rules.position import COLLECTING, EXCHANGE, GRAND, SEATS, Position, copy_of

UNUSUAL: Final = -2.0  # a wish or a Dragon's taker other than the usual one
NEEDLESS: Final = -20.0  # shown to a person, but never searched by the bot
CALL_DOUBT: Final = 0.5  # the policy does not know the score, on which a call depends most
CLOSING: Final = 200  # points from the target, where it depends on little else
GIFT_BEAM: Final = 12


def rated_moves(position: Position, seat: int, policy: Policy) -> dict[int, float]:
    awaited = seat in position.awaited()
    if awaited and position.phase == GRAND:
        policy.grands.look(position, seat)
        rated = {GRAND_NO: 0.0, GRAND_YES: _doubt(position) * policy.grands.rate(GRAND_YES)}
    elif awaited and position.phase == EXCHANGE:
        rated = _gifts(copy_of(position), seat, policy)
    elif awaited and position.phase >= COLLECTING:
        usual = dragon_gift(position, seat) if position.dragon_is_on_top() else COLLECT
        moves = moves_without_calls(position, seat)
        rated = {move: NEEDLESS if is_play(move) else UNUSUAL for move in moves}
        rated[usual] = 0.0
    elif awaited:
        rated = _plays(position, seat, policy, choices_in_turn(position, seat))
        _add_call(rated, position, seat, policy)
        _add_wishes(rated, position, seat)
    else:
        rated = _interrupts(position, seat, policy)
    best = max(rated.values())
    return {move: rating - best for move, rating in rated.items()}


def _doubt(position: Position) -> float:
    return CALL_DOUBT / 2 if max(position.totals) >= position.target - CLOSING else CALL_DOUBT


def _gifts(position: Position, seat: int, policy: Policy) -> dict[int, float]:
    hand = position.hands[seat]
    beam: list[tuple[float, list[int]]] = [(0.0, [])]
    for _ in range(SEATS - 1):
        longer: list[tuple[float, list[int]]] = []
        for so_far, cards in beam:
            position.hands[seat] = hand - sum(cards)
            policy.gifts.look(position, seat)
            options = distinct_cards(position.hands[seat])
            ratings = [policy.gifts.rate(card) for card in options]
            best = max(ratings)
            for card, rating in zip(options, ratings, strict=True):
                longer.append((so_far + rating - best, [*cards, card]))
        beam = sorted(longer, reverse=True)[:GIFT_BEAM]
    rated: dict[int, float] = {}
    seen: set[tuple[int, int]] = set()  # which opponent gets which card hardly matters
    for rating, cards in beam:
        alike = (int(likeness(cards[0])), int(likeness(cards[1] | cards[2])))
        if alike not in seen:
            seen.add(alike)
            rated[gift_of([cards[1], cards[0], cards[2]], hand)] = rating
    return rated


def _plays(position: Position, seat: int, policy: Policy, moves: list[int]) -> dict[int, float]:
    """Of plays that differ only in their suits, the best."""
    policy.plays.look(position, seat)
    best: dict[int, tuple[float, int]] = {}
    for move in moves:
        alike, rating = int(likeness(move)), policy.plays.rate(move)
        if alike not in best or rating > best[alike][0]:
            best[alike] = (rating, move)
    return {move: rating for rating, move in best.values()}


def _add_call(rated: dict[int, float], position: Position, seat: int, policy: Policy) -> None:
    """A call waits for the seat's first play, when it knows the most."""
    plays = [move for move in rated if is_play(move)]
    if plays and call_is_open(position, seat):
        policy.calls.look(position, seat)
        log_odds = _doubt(position) * policy.calls.rate(TICHU)
        rated[TICHU] = max([rated[play] for play in plays]) + min(log_odds, 0.0)
        for play in plays:
            rated[play] -= max(log_odds, 0.0)


def _add_wishes(rated: dict[int, float], position: Position, seat: int) -> None:
    """Besides the usual wish: none, and the highest rank that the seat will not have to play."""
    for play in [move for move in rated if is_play(move) and move & MAHJONG]:
        rating, rest = rated[play], position.hands[seat] - cards_in(play)
        lacking = [rank for rank in range(2, ACE + 1) if not rest & of_rank(rank)]
        for rank in [0, *lacking[-1:]]:
            rated[with_wish(play, rank)] = rating + UNUSUAL
        rated[with_wish(play, usual_wish(position, seat) if play == MAHJONG else 0)] = rating


def _interrupts(position: Position, seat: int, policy: Policy) -> dict[int, float]:
    bombs = moves_without_calls(position, seat)
    rated = {WAIT: 0.0}
    if bombs:
        rated = _plays(position, seat, policy, [PASS, *bombs])
        _add_call(rated, position, seat, policy)
        waiting = rated.pop(PASS)
        can_wait = not is_last_moment_to_bomb(position, seat)
        rated = {move: NEEDLESS if can_wait else each - waiting for move, each in rated.items()}
        rated[WAIT] = 0.0
    if TICHU not in rated and call_is_open(position, seat):
        rated[TICHU] = NEEDLESS
    return rated
