"""On Court's board a tap does what was meant, and nothing is lost without a question."""

from playwright.sync_api import expect

from tests.browser.court import (
    TO_SIX_DICE,
    after_buying,
    card,
    die,
    expect_dice,
    kept,
    load,
    loaded_server,
    servant,
)
from tests.browser.scripted import control_at, have_read, settle, tap_ahead
from tests.night import do
from tests.running_server import eventually

MANY = [
    *TO_SIX_DICE,
    *["11135 maid", "22446 philosopher", "12345 magician", "22255 noblewoman", "66666 merchant"],
    *["22335 astronomer", "55555 knight", "22222 guard general"],
]


def seen(visitor, *keys):
    view = visitor.look()["view"]
    return [view[key] for key in keys]


def moves_made(visitor, since):
    """Closes the table, since only then are its steps told."""
    do(visitor.players[0], visitor.table, "close")
    steps = visitor.players[0].get(f"/app/tables/{visitor.table}/steps").json()
    return [step["move"] for step in steps[len(since.record.moves) + 1 :]]


def in_the_showdown():
    """Seat 0 has a Magician and seven dice, and must beat seven 2s."""
    own, rival = [*TO_SIX_DICE, "12345 magician"], [*TO_SIX_DICE, "12346 laborer"]
    general = "22222 guard general"
    return after_buying([*own, general], [*rival, general, "2222222 king"], players=4)


def test_no_button_takes_the_place_of_another(server, visit):
    ada = after_buying(MANY).play("roll: 1224556, keep 5").seat(server, visit(server, phone=True))
    page, roll = ada.page, ada.button("Roll 6").bounding_box()
    for button in ["Cancel", "Use"]:
        page.click(servant("noblewoman"))
        page.click(die(4))
        assert control_at(ada, roll) is None
        place = ada.button(button, exact=True).bounding_box()
        ada.button(button, exact=True).click()
        expect(ada.button("Roll 6")).to_be_visible()
        assert control_at(ada, place) is None
    expect_dice(ada, "122556")

    ada.button("Keep all").click()
    finish = ada.button("Finish").bounding_box()
    ada.button("Finish").click()
    expect(ada.button("Pass")).to_be_visible()
    assert control_at(ada, finish) != "Pass"


def test_taps_ahead_of_the_server_are_all_made_and_none_on_dice_unseen(tmp_path, visit):
    with loaded_server(tmp_path, pace="1") as server:
        script = after_buying(MANY).play("roll: 1224556")
        ada = script.seat(server, visit(server, phone=True))
        load(server, "333333")
        tap_ahead(
            ada,
            *[servant("guard"), servant("knight"), die(6), die(5)],
            *[servant("noblewoman"), die(1), die(4), die(1)],
        )
        expect(ada.page.locator(".court-use.primary")).to_be_visible()
        tap_ahead(ada, ".court-use")
        expect_dice(ada, "1222555")
        settle(ada)
        tap_ahead(ada, die(1), ".court-roll", die(2))
        expect(ada.page.locator(".toast")).to_contain_text("your last tap was not used")
        expect_dice(ada, "333333")
        made = ["guard", "knight", "keep 6", "keep 5", "noblewoman 4", "keep 1", "roll"]
        assert moves_made(ada, script) == made


def test_under_the_guard_a_quick_turn_is_played_and_a_double_tap_does_not_buy(server, visit):
    ada = visit(server, phone=True, guard=True)
    page = after_buying([*TO_SIX_DICE, "12345 magician"]).play("roll: 13556").seat(server, ada).page

    def thumb(*selectors):
        expect(page.locator(selectors[0])).to_be_visible()
        have_read(ada)
        tap_ahead(ada, *selectors)

    thumb(servant("guard"), die(6), servant("magician"), servant("magician"), die(1))
    thumb('.court-outcomes [aria-keyshortcuts="5"]')
    expect_dice(ada, "23555")
    thumb(".court-all")
    expect(ada.button("Pass")).to_be_visible()
    thumb(card("merchant"), card("merchant"))
    expect(page.locator(".court-purchase")).to_contain_text("Merchant")
    thumb(card("laborer"), ".court-buy")
    eventually(lambda: "laborer" in seen(ada, "owned")[0][0])


