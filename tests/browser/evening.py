"""What the browser tests of every game share."""

from playwright.sync_api import expect

from hoitoi._catalog import find_game
from hoitoi.core.events import told_to
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record


def two_people_sit(server, visit, game, bots=(), **table):
    """A table's id, then an English speaker at a desktop and a Cantonese speaker on a phone."""
    players = server.player("Ada"), server.player("阿明")
    id = players[0].open(["human", "human", *bots], game, **table)
    players[1].post(f"/tables/{id}/join")
    visitors = [visit(server), visit(server, phone=True, locale="zh-HK", color_scheme="dark")]
    for visitor, player in zip(visitors, players, strict=True):
        visitor.sit_as(player, id)
        visitor.player = player
    return id, visitors


def replayed(server, table):
    """The steps of a finished table's record."""
    record, _ = read_record(server.http.get(f"/api/tables/{table}/record").text, find_game)
    return list(replay(record))


def assert_told_only_its_own(visitor, steps):
    """Each view that was pushed is the seat's own, and each event was meant for that seat."""
    updates = [update for update in visitor.updates if update["view"]]
    (seat,) = {update["seat"] for update in updates}
    views = [step.state.view(seat) for step in steps]
    meant = [(id, args) for step in steps for id, args, _ in told_to(seat, step.events)]
    assert len(updates) > 1
    for update in updates:
        assert update["view"] in views
        assert all((event["id"], event["args"]) in meant for event in update["events"])


def assert_result_shown(visitor, winners_count):
    expect(visitor.page.locator(".standings .won")).to_have_count(winners_count)
    visitor.audit()
