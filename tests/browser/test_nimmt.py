from playwright.sync_api import expect

from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.running_server import Player, Server, eventually

# Every number under any other key is taken for a card, so a new key cannot leak unnoticed.
NOT_CARDS = {
    *("seq", "seat", "seats", "actors", "mover", "revision", "players", "options", "round", "turn"),
    *("hand_sizes", "pile_heads", "totals", "sheet", "heads", "row", "result", "changed_at"),
    *("places", "row_heads"),
}
AWAY = "/api/health"  # a visitor who has gone there moves through the API, which is much quicker


def take_turn(table, visitor):
    """Taps the move that is asked for, if any. Returns the table's status."""
    update = visitor.player.look(table)
    if not update["legal"]:
        return update["status"]
    verb, subject = update["legal"][-1].split()
    if visitor.page.url.endswith(AWAY):
        visitor.player.move(table, update)
    elif verb != "play" or len(update["legal"]) > 1:  # the last card plays itself
        visitor.wait_for_seq(update["seq"])
        if verb in ("play", "draft"):
            visitor.page.locator(f'.held:has([data-piece="card-{subject}"])').click()
        else:
            visitor.page.locator(".nimmt-row").nth(int(subject) - 1).click()
        visitor.page.locator(".prompt .primary").click()
    eventually(lambda: visitor.player.look(table)["turn"] != update["turn"])
    return "playing"


def play(table, visitors, until=lambda: False):
    def step():
        return any(until() or take_turn(table, visitor) == "over" for visitor in visitors)

    eventually(step, pause=0, seconds=600)


def cards_in(value):
    if isinstance(value, dict):
        return cards_in([inner for key, inner in value.items() if key not in NOT_CARDS])
    if isinstance(value, list):
        return set().union(*map(cards_in, value))
    if isinstance(value, str) and value.startswith("play "):
        return {int(value.split()[1])}
    return {value} if type(value) is int else set()


def assert_no_other_hand_was_sent(visitor, steps, first_seq):
    updates = [update for update in visitor.updates + visitor.answers if update["view"]]

    def secret(seq):
        state = steps[seq - first_seq].state
        others = [seat for seat in range(state.players) if seat != updates[0]["seat"]]
        own = [state.view(seat) for seat in others]
        face_down = [view["picks"][view["seat"]] for view in own if view["phase"] == "play"]
        return {*face_down, *(card for view in own for card in view["hand"]), *state.stock}

    for update in updates:
        assert not cards_in({**update, "events": []}) & secret(update["seq"])
        for event in update["events"]:
            # A round's last move also deals the next, in which the old cards are secret anew.
            dealt = event["id"] in ("round", "rows")
            before = secret(event["seq"] if dealt else event["seq"] - 1)
            assert not cards_in(event) & secret(event["seq"]) & before


