import time

from playwright.sync_api import expect

import hoitoi
from hoitoi.games.tichu.rules.cards import NAMES
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.browser.tichu import card, hand, picked, tap
from tests.games.tichu.stacked_server import (
    HANDS,
    four_people_sit,
    gifts_of,
    make,
    stacked_server,
)
from tests.running_server import eventually

SHORTEST_AUTO_PASS = 0.8  # seconds, for someone who has never passed by hand
COLLECT = """[...document.querySelectorAll('.prompt .button')]
    .find(each => /Collect|收牌/.test(each.textContent))?.click()"""


def answer(visitor, index=-1):
    visitor.page.locator(".prompt .button").nth(index).click()


def pick_by_keys(visitor, names):
    """A wide screen has the hand on one line."""
    keys = visitor.page.keyboard
    for name in names:
        if not hand(visitor, ":focus"):
            keys.press("ArrowDown")  # the hand is the lowest thing on the board
            eventually(lambda: hand(visitor, ":focus") or keys.press("ArrowDown"), seconds=20)
        cards = hand(visitor)
        steps = cards.index(name) - cards.index(hand(visitor, ":focus")[0])
        for _ in range(abs(steps)):
            keys.press("ArrowRight" if steps > 0 else "ArrowLeft")
        keys.press("Space")


def presses_for(text, update):
    """The cards to pick for a move, then its buttons, each by its key."""
    verb, *words = text.split()
    view, seat = update["view"], update["seat"]
    if verb == "give":
        return words[::-1], ["P"]
    if verb != "play":
        left, right = f"collect {(seat + 3) % 4}", f"collect {(seat + 1) % 4}"
        keys = {"grand yes": "GY", "tichu": "TY", "collect": "P", left: "1", right: "2"}
        return [], list(keys.get(text, "N"))
    cards = [word.partition("=")[0] for word in words if word.partition("=")[0] in NAMES]
    if len(cards) == len(view["hand"]) and (seat + 2) % 4 in view["out"]:
        return cards, ["P"]  # nothing is asked about the play that ends the round
    if "mahjong" in cards:
        return cards, ["P", text[-1].upper() if "wish" in words else "N"]
    readings = sum(text.split("=")[0] + "=" in each for each in update["legal"])
    return cards, ["P", text[-1].upper()] if readings == 2 else ["P"]


def take_turn(table, visitor):
    """Does what the heuristic would, if the seat is awaited. Returns the table's status."""
    update = visitor.player.look(table)
    seat, page = update["seat"], visitor.page
    if seat not in update["actors"]:
        return update["status"]
    sample = hoitoi.catalog()["tichu"].from_view(update["view"], 1)
    text = sample.notation(seat, hoitoi.bot("heuristic", 1).choose(sample, seat))
    cards, keys = presses_for(text, update)
    visitor.wait_for_seq(update["seq"])
    eventually(lambda: set(hand(visitor)) == set(update["view"]["hand"]) or not cards)
    pick = pick_by_keys if visitor.types else lambda _, names: tap(visitor, *names)
    pick(visitor, cards)
    if text.startswith("play"):  # on a busy machine a key can overtake the focus
        eventually(lambda: not (wrong := {*picked(visitor)} ^ {*cards}) or pick(visitor, wrong))

    def press(key):
        within = page.locator("dialog[open]" if page.locator("dialog[open]").count() else ".board")
        button = within.locator(f'[aria-keyshortcuts="{key}"]')
        page.keyboard.press(key) if visitor.types else button.click()

    def is_made():
        if page.locator('.tichu-question [aria-keyshortcuts="Y"]').count() and "Y" not in keys:
            keys.append("Y")  # it was warned of a loss
            press("Y")
        return visitor.player.look(table)["turn"] != update["turn"]

    if text == "collect":  # unless the board has already done so by itself
        page.evaluate(COLLECT)
    else:
        for key in keys:
            press(key)
    eventually(is_made)
    if not text.startswith("play") or (seat + 2) % 4 not in update["view"]["out"]:
        visitor.tapped.append(text)  # a round's last play may have dropped its wish or reading
    return "playing"


def test_two_people_play_a_whole_game_by_keyboard_and_by_tapping(server, visit):
    # Random bots never interrupt, so nothing changes under a finger.
    table, people = two_people_sit(server, visit, "tichu", ["random"] * 2, options={"target": 100})
    for visitor in people:
        visitor.tapped, visitor.types = [], visitor is people[0]
    eventually(lambda: "over" in [take_turn(table, each) for each in people], pause=0, seconds=600)
    steps = replayed(server, table)
    made = [step.notation for step in steps]
    for visitor in people:
        assert set(visitor.tapped) <= set(made)
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)


