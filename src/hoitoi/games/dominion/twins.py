"""Pairs of games that differ only in a secret, for the conformance suite.

In a script, the cards after a colon come to the top in the shuffle that the move causes.
"""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, advance_as_recorded, begin_as_recorded
from hoitoi.games.dominion.rules.card import COPPER, ESTATE
from hoitoi.games.dominion.rules.cards import NUMBERS

BASE = "cellar moat chancellor harbinger militia bureaucrat library sentry village artisan"
HIDING = "courtyard masquerade secret_passage patrol haven native_village lookout crystal_ball"
REACTING = "diplomat watchtower pirate clerk militia baron"
LETTERS = {"c": "copper", "e": "estate", "s": "silver"}
FIVE_COPPERS = "c c c c c e e e"


class Scripts:
    """Most secrets need a certain card, so these games have a kingdom of their own."""

    def __init__(self, setup: Setup, kingdom: str) -> None:
        cards = list(dict.fromkeys(f"{kingdom} {BASE}".split()))[:10]
        options = {**setup.options, "edition": "both", "kingdom": cards, "colonies": "never"}
        self.setup = setup.game.set_up(setup.players, setup.preset, options)
        self.rest = "end, " * (setup.players - 2)
        self.idle = f"end, end, {self.rest}"

    def buying(self, card: str, deck: str) -> str:
        """Seat 0 buys the card in one round, and shuffles it into `deck` in the next."""
        return f"play treasures, buy {card}, {self.idle}end: {deck}, end: c c c e e, {self.rest}"

    def playing(self, card: str, deck: str) -> str:
        return f"{self.buying(card, f'{card} {deck}')}play {card}, "

    def either(self, script: str, first: str, second: str, knowing: int = 0) -> Twins:
        one, other = [self.record(script.replace("?", each)) for each in (first, second)]
        return Twins(one, other, [knowing])

    def dealt(self, first: str, second: str, script: str, knowing: list[int]) -> Twins:
        return Twins(self.record(script, first), self.record(script, second), knowing)

    def record(self, script: str, first_deck: str = FIVE_COPPERS) -> Record:
        tops = [first_deck, *[FIVE_COPPERS] * (self.setup.players - 1)]
        decks = [_stacked([COPPER] * 7 + [ESTATE] * 3, top) for top in tops]
        record = Record(self.setup, decks, [])
        state = begin_as_recorded(self.setup, record.opening).state
        for line in script.strip(", ").split(", "):
            text, _, top = line.partition(":")
            seat = state.first_awaited()
            step = advance(state, seat, " ".join(_words(text)), seeded(0))
            move = Move(seat, step.notation, [_stacked(cards, top) for cards in step.chance])
            state = advance_as_recorded(state, move).state
            record.moves.append(move)
        return record


def twins(setup: Setup) -> list[Twins]:
    pairs = _base_set(Scripts(setup, BASE))
    return pairs + _hidden_cards(Scripts(setup, HIDING)) + _reactions(Scripts(setup, REACTING))


def _base_set(scripts: Scripts) -> list[Twins]:
    buying, playing, either = scripts.buying, scripts.playing, scripts.either
    artisan = buying("silver", "s c c c c") + buying("artisan", "artisan c e c")
    harbinger = buying("harbinger", "c c c e e harbinger") + scripts.idle
    sentry = playing("sentry", "c c c c c c e")
    return [
        # A hand, and then what lies under the top of a discard pile.
        scripts.dealt("c c c e e", "c c c c e", "end", [0]),
        # The order of a deck, which not even its owner knows.
        scripts.dealt("c c c e e e", "c c c e e c", "buy copper", []),
        either(playing("moat", "c c c c ?"), "e e", "c c"),
        either(playing("library", "c c c c ?") + "keep, keep", "e c", "c e"),
        either(playing("sentry", "c c c c c ?"), "e e", "c c"),
        either(playing("chancellor", "c c c ? e e c c c") + "discard deck", "c e", "e c"),
        either(playing("cellar", "c c e e") + "discard ?, discard copper, done", "e", "c"),
        either(playing("militia", "") + "discard ?, discard copper", "e", "c", knowing=1),
        either(sentry + "?", "topdeck c, topdeck e", "topdeck e, topdeck c"),
        either(artisan + "play artisan, gain village, topdeck ?", "village", "e"),
        either(harbinger + "play harbinger, topdeck ?", "c", "e"),
    ]


def _hidden_cards(scripts: Scripts) -> list[Twins]:
    """Set aside, on a mat, put in the deck or being passed."""
    playing, either, idle = scripts.playing, scripts.either, scripts.idle
    patrol = scripts.buying("silver", "s c c c c")
    patrol += scripts.buying("patrol", "patrol c c e c c c s c c e") + "play patrol, "
    return [
        either(playing("haven", "c c c e c") + f"aside ?, {idle}", "c", "e"),
        either(playing("native_village", "c c c c ?") + "choose aside", "c", "e"),
        either(playing("courtyard", "c c c e") + "topdeck ?", "c", "e"),
        either(playing("secret_passage", "c c c e") + "aside ?, depth 2", "c", "e"),
        either(playing("lookout", "c c c c e c ?") + "trash e, discard c", "c", "e"),
        either(playing("crystal_ball", "c c c c ?") + "topdeck ?", "c", "e"),
        either(playing("masquerade", "c c c e") + "pass ?", "c", "e"),
        either(patrol + "?, topdeck c", "topdeck s, topdeck c", "topdeck c, topdeck s"),
    ]


def _reactions(scripts: Scripts) -> list[Twins]:
    """Seat 0 holds the Reaction and declines, or has it in its deck and can do nothing else."""

    def owning(card: str, then: str) -> Twins:
        first_round = f"play treasures, buy {card}, end, end, {scripts.rest}"
        if card == "clerk":
            first_round += "done, "
        script = f"{first_round}end: ?, {then}"
        return scripts.either(script, f"c c c c {card} e", f"c c c c e {card}")

    rest = scripts.rest
    attack = f"end: militia, {rest}end, play militia, done"
    return [
        owning("watchtower", f"end, {rest}buy copper, done"),
        owning("pirate", "buy copper, done"),
        owning("clerk", f"end, {rest}done"),
        scripts.either(
            f"play treasures, buy diplomat, end, play treasures, buy militia, end, {rest}"
            f"end: c c c e e ? c c c c, {attack}",
            "diplomat",
            "e",
        ),
        # Baron asks whether or not there is an Estate to discard.
        scripts.either(scripts.playing("baron", "c c c ?") + "done", "c", "e"),
    ]


def _words(text: str) -> list[str]:
    return [LETTERS.get(word, word) for word in text.split()]


def _stacked(cards: list[int], top: str) -> list[int]:
    first, others = [NUMBERS[name] for name in _words(top)], sorted(cards)
    for card in first:
        others.remove(card)
    return first + others
