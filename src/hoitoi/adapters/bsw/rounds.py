"""Plays one logged round through the engine, adding the moves that a log leaves out."""

from dataclasses import dataclass, field

from hoitoi.adapters.bsw.lines import BadLine, Line, LoggedRound, Note
from hoitoi.adapters.errors import part
from hoitoi.core.chance import ScriptedChance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.record import Move
from hoitoi.games.tichu import GAME
from hoitoi.games.tichu.rules.cards import ACE, CARDS, DECK, NAMES, highest_rank, named
from hoitoi.games.tichu.rules.combinations import BOMB, NOTHING, has_two_readings, kind_of
from hoitoi.games.tichu.rules.moves import PASS, combination_in
from hoitoi.games.tichu.rules.notation import spell_public
from hoitoi.games.tichu.rules.plays import LOWER
from hoitoi.games.tichu.rules.position import COLLECTING, HAND, LAST_DRAGON, SEATS, after
from hoitoi.games.tichu.rules.turn import TichuState

MOST_ATTEMPTS = 16


@dataclass
class PlayedRound:
    deck: list[int]
    moves: list[Move] = field(default_factory=list)
    scores: list[int] | None = None  # None if the round is not finished
    warnings: list[Note] = field(default_factory=list)


def play_round(logged: LoggedRound) -> PlayedRound:
    """Where the log can be read in two ways, the usual one stands unless it leads to an illegal
    move, or to another score than the log's while the other does not."""
    deck = _deck(logged)
    attempts: list[_Attempt] = []
    to_try: list[list[int]] = [[]]
    while to_try and len(attempts) < MOST_ATTEMPTS:
        attempt = _Attempt(deck, unusual := to_try.pop(0))
        attempt.play(logged)
        if not attempt.error and logged.result in (None, attempt.round.scores):
            return attempt.round
        attempts.append(attempt)
        first_untried = unusual[-1] + 1 if unusual else 0
        to_try += [[*unusual, doubt] for doubt in range(first_untried, attempt.doubts)]
    furthest = max(attempts, key=lambda attempt: (not attempt.error, attempt.reached))
    if furthest.error:
        raise furthest.error
    return furthest.round


def _deck(logged: LoggedRound) -> list[int]:
    deck: list[str] = []
    for seat in range(SEATS):
        first, hand = logged.first_cards[seat], logged.hands[seat]
        if len(set(hand.cards) - set(deck)) < HAND:
            raise hand.error("dealt_twice")
        if len(set(first.cards) & set(hand.cards)) < len(first.cards):
            raise first.error("other_hand", number=hand.number)
        deck += first.cards + [card for card in hand.cards if card not in first.cards]
    return [NAMES.index(card) for card in deck]