def test_a_stacked_round_with_a_wish_the_phoenix_a_bomb_and_the_dragon(tmp_path, visit):
    with stacked_server(tmp_path, pace=0) as server:
        table, players = four_people_sit(server)
        ada, ming = visit(server), visit(server, phone=True, locale="zh-HK", color_scheme="dark")
        ada.page.clock.install()
        ada.sit_as(players[0], table)
        ming.sit_as(players[1], table)

        def view():
            return players[0].look(table)["view"]

        def others(text, *seats):
            for seat in seats:
                make(table, players[seat], text)

        def caught_up(visitor):
            visitor.wait_for_seq(players[0].look(table)["seq"])
            return visitor

        others("grand yes", 3)
        others("grand no", 0, 1, 2)
        give_and_take_back(caught_up(ada))
        for seat in range(4):
            others(" ".join(["give", *gifts_of(seat)]), seat)
        rearrange(caught_up(ada))
        ada.button("Auto-pass").click()

        tap(ada, "mahjong", "2g", "3s", "4b")
        expect(ada.page.locator(".tichu-picked")).to_have_text("No combination yet")
        tap(ada, "5r")
        expect(ada.page.locator(".tichu-picked")).to_contain_text("Straight of 5, up to 5")
        answer(ada)
        ada.button("K", exact=True).click()

        expect(ming.page.locator(".tichu-wish")).to_contain_text("K")
        tap(caught_up(ming), "as")
        expect(ming.page.locator(".toast")).to_contain_text("枱面是蛇")
        tap(ming, "as", "3b", "4r", "5g", "6s", "phoenix")
        ming.audit()
        answer(ming)
        ming.button("鳳凰當成 2").click()
        others("play 10g jr qg ks ab", 2)
        assert view()["history"][1] == [1, "play 3b 4r 5g 6s phoenix=2"]

        before = time.monotonic()
        others("pass", 3)
        eventually(lambda: 0 in view()["passed"])
        assert time.monotonic() - before >= SHORTEST_AUTO_PASS  # load can only lengthen it

        answer(caught_up(ming), 0)
        expect(ada.page.locator(".tichu-fuse")).to_be_visible()
        expect(ming.page.locator(".tichu-fuse")).to_be_visible()
        ming.page.locator(".tichu-bomb").click()
        expect(ada.page.locator(".tichu-caption")).to_contain_text("Bomb: four nines")
        watch(visit(server, phone=True), table)
        others("pass", 2, 3)
        eventually(lambda: view()["phase"] == "lead")  # Ada's board passes, and Ming's collects
        assert view()["pile_points"] == [0, 5, 0, 0]

        others("play 2s", 1)
        others("pass", 2, 3)
        expect(ada.page.locator(".prompt")).to_contain_text("beat it, or pass")
        ada.page.clock.run_for(10_000)  # auto-pass leaves a real choice alone
        tap(ada, "dragon")
        answer(ada)
        others("pass", 1, 2, 3)
        expect(ada.page.locator(".prompt")).to_contain_text("Who gets the Dragon's 25?")
        ada.audit()
        ada.button("大頭").click()
        eventually(lambda: view()["pile_points"] == [0, 5, 0, 25])


def give_and_take_back(ada):
    tap(ada, *reversed(gifts_of(0)))
    answer(ada)
    expect(ada.page.locator(".prompt")).to_contain_text("Waiting for")
    ada.page.locator(".prompt-actions button").click()
    expect(ada.page.locator(".prompt")).to_contain_text("Give these three?")


def rearrange(ada):
    # Cards that arrive just after a tap join the hand only once the player has paused.
    eventually(lambda: sorted(hand(ada)) == sorted(HANDS[0].split()))
    in_order = hand(ada)
    card(ada, "dragon").drag_to(card(ada, "mahjong"), steps=4)
    eventually(lambda: hand(ada) == ["dragon", *in_order[:-1]])
    card(ada, "dragon").press("Shift+ArrowRight")
    eventually(lambda: hand(ada)[:2] == ["mahjong", "dragon"])
    ada.button("Sort").click()
    eventually(lambda: hand(ada) == in_order)


def watch(spectator, table):
    spectator.page.goto(f"/t/{table}")
    expect(spectator.page.locator(".tichu-seat")).to_have_count(4)
    expect(spectator.page.locator(".tichu-call")).to_contain_text("Grand")
    expect(spectator.page.locator(".held, .tichu-bomb")).to_have_count(0)
    spectator.audit()
