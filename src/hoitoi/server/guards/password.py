"""Closes a server to strangers.

A token is `<secret>.<stamp>`. The secret says who its holder is; the stamp says that they knew the
password. Nothing about the password is stored, and changing it voids every stamp.
"""

import hashlib
import hmac
import unicodedata

from hoitoi.tables.errors import Unidentified, reason

ROUNDS = 200_000  # so that a stolen token is a slow way to guess the password


class Password:
    def __init__(self, password: str | None) -> None:
        self.is_set = password is not None
        self._typed = _as_typed(password or "")
        self._longest = 1000 + 4 * len(password or "")  # normalising a long guess is slow
        self._key = (
            hashlib.pbkdf2_hmac("sha256", self._typed, b"hoitoi", ROUNDS) if self.is_set else b""
        )

    def matches(self, given: str) -> bool:
        return len(given) <= self._longest and hmac.compare_digest(_as_typed(given), self._typed)

    def stamped(self, secret: str) -> str:
        return f"{secret}.{self.seal(secret)}" if self.is_set else secret

    def seal(self, text: str) -> str:
        """Only someone who knows the password can work it out."""
        return hmac.digest(self._key, text.encode(errors="replace"), "sha256")[:16].hex()

    def require_stamp(self, token: str | None) -> None:
        if self.is_set and not (token and same_secret(token, self.stamped(secret_in(token)))):
            raise Unidentified(*reason("password_needed"))


def secret_in(token: str) -> str:
    return token.partition(".")[0]


def same_secret(given: str, true: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), true.encode(errors="replace"))


def _as_typed(password: str) -> bytes:
    """A phone's keyboard adds a space, and a Chinese one has letters of full width."""
    plain = unicodedata.normalize("NFKC", password).strip()
    return hashlib.sha256(plain.encode(errors="surrogatepass")).digest()