class _Attempt:
    """The points of doubt are counted as they come up. `unusual` are those read the other way."""

    def __init__(self, deck: list[int], unusual: list[int]) -> None:
        self.state = TichuState(GAME.set_up(), ScriptedChance([deck, list(range(CARDS))]))
        self.state.start()
        self.round = PlayedRound(deck)
        self.unusual = unusual
        self.doubts = 0
        self.reached = 0
        self.error: BadLine | None = None

    def play(self, logged: LoggedRound) -> None:
        grands = {line.seat for line in logged.grands}
        for seat in range(SEATS):
            if seat in grands or logged.moves:
                self._move(seat, "grand yes" if seat in grands else "grand no")
        for line in self._with_calls_in_time(logged.moves):
            self.reached = line.number
            try:
                self._follow(line)
            except IllegalMove as refusal:
                if not self._is_part_of_a_play(line):
                    self.error = line.refused(refusal)
                    return
                self._warn(line.number, "cut_play")
            except BadLine as error:
                self.error = error
                return
        if logged.result and self.state.phase == LAST_DRAGON:
            self._collect(logged.end)

    def _with_calls_in_time(self, lines: list[Line]) -> list[Line]:
        """A call that crossed with the caller's first play is logged after it, and still counts."""
        ordered: list[Line] = []
        plays: list[tuple[int, int]] = []  # each one's seat, and its place in `ordered`
        called: set[int] = set()
        for line in lines:
            if line.kind == "play":
                plays.append((line.seat, len(ordered)))
            elif line.kind == "tichu":
                if line.seat in called:
                    continue  # a second click
                called.add(line.seat)
                own = [play for play in plays if play[0] == line.seat]
                if own and own == plays[-1:]:
                    self._warn(line.number, "late_call")
                    ordered.insert(own[0][1], line)
                    continue
            ordered.append(line)
        return ordered

    def _follow(self, line: Line) -> None:
        state = self.state
        if self.round.scores is not None or (state.phase == LAST_DRAGON and line.kind != "dragon"):
            self._after_the_last_play(line)
        elif line.kind == "play":
            self._play(line)
        elif line.kind == "pass":
            self._pass(line)
        elif line.kind == "tichu" and state.stakes[line.seat]:
            self._warn(line.number, "second_call")
        elif line.kind == "dragon":
            self._move(state.mover, f"collect {line.seat}")
        else:
            words = {"tichu": "tichu", "grand": "grand yes", "give": "give"}[line.kind]
            self._move(line.seat, " ".join([words, *line.cards]))

    def _after_the_last_play(self, line: Line) -> None:
        if _is_bomb(line):
            self._warn(line.number, "late_bomb")
        elif line.kind not in ("pass", "dragon"):
            raise line.error("round_over")

    def _pass(self, line: Line) -> None:
        state = self.state
        if state.phase == COLLECTING and line.seat == state.owner:
            # That is how a log shows the winner collecting. The Dragon's taker has its own line.
            if not state.dragon_is_on_top():
                self._collect(line.number)
        else:
            self._move(line.seat, "pass")

    def _play(self, line: Line) -> None:
        if self.state.phase == COLLECTING and self._opens_a_trick(line):
            self._collect(line.number)
        text = " ".join(["play", *line.cards])
        cards = named(line.cards)
        if has_two_readings(cards) and len(set(line.cards)) == len(line.cards):
            # Cards are logged from high to low, with the Phoenix first among its rank.
            lower = line.cards[0] != "phoenix"
            if self._is_unusual():
                lower = not lower
                self._warn(line.number, "other_rank")
            text = spell_public(cards | LOWER if lower else cards)
        self._move(line.seat, f"{text} wish {line.wish}" if line.wish else text)

    def _opens_a_trick(self, line: Line) -> bool:
        """No line shows that a winner who is out collects, so the next bomb may come before or
        after that."""
        state = self.state
        if not _is_bomb(line):
            return True
        could_lead = line.seat != state.owner and line.seat == state.first_with_cards(state.owner)
        if could_lead and self._is_unusual():
            self._warn(line.number, "bomb_leads")
            return True
        return False

    def _collect(self, line_number: int) -> None:
        winner = self.state.owner
        if self.state.dragon_is_on_top():
            taker = after(winner, 3 if self._is_unusual() else 1)
            self._warn(line_number, "dragon_ungiven", seat=taker)
            self._move(winner, f"collect {taker}")
        else:
            self._move(winner, "collect")

    def _move(self, seat: int, text: str) -> None:
        action = self.state.parse(seat, text)
        self.round.moves.append(Move(seat, self.state.spell(seat, action), []))
        self.state.perform(seat, action)
        if self.state.sheet:
            self.round.scores = self.state.sheet[0]

    def _is_part_of_a_play(self, line: Line) -> bool:
        """Whether the file may have been cut between two cards, which run from high to low."""
        if not line.is_last or line.kind != "play":
            return False
        cards = named(line.cards)
        ranks = [highest_rank(named([card])) for card in line.cards if card != "phoenix"]
        if ranks != sorted(ranks, reverse=True):
            return False
        plays = [move & DECK for move in self.state.legal(line.seat) if move < PASS]
        rests = [play - cards for play in plays if play & cards == cards != play]
        return any(highest_rank(rest) <= min(ranks, default=ACE) for rest in rests)

    def _is_unusual(self) -> bool:
        self.doubts += 1
        return self.doubts - 1 in self.unusual

    def _warn(self, line_number: int, key: str, /, **args: object) -> None:
        self.round.warnings.append((line_number, [part(key, **args)]))


def _is_bomb(line: Line) -> bool:
    return line.kind == "play" and kind_of(combination_in(named(line.cards), NOTHING)) == BOMB
