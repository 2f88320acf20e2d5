"""One person's browser."""

import json
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LAYOUT = Path(__file__).with_name("layout.js")
# Chromium is told that this name is loopback, but treats it as any other plain-http address.
INSECURE_HOST = "table.test"

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
SCREENS = [(320, 568), (390, 720), (844, 340), (1920, 1080)]

MOTION_ENDS = """Promise.allSettled(document.getAnimations()
    .filter(each => each.effect.getComputedTiming().endTime < 5000).map(each => each.finished))"""
TOO_WIDE = """[document.documentElement, ...document.querySelectorAll('.felt, .sheet-body')]
    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.className)"""
NO_LESSONS = "if (origin !== 'null') localStorage['hoitoi.lessons'] = 'false'"
NO_GUARD = "if (origin !== 'null') localStorage['hoitoi.tap_guard'] = 'false'"
IN_THE_APP = """{
    const real = matchMedia
    window.matchMedia = query => real(query.includes('standalone') ? 'all' : query)
}"""
NOTE_ANSWERS = """{
    const json = Response.prototype.json
    Response.prototype.json = async function () {
        const answer = await json.call(this)
        if (answer?.type === 'update') noteAnswer(answer)
        return answer
    }
}"""
HOLD_MOVES = """() => {
    const { send } = WebSocket.prototype, held = []
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === 'move') held.push(() => send.call(this, text))
        else send.call(this, text)
    }
    window.releaseMoves = lost => {
        WebSocket.prototype.send = send
        if (!lost) held.forEach(each => each())
    }
}"""


class Visitor:
    def __init__(self, browser, origin, lessons=False, guard=False, **settings):
        """Without the `guard`, a test need not wait for each control to have been read."""
        self.origin = origin
        self.context = browser.new_context(base_url=origin, **settings)
        self.context.set_default_timeout(60_000)
        if not lessons:
            self.context.add_init_script(NO_LESSONS)
        if not guard:
            self.context.add_init_script(NO_GUARD)
        self.page = self.context.new_page()
        self.updates = []  # every one that the server has pushed
        self.answers = []  # every update that came as an HTTP response
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)
        self.page.expose_function("noteAnswer", lambda answer: self.answers.append(answer))
        self.page.add_init_script(NOTE_ANSWERS)
        self.page.on("websocket", self._note_updates)

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.origin, "data:", "blob:")):
            self.faults.append(f"asked another host for {request.url}")

    def _note_updates(self, socket):
        last = {}

        def note(text):
            message = json.loads(text)
            if message["type"] in ("update", "changes"):
                last.update(message.get("fields", message))
                self.updates.append(dict(last))

        socket.on("framereceived", note)

    def hold_moves(self):
        """As a slow network does."""
        self.page.evaluate(HOLD_MOVES)

    def release_moves(self, lost=False):
        self.page.evaluate("lost => releaseMoves(lost)", lost)

    def button(self, name, **how):
        return self.page.get_by_role("button", name=name, **how)

    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['hoitoi.identity']).token")

    def sit_as(self, player, table):
        self.visit_as(player, f"/t/{table}")

    def visit_as(self, player, path):
        """Open a page as a player that the test has made through the API."""
        identity = json.dumps(json.dumps({"token": player.token, "name": None}))
        self.context.add_init_script(f"localStorage['hoitoi.identity'] = {identity}")
        self.page.goto(path)

    def as_home_screen_app(self, path):
        self.context.add_init_script(IN_THE_APP)
        self.page.goto(path)

    def paste_link(self, link):
        self.page.get_by_label("Paste a link").fill(link)
        self.page.keyboard.press("Enter")

    def wait_for_seq(self, seq):
        """Until the board has played its events up to the table's entry `seq`, or a later one."""
        shown = "seq => document.querySelector('.board')?.dataset.seq >= seq"
        self.page.wait_for_function(shown, arg=seq)

    def audit(self):
        """The page as it stands passes axe-core, and does not scroll sideways."""
        self.page.evaluate(MOTION_ENDS)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run().then(report => report.violations)")
        assert [
            (each["id"], [node["html"][:160] for node in each["nodes"]]) for each in found
        ] == []
        assert self.page.evaluate(TOO_WIDE) == []

    def hidden_controls(self):
        """Those that are covered, cut off, off the screen or too thin to tap, at each size."""
        before, found = self.page.viewport_size, []
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            found += [
                f"{width}×{height}: {each}"
                for each in self.page.evaluate(LAYOUT.read_text("utf-8"))
            ]
        self.page.set_viewport_size(before)
        return found
