"""What goes on round a game in play: seats, clocks, undo, chat and alerts."""

import json
import re

from playwright.sync_api import expect

from tests.browser.evening import two_people_sit
from tests.night import do, recorded, room, seat_people
from tests.running_server import Player, eventually

COUNT_TONES = """window.tones = 0
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++"""
IN_THE_BACKGROUND = """window.notified = []
    document.hasFocus = () => false
    Object.defineProperty(Notification, 'permission', {value: 'granted'})
    Notification.requestPermission = async () => 'granted'
    PushManager.prototype.subscribe = () => Promise.reject(new Error('no push service'))
    ServiceWorkerRegistration.prototype.showNotification = async title => notified.push(title)"""
KEEP_NOTICES = """window.notices = new Set()
    new MutationObserver(() => notices.add(document.querySelector('.board .toast')?.textContent))
        .observe(document, {childList: true, characterData: true, subtree: true})"""


def confirm(visitor, words):
    """Taps the button, and then the same words under the question."""
    visitor.button(words).click()
    visitor.page.locator(".confirm").get_by_role("button", name=words).click()


def hand(visitor):
    return visitor.page.locator(".nimmt-hand .held")


def test_a_clock_a_stand_in_and_the_hosts_powers(server, visit):
    table, (ada, ming) = two_people_sit(server, visit, "nimmt", move_seconds=3 * 86_400)
    expect(ada.page.locator(".prompt .clock")).to_have_text("3 d")
    expect(ming.page.locator(".seat-tag .clock")).to_have_text(["3 天", "3 天"])
    ming.audit()

    ming.page.goto("/rules/nimmt")
    expect(ada.page.get_by_label("Not connected")).to_be_visible()
    expect(ada.page.get_by_text("阿明 has left.")).to_be_visible()
    ada.button("Let a bot stand in").click()
    expect(ada.page.get_by_label("A bot is standing in")).to_be_visible()
    eventually(lambda: ada.player.look(table)["actors"] == [0])

    ming.page.goto(f"/t/{table}")
    expect(hand(ming)).to_have_count(9)
    ming.audit()
    ming.button("我回來了").click()
    expect(ada.page.locator(".log")).to_contain_text("阿明 is back.")

    ada.button("This table").click()
    ada.audit()
    ming.page.evaluate(KEEP_NOTICES)
    confirm(ada, "Remove")
    expect(ming.page.locator("h1")).to_contain_text("旁觀中")
    ming.page.wait_for_function("() => [...notices].join().includes('繼續旁觀')")
    expect(hand(ming)).to_have_count(0)
    confirm(ada, "Close the table")
    expect(ada.page.get_by_role("heading", name="The host has closed")).to_be_visible()
    expect(ming.page.get_by_role("link", name="重溫")).to_be_visible()


def test_an_agreed_undo_and_a_chat_with_a_muted_spectator(server, visit):
    table, (ada, ming) = two_people_sit(server, visit, "nimmt")
    for visitor in (ada, ming):
        visitor.player.move(table, visitor.player.look(table))
    expect(hand(ada)).to_have_count(9)
    ada.button("This table").click()
    confirm(ada, "Ask to take my move back")
    expect(ada.page.locator(".banner")).to_contain_text("Still to agree: 阿明")
    expect(ming.page.locator(".banner")).to_contain_text("退回")
    ming.audit()
    ming.button("同意").click()
    expect(hand(ada)).to_have_count(10)
    expect(ada.page.locator("h1")).to_contain_text("Unrated")

    ada.page.get_by_label("Say something").fill("<b>sorry</b>")
    ada.page.keyboard.press("Enter")
    ming.button("聊天，1 則未讀").click()
    ming.audit()
    ming.button("哈哈").click()
    said = ["Ada <b>sorry</b>", "阿明 😂 Ha ha!"]
    expect(ada.page.locator(".chat .said")).to_have_text(said)
    ada.page.reload()
    expect(ada.page.locator(".chat .said")).to_have_text(said)

    wei = visit(server)
    wei.page.goto(f"/t/{table}")
    wei.page.get_by_label("Your name").fill("Wei")
    wei.button("Join the chat").click()
    wei.button("Wow!").click()
    expect(ada.page.locator(".chat .said").last).to_contain_text("Wei (watching)")
    ada.audit()
    ada.button("This table").click()
    ada.page.get_by_label("Mute spectators").click()
    expect(wei.page.get_by_text("The host has muted spectators.")).to_be_visible()


