"""Birdsong's workshop: its forms, versions, sharing, Playtest and Play."""

import json
import re
import tomllib

from playwright.sync_api import expect

import hoitoi
from hoitoi.games.birdsong.designs.menu import MENU
from hoitoi.games.birdsong.designs.reading import packaged
from tests.browser.test_set_up import options_at_the_table
from tests.browser.workshop import ADDRESS, Designer
from tests.test_texts import keys_of

NIGHT = 'name = "夜曲"\n\n[deck]\nbird = 48\n'


def test_the_owner_finishes_the_game_on_a_phone_and_plays_it(server, visit):
    visitor = visit(server, phone=True, locale="zh-HK")
    owner, page = Designer(visitor), visitor.page
    page.goto("/")
    page.get_by_role("link", name="花鳥風月工作坊").click()
    owner.press("減一：張數（鳥）")
    owner.type("算作（萬）", "\N{FULLWIDTH DIGIT SEVEN}")
    owner.type("張數（月）", 999)
    expect(page.get_by_text("共 125 張")).to_be_visible()
    visitor.audit()

    owner.press("特殊牌組")
    page.get_by_label("採用雀舞滿山").uncheck()
    owner.press("新增特殊牌組")
    owner.field("名稱").fill("<b>夜曲</b>")
    owner.sheet.get_by_role("button", name="花", exact=True).first.click()
    owner.field("誰").select_option("chosen")
    owner.press("新增效果")
    owner.field("做甚麼").last.select_option("move_limit")
    owner.type("加減多少", -2)
    visitor.audit()
    owner.press("完成")
    expect(page.locator(".workshop-entry b").last).to_have_text("<b>夜曲</b>")

    owner.press("其他規則")
    owner.press("試用 重新起唱")
    owner.press("試用 餘音難和")
    visitor.button("曲高和寡：餘音難和").click()
    owner.type("數目至少", 7)
    visitor.audit()
    owner.press("完成")
    owner.press("勝負")
    owner.field("最後一張牌").select_option("played")
    owner.press("加一：比賽局數")

    page.reload()
    visitor.button("與「原規則」有 8 處不同").click()
    visitor.audit()
    owner.sheet.get_by_role("button", name=re.compile("還原.*雀舞滿山")).click()
    owner.close()
    owner.press("儲存")
    owner.type("版本名稱", "完整版")
    expect(owner.title()).to_have_text("完整版")
    owner.press("開枱")
    expect(page.get_by_text("這張枱採用設計「完整版」")).to_be_visible()
    visitor.audit()
    owner.press("與電腦開局")

    options = options_at_the_table(server, visitor)
    assert options["deals"] == 2
    assert tomllib.loads(options["design"]) == {
        "name": "完整版",
        "deck": {"bird": 53, "moon": 24},
        "worth": {"myriad": 7},
        "ending": {"last_card": "played"},
        "sets": {
            "set_1": {
                "name": "<b>夜曲</b>",
                "recipe": [{"of": ["bird", "flower"]}, {"of": ["moon"]}],
                "effects": [{"do": "draw", "who": "chosen"}, {"do": "move_limit", "amount": -2}],
            }
        },
        "rules": {
            "lofty_echo": {
                "when": "chant",
                "least_count": 7,
                "effects": [{"do": "draw", "who": "others"}],
            }
        },
    }


def test_the_workshop_is_linked_to_but_not_loaded_until_it_is_opened(server, visit):
    visitor = visit(server)
    page, scripts = visitor.page, []
    page.on("response", lambda response: response.url.endswith(".js") and scripts.append(response))
    for address in ("/rules/birdsong", "/new/birdsong"):
        page.goto(address)
        expect(page.locator(f"a[href='{ADDRESS}']")).to_be_visible()
        assert not any(b"workshop-tabs" in each.body() for each in scripts)
        scripts.clear()
    page.get_by_role("link", name="Workshop").click()
    page.locator(".workshop-tabs").wait_for()
    assert any(b"workshop-tabs" in each.body() for each in scripts)
    page.goto("/workshop/nimmt")
    expect(page.get_by_text("This game has no workshop.")).to_be_visible()


