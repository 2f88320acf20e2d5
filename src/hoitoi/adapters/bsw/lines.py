"""Splits a log into rounds, and reads each line. Nothing here knows the rules.

Players are known by the seat number before their name. The name itself may change, be missing,
or hold anything.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from hoitoi.adapters.errors import part
from hoitoi.core.errors import BadRecord, IllegalMove, Part, as_part, quote
from hoitoi.games.tichu import GAME
from hoitoi.games.tichu.rules.position import FIRST_CARDS, HAND

LONGEST_LINE = 500
MOST_LINES = 50_000  # of some 400 rounds; a game has about ten

RANKS = {str(rank): str(rank) for rank in range(2, 11)} | {"b": "j", "d": "q", "k": "k", "a": "a"}
CARDS = {"ma": "mahjong", "hu": "dog", "ph": "phoenix", "dr": "dragon"} | {
    suit + rank: ours + suit for rank, ours in RANKS.items() for suit in "gsbr"
}

HEADING = re.compile(r"\W*(gr\. ?tichukarten|startkarten|schupfen|rundenverlauf)\W*", re.I)
LABELLED = re.compile(r"(gro\S+es tichu|tichu|drache an|wunsch|ergebnis|bombe) ?: ?(.*)", re.I)
SEATED = re.compile(r"\(([0-3])\)(.*)")
SEAT_LIKE = re.compile(r"\((?:\d|$)")
PASSES = re.compile(r"(?:.* )?passt\.?", re.I)
PLAY = re.compile(r"\([0-3]\)[^ ]*: ([^:]+)")
UNKNOWN_SEAT = re.compile(r"\([4-9]")
WISH = re.compile(r"wunsch ?: ?(?!1$)\w+", re.I)  # "1" is the start of "10"
GIVEN_CARD = re.compile(r": ?(\w+)(?= -(?: |$)|$)")
RESULT = re.compile(r"(-?\d{1,4}) ?[-:] ?(-?\d{1,4})")
DASHES = str.maketrans("–—−", "---")  # as a word processor sets them

Kind = Literal["hand", "grand", "tichu", "give", "play", "pass", "dragon"]
Note = tuple[int, list[Part]]  # a warning, with the number of its line


@dataclass
class Line:
    number: int
    text: str
    is_last: bool  # nothing but blank lines follows
    kind: Kind = "hand"
    seat: int = 0
    cards: list[str] = field(default_factory=list)
    wish: str | None = None

    def error(self, key: str, /, **args: object) -> "BadLine":
        return BadLine(self, part(key, **args))

    def refused(self, refusal: IllegalMove) -> "BadLine":
        return BadLine(self, part("refused"), as_part(refusal, GAME.id))


class BadLine(BadRecord):
    """It spoils its round, and no other."""

    def __init__(self, line: Line, *why: Part) -> None:
        super().__init__(part("line", number=line.number, text=quote(line.text)), *why)
        self.line = line
        self.why = why


@dataclass
class LoggedRound:
    start: Line
    first_cards: dict[int, Line] = field(default_factory=dict)
    hands: dict[int, Line] = field(default_factory=dict)
    grands: list[Line] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)
    result: list[int] | None = None
    end: int = 0  # its last line
    fault: BadLine | None = None  # the first of its lines that cannot be read


@dataclass
class Log:
    rounds: list[LoggedRound] = field(default_factory=list)
    names: list[tuple[int, str]] = field(default_factory=list)  # a seat's name, at each deal
    warnings: list[Note] = field(default_factory=list)

    def warn(self, line_number: int, key: str, /, **args: object) -> None:
        self.warnings.append((line_number, [part(key, **args)]))


def is_log(text: str) -> bool:
    return "tichukarten" in text.lower()


def split_log(text: str) -> Log:
    texts = re.sub(r"\r\r?\n?", "\n", text).split("\n", MOST_LINES)
    if len(texts) > MOST_LINES:
        raise BadRecord(part("lines", most=f"{MOST_LINES:,}"))
    reader = _Reader()
    last = max(number for number, each in enumerate(texts, 1) if each.strip())
    for number, each in enumerate(texts[:last], 1):
        words = each.translate(DASHES).split()
        line = Line(number, " ".join(words), number == last)
        try:
            reader.read(line)
        except BadLine as fault:
            reader.note(fault)
    if not reader.log.rounds:
        raise BadRecord(part("no_round"))
    return reader.log


def _breaks_off(line: Line) -> bool:
    """Whether a line that cannot be read may be where the log was cut, and perhaps saved again."""
    if not line.is_last:
        return False
    play = PLAY.fullmatch(line.text.lower())
    if not play:
        return not (UNKNOWN_SEAT.match(line.text) or WISH.fullmatch(line.text))
    *whole, last = play[1].split()
    return all(word in CARDS for word in whole) and any(card.startswith(last) for card in CARDS)


class _Reader:
    def __init__(self) -> None:
        self.log = Log()
        self.section = ""
        self.last_skipped = -1

    def read(self, line: Line) -> None:
        if len(line.text) > LONGEST_LINE:
            raise line.error("long_line", most=LONGEST_LINE)
        heading = HEADING.fullmatch(line.text)
        if heading and self._begins_a_round(heading[1].lower()):
            self.log.rounds.append(LoggedRound(line))
        if self.log.rounds and self._read_in_round(line, heading):
            self.log.rounds[-1].end = line.number
        elif line.text:
            self._skip(line)

    def note(self, fault: BadLine) -> None:
        rounds, line = self.log.rounds, fault.line
        if not rounds or rounds[-1].result:
            self._skip(line)
        elif _breaks_off(line):
            self.log.warn(line.number, "cut_line")
        else:
            rounds[-1].fault = rounds[-1].fault or fault

    def _begins_a_round(self, heading: str) -> bool:
        """So does a second deal, whose own first heading must be lost."""
        is_dealt = bool(self.log.rounds and self.log.rounds[-1].moves)
        return heading.startswith("gr") or (heading == "startkarten" and is_dealt)

    def _read_in_round(self, line: Line, heading: re.Match[str] | None) -> bool:
        """False for a line that has nothing to do with the game."""
        if heading:
            self.section = heading[1].lower()
        elif labelled := LABELLED.fullmatch(line.text):
            self._read_labelled(line, labelled[1].lower(), labelled[2])
        elif seated := SEATED.fullmatch(line.text):
            line.seat = int(seated[1])
            self._read_seated(line, seated[2].strip())
        elif SEAT_LIKE.match(line.text):
            raise line.error("no_seat_first")
        else:
            return False
        return True

    def _skip(self, line: Line) -> None:
        if line.number != self.last_skipped + 1:
            self.log.warn(line.number, "skipped", text=quote(line.text))
        self.last_skipped = line.number

    def _read_labelled(self, line: Line, label: str, rest: str) -> None:
        round = self.log.rounds[-1]
        if label == "ergebnis":
            if not (result := RESULT.fullmatch(rest)):
                self.log.warn(line.number, "no_score")
            else:
                round.result = [int(result[1]), int(result[2])]
        elif label == "wunsch":
            plays = [
                each for each in round.moves if each.kind == "play" and "mahjong" in each.cards
            ]
            if rest.lower() not in RANKS or not plays or plays[-1].wish:
                raise line.error("wish")
            plays[-1].wish = RANKS[rest.lower()]
        elif label != "bombe":  # that one only remarks on who holds one
            if not (seated := SEATED.fullmatch(rest)):
                raise line.error("no_seat")
            line.seat = int(seated[1])
            line.kind = (
                "dragon" if label == "drache an" else "tichu" if label == "tichu" else "grand"
            )
            early = line.kind == "grand" and self.section != "rundenverlauf"
            (round.grands if early else round.moves).append(line)

    def _read_seated(self, line: Line, rest: str) -> None:
        round = self.log.rounds[-1]
        if self.section.endswith("karten"):
            size = HAND if self.section == "startkarten" else FIRST_CARDS
            words = rest.split()
            if len(words) < size or (len(words) == size and words[0].lower() not in CARDS):
                raise line.error("cards", count=size)
            line.cards = _cards(line, words[-size:])
            (round.hands if size == HAND else round.first_cards)[line.seat] = line
            self.log.names.append((line.seat, " ".join(words[:-size])))
            return
        if self.section == "schupfen":
            gifts = rest.lower().partition("gibt:")[2]
            line.kind, line.cards = "give", _cards(line, GIVEN_CARD.findall(gifts))
            if len(line.cards) != 3:
                raise line.error("gifts")
        elif PASSES.fullmatch(rest):
            line.kind = "pass"
        else:
            _, colon, cards = rest.rpartition(":")
            if not (colon and cards):
                raise line.error("no_play")
            line.kind, line.cards = "play", _cards(line, cards.split())
        round.moves.append(line)


def _cards(line: Line, words: list[str]) -> list[str]:
    for word in words:
        if word.lower() not in CARDS:
            raise line.error("no_card", word=quote(word))
    return [CARDS[word.lower()] for word in words]
