"""Twelve play two rounds. The organiser and two phones use the pages, and the rest the API."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.club_night import ClubNight
from tests.running_server import Player, Server, play_to_the_end


def check_in(phone, night, name, words=("Your name", "Check in")):
    phone.page.goto(f"/e/{night.id}")
    phone.page.get_by_label(words[0]).fill(name)
    phone.button(words[1]).click()
    expect(phone.page.locator(".evening-me")).to_contain_text(name)
    player = Player(night.organiser.server, phone.token())
    night.people[night.look(player)["me"]] = player
    return player


def expect_at_its_table(phone, night, player):
    expect(phone.page).to_have_url(re.compile(f"/t/{night.look(player)['my_table']}$"))
    expect(phone.page.locator(".board")).to_be_visible()


def test_twelve_play_two_rounds_through_a_late_arrival_and_a_restart(visit, tmp_path):
    with Server(tmp_path, "--pace", "0") as server:
        laptop = visit(server)
        page = laptop.page
        laptop.visit_as(organiser := server.player("Olive"), "/")
        page.get_by_role("link", name="Organise a club night").click()
        page.get_by_label("Season").fill("Winter")
        page.get_by_label("Rounds", exact=True).select_option("2")
        page.get_by_label("Duplicate deals").check()
        page.get_by_text("Change the rules").click()
        page.get_by_label("A fixed number of rounds").fill("1")
        page.get_by_label("Time for a round").select_option("30")
        laptop.audit()
        laptop.button("Open check-in").click()
        expect(page.get_by_role("heading", name="Scan to check in")).to_be_visible()
        night = ClubNight(organiser, page.url.rpartition("/")[2])

        phone = visit(server, phone=True)
        ada = check_in(phone, night, "Ada")
        for name in ["Ada", "=Ben", *"CDEFGHIJ"]:
            night.check_in(name)
        expect(phone.page.get_by_text("You are checked in as Ada #1")).to_be_visible()
        page.get_by_role("link", name="Show on a big screen").click()
        expect(page.get_by_text("11 checked in")).to_be_visible()

        laptop.button("Seat everyone").click()
        seats = page.locator(".group button")
        expect(seats).to_have_count(12)
        first, fifth = seats.nth(0).inner_text(), seats.nth(4).inner_text()
        seats.nth(0).click()
        seats.nth(4).click()
        expect(seats.nth(0)).to_have_text(fifth)
        expect(seats.nth(4)).to_have_text(first)
        laptop.button("Start the round").click()
        expect(page.get_by_role("timer")).to_be_visible()
        expect_at_its_table(phone, night, ada)

        late_phone = visit(server, phone=True, locale="zh-HK")
        late = check_in(late_phone, night, "陳大文", ("你的名字", "報到"))
        expect(late_phone.page.get_by_text("你由下一輪加入")).to_be_visible()
        late_phone.audit()

        tables = night.tables()
        own = night.look(ada)["my_table"]
        play_to_the_end(own, *tables.pop(own))
        expect(phone.page.get_by_text("The replay opens when every table")).to_be_visible()
        expect(page.locator(".group.is-finished")).to_have_count(1)
        server.kill()
        server.start()
        for table, players in tables.items():
            play_to_the_end(table, *players)
        expect(page.locator(".leaders li")).to_have_count(12)
        expect(phone.page.get_by_role("link", name="Replay")).to_be_visible()

        laptop.button("Seat everyone").click()
        laptop.button("Start the round").click()
        expect(page.locator(".group.is-playing")).to_have_count(3)
        expect_at_its_table(phone, night, ada)
        expect_at_its_table(late_phone, night, late)
        laptop.audit()
        *quick, _ = night.tables().items()
        for table, players in quick:
            play_to_the_end(table, *players)
        laptop.button("End the round").click()
        page.get_by_role("dialog").get_by_role("button", name="End the round").click()
        expect(page.get_by_text("The evening is over")).to_be_visible()

        page.goto(f"/e/{night.id}")
        page.get_by_text("Round 2 · 6 nimmt!").click()
        laptop.button("陳大文").click()
        page.get_by_label("Points").fill("99")
        laptop.button("Correct the result").click()
        phone.page.get_by_role("link", name="Back to the club night").click()
        expect(phone.page.locator(".corrections")).to_contain_text(
            re.compile("陳大文 from .* to 99")
        )
        phone.audit()

        page.get_by_role("link", name="Season standings").click()
        expect(page.get_by_role("heading", name="Winter", exact=True)).to_be_visible()
        with page.expect_download() as download:
            laptop.button("Download for Excel").click()
        saved = Path(download.value.path()).read_bytes()
        assert saved.startswith(b"\xef\xbb\xbfRank,Name,")
        assert len(saved.splitlines()) == 13
        assert all(each in saved.decode() for each in (",陳大文,99,", ",'=Ben,", ",Ada #2,"))


def test_a_newcomer_joins_a_listed_table_from_the_home_page(visit, tmp_path):
    with Server(tmp_path, "--pace", "0") as server:
        host, phone, ada = visit(server), visit(server, phone=True), server.player("Ada")
        host.sit_as(ada, ada.open(["human"] * 3))
        host.page.get_by_label("List it on the home page").check()
        phone.page.goto("/")
        phone.page.get_by_role("link", name="2 free").click()
        phone.page.get_by_label("Your name").fill("Ben")
        phone.button("Sit down").click()
        expect(host.page.get_by_text("Waiting for 1 more")).to_be_visible()