def test_a_lost_seat_is_claimed_and_a_personal_link_carries_it_on(server, visit):
    table, host, lost = seat_people(server)
    cards = lost.look(table)["view"]["hand"]
    ada, phone = visit(server), visit(server, phone=True)
    ada.sit_as(host, table)
    expect(hand(ada)).to_have_count(10)
    phone.page.goto(f"/t/{table}")
    phone.button("Your seat?").click()
    phone.button("That's my seat").click()
    phone.button("Ming").click()
    expect(phone.page.locator(".banner")).to_contain_text("Nobody here can give you Ming's seat")
    expect(ada.page.locator(".banner")).to_have_count(0)
    expect(phone.button("I have played here before")).to_be_visible()
    phone.button("Withdraw").click()
    expect(phone.page.locator(".banner")).to_contain_text("Lost your seat?")
    assert room(lost, table)["claims"] == []
    phone.button("That's my seat").click()
    phone.button("Ming").click()
    (claim,) = eventually(lambda: room(lost, table)["claims"])
    expect(hand(phone)).to_have_count(0)
    do(lost, table, "answer-claim", claimant=claim["claimant"], yes=True)
    expect(hand(phone)).to_have_count(10)

    phone.button("This table").click()
    expect(phone.page.get_by_text("only over HTTPS")).to_be_visible()
    expect(phone.page.get_by_label("A notification when")).to_have_count(0)
    assert phone.page.locator("link[rel=manifest]").count() == 0
    phone.audit()
    phone.button("Continue on another device").click()
    link = phone.page.get_by_label("Personal link", exact=True).input_value()

    tablet = visit(server, phone=True)
    tablet.page.goto(link)
    tablet.button("Continue on this device").click()
    tablet.page.locator(".my-table").click()
    expect(hand(tablet)).to_have_count(10)
    assert Player(server, tablet.token()).look(table)["view"]["hand"] == cards


