"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, begin, begin_as_recorded
from hoitoi.games.pandemic.rules.board import CITIES
from hoitoi.games.pandemic.rules.cards import CARD_NAMES, FORECAST, IMMUNITY

SET_UP_INFECTIONS = 9


def twins(setup: Setup) -> list[Twins]:
    step = begin(setup, seeded(1))
    piles, open_hands = setup.options["epidemics"], step.state.view(None)["open_hands"]
    *roles, infections, _ = step.chance[:-piles]
    hand = step.state.view(0)["hand_sizes"][0]
    cards = list(range(CITIES + (5 if setup.options["events"] else 0)))
    last = len(cards) - 1

    def game(
        moves: list[tuple[int, str]],
        cards: list[int] = cards,
        infections: list[int] = infections,
        epidemic_at: int = 5,
    ) -> Record:
        opening = [*roles, infections, cards, *[[epidemic_at] for _ in range(piles)]]
        record, state = Record(setup, opening, []), begin_as_recorded(setup, opening).state
        for seat, text in moves:
            if state.view(None)["phase"] == "discard":  # a low hand limit interrupts the turn
                break
            played = advance(state, seat, text, seeded(2))
            record.moves.append(Move(seat, played.notation, played.chance))
            state = played.state
        return record

    # The order of either deck, and an epidemic's place in its pile.
    turn = [(0, "continue")] * 2
    pairs = [
        Twins(game(turn), game(turn, _swapped(cards, last, last - 10)), []),
        Twins(game(turn), game(turn, infections=_swapped(infections, 20, 40)), []),
        Twins(game(turn), game(turn, epidemic_at=3), []),
    ]
    if open_hands:
        return pairs

    # Whether a seat that is asked holds this city's card; and a card that is drawn.
    asking = [(0, f"ask {step.state.view(0)['roles'][1]}"), (1, "decline"), *turn]
    unheld = _swapped(cards, 0, 30)
    drawn = _swapped(cards, setup.players * hand, last)
    pairs.append(Twins(game(asking, unheld), game(asking, _swapped(unheld, hand, 30)), [1]))
    pairs.append(Twins(game(turn), game(turn, drawn), [0]))
    if not setup.options["events"]:
        return pairs

    # Who holds an event; what a forecast shows, and how it is put back.
    pairs.append(Twins(game(turn), game(turn, _swapped(cards, hand, IMMUNITY)), [1]))
    forecaster = _swapped(cards, hand, FORECAST)

    def forecast(order: list[int], way: int) -> Record:
        top = [CARD_NAMES[city] for city in order[SET_UP_INFECTIONS:][:6]][::way]
        return game([(1, "forecast"), (1, " ".join(["arrange", *top]))], forecaster, order)

    other_top = _swapped(infections, SET_UP_INFECTIONS, 40)
    pairs.append(Twins(forecast(infections, 1), forecast(other_top, 1), [1]))
    pairs.append(Twins(forecast(infections, 1), forecast(infections, -1), [1]))
    return pairs


def _swapped(items: list[int], one: int, other: int) -> list[int]:
    swapped = items.copy()
    swapped[one], swapped[other] = items[other], items[one]
    return swapped
