"""Says why a move that is not listed fails. No reason rests on what the seat cannot see.

Each `_about` function finds the first thing that is amiss, or None.
"""

from hoitoi.core.bits import has, members, size_of
from hoitoi.core.errors import IllegalMove
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITY_NAMES, COLOUR_NAMES
from hoitoi.games.pandemic.rules.cards import (
    CARD_NAMES,
    EVENT_CARDS,
    IMMUNITY,
    NO_CARD,
    SILENT_NIGHT,
)
from hoitoi.games.pandemic.rules.moves import card_for
from hoitoi.games.pandemic.rules.notation import is_well_formed
from hoitoi.games.pandemic.rules.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    IN_EPIDEMIC,
    Position,
)


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    named = is_well_formed(action, position.players)
    return (_about_move(position, seat, action) if named else None) or position.illegal("not_legal")


def _about_move(position: Position, seat: int, action: int) -> IllegalMove | None:
    kind, phase = action & act.KIND, position.phase
    if position.is_held_up() and seat != position.mover:
        return position.illegal("held_up", seat=position.mover)
    if phase == ARRANGING:
        return position.illegal("must_arrange")
    if phase == ANSWERING:
        return _about_answer(position, seat, action)
    if act.is_event(kind):
        return _about_event(position, seat, action)
    if kind == act.WAIT:
        waited = seat == position.mover or has(position.waited, seat)
        return position.illegal("already_waited" if waited else "no_event")
    if seat != position.mover:
        return position.illegal("not_your_turn")
    if phase == DISCARDING:
        if kind == act.DISCARD:
            return _about_card(position, seat, act.target_of(action))
        return position.illegal("must_discard", limit=position.hand_limit)
    if not act.is_action(kind):
        return position.illegal("within_limit" if kind == act.DISCARD else "nothing_asked")
    if phase != ACTING or not position.actions_left:
        return position.illegal("no_actions")
    return (
        _about_partner(position, seat, action)
        or _about_action(position, seat, action)
        or _about_card(position, seat, card_for(position, seat, action))
    )


def _about_card(position: Position, seat: int, card: int) -> IllegalMove | None:
    if card == NO_CARD or position.holds(seat, card):
        return None
    return position.illegal("not_in_hand", card=CARD_NAMES[card])


def _about_answer(position: Position, seat: int, action: int) -> IllegalMove | None:
    card = act.target_of(action)
    if position.request & act.KIND != act.ASK:
        return position.illegal("must_answer")
    if action != act.GIVE + position.requester * act.PAWN + card * act.TARGET:
        return position.illegal("must_hand_over")
    return _about_card(position, seat, card) or _about_giving(position, seat, card)


def _about_partner(position: Position, seat: int, action: int) -> IllegalMove | None:
    partner, kind = act.partner_of(seat, action), action & act.KIND
    if action & act.PROPOSE and (partner < 0 or position.consent or kind == act.ASK):
        return position.illegal("not_legal")  # no notation reads as this
    if partner >= 0 and position.has_declined(partner, act.topic_of(kind)):
        return position.illegal("declined", seat=partner)
    return None


def _about_event(position: Position, seat: int, action: int) -> IllegalMove | None:
    city, card = act.target_of(action), card_for(position, seat, action)
    if not has(position.events_of(seat), card):
        return position.illegal("not_in_hand", card=CARD_NAMES[card])
    if card == IMMUNITY:
        return position.illegal("not_discarded", card=CITY_NAMES[city])
    if position.step == IN_EPIDEMIC:
        return position.illegal("during_epidemic", card=CARD_NAMES[IMMUNITY])
    if card == SILENT_NIGHT:
        return position.illegal("already_silent")
    if action & act.KIND == act.PLAY_AIRLIFT:
        there = position.illegal("already_there", city=CITY_NAMES[city])
        return _about_partner(position, seat, action) or there
    return _about_new_lab(position, city, act.old_lab_of(action))


