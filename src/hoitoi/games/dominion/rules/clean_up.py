"""Clean-up: the hand is discarded, and every card in play that has nothing left to do."""

from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.card import CARDS, NO_CARD, count, names
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import NO_SPOT, Effect, Run


def extra_turn_hand(me: Player) -> int:
    """The size of its next hand if it has played for an extra turn, and otherwise 0."""
    for effect in me.effects:
        if size := CARDS[effect.run.card].extra_turn_hand:
            return size
    return 0


def clean_up(position: Position, me: Player, has_extra_turn: bool) -> None:
    held, played = me.hand_size, _take_finished(me)
    if held and not played:
        face_up = position.kingdom.first(me.kinds_held)
        me.release(face_up)
        me.discard_hand()
        me.discard_openly(face_up)
    else:
        me.discard_hand()
        for card in played:
            me.discard_openly(card)
    if position.events is not None:
        told: events.CleanUp = {
            **position.moved(me, held, "hand", "discard"),
            "played": names(played),
            "staying": names(me.in_play),
            "turns": position.turns_taken(me.seat),
            "points": me.points(),
        }
        position.tell("clean_up", told)
    if position.kingdom.durations:
        for other in position.others():
            _discard_finished(position, other)
        if not has_extra_turn:  # such a card then stays until the next clean-up, whoever's it is
            me.effects = [each for each in me.effects if not CARDS[each.run.card].extra_turn_hand]


def _discard_finished(position: Position, player: Player) -> None:
    finished = _take_finished(player)
    for card in finished:
        player.discard_openly(card)
    position.tell_openly("discard_shown", player, finished, "play", "discard")


def _take_finished(player: Player) -> list[int]:
    """A Duration stays while it has an effect waiting, and so does the card that repeated it."""
    in_play = player.in_play
    if not player.effects:
        player.in_play = []
        return [card for card in in_play if card != NO_CARD] if count(in_play, NO_CARD) else in_play
    needed = [spot for each in player.effects for spot in (each.run.spot, each.run.repeater)]
    spots = [spot for spot, card in enumerate(in_play) if card != NO_CARD]
    staying = [spot for spot in spots if spot in needed]
    player.in_play = [in_play[spot] for spot in staying]
    player.effects = [_renumbered(effect, staying) for effect in player.effects]
    return [in_play[spot] for spot in spots if spot not in staying]


def _renumbered(effect: Effect, staying: list[int]) -> Effect:
    run = effect.run
    spot = staying.index(run.spot) if run.spot in staying else NO_SPOT
    repeater = staying.index(run.repeater) if run.repeater in staying else NO_SPOT
    moved = Run(run.card, run.seat, spot, repeater, run.is_repeat, run.victims)
    return Effect(moved, effect.subject)
