"""Levels, hints and reviews, as a player meets them."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hoitoi.core.record_json import write_record
from tests.night import do, recorded, upload
from tests.running_server import eventually
from tests.staged import costly_take

WEB = Path(__file__).parents[2] / "web"
GAMES = sorted(path.parent.name for path in WEB.glob("src/games/*/index.ts"))
# After so many moves, a piece on the board can be played.
MOVES_IN = {"court": 1, "tichu": 4, "transamerica": 2}
MARKS = ".board :is(.mark, .map-sign)"


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_marked_on_the_board_and_played(server, visit, game):
    """The suggestions are staged, since a search of each game would take long."""
    record, steps = recorded(game, MOVES_IN.get(game, 0))
    state, player = steps[-1].state, server.player()
    seats = ["human" if seat == state.actors()[0] else "heuristic" for seat in range(state.players)]
    table = player.open(seats, game, record=record)
    update = player.look(table)
    moves = [move for move in update["legal"] if " " in move][-2:] or update["legal"]
    reason = {"key": "why.playouts", "args": {}}
    staged = [{"move": move, "meaning": None, "chance": 0.314, "reason": reason} for move in moves]

    phone = visit(server, phone=True, locale="zh-HK")
    phone.page.route(
        "**/advice*",
        lambda route: route.fulfill(json={"turn": update["turn"], "suggestions": staged}),
    )
    phone.sit_as(player, table)
    phone.button("提示").click()
    phone.button("31%").last.click()
    expect(phone.page.locator(f"{MARKS}.chosen").first).to_have_text(str(len(moves)))
    phone.button("照做").click()
    eventually(lambda: player.look(table)["turn"] != update["turn"])
    if game == "pandemic":  # the turn goes on, and so does the hint
        phone.wait_for_seq(update["seq"] + 1)
        expect(phone.page.get_by_role("region", name="提示")).to_be_visible()
    do(player, table, "close")
    made = player.get(f"/app/tables/{table}/steps").json()[len(steps) :]
    assert next(step["move"] for step in made if step["seat"] == update["seat"]) == moves[-1]


def test_a_level_is_chosen_and_a_real_hint_given(server, visit):
    ada = visit(server)
    ada.page.goto("/new/nimmt")
    ada.button("Intuitive").click()
    ada.button("Play with bots").click()
    ada.button("Hint").click()
    expect(ada.page.locator(MARKS)).to_have_count(3)
    expect(ada.button(re.compile(r"^1 Play \d+ .*%"))).to_have_attribute("aria-pressed", "true")
    assert {chair["bot"] for chair in ada.updates[-1]["chairs"]} == {None, "policy"}
    ada.audit()


def test_a_level_is_remembered_for_games_that_have_other_levels(server, visit):
    ada = visit(server)
    chosen = ada.page.locator(".levels [aria-pressed=true] b")
    for game, remembered, then in [
        ("court", "Sensible", "Gentle"),
        ("nimmt", "Sensible", "Master"),
        ("birdsong", "Strong", "Sensible"),
    ]:
        ada.page.goto(f"/new/{game}")
        expect(chosen).to_have_text(remembered)
        ada.button(then).click()


def test_a_review_opens_the_replay_at_a_mistake(server, visit):
    table = upload(server.player(), write_record(costly_take(), ["Ada", "Ming"])).json()["id"]
    phone = visit(server, phone=True)
    phone.page.goto(f"/replay/{table}")
    phone.button("Review").click()
    phone.page.get_by_role("dialog").get_by_label("Costliest decisions of").select_option("Ada")
    expect(phone.page.get_by_role("dialog")).to_contain_text("clearly had", timeout=240_000)
    phone.audit()
    phone.button("Take row 1").click()
    expect(phone.page.locator(".nimmt-row").first.locator(".mark.bad")).to_be_visible()
    expect(phone.page.locator(".nimmt-row .mark.chosen")).to_have_text("✓")
    expect(phone.page).to_have_url(re.compile(r"\?at=2&seat=0&review=true$"))


def test_a_passed_device_that_is_reloaded_between_picks_covers_the_last_hand(server, visit):
    player, record = server.player(), costly_take()
    record.moves.clear()
    table = player.open(["human"] * 2, record=write_record(record, ["Ada", "Ming"]))
    do(player, table, "guest", name="Ming")
    phone = visit(server, phone=True)
    phone.sit_as(player, table)
    expect(phone.page.locator(".hand-flap")).to_be_visible()
    player.move(table, player.look(table, seat=1), "play 84")
    phone.page.reload()
    phone.page.locator(".hand-flap").click()
    expect(phone.page.locator(".nimmt-hand")).to_be_visible()
    player.move(table, player.look(table, seat=0), "play 2")  # so this seat is asked for a row
    expect(phone.page.locator(".hand-flap")).to_be_visible()
    expect(phone.page.locator(".nimmt-hand")).to_have_count(0)


def test_a_replay_of_tichu_offers_no_way_to_play(server, visit):
    table = upload(server.player(), recorded("tichu", 10)[0]).json()["id"]
    phone = visit(server, phone=True)
    phone.page.goto(f"/replay/{table}?at=8&seat=0")
    expect(phone.page.locator(".tichu-hand .held").first).to_be_visible()
    expect(phone.page.locator(".tichu-tools button, .prompt .button")).to_have_count(0)
