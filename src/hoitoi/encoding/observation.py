"""Writes an observation, field after field, as float32 numbers into bytes that NumPy can share."""

import struct
from typing import Final, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, highest

NONE: Final = -1  # as a place: nothing is marked
BOUND: Final = 10.0  # numbers are clipped to this, either side of 0
FLOAT: Final = struct.Struct("<f")
WIDTH: Final = 4  # bytes in a number
ONE_LOW: Final = 0x80  # the last two bytes of a 1
ONE_HIGH: Final = 0x3F
READY: Final = 128  # fractions of smaller counts and units are looked up, which is far quicker


def _packed(value: float) -> bytes:
    return FLOAT.pack(max(-BOUND, min(value, BOUND)))


FRACTIONS: Final = b"".join(
    [_packed(count / unit) for unit in range(1, READY + 1) for count in range(READY)]
)


@final
class Observation:
    """Every field starts as zeros. A place counts from the start of the latest field."""

    def __init__(self, numbers: bytearray, players: i64, seat: i64) -> None:
        self._players = players
        self._seat = seat
        self.layout: dict[str, tuple[int, ...]] | None = None  # noted only if it is asked for
        self._numbers = numbers
        self._start: i64 = 0
        self._size: i64 = 0
        self._counts = bytearray()

    # Properties, as mypyc cannot rebuild a game alone that reads an i64 attribute of the core.

    @property
    def players(self) -> i64:
        return self._players

    @property
    def seat(self) -> i64:
        """The observer."""
        return self._seat

    def turn_to(self, seat: i64) -> None:
        """Another observer, for the fields that follow."""
        self._seat = seat

    # Seats are listed from the observer's own, clockwise.

    def place_of(self, seat: i64) -> i64:
        if seat < 0:
            return NONE
        return seat - self._seat if seat >= self._seat else seat - self._seat + self._players

    def seat_at(self, place: i64) -> i64:
        seat = self._seat + place
        return seat if seat < self._players else seat - self._players

    # Starting a field

    def field(self, name: str, size: i64) -> None:
        self._start, self._size = self._start + self._size, size
        if self.layout is not None:
            self.layout[name] = (size,)
            self._numbers.extend(bytes(WIDTH * size))

    def table(self, name: str, rows: i64, columns: i64, depth: i64 = 0) -> None:
        """A field of several rows, whose places run on from row to row."""
        self.field(name, rows * columns * max(depth, 1))
        if self.layout is not None:
            self.layout[name] = (rows, columns, depth) if depth else (rows, columns)

    # Filling it

    def mark(self, place: i64) -> None:
        """Write a 1."""
        if place != NONE:
            at = self._byte_of(place)
            self._numbers[at + 2] = ONE_LOW
            self._numbers[at + 3] = ONE_HIGH

    def mark_each(self, bits: i64, first: i64 = 0) -> None:
        """A 1 for each member of a bit set."""
        if bits:
            self._byte_of(first + highest(bits))  # so all are within the field
        numbers, start = self._numbers, WIDTH * (self._start + first)
        while bits:
            member = highest(bits)
            numbers[start + WIDTH * member + 2] = ONE_LOW
            numbers[start + WIDTH * member + 3] = ONE_HIGH
            bits ^= bit(member)

    def put(self, place: i64, count: i64, unit: i64) -> None:
        """Write `count / unit`."""
        if 0 < count < READY and 0 < unit <= READY:
            numbers, at = self._numbers, self._byte_of(place)
            ready = WIDTH * ((unit - 1) * READY + count)
            numbers[at], numbers[at + 1] = FRACTIONS[ready], FRACTIONS[ready + 1]
            numbers[at + 2], numbers[at + 3] = FRACTIONS[ready + 2], FRACTIONS[ready + 3]
        elif count:
            self.add(place, int(count) / int(unit))

    def add(self, place: i64, value: float) -> None:
        """For any number. It is slower than `put`."""
        at = self._byte_of(place)
        before: float = FLOAT.unpack_from(self._numbers, at)[0]
        self._numbers[at : at + WIDTH] = _packed(before + value)

    def count(self, places: list[int], unit: i64, first: i64 = 0) -> None:
        """How often each place is listed, divided by `unit`. `NONE` is passed over."""
        if len(self._counts) < self._size:
            self._counts = bytearray(self._size)
        counts = self._counts
        for place in places:
            if place != NONE:
                counts[place] = min(counts[place] + 1, 255)
        for place in places:
            if place != NONE:
                self.put(first + place, counts[place], unit)
                counts[place] = 0

    def _byte_of(self, place: i64) -> i64:
        if not 0 <= place < self._size:
            raise IndexError(f"A field of {self._size} numbers has no place {place}.")
        return WIDTH * (self._start + place)

    # Whole fields

    def flag(self, name: str, is_so: bool) -> None:
        self.one(name, 1, 0 if is_so else NONE)

    def number(self, name: str, count: i64, unit: i64) -> None:
        self.field(name, 1)
        self.put(0, count, unit)

    def one(self, name: str, size: i64, place: i64) -> None:
        self.field(name, size)
        self.mark(place)

    def members(self, name: str, size: i64, bits: i64) -> None:
        self.field(name, size)
        self.mark_each(bits)

    def counts(self, name: str, size: i64, places: list[int], unit: i64) -> None:
        self.field(name, size)
        self.count(places, unit)

    def one_seat(self, name: str, seat: i64) -> None:
        self.one(name, self._players, self.place_of(seat))

    def some_seats(self, name: str, seats: list[int]) -> None:
        self.field(name, self._players)
        for seat in seats:
            self.mark(self.place_of(seat))

    def by_seat(self, name: str, counts: list[int], unit: i64) -> None:
        self.field(name, self._players)
        for seat in range(self._players):
            self.put(self.place_of(seat), counts[seat], unit)
