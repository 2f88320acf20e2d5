"""What a result must hold: to buy a character, or to succeed in the showdown."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.court.rules.dice import Dice, die, one_of_each, pack, pips, showing, size, up_to

NEVER: Final = 99


class Cost:
    """This one is met by any result."""

    def missing(self, dice: Dice) -> i64:
        """The fewest further dice with which these would meet it."""
        return 0 if dice else 1

    def spares_spoil(self) -> bool:
        return False

    # The odds take fewer steps when kept dice that are as good as one another look the same.

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        """Dice that meet it with just the same `to_come` further ones as `kept` do."""
        return kept

    def ignores_faces(self) -> bool:
        """Whether it only asks which dice are alike."""
        return False


class Alike(Cost):
    """`count` like dice of face `lowest` or above, or one more of any face."""

    def __init__(self, count: int, lowest: int = 1) -> None:
        self.count: i64 = count
        self.lowest: i64 = lowest

    def needed(self, face: i64) -> i64:
        return self.count if face >= self.lowest else self.count + 1

    def missing(self, dice: Dice) -> i64:
        fewest: i64 = NEVER
        for face in range(1, 7):
            fewest = min(fewest, self.needed(face) - showing(dice, face))
        return max(fewest, 0)

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        for face in range(1, 7):
            if showing(kept, face) + to_come < self.needed(face):
                kept -= showing(kept, face) * die(face)
        return kept

    def ignores_faces(self) -> bool:
        return self.lowest == 1


class Groups(Cost):
    """Pairs or triples, which may share a face."""

    def __init__(self, groups: int, each: int) -> None:
        self.groups: i64 = groups
        self.each: i64 = each

    def missing(self, dice: Dice) -> i64:
        wanted = self.groups
        singles: i64 = 0
        doubles: i64 = 0
        while dice:
            wanted -= (dice & 63) // self.each
            over = (dice & 63) % self.each
            if over == 1:
                singles += 1
            elif over == 2:
                doubles += 1
            dice >>= 6
        if wanted <= 0:
            return 0
        doubles = min(doubles, wanted)
        return wanted * self.each - 2 * doubles - min(singles, wanted - doubles)

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        for face in range(2, 7):
            grouped = showing(kept, face) // self.each * self.each
            kept += grouped * (die(1) - die(face))
        return kept

    def ignores_faces(self) -> bool:
        return True


class TripleAndPair(Cost):
    def missing(self, dice: Dice) -> i64:
        most: i64 = 0
        second: i64 = 0
        while dice:
            second = max(second, min(most, dice & 63))
            most = max(most, dice & 63)
            dice >>= 6
        return 0 if most >= 5 else min(5 - most, 5 - min(most, 3) - min(second, 2))

    def ignores_faces(self) -> bool:
        return True


class Sum(Cost):
    def __init__(self, least: int) -> None:
        self.least: i64 = least

    def missing(self, dice: Dice) -> i64:
        return max((self.least - pips(dice) + 5) // 6, 0)

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        total = pips(kept)
        return total // 6 * die(6) + (die(total % 6) if total % 6 else 0)


class Run(Cost):
    """Five or six faces in a row."""

    def __init__(self, length: int) -> None:
        self.length: i64 = length

    def missing(self, dice: Dice) -> i64:
        faces = one_of_each(dice)
        low, high = up_to(faces, self.length), faces - up_to(faces, 6 - self.length)
        return self.length - max(size(low), size(high))

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        return one_of_each(kept)

    def ignores_faces(self) -> bool:
        return self.length == 6


class Only(Cost):
    """No face but these."""

    def __init__(self, faces: list[int]) -> None:
        self.allowed = 63 * pack(faces)
        self.example = die(faces[0])

    def missing(self, dice: Dice) -> i64:
        if dice & ~self.allowed:
            return NEVER
        return 0 if dice else 1

    def spares_spoil(self) -> bool:
        return True

    def simplified(self, kept: Dice, to_come: i64) -> Dice:
        return kept if self.missing(kept) else self.example
