import re

from playwright.sync_api import expect

import hoitoi
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.browser.on_the_map import MAP
from tests.running_server import Server, eventually

GAME = hoitoi.catalog()["transamerica"]
ON_SCREEN = """([map, x, y]) => {
    const svg = document.querySelector(map), box = svg.getBoundingClientRect()
    const matrix = svg.getScreenCTM(), at = new DOMPoint(x, y).matrixTransform(matrix)
    const inView = at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom
    const clear = inView && svg.contains(document.elementFromPoint(at.x, at.y))
    return {x: at.x, y: at.y, clear, line: 40 * matrix.a}
}"""
AT_REST = """async map => {
    const seen = () => document.querySelector(map).getAttribute('viewBox')
    const frame = () => new Promise(requestAnimationFrame)
    for (let still = 0, last; still < 3; await frame())
        [still, last] = [last === seen() ? still + 1 : 0, seen()]
}"""


def place_of(subject):
    """Of a point or the middle of a line, in the map's units."""
    ends = [(ord(end[0]) - ord("a"), int(end[1:])) for end in subject.split("-")]
    x = sum(column - row / 2 + 1 for row, column in ends) / len(ends) * 40
    y = sum(row for row, _ in ends) / len(ends) * 40 * 3**0.5 / 2
    return x, y


def on_screen(visitor, subject):
    """Once the map has come to rest."""
    visitor.page.evaluate(AT_REST, MAP)
    return visitor.page.evaluate(ON_SCREEN, [MAP, *place_of(subject)])


def tap(visitor, subject, slip=(0, 0)):
    if not (at := on_screen(visitor, subject))["clear"]:
        visitor.page.locator(".map-buttons button").last.click()
        at = on_screen(visitor, subject)
    x, y = at["x"] + slip[0], at["y"] + slip[1]
    on_phone = visitor.page.viewport_size["width"] < 600
    (visitor.page.touchscreen.tap if on_phone else visitor.page.mouse.click)(x, y)


def pencilled(visitor):
    return visitor.page.locator(".transamerica-pencil.chosen")


def make(table, visitor, move):
    update = visitor.player.look(table)
    visitor.wait_for_seq(update["seq"])
    if move == "stop":
        visitor.page.locator(".prompt .button:not(.primary)").click()
    else:
        tap(visitor, move.split()[1])
        expect(pencilled(visitor)).to_have_attribute("data-move", move)
        visitor.page.locator(".prompt .primary").click()
    eventually(lambda: visitor.player.look(table)["turn"] != update["turn"])


def play(table, visitors, until=lambda view: False):
    def step():
        for visitor in visitors:
            update = visitor.player.look(table)
            if update["status"] == "over" or until(update["view"]):
                return True
            if update["legal"]:
                state, seat = GAME.from_view(update["view"], 0), update["seat"]
                action = hoitoi.bot("heuristic", seed=0).choose(state, seat)
                make(table, visitor, state.notation(seat, action))
        return False

    eventually(step, pause=0, seconds=600)


def start_on(table, people, points):
    for visitor, point in zip(people, points, strict=True):
        update = visitor.player.look(table)
        assert visitor.player.move(table, update, f"start {point}").status_code == 200


def test_a_whole_game_by_tapping(server, visit):
    options = {"points": 1}
    table, people = two_people_sit(
        server, visit, "transamerica", ["heuristic"] * 4, preset="published", options=options
    )
    ada, ming = people
    expect(ming.page.locator(".transamerica-city.wanted")).to_have_count(5)
    first = ming.player.look(table)["view"]["hand"][0]
    expect(ming.page.locator(MAP)).to_contain_text(GAME.texts()[f"city.{first}"]["zh-Hant"])
    expect(ada.page.locator(MAP)).to_contain_text("San Francisco")
    play(table, people, until=lambda view: len(view["tracks"]) > 12)
    ming.page.reload()
    hand = ming.player.look(table)["view"]["hand"]
    names = [re.compile(GAME.texts()[f"city.{city}"]["zh-Hant"]) for city in hand]
    expect(ming.page.locator(".transamerica-tickets li")).to_have_text(names)
    for visitor in people:
        visitor.audit()

    play(table, people)
    steps = replayed(server, table)
    for visitor in people:
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)
    missing = steps[-1].state.view(None)["last_count"]["missing"]
    for seat, lines in enumerate(missing):
        ada.page.locator(".sheet .transamerica-summary th button").nth(seat).click()
        expect(ada.page.locator(".sheet .transamerica-missing [data-line]")).to_have_count(
            len(lines)
        )


