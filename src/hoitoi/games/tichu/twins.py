"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins
from hoitoi.games.tichu.rules.cards import NAMES

HANDS = [
    "mahjong 2g 3s 4b 5r 6g 7s 8b 10r jg qs kb ar dragon",
    "2s 3b 4r 5g 6s 7b 9g 9s 9b 9r jb qr kg as",
    "2b 3r 4g 5s 6b 7r 8g 10g 10s jr qg ks ab dog",
    "2r 3g 4s 5b 6r 7g 8s 8r 10b js qb kr ag phoenix",
]
GIFTS = ["2g 3s 4b", "2s 3b 4r", "2b 3r 4g", "2r 3g 4s"]
ANSWERS = [(seat, "grand no") for seat in range(4)]
TRICK = [(0, "play mahjong"), (1, "pass"), (2, "play jr"), (3, "pass"), (0, "pass"), (1, "pass")]


def twins(setup: Setup) -> list[Twins]:
    def game(gifts: list[str] = GIFTS, swap: tuple[str, str] | None = None) -> Record:
        names = " ".join(HANDS).split()
        if swap:
            one, other = names.index(swap[0]), names.index(swap[1])
            names[one], names[other] = names[other], names[one]
        exchange = [(seat, f"give {cards}") for seat, cards in enumerate(gifts)]
        moves = [*ANSWERS, *exchange, *TRICK, (2, "collect")]
        deck = [NAMES.index(name) for name in names]
        return Record(setup, [deck], [Move(seat, text, []) for seat, text in moves])

    undealt = game(swap=("ar", "kg"))
    return [
        # Seat 1 holds a bomb while a trick goes round and is collected, or does not.
        Twins(game(), game(swap=("9r", "10b")), [1, 3]),
        # Seat 0 gives seat 1 one card or another.
        Twins(game(), game(["5r 3s 4b", *GIFTS[1:]]), [0, 1]),
        # The same, before the cards arrive.
        Twins(_cut(game(), 5), _cut(game(["5r 3s 4b", *GIFTS[1:]]), 5), [0]),
        # Nobody knows the last six cards until all have answered Grand Tichu.
        Twins(_cut(game(), 3), _cut(undealt, 3), []),
    ]


def _cut(record: Record, moves: int) -> Record:
    return record._replace(moves=record.moves[:moves])