def test_all_that_the_menu_offers_has_words():
    """A form would otherwise show the key, in every language."""
    keys = keys_of("web/src/games/birdsong")
    fields = {f"season.{key}": field for key, field in MENU["season"].items()}
    fields |= {f"part.{key}": field for key, field in MENU["part"].items()}
    fields |= {
        f"rule.{key}": field for key, field in MENU["rule"].items() if key not in MENU["set"]
    }
    fields |= {"when": fields.pop("rule.when"), "who": MENU["effects"]["draw"]["who"]}
    for section, within in MENU["sections"].items():
        fields |= {
            f"{section}.{key}": field
            for key, field in within.items()
            if key not in MENU["part"]["of"]["values"]
        }
    for does, within in MENU["effects"].items():
        fields[f"effect.{does}"] = {"kind": "effect"}
        fields |= {f"effect.{does}.{key}": field for key, field in within.items() if key != "who"}
    wanted = [
        *fields,
        *(
            f"{key}.{value}"
            for key, field in fields.items()
            if field["kind"] == "choice"
            for value in field["values"]
        ),
    ]
    assert [key for key in wanted if not {f"workshop.{key}", f"field.{key}"} & keys] == []


def test_what_cannot_be_played_is_said_in_the_forms_own_terms_and_undone(server, visit):
    visitor = visit(server, phone=True, viewport={"width": 320, "height": 568})
    designer, page = Designer(visitor).arrive(), visitor.page
    fault = page.locator(".workshop-dock .problem")
    designer.type("Cards (bird)", 6)
    designer.type("Cards dealt to each", 20)
    expect(fault).to_have_text(
        "This cannot be played yet: dealing to 4 players takes 80 cards, and the deck has 60."
    )
    expect(visitor.button("Playtest")).to_be_disabled()
    visitor.audit()
    designer.press("Undo")
    expect(visitor.button("Playtest")).to_be_enabled()
    designer.press("Redo")
    designer.type("Players", 3)
    expect(fault).to_be_empty()

    designer.type("Cards (myriad)", 1)
    designer.type("Players", 2)
    designer.press("Sets")
    expect(visitor.button("Myriad Colours")).to_contain_text("Not in play")
    visitor.button(re.compile("^Cool Breeze")).click()
    designer.field("Who").select_option("chosen")
    designer.field("What").last.select_option("name_count")
    expect(designer.sheet.get_by_role("alert")).to_contain_text(
        "Cool Breeze: a set can name only one thing"
    )
    visitor.audit()
    designer.sheet.get_by_role("button", name="wind", exact=True).first.click()
    expect(designer.sheet.get_by_role("alert")).to_contain_text("Cool Breeze: pick at least one")
    designer.press("Make it as it was")
    designer.press("Done")
    expect(fault).to_be_empty()
    for tab in ("Sets", "Turn", "Rules", "Ending"):
        designer.press(tab)
        visitor.audit()


def test_spring_snow_has_one_reading_at_a_time_and_an_edited_reading_is_not_lost(server, visit):
    designer = Designer(visit(server)).arrive()
    designer.press("Rules")
    designer.field("When").select_option("own_turn")
    designer.field("When").select_option("literal_snow")
    designer.press("Share")
    with designer.page.expect_download() as download:
        designer.page.get_by_role("link", name="Download the design").click()
    text = download.value.path().read_text("utf-8")
    assert tomllib.loads(text) == tomllib.loads(packaged("parts/literal_snow"))
    assert "options" not in text
    designer.close()
    designer.field("When").select_option("off")
    expect(designer.differences()).to_have_count(0)

    designer.press("Write it yourself")
    designer.field("When").select_option("perch")
    designer.press("Done")
    designer.press("Try Singing alone")
    expect(designer.field("Play with Lofty Song").first).not_to_be_checked()
    expect(designer.page.locator(".workshop-entry").first).to_contain_text("After you perch")


def test_versions_are_kept_by_name_compared_and_offered_at_a_table(server, visit):
    visitor = visit(server)
    designer, page = Designer(visitor).arrive(), visitor.page
    for name, birds in (("First", 50), ("Second", 40)):
        designer.type("Cards (bird)", birds)
        designer.press("Save")
        designer.type("A name for it", name)
        expect(designer.title()).to_have_text(name)
    designer.field("Compare with").select_option(label="First")
    expect(designer.differences()).to_have_text(["Birds in the deck: 40, not 50."])

    designer.type("Cards (bird)", 30)
    expect(designer.title()).to_contain_text("not saved")
    designer.press("Versions")
    visitor.audit()
    designer.press("First")
    designer.press("Open the other")
    expect(designer.field("Cards (bird)")).to_have_value("50")
    designer.press("Undo")
    designer.press("Save")
    designer.type("A name for it", "Second")
    designer.press("Replace")
    expect(designer.title()).to_have_text("Second")
    designer.press("Versions")
    designer.press("Delete First")
    designer.sheet.get_by_role("button", name="Delete First").click()
    expect(visitor.button("First", exact=True)).to_have_count(0)
    designer.close()
    expect(designer.differences()).to_have_text(["Birds in the deck: 30, not 54."])

    page.goto("/new/birdsong")
    designer.field("My saved rules").select_option("Second")
    expect(page.get_by_text('This table plays the design "Second".')).to_be_visible()
    designer.press("Drop it")
    designer.press("Play with bots")
    assert options_at_the_table(server, visitor)["design"] == ""


