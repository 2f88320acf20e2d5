"""A closed server, as an invited friend meets it."""

from playwright.sync_api import expect

from tests.night import do
from tests.running_server import Player, Server, eventually

INLINE_SCRIPT = """document.body.append(
    new Range().createContextualFragment('<script>ran = 1</script>'))"""


def test_an_invitation_asks_for_the_password_and_a_new_one_keeps_the_seat(tmp_path, visit):
    with Server(tmp_path, "--password", "sesame", "--pace", "0") as server:
        body = {"name": "Ada", "password": "sesame"}
        ada = Player(server, server.http.post("/api/players", json=body).json()["token"])
        table = ada.open(["human", "human"])
        ming = visit(server, phone=True, locale="zh-HK")
        ming.page.goto(f"/t/{table}")

        def give(password):
            ming.page.get_by_label("密碼").fill(password)
            ming.button("進入").click()

        give("wrong")
        expect(ming.page.get_by_role("alert")).to_have_text("密碼不正確。")
        ming.audit()
        give("sesame")
        ming.page.locator("input[autocomplete=nickname]").fill("阿明")
        ming.page.keyboard.press("Enter")
        hand = ming.page.locator(".nimmt-hand .held")
        expect(hand).to_have_count(10)
        assert ada.look(table)["chairs"][1]["name"] == "阿明"

        server.kill()
        server.command += ["--password", "changed"]
        server.start()
        give("changed")
        expect(hand).to_have_count(10)

        body |= {"password": "changed", "token": ada.token}
        ada.token = server.http.post("/api/players", json=body).json()["token"]
        do(ada, table, "close")
        ming.page.goto(f"/replay/{table}")
        ming.button("分享").click()
        with ming.page.expect_download() as download:
            ming.page.locator("a[download]").click()
        assert download.value.url.startswith(ming.origin)
        assert not any(part in download.value.url for part in ming.token().split("."))
        assert "阿明" in download.value.path().read_text("utf-8")


def test_the_api_page_works_under_the_content_security_policy(server, visit):
    reader = visit(server)
    reader.page.goto("/api/docs")
    reader.page.get_by_text("Whether the server is ready").click()
    reader.button("Try it out").click()
    reader.button("Execute").click()
    expect(reader.page.locator(".live-responses-table")).to_contain_text('"ok"')
    assert reader.faults == []

    reader.page.evaluate(INLINE_SCRIPT)
    eventually(lambda: reader.page.evaluate("1") and reader.faults)
    assert not reader.page.evaluate("'ran' in window")
    reader.faults.clear()
