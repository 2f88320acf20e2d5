"""What each event tells. One that moves cards says from which zone to which."""

from typing import Final, Literal, TypedDict

# The supply and the trash are the table's. Each seat has its own of the rest.
Zone = Literal[
    "supply",
    "trash",
    "play",
    "hand",
    "deck",
    "discard",
    "aside",
    "looking",
    "face_up",
    "face_down",
    "island_mat",
    "village_mat",
]
Phase = Literal["action", "treasure", "buy"]
WhyOver = Literal["provinces", "colonies", "piles", "stalemate"]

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
    is_extra: bool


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


class Bonus(Counters):
    """More actions, buys or coins than a card's printed ones."""

    seat: int
    card: str
    count: int


class Tokens(TypedDict):
    seat: int
    card: str
    count: int
    tokens: int  # the seat's, afterwards
    points: int


class Choose(TypedDict):
    seat: int
    card: str
    word: str


class Bury(Moved):
    depth: int  # how many cards lie above it


class Pass(TypedDict):
    seat: int
    receiver: int
    card: str
    points: list[int]  # every seat's, afterwards


class CleanUp(Moved):
    """The hand is discarded, and on top of it the cards in play that do not stay."""

    played: list[str]
    staying: list[str]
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
    "duration": Again,
    "actions": Bonus,
    "buys": Bonus,
    "coins": Bonus,
    "tokens": Tokens,
    "choose": Choose,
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
    "hidden": MovedInSecret,
    "hide": Moved,
    "retrieved": MovedInSecret,
    "retrieve": Moved,
    "buried": MovedInSecret,
    "bury": Bury,
    "pass": Pass,
    "set_aside": MovedOpenly,
    "reveal": MovedOpenly,
    "take": MovedOpenly,
    "topdeck_shown": MovedOpenly,
    "put_back": MovedOpenly,
    "discard_shown": MovedOpenly,
    "discard_deck": MovedOpenly,
    "moat": Show,
    "spared": Show,
    "show": Show,
    "show_hand": Show,
    "name": Show,
    "name_nothing": Show,
    "clean_up": CleanUp,
    "over": Over,
}
