"""What a seat remembers stays in its samples, and nothing else reaches it."""

import pickle

from tests.games.dominion.positions import deck, discard, hand, named, play, position

MIXED = "c s g e duchy curse"


def samples(state, seat):
    return [state.sample(seat, seed) for seed in range(25)]


def test_a_sample_keeps_each_deck_and_what_was_seen_to_be_discarded():
    state = play(position(f"g c e / {MIXED}", kingdom="village"), "play g, buy village, end")
    worlds = samples(state, 1)
    assert all({"gold", "village"} < set(discard(world)) for world in worlds)
    assert len({tuple(hand(world)) for world in worlds}) > 5
    everything = {tuple(sorted(hand(each) + deck(each) + discard(each))) for each in worlds}
    assert everything == {tuple(sorted(named(f"g c e village {MIXED}")))}


def test_a_card_topdecked_in_the_open_is_followed_into_the_hand():
    state = play(position("bureaucrat / c c c c e e e e", ""), "play bureaucrat")
    assert all(deck(world)[0] == "silver" for world in samples(state, 1))
    assert all("silver" in hand(world) for world in samples(play(state, "end"), None))


def test_only_the_owner_knows_what_sentry_put_back():
    state = play(position(f"sentry / c g e {MIXED}"), "play sentry, topdeck e, topdeck g")
    assert all(deck(world)[:2] == named("g e") for world in samples(state, 0))
    assert len({tuple(deck(world)[2:]) for world in samples(state, 0)}) > 5
    assert len({tuple(deck(world)[:2]) for world in samples(state, 1)}) > 5


def test_a_shown_hand_is_remembered():
    state = play(position("bureaucrat", f"c c s / {MIXED}"), "play bureaucrat, show hand")
    assert all(hand(world, 1) == named("c c s") for world in samples(state, 0))


def test_a_victim_had_no_moat():
    state = play(position("militia", "c c c c c / moat moat moat e"), "play militia, discard c")
    for world in samples(state, 0):
        assert "moat" not in hand(world, 1)
        assert len(world.view(1)["picked"]) == 1


def test_the_middle_of_a_throne_room_on_a_throne_room_is_plain_data():
    state = position(f"throne throne militia remodel e / {MIXED}", players=3)
    play(state, "play throne, play throne, play militia, discard c")
    assert [(task["step"], task["card"]) for task in state.view(None)["pending"]] == [
        ("hit", "militia"),
        ("finish", "militia"),
        ("again", "militia"),
        ("again", "throne_room"),
    ]
    rest = "discard c, discard c, discard c, play remodel, trash e, gain s"
    expected = play(state.clone(), rest).view(0)
    assert expected["coins"] == 4
    assert play(pickle.loads(pickle.dumps(state)), rest).view(0) == expected
    for world in samples(state, 0):
        while world.actors() != [0]:
            (seat,) = world.actors()
            world.apply(seat, world.legal(seat)[0])
        assert play(world, "play remodel, trash e, gain s").view(0)["coins"] == 4


def means(state, seat=0):
    view = state.view(seat)
    return view["treasure_coins"], view["affordable"]


def test_treasures_in_hand_count_each_merchant_once():
    state = play(position("merchant merchant s s / e e", "s"), "play merchant, play merchant")
    coins, affordable = means(state)
    assert (coins, "gold" in affordable, "province" in affordable) == (6, True, False)
    assert means(state, 1) == (2, [])
    assert means(state, None) == (None, None)
    assert means(play(state, "play silver")) == (2, affordable)


def test_nothing_is_affordable_without_a_buy_or_while_a_card_asks():
    assert means(play(position("g g"), "play gold, buy silver")) == (0, [])
    assert means(play(position("workshop g"), "play workshop")) == (3, [])


def test_a_card_put_deep_in_the_deck_is_known_to_its_owner_alone():
    state = position(f"secret_passage g / c c {MIXED}")
    play(state, "play secret_passage, aside g, depth 3")
    assert (state.view(0)["deck_top"], state.view(0)["deck_known"]) == ([], [None] * 3 + ["gold"])
    assert all(deck(world)[3] == "gold" for world in samples(state, 0))
    assert len({deck(world)[0] for world in samples(state, 0)}) > 2
    assert len({deck(world)[3] for world in samples(state, 1)}) > 2


def test_a_hidden_mat_and_a_card_under_haven_are_drawn_afresh_for_others():
    state = position(f"native_village haven g / {MIXED}")
    play(state, "play native_village, choose aside, play haven, aside g")
    for zone, card in (("village_mat", "copper"), ("face_down", "gold")):
        assert {world.view(0)[zone][0] for world in samples(state, 0)} == {card}
        assert len({world.view(0)[zone][0] for world in samples(state, 1)}) > 2
