import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.court import after_buying, card, die, expect_dice, load, loaded_server, servant
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.browser.scripted import focus_by_arrows, settle
from tests.running_server import eventually


def tap(visitor, view, move):
    """Makes a move as a finger would."""
    page, (verb, _, rest) = visitor.page, move.partition(" ")
    old, _, new = (f" to {rest}" if verb == "queen" else rest).partition(" to ")
    if verb in ("roll", "buy"):
        if verb == "buy":
            page.click(card(rest))
        page.click(f".prompt .court-{verb}")
    elif verb == "keep" and len(old.split()) == len(view["active"]):
        page.click(".court-all")
        if view["unbrought"] or view["forgone"]:
            page.click(".confirm .primary")
    elif verb == "keep":
        for face in old.split():
            page.locator(f"{die(face)}:not(.pending)").first.click()
    else:
        page.click(servant(verb))
        for face in old.split():
            page.locator(f'{die(face)}[aria-pressed="false"]').first.click()
        if new:
            faces = re.compile(r"\D+".join(new.split()))
            page.locator(".court-outcomes").get_by_label(faces).click()


def press(visitor, view, move):
    """Makes a move by the keyboard alone."""
    keyboard, (verb, *words) = visitor.page.keyboard, move.split()
    if verb == "roll":
        keyboard.press("r")
    elif verb == "keep" and len(words) == len(view["active"]):
        keyboard.press("k")
        if view["unbrought"] or view["forgone"]:
            expect(visitor.page.get_by_role("dialog")).to_be_visible()
            keyboard.press("y")
    elif verb == "keep":
        keyboard.type("".join(words))
    else:
        focus_by_arrows(visitor, card(words[0]) if verb == "buy" else servant(verb))
        keyboard.press("Enter")
        keyboard.type("b" if verb == "buy" else "".join(words))


# A turn a line, after its seat. What a move rolls follows a colon. Taps are slow, so an indented
# turn, which would show nothing new, goes through the API. Seat 0 has only a keyboard.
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


def test_two_people_play_a_whole_game_by_keys_and_by_tapping(tmp_path, visit):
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
                (tap if int(seat) else press)(visitor, update["view"], move)
                visitor.wait_for_seq(update["seq"] + 1)
        steps = replayed(server, table)
        assert [step.notation for step in steps[1:]] == made
        assert steps[-1].state.result().winners == [0]
        assert_result_shown(people[0], 1)
        for visitor in people:
            assert_told_only_its_own(visitor, steps)


def test_odds_follow_the_dice(tmp_path, visit):
    with loaded_server(tmp_path) as server:
        ada = after_buying().seat(server, visit(server, phone=True), hints=True)
        page = ada.page

        def odds(name):
            return page.locator(f"{card(name)} .court-odds:not(.stale)")

        for name, figure in {"farmer": 79, "maid": 50, "laborer": 41, "guard": 14}.items():
            expect(odds(name)).to_have_text(f"{figure}%")
        load(server, "552")
        ada.button("Roll 3").click()
        expect_dice(ada, "255")
        ada.button("Roll 3").click()
        expect(page.get_by_text("Keep at least one die before rolling again.")).to_be_visible()
        tap(ada, ada.look()["view"], "keep 5 5")
        expect(page.locator(card("farmer"))).to_have_class(re.compile("lit"))
        expect(odds("guard")).to_have_text("17%")
        expect(odds("laborer")).to_have_text("33%")
        ada.audit()
        ada.button("Keep all").click()
        expect(page.locator(".prompt")).to_contain_text("Tap a starred character.")
        page.click(card("guard"))
        expect(page.get_by_text("The Guard needs 3 alike.")).to_be_visible()
        tap(ada, {}, "buy farmer")
        eventually(lambda: ada.look()["view"]["mover"] == 1)


def test_powers_are_taken_back_until_the_roll(tmp_path, visit):
    with loaded_server(tmp_path) as server:
        bought = ["112 farmer", "1111 maid", "2222 philosopher", "3333 guard", "1234 fool"]
        ada = after_buying(bought).seat(server, visit(server, phone=True))
        page = ada.page
        load(server, "1346")
        ada.button("Roll 4").click()
        expect_dice(ada, "1346")
        steps = [("maid 3 to 5", "1456"), ("philosopher 4 6 to 5 5", "1555"), ("guard", "12555")]
        for move, faces in steps:
            tap(ada, {}, move)
            expect_dice(ada, faces)
        expect(page.locator(".court-servant.used")).to_have_count(3)
        undo = ada.button("Take back")
        for faces in ["1555", "1456", "1346"]:
            undo.click()
            expect_dice(ada, faces)
        expect(page.locator(".court-servant.used")).to_have_count(0)
        expect(undo).to_have_count(0)

        ada.button("Keep all").click()
        expect(page.get_by_role("dialog")).to_contain_text("Guard")
        ada.button("Cancel").click()
        page.click(servant("guard"))
        expect(undo).to_be_visible()
        load(server, "6")
        tap(ada, {}, "fool 1")
        expect_dice(ada, "23466")
        settle(ada)
        expect(undo).to_have_count(0)