def test_the_last_die_asks_while_a_power_can_win_and_a_certainty_says_how(server, visit):
    script = in_the_showdown().play("roll: 1555555, keep 5 5 5 5 5")
    ada = script.seat(server, visit(server, phone=True), hints=True)
    page, chance = ada.page, ada.page.locator(".court-chance")
    question = page.get_by_role("dialog")
    expect(chance).to_have_text("Your chance of the King, using your Magician: 100%")
    ada.button("Keep all").click()
    expect(question).to_contain_text("With your Magician you could take the King.")
    assert ada.hidden_controls() == []
    page.keyboard.press("Escape")

    # Keeping the die that the Magician needed is as bad, and while that is so nothing is certain.
    unanswered = []
    page.route("**/hints*", lambda route: unanswered.append(route))
    page.click(die(1))
    expect_dice(ada, "5")
    expect(chance).not_to_contain_text("100%")
    page.click(die(5))
    expect(question).to_contain_text("could take the King")
    ada.button("Cancel").click()
    page.click(kept(1))
    page.click(servant("magician"))
    page.click(die(1))
    ada.button("Make 5").click()
    expect_dice(ada, "55")
    assert ada.hidden_controls() == []
    ada.button("Keep all").click()
    expect(question).not_to_contain_text("fail")
    ada.button("Finish").click()
    eventually(lambda: seen(ada, "mark") == [{"seat": 0, "count": 7, "face": 5}])


def test_pass_asks_and_a_choice_outlasts_a_reload_until_escape(server, visit):
    ada = after_buying().play("roll: 555, keep all").seat(server, visit(server))
    page, guard = ada.page, ada.page.locator(card("guard"))
    guard.click()
    page.reload()
    expect(guard).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(guard).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("p")
    expect(page.get_by_role("dialog")).to_contain_text("Fool, Farmer, Maid, Laborer, Guard")
    ada.audit()
    assert seen(ada, "phase") == ["buy"]
    page.keyboard.press("y")
    eventually(lambda: seen(ada, "mover") == [1])


def test_a_kept_die_is_freed_alone_or_says_why_not(server, visit):
    script = after_buying(TO_SIX_DICE).play("roll: 11111, keep 1, roll: 3456")
    ada = script.seat(server, visit(server, phone=True))
    page, toast = ada.page, ada.page.locator(".toast")
    page.click(kept(1))
    expect(toast).to_contain_text("so it stays")
    tap_ahead(ada, die(3), servant("guard"), die(4), die(5), die(6))
    expect_dice(ada, "2")
    settle(ada)
    page.route("**/undo", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        tap_ahead(ada, kept(4), ".court-roll")  # it would roll other dice than were meant
    expect_dice(ada, "2")
    page.click(kept(4))
    expect_dice(ada, "24")
    eventually(lambda: seen(ada, "kept", "used") == [[1, 3, 5, 6], ["guard"]])
    page.locator('.court-place[aria-label="A 5, kept"]').click()
    expect_dice(ada, "245")
    page.click(kept(3))
    expect(toast).to_contain_text("The arrow takes back moves")
    assert seen(ada, "kept", "active", "used") == [[1, 3, 6], [2, 4, 5], ["guard"]]


def test_own_characters_are_named_and_no_question_hides_a_control(server, visit):
    script = after_buying(MANY, players=5).play("roll: 1224556, keep 5")
    ada = script.seat(server, visit(server, lessons=True))
    page = ada.page
    expect(page.locator(f"{servant('magician')} .court-title")).to_have_text("Magician")
    for taps, shown in [
        ([], ".court-roll"),
        ([servant("noblewoman"), die(4)], ".court-use"),
        ([servant("philosopher"), die(2), die(5)], ".court-outcomes"),
        ([".court-all"], ".confirm"),
        ([".confirm .primary", card("laborer")], ".court-purchase"),
    ]:
        tap_ahead(ada, *taps)
        expect(page.locator(shown)).to_be_visible()
        assert ada.hidden_controls() == []