def _about_action(position: Position, seat: int, action: int) -> IllegalMove | None:
    kind, target, here = action & act.KIND, act.target_of(action), position.pawns[seat]
    if act.is_journey(kind):
        return _about_journey(position, seat, action)
    if kind == act.TREAT:
        return position.illegal("no_cubes", city=CITY_NAMES[here], colour=COLOUR_NAMES[target])
    if kind == act.BUILD:
        return _about_new_lab(position, here, act.old_lab_of(action))
    if kind == act.CURE:
        return _about_cure(position, seat, target, act.cure_cards_of(action))
    if kind == act.RETRIEVE:
        has_room = position.roles[seat].stores_events and position.stored == NO_CARD
        if has_room and has(EVENT_CARDS, target):
            return position.illegal("not_discarded", card=CARD_NAMES[target])
        return position.illegal("cannot_retrieve")
    return _about_share(position, seat, action)


def _about_journey(position: Position, seat: int, action: int) -> IllegalMove | None:
    kind, city, pawn = action & act.KIND, act.target_of(action), act.pawn_of(action)
    here = position.pawns[pawn]
    if (pawn != seat or kind == act.SEND) and not position.roles[seat].moves_others:
        return position.illegal("not_dispatcher")
    if city == here:
        return position.illegal("already_there", city=CITY_NAMES[city])
    if kind == act.WALK:
        return position.illegal("not_linked", here=CITY_NAMES[here], city=CITY_NAMES[city])
    if kind == act.SEND:
        return position.illegal("no_pawn", city=CITY_NAMES[city])
    if kind == act.SHUTTLE:
        return _about_lab(position, here) or _about_lab(position, city)
    if kind == act.JET:
        may_jet = position.may_jet(seat)
        return _about_lab(position, here) if may_jet else position.illegal("cannot_jet")
    return None


def _about_lab(position: Position, city: int) -> IllegalMove | None:
    return None if position.has_lab(city) else position.illegal("no_lab", city=CITY_NAMES[city])


def _about_new_lab(position: Position, city: int, old_lab: int) -> IllegalMove | None:
    if position.has_lab(city):
        return position.illegal("has_lab", city=CITY_NAMES[city])
    if old_lab == act.NO_CITY:
        return None if position.has_spare_lab() else position.illegal("must_move_lab")
    if position.has_spare_lab():
        return position.illegal("labs_left")
    return _about_lab(position, old_lab)


def _about_cure(position: Position, seat: int, colour: int, cards: int) -> IllegalMove | None:
    if position.is_cured(colour):
        return position.illegal("already_cured", colour=COLOUR_NAMES[colour])
    if size_of(cards) != position.roles[seat].cure_size:
        return position.illegal("cure_size", count=position.roles[seat].cure_size)
    if missing := members(cards & ~position.hands[seat]):
        return _about_card(position, seat, missing[0])
    return _about_lab(position, position.pawns[seat])


def _about_share(position: Position, seat: int, action: int) -> IllegalMove | None:
    kind, card, other = action & act.KIND, act.target_of(action), act.pawn_of(action)
    if other == seat or position.pawns[other] != position.pawns[seat]:
        return position.illegal("not_together")
    if kind == act.GIVE:
        return _about_giving(position, seat, card)
    if kind == act.ASK:
        return position.illegal("hands_open")
    if not position.open_hands:
        return position.illegal("hands_closed")
    not_theirs = position.illegal("not_theirs", seat=other, card=CARD_NAMES[card])
    return _about_giving(position, other, card) or not_theirs


def _about_giving(position: Position, giver: int, card: int) -> IllegalMove | None:
    if has(EVENT_CARDS, card):
        return position.illegal("event_shared")
    if not has(position.shareable(giver), card):
        return position.illegal("other_city", city=CITY_NAMES[position.pawns[giver]])
    return None
