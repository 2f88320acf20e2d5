"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, get_args

from mypy_extensions import i64

from hoitoi.core.bits import members
from hoitoi.core.game import Setup
from hoitoi.core.state import State
from hoitoi.encoding.actions import Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.dominion.rules.actions import CHOOSE, DEEPEST, DEPTH, GAIN, WORDS
from hoitoi.games.dominion.rules.card import CARDS, names
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.notation import VERBS, spell
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.supply import possible_cards
from hoitoi.games.dominion.rules.tasks import Effect, Kind, Question, Stop

BASE_SET: Final = 39  # cards
FOUR_SETS: Final = 119
MERCHANT: Final = NUMBERS["merchant"]
OTHER_MOVES: Final = ["play treasures", "end", "done", "keep", "aside", "show hand", "discard deck"]
KINDS: Final = list(get_args(Kind))
STOPS: Final = list(get_args(Stop))
ZONES: Final = list(get_args(Zone))


def _each_card(verbs: int, cards: int) -> list[str]:
    return each_with(" ".join(list(VERBS.values())[:verbs]), list(NUMBERS)[:cards])


class DominionEncoding(Encoding):
    """Version 1: the base set."""

    actions: ClassVar[list[str]] = _each_card(6, BASE_SET) + OTHER_MOVES

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        for card in possible_cards(setup):
            if card >= self.cards():
                key = "needs_version_2" if card < FOUR_SETS else "not_encoded"
                raise setup.refuse(key, card=names([card])[0])
        self.by_move = [self.numbers.get(spell(move), NONE) for move in range(DEPTH + DEEPEST)]

    @classmethod
    def versions(cls) -> list[type[Encoding]]:
        return [DominionEncoding, FourSetsEncoding]

    def cards(self) -> i64:
        return BASE_SET

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        return self.by_move[move]

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position, cards = cast(Position, state), self.cards()
        mover = position.mover
        out.one("phase", 3, position.phase)
        out.one_seat("mover", mover)
        out.number("turn", position.turns_taken(mover) if position.is_over else position.turn(), 20)
        out.field("means", 4)
        out.put(0, position.actions, 10)
        out.put(1, position.buys, 10)
        out.put(2, position.coins, 10)
        out.put(3, position.runs_this_turn(MERCHANT), 10)
        out.field("kingdom", cards)
        for card in position.kingdom.piles:
            out.mark(card)
        out.field("supply", cards)
        _counted(out, position, position.supply, 10, 0)
        out.number("piles_left", position.piles_to_end - position.empty_piles(), 3)
        out.counts("trash", cards, position.trash, 10)
        out.counts("in_play", cards, position.seats[mover].in_play, 5)
        _question(out, position, cards)
        out.counts("pending", cards, [task.run.card for task in position.pending], 5)
        out.counts("loot", cards, position.loot, 5)
        _own_cards(out, position, position.seats[seat], cards)
        _seats(out, position, cards)


def _counted(out: Observation, position: Position, counts: bytearray, unit: i64, at: i64) -> None:
    for card in position.kingdom.piles:
        out.put(at + card, counts[card], unit)


def _question(out: Observation, position: Position, cards: i64) -> None:
    question = position.question
    out.one("question", cards, NONE if question is None else question.run.card)
    out.one_seat("asked", NONE if question is None else question.seat)
    out.one_seat("target", NONE if question is None else question.target)
    out.field("terms", 3)
    if question is not None:
        gaining = question.verb == GAIN
        out.mark(0 if gaining else NONE)
        out.put(1, question.cost if gaining else question.number, 10)
        out.put(2, len(position.picked), 10)


def _own_cards(out: Observation, position: Position, me: Player, cards: i64) -> None:
    question = position.question
    out.field("hand", cards)
    _counted(out, position, me.held, 5, 0)
    out.field("picked", cards)
    if question is not None and question.seat == me.seat and question.kind != "branch":
        out.count(position.picked, 5)
    out.counts("looking", cards, me.looking, 5)
    out.field("discard", cards)
    for card in position.kingdom.piles:
        out.put(card, me.seen_discard[card] + me.unseen_discard[card], 10)
    out.one("deck_top", cards, me.known_at(0, by_owner=True))


def _seats(out: Observation, position: Position, cards: i64) -> None:
    players, seats = out.players, position.seats
    out.table("owned", players, cards)
    for player in seats:
        _counted(out, position, player.owned, 10, out.place_of(player.seat) * cards)
    out.table("aside", players, cards)
    for player in seats:
        out.count(player.aside, 5, out.place_of(player.seat) * cards)
    out.table("seen_hand", players, cards)
    for player in seats:
        out.count(player.seen_hand, 5, out.place_of(player.seat) * cards)
    out.table("seen_top", players, cards)
    for player in seats:
        out.count([player.known_at(0, by_owner=False)], 1, out.place_of(player.seat) * cards)
    out.table("sizes", players, 3)
    for player in seats:
        first = 3 * out.place_of(player.seat)
        out.put(first, player.hand_size, 20)
        out.put(first + 1, player.deck_size, 20)
        out.put(first + 2, player.discard_size, 20)
    out.by_seat("points", [player.points() for player in seats], 30)
    out.by_seat("turns", [position.turns_taken(player.seat) for player in seats], 20)


