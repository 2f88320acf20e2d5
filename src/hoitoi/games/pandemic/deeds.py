"""What the players' actions and events do, once they are legal and agreed to."""

from typing import Final

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import disease, layers
from hoitoi.games.pandemic.board import (
    CITY_NAMES,
    COLOUR_NAMES,
    COLOURS,
    PER_COLOUR,
    members_of,
)
from hoitoi.games.pandemic.cards import (
    CARD_NAMES,
    ENGINEER,
    NO_CARD,
    SILENT_NIGHT,
    names_of,
)
from hoitoi.games.pandemic.notation import VERBS
from hoitoi.games.pandemic.position import Position

ALL_CURED: Final = (1 << COLOURS) - 1


def card_for(table: Position, seat: int, action: int) -> int:
    """The one card that the seat must hold for the action; NO_CARD if there is none."""
    kind = action & act.KIND
    if kind == act.FLY or kind == act.GIVE or kind == act.DISCARD:
        return act.target_of(action)
    if kind == act.CHARTER:
        return table.pawns[act.pawn_of(action)]
    if kind == act.JET:
        return act.extra_of(action)
    if kind == act.BUILD and table.roles[seat] != ENGINEER:
        return table.pawns[seat]
    return kind - act.PLAY_SILENT_NIGHT + SILENT_NIGHT if act.is_event(kind) else NO_CARD


def cards_for(table: Position, seat: int, action: int) -> int:
    """As `card_for`, but as a set, so that it has a cure's too."""
    if action & act.KIND == act.CURE:
        return act.choice_of(action) << act.target_of(action) * PER_COLOUR
    card = card_for(table, seat, action)
    return 0 if card == NO_CARD else 1 << card


def spend(table: Position, seat: int, card: int) -> None:
    table.hands[seat] ^= 1 << card
    table.discards.append(card)


def take_action(table: Position, seat: int, action: int) -> None:
    kind, target = action & act.KIND, act.target_of(action)
    card = card_for(table, seat, action)
    table.actions_left -= 1
    table.declined = table.waited = 0
    if card != NO_CARD and kind != act.GIVE:
        spend(table, seat, card)
    if kind <= act.JET:
        table.jetted = table.jetted or kind == act.JET
        _move(table, seat, action, card)
    elif kind == act.TREAT:
        at_once = seat == table.medic or table.is_cured(target)
        cubes = table.cubes_at(table.pawns[seat], target) if at_once else 1
        disease.remove(table, seat, target, cubes, "treat")
    elif kind == act.BUILD:
        _build(table, seat, table.pawns[seat], act.extra_of(action) - 1, card)
    elif kind == act.CURE:
        _cure(table, seat, target, members_of(cards_for(table, seat, action)))
    elif kind == act.GIVE:
        _share(table, seat, act.pawn_of(action), target)
    elif kind == act.TAKE:
        _share(table, act.pawn_of(action), seat, target)
    elif kind == act.RETRIEVE:
        table.discards.remove(target)
        table.stored = target
        table.tell("retrieve", {"seat": seat, "card": CARD_NAMES[target]})
    elif table.events is not None:
        table.tell("pass", {"seat": seat})


def play_event(table: Position, seat: int, action: int) -> None:
    kind, target = action & act.KIND, act.target_of(action)
    card = card_for(table, seat, action)
    if card == table.stored:
        table.stored = NO_CARD
        table.spent |= 1 << card
    else:
        spend(table, seat, card)
    if table.events is not None:
        table.tell("play", {"seat": seat, "card": CARD_NAMES[card]})
    if kind == act.PLAY_SILENT_NIGHT:
        table.silent_night = True
    elif kind == act.PLAY_AIRLIFT:
        _move(table, seat, action, NO_CARD)
    elif kind == act.PLAY_IMMUNITY:
        table.infection_discards.remove(target)
        table.immune |= 1 << target
        table.tell("immune", {"city": CITY_NAMES[target]})
    elif kind == act.PLAY_FORECAST:
        _learn_top_cards(table, seat)
    else:
        _build(table, seat, target, act.extra_of(action) - 1, NO_CARD)


def arrange(table: Position, seat: int, order: list[int]) -> None:
    top = table.top_infections()
    cards = [top[place] for place in order]
    table.infection_deck[-act.FORESEEN :] = cards[::-1]
    _learn_top_cards(table, seat)
    if table.events is not None:
        table.tell("arrange", {"seat": seat})
        table.tell("foreseen", {"cities": names_of(cards)}, None if table.open_hands else [seat])


def _learn_top_cards(table: Position, seat: int) -> None:
    deck = table.infection_deck
    table.layers = [
        layers.after_seen_forecast(known, deck)
        if table.open_hands or viewer == seat
        else layers.after_unseen_forecast(known, deck)
        for viewer, known in enumerate(table.layers)
    ]


def _move(table: Position, seat: int, action: int, card: int) -> None:
    pawn, city = act.pawn_of(action), act.target_of(action)
    table.pawns[pawn] = city
    if table.events is not None:
        way = {"way": VERBS[action & act.KIND], "city": CITY_NAMES[city], "card": _name(card)}
        table.tell("move" if pawn == seat else "dispatch", {"seat": seat, "pawn": pawn, **way})
    if pawn == table.medic and table.cured:
        disease.clear_at_medic(table)


def _build(table: Position, seat: int, city: int, moved_from: int, card: int) -> None:
    if moved_from >= 0:
        table.labs ^= 1 << moved_from
        table.tell("unbuild", {"city": CITY_NAMES[moved_from]})
    table.labs |= 1 << city
    if table.events is not None:
        table.tell("build", {"seat": seat, "city": CITY_NAMES[city], "card": _name(card)})


def _cure(table: Position, seat: int, colour: int, cards: list[int]) -> None:
    for card in cards:
        spend(table, seat, card)
    table.cured |= 1 << colour
    table.tell("cure", {"seat": seat, "colour": COLOUR_NAMES[colour], "cards": names_of(cards)})
    disease.tell_if_eradicated(table, colour)
    if table.medic >= 0:
        disease.clear_at_medic(table)
    if table.cured == ALL_CURED:
        table.end("won")


def _share(table: Position, giver: int, taker: int, card: int) -> None:
    table.hands[giver] ^= 1 << card
    table.hands[taker] |= 1 << card
    table.shown |= 1 << card
    if table.events is not None:
        table.tell("share", {"giver": giver, "taker": taker, "card": CARD_NAMES[card]})


def _name(card: int) -> str | None:
    return None if card == NO_CARD else CARD_NAMES[card]
