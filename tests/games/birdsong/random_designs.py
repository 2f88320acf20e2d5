"""Designs and tables drawn from the whole menu."""

import json
import random

import hoitoi
from hoitoi.games.birdsong.designs.menu import CARDS, MENU, SEASONS
from tests.games.birdsong.positions import GAME

OWNERS_SETS = list(GAME.reference["design"]["sets"])
OPTIONS = {
    "mode": ["regular", "basic", "simple"],
    "phrase": ["single", "per_play", "per_unit"],
    "restart": [False],
    "medley": [True],
    "two_swallows": [True],
    "spring_snow": ["own_turn", "every_play"],
    "perch": ["any_time"],
    "deals": [2],
}


def as_toml(design):
    return "".join(
        f"{section}.{key} = {_written(value)}\n"
        for section, table in design.items()
        for key, value in table.items()
    )


def _written(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_written(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(_written, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _some(draw, fields, share):
    """A value for about that share of the fields."""
    return {key: _value(draw, field) for key, field in fields.items() if draw.random() < share}


def _value(draw, field):
    match field:
        case {"kind": "number", "least": least, "most": most}:
            near = min(most, max(least, 0) + 4)
            return draw.choice([least, most, *[draw.randint(least, near) for _ in range(4)]])
        case {"kind": "choice", "values": values}:
            return draw.choice(values)
        case {"kind": "choices"}:
            return draw.sample(field.get("values", OWNERS_SETS), draw.randint(0, 3))
        case {"kind": "flag"}:
            return draw.random() < 0.8
    return draw.choice(["夜曲", "{seat:seat}", "<b>"])


def _effects(draw, kinds):
    chosen = draw.sample(kinds, draw.randint(0, 3))
    return [{"do": do, **_some(draw, MENU["effects"][do], 0.8)} for do in chosen]


def _set(draw):
    cards = draw.sample(CARDS, draw.randint(1, 5))
    cut = draw.randint(1, len(cards))
    recipe = [
        {**_some(draw, MENU["part"], 0.3), "of": of} for of in (cards[:cut], cards[cut:]) if of
    ]
    effects = _effects(draw, list(MENU["effects"]))
    return {**_some(draw, MENU["set"], 0.3), "recipe": recipe, "effects": effects}


def _rule(draw):
    effects = _effects(draw, [do for do in MENU["effects"] if do not in MENU["sets_only"]])
    when = _value(draw, MENU["rule"]["when"])
    return {**_some(draw, MENU["rule"], 0.15), "when": when, "effects": effects}


def _design(draw):
    design = {name: _some(draw, fields, 0.2) for name, fields in MENU["sections"].items()}
    design["ending"]["most_turns"] = draw.choice([8, 30, 60])
    design["seasons"] = {season: _some(draw, MENU["season"], 0.1) for season in SEASONS}
    ids = draw.sample([*OWNERS_SETS[:2], "one", "two", "three"], draw.randint(0, 3))
    design["sets"] = {id: _set(draw) for id in ids}
    design["rules"] = {f"rule_{number}": _rule(draw) for number in range(draw.randint(0, 4))}
    return design


def random_table(seed):
    """The first set-up that is allowed."""
    draw = random.Random(seed)
    while True:
        options = {
            name: draw.choice(each) for name, each in OPTIONS.items() if draw.random() < 0.15
        }
        try:
            return GAME.set_up(
                draw.randint(2, 6), None, options | {"design": as_toml(_design(draw))}
            )
        except hoitoi.BadOptions:
            continue
