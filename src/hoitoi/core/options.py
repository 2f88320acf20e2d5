"""A game's options, declared once: they check values, read typed text and describe a form."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from hoitoi.core.errors import BadOptions, UnknownName, bad_options, quote
from hoitoi.core.names import LONGEST_LIST, names_under, read_list, squeezed
from hoitoi.core.picklable import Picklable

Needs = Mapping[str, Sequence[Any]]

YES: Final = ("true", "yes", "on", "1")
NO: Final = ("false", "no", "off", "0")


@mypyc_attr(serializable=True)
class Option(Picklable):
    """`needs` maps other options to the values they must have when this one leaves its default."""

    def __init__(self, name: str, default: Any, needs: Needs | None = None) -> None:
        self.name = name
        self.default = default
        self.needs = _listed(needs or {})
        self.texts_package: str | None = None  # its game's, once it has one

    def accept(self, value: Any) -> Any:
        """`value` in its plain JSON form, or `BadOptions`."""
        raise NotImplementedError

    def read(self, text: str) -> Any:
        """The value that a person means by typing `text`."""
        return self.accept(text)

    def domain(self) -> dict[str, Any]:
        """The kind of option and its possible values."""
        raise NotImplementedError

    def usage(self) -> str:
        """The possible values, as typed on the command line."""
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "default": self.default, "needs": self.needs, **self.domain()}

    def refuse(self, key: str, value: Any, /, **args: Any) -> BadOptions:
        return bad_options(key, option=self.name, value=quote(value), **args)

    def __repr__(self) -> str:
        return f"<option {self.name}: {self.usage()}, default {as_typed(self.default)}>"


@mypyc_attr(serializable=True)
class Flag(Option):
    def accept(self, value: Any) -> Any:
        if isinstance(value, bool):
            return value
        raise self.refuse("option_flag", value)

    def read(self, text: str) -> Any:
        word = text.strip().lower()
        return self.accept(word in YES if word in YES + NO else text)

    def domain(self) -> dict[str, Any]:
        return {"kind": "flag"}

    def usage(self) -> str:
        return "true|false"


@mypyc_attr(serializable=True)
class Number(Option):
    """A whole number from `least` to `most`; where `optional`, None too."""

    def __init__(
        self,
        name: str,
        default: int | None,
        least: int,
        most: int,
        optional: bool = False,
        needs: Needs | None = None,
    ) -> None:
        super().__init__(name, default, needs)
        self.least = least
        self.most = most
        self.optional = optional

    def accept(self, value: Any) -> Any:
        if value is None and self.optional:
            return None
        if value is None or as_word(value) == "":
            raise bad_options("option_empty", option=self.name, least=self.least, most=self.most)
        if is_whole(value) and self.least <= int(value) <= self.most:
            return int(value)
        raise self.refuse("option_number", value, least=self.least, most=self.most)

    def read(self, text: str) -> Any:
        word = text.strip().lower()
        if word in ("none", "null") and self.optional:
            return None
        return self.accept(int(word) if word.isdecimal() and len(word) < 19 else text)

    def domain(self) -> dict[str, Any]:
        return {"kind": "number", "least": self.least, "most": self.most, "optional": self.optional}

    def usage(self) -> str:
        return f"{self.least}..{self.most}" + ("|none" if self.optional else "")


@mypyc_attr(serializable=True)
class Choice(Option):
    """One of a few lower-case words."""

    def __init__(
        self, name: str, default: str, values: Sequence[str], needs: Needs | None = None
    ) -> None:
        super().__init__(name, default, needs)
        self.values = list(values)

    def accept(self, value: Any) -> Any:
        word = as_word(value)
        if word in self.values:
            return word
        raise self.refuse("option_choice", value, values=self.values)

    def domain(self) -> dict[str, Any]:
        return {"kind": "choice", "values": self.values}

    def usage(self) -> str:
        return "|".join(self.values)


@mypyc_attr(serializable=True)
class Selection(Option):
    """A list of up to `most` different `items`, in the order given; or one word of `values`.

    An item's name is the text `<label>.<item>`. Items and values may be typed by their names.
    `item_needs` tells a form which of them go with which values of other options; the game's
    `check` refuses the rest.
    """

    def __init__(
        self,
        name: str,
        default: str | list[str],
        items: Sequence[str],
        most: int,
        label: str,
        values: Sequence[str] = (),
        needs: Needs | None = None,
        item_needs: Mapping[str, Needs] | None = None,
    ) -> None:
        super().__init__(name, default, needs)
        self.items = list(items)
        self.most = most
        self.label = label
        self.values = list(values)
        self.item_needs = {item: _listed(each) for item, each in (item_needs or {}).items()}

    def accept(self, value: Any) -> Any:
        if as_word(value) in self.values:
            return as_word(value)
        if value is None or as_word(value) == "none":
            value = []
        given = [value] if isinstance(value, str) else value
        if not isinstance(given, (list, tuple)) or len(given) > self.most:
            raise self.refuse("option_list", value, most=self.most)
        if sum([len(each) for each in given if isinstance(each, str)]) > LONGEST_LIST:
            raise self.refuse("option_list", value, most=self.most)
        if isinstance(value, str):
            named = names_under(self.texts_package, f"option.{self.name}", tuple(self.values))
            if squeezed(value) in named:
                return named[squeezed(value)]
        items = [item for each in given for item in self._items_in(each)]
        if len(items) > self.most or len(set(items)) < len(items):
            raise self.refuse("option_list", value, most=self.most)
        # An empty list chooses nothing, and so means the default.
        return items or self.default

    def _items_in(self, typed: object) -> list[str]:
        if isinstance(typed, str):
            ids = [word.strip() for word in typed.lower().split(",") if word.strip()]
            if all(id in self.items for id in ids):  # even such as differ only in punctuation
                return ids
            names = names_under(self.texts_package, self.label, tuple(self.items))
            try:
                items = read_list(typed, names)
            except UnknownName as unknown:
                typed = str(unknown)
            else:
                if items:
                    return items
        raise self.refuse("option_choice", typed, values=self.values + self.items)

    def domain(self) -> dict[str, Any]:
        listed = {"items": self.items, "most": self.most, "label": self.label}
        return {"kind": "selection", "values": self.values, **listed, "item_needs": self.item_needs}

    def usage(self) -> str:
        return "|".join([*self.values, f"up to {self.most} of {','.join(self.items)}"])


@mypyc_attr(serializable=True)
class Text(Option):
    """A document, such as a design. Its game's `check` reads it, and refuses one too long."""

    def accept(self, value: Any) -> Any:
        if not isinstance(value, str):
            raise self.refuse("option_text", value)
        text = value.removeprefix("\ufeff")
        return text if text.strip() else ""

    def domain(self) -> dict[str, Any]:
        return {"kind": "text"}

    def usage(self) -> str:
        return "TEXT"


def _listed(needs: Needs) -> dict[str, list[Any]]:
    return {other: list(values) for other, values in needs.items()}


def is_whole(value: object) -> bool:
    """An int or a NumPy integer, but not a bool."""
    return hasattr(value, "__index__") and not isinstance(value, bool)


def as_word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None


def in_brief(value: Any) -> str:
    """As typed, but short and on one line."""
    typed = as_typed(value)
    return quote(typed) if "\n" in typed else typed or "none"


def as_flags(values: Mapping[str, Any]) -> list[str]:
    """The words of a command that set these options."""
    return [word for name in values for word in ("--set", f"{name}={as_typed(values[name])}")]


def as_typed(value: Any) -> str:
    """An option's value as a person would type it."""
    if value is None or value == []:
        return "none"
    if isinstance(value, list):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value)
