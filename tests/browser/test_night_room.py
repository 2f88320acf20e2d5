"""The table's own questions on a phone: seats, undo, chat and rematches."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.test_night_table import confirm, hand
from tests.night import do, recorded, room
from tests.players import make_owner, recover
from tests.running_server import Server, eventually

LONG_NAMES = ["Christopher Alexander", "陳大文和他的好朋友們", "Wolfeschlegelsteinhausen", "Zoe"]
PLACES = """[...document.querySelectorAll('.board button, .top-bar > .icon-button')]
    .map(each => JSON.stringify(each.getBoundingClientRect()))"""
CUT_NAMES = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"


def sit(server, people, seats=None, game="nimmt", **table):
    players = [server.player(name) for name in LONG_NAMES[:people]]
    id = players[0].open(["human"] * (seats or people), game, **table)
    for player in players[1:]:
        player.post(f"/tables/{id}/join")
    return id, *players


def phone_of(player, table, visit, **settings):
    phone = visit(player.server, phone=True, **settings)
    phone.sit_as(player, table)
    return phone


def assert_all_in_view(visitor):
    assert visitor.hidden_controls() == []
    assert visitor.page.locator(".sitter bdi, .standings bdi").evaluate_all(CUT_NAMES) == 0


def close_sheet(visitor):
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator("dialog")).to_have_count(0)


def test_a_banner_moves_nothing_and_a_vouched_seat_is_taken_back(server, visit):
    table, host, holder, other = sit(server, 3)
    phone, old = phone_of(host, table, visit), phone_of(holder, table, visit)
    expect(hand(phone)).to_have_count(10)
    places = phone.page.evaluate(PLACES)
    do(new := server.player("New"), table, "claim", seat=1)
    expect(old.page.locator(".banner")).to_contain_text("Another device asks for")
    expect(phone.page.locator(".banner")).to_contain_text("says they are 陳大文")
    assert phone.page.evaluate(PLACES) == places
    phone.audit()
    close_sheet(phone)
    phone.button("Seat claim").click()
    assert_all_in_view(phone)
    phone.button("Agree").click()
    expect(phone.page.locator("dialog, .banner-button")).to_have_count(0)

    do(other, table, "answer-claim", claimant=room(new, table)["claiming"]["claimant"], yes=True)
    expect(old.page.locator(".banner")).to_contain_text("has moved to another device")
    expect(hand(old)).to_have_count(0)
    old.button("Take the seat back").click()
    expect(hand(old)).to_have_count(10)
    assert new.look(table)["seat"] is None

    phone.button("This table").click()
    assert_all_in_view(phone)


def test_a_recovery_is_announced_once_even_to_someone_who_was_away(server, visit):
    table, player = sit(server, 1, 2)
    server.player("Forgetful").post(f"/tables/{table}/join")
    with ThreadPoolExecutor() as pool:  # the command needs an event loop of its own
        owner = pool.submit(make_owner, server.player("Owner")).result()
    recover(owner, "Forgetful")
    phone = phone_of(player, table, visit)
    expect(phone.page.locator(".banner")).to_contain_text("a new device play as Forgetful")
    phone.button("Got it").click()
    phone.page.reload()
    expect(hand(phone)).to_have_count(10)
    assert phone.page.locator(".banner-button").count() == 0


def test_a_friend_whose_browser_forgot_them_gets_a_seat_in_the_waiting_room(server, visit):
    table, host, _, friend = sit(server, 3, 4, "tichu")
    phone, new = phone_of(host, table, visit), visit(server, phone=True)
    phone.button(f"Free the seat of {LONG_NAMES[2]}").click()
    assert friend.look(table)["seat"] == 2
    phone.page.locator(".confirm .primary").click()
    eventually(lambda: friend.look(table)["seat"] is None)

    new.page.goto(f"/t/{table}")
    new.button("That's my seat").click()
    new.button(LONG_NAMES[1]).click()
    expect(new.page.locator(".banner")).to_contain_text("The host can free it")
    expect(new.button("I have played here before")).to_be_visible()
    assert_all_in_view(new)
    phone.button("Free the seat", exact=True).click()
    new.button("Sit down").click()
    expect(new.page.locator(".chairs li").nth(1)).to_contain_text("You")
    assert friend.post(f"/tables/{table}/join").json()["seat"] == 2
    expect(phone.page.locator(".chairs")).to_contain_text(LONG_NAMES[2])
    assert_all_in_view(phone)


def test_on_a_shared_phone_a_covered_move_goes_back_once_the_other_agrees(server, visit):
    table, player = sit(server, 1, 2)
    do(player, table, "guest", name="Ming")
    phone = phone_of(player, table, visit)
    phone.button("Show my hand").wait_for()
    player.move(table, player.look(table, seat=0))
    phone.button("I am Ming. Show my hand").wait_for()
    assert_all_in_view(phone)
    phone.button("Take a move back").click()
    phone.button("Alexander's last move").click()
    expect(phone.page.locator(".banner")).to_contain_text("Ming, do you agree?")
    assert player.look(table)["actors"] == [1]
    phone.button("Refuse").click()

    phone.button(f"I am {LONG_NAMES[0]}").click()
    expect(hand(phone).first).to_be_visible()
    phone.button("This table").click()
    phone.button("Take a move back").click()
    phone.button("Alexander's last move").click()
    expect(phone.button("Agree")).to_be_visible()
    expect(hand(phone)).to_have_count(0)
    phone.button("Agree").click()
    expect(phone.button("Alexander. Show my hand")).to_be_visible()
    assert player.look(table)["actors"] == [0, 1]


def test_the_host_is_told_of_an_absence_only_once_the_server_has_run_for_a_while(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        table, host, other = sit(server, 2)
        phone = visit(server, phone=True)
        phone.page.clock.install()
        with other.listen(table):
            phone.sit_as(host, table)
            expect(hand(phone)).to_have_count(10)
            expect(phone.page.get_by_label("Not connected")).to_have_count(0)
        phone.page.get_by_label("Not connected").wait_for()
        server.kill()
        phone.page.locator(".offline").wait_for()
        phone.page.clock.run_for(20_000)
        assert phone.button("Player away").count() == 0
        server.start()
        expect(phone.button("Player away")).to_be_visible()


def test_a_reload_keeps_what_is_unread(server, visit):
    table, player, other = sit(server, 2)
    do(other, table, "say", text="早晨")
    phone = phone_of(player, table, visit)
    phone.button("Chat, 1 unread").click()
    assert_all_in_view(phone)
    close_sheet(phone)
    for text in ("one", "two"):
        do(other, table, "say", text=text)
    phone.page.reload()
    phone.button("Chat, 2 unread").click()
    phone.page.evaluate("dispatchEvent(new Event('online'))")  # it connects again
    do(other, table, "say", text="three")
    expect(phone.page.locator("dialog .said > bdi:last-child")).to_have_text(
        ["早晨", "one", "two", "three"]
    )


def test_a_closed_rematch_leads_back_to_the_result_and_to_another(server, visit):
    text, steps = recorded("nimmt", rounds=1, players=3)
    table, *players = sit(server, 3, record=text, at=len(steps) - 2)
    while actors := players[0].look(table)["actors"]:
        players[actors[0]].move(table, players[actors[0]].look(table))
    phone = phone_of(players[1], table, visit)
    phone.button("Rematch").wait_for()
    assert_all_in_view(phone)
    phone.button("Rematch").click()
    phone.button("be the host").click()
    expect(phone.page.get_by_text("Give the host")).to_be_visible()

    host = phone_of(players[0], first := players[0].look(table)["rematch"], visit)
    host.button("Join the rematch").click()
    expect(phone.button("be the host")).to_have_count(0)
    confirm(host, "Close the table")
    phone.page.get_by_role("link", name="Back to the last game").click()
    phone.button("Rematch", exact=True).click()
    expect(phone.page.locator(".chairs")).to_be_visible()
    assert first not in phone.page.url
