"""Pairs of games that differ only in a secret, for the conformance suite.

In a script, the cards after a colon come to the top in the shuffle that the move causes.
"""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, advance_as_recorded, begin_as_recorded
from hoitoi.games.dominion.rules.card import COPPER, ESTATE
from hoitoi.games.dominion.rules.cards import NUMBERS

KINGDOM = "cellar moat chancellor harbinger militia bureaucrat library sentry village artisan"
LETTERS = {"c": "copper", "e": "estate", "s": "silver"}
FIVE_COPPERS = "c c c c c e e e"


def twins(setup: Setup) -> list[Twins]:
    """Most secrets need a certain card, so these games have a kingdom of their own."""
    options = {**setup.options, "edition": "both", "kingdom": KINGDOM.split()}
    setup = setup.game.set_up(setup.players, setup.preset, options)
    rest = "end, " * (setup.players - 2)
    idle = f"end, end, {rest}"

    def buying(card: str, deck: str) -> str:
        """Seat 0 buys the card in one round, and shuffles it into `deck` in the next."""
        return f"play treasures, buy {card}, {idle}end: {deck}, end: c c c e e, {rest}"

    def playing(card: str, deck: str) -> str:
        return f"{buying(card, f'{card} {deck}')}play {card}, "

    def either(script: str, first: str, second: str, knowing: int = 0) -> Twins:
        one, other = [_scripted(setup, script.replace("?", each)) for each in (first, second)]
        return Twins(one, other, [knowing])

    def dealt(first: str, second: str, script: str, knowing: list[int]) -> Twins:
        return Twins(_scripted(setup, script, first), _scripted(setup, script, second), knowing)

    artisan = buying("silver", "s c c c c") + buying("artisan", "artisan c e c")
    harbinger = buying("harbinger", "c c c e e harbinger") + idle
    return [
        # A hand, and then what lies under the top of a discard pile.
        dealt("c c c e e", "c c c c e", "end", [0]),
        # The order of a deck, which not even its owner knows.
        dealt("c c c e e e", "c c c e e c", "buy copper", []),
        either(playing("moat", "c c c c ?"), "e e", "c c"),
        either(playing("library", "c c c c ?") + "keep, keep", "e c", "c e"),
        either(playing("sentry", "c c c c c ?"), "e e", "c c"),
        either(playing("chancellor", "c c c ? e e c c c") + "discard deck", "c e", "e c"),
        either(playing("cellar", "c c e e") + "discard ?, discard copper, done", "e", "c"),
        either(playing("militia", "") + "discard ?, discard copper", "e", "c", knowing=1),
        either(
            playing("sentry", "c c c c c c e") + "?", "topdeck c, topdeck e", "topdeck e, topdeck c"
        ),
        either(artisan + "play artisan, gain village, topdeck ?", "village", "e"),
        either(harbinger + "play harbinger, topdeck ?", "c", "e"),
    ]


def _scripted(setup: Setup, script: str, first_deck: str = FIVE_COPPERS) -> Record:
    tops = [first_deck, *[FIVE_COPPERS] * (setup.players - 1)]
    record = Record(setup, [_stacked([COPPER] * 7 + [ESTATE] * 3, top) for top in tops], [])
    state = begin_as_recorded(setup, record.opening).state
    for line in script.strip(", ").split(", "):
        text, _, top = line.partition(":")
        step = advance(state, state.first_awaited(), " ".join(_words(text)), seeded(0))
        move = Move(state.first_awaited(), step.notation, [_stacked(c, top) for c in step.chance])
        state = advance_as_recorded(state, move).state
        record.moves.append(move)
    return record


def _words(text: str) -> list[str]:
    return [LETTERS.get(word, word) for word in text.split()]


def _stacked(cards: list[int], top: str) -> list[int]:
    first, others = [NUMBERS[name] for name in _words(top)], sorted(cards)
    for card in first:
        others.remove(card)
    return first + others
