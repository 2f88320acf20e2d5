import json
import re
import sys
from functools import partial

from playwright.sync_api import expect

from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.running_server import Server, eventually

# The server as it is, but it rolls what `load` says.
WITH_LOADED_DICE = """
import json, pathlib
from unittest import mock
from hoitoi.cli import main
from hoitoi.core.chance import ScriptedChance
def loaded():
    return ScriptedChance(json.loads(pathlib.Path("loaded.json").read_text()))
with mock.patch("hoitoi.tables.play.SystemChance", loaded):
    main()
"""


def loaded_server(folder):
    return Server(folder, "--pace", "0", command=(sys.executable, "-c", WITH_LOADED_DICE))


def load(server, faces):
    (server.output.parent / "loaded.json").write_text(json.dumps([list(map(int, faces))]), "utf-8")


def hurry(server, table, players, *purchases):
    """Through the API, the first player buys each of "555 guard", ..., and the others pass."""
    left = list(purchases)
    while True:
        view = players[0].look(table)["view"]
        mover, dice = view["mover"], view["first_roll"][view["mover"]]
        if mover == 0 and not left:
            return
        faces, name = left.pop(0).split() if mover == 0 else ("", None)
        bring = [each for each in view["unbrought"] if len(faces) > dice]
        load(server, (faces + "125346" * 3)[:dice])
        for move in ["roll", *bring, "keep all", f"buy {name}" if name else "pass"]:
            answer = players[mover].move(table, players[mover].look(table), move)
            assert answer.status_code == 200, answer.text


def dice(visitor, face=None):
    return visitor.page.locator(f".court-place.face-{face}" if face else ".court-place:not(.empty)")


def card(visitor, name):
    return visitor.page.locator(f'.court-card[data-anchor="{name}"]')


def servant(visitor, name):
    return visitor.page.locator(f'.court-servant[data-anchor="own-{name}"]')


def tap(visitor, view, move):
    """Makes a move as a finger would."""
    page, (verb, _, rest) = visitor.page, move.partition(" ")
    old, _, new = (f" to {rest}" if verb == "queen" else rest).partition(" to ")
    confirm = page.locator(".prompt .button")
    if verb in ("roll", "pass", "buy"):
        if verb == "buy":
            card(visitor, rest).click()
        confirm.click()
    elif verb == "keep" and len(old.split()) == len(view["active"]):
        page.locator(".court-rail .button").click()
        if view["unbrought"]:
            confirm.click()
    elif verb == "keep":
        for face in old.split():
            dice(visitor, face).first.click()
    else:
        servant(visitor, verb).click()
        for face in old.split():
            dice(visitor, face).and_(page.locator('[aria-pressed="false"]')).first.click()
        if new:
            faces = re.compile(r"\D+".join(new.split()))
            page.locator(".court-outcomes").get_by_label(faces).click()
        elif old:
            confirm.click()


# A turn a line, after its seat. What a move rolls follows a colon. Taps are slow, so an indented
# turn, which would show nothing new, goes through the API.
SHORT_GAME = """
0 roll: 125, keep 5, roll: 56, keep 5 6, buy farmer
1 roll: 144, keep 1 4 4, buy farmer
    1 roll: 1246, keep 1 2 4 6, buy fool
    0 roll: 3336, keep 3 3 3 6, buy guard
    0 roll: 1246, keep 1 2 4 6, buy fool
1 roll: 1246, fool 1: 3, keep 2 3 4 6, buy charlatan
    1 roll: 11135, keep 1 1 1 3 5, buy maid
    0 roll: 1246, keep 1 2 4 6, buy charlatan
0 roll: 22222, guard, keep 2 2 2 2 2 2, buy general
1 roll: 14444, keep 1 4 4 4 4, buy hunter
    1 roll: 12444, keep 1 2 4 4 4, buy guard
0 roll: 2222222, keep 2 2 2 2 2 2 2, buy king
1 roll: 33333, hunter, guard, maid 2 to 3, keep 3 3 3 3 3 3 3
0 roll: 1333333, queen 3, keep 1 3 3 3 3 3 3 3
1 roll: 12345, keep 1 2 3 4 5
"""


