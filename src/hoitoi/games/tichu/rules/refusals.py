"""Who may do what, and why not."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.tichu.rules.cards import ACE, DECK, DOG, MAHJONG, RANK_NAMES, of_rank
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    NOTHING,
    beats,
    describe,
    has_two_readings,
    kind_of,
    rank_of,
    same_shape,
)
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    GIFTS,
    GRAND_NO,
    GRAND_YES,
    LAST_ACTION,
    LOWER,
    PASS,
    SEATS,
    TICHU,
    combination_in,
    is_gift,
    wish_in,
    with_wish,
)
from hoitoi.games.tichu.rules.plays import add_bombs, plays_on
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    FOLLOW,
    GRAND,
    LAST_DRAGON,
    LEAD,
    Position,
    after,
)

# The legal moves


def moves_without_calls(table: Position, seat: int) -> list[int]:
    phase = table.phase
    if phase < LEAD:
        if not table.is_undecided(seat):
            return []
        return [GRAND_NO] if phase == GRAND else GIFTS.copy()
    if seat == table.mover and phase <= FOLLOW:
        moves = choices_in_turn(table, seat)
        if phase == LEAD and table.hands[seat] & MAHJONG:
            _add_wishes(moves)
        return moves
    moves = []
    if seat == table.mover:
        if dragon_has_won(table):
            moves += [DRAGON_TO + after(seat), DRAGON_TO + after(seat, 3)]
        else:
            moves.append(COLLECT)
    if phase in (FOLLOW, COLLECTING):
        add_bombs(moves, table.hands[seat], table.top)
    return moves


def choices_in_turn(table: Position, seat: int) -> list[int]:
    """The plays, without their wishes, and the pass, of a seat that is to lead or follow."""
    plays = plays_on(table.hands[seat], table.top)
    if _is_bound(table, seat):
        return [play for play in plays if _respects_wish(table, play)]
    if table.phase == FOLLOW:
        plays.append(PASS)
    return plays


def _add_wishes(plays: list[int]) -> None:
    for index in range(len(plays)):
        play = plays[index]
        if play & MAHJONG:
            for rank in range(2, ACE + 1):
                plays.append(with_wish(play, rank))


def dragon_has_won(table: Position) -> bool:
    return rank_of(table.top) == DRAGON_RANK


def _is_bound(table: Position, seat: int) -> bool:
    """Whether the seat has a play with a real card of the wished rank."""
    if not table.wish:
        return False
    wished: int = of_rank(table.wish)
    hand = table.hands[seat]
    return hand & wished != 0 and any(play & wished for play in plays_on(hand, table.top))


def _respects_wish(table: Position, play: int) -> bool:
    if play & of_rank(table.wish):
        return True
    may_dodge = table.phase == FOLLOW or table.dodge_on_lead
    return may_dodge and kind_of(combination_in(play, table.top)) == BOMB


# The reasons against a move


def validate(table: Position, seat: int, action: int) -> None:
    if action > LAST_ACTION:
        raise table.illegal("not_legal")
    if action == TICHU:
        _validate_call(table, seat)
    elif table.phase < LEAD:
        _validate_opening(table, seat, action)
    elif action < PASS:
        _validate_play(table, seat, action)
    elif action in (GRAND_YES, GRAND_NO):
        raise table.illegal("grand_is_over")
    elif seat != table.mover:
        raise table.illegal("not_your_turn")
    elif table.phase >= COLLECTING:
        _validate_collect(table, seat, action)
    elif action != PASS:
        raise table.illegal("nothing_to_collect")
    elif table.phase == LEAD:
        raise table.illegal("must_lead")
    elif _is_bound(table, seat):
        raise table.illegal("wish", wish=RANK_NAMES[table.wish])


def _validate_call(table: Position, seat: int) -> None:
    if table.stakes[seat]:
        raise table.illegal("called")
    if not table.may_call(seat):
        raise table.illegal("round_is_over" if table.phase == LAST_DRAGON else "call_is_late")


def _validate_opening(table: Position, seat: int, action: int) -> None:
    if table.phase == EXCHANGE:
        if action in (GRAND_YES, GRAND_NO):
            raise table.illegal("grand_is_over")
        if not table.is_undecided(seat):
            raise table.illegal("given")
        if not is_gift(action):
            raise table.illegal("must_give")
    elif not table.is_undecided(seat):
        raise table.illegal("answered")
    elif action not in (GRAND_YES, GRAND_NO):
        raise table.illegal("must_answer")


def _validate_collect(table: Position, seat: int, action: int) -> None:
    if not dragon_has_won(table):
        if action != COLLECT:
            named = DRAGON_TO <= action < DRAGON_TO + SEATS
            raise table.illegal("not_dragon" if named else "must_collect")
    elif action not in (DRAGON_TO + after(seat), DRAGON_TO + after(seat, 3)):
        raise table.illegal("dragon_to_opponent")


def _validate_play(table: Position, seat: int, play: int) -> None:
    cards, top, phase = play & DECK, table.top, table.phase
    table.require_cards(seat, cards)
    combo: int = combination_in(play, top)
    if combo == NOTHING:
        raise table.illegal("no_combination")
    if play & LOWER and not has_two_readings(cards):
        raise table.illegal("phoenix_rank")
    wish = wish_in(play)
    if wish and not (cards & MAHJONG and 2 <= wish <= ACE):
        raise table.illegal("no_such_wish")

    is_bomb = kind_of(combo) == BOMB
    if phase == LAST_DRAGON:
        raise _against(table, "round_is_over", combo)
    if seat != table.mover:
        if not is_bomb:
            raise _against(table, "only_a_bomb", combo)
        if phase == LEAD:
            raise _against(table, "nothing_to_bomb", combo)
    elif phase == COLLECTING and not is_bomb:
        raise _against(table, "must_collect", combo)
    if phase != LEAD and not beats(combo, top):
        raise _against(table, _why_it_loses(cards, combo, top), combo)
    in_turn = seat == table.mover and phase != COLLECTING
    if in_turn and table.wish and not _respects_wish(table, play) and _is_bound(table, seat):
        raise table.illegal("wish", wish=RANK_NAMES[table.wish], **describe(combo))


def _why_it_loses(cards: int, combo: int, top: int) -> str:
    if cards == DOG:
        return "dog_only_leads"
    if kind_of(top) == BOMB:
        return "higher_bomb"
    if same_shape(combo, top):
        return "too_low"
    return "wrong_length" if kind_of(combo) == kind_of(top) else "wrong_kind"


def _against(table: Position, key: str, combo: int) -> IllegalMove:
    """The reason also says what the cards are, so that a board can name them at any time."""
    top = describe(table.top)
    return table.illegal(key, top=top["kind"], top_length=top["length"], **describe(combo))
