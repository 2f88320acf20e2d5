import sys
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

import hoitoi
from hoitoi.games.pandemic.rules.cards import EPIDEMIC, EVENT_NAMES
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.running_server import Server, eventually

GAME = hoitoi.catalog()["pandemic"]
JOURNEYS = ("walk", "fly", "charter", "shuttle", "send", "jet")
AWAY = "/api/health"  # a visitor who has gone there moves through the API, which is much quicker
BUTTONS = {"give": "share", "take": "share", "ask": "share"}

# A server whose deals follow from the number in the file `seed`.
DEALING = """
import pathlib
from hoitoi.core import chance
chance.SystemChance = lambda: chance.seeded(int(pathlib.Path("seed").read_text()))
import hoitoi.cli
hoitoi.cli.main()
"""


def dealing_server(folder, pace):
    return Server(folder, "--pace", pace, command=(sys.executable, "-c", DEALING))


@pytest.fixture(scope="module")
def dealer(tmp_path_factory):
    with dealing_server(tmp_path_factory.mktemp("pandemic"), "0") as server:
        yield server


def deal(server, wanted, players, preset="house", **options):
    """Makes the next table's deal one that is `wanted`, and returns its arguments."""
    seed = next(
        s for s in range(99_999) if wanted(hoitoi.new("pandemic", players, s, preset, **options))
    )
    (server.output.parent / "seed").write_text(str(seed))
    return {"preset": preset, "options": options}


def holds(state, seat, *cards):
    return set(cards) <= set(state.view(seat)["hands"][seat])


def sit(server, visit, seats, table, **device):
    """One person in every human seat."""
    player = server.player("Ada")
    id = player.open(seats, "pandemic", **table)
    for seat in range(1, len(seats)):
        if seats[seat] == "human":
            player.post(f"/tables/{id}/join", seat=seat)
    visitor = visit(server, **device)
    visitor.sit_as(player, id)
    visitor.player = player
    return id, visitor


def tap_city(visitor, city):
    page = visitor.page
    page.locator(".map-buttons button").last.click()
    disc = page.locator(f'[data-city="{city}"] .pandemic-disc')
    disc.element_handle().wait_for_element_state("stable")  # a forced click does not wait
    disc.click(force=True)


def open_city(visitor, city):
    """From a closed panel, since a further tap on an open city would go there."""
    panel = visitor.page.locator(".pandemic-panel")
    if panel.count():
        panel.locator('[aria-keyshortcuts="Escape"]').click()
    for _ in range(3):
        tap_city(visitor, city)
        with suppress(TimeoutError):
            return panel.wait_for(timeout=5000)
    return panel.wait_for()


def tap_card(visitor, card):
    visitor.page.locator(f'.held:has([data-piece="card-{card}"])').click()


def answer(visitor, name):
    visitor.page.locator(f'[data-answer="{name}"]').first.click()


def tap_move(visitor, update, move):
    """Makes a move as a player would."""
    page, view = visitor.page, update["view"]
    verb, *words = move.split()
    listed = page.locator(f'[data-move="{move}"]').last
    if verb in EVENT_NAMES:
        tap_card(visitor, verb)
    if verb in (*JOURNEYS, "airlift", "free_lab"):
        open_city(visitor, words[0])
        if verb in JOURNEYS and view["roles"][view["seat"]] == "dispatcher":
            pawn = words[1] if len(words) > 1 else "dispatcher"
            page.locator(f'[data-pawn="{pawn}"]').click()
        listed.click()
    elif verb == "immunity" or (verb == "give" and view["request"]):
        answer(visitor, "choose")
        listed.click()
    elif verb in EVENT_NAMES:
        answer(visitor, "play")
    elif verb == "arrange":
        for city in words:
            page.locator(f'.pandemic-order [data-card="{city}"]').click()
        page.locator(".sheet .primary").click()
    elif verb == "discard":
        tap_card(visitor, words[0])
        answer(visitor, "discard")
    elif verb == "continue":
        if view["actions_left"]:
            answer(visitor, "end")
            page.locator(".confirm .primary").click()
        else:
            answer(visitor, "draw")
    elif verb in ("accept", "decline"):
        answer(visitor, verb)
    else:
        page.locator(f'[data-action="{BUTTONS.get(verb, verb)}"]').click()
        if page.locator(".sheet").count():
            (page.locator(".sheet .primary") if verb == "cure" else listed).click()


