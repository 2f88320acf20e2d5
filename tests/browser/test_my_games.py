"""The home page's tables, and My games."""

from playwright.sync_api import expect

from tests.night import do, recorded, upload
from tests.running_server import play_to_the_end

LINES_OF_EACH_WORD = """cell => {
    const text = cell.querySelector('bdi').firstChild, range = new Range()
    return [...text.data.matchAll(/\\S+/g)].map(word => {
        range.setStart(text, word.index)
        range.setEnd(text, word.index + word[0].length)
        return range.getClientRects().length
    })
}"""


def test_results_rivals_a_rematch_and_deleting_an_upload(server, visit):
    names = "Ada", "Christopher Wong", "Maximilian", "Zoe"
    ada, *others = players = [server.player(name) for name in names]
    table = ada.open(["human"] * 4, options={"rounds": 1})
    for other in others:
        other.post(f"/tables/{table}/join")
    play_to_the_end(table, *players)
    for seat, place in enumerate([3, 1, 1, 4]):
        change = (
            "UPDATE standings SET place = :place, won = :won WHERE table_id = :id AND seat = :seat"
        )
        server.sql(change, place=place, won=place == 1, id=table, seat=seat)
    do(others[0], table, "rematch")
    upload(ada, recorded("nimmt", 4)[0])

    phone = visit(server, phone=True, viewport={"width": 320, "height": 568})
    phone.sit_as(ada, table)
    expect(phone.button("Get my key")).to_be_visible()  # a guest may never see the home page
    (page := phone.page).goto("/")
    expect(page.locator(".my-table .badge")).to_have_text("Rematch")
    phone.audit()
    assert phone.hidden_controls() == []

    page.get_by_role("link", name="My games").click()
    expect(page.locator(".my-table .badge")).to_have_text(["Uploaded", "No. 3 of 4"])
    expect(rivals := page.locator(".rivals tbody th")).to_have_count(3)
    assert {lines for cell in rivals.all() for lines in cell.evaluate(LINES_OF_EACH_WORD)} == {1}
    phone.audit()
    assert phone.hidden_controls() == []

    for answer, left in [("Cancel", 2), ("Delete", 1)]:
        phone.button("Delete").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(page.locator(".my-table")).to_have_count(left)
    assert len(ada.get("/app/me/games").json()) == 1

    page.get_by_label("Guard against double taps").check()  # tests start with it off
    assert page.evaluate("localStorage['hoitoi.tap_guard']") == "true"
