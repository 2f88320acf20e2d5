"""A table of people that starts from a known deal, and one of them at a phone."""

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin_as_recorded
from hoitoi.core.record_json import write_record
from tests.running_server import eventually

NAMES = ["Ada", "Christabella Montgomery", "阿明", "大頭仔同佢嘅好朋友們", *"EFGHIJ"]
READING_MS = 600  # long enough for any control to take a tap


def record_of(game, players, deck, moves, /, **options):
    """A move is the first awaited seat's, or a pair of a seat and its move. None is any move."""
    setup = hoitoi.catalog()[game].set_up(players, None, options)
    step, chance = begin_as_recorded(setup, [deck] if deck else []), seeded(1)
    record = Record(setup, step.chance, [])
    for move in moves:
        state = step.state
        seat, text = move if isinstance(move, tuple) else (state.actors()[0], move)
        step = advance(state, seat, text or state.notation(seat, state.legal(seat)[0]), chance)
        record.moves.append(Move(seat, step.notation, step.chance))
    return record


class Sitting:
    """After `stop_clock` the page's time passes only in `wait`, so gaps between taps are exact."""

    def __init__(self, server, visitor, record, seat=0, paced=False):
        """`paced` shows events at the default pace, though the server answers at once."""
        self.visitor, self.page, self.seat = visitor, visitor.page, seat
        self.players = [server.player(name) for name in NAMES[: record.setup.players]]
        seats, game = ["human"] * len(self.players), record.setup.game.id
        self.table = self.players[0].open(seats, game, record=write_record(record))
        for player in self.players[1:]:
            player.post(f"/tables/{self.table}/join")
        if paced:
            games = server.http.get("/api/app/games").json()
            games = [{**each, "beats": hoitoi.catalog()[each["id"]].beats} for each in games]
            self.page.route("**/api/app/games", lambda route: route.fulfill(json=games))
        visitor.sit_as(self.players[seat], self.table)
        self.catch_up()

    def stop_clock(self):
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        self.wait()
        return self

    def wait(self, milliseconds=READING_MS):
        self.page.clock.run_for(milliseconds)

    def look(self):
        return self.players[self.seat].look(self.table)

    @property
    def view(self):
        return self.look()["view"]

    def catch_up(self):
        self.visitor.wait_for_seq(self.look()["seq"])

    def other(self, seat, text):
        player = self.players[seat]
        eventually(lambda: player.move(self.table, player.look(self.table), text).is_success)

    def tap(self, control):
        """At once, as a finger does. Returns the point, for the second half of a double tap."""
        box = control.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(*point)
        return point

    def tap_again(self, point, after):
        self.wait(after)
        self.page.mouse.click(*point)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