def take_turn(table, visitor):
    """Taps what the heuristic would play. Windows close by themselves, if not hurried."""
    update = visitor.player.look(table)
    view, seat = update["view"], update["seat"]
    if seat not in update["actors"]:
        return update["status"]
    if view["phase"] in ("epidemic", "between", "infect"):
        if view["event_possible"] or visitor.page.url.endswith(AWAY):
            visitor.player.move(table, update, "continue")
    else:
        state = GAME.from_view(view, 0)
        move = state.notation(seat, hoitoi.bot("heuristic", 0).choose(state, seat))
        if visitor.page.url.endswith(AWAY):
            visitor.player.move(table, update, move)
        else:
            visitor.wait_for_seq(update["seq"])
            tap_move(visitor, update, move)
    eventually(lambda: visitor.player.look(table)["seq"] > update["seq"])
    return "playing"


def test_two_people_and_two_bots_play_to_the_end(dealer, visit):
    options = {"roles": ["dispatcher", "researcher", "medic", "engineer"], "epidemics": 6}
    rules = deal(dealer, lambda state: holds(state, 0, "forecast"), 4, "published", **options)
    table, people = two_people_sit(dealer, visit, "pandemic", ["random"] * 2, **rules)
    for visitor in people:
        visitor.context.set_default_timeout(20_000)
        expect(visitor.page.locator(".pandemic-hand .held")).to_have_count(2)
        expect(visitor.page.locator('[data-name="toronto"]')).to_have_text(
            "Montréal" if visitor is people[0] else "蒙特利爾"
        )
    people[1].audit()

    def play_until(turn):
        def step():
            over = "over" in [take_turn(table, each) for each in people]
            return over or people[0].player.look(table)["view"]["turn"] >= turn

        eventually(step, pause=0.1, seconds=600)

    play_until(2)
    people[0].page.goto(AWAY)
    play_until(99)
    people[0].page.go_back()
    expect(people[0].page.locator(".standings")).to_be_visible()
    steps = replayed(dealer, table)
    for visitor in people:
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)


def test_alone_in_two_seats_with_a_journey_a_consent_and_taking_back(dealer, visit):
    rules = deal(
        dealer,
        lambda state: holds(state, 0, "atlanta") and holds(state, 1, "free_lab"),
        2,
        "published",
        roles=["scientist", "medic"],
    )
    table, ada = sit(dealer, visit, ["human"] * 2, rules, phone=True)
    page, prompt = ada.page, ada.page.locator(".prompt")

    def view():
        return ada.player.look(table)["view"]

    # A full city that is out of sight has a marker, which leads to it.
    alarm = page.locator("[data-alarm]").last
    full = alarm.get_attribute("data-alarm")
    assert 3 in view()["cubes"][full].values()
    alarm.locator("circle").click(force=True)
    expect(page.locator(f'[data-city="{full}"] .pandemic-disc')).to_be_in_viewport()
    expect(page.locator(f'[data-alarm="{full}"]')).to_have_count(0)
    ada.button("Close").click()

    page.locator('[data-action="cure"]').click()
    expect(page.locator(".toast")).to_contain_text("A cure takes 4 city cards")

    tap_city(ada, "lima")
    ways = page.locator(".pandemic-way")
    expect(ways.first).to_have_text("Walk3 actions")
    expect(ways.filter(has_text="Charter").first).to_have_text("Charter1 actionAtlanta")
    ada.audit()
    ways.first.click()
    expect(prompt).to_contain_text("1 action left")
    assert view()["pawns"] == ["lima", "atlanta"]
    for left in (2, 3, 4):
        ada.button("Take back").click()
        expect(prompt).to_contain_text(f"{left} actions left")

    # Her other seat agrees by itself, and that does not keep her from taking the card back.
    tap_move(ada, ada.player.look(table), "give medic atlanta")
    expect(prompt).to_contain_text("3 actions left")
    assert "atlanta" in view()["hands"][1]
    ada.button("Take back").click()
    expect(prompt).to_contain_text("4 actions left")
    assert "atlanta" in view()["hands"][0]

    page.locator(".pandemic-seat button").nth(1).click()
    ada.button("Change to this seat").click()
    tap_move(ada, ada.player.look(table, seat=1), "free_lab cairo")
    expect(prompt).to_contain_text("4 actions left")
    assert view()["labs"] == ["atlanta", "cairo"]

    # By keyboard: Chicago lies north of Atlanta.
    page.locator(".map-view > svg").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(prompt).to_contain_text("3 actions left")
    assert view()["pawns"][0] == "chicago"
    page.locator(".pandemic-gauges").click()
    expect(page.locator(".sheet .pandemic-chip")).to_have_count(9 + 1)
    ada.audit()


