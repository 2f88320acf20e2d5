"""Names and chat lines, as people type them."""

import re
import unicodedata

from hoitoi.core.errors import Refusal, is_safe
from hoitoi.tables.errors import reason
from hoitoi.tables.limits import LONGEST_LINE, LONGEST_NAME

LONGEST_DECOMPOSITION = 4  # one letter may be typed as so many
# Letters and signs that are drawn as nothing: Hangul's fillers, blank Braille, a blank note head,
# the object placeholder, and the code points that Unicode keeps free for more such.
BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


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
    text = " ".join(typed.split())
    # Measured first, since normalising a long run of accents takes seconds.
    if len(text) <= LONGEST_DECOMPOSITION * longest:
        text = unicodedata.normalize("NFC", text)
    if len(text) > longest or not all(map(is_safe, text)) or not any(map(_is_visible, text)):
        raise Refusal(*reason(refusal, most=longest))
    return text


def _is_visible(letter: str) -> bool:
    category = unicodedata.category(letter)
    return category not in ("Cf", "Zs") and category[0] != "M" and not BLANK.match(letter)
