"""Refuses a design that cannot be dealt, or under which a hand could have too many moves."""

from typing import Final

from hoitoi.games.birdsong.designs.errors import BadDesign, Path
from hoitoi.games.birdsong.designs.menu import MOST
from hoitoi.games.birdsong.rules.cards import (
    BIRD,
    BIRDS,
    FLOWER,
    FUNCTION_CARDS,
    KINDS,
    NUMBER_CARDS,
    Cards,
    count,
    size,
)
from hoitoi.games.birdsong.rules.seasons import YEAR
from hoitoi.games.birdsong.rules.sets import (
    DEALT,
    NEW_SEASON,
    RESTARTED,
    TURN_BEGUN,
    Part,
    SpecialSet,
)
from hoitoi.games.birdsong.rules.variant import NO_PHRASE, Variant

BEFORE_A_MOVE: Final = DEALT | TURN_BEGUN | RESTARTED | NEW_SEASON
SNOW: Final = 2  # cards, for a player who follows two seasons
ROOMY: Final[list[Path]] = [("hand", "highest_limit"), ("hand", "size"), ("phrase",), ("deck",)]


def check_bounds(variant: Variant, players: int) -> None:
    counts = variant.design["deck"]
    cards, dealt = sum(counts.values()), players * variant.hand_size
    if cards > MOST["cards"]:
        raise BadDesign("design_deck", ("deck",), count=cards, most=MOST["cards"])
    birds = size(variant.full_deck & (BIRDS | FUNCTION_CARDS))
    if birds > MOST["birds"]:
        raise BadDesign("design_birds", ("deck",), count=birds, most=MOST["birds"])
    if dealt > cards:
        facts = {"players": players, "needed": dealt, "count": cards}
        raise BadDesign("design_deal", ("hand", "size"), ("deck",), **facts)

    moves, causes = most_moves(variant, players)
    if moves > MOST["moves"]:
        held = largest_hand(variant)
        raise BadDesign("design_moves", *causes, held=held, count=moves, most=MOST["moves"])


def most_moves(variant: Variant, players: int) -> tuple[int, list[Path]]:
    """No position has more legal moves. With it come the places in the design that add most."""
    held = largest_hand(variant)
    total = largest = _phrases(variant, held) + 2 * players + 1  # with single dances and the perch
    causes = ROOMY
    for special in variant.sets:
        if special.bit & variant.in_play:
            ways = _ways(special, variant.deck, held) * len(special.details(players, 0))
            total += ways
            if ways > largest:
                largest, causes = ways, [("sets", special.id, "recipe"), *ROOMY]
    discards = _discards(variant, held)
    return (total, causes) if total >= discards else (discards, [("deck",), *ROOMY])


def largest_hand(variant: Variant) -> int:
    """As a turn's move is chosen. The limit holds after each move, and rules may then add cards."""
    if not variant.hand_limit:
        return size(variant.deck)
    drawn = sum([rule.total("draw") for rule in variant.rules if rule.trigger & BEFORE_A_MOVE])
    snow = SNOW if variant.snow_on_own_turn else 0
    return max(int(variant.hand_size), int(variant.highest_limit)) + drawn + snow


def _phrases(variant: Variant, held: int) -> int:
    loads, total = _choices_by_size(variant.deck & NUMBER_CARDS), 0
    for flowers in range(min(int(count(variant.deck, FLOWER)), held) + 1):
        for birds in range(min(int(count(variant.deck, BIRD)), held - flowers) + 1):
            room: int = variant.room(birds, flowers, variant.weather[YEAR])
            if room != NO_PHRASE and birds + flowers:
                total += sum(loads[: min(room, held - birds - flowers) + 1])
    return min(total, _choices_from_any(held, FLOWER + 1))


def _ways(special: SpecialSet, deck: Cards, held: int) -> int:
    ways = 1
    for part in special.parts:
        ways *= _ways_of_part(part, deck, held)
    return min(ways, _choices_from_any(held, sum([len(part.kinds) for part in special.parts])))


def _ways_of_part(part: Part, deck: Cards, held: int) -> int:
    if part.same:
        return len(part.ways(deck))
    most: int = held if part.or_more else int(part.count)
    return sum(_choices_by_size(part.pool(deck))[part.count : most + 1])


def _discards(variant: Variant, held: int) -> int:
    """One card is a free choice, and the rest are chosen among number cards or function cards."""
    weather = variant.weather[YEAR]
    drawn = max([int(weather.moon_draws), int(weather.perch_draws)]) + SNOW
    drawn += max([special.total("draw") for special in variant.sets])
    drawn += sum([rule.total("draw") * (held if rule.per_card else 1) for rule in variant.rules])
    owed = held + drawn if variant.hand_limit else variant.most_blown + SNOW
    numbers = _choices_by_size(variant.deck & NUMBER_CARDS)[: owed + 1]
    functions = _choices_by_size(variant.deck & FUNCTION_CARDS)[: owed + 1]
    return KINDS * min(max(numbers + functions), _choices_from_any(held + drawn, 4))


def _choices_by_size(cards: Cards) -> list[int]:
    """How many different ways there are to take none of the cards, one, two and so on."""
    ways = [1]
    for kind in range(KINDS):
        many: int = count(cards, kind)
        ways = [sum(ways[max(taken - many, 0) : taken + 1]) for taken in range(len(ways) + many)]
    return ways


def _choices_from_any(held: int, kinds: int) -> int:
    """The most ways to take cards from a hand of that size: its kinds are then evenly spread."""
    ways = 1
    for kind in range(kinds):
        ways *= (held + kind) // kinds + 1
    return ways
