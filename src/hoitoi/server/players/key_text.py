"""A key as people copy it: 120 random bits, in Crockford's base 32."""

import secrets
import unicodedata

from hoitoi.core.errors import Refusal
from hoitoi.tables.errors import reasons_of

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OILU", "011V")
LENGTH = 24
GROUP = 4
LONGEST_TYPED = 400  # it may be a whole link

reason = reasons_of(__package__)


def new_key() -> str:
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def read_key(typed: str) -> str:
    """In any case and width, with any separators, or at the end of a link to any address."""
    plain = unicodedata.normalize("NFKC", typed[-LONGEST_TYPED:]).rpartition("#")[2]
    signs = "".join(sign for sign in plain.upper().translate(LOOK_ALIKES) if sign in ALPHABET)
    if len(signs) != LENGTH:
        raise Refusal(*reason("key_length", length=LENGTH, count=len(signs)))
    return _grouped(signs)


def _grouped(signs: str) -> str:
    return "-".join(signs[at : at + GROUP] for at in range(0, LENGTH, GROUP))
