"""Clean-up: the hand is discarded, and every card in play that has nothing left to do."""

from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.card import CARDS, NO_CARD, names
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
    if not me.discard_played(played) and held:
        face_up = position.kingdom.first(me.kinds_held)
        me.release(face_up)
        me.discard_hand()
        me.discard_openly(face_up)
    else:
        top = me.discard_top  # the hand goes under the played cards
        me.discard_hand()
        me.discard_top = top
    if position.events is not None:
        told: events.CleanUp = {
            **position.moved(me, held, "hand", "discard"),
            "played": names([card for card in played if card != NO_CARD]),
            "staying": names(me.in_play),
            "turns": position.turns_taken(me.seat),
            "points": me.points(),
        }
        position.tell("clean_up", told)
    if position.kingdom.durations:
        other = position.left_of(me)
        while other is not me:
            if other.in_play:
                _discard_finished(position, other)
            other = position.left_of(other)
        # A card that brought no extra turn stays until the next clean-up, whoever's that is.
        if me.effects and not has_extra_turn:
            me.effects = [each for each in me.effects if not CARDS[each.run.card].extra_turn_hand]


def _discard_finished(position: Position, player: Player) -> None:
    finished = [card for card in _take_finished(player) if card != NO_CARD]
    player.discard_played(finished)
    position.tell_openly("discard_shown", player, finished, "play", "discard")


def _take_finished(player: Player) -> list[int]:
    """A Duration stays while it has an effect waiting, and so does the card that repeated it."""
    in_play = player.in_play
    if not player.effects:
        player.in_play = []
        return in_play  # vacated spots and all
    staying: list[int] = []
    finished: list[int] = []
    for spot, card in enumerate(in_play):
        if card != NO_CARD and _is_needed(player, spot):
            staying.append(spot)
        elif card != NO_CARD:
            finished.append(card)
    if len(staying) < len(in_play):
        player.in_play = [in_play[spot] for spot in staying]
        player.effects = [_renumbered(effect, staying) for effect in player.effects]
    return finished


def _is_needed(player: Player, spot: int) -> bool:
    return any(spot in (effect.run.spot, effect.run.repeater) for effect in player.effects)


def _renumbered(effect: Effect, staying: list[int]) -> Effect:
    run = effect.run
    spot = staying.index(run.spot) if run.spot in staying else NO_SPOT
    repeater = staying.index(run.repeater) if run.repeater in staying else NO_SPOT
    moved = Run(run.card, run.seat, spot, repeater, run.is_repeat, run.victims)
    return Effect(moved, effect.subject)