def test_a_link_and_a_file_carry_a_version_to_a_friend(server, visit):
    owner = Designer(visit(server, phone=True)).arrive()
    owner.load(NIGHT, deals=4)
    owner.press("Share")
    owner.visitor.audit()
    link = owner.field("As a link").input_value()
    with owner.page.expect_download() as download:
        owner.page.get_by_role("link", name="Download the design").click()
    content = download.value.path().read_bytes()
    assert download.value.suggested_filename == "夜曲.toml"
    assert hoitoi.new("birdsong", design=content.decode()).view(0)["design"]["deck"]["bird"] == 48

    both = ["Deals in a match: 4, not 1.", "Birds in the deck: 48, not 54."]
    friend = Designer(visit(server, phone=True))
    friend.page.goto(link[:-9])
    expect(friend.sheet).to_contain_text("The link is not whole.")
    friend.close()
    friend.type("Cards (wind)", 2)
    friend.page.goto(link)
    expect(friend.sheet.get_by_role("listitem")).to_have_text(both)
    expect(friend.sheet).to_contain_text("is not saved")
    friend.press("Open")
    expect(friend.differences()).to_have_text(both)
    assert friend.page.url.endswith(ADDRESS)

    friend.press("Undo")
    friend.press("Undo")
    friend.press("Versions")
    friend.choose_file(content.replace(b"bird = 48", b"brid = 48"))
    expect(friend.sheet.get_by_role("alert")).to_contain_text('Line 7: there is no "brid" here.')
    friend.choose_file(content.decode().replace("\n", "\r\n").encode("utf-16"))
    expect(friend.differences()).to_have_text(both)
    expect(friend.title()).to_contain_text("夜曲")


def stall_partway(route):
    """Or a quick machine would finish before Pause is pressed."""
    asked, partway = route.request.post_data_json, 600
    if json.loads(asked.get("sums") or "[0]")[0] < partway:
        route.continue_(post_data=json.dumps({**asked, "games": partway}))


def test_a_playtest_tells_a_change_from_noise_and_opens_a_typical_game(server, visit):
    visitor = visit(server, phone=True)
    designer, page = Designer(visitor).arrive(), visitor.page
    designer.load("[hand]\nsize = 3\n[sets.sparrows]\non = false\n" + packaged("parts/lofty_lead"))
    page.route("**/app/games/*/playtest", stall_partway)
    designer.press("Playtest")
    summary = page.get_by_role("region", name="What changed")
    expect(summary).to_contain_text("Games are shorter")
    expect(summary).to_contain_text("There is less to decide")
    designer.press("Pause")
    expect(summary).to_contain_text(re.compile("may be only luck: .*finales"))
    rows = page.locator(".workshop-bars li")
    expect(rows.filter(has_text="Sparrows").first.locator(".variant")).to_have_text("0%")
    expect(rows.filter(has_text="Lofty Song").locator(".baseline")).to_have_text("0%")
    visitor.audit()

    played = page.locator("progress").get_attribute("value")
    designer.press("Replay: Untitled design")
    page.locator(".board").wait_for()
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator("progress")).to_have_attribute("value", played)
    expect(visitor.button("Go on")).to_be_visible()


def test_a_playtest_of_the_same_rules_finds_nothing(server, visit):
    visitor = visit(server)
    visitor.page.goto(f"{ADDRESS}?playtest")
    expect(visitor.page.get_by_text("Nothing differs by more than luck")).to_be_visible()
    expect(visitor.page.get_by_text("These two are the same so far.")).to_be_visible()
    expect(visitor.page.locator(".workshop-verdict:not(.level)")).to_have_count(0)
