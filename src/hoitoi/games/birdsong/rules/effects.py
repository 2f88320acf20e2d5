"""Carries out the effects of sets and rules. Nothing here fires a trigger but `fire`."""

from mypy_extensions import i64

from hoitoi.core.bits import bit
from hoitoi.games.birdsong.rules.actions import CHANT, NO_DETAIL, OPEN, PERCH, SING
from hoitoi.games.birdsong.rules.events import Bind, RuleFired
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.sets import CHANTED, DANCED, PERCHED, SUNG, Effect, Source


def happening_of(verb: i64) -> i64:
    if verb == SING:
        return SUNG
    return CHANTED if verb == CHANT else PERCHED if verb == PERCH else DANCED


def fire(position: Position, happened: i64, seat: i64, played: i64 = 0) -> None:
    """Each rule in turn whose trigger this is. `played` is a number of cards."""
    for rule in position.variant.rules:
        held = position.places[seat].size
        if rule.fires(happened, position.season(), position.count, played, held):
            if position.events is not None:
                position.tell("rule", RuleFired(seat=seat, rule=rule.id, name=rule.name))
            take_effect(position, rule, seat, NO_DETAIL, played if rule.per_card else 1)


def take_effect(position: Position, source: Source, seat: i64, named: i64, times: i64) -> None:
    """Draws and discards are made that many `times`."""
    for effect in source.effects:
        do, amount = effect.do, effect.amount
        if do == "move_limit":
            position.move_limit(amount)
        elif do == "draw":
            position.draw(targets(position, effect, seat, named), amount * times)
        elif do == "discard":
            for target in targets(position, effect, seat, named):
                position.owe(target, amount * times)
        elif do == "pass":
            position.pass_cards()
        elif do == "bind":
            for target in targets(position, effect, seat, named):
                _bind(position, source, target)
        elif do == "name_count":
            position.reset_count(named)
        elif do == "set_count":
            position.reset_count(amount)
        elif do == "move_count":
            position.set_count(position.count + amount, position.duty)
        elif do == "open_duty":
            position.set_count(position.count, position.variant.duty_after(OPEN))
        elif do == "follow_season":
            position.follow(seat, bit(named), amount)
        else:
            assert do == "add_season"
            position.follow(seat, bit(named) | position.season(), amount)


def targets(position: Position, effect: Effect, seat: i64, named: i64) -> list[int]:
    """In turn from the seat."""
    who = effect.who
    if who == "self":
        return [seat]
    if who == "next":
        return [position.after(seat)]
    if who == "previous":
        return [position.before(seat)]
    if who == "chosen":
        return [named]
    everyone = position.everyone_from(seat)
    if who == "everyone":
        return everyone
    if who == "others":
        return everyone[1:]
    sizes = position.hand_sizes()
    wanted = min(sizes) if who == "fewest" else max(sizes)
    return [each for each in everyone if sizes[each] == wanted]


def _bind(position: Position, source: Source, seat: i64) -> None:
    """For the seat's next turn."""
    position.places[seat].bound |= source.bit
    if position.events is not None:
        bound = position.variant.ids_of(position.places[seat].bound)
        position.tell("bind", Bind(seat=seat, set=source.id, name=source.name, bound=bound))
