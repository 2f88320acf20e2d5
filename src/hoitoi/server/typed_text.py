"""Names and chat lines, as people type them."""

import unicodedata

from hoitoi.core.errors import Refusal
from hoitoi.tables.errors import reason
from hoitoi.tables.limits import LONGEST_LINE, LONGEST_NAME

# Controls, and the marks that would reverse the text around a name.
UNWANTED_CATEGORIES = {"Cc", "Cs"}
DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str) -> str:
    return _clean(typed, LONGEST_NAME, "name")


def clean_line(typed: str) -> str:
    return _clean(typed, LONGEST_LINE, "line")


def name_from_file(written: str, seat: int) -> str:
    """A name that is unfit is no reason to refuse a whole game."""
    try:
        return clean_name(written[:LONGEST_NAME])
    except Refusal:
        return str(seat + 1)


def _clean(typed: str, longest: int, refusal: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(letter) for letter in text[: longest + 1]}
    unwanted = categories & UNWANTED_CATEGORIES or DIRECTION_MARKS.intersection(text)
    if unwanted or len(text) > longest or categories <= {"Cf", "Zs"}:
        raise Refusal(*reason(refusal, most=longest))
    return text
