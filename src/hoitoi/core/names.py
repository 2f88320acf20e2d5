"""Finds cards and the like by the names that people type: an id, or what is shown in any language.

Letter case, width, spaces and punctuation make no difference: "Throne Room" is `throne_room`.
"""

import re
import unicodedata
from functools import cache
from typing import Final

from hoitoi.core.errors import UnknownName
from hoitoi.core.texts import load_texts

Names = dict[str, str]  # from a squeezed name to an id

LONGEST_LIST: Final = 2000  # characters. Callers measure first, since normalising is quadratic.
MOST_WORDS: Final = 8  # in one name
# The texts `<label>.<id>` that name the things in a move.
PIECES: Final = ("card", "character", "role", "set", "season", "colour", "city", "rank")

_ANDS: Final = ("and", "&", "和", "及", "與", "与")
_WORD: Final = re.compile(r"[&和及與与]|[^\W_和及與与]+")
_NUMBERING: Final = re.compile(r"(?<!\S)[0-9]{1,2}[.)、]")
_SEPARATOR: Final = re.compile(r"[,、;/|\t\r\n]")


def squeezed(text: str) -> str:
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return ["and" if word in _ANDS else word for word in words]


@cache
def names_under(package: str | None, label: str, ids: tuple[str, ...]) -> Names:
    """The `ids`, and their texts `<label>.<id>` and `former.<label>.<id>`.

    A remark in brackets may be left out.
    """
    texts = load_texts(package)
    keys = [(f"{start}{label}.{id}", id) for start in ("", "former.") for id in ids]
    shown = [(name, id) for key, id in keys for name in texts.get(key, {}).values()]
    short = [(re.split("[(（]", name)[0], id) for name, id in shown]
    names: Names = {}
    for name, id in [(id, id) for id in ids] + shown + short:
        names.setdefault(squeezed(name), id)
    names.pop("", None)
    return names


def read_list(text: str, names: Names) -> list[str]:
    """The ids in a list, however it is separated or numbered. Raises `UnknownName`."""
    entries = _SEPARATOR.split(_NUMBERING.sub(",", unicodedata.normalize("NFKC", text)))
    # A name may itself hold a comma or an "and", so the words are read across the entries.
    placed = [(word, entry) for entry in entries for word in _words(entry)]
    words = [word for word, _ in placed]
    ids: list[str] = []
    at = 0
    while at < len(words):
        id, end = _name_at(words, at, names)
        if id:
            ids.append(id)
        elif words[at] != "and":
            raise UnknownName(placed[at][1].strip())
        at = end
    return ids


def with_ids(words: list[str], package: str | None) -> list[str]:
    """The words of a move, with each shown name replaced by its id."""
    # A word with a sign of notation in it is no name: the half-typed "bird*" is not one bird.
    plain = [word if "*" in word or "=" in word else squeezed(word) for word in words]
    names = _pieces(package)
    replaced: list[str] = []
    at = 0
    while at < len(words):
        id, end = _name_at(plain, at, names)
        replaced.append(id or words[at])
        at = end
    return replaced


@cache
def _pieces(package: str | None) -> Names:
    keys = [key.partition(".") for key in load_texts(package)]
    names: Names = {}
    for label in PIECES:
        ids = tuple([id for kind, _, id in keys if kind == label and id.isidentifier()])
        names = {**names_under(package, label, ids), **names}
    return names


def _name_at(words: list[str], at: int, names: Names) -> tuple[str, int]:
    """The id of the longest name that begins here, or "", and where to read on."""
    for end in range(min(len(words), at + MOST_WORDS), at, -1):
        id = names.get("".join(words[at:end]))
        if id is not None:
            return id, end
    return "", at + 1
