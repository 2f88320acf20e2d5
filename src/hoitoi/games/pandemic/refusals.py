"""Judges one move, and says why it fails. No reason rests on what the seat cannot see."""

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic.board import (
    CITIES,
    CITY_NAMES,
    COLOUR_NAMES,
    COUNTS,
    LINKED,
    PER_COLOUR,
    members_of,
    size_of,
)
from hoitoi.games.pandemic.cards import (
    CARD_NAMES,
    DISPATCHER,
    ENGINEER,
    IMMUNITY,
    NO_CARD,
    PLANNER,
    SILENT_NIGHT,
)
from hoitoi.games.pandemic.deeds import card_for
from hoitoi.games.pandemic.notation import is_well_formed
from hoitoi.games.pandemic.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    IN_EPIDEMIC,
    LABS,
    Position,
)


def check(table: Position, seat: int, action: int) -> None:
    if not is_well_formed(action, table.players):
        raise table.illegal("not_legal")
    kind, phase = action & act.KIND, table.phase
    if phase > DISCARDING and seat != table.mover:
        raise table.illegal("held_up", seat=table.mover)
    if phase == ARRANGING:
        if kind != act.ARRANGE:
            raise table.illegal("must_arrange")
    elif phase == ANSWERING:
        _check_answer(table, seat, action)
    elif act.is_event(kind):
        _check_event(table, seat, action)
    elif kind == act.WAIT:
        _check_wait(table, seat)
    elif seat != table.mover:
        raise table.illegal("not_your_turn")
    elif phase == DISCARDING:
        if kind != act.DISCARD:
            raise table.illegal("must_discard", limit=table.hand_limit)
        _require_card(table, seat, act.target_of(action))
    elif kind <= act.PASS:
        _check_action(table, seat, action)
    elif kind != act.CONTINUE:
        raise table.illegal("within_limit" if kind == act.DISCARD else "nothing_asked")


def _require_card(table: Position, seat: int, card: int) -> None:
    if not table.holds(seat, card):
        raise table.illegal("not_in_hand", card=CARD_NAMES[card])


def _check_answer(table: Position, seat: int, action: int) -> None:
    if action == act.DECLINE:
        return
    if table.request & act.KIND != act.ASK:
        if action != act.ACCEPT:
            raise table.illegal("must_answer")
        return
    card = act.target_of(action)
    if action != act.GIVE + table.requester * act.PAWN + card * act.TARGET:
        raise table.illegal("must_hand_over")
    _require_card(table, seat, card)
    _check_shareable(table, seat, card)


def _check_wait(table: Position, seat: int) -> None:
    if seat == table.mover or table.waited >> seat & 1:
        raise table.illegal("already_waited")
    if not table.events_of(seat) & table.playable_events():
        raise table.illegal("no_event")


def _check_partner(table: Position, seat: int, action: int) -> None:
    partner, kind = act.partner_of(seat, action), action & act.KIND
    if action & act.PROPOSE and (partner < 0 or table.consent or kind == act.ASK):
        raise table.illegal("not_legal")
    if partner >= 0 and table.has_declined(partner, act.topic_of(kind)):
        raise table.illegal("declined", seat=partner)


def _check_event(table: Position, seat: int, action: int) -> None:
    kind, city, card = action & act.KIND, act.target_of(action), card_for(table, seat, action)
    if not table.events_of(seat) >> card & 1:
        raise table.illegal("not_in_hand", card=CARD_NAMES[card])
    if table.step == IN_EPIDEMIC and card != IMMUNITY:
        raise table.illegal("during_epidemic", card=CARD_NAMES[IMMUNITY])
    if card == SILENT_NIGHT and table.silent_night:
        raise table.illegal("already_silent")
    if card == IMMUNITY and city not in table.infection_discards:
        raise table.illegal("not_discarded", card=CITY_NAMES[city])
    if kind == act.PLAY_AIRLIFT:
        _check_partner(table, seat, action)
        if city == table.pawns[act.pawn_of(action)]:
            raise table.illegal("already_there", city=CITY_NAMES[city])
    if kind == act.PLAY_FREE_LAB:
        _check_lab(table, city, act.extra_of(action) - 1)


