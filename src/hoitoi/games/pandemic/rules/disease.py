"""The game's side of the fight: infections, outbreaks and epidemics; and cubes going back."""

from typing import Final

from hoitoi.core.bits import bit, has
from hoitoi.games.pandemic.rules import events, layers
from hoitoi.games.pandemic.rules.board import CITY_NAMES, COLOUR_NAMES, COLOUR_OF, LINKS
from hoitoi.games.pandemic.rules.cards import EPIDEMIC, FORESEEN, names_of
from hoitoi.games.pandemic.rules.position import FULL, MOST_OUTBREAKS, Position

CITIES_A_BATCH: Final = 3


def infect_at_set_up(position: Position) -> None:
    """Three cities get three cubes each, three get two, and three get one."""
    for cubes in (3, 2, 1):
        cities = [_turn_top_card(position) for _ in range(CITIES_A_BATCH)]
        for city in cities:
            position.add_cubes(city, COLOUR_OF[city], cubes)
        position.tell("opening", events.Opening(cities=names_of(cities), cubes=cubes))


def infect_next_city(position: Position) -> None:
    _infect(position, _turn_top_card(position), 1)


def begin_epidemic(position: Position) -> None:
    """Its first two steps: the rate moves on, and a new city gets three cubes."""
    position.drawn_epidemics -= 1
    position.discards.append(EPIDEMIC)
    position.epidemics += 1
    position.tell("epidemic", events.Epidemic(number=position.epidemics, rate=position.rate()))
    from_top = position.setup.options["epidemic_card"] == "top"
    _infect(position, _turn_top_card(position) if from_top else _turn_bottom_card(position), FULL)


def finish_epidemic(position: Position) -> None:
    """Its third step: the discards are shuffled, and go on top."""
    cards, deck = position.infection_discards, position.infection_deck
    if not cards:
        return
    position.layers = [layers.with_on_top(known, deck, cards) for known in position.layers]
    position.chance.shuffle(cards)
    cards.reverse()
    deck.extend(cards)
    position.infection_discards = []
    position.tell("reshuffle", events.Reshuffle(count=len(cards)))


def _turn_top_card(position: Position) -> int:
    city = position.infection_deck.pop()
    assert len(position.infection_deck) >= FORESEEN, "an epidemic always refills the deck in time"
    position.infection_discards.append(city)
    return city


def _turn_bottom_card(position: Position) -> int:
    city = position.infection_deck.pop(0)
    position.infection_discards.append(city)
    position.layers = [layers.without_bottom(known) for known in position.layers]
    return city


def _infect(position: Position, city: int, cubes: int) -> None:
    colour = COLOUR_OF[city]
    eradicated = position.is_eradicated(colour)
    if eradicated or has(position.protected(colour), city):
        why = "eradicated" if eradicated else "protected"
        position.tell("spared", events.Spared(city=CITY_NAMES[city], why=why))
        return
    had = position.cubes_at(city, colour)
    for _ in range(min(cubes, FULL - had)):
        if not position.is_over:
            _place(position, city, colour)
    if position.events is not None:
        name, disease = CITY_NAMES[city], COLOUR_NAMES[colour]
        if had == FULL:
            position.tell("overflow", events.Overflow(city=name, colour=disease))
        else:
            placed = position.cubes_at(city, colour) - had
            position.tell("infect", events.Infect(city=name, colour=disease, cubes=placed))
    if had + cubes > FULL:
        _break_out(position, city, colour)


def _break_out(position: Position, first: int, colour: int) -> None:
    """Each neighbour gets a cube, or breaks out in turn if it is full. None breaks out twice."""
    queue = [first]
    passed_over = position.protected(colour) | bit(first)
    while queue and not position.is_over:
        city = queue.pop(0)
        position.outbreaks += 1
        if position.outbreaks == MOST_OUTBREAKS:
            position.end("outbreaks")
        reached: list[int] = []
        for other in LINKS[city]:
            if position.is_over or has(passed_over, other):
                continue
            if position.cubes_at(other, colour) == FULL:
                queue.append(other)
                passed_over |= bit(other)
            elif _place(position, other, colour):
                reached.append(other)
        if position.events is not None:
            outbreak = events.Outbreak(
                city=CITY_NAMES[city],
                colour=COLOUR_NAMES[colour],
                count=position.outbreaks,
                reached=names_of(reached),
            )
            position.tell("outbreak", outbreak)


def _place(position: Position, city: int, colour: int) -> bool:
    """Whether there was a cube to place."""
    left = position.supply[colour]
    if left == (1 if position.last_cube_loses else 0):
        position.end("cubes")
    if left:
        position.add_cubes(city, colour, 1)
    return left > 0


def remove(position: Position, seat: int, colour: int, cubes: int, event: str) -> None:
    """Return cubes, if any, from the seat's city to the supply."""
    city = position.pawns[seat]
    position.add_cubes(city, colour, -cubes)
    if cubes and position.events is not None:
        removal = events.Removal(
            seat=seat,
            role=position.roles[seat].name,
            city=CITY_NAMES[city],
            colour=COLOUR_NAMES[colour],
            cubes=cubes,
        )
        position.tell(event, removal)
        tell_if_eradicated(position, colour)


def tell_if_eradicated(position: Position, colour: int) -> None:
    if position.is_eradicated(colour):
        position.tell("eradicate", events.Eradicate(colour=COLOUR_NAMES[colour]))
