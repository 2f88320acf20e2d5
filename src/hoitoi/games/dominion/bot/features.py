"""A position and its moves as the network reads them. Only the mover ever has a choice."""

from typing import ClassVar, Final, cast

from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State
from hoitoi.games.dominion.bot.endgame import (
    cards_to_pile_out,
    chief_rival,
    last_cards,
    margin,
)
from hoitoi.games.dominion.bot.handicaps import Handicap
from hoitoi.games.dominion.bot.heuristic import Heuristic
from hoitoi.games.dominion.bot.profiles import (
    COINS,
    DRAWS,
    NAMED,
    PLACES,
    SPARE_ACTIONS,
    TERMINAL,
    profile,
)
from hoitoi.games.dominion.bot.readings import is_gaining, spendable
from hoitoi.games.dominion.bot.shortlist import shortlist
from hoitoi.games.dominion.bot.traits import is_action
from hoitoi.games.dominion.rules.actions import (
    BUY,
    CHOOSE,
    DONE,
    END,
    GAIN,
    PLAY,
    TRASH,
    WORDS,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import (
    CARDS,
    COLONY,
    CURSE,
    CURSE_TYPE,
    DUCHY,
    ESTATE,
    NO_CARD,
    PROVINCE,
    VICTORY,
    count,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.zones import ACTING, BUYING

NOTHING_PICKED: Final[list[int]] = []
SCORING: Final = VICTORY | CURSE_TYPE
NO_CARDS_ROW: Final = NAMED + PLACES + 25


class DominionFeatures(Features):
    version: ClassVar[int] = 1

    def __init__(self, setup: Settings) -> None:
        super().__init__(setup)
        self.heuristic = Heuristic(0)
        self.handicaps: list[Handicap] = []  # in training, one a seat

    def practise(self, state: State, chance: Chance, progress: float) -> None:
        kingdom = cast(Position, state).kingdom
        self.handicaps = [Handicap(kingdom, chance, progress) for _ in range(state.players)]

    def choices(self, state: State, seat: int) -> list[int]:
        game = cast(Position, state)
        moves = shortlist(game, game.seats[seat], self.heuristic)
        if self.handicaps and len(moves) > 1:
            return self.handicaps[seat].allowed(game, moves)
        return moves

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        me, question = game.seats[seat], game.question
        rival, coins = chief_rival(game, me), spendable(game)
        is_trashing = question is not None and question.verb == TRASH
        gone = game.picked if is_trashing else NOTHING_PICKED  # or as good as
        for card in gone:
            coins -= game.kingdom.coins[card] if not is_action(card) else 0
        budget = question.cost if question is not None and is_gaining(game) else coins
        _write_deck(position, game, me, gone)
        _write_deck(position, game, rival, NOTHING_PICKED)
        _write_supply(position, game)
        _write_race(position, game, me, rival)
        _write_turn(position, game, me, coins, budget)
        _write_asker(position, game)

        # What to get is for the network alone. In the rest it starts from the heuristic's rules.
        is_shopping = is_gaining(game) or choices[0] == END
        usual = -1 if is_shopping else self.heuristic.decide(game, seat)
        for move in choices:
            moves.flag(move == usual)
            _write_move(moves, game, me, rival, move, budget)


def _write_deck(out: Inputs, position: Position, player: Player, gone: list[int]) -> None:
    piles = position.kingdom.piles
    out.field(NAMED)
    for card in piles:
        if player.owned[card] and card < NAMED:
            out.add(card, player.owned[card] - count(gone, card))
    coins = draws = terminals = spare_actions = 0
    out.field(PLACES)
    for card in piles:
        if copies := player.owned[card] - count(gone, card):
            does = profile(card)
            does.add_to(out, copies)
            coins += copies * does.amounts[COINS]
            draws += copies * does.amounts[DRAWS]
            terminals += copies * does.amounts[TERMINAL]
            spare_actions += copies * does.amounts[SPARE_ACTIONS]
    size = player.size - len(gone)
    undrawn = max(5, size - draws)
    out.amount(size)
    out.amount(undrawn)
    out.amount(10 * coins // undrawn)  # in a hand, in half coins
    out.signed(20 * (terminals - spare_actions) // undrawn)
    out.amount(20 * draws // max(5, size))
    out.amount(player.deck_size)
    out.amount(player.discard_size)


def _write_supply(out: Inputs, position: Position) -> None:
    piles, supply = position.kingdom.piles, position.supply
    out.field(NAMED)
    for card in piles:
        if supply[card] and CURSE <= card < NAMED:
            out.add(card, 1)
    out.field(PLACES)
    for card in piles:
        if supply[card] and card > CURSE:
            profile(card).add_to(out, 1)
    for card in (PROVINCE, COLONY, DUCHY, ESTATE, CURSE):
        out.amount(supply[card])


def _write_race(out: Inputs, position: Position, me: Player, rival: Player) -> None:
    """A step of one can change everything, so these have an input for each small value."""
    lead, pile_out = margin(me, rival) // 2, cards_to_pile_out(position)
    out.one(25, max(0, 12 + lead))
    out.signed(lead)
    out.one(9, last_cards(position))
    out.one(9, pile_out)
    out.amount(pile_out)
    out.one(4, position.piles_to_end - position.empty_piles())
    out.amount(position.turn())
    out.one(4, position.turn() - 1)
    out.one(5, position.players - 2)
    out.amount(position.players - 1 - me.seat)
    out.amount(sum([int(each.points() > me.points()) for each in position.seats]))


def _write_turn(out: Inputs, position: Position, me: Player, coins: int, budget: int) -> None:
    out.one(14, max(0, budget))
    out.amount(coins)
    out.one(3, position.buys - 1)
    out.one(3, position.actions if position.phase == ACTING else -1)
    out.flag(position.phase == BUYING)
    out.amount(me.hand_size)
    out.amount(len(position.picked))
    out.field(PLACES)
    for card in position.kingdom.listed(me.kinds_held):
        profile(card).add_to(out, me.held[card])
    coming_coins = coming_actions = 0
    for depth in range(me.deck_size):
        coming_coins += CARDS[me.stock[depth]].coins
        coming_actions += int(is_action(me.stock[depth]))
    out.amount(10 * coming_coins // max(1, me.deck_size))
    out.amount(10 * coming_actions // max(1, me.deck_size))


def _write_asker(out: Inputs, position: Position) -> None:
    question = position.question
    out.one(4, -1 if question is None else _place_of_verb(question.verb))
    out.field(PLACES)
    if question is not None:
        profile(question.run.card).add_to(out, 1)


def _place_of_verb(verb: int) -> int:
    return 0 if verb == PLAY else 1 if verb == GAIN else 2 if verb == TRASH else 3


def _write_move(
    out: Inputs, position: Position, me: Player, rival: Player, move: int, budget: int
) -> None:
    card, verb = card_of(move), verb_of(move)
    out.one(3, move if move <= DONE else -1)
    out.one(len(WORDS), move - CHOOSE)
    if card == NO_CARD:
        out.field(NO_CARDS_ROW)
        return
    is_got = verb in (BUY, GAIN)
    out.copy(profile(card).row)
    out.one(4, _place_of_verb(verb))
    out.one(5, me.owned[card])
    out.amount(me.owned[card])
    out.amount(rival.owned[card])
    out.amount(me.held[card])
    out.amount(position.supply[card])
    out.one(5, position.supply[card] - 1 if is_got else -1)
    out.amount(position.price(card))
    out.one(4, budget - position.price(card) if is_got else -1)
    out.signed(me.points_of(card) if position.kingdom.is_a(card, SCORING) else 0)
