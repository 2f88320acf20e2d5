"""Intrigue, Seaside and Prosperity at the table."""

import random
import re

import pytest
from playwright.sync_api import expect

from hoitoi.games.dominion import GAME
from tests.browser.dominion_hands import Hands, offered, play
from tests.browser.dominion_table import in_hand, key, open_table, pile
from tests.browser.evening import (
    assert_result_shown,
    assert_told_only_its_own,
    replayed,
    two_people_sit,
)
from tests.games.dominion.staged import staged
from tests.running_server import eventually

CARDS = GAME.reference["cards"]


class Eager:
    """Plays all that it holds, and answers at random. It tries every card, then empties piles."""

    def __init__(self):
        self.draw = random.Random(1)

    def choose(self, state, seat):
        moves = {state.notation(seat, action): action for action in state.legal(seat)}
        view = state.view(seat)
        if view["question"]:
            return self.draw.choice(list(moves.values()))
        return moves[max(moves, key=lambda move: self.liking(move, view))]

    def liking(self, move, view):
        verb, _, name = move.partition(" ")
        if verb == "play":
            return 2, "action" in CARDS.get(name, {}).get("types", []), name == "treasures"
        if verb == "end":
            return (0,)
        left = view["supply"][name]
        return (1, CARDS[name]["set"] != "basic", left) if view["turn"] < 8 else (1, -left)


@pytest.mark.parametrize(
    "kingdom",
    [
        "pawn lurker masquerade swindler haven native_village lookout watchtower patrol torturer",
        "courtyard wishing_well secret_passage diplomat sailor tide_pools anvil clerk tiara bishop",
    ],
)
def test_a_whole_game_is_tapped_on_a_phone_and_a_desktop(server, visit, kingdom):
    options = {"kingdom": kingdom.split(), "colonies": "always"}
    table, visitors = two_people_sit(server, visit, "dominion", options=options)
    players = [Hands(table, visitor, Eager()) for visitor in visitors]
    play(players)
    steps = replayed(server, table)
    assert {"pick"} < players[0].answered | players[1].answered
    for visitor in visitors:
        assert_result_shown(visitor, len(steps[-1].state.result().winners))
        assert_told_only_its_own(visitor, steps)
    log = visitors[0].page.locator(".log").inner_text()
    assert re.findall(r"\w+_\w+|[{}]", log) == []


class Phone:
    """A seat at a staged position. The others move through the API."""

    def __init__(self, server, visit, *position, seat=0, **more):
        self.table, self.players = open_table(server, staged(*position, **more))
        self.visitor, self.seat = visit(server, phone=True), seat
        self.page = self.visitor.page
        self.prompt, self.toast = self.page.locator(".prompt"), self.page.locator(".board .toast")
        self.visitor.sit_as(self.players[seat], self.table)
        self.catch_up()

    def look(self, seat=None):
        return self.players[self.seat if seat is None else seat].look(self.table)

    def view(self):
        return self.look()["view"]

    def catch_up(self):
        self.visitor.wait_for_seq(self.look()["seq"])

    def tap(self, *selectors):
        for selector in selectors:
            self.page.tap(selector)

    def press(self, *names):
        for name in names:
            self.page.locator(".board").get_by_role("button", name=name, exact=True).tap()

    def sees(self, **wanted):
        eventually(lambda: wanted.items() <= self.view().items(), seconds=30)
        self.catch_up()

    def moves(self, seat, *moves):
        for move in moves:
            assert self.players[seat].move(self.table, self.look(seat), move).is_success


@pytest.fixture
def phone(server, visit):
    return lambda *position, **more: Phone(server, visit, *position, **more)


def test_cards_are_put_in_order_by_touch(phone):
    me = phone("patrol c c s e", "c c c g s wharf c", then="play patrol")
    me.tap(offered("silver"), offered("silver"), offered("wharf"), offered("copper"))
    expect(me.page.locator(".dominion-rank")).to_have_text(["3", "4", "Top", "2"])
    me.press("In this order")
    me.sees(deck_top=["wharf", "copper", "gold", "silver"], question=None)


