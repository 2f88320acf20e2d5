"""What the players' actions and event cards do, once they are legal and agreed to."""

from typing import Final

from hoitoi.core.bits import all_below, bit, members
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules import disease, events, layers
from hoitoi.games.pandemic.rules.board import CITY_NAMES, COLOUR_NAMES, COLOURS
from hoitoi.games.pandemic.rules.cards import CARD_NAMES, FORESEEN, NO_CARD, names_in, names_of
from hoitoi.games.pandemic.rules.moves import card_for
from hoitoi.games.pandemic.rules.notation import VERBS
from hoitoi.games.pandemic.rules.position import Position

ALL_CURED: Final = all_below(COLOURS)


def take_action(position: Position, seat: int, action: int) -> None:
    kind, target, card = action & act.KIND, act.target_of(action), card_for(position, seat, action)
    position.actions_left -= 1
    position.forget_answers()
    if card != NO_CARD and kind != act.GIVE:
        _spend(position, seat, card)

    if act.is_journey(kind):
        position.jetted = position.jetted or kind == act.JET
        _move(position, seat, action, card)
    elif kind == act.TREAT:
        _treat(position, seat, target)
    elif kind == act.BUILD:
        _build(position, seat, position.pawns[seat], act.old_lab_of(action), card)
    elif kind == act.CURE:
        _cure(position, seat, target, members(act.cure_cards_of(action)))
    elif kind == act.GIVE:
        _share(position, seat, act.pawn_of(action), target)
    elif kind == act.TAKE:
        _share(position, act.pawn_of(action), seat, target)
    elif kind == act.RETRIEVE:
        position.discards.remove(target)
        position.stored = target
        position.tell("retrieve", events.OneCard(seat=seat, card=CARD_NAMES[target]))
    elif kind == act.PASS:
        position.tell("pass", events.BySeat(seat=seat))


def play_event(position: Position, seat: int, action: int) -> None:
    kind, city = action & act.KIND, act.target_of(action)
    card = act.card_played_by(kind)
    stored = card == position.stored
    if stored:
        position.stored = NO_CARD
        position.spent |= bit(card)
    else:
        _spend(position, seat, card)
    position.tell("play", events.Play(seat=seat, card=CARD_NAMES[card], stored=stored))

    if kind == act.PLAY_SILENT_NIGHT:
        position.silent_night = True
    elif kind == act.PLAY_AIRLIFT:
        _move(position, seat, action, NO_CARD)
    elif kind == act.PLAY_IMMUNITY:
        position.infection_discards.remove(city)
        position.immune |= bit(city)
        position.tell("immune", events.AtCity(city=CITY_NAMES[city]))
    elif kind == act.PLAY_FORECAST:
        _learn_top_cards(position, seat)
    elif kind == act.PLAY_FREE_LAB:
        _build(position, seat, city, act.old_lab_of(action), NO_CARD)


def discard(position: Position, seat: int, card: int) -> None:
    _spend(position, seat, card)
    position.tell("discard", events.OneCard(seat=seat, card=CARD_NAMES[card]))


def arrange(position: Position, seat: int, order: list[int]) -> None:
    top = position.top_infections()
    cards = [top[place] for place in order]
    position.infection_deck[-FORESEEN:] = cards[::-1]
    _learn_top_cards(position, seat)
    position.tell("arrange", events.BySeat(seat=seat))
    position.tell("foreseen", events.Foreseen(cities=names_of(cards)), position.who_sees(seat))


def _spend(position: Position, seat: int, card: int) -> None:
    position.hands[seat] ^= bit(card)
    position.discards.append(card)


def _learn_top_cards(position: Position, seat: int) -> None:
    deck = position.infection_deck
    position.layers = [
        layers.after_seen_forecast(known, deck)
        if position.open_hands or viewer == seat
        else layers.after_unseen_forecast(known, deck)
        for viewer, known in enumerate(position.layers)
    ]


def _move(position: Position, seat: int, action: int, card: int) -> None:
    pawn, city = act.pawn_of(action), act.target_of(action)
    position.pawns[pawn] = city
    if position.events is not None:
        move = events.Move(
            seat=seat,
            pawn=pawn,
            way=VERBS[action & act.KIND],
            city=CITY_NAMES[city],
            card=_name(card),
            quarantined=names_in(position.quarantined()),
        )
        position.tell("move" if pawn == seat else "dispatch", move)
    role = position.roles[pawn]
    for colour in range(COLOURS):
        if cubes := position.cubes_at(city, colour):
            cleared = role.clears_on_arrival(cubes, position.is_cured(colour))
            disease.remove(position, pawn, colour, cleared, "clear")


def _treat(position: Position, seat: int, colour: int) -> None:
    cubes = position.cubes_at(position.pawns[seat], colour)
    treated = position.roles[seat].treats(cubes, position.is_cured(colour))
    disease.remove(position, seat, colour, treated, "treat")


def _build(position: Position, seat: int, city: int, old_lab: int, card: int) -> None:
    if old_lab != act.NO_CITY:
        position.labs ^= bit(old_lab)
        position.tell("unbuild", events.AtCity(city=CITY_NAMES[old_lab]))
    position.labs |= bit(city)
    position.tell("build", events.Build(seat=seat, city=CITY_NAMES[city], card=_name(card)))


def _cure(position: Position, seat: int, colour: int, cards: list[int]) -> None:
    for card in cards:
        _spend(position, seat, card)
    position.cured |= bit(colour)
    cure = events.Cure(seat=seat, colour=COLOUR_NAMES[colour], cards=names_of(cards))
    position.tell("cure", cure)
    disease.tell_if_eradicated(position, colour)
    for pawn, city in enumerate(position.pawns):
        cleared = position.roles[pawn].clears_on_cure(position.cubes_at(city, colour))
        disease.remove(position, pawn, colour, cleared, "clear")
    if position.cured == ALL_CURED:
        position.end("won")


def _share(position: Position, giver: int, taker: int, card: int) -> None:
    position.hands[giver] ^= bit(card)
    position.hands[taker] |= bit(card)
    position.shown |= bit(card)
    position.tell("share", events.Share(giver=giver, taker=taker, card=CARD_NAMES[card]))


def _name(card: int) -> str | None:
    return None if card == NO_CARD else CARD_NAMES[card]
