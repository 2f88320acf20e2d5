"""What a move achieves, in a sentence. It speaks only of what the seat knows."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.texts import Message
from hoitoi.games.birdsong.bot.heuristic import DECISIVE, cost_of
from hoitoi.games.birdsong.rules.actions import (
    DANCE,
    DISCARD,
    FIRST_SET,
    PERCH,
    SING,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    BIRDS,
    FLOWER,
    FUNCTION_CARDS,
    NUMBER_CARDS,
    Cards,
    count,
    names_of,
    size,
)
from hoitoi.games.birdsong.rules.effects import targets
from hoitoi.games.birdsong.rules.giveaways import giveaways
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.sets import SpecialSet

FEW: Final = 3  # cards left, which are worth naming


def reason_for(position: Position, seat: i64, move: i64) -> Message:
    verb, cards = verb_of(move), cards_of(move)
    left = position.places[seat].hand - cards
    if verb == PERCH:
        stuck = len(legal_moves(position)) == 1
        return Message("why.finale" if position.dry else "why.stuck" if stuck else "why.perch", {})
    if not left and cost_of(position, seat, move) < -DECISIVE / 4:
        return Message("why.last", {})
    if verb >= FIRST_SET:
        return _set(position, position.variant.sets[verb - FIRST_SET], move, size(left))
    if not left:  # but a rule gives cards back, or another hand is emptied too
        return Message("why.sheds", {"count": size(cards), "left": 0})
    if verb == DISCARD:
        return _plan_for(position, left) or _by_what_goes(cards, left)
    if verb == DANCE:
        return _dance(position, seat, move)
    return _phrase(position, seat, move, left)


def _set(position: Position, special: SpecialSet, move: i64, left: i64) -> Message:
    """What it does to the hands matters more than the cards that it sheds."""
    seat, shed = position.mover, size(cards_of(move))
    if special.does("pass"):
        return Message("why.four_beauties", {"count": shed})
    for effect in special.effects:
        if effect.do == "draw" and not position.dry:
            if effect.who == "everyone" and effect.amount == 3:
                return Message("why.sparrows", {"count": shed})
            seats = targets(position, effect, seat, detail_of(move))
            return Message("why.set_draws", {"count": shed, "seats": seats, "each": effect.amount})
    return Message("why.set", {"count": shed, "left": left})


def _dance(position: Position, seat: i64, move: i64) -> Message:
    card, target = cards_of(move) & FUNCTION_CARDS, detail_of(move)
    if card != A_WIND and (card != A_MOON or position.dry):
        return Message("why.dance", {"count": position.count})
    held, weather = position.places[target].size, position.weather_of(seat)
    if card == A_MOON:
        return Message("why.moon", {"seat": target, "held": held, "count": weather.moon_draws})
    blown = min(held - position.variant.cards_kept, weather.wind_discards)
    key = "why.wind_empties" if int(target) in giveaways(position).get(move, []) else "why.wind"
    return Message(key, {"seat": target, "held": held, "count": blown})


def _phrase(position: Position, seat: i64, move: i64, left: Cards) -> Message:
    worth, follower, cards = detail_of(move), position.after(seat), cards_of(move)
    if (plan := _plan_for(position, left)) is not None:
        return plan
    must_sing = position.variant.duty_after(verb_of(move)) == SING
    if must_sing and position.places[follower].size <= FEW:
        return Message("why.block", {"seat": follower, "count": worth})
    weather = position.weather_of(follower)
    reach = weather.bird_worth + weather.bird_carries * position.variant.highest_pips
    if worth > reach and verb_of(move) != SING:
        return Message("why.high", {"count": worth})
    return _by_what_goes(cards, left)


def _plan_for(position: Position, left: Cards) -> Message | None:
    """How the cards that stay can go, if there is a plain way."""
    dances = 0 if position.variant.swallows else left & FUNCTION_CARDS
    if left == dances:
        return Message("why.dances_left", {"cards": names_of(left)})
    if _is_phrase(position, left) and size(left) > 1:
        if left & ~BIRDS:
            return Message("why.one_phrase", {"cards": names_of(left)})
        return Message("why.flock", {"count": size(left)})
    for special in position.variant.sets_in(position.variant.in_play):
        if special.is_in(left) and not _gives_cards_back(special):
            return Message("why.keeps_set", {"set": special.name})
    return None


def _gives_cards_back(special: SpecialSet) -> bool:
    drawers = [effect.who for effect in special.effects if effect.do == "draw"]
    return special.does("pass") or "self" in drawers or "everyone" in drawers


def _is_phrase(position: Position, cards: Cards) -> bool:
    """In any season."""
    birds, flowers, load = count(cards, BIRD), count(cards, FLOWER), size(cards & NUMBER_CARDS)
    if birds + flowers == 0 or birds + flowers + load != size(cards):
        return False
    return load <= position.variant.room(birds, flowers, position.variant.weather[0])


def _by_what_goes(cards: Cards, left: Cards) -> Message:
    if size(left) <= FEW:
        return Message("why.leaves", {"cards": names_of(left)})
    if cards & NUMBER_CARDS:
        return Message("why.numbers", {"count": size(cards & NUMBER_CARDS), "left": size(left)})
    return Message("why.sheds", {"count": size(cards), "left": size(left)})