def test_my_turn_is_told_by_title_sound_and_notification(server, visit):
    table, host, ming = seat_people(server, game="transamerica")
    ada = visit(server)
    ada.context.add_init_script(COUNT_TONES)
    ada.context.add_init_script(IN_THE_BACKGROUND)
    host.move(table, host.look(table))
    ada.sit_as(host, table)
    ada.button("This table").click()
    ada.page.get_by_label("A notification when").click()
    assert "Your turn" not in ada.page.title()
    assert ada.page.evaluate("[tones, notified]") == [0, []]

    ming.move(table, ming.look(table))
    expect(ada.page).to_have_title(re.compile("^● Your turn"))
    ada.page.wait_for_function("() => tones > 0 && notified.join() === 'Your turn'")

    manifest = server.http.get(ada.page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert server.http.get(manifest["icons"][0]["src"]).content.startswith(b"\x89PNG")


def test_the_host_makes_a_big_screen_and_pairs_the_partners(server, visit):
    host, *friends = (server.player(name) for name in ("Laptop", "Ada", "Ming", "Wei"))
    table = host.open(["human"] * 4, "tichu", shuffle_seats=True)
    screen = visit(server, phone=True, viewport={"width": 1366, "height": 768})
    screen.sit_as(host, table)
    confirm(screen, "Make this the big screen")
    expect(screen.page.get_by_text("Scan to sit down")).to_be_visible()
    for friend in friends:
        friend.post(f"/tables/{table}/join")
    expect(screen.page.get_by_text("Team 1")).to_have_count(0)  # lots are still to be drawn
    screen.button("Choose the teams").click()
    expect(screen.page.locator(".chairs li:has(.team-0) bdi")).to_have_text(["Ada", "Wei"])
    screen.button("Swap seat 2").click()
    screen.button("Swap seat 3").click()
    expect(screen.page.locator(".chairs li:has(.team-0) bdi")).to_have_text(["Ada", "Ming"])
    screen.audit()

    host.post(f"/tables/{table}/join")  # from a phone, so the screen's token now holds a hand
    screen.button("Start the game").click()
    screen.wait_for_seq(host.look(table)["seq"])
    expect(screen.page.get_by_alt_text("QR code")).to_be_visible()
    screen.audit()
    assert [chair["name"] for chair in host.look(table)["chairs"]] == [
        "Ada",
        "Wei",
        "Ming",
        "Laptop",
    ]
    assert room(host, table)["present"] == [3]
    views = [update["view"] for update in screen.updates if update["view"]]
    assert {view["seat"] for view in views} == {None}

    do(host, table, "close")
    rematch = friends[0].post(f"/app/tables/{table}/rematch").json()["id"]
    screen.page.wait_for_url(f"**/screen/{rematch}")


def test_one_device_is_passed_round_with_saved_rules(server, visit):
    phone = visit(server, phone=True)
    phone.page.goto("/new/nimmt")
    phone.page.locator("input[type=number]").last.fill("0")
    phone.button("Play with bots").click()
    expect(phone.page.locator(".set-up-go")).to_contain_text("A fixed number of rounds must be")
    phone.page.locator("input[type=number]").last.fill("1")
    phone.page.get_by_text("Save these rules").click()
    phone.page.get_by_label("A name for them").fill("Quick one")
    phone.button("Save").click()
    expect(phone.page.get_by_text('Saved as "Quick one"')).to_be_visible()
    phone.page.reload()
    phone.page.get_by_label("My saved rules").select_option("Quick one")
    phone.page.get_by_label("Draw lots").uncheck()
    phone.page.get_by_label("Time for a move").select_option(label="1 hour")
    phone.page.get_by_label("Seat 2").select_option(label="On this device")
    phone.page.get_by_label("Who sits in seat 2?").fill("Ming")
    phone.audit()
    phone.button("Open the table").click()
    phone.page.get_by_label("Your name").fill("Ada")
    phone.page.keyboard.press("Enter")

    expect(phone.page.get_by_role("heading", name="Pass the device to Ada")).to_be_visible()
    phone.audit()
    table, player = phone.page.url.rpartition("/")[2], Player(server, phone.token())
    assert player.look(table)["options"]["rounds"] == 1
    assert player.look(table)["move_seconds"] == 3600
    for seat, name in enumerate(["Ada", "Ming"]):
        expect(phone.page.get_by_role("heading", name=f"device to {name}")).to_be_visible()
        expect(hand(phone)).to_have_count(0)
        phone.button(f"I am {name}. Show my hand").click()
        expect(hand(phone)).to_have_count(10)
        shown = (
            hand(phone)
            .locator("[data-piece]")
            .evaluate_all("all => all.map(each => each.dataset.piece)")
        )
        assert shown == [f"card-{card}" for card in player.look(table, seat=seat)["view"]["hand"]]
        hand(phone).last.click()
        phone.page.locator(".prompt .primary").click()

    def next_turn_has_begun():
        update = player.look(table)
        if update["view"]["phase"] != "play" and update["legal"]:  # a low card must take a row
            player.move(table, update)
        return update["view"]["turn"] == 2

    eventually(next_turn_has_begun)
    expect(phone.button("Show my hand")).to_be_visible()
    expect(hand(phone)).to_have_count(0)
    assert len(player.look(table, seat=0)["view"]["hand"]) == 9


def test_a_passed_device_is_put_down_before_the_picks_turn_over(server, visit):
    text, steps = recorded("nimmt", rounds=1)
    taking = next(n for n, step in enumerate(steps) if step.state.view(None)["phase"] != "play")
    (taker,) = steps[taking].state.actors()
    picks = {steps[n - 1].state.actors()[0]: steps[n].notation for n in (taking - 1, taking)}
    player = server.player()
    table = player.open(["human"] * 2, record=json.loads(text), at=taking - 2)
    do(player, table, "guest", name="Ming")
    phone = visit(server, phone=True, lessons=True)
    phone.sit_as(player, table)
    cover = phone.page.get_by_role("heading", name=f"device to {['Ada', 'Ming'][taker]}")
    phone.button("Show my hand").wait_for()

    player.move(table, player.look(table, seat=1 - taker), picks[1 - taker])
    expect(cover).to_be_visible()
    phone.button("Show my hand").click()
    expect(hand(phone).first).to_be_visible()
    expect(phone.page.locator(".lesson")).to_be_visible()
    player.move(table, player.look(table, seat=taker), picks[taker])
    assert player.look(table)["actors"] == [taker]
    expect(cover).to_be_visible()
    expect(hand(phone)).to_have_count(0)
    assert phone.page.locator(".lesson").count() == 0  # it may tell of the hand


def test_a_forced_move_waits_for_the_answer_to_an_undo(server, visit):
    table, ada, ming = seat_people(server, options={"rounds": 1})
    while (view := ada.look(table)["view"])["turn"] < 10:
        mover = (ada, ming)[ada.look(table)["actors"][0]]
        mover.move(table, mover.look(table))
    assert len(view["hand"]) == 1
    do(ada, table, "ask-undo")
    phone = visit(server, phone=True)
    phone.page.clock.install()
    phone.sit_as(ada, table)
    expect(phone.button("Take back?")).to_be_visible()
    phone.page.clock.run_for(4000)
    phone.page.evaluate("fetch('/api/health').then(() => null)")  # after any move that was sent
    assert ada.look(table)["actors"] == [0, 1]

    phone.page.evaluate(KEEP_NOTICES)
    do(ming, table, "answer-undo", yes=False)
    phone.page.wait_for_function("() => notices.has(`Ada's move stands.`)")
    eventually(lambda: ada.look(table)["actors"] == [1])


def test_a_clock_leaves_room_for_the_prompts_words(server, visit):
    player = server.player()
    phone = visit(server, phone=True)
    phone.sit_as(player, player.open(["human", "heuristic"], "dominion", move_seconds=300))
    expect(phone.page.locator(".prompt .clock")).to_be_visible()
    assert phone.page.locator(".prompt > p").bounding_box()["width"] > 70