def _check_action(table: Position, seat: int, action: int) -> None:
    if table.phase != ACTING or not table.actions_left:
        raise table.illegal("no_actions")
    kind, target, here = action & act.KIND, act.target_of(action), table.pawns[seat]
    _check_partner(table, seat, action)
    if kind <= act.JET:
        _check_journey(table, seat, action)
    elif kind == act.TREAT:
        if not table.cubes_at(here, target):
            raise table.illegal("no_cubes", city=CITY_NAMES[here], colour=COLOUR_NAMES[target])
    elif kind == act.BUILD:
        _check_lab(table, here, act.extra_of(action) - 1)
    elif kind == act.CURE:
        _check_cure(table, seat, target, act.choice_of(action))
    elif kind == act.RETRIEVE:
        if table.roles[seat] != PLANNER or table.stored != NO_CARD or target < CITIES:
            raise table.illegal("cannot_retrieve")
        if target not in table.discards:
            raise table.illegal("not_discarded", card=CARD_NAMES[target])
    elif kind != act.PASS:
        _check_share(table, seat, action)
    card = card_for(table, seat, action)
    if card != NO_CARD:
        _require_card(table, seat, card)


def _check_journey(table: Position, seat: int, action: int) -> None:
    kind, city, pawn = action & act.KIND, act.target_of(action), act.pawn_of(action)
    role, here = table.roles[seat], table.pawns[pawn]
    if (pawn != seat or kind == act.SEND) and role != DISPATCHER:
        raise table.illegal("not_dispatcher")
    if city == here:
        raise table.illegal("already_there", city=CITY_NAMES[city])
    if kind == act.WALK and not LINKED[here] >> city & 1:
        raise table.illegal("not_linked", here=CITY_NAMES[here], city=CITY_NAMES[city])
    if kind == act.SEND and city not in table.pawns:
        raise table.illegal("no_pawn", city=CITY_NAMES[city])
    if kind == act.JET and (role != ENGINEER or not table.engineer_flight or table.jetted):
        raise table.illegal("cannot_jet")
    if kind == act.JET or kind == act.SHUTTLE:
        _require_lab(table, here)
    if kind == act.SHUTTLE:
        _require_lab(table, city)


def _require_lab(table: Position, city: int) -> None:
    if not table.has_lab(city):
        raise table.illegal("no_lab", city=CITY_NAMES[city])


def _check_lab(table: Position, city: int, moved_from: int) -> None:
    if table.has_lab(city):
        raise table.illegal("has_lab", city=CITY_NAMES[city])
    if size_of(table.labs) < LABS:
        if moved_from >= 0:
            raise table.illegal("labs_left")
    elif moved_from < 0:
        raise table.illegal("must_move_lab")
    else:
        _require_lab(table, moved_from)


def _check_cure(table: Position, seat: int, colour: int, cards: int) -> None:
    if table.is_cured(colour):
        raise table.illegal("already_cured", colour=COLOUR_NAMES[colour])
    if COUNTS[cards] != table.cure_size(seat):
        raise table.illegal("cure_size", count=table.cure_size(seat))
    for card in members_of(cards << colour * PER_COLOUR):
        _require_card(table, seat, card)
    _require_lab(table, table.pawns[seat])


def _check_share(table: Position, seat: int, action: int) -> None:
    kind, card, other = action & act.KIND, act.target_of(action), act.pawn_of(action)
    if other == seat or table.pawns[other] != table.pawns[seat]:
        raise table.illegal("not_together")
    if kind == act.GIVE:
        _check_shareable(table, seat, card)
    elif kind == act.ASK:
        if table.open_hands:
            raise table.illegal("hands_open")
    elif not table.open_hands:
        raise table.illegal("hands_closed")
    else:
        _check_shareable(table, other, card)
        if not table.holds(other, card):
            raise table.illegal("not_theirs", seat=other, card=CARD_NAMES[card])


def _check_shareable(table: Position, giver: int, card: int) -> None:
    if card >= CITIES:
        raise table.illegal("event_shared")
    if not table.shareable(giver) >> card & 1:
        raise table.illegal("other_city", city=CITY_NAMES[table.pawns[giver]])
