from playwright.sync_api import expect

from tests.browser.birdsong import LEFT_EDGE, dealt, pick
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.browser.scripted import settle
from tests.games.birdsong.positions import cards
from tests.running_server import Player, Server, eventually

VERSE = ["春來花友會", "夏夜鳥啼時", "風過秋思追", "月寒冬雪依"]
VOICES = """languages => {
    window.spoken = []
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
    Object.defineProperty(window, 'speechSynthesis', { value: languages && {
        getVoices: () => languages.map(lang => ({ lang, localService: true })),
        // As on iOS, nothing is heard until a line has begun inside a tap.
        speak(line) {
            this.begun ||= window.event?.type === 'click'
            if (!this.begun) return
            if (line.text) spoken.push([line.voice.lang, line.text])
            line.onstart?.()
        },
        cancel() {},
    } })
}"""

NOTE_GLIDES = """() => {
    window.glides = []
    const animate = Element.prototype.animate
    Element.prototype.animate = function (...how) {
        if (this.closest('.birdsong-top')) glides.push(this.dataset.piece)
        return animate.apply(this, how)
    }
}"""


def take_turn(table, visitor):
    """Taps the longest move, unless the board makes it. Returns the table's status."""
    update = visitor.player.look(table)
    if not update["legal"]:
        return update["status"]
    if not update["view"]["forced"]:
        move = max(update["legal"], key=lambda move: len(cards(move)))
        visitor.wait_for_seq(update["seq"])
        pick(visitor, update["view"]["hand"], move)
        visitor.page.locator(f'[data-move="{move}"]').click()
        if 0 < len(gifts := update["view"]["giveaways"]) < len(update["legal"]) and move in gifts:
            visitor.page.click(".confirm .primary")
    eventually(lambda: visitor.player.look(table)["turn"] != update["turn"])
    return "playing"


def reach(server, wanted, **options):
    """Two people play on through the API until the one who is asked has a wanted update."""
    players = server.player("Ada"), server.player("Bo")

    def one_game():
        table = players[0].open(["human", "human"], "birdsong", options=options)
        update = players[1].post(f"/tables/{table}/join").json()
        while update["actors"]:
            player = players[update["actors"][0]]
            if wanted(update := player.look(table)):
                return table, player, update
            update = player.move(table, update).json()
        return None

    return eventually(one_game, pause=0)


def offers(*moves):
    return lambda update: set(moves) <= set(update["legal"])


def test_a_whole_game_by_tapping(server, visit):
    table, people = two_people_sit(server, visit, "birdsong", ["heuristic"])
    for visitor in people:
        expect(visitor.page.locator(".birdsong-limit")).to_be_visible()
        visitor.audit()
    eventually(lambda: "over" in [take_turn(table, each) for each in people], pause=0, seconds=600)
    steps = replayed(server, table)
    for visitor in people:
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)


def test_the_lobby_suggests_basic_and_the_rules_mark_our_decisions(server, visit):
    ada = visit(server, phone=True)
    ada.page.goto("/rules/birdsong")
    expect(ada.page.locator(".birdsong-sets li")).to_have_count(6)
    expect(ada.page.locator("p", has_text="a flock of 2 to 5").locator(".ours")).to_be_visible()
    ada.audit()
    ada.page.goto("/new/birdsong")
    ada.button("Use that").click()
    ada.page.locator(".set-up-go .primary").click()
    ada.button("Special sets").click()
    expect(ada.page.locator(".birdsong-sets li")).to_have_count(4)
    table = ada.page.url.rpartition("/")[2]
    assert Player(server, ada.token()).look(table)["options"]["mode"] == "basic"


