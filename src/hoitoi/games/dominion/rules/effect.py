"""What a card's text can do, beyond the plain bonuses in `cards.csv`."""

from hoitoi.core.bits import members
from hoitoi.games.dominion.rules.cards import costing_up_to, count
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.moves import DISCARD, DONE, GAIN, NO_VERB, card_of
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


class Effect:
    """It has no state: whatever is unfinished is in the position's question and tasks."""

    # Where the cards lie that its question is about, and what is done with the one that is chosen.
    # With no verb, the answers are different things to do with the same card.
    zone: Zone | None = None
    verb: int = NO_VERB
    gains_from: Zone = "supply"

    def play(self, position: Position, me: Player) -> None:
        """Follows the plain bonuses."""

    def hit(self, position: Position, victim: Player) -> None:
        """An Attack reaches each victim in turn."""

    def finish(self, position: Position, me: Player) -> None:
        """Follows an Attack's last victim, or wherever `play` has put it off to."""

    def answers(self, position: Position) -> list[int]:
        """The legal moves while this card's question is open."""
        if position.gaining:
            return self.gains(position)
        return self.options(position, position.seats[position.target])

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
        kinds = position.in_stock & costing_up_to(position.limit)
        return [GAIN + card for card in members(kinds)]

    def gain(self, position: Position, me: Player, card: int) -> None:
        position.gain(me, card)


class PicksFromHand(Effect):
    """Asks for up to `position.limit` cards, a move each, and then uses them all at once."""

    zone: Zone | None = "hand"
    verb = DISCARD
    may_stop = False

    def options(self, position: Position, player: Player) -> list[int]:
        moves = [
            self.verb + card
            for card in members(player.kinds_held)
            if player.held[card] > count(position.picked, card)
        ]
        if self.may_stop:
            moves.append(DONE)
        return moves

    def pick(self, position: Position, player: Player, action: int) -> None:
        if action != DONE:
            position.picked = [*position.picked, card_of(action)]
        if action == DONE or len(position.picked) == position.limit:
            picked = sorted(position.picked)
            position.close_question()
            self.use(position, player, picked)

    def use(self, position: Position, player: Player, picked: list[int]) -> None:
        position.discard_from_hand(player, picked)


def optional(position: Position, moves: list[int]) -> list[int]:
    """In the first edition, a player who holds a fitting card must use one."""
    return moves if moves and position.compulsory else [*moves, DONE]
