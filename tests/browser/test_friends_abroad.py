"""The host's button, and a friend's phone at a stand-in for the tunnel."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import PHONE, Visitor
from tests.pushing import PUSHING, Phone
from tests.running_server import Player
from tests.server.tunnel.abroad import Tunnelled, https_edge, posix_only

pytestmark = [posix_only, pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")]


@pytest.fixture(scope="module")
def edge(tmp_path_factory):
    return https_edge(tmp_path_factory.mktemp("edge"))


@pytest.fixture(scope="module")
def browser(edge):
    if chromium.PROGRAM is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, f"MAP *.trycloudflare.com 127.0.0.1:{edge['port']}")


@pytest.fixture
def phone(browser):
    """Opens a link in a new phone."""
    phones = []

    def phone(link, locale="en-GB"):
        origin = "/".join(link.split("/")[:3])
        settings = {**PHONE, "ignore_https_errors": True, "reduced_motion": "reduce"}
        phones.append(Visitor(browser, origin, locale=locale, **settings))
        phones[-1].page.goto(link)
        return phones[-1]

    yield phone
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []


def confirm(visitor, words):
    visitor.button(words).click()
    visitor.page.get_by_role("dialog").get_by_role("button", name=words).click()


def test_a_friend_is_invited_comes_back_at_a_new_address_and_is_removed(
    tmp_path, edge, visit, phone
):
    with Tunnelled(tmp_path) as home:
        home.behave(**edge)
        ada, host = home.player(), visit(home)
        table = ada.open(["human", "human"])
        host.sit_as(ada, table)
        host.button("Invite a friend abroad").click()
        expect(host.page.get_by_text("Friends abroad can join")).to_be_visible()
        link = host.page.get_by_label("Link to this table").input_value()
        host.audit()

        screen = visit(home)
        screen.page.goto(f"/screen/{table}")
        shown = screen.page.get_by_label("Link to this table")
        expect(shown).to_have_value(link.partition("#")[0])
        screen.button("Show the invitation").click()
        expect(shown).to_have_value(link)

        friend = phone(link.partition("#")[0])
        expect(friend.page.get_by_text("by invitation")).to_be_visible()
        assert "Ada" not in friend.page.content()
        friend.audit()
        friend.page.goto(link)
        friend.page.get_by_label("Your name").fill("Bo")
        friend.page.keyboard.press("Enter")
        friend.button("Key", exact=True).click()
        friend.button("Get my key").click()
        key = friend.page.get_by_label("Key", exact=True).input_value()

        home.order("die")
        host.page.goto("/")
        expect(host.page.get_by_text("The address has changed")).to_be_visible()
        link = host.page.get_by_label("Link for friends abroad").input_value()
        host.audit()
        friend = phone(link)
        friend.button("I have played here before").click()
        friend.page.get_by_label("Key", exact=True).fill(key)
        friend.page.keyboard.press("Enter")
        friend.page.locator(f"a[href='/t/{table}']").click()
        expect(friend.page.locator(".board")).to_be_visible()

        confirm(host, "Revoke the invitation")
        host.page.get_by_role("checkbox", name="Bo").check()
        host.audit()
        host.button("Remove 1").click()
        expect(friend.page.locator(".board")).to_have_count(0)
        expect(phone(link).page.get_by_text("has been revoked")).to_be_visible()

        confirm(host, "Close to the internet")
        expect(host.button("Invite a friend abroad")).to_be_visible()


def test_an_invited_friend_is_still_asked_for_the_password(tmp_path, edge, phone):
    with Tunnelled(tmp_path, "--password", "sesame") as home:
        home.behave(**edge)
        given = {"name": "Ada", "password": "sesame"}
        ada = Player(home, home.http.post("/api/players", json=given).json()["token"])
        home.http.headers["Authorization"] = f"Bearer {ada.token}"
        abroad, table = home.open_tunnel(ada), ada.open(["human", "human"])
        friend = phone(f"{abroad.origin}/t/{table}#invite={abroad.key}")
        friend.page.get_by_label("Password").fill("sesame")
        friend.page.keyboard.press("Enter")
        expect(friend.page.get_by_label("Your name")).to_be_visible()


def test_a_notice_is_sent_again_at_the_next_address_and_a_tap_takes_the_seat(tmp_path, edge, phone):
    with Tunnelled(tmp_path, command=PUSHING) as home:
        ada, bo = home.player(), home.player("Bo")
        first, table = home.open_tunnel(ada), ada.open(["human", "human"])
        bo.post(f"/tables/{table}/join")
        his = Phone(home).subscribe(bo.at(first), origin=first.origin)
        assert his.notices(1)[0]["url"].startswith(f"{first.origin}/link?")

        home.behave(**edge)
        home.order("die")
        second = home.abroad(unlike=first)
        friend = phone(his.notices(2)[1]["url"])
        expect(friend.page).to_have_url(f"{second.origin}/t/{table}")
        expect(friend.page.locator(".board")).to_be_visible()
        assert Player(home, friend.token()).look(table)["seat"] == 1


def test_a_home_screen_app_that_knows_nobody_takes_a_pasted_invitation(tmp_path, edge, phone):
    with Tunnelled(tmp_path) as home:
        home.behave(**edge)
        ada = home.player()
        abroad, table = home.open_tunnel(ada), ada.open(["human", "human"])
        app = phone(abroad.origin)
        app.as_home_screen_app("/")
        app.paste_link(f"{abroad.origin}/t/{table}#invite={abroad.key}")
        expect(app.page.get_by_label("Your name")).to_be_visible()
