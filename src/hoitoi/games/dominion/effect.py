"""What a card's text can do, beyond the plain bonuses in `cards.csv`."""

from hoitoi.games.dominion.actions import DONE, GAIN, VERB
from hoitoi.games.dominion.cards import COST, count, first_of
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.table import Table


class Effect:
    """It has no state: whatever is unfinished is in the table's question and tasks."""

    def play(self, table: Table, me: Player) -> None:
        """Follows the plain bonuses."""

    def hit(self, table: Table, victim: Player) -> None:
        """An Attack reaches each victim in turn."""

    def finish(self, table: Table, me: Player) -> None:
        """Follows an Attack's last victim, or wherever `play` has put it off to."""

    def options(self, table: Table, player: Player) -> list[int]:
        """The answers to this card's question, which is about `player`'s cards."""
        raise NotImplementedError

    def answer(self, table: Table, player: Player, action: int) -> None:
        """The question is closed by now, so this may ask another."""
        raise NotImplementedError

    def pick(self, table: Table, player: Player, action: int) -> None:
        """One move in answer to the question."""
        table.close_question()
        self.answer(table, player, action)

    def gains(self, table: Table) -> list[int]:
        """The answers after `ask_to_gain`."""
        limit = table.limit
        return [GAIN + card for card in table.piles if table.supply[card] and COST[card] <= limit]

    def gain(self, table: Table, me: Player, card: int) -> None:
        table.gain(me, card)


class PicksFromHand(Effect):
    """Asks for up to `table.limit` cards, a move each, and then uses them all at once."""

    def __init__(self, verb: int, may_stop: bool) -> None:
        self.verb = verb
        self.may_stop = may_stop

    def options(self, table: Table, player: Player) -> list[int]:
        moves: list[int] = []
        kinds = player.kinds_held
        while kinds:
            card = first_of(kinds)
            kinds &= kinds - 1
            if player.held[card] > count(table.picked, card):
                moves.append(self.verb + card)
        if self.may_stop:
            moves.append(DONE)
        return moves

    def pick(self, table: Table, player: Player, action: int) -> None:
        if action != DONE:
            table.picked = [*table.picked, action % VERB]
        if action == DONE or len(table.picked) == table.limit:
            picked = sorted(table.picked)
            table.close_question()
            self.use(table, player, picked)

    def use(self, table: Table, player: Player, picked: list[int]) -> None:
        table.discard_from_hand(player, picked)


def optional(table: Table, moves: list[int]) -> list[int]:
    """In the first edition, a player who holds a fitting card must use one."""
    return moves if moves and table.compulsory else [*moves, DONE]
