"""What the tests of the two games on a map share."""

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record
from tests.browser.thumb import Thumb
from tests.night import upload
from tests.running_server import eventually

READING_MS = 600
MAP = ".map-view > svg"
LONG_NAMES = [
    "Christopher Featherstonehaugh",
    "Maria-Alexandra de la Cruz",
    "歐陽司馬長孫大明星",
    "Wolfeschlegelsteinhausen",
    "Bartholomew Montgomery",
    "Anastasia Papadopoulou",
]


def position(game, players, wanted, moves=(), preset="house", bot=None, **options):
    """The record and the state of the first seeded game that comes to be as `wanted`.

    Without a `bot` only the deal is looked at. The `moves` are then made, each by the awaited seat.
    """
    setup = hoitoi.catalog()[game].set_up(players, preset, options)
    for seed in range(40 if bot else 9_999):
        chance, player = seeded(seed), bot and hoitoi.bot(bot, seed)
        step = begin(setup, chance)
        record = Record(setup, step.chance, [])
        while player and not step.state.is_over and not wanted(step.state):
            seat = step.state.actors()[0]
            move = step.state.notation(seat, player.choose(step.state, seat))
            step = _make(record, step.state, move, chance)
        if wanted(step.state):
            for move in moves:
                step = _make(record, step.state, move, chance)
            return write_record(record, LONG_NAMES[:players]), step.state
    raise LookupError("no such position")


def _make(record, state, move, chance):
    seat = state.actors()[0]
    step = advance(state, seat, move, chance)
    record.moves.append(Move(seat, step.notation, step.chance))
    return step


class Seated:
    """A table with a person in each seat. One of them has a browser, and the rest use the API."""

    def __init__(self, server, visit, position, seat=None, **device):
        record, state = position
        self.seat = state.actors()[0] if seat is None else seat
        self.players = [server.player(name) for name in LONG_NAMES[: state.players]]
        seats, game = ["human"] * state.players, state.setup.game.id
        self.id = self.players[0].open(seats, game, record=record, hints=True)
        for player in self.players[1:]:
            player.post(f"/tables/{self.id}/join")
        self.visitor = visit(server, **device)
        self.page = self.visitor.page
        self.prompt, self.toast = self.page.locator(".prompt"), self.page.locator(".board .toast")
        self.sit(server)
        self.settle()

    def sit(self, server):
        self.visitor.sit_as(self.players[self.seat], self.id)

    def look(self):
        return self.players[self.seat].look(self.id)

    def view(self):
        return self.look()["view"]

    def settle(self):
        self.visitor.wait_for_seq(self.look()["seq"])

    def move(self, seat, move):
        player = self.players[seat]
        assert player.move(self.id, player.look(self.id), move).status_code == 200
        self.settle()

    def advise(self, *moves):
        """Opens a hint that suggests these moves."""
        hint = {"turn": self.look()["turn"], "suggestions": [suggesting(move) for move in moves]}
        self.page.route("**/advice*", lambda route: route.fulfill(json=hint))
        self.visitor.button("Hint").click()
        self.page.locator(".board :is(.mark, .map-sign)").first.wait_for()


class Hasty(Seated):
    """On a phone, with the guard on and at the default pace. Time passes only when wound on."""

    def __init__(self, server, visit, position, seat=None, phone=True):
        super().__init__(server, visit, position, seat, phone=phone, guard=True, has_touch=True)

    def sit(self, server):
        self.thumb = Thumb(self.visitor, server)
        self.thumb.open(self.players[self.seat], f"/t/{self.id}")

    def settle(self):
        """Until the board shows all that has happened, and its controls could have been read."""

        def has_caught_up():
            self.thumb.wait(READING_MS)
            return self.page.locator(".board").get_attribute("data-seq") == str(self.look()["seq"])

        eventually(has_caught_up)
        self.thumb.wait(READING_MS)

    def middle_of(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *selectors):
        """Each after reading what the one before has brought up."""
        for selector in selectors:
            self.thumb.tap(self.middle_of(selector), READING_MS)
            self.settle()

    def drum(self, *selectors, gap=250):
        """Each where it lay before the first tap, as a thumb that knows its way does."""
        for point in [self.middle_of(selector) for selector in selectors]:
            self.thumb.tap(point, gap)

    def press(self, *keys, gap=100):
        for key in keys:
            self.page.keyboard.press(key)
            self.thumb.wait(gap)


def reviewed(server, visitor, position, better, played):
    """Opens the replay at the position, with a review that finds a mistake there."""
    record, state = position
    seat, at = state.actors()[0], record.count('"move":')
    table = upload(server.player(), record).json()["id"]
    mistake = {"at": at, "view": state.view(seat), "error": 0}
    mistake |= {"better": suggesting(better), "played": suggesting(played)}

    def stage(route):
        staged = {"asked": True, "progress": 1, "mistakes": [mistake], "clear_mistakes": 1}
        route.fulfill(json=route.fetch().json() | staged)

    visitor.page.route("**/review?*", stage)
    visitor.page.goto(f"/replay/{table}?at={at}&seat={seat}&review=true")


def suggesting(move):
    return {"move": move, "meaning": None, "chance": 0.3, "reason": None}


def zoom_of(page):
    return page.locator(MAP).evaluate("map => map.getScreenCTM().a")


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def overlap(one, other, slack=1):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > slack and down > slack
