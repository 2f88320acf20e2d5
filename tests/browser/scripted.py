"""Tables that open in the middle of a game, and taps that come as fast as a thumb's."""

from hoitoi.core.chance import ScriptedChance
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record

LONG_NAMES = ["Christopher", "Maximiliane Oberhauser", "歐陽志強先生", "Anastasia", "Bartholomew"]
# The page is drawn after each tap, but no answer or timer comes between two, on any machine.
TAPS = """async (selectors) => {
    for (const selector of selectors) {
        document.querySelector(selector).click()
        for (let step = 0; step < 9; step++) await null
    }
}"""
ARROW_TO = """(selector) => {
    const [from, to] = [document.activeElement, document.querySelector(selector)]
    if (from === to) return null
    const [a, b] = [from, to].map(each => each.getBoundingClientRect())
    if (b.top >= a.bottom || from === document.body) return 'ArrowDown'
    return b.bottom <= a.top ? 'ArrowUp' : b.left < a.left ? 'ArrowLeft' : 'ArrowRight'
}"""
READ = """async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame)
    await new Promise(read => setTimeout(read, 550))
}"""


class Script:
    """A record in the making."""

    def __init__(self, setup, *opening):
        self.state = begin(setup, ScriptedChance(list(opening))).state
        self.record = Record(setup, list(opening), [])

    def play(self, moves):
        """Parted by commas. What a move rolls follows a colon: "roll: 256, keep 2"."""
        for text in filter(None, moves.split(", ")):
            move, _, rolled = text.partition(": ")
            (seat,) = self.state.actors()
            chance = ScriptedChance([list(map(int, rolled))] if rolled else [])
            step = advance(self.state, seat, move, chance)
            self.state = step.state
            self.record.moves.append(Move(seat, step.notation, step.chance))
        return self

    def open(self, server, **more):
        """The table's id, and a person for each seat."""
        count = self.state.players
        players = [server.player(name) for name in ["Ada", *LONG_NAMES][:count]]
        record = write_record(self.record)
        table = players[0].open(["human"] * count, None, record=record, **more)
        for player in players[1:]:
            player.post(f"/tables/{table}/join").raise_for_status()
        return table, players

    def seat(self, server, visitor, **more):
        """Seats the visitor in seat 0. `visitor.look()` is then what the server tells that seat."""
        visitor.table, visitor.players = table, players = self.open(server, **more)
        visitor.look = lambda: players[0].look(table)
        visitor.sit_as(players[0], table)
        settle(visitor)
        return visitor


def settle(visitor):
    visitor.wait_for_seq(visitor.look()["seq"])


def tap_ahead(visitor, *selectors):
    """Without waiting for the server."""
    visitor.page.evaluate(TAPS, selectors)


def have_read(visitor):
    """Until the guard lets go of all that is on the page."""
    visitor.page.evaluate(READ)


def focus_by_arrows(visitor, selector):
    """And waits for as long as the guard holds a control that has just been given the focus."""
    for _ in range(30):
        if (key := visitor.page.evaluate(ARROW_TO, selector)) is None:
            return have_read(visitor)
        visitor.page.keyboard.press(key)
    raise AssertionError(f"the arrows never reached {selector}")


def control_at(visitor, box):
    """The words of the button in the middle of a box, or None."""
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    found = "([x, y]) => document.elementFromPoint(x, y).closest('button')"
    words = "button => button && (button.ariaLabel ?? button.textContent)"
    return visitor.page.evaluate(f"point => ({words})(({found})(point))", middle)