def test_an_evening_with_two_friends_a_reload_and_a_restart(tmp_path, visit):
    with Server(tmp_path, "--pace", "0") as server:
        host = visit(server)
        host.page.goto("/")
        host.page.get_by_role("link", name="6 nimmt!").click()
        host.button("One seat more").click()
        host.page.get_by_label("Heads that end the game").fill("33")
        host.button("Let friends join").click()
        host.page.get_by_label("Your name").fill("Ada")
        host.button("Open the table").click()
        expect(host.page.get_by_alt_text("QR code")).to_be_visible()
        link = host.page.get_by_label("Link to this table", exact=True).input_value()
        assert "127.0.0.1" not in link
        assert "localhost" not in link
        table = link.rpartition("/")[2]
        host.audit()

        ming = visit(server, phone=True, locale="zh-HK", color_scheme="dark")
        wei = visit(server, phone=True, locale="zh-CN")
        for friend, label, name in [(ming, "你的名字", "阿明"), (wei, "你的名字", "<b>小伟</b>")]:
            friend.page.goto(f"/t/{table}")
            assert friend.page.evaluate("isSecureContext") is False
            friend.page.get_by_label(label).fill(name)
            friend.audit()
            friend.button("入座").click()
            expect(host.page.get_by_text(name)).to_be_visible()
        ming.button("複製").click()
        expect(ming.button("已複製")).to_be_visible()
        host.button("Start now").click()

        people = [host, ming, wei]
        for visitor in people:
            visitor.player = Player(server, visitor.token())
            expect(visitor.page.locator(".nimmt-hand .held")).to_have_count(10)

        def view():
            return ming.player.look(table)["view"]

        play(table, people, until=lambda: view()["turn"] >= 4)
        ming.page.reload()
        expect(ming.page.locator(".nimmt-hand .held")).to_have_count(len(view()["hand"]))
        for visitor in people:
            visitor.audit()

        play(table, people, until=lambda: view()["turn"] >= 7)
        hand = view()["hand"]
        server.kill()
        expect(host.page.get_by_text("Connection lost")).to_be_visible()
        server.start()
        assert "Friends who have played here can come back at" in server.printed()
        assert view()["hand"] == hand
        expect(host.page.get_by_text("Connection lost")).to_be_hidden()

        for visitor in (host, wei):
            visitor.page.goto(AWAY)
        play(table, people)
        for visitor in (host, wei):
            visitor.page.go_back()
        steps = replayed(server, table)
        scores, winners = steps[-1].state.result()
        assert min(scores) <= -33
        first_seq = host.player.look(table)["seq"] - (len(steps) - 1)
        for visitor in people:
            assert_result_shown(visitor, len(winners))
            assert_told_only_its_own(visitor, steps)
            assert_no_other_hand_was_sent(visitor, steps, first_seq)

        host.button("Rematch").click()
        ming.button("加入下一盤").click()
        wei.button("加入下一盘").click()
        for visitor in people:
            expect(visitor.page.locator(".nimmt-hand .held")).to_have_count(10)
            assert table not in visitor.page.url


def test_a_drafted_game_with_both_ends(server, visit):
    options = {"deck": "tactics", "draft": True, "both_ends": True, "rounds": 1}
    table, people = two_people_sit(server, visit, "nimmt", options=options)
    expect(people[1].page.locator(".nimmt-offer .held")).to_have_count(24)
    people[1].audit()
    people[0].page.goto(AWAY)
    play(table, people)
    people[0].page.go_back()
    for visitor in people:
        assert_result_shown(visitor, len(visitor.player.look(table)["result"]["winners"]))


def test_a_turn_is_shown_card_by_card_and_cards_move(tmp_path, visit):
    with Server(tmp_path, "--pace", "0.3") as server:
        table, (ada, ming) = two_people_sit(server, visit, "nimmt", ["random"] * 8)
        expect(ming.page.locator(".nimmt-seats .face-down")).to_have_count(8)
        ming.audit()
        ada.page.emulate_media(reduced_motion="no-preference")
        ada.page.evaluate(
            """() => {
                window.glides = []
                const animate = Element.prototype.animate
                Element.prototype.animate = function (...how) {
                    const into = this.closest('.nimmt-row, .nimmt-flying')
                    if (into) glides.push([into.classList[0], Number(this.dataset.piece.slice(5))])
                    return animate.apply(this, how)
                }
            }"""
        )
        play(table, [ada, ming], until=lambda: ada.player.look(table)["view"]["turn"] == 3)
        update = ada.player.look(table)
        ada.wait_for_seq(update["seq"])
        glides = ada.page.evaluate("glides")
        arrivals = list(dict.fromkeys(card for into, card in glides if into == "nimmt-row"))
        first, second = update["view"]["history"]
        assert arrivals == sorted(first) + sorted(second)
        taken = {card for pile in update["view"]["piles"] for card in pile}
        assert taken  # 24 cards cannot lie in four rows
        assert {card for into, card in glides if into == "nimmt-flying"} == taken


def test_a_tap_that_cannot_be_played_says_why(server, visit):
    table, (ada, _) = two_people_sit(server, visit, "nimmt")
    hand = ada.player.look(table)["view"]["hand"]
    ada.page.locator(".nimmt-row").first.click()
    expect(ada.page.locator(".toast")).to_contain_text("Choose a card from your hand")
    ada.page.locator(".held").nth(1).focus()
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".prompt")).to_contain_text(f"As the rows stand, {hand[1]}")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".prompt")).to_contain_text("Waiting for 阿明")
    ada.page.locator(".nimmt-hand .held").first.click()
    expect(ada.page.locator(".toast")).to_contain_text("already chosen")
