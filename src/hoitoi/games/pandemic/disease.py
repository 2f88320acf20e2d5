"""The game's side of the fight: infections, outbreaks and epidemics; and cubes going back."""

from hoitoi.games.pandemic import layers
from hoitoi.games.pandemic.actions import FORESEEN
from hoitoi.games.pandemic.board import CITY_NAMES, COLOUR_NAMES, COLOUR_OF, COLOURS, LINKS
from hoitoi.games.pandemic.cards import EPIDEMIC, names_of
from hoitoi.games.pandemic.position import FULL, MOST_OUTBREAKS, Position


def infect_at_set_up(table: Position) -> None:
    for cubes in range(FULL, 0, -1):
        for _ in range(3):
            city = _turn_top_card(table)
            for _ in range(cubes):
                _place(table, city, COLOUR_OF[city])
        if table.events is not None:
            cities = names_of(table.infection_discards[-3:])
            table.tell("opening", {"cities": cities, "cubes": cubes})


def infect_next_city(table: Position) -> None:
    _infect(table, _turn_top_card(table), 1)


def begin_epidemic(table: Position) -> None:
    """Its first two steps: the rate moves on, and a new city gets three cubes."""
    table.drawn_epidemics -= 1
    table.discards.append(EPIDEMIC)
    table.epidemics += 1
    if table.events is not None:
        table.tell("epidemic", {"number": table.epidemics, "rate": table.rate()})
    if table.setup.options["epidemic_card"] == "top":
        city = _turn_top_card(table)
    else:
        city = table.infection_deck.pop(0)
        table.infection_discards.append(city)
        table.layers = [layers.without_bottom(known) for known in table.layers]
    _infect(table, city, FULL)


def finish_epidemic(table: Position) -> None:
    """Its third step: the discards are shuffled, and go on top."""
    cards, deck = table.infection_discards, table.infection_deck
    if not cards:
        return
    table.layers = [layers.with_on_top(known, deck, cards) for known in table.layers]
    table.chance.shuffle(cards)
    cards.reverse()
    deck.extend(cards)
    table.infection_discards = []
    if table.events is not None:
        table.tell("reshuffle", {"count": len(cards)})


def _turn_top_card(table: Position) -> int:
    city = table.infection_deck.pop()
    assert len(table.infection_deck) >= FORESEEN, "an epidemic always refills the deck in time"
    table.infection_discards.append(city)
    return city


def _infect(table: Position, city: int, cubes: int) -> None:
    colour = COLOUR_OF[city]
    eradicated = table.is_eradicated(colour)
    if eradicated or table.protected(colour) >> city & 1:
        if table.events is not None:
            why = "eradicated" if eradicated else "protected"
            table.tell("spared", {"city": CITY_NAMES[city], "why": why})
        return
    had = table.cubes_at(city, colour)
    for _ in range(min(cubes, FULL - had)):
        if not table.is_over:
            _place(table, city, colour)
    if table.events is not None:
        where = {"city": CITY_NAMES[city], "colour": COLOUR_NAMES[colour]}
        if had == FULL:
            table.tell("overflow", where)
        else:
            table.tell("infect", {**where, "cubes": table.cubes_at(city, colour) - had})
    if had + cubes > FULL:
        _break_out(table, city, colour)


def _break_out(table: Position, first: int, colour: int) -> None:
    queue = [first]
    passed_over = table.protected(colour) | 1 << first
    while queue and not table.is_over:
        city = queue.pop(0)
        table.outbreaks += 1
        if table.outbreaks == MOST_OUTBREAKS:
            table.end("outbreaks")
        reached: list[int] = []
        for other in LINKS[city]:
            if table.is_over or passed_over >> other & 1:
                continue
            if table.cubes_at(other, colour) == FULL:
                queue.append(other)
                passed_over |= 1 << other
            elif _place(table, other, colour):
                reached.append(other)
        if table.events is not None:
            where = {"city": CITY_NAMES[city], "colour": COLOUR_NAMES[colour]}
            table.tell(
                "outbreak", {**where, "count": table.outbreaks, "reached": names_of(reached)}
            )


def _place(table: Position, city: int, colour: int) -> bool:
    """Whether there was a cube to place."""
    left = table.supply[colour]
    if left == (1 if table.last_cube_loses else 0):
        table.end("cubes")
    if left:
        table.supply[colour] = left - 1
        table.cubes[city] += 1 << 2 * colour
    return left > 0


def remove(table: Position, seat: int, colour: int, cubes: int, event: str) -> None:
    """Return cubes from the seat's city to the supply."""
    city = table.pawns[seat]
    table.cubes[city] -= cubes << 2 * colour
    table.supply[colour] += cubes
    if table.events is not None:
        where = {"city": CITY_NAMES[city], "colour": COLOUR_NAMES[colour]}
        table.tell(event, {"seat": seat, **where, "cubes": cubes})
        tell_if_eradicated(table, colour)


def tell_if_eradicated(table: Position, colour: int) -> None:
    if table.is_eradicated(colour):
        table.tell("eradicate", {"colour": COLOUR_NAMES[colour]})


def clear_at_medic(table: Position) -> None:
    """Cubes of a cured colour never stay where the medic is."""
    for colour in range(COLOURS):
        cubes = table.cubes_at(table.pawns[table.medic], colour)
        if cubes and table.is_cured(colour):
            remove(table, table.medic, colour, cubes, "clear")
