import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hoitoi
from hoitoi.core.record import replay
from hoitoi.core.record_json import write_record
from tests.browser.dominion_hands import AWAY, Hands, play
from tests.browser.dominion_table import open_table
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.games.dominion.staged import Staging, staged
from tests.night import upload
from tests.running_server import Player, eventually

ROOT = Path(__file__).parents[2]
TEXTS = json.loads((ROOT / "web/src/games/dominion/texts.json").read_text("utf-8"))


def asker_in(update):
    return (update["view"]["question"] or {}).get("card")


def test_a_whole_game_with_a_reload_in_the_middle_of_an_attack(server, visit):
    options = {"kingdom": ["militia", "sentry", "smithy"]}
    table, (ada, ming) = two_people_sit(server, visit, "dominion", options=options)
    players = [
        Hands(table, ming, hoitoi.bot("buys:province/gold/sentry=1/smithy=1/silver")),
        Hands(table, ada, hoitoi.bot("buys:province/gold/militia=1/smithy=1/silver")),
    ]

    play(players, until=lambda: asker_in(ming.player.look(table)) == "militia")
    ming.page.reload()
    expect(ming.page.locator(".prompt")).to_contain_text("義勇軍：棄掉 2 張手牌")
    for visitor in (ada, ming):
        visitor.audit()
    assert ming.page.locator(".felt").evaluate("felt => felt.scrollHeight <= felt.clientHeight")

    players[0].take_turn()
    for visitor in (ada, ming):
        visitor.page.goto(AWAY)
    play(players, until=lambda: ming.player.look(table)["view"]["supply"]["province"] <= 2)
    ming.page.go_back()
    play(players)
    ada.page.go_back()
    steps = replayed(server, table)
    final = steps[-1].state.view(None)
    for visitor in (ada, ming):
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)
        result = visitor.page.get_by_role("dialog")
        expect(result.locator(".dominion-ending")).to_contain_text(re.compile("Province|行省"))
        expect(result.locator("polyline")).to_have_count(2)
        kinds = sum(len(seat["owned"]) for seat in final["seats"])
        expect(result.locator(".dominion-list li:visible")).to_have_count(kinds)


def test_each_kind_of_question_is_answered_by_tapping(server, visit):
    """Moves through the API lead up to each card's question."""
    kingdom = "artisan library thief spy vassal harbinger throne_room remodel cellar sentry"
    unasked = set(kingdom.split())
    player = server.player("Ada")
    options = {"edition": "both", "kingdom": kingdom.split()}
    table = player.open(["human", "buys:curse=0"], "dominion", options=options)
    visitor = visit(server, phone=True)
    visitor.sit_as(player, table)
    visitor.player = player
    visitor.page.goto(AWAY)
    strategy = "/".join(f"{card}=1" for card in kingdom.split()) + "/gold=2/silver=3"
    hands = Hands(table, visitor, hoitoi.bot(f"buys:{strategy}"))

    def all_asked():
        update = player.look(table)
        if update["legal"] and (asker := asker_in(update)) in unasked:
            unasked.remove(asker)
            visitor.page.goto(f"/t/{table}")
            name = asker.replace("_", " ").title()
            expect(visitor.page.locator(".prompt")).to_contain_text(f"{name}: ")
            hands.take_turn()
            visitor.page.goto(AWAY)
        elif plays := [f"play {card}" for card in unasked if f"play {card}" in update["legal"]]:
            player.move(table, update, plays[0])
        elif update["legal"]:
            player.move(table, update, hands.next_moves(update)[0])
        return not unasked

    eventually(all_asked, 0, 300)


def test_reading_cards_refusals_undo_and_the_question_before_ending(server, visit):
    options = {"kingdom": "first_game"}
    _, (ada, ming) = two_people_sit(server, visit, "dominion", options=options)
    page, prompt = ada.page, ada.page.locator(".prompt")
    page.locator("[data-anchor=pile-mine]").hover()
    expect(page.locator(".dominion-inspector")).to_contain_text("costs at most 3 more")

    box = ming.page.locator("[data-anchor=pile-moat]").bounding_box()
    touch = ming.context.new_cdp_session(ming.page)
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(ming.page.locator(".dominion-inspector")).to_contain_text("攻擊就對你無效")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(ming.page.locator(".dominion-pile[aria-pressed=true]")).to_have_count(0)

    page.locator("[data-anchor=pile-province]").click()
    expect(page.locator(".toast")).to_contain_text("Province costs $8")
    ada.button("End turn").click()
    expect(prompt).to_contain_text("You still have $")
    ada.button("Back").click()

    # By keyboard, and without playing the Treasures first.
    page.locator("[data-anchor=pile-moat]").focus()
    page.keyboard.press("Enter")
    expect(prompt).to_contain_text("Buy Moat?")
    page.keyboard.press("Enter")
    left = ming.page.locator("[data-anchor=pile-moat] .dominion-left")
    expect(left).to_have_text("9")
    ada.button("Take back").click()
    expect(left).to_have_text("10")