def test_cards_are_named_or_refused_and_two_readings_are_a_choice(server, visit):
    table, player, update = reach(server, offers("sing 1 flower", "chant 4 bird thousand"))
    hand, visitor = update["view"]["hand"], visit(server, phone=True)
    visitor.sit_as(player, table)
    visitor.wait_for_seq(update["seq"])
    pick(visitor, hand, "thousand")
    expect(visitor.page.locator(".prompt")).to_contain_text("need a bird or a flower")
    pick(visitor, hand, "bird thousand")
    expect(visitor.button("Chant 4")).to_be_visible()
    pick(visitor, hand, "flower")
    expect(visitor.page.locator("[data-move]")).to_have_text(["Sing 1", "Dance the flower"])
    visitor.audit()
    # However little room is left, what the player must meet stays in sight.
    visitor.page.set_viewport_size({"width": 360, "height": 520})
    for part in ["moon", "duty", "limit"]:
        expect(visitor.page.locator(f".birdsong-{part}")).to_be_in_viewport(ratio=1)
    assert visitor.page.locator(".birdsong-moon").bounding_box()["height"] > 70
    visitor.button("Dance the flower").press("Enter")
    expect(visitor.page.locator(".birdsong-top")).to_contain_text("dance")
    visitor.page.locator(".held").first.click(position=LEFT_EDGE)
    expect(visitor.page.locator(".toast")).to_contain_text("Not your turn")


def test_the_verse_is_spoken_in_cantonese_and_without_a_voice_is_only_shown(server, visit):
    table, player, update = reach(server, offers("dance flower", "sing 1 bird"), mode="basic")
    visitor = visit(server)
    visitor.page.add_init_script(f"({VOICES})(JSON.parse(localStorage.voices ?? 'null'))")
    visitor.page.goto(f"/t/{table}")
    aloud = visitor.button("Speak the verse")
    for voices in ['["en-GB"]', '["en-GB", "zh-CN", "zh-HK", "zh-TW"]']:
        expect(visitor.page.locator(".birdsong-line")).to_have_text(VERSE)
        expect(aloud).to_have_count(0)
        visitor.page.evaluate("voices => localStorage.voices = voices", voices)
        visitor.page.reload()
    aloud.click()
    player.move(table, update, "dance flower")
    visitor.page.wait_for_function("() => spoken.length === 2")
    assert visitor.page.evaluate("spoken") == [["zh-HK", "，".join(VERSE)]] * 2


def test_after_a_reload_the_verse_is_spoken_from_the_first_tap(server, visit):
    ada = visit(server, phone=True)
    ada.page.add_init_script(f"({VOICES})(['zh-HK'])")
    dealt("bird*4 ten*4", mode="basic").seat(server, ada)
    ada.button("Speak the verse").click()
    ada.page.reload()
    settle(ada)
    ada.button("Suggest").click()
    assert ada.page.evaluate("spoken") == [["zh-HK", "，".join(VERSE)]]
    for player in ada.players:
        player.move(ada.table, player.look(ada.table), "sing 1 bird").raise_for_status()
    ada.page.wait_for_function("() => spoken.length === 2")


def test_only_a_move_that_tells_nothing_makes_itself(server, visit):
    def stuck(perch):
        table, player, update = reach(server, lambda now: now["legal"] == ["perch"], perch=perch)
        visitor = visit(server)
        visitor.sit_as(player, table)
        visitor.wait_for_seq(update["seq"])
        return visitor, lambda: player.look(table)["seq"] > update["seq"]

    # Where one may perch by choice, a prompt perch would give the hand away.
    free, free_has_moved = stuck("any_time")
    _, forced_has_moved = stuck("when_stuck")
    eventually(forced_has_moved)
    assert not free_has_moved()
    free.button("Perch").click()
    eventually(free_has_moved)


def test_the_card_that_was_tapped_flies_to_the_table(tmp_path, visit):
    with Server(tmp_path, "--pace", "0.3") as server:
        table, player, _ = reach(server, offers("sing 1 bird", "chant 2 bird*2"))
        visitor = visit(server, reduced_motion="no-preference")
        visitor.sit_as(player, table)
        bird = visitor.page.locator(".held .card").first
        piece = bird.get_attribute("data-piece")
        visitor.page.evaluate(NOTE_GLIDES)
        bird.click(position=LEFT_EDGE)
        visitor.button("Sing 1").click()
        expect(visitor.page.locator(".birdsong-top .card")).to_have_attribute("data-piece", piece)
        assert piece in visitor.page.evaluate("glides")
