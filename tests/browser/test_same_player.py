"""A player stays the same person, whatever happens to their browser or to the server."""

import json
import re

from playwright.sync_api import expect

from tests.night import do, seat_people
from tests.players import key_of
from tests.running_server import Player, Server

COME_BACK = "I have played here before"
NO_NEWCOMERS = {"status": 403, "key": "refuse.no_newcomers", "args": {}}


def holding(visitor, player, path="/"):
    """As the first release left a browser. Unlike `sit_as`, it is not done again at each load."""
    identity = json.dumps(json.dumps({"token": player.token, "name": "Ada"}))
    visitor.context.add_init_script(
        f"localStorage.once ??= localStorage['hoitoi.identity'] = {identity}"
    )
    visitor.page.goto(path)
    return visitor


def hand(visitor):
    return visitor.page.locator(".nimmt-hand .held")


def looks_right(visitor):
    visitor.audit()
    assert visitor.hidden_controls() == []


def restart(server, *arguments):
    server.kill()
    server.command += arguments
    server.start()


def test_a_token_outlasts_a_start_on_other_data(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        table, ada, _ = seat_people(server)
        page = (phone := holding(visit(server, phone=True), ada, f"/t/{table}")).page
        expect(hand(phone)).to_have_count(10)
        phone.context.clear_cookies()

        restart(server, "--data", str(tmp_path / "other"))
        page.get_by_role("link", name="Home").last.click()
        expect(page.get_by_text("other saved games")).to_be_visible()
        page.get_by_role("link", name="My games").click()
        page.get_by_label("Your name").fill("Stranger")
        phone.button("Save", exact=True).click()
        expect(phone.button("My key")).to_be_visible()
        assert phone.token() != ada.token

        restart(server, "--data", str(server.data))
        page.goto(f"/t/{table}")
        expect(hand(phone)).to_have_count(10)
        assert phone.token() == ada.token


def test_a_token_that_is_first_offered_to_another_database_is_kept_for_its_own(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        table, ada, _ = seat_people(server)
        restart(server, "--data", str(tmp_path / "other"))
        laptop = holding(visit(server), ada, f"/t/{table}")
        expect(laptop.page.get_by_role("status")).to_contain_text("table")
        restart(server, "--data", str(server.data))
        expect(hand(laptop)).to_have_count(10)  # with no reload


def test_the_cookie_restores_cleared_storage_and_a_rename_elsewhere_stands(server, visit):
    table, ada, _ = seat_people(server)
    page = (phone := holding(visit(server, phone=True), ada, f"/t/{table}")).page
    expect(hand(phone)).to_have_count(10)
    page.evaluate(
        "localStorage.removeItem('hoitoi.identity'), localStorage.removeItem('hoitoi.tokens')"
    )
    page.reload()
    expect(hand(phone)).to_have_count(10)

    waiting = server.player("Wei").open(["human"] * 3)
    page.goto(f"/t/{waiting}")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    ada.post("/app/me", name="Lovelace")  # on her other device
    with page.expect_response(re.compile("/join")):
        phone.button("Sit down").first.click()
    assert ada.look(waiting)["chairs"][1]["name"] == ada.get("/app/me").json()["name"] == "Lovelace"


def test_a_key_is_offered_kept_typed_scanned_and_replaced(server, visit):
    table, ada, _ = seat_people(server)
    first = holding(visit(server, phone=True), ada)
    first.button("Get my key").click()
    key = first.page.get_by_label("Key", exact=True).input_value()
    expect(first.page.get_by_alt_text("QR code of your key")).to_be_visible()
    looks_right(first)
    first.button("I have kept it").click()
    expect(first.button("Get my key")).to_have_count(0)

    typed = visit(server, locale="zh-HK")  # at another address
    typed.page.goto("/")
    typed.button("我以前在這裏玩過").click()
    typed.page.get_by_label("鑰匙").fill(key[:-2])
    typed.page.keyboard.press("Enter")
    expect(typed.page.get_by_text("你輸入了 22 個")).to_be_visible()
    looks_right(typed)
    typed.page.get_by_label("鑰匙").fill(key.lower().replace("-", " "))
    typed.page.keyboard.press("Enter")
    typed.page.locator(".my-table").click()
    expect(hand(typed)).to_have_count(10)

    scanned = holding(visit(server, phone=True), server.player("Wei"), f"/key#{key}")
    scanned.button("Continue on this device").click()
    expect(scanned.page.locator(".my-table")).to_have_count(1)
    assert key not in scanned.page.url
    scanned.page.goto("/me")
    scanned.button(COME_BACK).click()
    scanned.button("Switch to Wei").click()
    expect(scanned.page.get_by_label("Your name")).to_have_value("Wei")

    first.page.goto("/me")
    first.button("My key").click()
    first.button("Replace my key").click()
    first.button("Replace and sign out").click()
    expect(first.page.get_by_label("Key", exact=True)).not_to_have_value(key)
    expect(hand(typed)).to_have_count(0)
    typed.page.goto("/")
    expect(typed.page.get_by_text("已把這個瀏覽器登出")).to_be_visible()
    assert Player(server, first.token()).look(table)["rated"]


def test_a_big_screen_offers_no_way_to_be_its_player(server, visit):
    table, ada, _ = seat_people(server)
    screen = holding(visit(server), ada, f"/screen/{table}")
    screen.button("This table").click()
    expect(screen.page.get_by_label("Guard against double taps")).to_be_visible()
    expect(screen.button(re.compile("key|another device", re.I))).to_have_count(0)
    do(ada, table, "close")
    screen.page.reload()
    expect(screen.page.locator("a[download]")).to_be_visible()
    expect(screen.button(re.compile("key", re.I))).to_have_count(0)


def test_the_owner_lets_a_friend_back_in_and_the_old_device_reverses_it(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        table, ada, ming = seat_people(server)
        link = re.search(r"/owner#\S+", server.printed())[0]
        owner = holding(visit(server), ada, link)
        owner.button("Become the owner").click()
        expect(owner.page.get_by_role("status")).to_contain_text("You are the server's owner")
        owner.page.goto(f"/t/{table}")

        new = visit(server, phone=True)
        new.page.goto("/")
        new.button(COME_BACK).click()
        new.page.get_by_label("Name you used").fill("阿明")
        new.button("Ask the owner").click()
        number = new.page.locator(".request-number").inner_text()
        looks_right(new)
        new.page.goto(f"/t/{table}")
        expect(new.page.get_by_text("Waiting for the server's owner")).to_be_visible()

        expect(owner.page.get_by_text("Someone asks to be 阿明 again")).to_be_visible()
        bar, room = (owner.page.locator(each).bounding_box() for each in (".notice", ".table-room"))
        assert (room["y"], room["y"] + room["height"]) == (bar["height"], 768)  # it covers nothing
        owner.audit()
        owner.button("Look", exact=True).click()
        expect(owner.page.locator(".request-number")).to_have_text(number)
        expect(owner.page.get_by_text("Nobody has that name")).to_be_visible()
        looks_right(owner)
        owner.page.locator(".candidates").get_by_text("Ming").click()
        owner.button("Let them in").click()
        expect(hand(new)).to_have_count(10)
        expect(owner.page.locator(".notice")).to_have_count(0)
        assert not ada.look(table)["rated"]

        old = holding(visit(server, phone=True), ming)
        old.button("Look", exact=True).click()
        looks_right(old)
        old.button("Sign it out").click()
        old.page.locator(".confirm").get_by_text("Sign it out").click()
        expect(hand(new)).to_have_count(0)
        expect(old.page.locator(".notice")).to_have_count(0)


def test_a_key_needs_the_password_but_not_a_welcome_for_newcomers(tmp_path, visit):
    with Server(tmp_path, "--password", "sesame", "--pace", "0") as server:
        body = {"name": "Ada", "password": "sesame"}
        ada = Player(server, server.http.post("/api/players", json=body).json()["token"])
        ada.open(["human", "human"])
        key = key_of(ada)
        for takes_newcomers, scans in [(True, True), (False, True), (False, False)]:
            phone = visit(server, phone=True)
            if not takes_newcomers:  # the server always takes those from its own computer
                phone.page.route(
                    "**/api/players", lambda route: route.fulfill(status=403, json=NO_NEWCOMERS)
                )
            phone.page.goto(f"/key#{key}" if scans else "/")
            phone.page.get_by_label("Password").fill("sesame")
            phone.button("Come in").click()
            if scans:
                phone.button("Continue on this device").click()
            else:
                phone.button(COME_BACK).click()
                phone.page.get_by_label("Key", exact=True).fill(key)
                phone.button("Use the key").click()
            expect(phone.page.locator(".my-table")).to_contain_text("Ada")
