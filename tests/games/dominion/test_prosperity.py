"""Prosperity, and the sets' set-up. A numbered test is that worked example of the specification."""

import pytest

import hoitoi
from hoitoi.games.dominion.rules.card import CARDS
from hoitoi.games.dominion.rules.cards import DRAWN, NUMBERS
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from tests.games.dominion.positions import (
    counters,
    deck,
    discard,
    hand,
    named,
    play,
    position,
    public,
    shown,
    supply,
)
from tests.games.every_game import legal, refusal

MANY = "c " * 20


def piles(seed=0, players=2, **options):
    return supply(hoitoi.new("dominion", players, seed, **options))


def test_a_kingdom_is_drawn_from_the_sets_that_are_named():
    drawn = {name for seed in range(60) for name in piles(seed, sets=["seaside", "intrigue"])}
    assert {CARDS[NUMBERS[name]].set for name in drawn} == {"basic", "intrigue", "seaside"}
    assert len(drawn) == 7 + 26 + 27
    assert piles(sets=["seaside", "intrigue"]) == piles(sets="intrigue, seaside")
    assert "wharf" in piles(kingdom=["wharf"], edition="first")


def test_the_numbers_that_a_set_draws_from_are_its_cards():
    assert all(CARDS[card].set == name for name, cards in DRAWN.items() for card in cards)
    assert [len(cards) for cards in DRAWN.values()] == [32, 26, 27, 25]


def test_colonies_come_by_a_lot_among_the_ten():
    three = ["bank", "city", "mint"]
    assert 95 < sum("colony" in piles(seed, kingdom=three) for seed in range(400)) < 145
    assert "colony" in piles(colonies="always")
    assert "colony" not in piles(sets=["prosperity"], colonies="never")


def test_the_last_eight_recommended_kingdoms_always_have_colonies():
    names = [name for name in RECOMMENDED if not name.endswith("_1e")]
    for seed in range(5):
        assert [name for name in names if "colony" in piles(seed, kingdom=name)] == names[-8:]


@pytest.mark.parametrize(("players", "victory"), [(2, 8), (3, 12), (6, 12)])
def test_the_new_piles(players, victory):
    sizes = piles(0, players, kingdom=["duke", "mill", "bank"], colonies="always")
    assert [sizes[name] for name in ("duke", "mill", "colony")] == [victory] * 3
    assert (sizes["platinum"], sizes["bank"], len(sizes)) == (12, 10, 19)


def test_4_peddler_is_cheap_in_the_buy_phase_alone():
    cards = "caravan / e throne village anvil c quarry e e e"
    state = play(position(cards, kingdom="peddler"), "play caravan, end, end")
    play(state, "play throne, play village")
    assert ("peddler" in shown(state, "costs"), shown(state, "prices")["peddler"]) == (False, 2)
    assert "peddler" in discard(play(state, "play anvil, discard c, gain peddler"))
    assert shown(play(state, "play quarry"), "costs")["peddler"] == 0


def test_a_purchase_has_the_buy_phases_price_though_no_treasure_was_played():
    state = position("peddler peddler peddler peddler")
    assert counters(play(state, "play peddler, " * 4 + "buy peddler")) == (1, 0, 4)


def test_13_the_game_waits_for_a_watchtower_that_may_be_held():
    state = play(position("witch", "c / watchtower"), "play witch")
    assert (state.actors(), legal(state, 1)) == ([1], ["done"])
    state = position("island watchtower / c", "witch")
    assert play(state, "play island, aside watchtower, end, play witch").actors() == [1]
    state = play(position("witch", "watchtower"), "play witch, trash curse")
    assert (shown(state, "trash"), supply(state)["curse"]) == (["curse"], 9)


def test_a_watchtower_just_bought_cannot_be_held():
    state = play(position("g e", kingdom="watchtower"), "play g, buy watchtower")
    assert shown(state, "question") is None


def test_28_tiara_on_hoard():
    state = play(position("tiara hoard s s"), "play tiara, play hoard, play treasures")
    assert counters(state) == (1, 2, 8)
    play(state, "buy province, topdeck province, done, topdeck g")
    assert (deck(state), discard(state)) == (named("g province"), ["gold"])


def test_hoard_wants_a_purchase_but_not_the_card_to_stay():
    state = position("hoard anvil c watchtower")
    play(state, "play hoard, play anvil, discard c, gain e, done")
    assert discard(state) == named("c e")
    assert discard(play(state, "buy e, trash e, done")) == named("c g e")


def test_29_mint_clears_the_way_for_grand_market():
    state = position("astrolabe quarry c c c c c", kingdom="grand_market mint")
    assert counters(play(state, "play treasures")) == (1, 2, 7)
    assert refusal(state, 0, "buy grand_market") == "not_for_sale"
    assert shown(play(state, "buy mint"), "in_play") == ["astrolabe"]
    assert counters(play(state, "buy grand_market")) == (1, 0, 0)


def test_30_tiara_on_astrolabe():
    state = play(position(f"tiara astrolabe / {MANY}"), "play tiara, play astrolabe")
    assert counters(state) == (1, 4, 2)
    assert counters(play(state, "end, end")) == (1, 3, 2)
    assert shown(state, "in_play") == named("tiara astrolabe")
    state = position(f"tiara astrolabe g / {MANY}", kingdom="mint")
    play(state, "play tiara, play astrolabe, play g, buy mint, done, end, end")
    assert counters(state) == (1, 2, 1)


def test_31_bank():
    cards = "c bank bank"
    assert counters(play(position(cards), "play c, play bank, play bank"))[2] == 6
    assert counters(play(position(cards), "play bank, play bank, play c"))[2] == 4
    state = play(position("astrolabe / bank bank"), "play astrolabe, end, end")
    assert counters(play(state, "play bank, play bank"))[2] == 1 + 2 + 3


