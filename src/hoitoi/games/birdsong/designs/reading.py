"""Reads a design's text, checks it against the menu, and fills in the rest from the owner's."""

import re
import tomllib
from functools import cache, lru_cache
from importlib import resources
from typing import Any, Final, cast

from hoitoi.core.errors import is_safe, quote
from hoitoi.core.options import as_word
from hoitoi.games.birdsong.designs import menu
from hoitoi.games.birdsong.designs.errors import BadDesign, Path
from hoitoi.games.birdsong.designs.menu import MOST, Field, Fields
from hoitoi.games.birdsong.designs.shape import Design, Effect

PARTS: Final = ["lofty_lead", "lofty_echo", "lofty_alone", "literal_snow"]
ID: Final = re.compile(r"[a-z][a-z0-9_]{0,23}")
WIDE_SPACE: Final = re.compile("[\u00a0\u3000]")  # from a chat, or a Chinese keyboard
# Words that notation already has.
TAKEN: Final = ["perch", "sing", "chant", "dance", "discard", "open", "play", "at"]


def packaged(name: str) -> str:
    """The text of one of our own designs or parts."""
    folder = resources.files("hoitoi.games.birdsong.designs")
    return folder.joinpath(f"{name}.toml").read_text("utf-8")


@cache
def owners() -> Design:
    return _design(_parsed(packaged("owner")), {})


@lru_cache(maxsize=64)
def resolved(text: str) -> Design:
    """Or `BadDesign`. Callers share it, and must not change it."""
    return _design(_parsed(text), dict(owners())) if text else owners()


def named_for(effect: Effect) -> str | None:
    """What the dancer has to name for it."""
    return "seat" if effect.get("who") == "chosen" else menu.NAMED_FOR.get(effect["do"])


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > MOST["letters"]:
        line = text.count("\n", 0, MOST["letters"]) + 1
        raise BadDesign("design_long", line=line, most=MOST["letters"])
    lines = text.split("\n")
    for number, written in enumerate(lines, 1):
        if len(written) > MOST["line"]:
            raise BadDesign("design_long_line", line=number, most=MOST["line"])
        if not all(is_safe(letter) or letter in "\t\r" for letter in written):
            raise BadDesign("design_letter", line=number)
    try:
        return tomllib.loads(WIDE_SPACE.sub(" ", text))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
    except RecursionError:
        line = max(range(len(lines)), key=lambda at: len(re.findall(r"[\[{]", lines[at]))) + 1
    raise BadDesign("design_toml", line=line, text=quote(lines[line - 1].strip()))


def _design(given: dict[str, Any], base: dict[str, Any]) -> Design:
    design = _filled(
        given, {"name": menu.NAME}, {}, (), [*menu.SECTIONS, "seasons", "sets", "rules"]
    )
    for name, fields in menu.SECTIONS.items():
        design[name] = _filled(given.get(name, {}), fields, base.get(name, {}), (name,), [])
    seasons = _table(given.get("seasons", {}), ("seasons",), menu.SEASONS)
    before = base.get("seasons", {})
    design["seasons"] = {
        name: _filled(
            seasons.get(name, {}), menu.SEASON, before.get(name, {}), ("seasons", name), []
        )
        for name in menu.SEASONS
    }

    sets = dict(base.get("sets", {}))
    written = _by_id(given, "sets", list(sets), [])
    ids = list({**sets, **written})
    for id, each in written.items():
        sets[id] = _set(each, sets.get(id, {}), ("sets", id), ids)
    design["sets"] = sets
    design["rules"] = {
        id: _rule(each, ("rules", id), ids) for id, each in _by_id(given, "rules", [], ids).items()
    }

    hand = design["hand"]
    if not hand["lowest_limit"] <= hand["limit"] <= hand["highest_limit"]:
        other = "lowest_limit" if hand["limit"] < hand["lowest_limit"] else "highest_limit"
        least, most = hand["lowest_limit"], hand["highest_limit"]
        raise BadDesign("design_limit", ("hand", "limit"), ("hand", other), least=least, most=most)
    return cast(Design, design)


def _by_id(given: dict[str, Any], section: str, old: list[str], taken: list[str]) -> dict[str, Any]:
    written = _table(given.get(section, {}), (section,), None)
    for place, id in enumerate([id for id in written if id not in old], len(old) + 1):
        if place > MOST[section]:
            raise BadDesign("design_many", (section, id), path=section, most=MOST[section])
        if not ID.fullmatch(id):
            raise BadDesign("design_id", (section, id), value=quote(id))
        if id in TAKEN + menu.CARDS + menu.SEASONS + taken:
            raise BadDesign("design_id_taken", (section, id), value=id)
    return written


