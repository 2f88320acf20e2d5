"""Turning notices on, tapping one, and the home-screen app. The browser's push is a mock."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import INSECURE_HOST, PHONE
from tests.night import seat_people
from tests.pushing import Phone, pushing_server
from tests.running_server import Player, eventually

PUSH = """subscription => {
    let permission = sessionStorage.permission ?? 'default'
    Object.defineProperty(Notification, 'permission', {get: () => permission})
    Notification.requestPermission = async () => sessionStorage.permission = permission = 'granted'
    const made = {toJSON: () => subscription, unsubscribe: async () => true}
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => made
    window.shownByPage = []
    ServiceWorkerRegistration.prototype.showNotification = async title => shownByPage.push(title)
}"""
HIDE = """Object.defineProperty(document, 'hidden', {value: true})
    document.hasFocus = () => false
    document.dispatchEvent(new Event('visibilitychange'))"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"
# What the worker does with a notice, and with a tap on it.
PUSH_AND_TAP = """async notice => {
    const done = [], work = []
    const fire = (type, more) => dispatchEvent(
        Object.assign(new Event(type), {waitUntil: each => work.push(each), ...more}))
    registration.showNotification = async (title, options) => done.push({title, ...options})
    clients.openWindow = async url => done.push(url)
    fire('push', {data: {json: () => notice}})
    fire('notificationclick', {notification: {...done[0], close() {}}})
    await Promise.all(work)
    return done
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pushing_server(tmp_path_factory.mktemp("push")) as running:
        yield running


def with_push(visitor, phone):
    visitor.context.add_init_script(f"({PUSH})({json.dumps(phone.subscription)})")
    return visitor


def languages(server, phone):
    query = "SELECT language FROM push_subscriptions WHERE endpoint = :endpoint"
    return [row[0] for row in server.sql(query, endpoint=phone.endpoint)]


def test_the_offer_leads_to_one_notice_and_the_switch_ends_them(server, visit):
    table, ada, ming = seat_people(server, game="transamerica")
    phone = Phone(server)
    his = with_push(visit(server, **PHONE), phone)
    his.sit_as(ming, table)
    his.button("Notify", exact=True).click()
    his.audit()
    his.button("Notify me").click()
    eventually(lambda: his.page.wait_for_timeout(20) or languages(server, phone) == ["en"])
    expect(his.button("Notify", exact=True)).to_have_count(0)

    his.page.evaluate(HIDE)
    ada.move(table, ada.look(table))
    (notice,) = phone.notices(1)
    expect(his.page).to_have_title(re.compile("^● Your turn"))
    assert his.page.evaluate("shownByPage") == []

    his.page.goto("/me")
    shown, opened = his.context.service_workers[0].evaluate(PUSH_AND_TAP, notice)
    assert (shown["title"], shown["body"], shown["tag"]) == ("Your turn", notice["body"], table)
    his.page.goto(opened)
    expect(his.page).to_have_url(f"{server.url}/t/{table}")
    assert his.token() == ming.token

    his.button("This table").click()
    his.page.get_by_role("dialog").get_by_label("Language").select_option("zh-Hant")
    eventually(lambda: his.page.wait_for_timeout(20) or languages(server, phone) == ["zh-Hant"])
    his.page.get_by_label("輪到我時發出通知").click()
    eventually(lambda: his.page.wait_for_timeout(20) or languages(server, phone) == [])


def test_a_tap_signs_in_at_a_new_address_but_asks_a_browser_that_is_someone_else(server, visit):
    table, ada, ming = seat_people(server)
    hers, his = (Phone(server).subscribe(each).notices(1)[0]["url"] for each in (ada, ming))
    fresh = visit(server, phone=True)
    fresh.page.goto(hers.replace("127.0.0.1", INSECURE_HOST))
    expect(fresh.page).to_have_url(f"{fresh.origin}/t/{table}")
    assert Player(server, fresh.token()).look(table)["seat"] == 0

    fresh.page.goto(his.replace("127.0.0.1", INSECURE_HOST))
    expect(fresh.page.get_by_text("This browser plays as Ada")).to_be_visible()
    fresh.button("Continue on this device").click()
    expect(fresh.page).to_have_url(f"{fresh.origin}/t/{table}")
    assert Player(server, fresh.token()).look(table)["seat"] == 1


def test_there_is_no_offer_against_bots_and_none_once_declined(server, visit):
    table, ada, _ = seat_people(server)
    hers = with_push(visit(server), Phone(server))
    hers.sit_as(ada, ada.open(["human", "heuristic"]))
    hers.wait_for_seq(1)
    expect(hers.button("Notify me")).to_have_count(0)
    hers.page.goto(f"/t/{ada.open(['human', 'human'])}")
    hers.button("No, thanks").click()
    hers.page.goto(f"/t/{table}")
    hers.wait_for_seq(1)
    expect(hers.button("Notify me")).to_have_count(0)


def test_where_it_cannot_work_the_page_says_why(server, visit):
    table, ada, ming = seat_people(server, move_seconds=86_400)
    iphone, plain = visit(server, user_agent=IPHONE, **PHONE), visit(server, phone=True)
    iphone.context.add_init_script("delete window.Notification")
    for visitor, player, why in ((iphone, ada, "Add to Home Screen"), (plain, ming, "plain http")):
        visitor.sit_as(player, table)
        visitor.button("Notify", exact=True).click()
        expect(visitor.page.get_by_role("dialog").get_by_text(why)).to_be_visible()


def test_the_home_screen_app_takes_links_made_under_any_address(server, visit):
    table, ada, _ = seat_people(server)
    app = visit(server, **PHONE)
    app.as_home_screen_app("/")
    app.paste_link("hello")
    expect(app.page.get_by_text("That is not a link")).to_be_visible()
    made = ada.request("POST", "/app/me/link", {"Host": f"{INSECURE_HOST}:{server.port}"})
    app.paste_link(made.json()["links"][0]["url"])
    app.audit()
    app.button("Open it here").click()
    app.button("Continue on this device").click()
    expect(app.page.locator(".my-table")).to_have_count(1)
    app.paste_link(f"Come and play: https://gone.test/t/{table}")
    expect(app.page).to_have_url(f"{server.url}/t/{table}")


def test_the_home_screen_app_takes_a_link_when_its_own_address_is_gone(server, visit, tmp_path):
    with pushing_server(tmp_path) as gone:
        app = visit(gone, **PHONE)
        app.as_home_screen_app("/")
        app.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    app.page.goto("/")
    expect(app.page.get_by_role("heading")).to_have_text("The server does not answer")
    app.audit()
    app.origin = server.url
    app.paste_link(f"{server.url}/me")
    expect(app.page).to_have_url(f"{server.url}/me")
