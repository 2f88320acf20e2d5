"""The adapters' actions and observations, which are permanent."""

from hoitoi.encoding import DECLINE, DONE, Encoding, Fields, Names, Seats, View, each_with

RANKS = Names([*map(str, range(2, 11)), "j", "q", "k", "a"])
SPECIALS = ["dog", "mahjong", "phoenix", "dragon"]
CARDS = Names(SPECIALS + [rank + suit for rank in RANKS.names for suit in "gsbr"])
TOP_RANKS = Names(["dog", "mahjong", *RANKS.names, "dragon"])
KINDS = Names.of("dog single phoenix pair triple full_house straight stairs four flush")
PHASES = Names.of("grand exchange lead follow collect last_dragon over")
CALLS = Names(["tichu", "grand"])
NO_TOP: View = {"kind": None, "rank": None, "length": 0}
SMALLEST_BOMB = 4


class TichuEncoding(Encoding):
    actions = Names(
        [
            *(DONE, DECLINE, "pass", "tichu", "grand yes", "grand no"),
            *("collect", "collect +1", "collect +3"),
            *each_with("play give", CARDS.names),
            *each_with("as wish", RANKS.names),
        ]
    )
    longest_move = 14 + 3
    early_moves = ("tichu",)  # a call changes what the others give

    def most_moves(self) -> int:
        return max(5000, 5 * int(self.options["target"]))

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        verb, *rest = notation.split()
        if verb == "give":
            return ["give " + card for card in rest]
        if verb == "collect" and rest:
            return [f"collect +{(int(rest[0]) - seat) % players}"]
        if verb != "play":
            return [notation]
        play, _, wish = notation.partition(" wish ")
        cards, _, rank = play.partition("=")
        words = ["play " + card for card in cards.split()[1:]]
        return words + ([f"as {rank}"] if rank else []) + ([f"wish {wish}"] if wish else [])

    def may_interrupt(self, public: View) -> list[int]:
        open_trick = public["phase"] in ("follow", "collect")
        return [
            seat
            for seat, size in enumerate(public["hand_sizes"])
            if public["may_call"][seat] or (open_trick and size >= SMALLEST_BOMB)
        ]

    def fields(self, view: View, seats: Seats) -> Fields:
        played: list[list[str]] = [[], [], [], []]
        for seat, notation in view["history"]:
            if notation.startswith("play"):
                played[seat] += notation.partition(" wish ")[0].partition("=")[0].split()[1:]
        hand, played_cards = CARDS.count(view["hand"]), [CARDS.count(each) for each in played]
        top, trick = view["top"] or NO_TOP, view["trick"]
        team = view["seat"] % 2
        return {
            "phase": PHASES.one(view["phase"]),
            "mover": seats.one(view["mover"]),
            "hand": hand,
            "ranks": hand[len(SPECIALS) :].reshape(-1, 4).sum(axis=1) / 4,
            "bombs": CARDS.count({card for bomb in view["bombs"] for card in bomb["cards"]}),
            "given": [CARDS.one(card) for card in view["given"] or [None] * 3],
            "received": [CARDS.one(card) for card in view["received"] or [None] * 3],
            "played": seats.each(played_cards),
            "elsewhere": 1 - hand - sum(played_cards),
            "hand_sizes": seats.numbers(view["hand_sizes"], 14),
            "undecided": seats.count(view["undecided"]),
            "calls": [CALLS.one(call) for call in seats.each(view["calls"])],
            "may_call": seats.numbers(view["may_call"]),
            "wish": RANKS.one(view["wish"]),
            "top_kind": KINDS.one(top["kind"]),
            "top_rank": TOP_RANKS.one(top["rank"]),
            "top_length": top["length"] / 14,
            "top_seat": seats.one(trick[-1]["seat"] if trick else None),
            "passed": seats.count(view["passed"]),
            "trick_points": view["trick_points"] / 100,
            "pile_points": seats.numbers(view["pile_points"], 100),
            "out": seats.values({seat: 1 - place / 4 for place, seat in enumerate(view["out"])}),
            "totals": [view["totals"][team] / 1000, view["totals"][1 - team] / 1000],
        }