def test_a_consent_of_ones_own_that_is_taken_back_is_not_given_again(dealer, visit):
    def wanted(state):
        return EPIDEMIC not in state.deck[-4:]

    roles = ["medic", "researcher"]
    rules = deal(dealer, wanted, 2, "published", roles=roles, hand_limit=6, events=False)
    table, ada = sit(dealer, visit, ["human"] * 2, rules)
    prompt = ada.page.locator(".prompt")
    tap_move(ada, ada.player.look(table), "continue")
    expect(ada.page.locator(".pandemic-current")).to_contain_text("Researcher")
    expect(prompt).to_contain_text("4 actions left")
    update = ada.player.look(table)
    tap_move(ada, update, next(move for move in update["legal"] if move.startswith("give")))
    expect(prompt).to_contain_text("Too many cards")
    ada.button("Take back").click()
    expect(prompt).to_contain_text("offers you")
    answer(ada, "decline")
    expect(prompt).to_contain_text("4 actions left")


def test_a_whole_game_by_keyboard(dealer, visit):
    options = {"roles": ["scientist", "medic"], "epidemics": 6, "events": False, "hand_limit": 5}
    table, ada = sit(dealer, visit, ["human"] * 2, deal(dealer, bool, 2, **options))
    page, seen = ada.page, set()

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def step():
        update = ada.player.look(table)
        view = update["view"]
        if update["status"] == "over" or view["phase"] not in ("actions", "discard"):
            return update["status"] == "over"
        ada.wait_for_seq(update["seq"])
        seen.add(view["phase"])
        if view["phase"] == "discard":
            expect(page.locator(".held:focus")).to_have_count(1)
            press("Enter", "d")
        elif view["actions_left"] == 4:
            press("m", "1")  # the first of the linked cities
            expect(page.locator(".pandemic-way").first).to_be_visible()
            press("1")
        elif view["actions_left"] == 3:
            press("e", "Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)
            press("p")
        else:
            press("e", "y")
        eventually(lambda: ada.player.look(table)["seq"] > update["seq"])
        return False

    expect(page.locator(".held").first).to_be_visible()
    press("ArrowDown")
    eventually(step, seconds=600)
    assert seen == {"actions", "discard"}


# It is shown for one beat, which polling can miss.
NOTE_A_TURNED_CARD = """new MutationObserver(() => {
    window.turned ||= document.querySelector('.pandemic-turned')?.checkVisibility()
}).observe(document.body, { childList: true, subtree: true })"""


def test_pointing_a_bots_proposal_and_an_event_in_its_turn(tmp_path, visit):
    def wanted(state):
        blues = set(state.view(1)["hands"][1]) & {"essen", "london", "madrid", "milan", "paris"}
        return holds(state, 0, "atlanta", "free_lab") and len(blues) > 1

    with dealing_server(tmp_path, "0.5") as server:
        rules = deal(server, wanted, 2, roles=["researcher", "scientist"])
        table, ada = sit(server, visit, ["human", "heuristic"], rules)
        watcher = visit(server, reduced_motion="no-preference")
        watcher.page.goto(f"/t/{table}")
        expect(watcher.page.locator(".pandemic-seat")).to_have_count(2)
        ada.audit()
        tap_city(ada, "cairo")
        ada.button("Point").click()
        expect(watcher.page.locator(".pandemic-pin")).to_have_text("Ada")
        ada.button("Close").click()

        watcher.page.evaluate(NOTE_A_TURNED_CARD)
        tap_move(ada, ada.player.look(table), "continue")
        watcher.page.wait_for_function("() => window.turned")
        expect(ada.page.locator(".prompt")).to_contain_text("asks for your")
        before = ada.player.look(table)["view"]
        assert before["request"]["move"].startswith("take researcher")

        # She picks her event up in the bot's turn, and the game waits until she has aimed it.
        # She does so before she answers, or on a slow machine the bot's turn is over by her tap.
        tap_card(ada, "free_lab")
        answer(ada, "decline")
        # The watcher's prompt said the same of the request, so the table is asked first.
        eventually(lambda: ada.player.look(table)["view"]["phase"] == "wait")
        watcher.wait_for_seq(ada.player.look(table)["seq"])
        expect(watcher.page.locator(".prompt")).to_contain_text("Waiting for Ada")
        held = ada.player.look(table)["view"]
        assert (held["phase"], held["current"]) == ("wait", 1)
        tap_city(ada, "sydney")
        ada.page.locator('[data-move="free_lab sydney"]').click()
        eventually(lambda: "sydney" in ada.player.look(table)["view"]["labs"])
        assert set(before["hands"][0]) - set(ada.player.look(table)["view"]["hands"][0]) == {
            "free_lab"
        }
