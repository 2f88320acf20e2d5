"""A seeded player whose thumb bounces. The page's clock stands still unless it is wound on, so
the taps are as far apart as asked, however slow the machine."""

import random
from collections import Counter
from pathlib import Path

import hoitoi

GAPS_MS = (120, 250, 400)
PAUSE_MS = 1200
MOST_USES = 40


class Thumb:
    def __init__(self, visitor, server, seed=1):
        self.visitor, self.page, self.chance = visitor, visitor.page, random.Random(seed)
        self.tried, self.faults = set(), []
        self.sheets = {}  # what there is to try in the sheet that a kind of control opens
        self.uses = Counter()
        self.tried_first = None  # a kind of control that comes up too seldom to be left to chance
        self.page.add_init_script(path=Path(__file__).with_name("thumb.js"))
        self.page.clock.install()
        # The server answers at once, and the page shows events at the default pace.
        games = server.http.get("/api/app/games").json()
        paced = [{**game, "beats": hoitoi.catalog()[game["id"]].beats} for game in games]
        self.page.route("**/api/app/games", lambda route: route.fulfill(json=paced))

    def open(self, player, path):
        self.page.clock.resume()
        self.visitor.visit_as(player, path)
        self.page.locator("main", has_not_text="Connecting").wait_for()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 30)
        self.wait(PAUSE_MS)

    def wait(self, milliseconds):
        self.page.evaluate("thumb.answered()")
        self.page.clock.run_for(milliseconds)
        self.page.evaluate("thumb.answered()")

    def choices(self, within):
        """Each control in the top sheet, or else `within` that element, with each gap."""
        kinds = self.page.evaluate("within => thumb.controls(within)", within)
        return [(index, kind, gap) for index, kind in enumerate(kinds) for gap in GAPS_MS]

    def aim(self, index):
        shares = [self.chance.uniform(0.2, 0.8) for _ in "xy"]
        return self.page.evaluate("aim => thumb.aim(...aim)", [index, *shares])

    def tap(self, point, then_ms):
        self.page.evaluate("thumb.report()")
        self.page.touchscreen.tap(*point)
        self.wait(then_ms)
        return self.page.evaluate("thumb.report()")

    def double_tap(self, index, kind, gap):
        self.tried.add((kind, gap))
        self.uses[kind] += 1
        if not (point := self.aim(index)):
            return
        had_sheet = self.has_sheet()
        first, second = self.tap(point, gap), self.tap(point, 20)
        if first["words"] is not None and second["words"] is not None:
            if (first["control"], first["words"]) != (second["control"], second["words"]):
                self.faults.append(f"{first['words']}, then {second['words']} after {gap} ms")
            elif second["sent"] and not first["sent"]:
                self.faults.append(f"{kind} was confirmed after {gap} ms")
        self.wait(PAUSE_MS)
        if self.has_sheet() and not had_sheet:
            self.sheets[kind] = {each[1:] for each in self.choices("dialog")}

    def has_sheet(self):
        return self.page.locator("dialog[open]").count() > 0

    def is_new(self, kind, gap):
        leads_to_more = self.sheets.get(kind, set()) - self.tried and self.uses[kind] < MOST_USES
        return (kind, gap) not in self.tried or leads_to_more

    def double_tap_something_new(self, within):
        """False if every kind of control in sight has been tried at every gap."""
        if untried := [each for each in self.choices(within) if self.is_new(*each[1:])]:
            urgent = [each for each in untried if each[1] == self.tried_first]
            self.double_tap(*self.chance.choice(urgent or untried))
        return bool(untried)

    def double_tap_any(self, within):
        if choices := self.choices(within):
            self.double_tap(*self.chance.choice(choices))

    def tap_any(self, within):
        """Once, since some controls come up only when a piece is selected."""
        if (choices := self.choices(within)) and (
            point := self.aim(self.chance.choice(choices)[0])
        ):
            self.tap(point, PAUSE_MS)

    def kinds_tried(self):
        return {kind for kind, _ in self.tried if all((kind, gap) in self.tried for gap in GAPS_MS)}