def test_32_forge():
    script = "play forge, trash e, trash s, trash g"
    assert discard(play(position("forge e s g", kingdom="colony"), script)) == ["colony"]
    state = position("village bridge forge e s g", kingdom="colony")
    assert discard(play(state, f"play village, play bridge, {script}")) == ["platinum"]
    assert legal(play(position("forge"), "play forge"), 0) == ["gain copper", "gain curse"]


@pytest.mark.parametrize(("pile", "why"), [("province", "provinces"), ("colony", "colonies")])
def test_33_either_pile_ends_the_game(pile, why):
    state = play(position("c", supply={pile: 0}, kingdom="colony"), "end")
    assert shown(state, "ending")["why"] == why


def test_33_every_card_scores_wherever_it_lies():
    state = position("native_village haven island duchy duchy / duchy c / duke duke")
    state.seats[0].tokens = 4
    play(state, "play native_village, choose aside, play haven, aside duchy")
    assert public(play(state, "play island, aside duchy"))["points"] == 21


def test_treasures_that_ask_or_count_are_left_in_hand():
    singly = "anvil investment tiara crystal_ball war_chest bank"
    state = play(position(f"{singly} platinum quarry c hoard"), "play treasures")
    assert (hand(state), shown(state, "in_play")) == (
        named(singly),
        named("c quarry hoard platinum"),
    )
    assert refusal(state, 0, "play treasures") == "one_by_one"


def test_charlatan_makes_curse_a_treasure_all_game():
    assert counters(play(position("curse", kingdom="charlatan"), "play treasures"))[2] == 1
    state = play(position("bandit", "/ curse c", kingdom="charlatan"), "play bandit")
    assert shown(state, "trash") == ["curse"]
    assert legal(play(position("charlatan", "pirate"), "play charlatan"), 1)[0] == "play pirate"
    assert refusal(position("curse"), 0, "play curse") == "unplayable"


def test_base_cards_go_by_type():
    state = position("mine g", kingdom="platinum")
    assert hand(play(state, "play mine, trash g, gain platinum")) == ["platinum"]
    assert legal(play(position("bureaucrat", "mill c"), "play bureaucrat"), 1) == ["topdeck mill"]


def test_bishop():
    state = play(position("bishop duchy", "g", "e"), "play bishop, trash duchy, trash g, done")
    assert [public(state, seat)["tokens"] for seat in range(3)] == [3, 0, 0]


def test_clerks_are_played_as_a_turn_starts_each_a_full_attack():
    state = play(position("/ c c c c e", "clerk clerk c"), "end, play clerk, topdeck e, play clerk")
    assert (counters(state), deck(state), shown(state, "question")) == ((1, 1, 4), ["estate"], None)


def test_investment_pays_tokens_once():
    state = position("tiara investment e e c c s")
    play(state, "play tiara, play investment, trash e, choose trash, trash e, choose trash")
    assert (public(state)["tokens"], shown(state, "in_play")) == (2, ["tiara"])


def test_merchant_pays_one_run_of_the_first_silver():
    assert counters(play(position("merchant tiara s"), "play merchant, play tiara, play s"))[2] == 5
    state = position("s crystal_ball / merchant s")
    assert counters(play(state, "play s, play crystal_ball, play merchant, play s"))[2] == 5


@pytest.mark.parametrize(("empty", "drawn", "means"), [(0, 1, 0), (1, 2, 0), (2, 2, 1)])
def test_city(empty, drawn, means):
    state = position(f"city / {MANY}", supply=dict.fromkeys(["curse", "platinum"][:empty], 0))
    assert (len(hand(play(state, "play city"))), counters(state)) == (drawn, (2, 1 + means, means))


def test_collection_counts_later_actions_and_pays_before_mint_trashes_it():
    state = position("collection collection g g", kingdom="mint mill")
    assert public(play(state, "play treasures, buy mint, buy mill, buy c"))["tokens"] == 4


def test_crystal_ball():
    assert legal(play(position("crystal_ball / e"), "play crystal_ball"), 0) == [
        "discard estate",
        "trash estate",
        "topdeck estate",
    ]
    state = play(position("crystal_ball / smithy g village"), "play crystal_ball, play smithy")
    assert [text for text in legal(state, 0) if "play" in text] == ["play treasures", "play gold"]


def test_magnate_and_mint():
    assert len(hand(play(position(f"magnate c g e / {MANY}"), "play magnate"))) == 5
    assert discard(play(position("mint g"), "play mint, show g")) == ["gold"]


def test_rabble():
    state = play(position("rabble", "/ curse nobles e"), "play rabble")
    play(state, "topdeck e, topdeck curse")
    assert (deck(state, 1), discard(state, 1)) == (named("curse e"), ["nobles"])


def test_vault():
    state = position("vault / e e", "e e / g", "e / g")
    play(state, "play vault, discard e, discard e, discard e, discard e, discard e")
    assert (counters(state)[2], hand(state, 1), hand(state, 2)) == (2, ["gold"], [])


def test_war_chest_bars_add_up():
    state = play(position("war_chest war_chest g s"), "play war_chest")
    assert state.actors() == [1]
    play(state, "name duchy, gain s, play war_chest, name s")
    assert not {"gain duchy", "gain silver"} & set(legal(state, 0))
    assert "duchy" in discard(play(state, "gain e, play treasures, buy duchy"))


def test_kings_court_on_kings_court():
    state = position("kings_court kings_court monument monument monument")
    play(state, "play kings_court, play kings_court" + ", play monument" * 3)
    assert (counters(state)[2], public(state)["tokens"]) == (18, 9)
