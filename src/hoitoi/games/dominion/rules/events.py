"""What each event tells. One that moves cards says from which zone to which."""

from typing import Final, Literal, TypedDict

# The supply, the trash and the cards in play are the table's. Each seat has its own of the rest.
Zone = Literal["supply", "trash", "play", "hand", "deck", "discard", "aside", "looking"]
Phase = Literal["action", "treasure", "buy"]
WhyOver = Literal["provinces", "piles", "stalemate"]

Route = TypedDict("Route", {"seat": int, "from": Zone, "to": Zone})


class Moved(Route):
    count: int
    top: str | None  # of the seat's discard pile, afterwards


class MovedOpenly(Moved):
    cards: list[str]  # those that all can see


class MovedInSecret(Route):
    """Tells the owner which cards the `Moved` that follows is about."""

    cards: list[str]


class Counters(TypedDict):
    """The mover's, afterwards."""

    phase: Phase
    actions: int
    buys: int
    coins: int


class Kingdom(TypedDict):
    cards: list[str]


class Turn(Counters):
    seat: int
    turn: int


class Play(MovedOpenly, Counters):
    pass


class Gain(MovedOpenly):
    card: str
    points: int  # the seat's, afterwards


class Buy(Gain, Counters):
    pass


class Trash(MovedOpenly, Counters):
    points: int


class Show(TypedDict):
    seat: int
    cards: list[str]


class Again(Show, Counters):
    pass


class CleanUp(Moved):
    """The hand is discarded, and the cards in play on top of it."""

    played: list[str]
    turns: int
    points: int


class Over(TypedDict):
    why: WhyOver


EVENTS: Final = {
    "kingdom": Kingdom,
    "turn": Turn,
    "play": Play,
    "treasures": Play,
    "again": Again,
    "buy": Buy,
    "gain": Gain,
    "steal": Gain,
    "trash": Trash,
    "shuffle": Moved,
    "drawn": MovedInSecret,
    "draw": Moved,
    "seen": MovedInSecret,
    "look": Moved,
    "topdecked": MovedInSecret,
    "topdeck": Moved,
    "discarded": MovedInSecret,
    "discard": Moved,
    "reveal": MovedOpenly,
    "take": MovedOpenly,
    "topdeck_shown": MovedOpenly,
    "put_back": MovedOpenly,
    "discard_shown": MovedOpenly,
    "discard_deck": MovedOpenly,
    "moat": Show,
    "show_hand": Show,
    "clean_up": CleanUp,
    "over": Over,
}
