"""What the network reads: whole numbers from 0 to 255, written field after field."""

from typing import Final, final

from mypy_extensions import i64

from hoitoi.core.bits import lowest, without_lowest

LARGEST: Final = 255
ROOM: Final = 8192  # bytes, at first


@final
class Inputs:
    """Every field starts as zeros. A place counts from the start of the latest field."""

    def __init__(self) -> None:
        self.numbers = bytearray(ROOM)
        self.size: i64 = 0  # of what has been written
        self._start: i64 = 0

    def field(self, size: i64) -> None:
        self._start = self.size
        self.size += size
        if self.size > len(self.numbers):
            self.numbers.extend(bytes(self.size))

    def add(self, place: i64, amount: i64) -> None:
        """The sum is held between 0 and 255."""
        at = self._start + place
        if not self._start <= at < self.size:
            raise IndexError(f"A field of {self.size - self._start} numbers has no place {place}.")
        total: i64 = amount + self.numbers[at]
        self.numbers[at] = int(max(i64(0), min(total, i64(LARGEST))))

    # Whole fields

    def amount(self, amount: i64) -> None:
        self.field(1)
        if amount > 0:
            self.add(0, amount)

    def signed(self, amount: i64) -> None:
        self.amount(amount)
        self.amount(-amount)

    def flag(self, is_so: bool) -> None:
        self.amount(1 if is_so else 0)

    def one(self, size: i64, place: i64) -> None:
        """A 1 at the place. A negative one marks nothing, and one beyond the end marks the last."""
        self.field(size)
        if place >= 0:
            self.add(place if place < size else size - 1, 1)

    def members(self, size: i64, bits: i64) -> None:
        """A 1 for each member of a bit set."""
        self.field(size)
        while bits:
            self.add(lowest(bits), 1)
            bits = without_lowest(bits)

    def copy(self, numbers: bytes) -> None:
        self.field(len(numbers))
        self.numbers[self._start : self.size] = numbers

    def written(self) -> bytes:
        return bytes(self.numbers[: self.size])