def test_two_people_play_a_whole_game_by_tapping(tmp_path, visit):
    with loaded_server(tmp_path) as server:
        table, people = two_people_sit(server, visit, "court")
        made, look = [], partial(people[0].player.look, table)
        for line in SHORT_GAME.strip().splitlines():
            seat, steps = line.split(maxsplit=1)
            visitor = people[int(seat)]
            for step in steps.split(", "):
                move, _, rolled = step.partition(": ")
                made.append(move)
                load(server, rolled)
                if line.startswith(" "):
                    visitor.player.move(table, visitor.player.look(table), move).raise_for_status()
                    continue
                visitor.wait_for_seq((update := look())["seq"])
                if move in ("buy hunter", "maid 2 to 3"):
                    expect(visitor.page.locator(".court-odds")).to_have_count(0)  # no hints
                    visitor.audit()
                if move == "queen 3":
                    expect(visitor.page.locator(".court-throne")).to_contain_text("7 × 3")
                tap(visitor, update["view"], move)
                visitor.wait_for_seq(update["seq"] + 1)
        steps = replayed(server, table)
        assert [step.notation for step in steps[1:]] == made
        assert steps[-1].state.result().winners == [0]
        assert_result_shown(people[0], 1)
        for visitor in people:
            assert_told_only_its_own(visitor, steps)


def expect_dice(visitor, faces):
    def shown():
        classes = dice(visitor).evaluate_all("all => all.map(each => each.className).join()")
        return "".join(sorted(re.findall(r"face-(\d)", classes)))

    eventually(lambda: shown() == faces)


def test_odds_follow_the_dice_and_powers_are_taken_back_until_the_roll(tmp_path, visit):
    with loaded_server(tmp_path) as server:
        players = server.player("Ada"), server.player("阿明")
        table = players[0].open(["human", "human"], "court", hints=True)
        players[1].post(f"/tables/{table}/join")
        ada = visit(server, phone=True)
        ada.sit_as(players[0], table)
        page = ada.page

        def odds(name):
            return card(ada, name).locator(".court-odds:not(.stale)")

        for name, figure in {"farmer": 79, "maid": 50, "laborer": 41, "guard": 14}.items():
            expect(odds(name)).to_have_text(f"{figure}%")
        load(server, "552")
        ada.button("Roll 3").click()
        expect_dice(ada, "255")
        ada.button("Roll 3").click()
        expect(page.get_by_text("Keep at least one die before rolling again.")).to_be_visible()
        for _ in range(2):
            dice(ada, 5).first.click()
        expect(card(ada, "farmer")).to_have_class(re.compile("lit"))
        expect(odds("guard")).to_have_text("17%")
        expect(odds("laborer")).to_have_text("33%")
        ada.audit()
        ada.button("Keep all").click()
        expect(page.locator(".prompt")).to_contain_text("Tap a starred character to buy.")
        card(ada, "guard").click()
        expect(page.get_by_text("The Guard needs 3 alike.")).to_be_visible()
        tap(ada, {}, "buy farmer")
        eventually(lambda: players[0].look(table)["view"]["mover"] == 1)

        page.goto("/api/health")  # nothing to draw meanwhile
        hurry(server, table, players, "1111 maid", "2222 philosopher", "3333 guard", "1234 fool")
        page.goto(f"/t/{table}")
        load(server, "1346")
        ada.button("Roll 4").click()
        expect_dice(ada, "1346")
        steps = [("maid 3 to 5", "1456"), ("philosopher 4 6 to 5 5", "1555"), ("guard", "12555")]
        for move, faces in steps:
            update = players[0].look(table)
            ada.wait_for_seq(update["seq"])
            tap(ada, update["view"], move)
            expect_dice(ada, faces)
        expect(page.locator(".court-servant.used")).to_have_count(3)
        undo = ada.button("Take back")
        for faces in ["1555", "1456", "1346"]:
            undo.click()
            expect_dice(ada, faces)
        expect(page.locator(".court-servant.used")).to_have_count(0)
        expect(undo).to_have_count(0)

        ada.button("Keep all").click()
        expect(page.locator(".prompt")).to_contain_text("Still to bring in: Guard.")
        servant(ada, "guard").click()
        expect(undo).to_be_visible()
        load(server, "6")
        tap(ada, {}, "fool 1")
        expect_dice(ada, "23466")
        ada.wait_for_seq(players[0].look(table)["seq"])
        expect(undo).to_have_count(0)