class FourSetsEncoding(DominionEncoding):
    """Version 2: with Intrigue, Seaside and Prosperity."""

    actions: ClassVar[list[str]] = [
        *_each_card(11, FOUR_SETS),
        *OTHER_MOVES,
        *each_with("choose", WORDS[:10]),
        *each_with("depth", range(600)),
    ]

    def cards(self) -> i64:
        return FOUR_SETS

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        super().observe(state, seat, out)
        position = cast(Position, state)
        _turn(out, position)
        _terms(out, position, position.question)
        gain = position.gains[-1] if position.gains else None
        out.one("gain", FOUR_SETS, NONE if gain is None else gain.card)
        out.one_seat("gainer", NONE if gain is None else gain.seat)
        out.some_seats("spared", members(position.spared))
        _own_secrets(out, position.seats[seat])
        _put_away(out, position)


def _turn(out: Observation, position: Position) -> None:
    kingdom = position.kingdom
    out.table("costs", 2, FOUR_SETS)
    for card in kingdom.piles if kingdom.discounters else []:
        for row, cost in enumerate([position.cost(card), position.price(card)]):
            out.put(row * FOUR_SETS + card, 0 if cost == CARDS[card].cost else 1 + cost, 10)
    out.counts("treasures", FOUR_SETS, kingdom.listed(kingdom.treasures), 1)
    out.field("this_turn", 2)
    out.mark(0 if position.is_extra_turn else NONE)
    out.put(1, position.action_runs, 10)
    out.counts("played", FOUR_SETS, kingdom.listed(position.kinds_played), 1)
    out.counts("gained_late", FOUR_SETS, kingdom.listed(position.kinds_gained_late), 1)
    out.table("effects", 2, FOUR_SETS)
    _effects(out, position.effects, 0)
    out.table("due", 2, FOUR_SETS)
    _effects(out, position.due, 0)


def _effects(out: Observation, effects: list[Effect], first: i64) -> None:
    if effects:
        out.count([effect.run.card for effect in effects], 5, first)
        out.count([effect.subject for effect in effects], 5, first + FOUR_SETS)


def _terms(out: Observation, position: Position, question: Question | None) -> None:
    out.one("kind", 8, NONE if question is None else KINDS.index(question.kind))
    out.field("verb", 11)
    if question is not None and question.verb in VERBS:
        out.mark(list(VERBS).index(question.verb))
    out.table("zones", 2, 12)
    for row, zone in enumerate([] if question is None else [question.zone, question.to]):
        out.mark(NONE if zone is None else 12 * row + ZONES.index(zone))
    out.one("stop", 3, NONE if question is None else STOPS.index(question.stop))
    out.field("more_terms", 2)
    if question is not None:
        out.mark(0 if question.is_exact else NONE)
        out.put(1, question.runs, 3)
    fits = 0 if question is None else question.fits & position.kingdom.every_kind
    out.counts("fits", FOUR_SETS, position.kingdom.listed(fits), 1)
    out.one("subject", FOUR_SETS, NONE if question is None else question.subject)
    out.field("branches", 10)
    if question is not None and question.kind == "branch":
        for branch in CARDS[question.run.card].branches():
            place = WORDS.index(branch.word)
            out.put(place, -1 if CHOOSE + place in position.picked else 1, 1)


def _own_secrets(out: Observation, me: Player) -> None:
    out.counts("face_down", FOUR_SETS, me.face_down, 5)
    out.counts("village_mat", FOUR_SETS, me.village_mat, 10)
    out.one("passing", FOUR_SETS, me.passing)
    out.field("deck_known", FOUR_SETS)
    known = [me.known_at(depth, by_owner=True) for depth in range(len(me.known))]
    for depth, card in enumerate(known):
        if card != NONE and known.index(card) == depth:  # of several copies, the highest counts
            out.put(card, 1, depth + 1)


def _put_away(out: Observation, position: Position) -> None:
    players = out.players
    seats = [position.seats[out.seat_at(place)] for place in range(players)]
    out.table("lasting", players, 2, FOUR_SETS)
    for place, player in enumerate(seats):
        _effects(out, player.effects, 2 * place * FOUR_SETS)
    _rows(out, "all_in_play", [player.in_play for player in seats], 5)
    _rows(out, "face_up", [player.face_up for player in seats], 5)
    _rows(out, "island_mat", [player.island_mat for player in seats], 5)
    _rows(out, "gained", [position.kingdom.listed(player.kinds_gained) for player in seats], 1)
    out.table("counts", players, 4)
    for place, player in enumerate(seats):
        out.put(4 * place, player.tokens, 20)
        out.put(4 * place + 1, len(player.looking), 20)
        out.put(4 * place + 2, len(player.face_down), 20)
        out.put(4 * place + 3, len(player.village_mat), 20)


def _rows(out: Observation, name: str, rows: list[list[int]], unit: i64) -> None:
    out.table(name, len(rows), FOUR_SETS)
    for row, cards in enumerate(rows):
        out.count(cards, unit, row * FOUR_SETS)