def test_two_branches_are_picked_and_the_first_can_be_changed(phone):
    me = phone("pawn c c s e", then="play pawn")
    me.press("Draw 1", "Draw 1", "1 more buy", "$1 to spend")
    me.sees(buys=2, coins=1, question=None)
    assert len(me.view()["hand"]) == 4


def test_a_card_goes_as_deep_as_was_chosen(phone):
    me = phone("secret_passage c c s e", "c c", then="play secret_passage")
    me.tap(in_hand("estate"), key("Y"))
    me.press("Bottom", "Top", "Higher", "Lower", "Lower", "Put it under 2 cards")
    me.sees(deck_known=[None, None, "estate"])


def test_the_order_of_durations_is_chosen(phone):
    then = "play caravan, play tide_pools, end, end"
    me = phone("caravan tide_pools c c e", then=then)
    me.tap(offered("tide_pools"))
    expect(me.prompt).to_contain_text("Tide Pools: discard 2 cards.")
    assert len(me.view()["hand"]) == 5


def test_everyone_passes_a_card_at_once(phone):
    me = phone("masquerade g c c e", then="play masquerade", seat=1)
    passed = me.view()["hand"][0]
    me.tap(in_hand(passed), key("Y"))
    me.sees(passing=passed)
    expect(me.page.locator(".dominion-row.apart")).to_contain_text("To pass")
    me.moves(0, "pass gold")
    expect(me.page.locator(in_hand("gold"))).to_be_visible()


def test_a_pile_is_named_and_one_that_was_being_read_is_not(phone):
    me = phone("wishing_well c c s e")
    me.tap(pile("province"), in_hand("wishing_well"))
    expect(me.prompt).to_contain_text("guess your deck's top card")
    me.tap(pile("gold"))
    expect(me.prompt).to_contain_text("Wishing Well: name Gold?")
    me.press("Name it")
    me.sees(question=None)
    told = [event for update in me.visitor.updates for event in update["events"]]
    assert [event["args"]["cards"] for event in told if event["id"] == "name"] == [["gold"]]


def test_a_payment_of_two_cards_cannot_be_made_with_one(phone):
    me = phone("mill c c e e", then="play mill")
    me.tap(in_hand("estate"))
    expect(me.visitor.button("Discard 1")).to_be_disabled()
    me.tap(in_hand("estate"), key("Y"))
    me.sees(coins=2)


def test_treasuries_go_back_with_one_tap(phone):
    me = phone("treasury treasury e e e", then="play treasury, play treasury, end")
    me.press("Put 2 on deck")
    me.sees(mover=1)
    assert me.view()["hand"].count("treasury") == 2


@pytest.mark.parametrize(
    "position", [("watchtower g g s c",), ("g g s c e", "watchtower")], ids=["held", "not held"]
)
def test_a_reaction_is_always_declined_whether_or_not_it_is_held(phone, position):
    me = phone(*position, then="play treasures, buy silver")
    me.press("Always decline")
    expect(me.toast).to_contain_text("Watchtower will always be declined")
    me.sees(question=None)
    me.page.reload()

    def buy_next_turn():
        me.moves(0, "end")
        me.moves(1, "end")
        me.moves(0, "buy copper")

    buy_next_turn()
    me.sees(question=None, buys=0)
    me.tap(".dominion-mine .dominion-place > button")
    me.page.get_by_label("Always decline Watchtower").uncheck()
    me.page.keyboard.press("Escape")
    buy_next_turn()
    expect(me.prompt).to_contain_text("Watchtower: ")


def test_a_purchase_can_be_taken_back_past_a_reaction_that_is_always_declined(phone):
    me = phone("watchtower g g s c")
    me.tap(".dominion-mine .dominion-place > button")
    me.page.get_by_label("Always decline Watchtower").check()
    me.page.keyboard.press("Escape")
    me.tap(key("T"), pile("province"), key("B"))
    me.sees(question=None, buys=0)
    me.tap(key("U"))
    expect(me.prompt).to_contain_text("where does your new Province go?")
    me.tap(key("U"))
    me.sees(buys=1)


