"""Tichu positions, written as players would say them.

Cards are named in notation ("9g"), or by rank alone ("9"), which takes a free suit so that
neighbouring ranks differ. `ma`, `ph`, `dr` and `dog` are the special cards.
"""

import hoitoi
from hoitoi.games.tichu.rules.cards import BY_NAME, DECK, NAMES, names_of
from hoitoi.games.tichu.rules.position import LEAD
from tests.games.every_game import legal, move, refusal

SHORT = {"ma": "mahjong", "ph": "phoenix", "dr": "dragon"}


def face(name):
    return {long: short for short, long in SHORT.items()}.get(name) or (
        name if name == "dog" else name[:-1]
    )


class Table:
    """Seat 0 is to lead. The cards that are in no hand lie in `piles`, or are set aside."""

    def __init__(self, *hands, piles=(), preset=None, totals=(0, 0), **options):
        self.state = state = hoitoi.new("tichu", seed=1, preset=preset, **options)
        self.free = set(BY_NAME) - {word for text in hands for word in text.split()}
        state.hands = [self._take(text) for text in hands]
        while len(state.hands) < 4:  # a seat whose cards do not matter gets the two lowest
            state.hands.append(self._take(" ".join([n for n in NAMES[4:] if n in self.free][:2])))
        state.piles = [self._take(text) for text in [*piles, *[""] * 4][:4]]
        state.aside = DECK - sum(state.hands) - sum(state.piles)
        state.undealt, state.undecided = [0] * 4, []
        state.phase, state.opener, state.totals = LEAD, 0, list(totals)

    def _take(self, text):
        cards = 0
        for place, word in enumerate(text.split()):
            name = SHORT.get(word, word)
            if name not in BY_NAME:
                suits = ("gsbr" * 2)[place % 4 :]
                name = next(word + suit for suit in suits if word + suit in self.free)
            self.free.discard(name)
            cards |= BY_NAME[name]
        return cards

    def in_full(self, seat, text):
        """ "9 9 wish 5" as notation, with the suits that the seat holds."""
        if text.split()[0] in ("pass", "collect", "tichu", "grand", "give"):
            return text
        cards, wish, rank = text.partition(" wish ")
        held, words = names_of(self.state.hands[seat]), []
        for word in cards.split():
            name = next((name for name in held if word in (name, face(name))), word)
            held = [other for other in held if other != name]
            words.append(name)
        return "play " + " ".join(words) + wish + rank

    def play(self, *moves):
        """Each move is the awaited seat's, or a pair of a seat and its move."""
        for each in moves:
            seat, text = (self.mover, each) if isinstance(each, str) else each
            move(self.state, seat, self.in_full(seat, text))
        return self

    def all_pass(self):
        while self.view["phase"] == "follow":
            self.play("pass")
        return self

    def refusal(self, text, seat=None):
        seat = self.mover if seat is None else seat
        return refusal(self.state, seat, self.in_full(seat, text))

    def choices(self, seat=None):
        """The legal moves without suits, wishes or calls."""
        texts = legal(self.state, self.mover if seat is None else seat)
        return {
            " ".join(
                word.replace("phoenix", "ph") if "=" in word else face(word)
                for word in text.split()[1:]
            )
            if text.startswith("play")
            else text
            for text in texts
            if "wish" not in text and text != "tichu"
        }

    def calls(self, **stakes):
        self.state.stakes = [stakes.get(f"seat{seat}", 0) for seat in range(4)]
        return self

    @property
    def mover(self):
        (seat,) = self.state.actors()
        return seat

    @property
    def view(self):
        return self.state.view(None)


def staged(*hands, **settings):
    """The cards in no hand have been played, so that a sample cannot deal them."""
    table = Table(*hands, **settings)
    table.state.piles[1] |= table.state.aside
    table.state.aside = 0
    return table


def dealt(seed=1, **options):
    """A new game in which everyone has declined Grand Tichu."""
    state = hoitoi.new("tichu", seed=seed, **options)
    for seat in range(4):
        move(state, seat, "grand no")
    return state


def exchanged(seed=1, **options):
    state = dealt(seed, **options)
    for seat in range(4):
        state.apply(seat, state.legal(seat)[0])
    return state