def test_a_thumb_zooms_in_and_a_slip_is_taken_back(server, visit):
    table, people = two_people_sit(server, visit, "transamerica")
    ada, ming = people
    ming.page.emulate_media(reduced_motion="no-preference")
    start_on(table, people, ["a1", "e9"])
    make(table, ada, "build a0-a1")
    ming.wait_for_seq(ming.player.look(table)["seq"])

    assert on_screen(ming, "e9")["line"] < 20
    tap(ming, "e8-e9", slip=(-8, 0))
    assert on_screen(ming, "e9")["line"] > 50
    expect(pencilled(ming)).to_have_attribute("data-move", "build e8-e9")
    west_coast = ming.player.look(table)["view"]["hand"][0]
    expect(ming.page.locator(f'.transamerica-signpost[data-city="{west_coast}"]')).to_be_visible()
    tap(ming, "e9-f10", slip=(-4, 12))
    expect(pencilled(ming)).to_have_attribute("data-move", "build e9-f10")
    assert ming.player.look(table)["view"]["tracks"] == ["a0-a1"]
    ming.page.wait_for_timeout(500)  # any sooner, it is a double tap
    tap(ming, "e9-f10")
    expect(ada.page.locator('[data-line="e9-f10"]')).to_have_count(1)

    expect(ming.button("放棄")).to_be_visible()
    tap(ming, "e9-e10")
    expect(ming.page.locator(".toast")).to_contain_text("紅線要用兩個配額")
    ming.page.locator(".prompt-actions .icon-button").click()
    expect(ada.page.locator('[data-line="e9-f10"]')).to_have_count(0)
    ming.page.wait_for_timeout(500)  # as above
    make(table, ming, "build e9-e10")
    assert not ming.player.look(table)["can_undo"]
    eventually(lambda: on_screen(ming, "e9")["line"] < 20)
    expect(ming.page.locator(".transamerica-signpost")).to_have_count(0)

    # Two fingers spread, and then one drags.
    touches = ming.context.new_cdp_session(ming.page)

    def touch(*steps):
        for index, places in enumerate([*steps, []]):
            kind = "touchMove" if index and places else "touchStart" if places else "touchEnd"
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    before = on_screen(ming, "e9")
    x, y = before["x"], before["y"]
    touch(*[[(x - gap, y), (x + gap, y)] for gap in (30, 60, 90)])
    spread = on_screen(ming, "e9")
    assert abs(spread["line"] / before["line"] - 3) < 0.1
    assert abs(spread["x"] - x) < 3
    touch(*[[(x + way, y)] for way in (0, 30, 60)])
    assert abs(on_screen(ming, "e9")["x"] - spread["x"] - 60) < 3


def test_by_keyboard_alone(server, visit):
    table, people = two_people_sit(server, visit, "transamerica", hints=True)
    ada = people[0]
    start_on(table, people, ["e9", "a1"])
    ada.wait_for_seq(ada.player.look(table)["seq"])
    ada.page.locator(MAP).focus()
    for move in ["build e8-e9", "build e7-e8"]:
        ada.wait_for_seq(ada.player.look(table)["seq"])
        ada.page.keyboard.press("ArrowLeft")
        expect(pencilled(ada)).to_have_attribute("data-move", move)
        ada.page.keyboard.press("Enter")
        expect(ada.page.locator(f'[data-line="{move.split()[1]}"]')).to_have_count(1)

    make(table, people[1], "build a0-a1")
    ada.page.get_by_label("Lines in reach").select_option("e9-e10")
    expect(ada.page.locator(".prompt p")).to_have_text("A red line near Omaha")
    ada.button("Show route").click()
    cost = ada.player.get(f"/app/tables/{table}/hints").json()["cost"]
    expect(ada.button(f"{cost} to go")).to_be_visible()


def test_a_whole_game_by_keyboard(server, visit):
    player, ada = server.player(), visit(server)
    table = player.open(["human", "heuristic"], "transamerica", options={"points": 1, "tracks": 8})
    ada.sit_as(player, table)
    ada.wait_for_seq(0)
    ada.page.keyboard.press("ArrowUp")
    expect(ada.page.locator(MAP)).to_be_focused()

    def step():
        if (update := player.look(table))["legal"]:
            ada.wait_for_seq(update["seq"])
            for key in ["s"] if "stop" in update["legal"] else ["ArrowRight", "b"]:
                ada.page.keyboard.press(key)
            eventually(lambda: player.look(table)["seq"] > update["seq"])
        return update["status"] == "over"

    eventually(step)
    expect(ada.page.locator(".standings")).to_be_visible()


def test_missing_track_is_drawn_as_it_is_counted(tmp_path, visit):
    with Server(tmp_path, "--pace", "0.2") as server:
        options = {"tracks": 1, "points": 50}
        table, people = two_people_sit(server, visit, "transamerica", options=options)
        start_on(table, people, ["e9", "a1"])
        people[1].wait_for_seq(people[1].player.look(table)["seq"])
        page = people[1].page
        page.evaluate(
            """map => {
                window.pictures = []
                const svg = document.querySelector(map)
                new MutationObserver(() => pictures.push(
                    [...svg.querySelectorAll('.transamerica-missing [data-line]')]
                        .map(each => each.dataset.line)
                )).observe(svg, {childList: true, subtree: true})
            }""",
            MAP,
        )
        make(table, people[0], "build e8-e9")
        update = people[1].player.look(table)
        people[1].wait_for_seq(update["seq"])
        pictures = page.evaluate("pictures")
        for lines in update["view"]["last_count"]["missing"]:
            assert len(lines) > 10
            assert all(lines[:count] in pictures for count in range(len(lines) + 1))


def test_the_rules_page(server, visit):
    reader = visit(server, phone=True, locale="zh-HK")
    reader.page.goto("/rules/transamerica")
    expect(reader.page.locator(".transamerica-chart")).to_have_count(4)
    reader.audit()