def test_what_a_seat_keeps_is_shown_and_its_secrets_are_not(phone):
    then = "play native_village, choose aside, play haven, aside wharf, play island, aside e, end"
    me = phone("native_village haven island wharf e", "g c", then=then, seat=1)
    chips = me.page.locator(".dominion-places .dominion-chip")
    expect(chips).to_have_text(["Haven", "Aside1", "Island mat2", "Village mat1"])
    me.tap(".dominion-places .dominion-place > button")
    expect(me.page.locator(".dominion-seat-sheet section")).to_have_text(
        [
            "Still in playHaven ×1",
            "Set aside, face down1 card, which only the owner sees.",
            "Island matIsland ×1Estate ×1",
            "Native Village mat1 card, which only the owner sees.",
        ]
    )
    me.visitor.audit()


def test_changed_costs_and_tokens_are_shown(phone):
    me = phone("village bridge monument g e", then="play village, play monument")
    expect(me.page.locator(".dominion-mine .dominion-tokens")).to_have_text("▲1")
    me.tap(in_hand("bridge"))
    expect(me.page.locator(f"{pile('province')} .changed .dominion-coin")).to_have_text("7")
    expect(me.page.locator(f"{pile('copper')} .changed")).to_have_count(0)
    me.moves(0, "end")
    expect(me.page.locator(".dominion-supply .changed")).to_have_count(0)


@pytest.mark.parametrize(
    ("hand", "taps", "loss"),
    [
        ("tiara g c e e", [key("T")], "You can still play Tiara."),
        ("bank g c e e", [pile("silver"), key("B")], "You can still play Bank."),
        (
            "g s mint e e",
            [pile("mint"), key("B")],
            "Gaining Mint trashes your Silver, Gold in play.",
        ),
    ],
)
def test_a_needless_loss_of_treasure_is_questioned(phone, hand, taps, loss):
    me = phone(hand)
    me.tap(*taps)
    expect(me.prompt).to_contain_text(loss)
    assert me.view()["buys"] == 1


def test_a_blockaded_pile_is_marked_and_questioned(phone):
    me = phone("blockade c c e e", then="play blockade, gain copper, end", seat=1)
    expect(me.page.locator(f"{pile('copper')} .dominion-aimed")).to_be_visible()
    me.tap(pile("copper"), key("B"))
    expect(me.prompt).to_contain_text("Copper is blockaded: it brings you a Curse.")


def test_grand_market_is_bought_without_the_coppers_being_played(phone):
    me = phone("g g c c e", "grand_market")
    me.tap(pile("grand_market"))
    expect(me.toast).to_contain_text("play them one by one")
    me.tap(in_hand("gold"), in_hand("gold"))
    me.sees(coins=6)
    me.tap(pile("grand_market"), key("B"))
    me.sees(buys=0, in_play=["gold", "gold"])


QUESTIONS = {
    "Courtier": ("courtier nobles c c wharf", "", "play courtier, show nobles"),
    "Minion": ("minion c c e wharf", "", "play minion"),
    "Patrol": ("patrol c c s e", "c c c g s wharf c", "play patrol"),
    "Secret Passage": ("secret_passage c c e wharf", "", "play secret_passage, aside e"),
    "Crystal Ball": ("crystal_ball c c s e", "sea_witch", "play crystal_ball"),
    "Sailor": ("sailor watchtower g s e", "wharf", "play sailor, play treasures, buy wharf"),
}


@pytest.mark.parametrize("asker", QUESTIONS)
def test_nineteen_piles_and_a_question_hide_nothing_at_a_full_table(phone, asker):
    me = phone(*QUESTIONS[asker], players=6, colonies="always")
    expect(me.prompt).to_contain_text(f"{asker}: ")
    expect(me.page.locator(".dominion-pile")).to_have_count(19)
    assert me.visitor.hidden_controls() == []
    me.visitor.audit()
