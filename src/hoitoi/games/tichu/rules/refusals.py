"""Says why a move is refused. `moves.py` has already decided that it is."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.tichu.rules.cards import ACE, DOG, MAHJONG, RANK_NAMES, names_of
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    NOTHING,
    beats,
    describe,
    has_two_readings,
    kind_of,
    same_shape,
)
from hoitoi.games.tichu.rules.moves import (
    DRAGON_TO,
    GRAND_NO,
    GRAND_YES,
    LAST_ACTION,
    PASS,
    TICHU,
    cards_in,
    combination_in,
    is_play,
    wish_in,
)
from hoitoi.games.tichu.rules.plays import LOWER
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    FOLLOW,
    GRAND,
    LAST_DRAGON,
    LEAD,
    SEATS,
    Position,
)


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    if action > LAST_ACTION:
        return position.illegal("not_legal")
    if action == TICHU:
        return position.illegal(_against_call(position, seat))
    if position.phase == GRAND:
        return position.illegal("must_answer" if seat in position.undecided else "answered")
    if action in (GRAND_YES, GRAND_NO):
        return position.illegal("grand_is_over")
    if position.phase == EXCHANGE:
        return position.illegal("must_give" if seat in position.undecided else "given")
    if is_play(action):
        return _against_play(position, seat, action)
    if seat != position.mover:
        return position.illegal("not_your_turn")
    if position.phase in (COLLECTING, LAST_DRAGON):
        return position.illegal(_against_collecting(position, action))
    if action != PASS:
        return position.illegal("nothing_to_collect")
    if position.phase == LEAD:
        return position.illegal("must_lead")
    return position.illegal("wish", wish=RANK_NAMES[position.wish])


def not_in_hand(position: Position, seat: int, cards: int) -> IllegalMove:
    return position.illegal("not_in_hand", cards=names_of(cards & ~position.hands[seat]))


def _against_call(position: Position, seat: int) -> str:
    if position.stakes[seat]:
        return "called"
    return "round_is_over" if position.phase == LAST_DRAGON else "call_is_late"


def _against_collecting(position: Position, action: int) -> str:
    if position.dragon_is_on_top():
        return "dragon_to_opponent"
    return "not_dragon" if DRAGON_TO <= action < DRAGON_TO + SEATS else "must_collect"


def _against_play(position: Position, seat: int, play: int) -> IllegalMove:
    cards, wish, combo = cards_in(play), wish_in(play), combination_in(play, position.top)
    if cards & ~position.hands[seat]:
        return not_in_hand(position, seat, cards)
    if combo == NOTHING:
        return position.illegal("no_combination")
    if play & LOWER and not has_two_readings(cards):
        return position.illegal("phoenix_rank")
    if wish and not (cards & MAHJONG and 2 <= wish <= ACE):
        return position.illegal("no_such_wish")

    # From here the reason also says what the cards are, so that a board can name them at any time.
    key = _against_timing(position, seat, combo) or _against_strength(cards, combo, position.top)
    if key:
        top = describe(position.top)
        return position.illegal(key, top=top["kind"], top_length=top["length"], **describe(combo))
    if position.wish and position.phase in (LEAD, FOLLOW):
        return position.illegal("wish", wish=RANK_NAMES[position.wish], **describe(combo))
    return position.illegal("not_legal")


def _against_timing(position: Position, seat: int, combo: int) -> str | None:
    in_turn = seat == position.mover
    if position.phase == LAST_DRAGON:
        return "round_is_over"
    if kind_of(combo) == BOMB:
        return "nothing_to_bomb" if position.phase == LEAD and not in_turn else None
    if not in_turn:
        return "only_a_bomb"
    return "must_collect" if position.phase == COLLECTING else None


def _against_strength(cards: int, combo: int, top: int) -> str | None:
    if top == NOTHING or beats(combo, top):
        return None
    if cards == DOG:
        return "dog_only_leads"
    if kind_of(top) == BOMB:
        return "higher_bomb"
    if same_shape(combo, top):
        return "too_low"
    return "wrong_length" if kind_of(combo) == kind_of(top) else "wrong_kind"
