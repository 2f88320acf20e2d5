"""All that a design may say, with its bounds. It checks designs, and forms are made from it."""

from typing import Any, Final, TypeAlias, get_args

from hoitoi.games.birdsong.designs.shape import Card, SeasonName

Field: TypeAlias = dict[str, Any]
Fields: TypeAlias = dict[str, Field]

CARDS: Final[list[str]] = list(get_args(Card))
SEASONS: Final[list[str]] = list(get_args(SeasonName))
HIGHEST_COUNT: Final = 250  # an action has eight bits for it
MOST: Final = {
    "letters": 12_000,
    "line": 500,
    "sets": 12,
    "rules": 12,
    "parts": 6,
    "effects": 6,
    "cards": 200,
    "birds": 126,  # with the function cards, which the simple mode turns into birds
    "moves": 20_000,  # as many as a table lists
}


def number(least: int, most: int, default: int | None = None) -> Field:
    field: Field = {"kind": "number", "least": least, "most": most}
    return field if default is None else {**field, "default": default}


def flag(default: bool) -> Field:
    return {"kind": "flag", "default": default}


def choice(words: str) -> Field:
    """The first is the default."""
    return {"kind": "choice", "values": words.split(), "default": words.split()[0]}


def choices(values: list[str]) -> Field:
    return {"kind": "choices", "values": values, "default": []}


NAME: Final[Field] = {"kind": "text", "most": 40, "default": ""}
SECTIONS: Final[dict[str, Fields]] = {
    "deck": {card: number(6, 96) if card == "bird" else number(0, 24) for card in CARDS},
    "worth": {card: number(1, 5 if card in ("bird", "flower") else 9) for card in CARDS[:6]},
    "hand": {
        "size": number(3, 20),
        "limit": number(2, 24),
        "lowest_limit": number(2, 24),
        "highest_limit": number(2, 24),
    },
    "phrase": {
        "bird_carries": number(0, 4),
        "flower_carries": number(0, 4),
        "largest_flock": number(1, 12),
    },
    "dance": {"wind_discards": number(0, 4), "moon_draws": number(0, 4)},
    "perch": {"draws": number(0, 4)},
    "ending": {"last_card": choice("any_way played"), "most_turns": number(8, 500)},
    "scoring": {
        **{card: number(1, 20) for card in CARDS},
        "discard": number(0, 20),
        "going_out": number(0, 100),
    },
}
SEASON: Final[Fields] = {
    "bird_worth": number(0, 3, 0),
    "bird_carries": number(0, 3, 0),
    "flower_carries": number(0, 3, 0),
    "wind_discards": number(0, 3, 0),
    "moon_draws": number(0, 3, 0),
    "perch_draws": number(0, 3, 0),
}

SET: Final[Fields] = {"name": NAME, "on": flag(True)}
PART: Final[Fields] = {
    "of": {"kind": "choices", "values": CARDS},
    "count": number(1, 12, 1),
    "or_more": flag(False),
    "alike": choice("any same different"),
}

TRIGGERS: Final = "deal turn sing chant phrase dance play perch unanswered restart season"
RULE: Final[Fields] = {
    **SET,
    "when": {"kind": "choice", "values": TRIGGERS.split()},
    "seasons": choices(SEASONS),
    "least_count": number(1, HIGHEST_COUNT, 1),
    "most_count": number(1, HIGHEST_COUNT, HIGHEST_COUNT),
    "least_cards": number(0, 24, 0),
    "most_held": number(0, MOST["cards"], MOST["cards"]),
    "per_card": flag(False),
}

WHO: Final = choice("self next previous others everyone fewest most chosen")
EFFECTS: Final[dict[str, Fields]] = {
    "draw": {"who": WHO, "amount": number(1, 6, 1)},
    "discard": {"who": WHO, "amount": number(1, 6, 1)},
    "pass": {},
    "set_count": {"amount": number(1, 20, 1)},
    "move_count": {"amount": number(-9, 9, 1)},
    "open_duty": {},
    "move_limit": {"amount": number(-6, 6, 1)},
    # The values of `sets` are the design's own.
    "bind": {"who": WHO, "cards": choices(CARDS), "sets": {"kind": "choices", "default": []}},
    "name_count": {"amount": number(1, 9, 1)},
    "follow_season": {"amount": number(1, 4, 1)},
    "add_season": {"amount": number(1, 4, 1)},
}
# What the dancer of a set names for these effects. For `who = "chosen"` it is a seat.
NAMED_FOR: Final = {"name_count": "count", "follow_season": "season", "add_season": "season"}

MENU: Final[dict[str, Any]] = {
    "sections": SECTIONS,
    "season": SEASON,
    "set": SET,
    "part": PART,
    "rule": RULE,
    "effects": EFFECTS,
    "sets_only": list(NAMED_FOR),
    "most": MOST,
}
