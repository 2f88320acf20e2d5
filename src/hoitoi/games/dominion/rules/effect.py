"""What a card's text can do, beyond the plain bonuses in `cards.csv`."""

from hoitoi.games.dominion.rules.cards import COST, count, first_of
from hoitoi.games.dominion.rules.moves import DONE, GAIN, VERB
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


class Effect:
    """It has no state: whatever is unfinished is in the position's question and tasks."""

    def play(self, position: Position, me: Player) -> None:
        """Follows the plain bonuses."""

    def hit(self, position: Position, victim: Player) -> None:
        """An Attack reaches each victim in turn."""

    def finish(self, position: Position, me: Player) -> None:
        """Follows an Attack's last victim, or wherever `play` has put it off to."""

    def options(self, position: Position, player: Player) -> list[int]:
        """The answers to this card's question, which is about `player`'s cards."""
        raise NotImplementedError

    def answer(self, position: Position, player: Player, action: int) -> None:
        """The question is closed by now, so this may ask another."""
        raise NotImplementedError

    def pick(self, position: Position, player: Player, action: int) -> None:
        """One move in answer to the question."""
        position.close_question()
        self.answer(position, player, action)

    def gains(self, position: Position) -> list[int]:
        """The answers after `ask_to_gain`."""
        limit = position.limit
        return [
            GAIN + card for card in position.piles if position.supply[card] and COST[card] <= limit
        ]

    def gain(self, position: Position, me: Player, card: int) -> None:
        position.gain(me, card)


class PicksFromHand(Effect):
    """Asks for up to `position.limit` cards, a move each, and then uses them all at once."""

    def __init__(self, verb: int, may_stop: bool) -> None:
        self.verb = verb
        self.may_stop = may_stop

    def options(self, position: Position, player: Player) -> list[int]:
        moves: list[int] = []
        kinds = player.kinds_held
        while kinds:
            card = first_of(kinds)
            kinds &= kinds - 1
            if player.held[card] > count(position.picked, card):
                moves.append(self.verb + card)
        if self.may_stop:
            moves.append(DONE)
        return moves

    def pick(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            position.picked = [*position.picked, action % VERB]
        if action == DONE or len(position.picked) == position.limit:
            picked = sorted(position.picked)
            position.close_question()
            self.use(position, player, picked)

    def use(self, position: Position, player: Player, picked: list[int]) -> None:
        position.discard_from_hand(player, picked)


def optional(position: Position, moves: list[int]) -> list[int]:
    """In the first edition, a player who holds a fitting card must use one."""
    return moves if moves and position.compulsory else [*moves, DONE]