def test_a_strategy_file_sits_at_a_table_with_a_kingdom_picked_by_hand(server, visit, tmp_path):
    strategy = tmp_path / "curses.toml"
    strategy.write_text('buy = [{ card = "curse", when = "pile.thief == 10" }]', "utf-16")
    host = visit(server, phone=True, lessons=True)
    page = host.page
    page.goto("/new/dominion")
    page.get_by_label("Seat 2").select_option("buys:")
    page.get_by_label("Read it from a file").set_input_files(strategy)
    expect(page.locator(".argument textarea")).to_have_value(strategy.read_text("utf-16"))
    page.get_by_label(re.compile("^Kingdom")).select_option(label="Pick by hand")
    page.get_by_label(re.compile("^Base set")).select_option("both")
    page.get_by_label("Thief").check()
    host.audit()
    page.locator(".set-up-go .primary").click()

    expect(page.locator("[data-anchor=pile-thief]")).to_be_visible()
    for lesson in ("goal", "buy"):
        page.locator(".lesson", has_text=TEXTS[f"lesson.{lesson}"]["en"]).click()
    host.player, table = Player(server, host.token()), page.url.rpartition("/")[2]
    hands = Hands(table, host, hoitoi.bot("buys:silver"))
    play([hands], until=lambda: host.player.look(table)["view"]["supply"]["curse"] < 10)

    by_path = host.player.post("/tables", game="dominion", seats=["human", f"buys:{strategy}"])
    assert by_path.status_code == 422
    assert "only the command line reads files" in by_path.text


def test_the_result_says_what_ended_the_game_and_what_broke_the_tie(server, visit):
    """Both seats take the same cards, and the first empties the third pile in an extra turn."""
    staging = Staging("cellar")
    for card in ["estate"] * 8 + ["curse"] * 10 + ["cellar"] * 9:
        while not staging.try_to_buy(card):
            staging.go_round()
        staging.play("end")
    staging.play("end")
    while not staging.try_to_buy("cellar"):
        staging.go_round()
    table, (ada, _) = open_table(server, staging.record)
    visitor = visit(server, phone=True)
    visitor.sit_as(ada, table)
    visitor.button("End turn").click()
    turns = len(staging.state.history) // 2
    expect(visitor.page.get_by_role("dialog").locator(".dominion-ending p")).to_have_text(
        [
            "The game ended because 3 piles were empty: Estate, Curse, Cellar.",
            "A tie at 2 points goes to Christopher Robin, who had fewer turns: "
            f"{turns} against {turns + 1}.",
        ]
    )


@pytest.mark.parametrize(
    ("hand", "deck", "played", "better", "marked"),
    [
        ("c c c e e", "", "buy curse", "end", ".prompt"),
        ("sentry c c c e", "c e g", "trash gold", "trash estate", ".dominion-fate .button"),
        ("thief c c c e", "", "trash copper", "trash silver", ".dominion-offer, .seat-tag"),
    ],
)
def test_a_review_marks_a_pass_and_a_move_with_a_target(
    server, visit, hand, deck, played, better, marked
):
    asker = hand.split()[0]
    record = staged(hand, deck, f"play {asker}," * (asker != "c") + played, rival_buys="s s s c")
    at = len(record.moves) - 1
    advice = {"meaning": None, "chance": 0.5, "reason": None}
    mistake = {"at": at, "view": list(replay(record))[at].state.view(0), "error": 0}
    mistake |= {"played": {"move": played, **advice}, "better": {"move": better, **advice}}
    review = {"asked": True, "progress": 1, "teams": [0, 1], "points": [], "mistakes": [mistake]}
    review |= {"clear_mistakes": 1, "judged": 1, "unjudged": 0}
    table = upload(server.player(), write_record(record)).json()["id"]
    page = visit(server).page
    page.route("**/api/app/tables/*/review?*", lambda route: route.fulfill(json=review))
    page.goto(f"/replay/{table}?at={at}&seat=0&review=true")
    signs = page.locator(marked).locator(".mark-sign", has_text="✓")
    expect(signs).to_have_count(len(marked.split(",")))
    expect(page.locator(".board .mark.bad")).to_have_count(1)
