"""The adapters' actions and observations, which are permanent."""

from hoitoi.encoding import DONE, Encoding, Fields, Names, Seats, View, each_with

CHARACTERS = Names.of(
    """fool charlatan farmer maid philosopher laborer guard astronomer merchant hunter pawnbroker
    noblewoman knight magician alchemist bishop nobleman general queen king"""
)
POWERS = [
    name for name in CHARACTERS.names if name not in ("charlatan", "farmer", "general", "king")
]
FACES = Names(range(1, 7))
PHASES = Names(["roll", "dice", "buy"])
MOST_DICE = 31


class CourtEncoding(Encoding):
    actions = Names(
        [
            *(DONE, "roll", "pass"),
            *each_with("keep die to", FACES.names),
            *POWERS,
            *each_with("buy", [name for name in CHARACTERS.names if name != "queen"]),
        ]
    )
    longest_move = MOST_DICE + 2
    open_dice = True

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        verb, *rest = notation.split()
        if verb in ("keep", "buy"):
            return each_with(verb, rest)
        old, _, new = " ".join(rest).partition("to")
        return [verb, *each_with("die", old.split()), *each_with("to", new.split())]

    def fields(self, view: View, seats: Seats) -> Fields:
        mark = view["mark"] or {"seat": None, "count": 0, "face": None}
        stock = {name: 5 if left is None else left for name, left in view["stock"].items()}
        return {
            "phase": PHASES.one(view["phase"]),
            "mover": seats.one(view["mover"]),
            "starter": seats.one(view["starter"]),
            "active": FACES.count(view["active"]) / 5,
            "kept": FACES.count(view["kept"]) / 5,
            "may_roll": view["may_roll"],
            "used": CHARACTERS.count(view["used"]),
            "for_sale": CHARACTERS.count(view["for_sale"]),
            "affordable": CHARACTERS.count(view["affordable"]),
            "stock": CHARACTERS.values(stock) / 5,
            "owned": [CHARACTERS.count(set(names)) for names in seats.each(view["owned"])],
            "first_roll": seats.numbers(view["first_roll"], 10),
            "most_dice": seats.numbers(view["most_dice"], 10),
            "king": seats.one(mark["seat"]),
            "mark": FACES.one(mark["face"]) * mark["count"] / 5,
            "showdown": view["challengers"] is not None,
            "challengers": seats.count(view["challengers"] or []),
        }