def _set(given: Any, base: dict[str, Any], path: Path, ids: list[str]) -> dict[str, Any]:
    special = _filled(given, menu.SET, base, path, ["recipe", "effects"])
    special["recipe"] = _recipe(given.get("recipe", base.get("recipe", [])), (*path, "recipe"))
    effects = _effects(given.get("effects", base.get("effects", [])), (*path, "effects"), ids)
    named: set[str] = set()
    for place, effect in enumerate(effects):
        if (what := named_for(effect)) is not None:
            named.add(what)
        if len(named) > 1:
            raise BadDesign("design_names_two", (*path, "effects", place))
    return {**special, "effects": effects}


def _recipe(given: Any, path: Path) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = []
    for place, each in enumerate(_list(given, path, MOST["parts"])):
        at: Path = (*path, place)
        part = _filled(each, menu.PART, {}, at, [])
        if not part["of"]:
            raise BadDesign("design_missing", (*at, "of"))
        if part["alike"] == "different" and part["count"] > len(part["of"]):
            raise BadDesign("design_different", at, count=part["count"])
        for card in part["of"]:
            if any(card in earlier["of"] for earlier in parts):
                raise BadDesign("design_overlap", at, card=card)
        parts.append(part)
    if not parts:
        raise BadDesign("design_missing", path)
    return parts


def _rule(given: Any, path: Path, ids: list[str]) -> dict[str, Any]:
    rule = _filled(given, menu.RULE, {}, path, ["effects"])
    effects = _effects(given.get("effects", []), (*path, "effects"), ids)
    for place, effect in enumerate(effects):
        if named_for(effect) is not None:
            raise BadDesign("design_sets_only", (*path, "effects", place))
    return {**rule, "effects": effects}


def _effects(given: Any, path: Path, ids: list[str]) -> list[Effect]:
    kinds: Fields = {"do": {"kind": "choice", "values": list(menu.EFFECTS)}}
    effects: list[Effect] = []
    for place, each in enumerate(_list(given, path, MOST["effects"])):
        at: Path = (*path, place)
        do = _filled(each, kinds, {}, at, list(_table(each, at, None)))["do"]
        fields = {**kinds, **menu.EFFECTS[do]}
        if do == "bind":
            if any(earlier["do"] == "bind" for earlier in effects):
                raise BadDesign("design_binds_twice", at)
            fields["sets"] = menu.choices(ids)
        effects.append(cast(Effect, _filled(each, fields, {}, at, [])))
    return effects


def _filled(
    given: Any, fields: Fields, base: dict[str, Any], path: Path, others: list[str]
) -> dict[str, Any]:
    """Each field as given, or as in `base`, or by default. The caller reads the `others`."""
    table = _table(given, path, [*fields, *others])
    filled: dict[str, Any] = {}
    for key, field in fields.items():
        if key in table:
            filled[key] = _value(table[key], field, (*path, key))
        elif key in base or "default" in field:
            filled[key] = base.get(key, field.get("default"))
        else:
            raise BadDesign("design_missing", (*path, key))
    return filled


def _table(given: Any, path: Path, keys: list[str] | None) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise BadDesign("design_table", path)
    for key in given:
        if keys is not None and key not in keys:
            raise BadDesign("design_key", (*path, key), value=quote(key), values=keys)
    return given


def _list(given: Any, path: Path, most: int) -> list[Any]:
    if not isinstance(given, list):
        raise BadDesign("design_list", path)
    if len(given) > most:
        raise BadDesign("design_many", (*path, most), most=most)
    return given


def _value(given: Any, field: Field, path: Path) -> Any:
    kind = field["kind"]
    if kind == "choice":
        given = as_word(given)
    if kind == "choices":
        one: Field = {"kind": "choice", "values": field["values"]}
        listed = _list(given, path, len(field["values"]))
        chosen = [_value(each, one, (*path, place)) for place, each in enumerate(listed)]
        return [value for value in field["values"] if value in chosen]
    if kind == "number" and not (type(given) is int and field["least"] <= given <= field["most"]):
        raise BadDesign("design_number", path, least=field["least"], most=field["most"])
    if kind == "flag" and not isinstance(given, bool):
        raise BadDesign("design_choice", path, values=["true", "false"])
    if kind == "choice" and given not in field["values"]:
        raise BadDesign("design_choice", path, values=field["values"])
    if kind == "text" and not _is_name(given, field["most"]):
        raise BadDesign("design_name", path, most=field["most"])
    return given.strip() if kind == "text" else given


def _is_name(given: Any, most: int) -> bool:
    return isinstance(given, str) and len(given) <= most and all(is_safe(each) for each in given)
