"""What a seat remembers stays in its samples, and nothing else reaches it."""

import pickle

import pytest

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.games.dominion.rules.cards import NAMES
from tests.games.dominion.positions import deck, discard, hand, named, play, position
from tests.games.every_game import legal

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


def eager_game(seed):
    """Each position with its next move. Decks full of Actions reach what random buying does not."""
    state = hoitoi.new("dominion", 2 + seed % 2, seed, edition="both")
    for player in state.seats:
        for card in state.piles[7:] * 2:
            state.gain(player, card)
    chance = seeded(seed)
    for _ in range(400):
        (seat,) = state.actors()
        texts = [state.notation(seat, action) for action in state.legal(seat)]
        eager = [text for text in texts if text.startswith("play") and text[5:] in NAMES[7:]]
        choices = texts if state.view(seat)["question"] else eager or ["end"]
        text = choices[chance.pick(len(choices))]
        yield state, seat, text
        if play(state, text).is_over:
            break


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(12))
def test_what_is_remembered_is_true_and_every_position_can_be_sampled(seed):
    pieces = None
    for number, (state, _, _) in enumerate(eager_game(seed)):
        pieces = pieces or sorted(state.pieces())
        for player in state.seats:
            assert all(player.held[c] >= player.seen_hand.count(c) for c in player.seen_hand)
            assert not (player.moatless and "moat" in hand(state, player.seat))
            assert len(player.known) <= player.deck_size
        viewer = number % state.players
        world = state.sample(viewer, number)
        assert (world.view(viewer), sorted(world.pieces())) == (state.view(viewer), pieces)
        assert world.view(None) == state.view(None)
        assert world.legal(world.actors()[0])


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(12))
def test_a_move_that_can_be_taken_back_ends_alike_whatever_is_hidden(seed):
    checked = 0
    for state, seat, text in eager_game(seed):
        if state.can_take_back(seat, state.parse(seat, text)):
            worlds = [state.clone(), state.sample(seat, checked), state.sample(seat, -checked - 1)]
            first, *others = [play(world, text).view(seat) for world in worlds]
            assert others == [first, first]
            checked += 1
    assert checked > 20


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


@pytest.mark.parametrize("seed", range(4))
def test_the_view_foretells_what_playing_the_treasures_brings(seed):
    checked = 0
    for state, seat, _ in eager_game(seed):
        if "play treasures" in legal(state, seat):
            coins, affordable = means(state, seat)
            paid = play(state.clone(), "play treasures")
            assert paid.view(seat)["coins"] == state.view(seat)["coins"] + coins
            assert legal(paid, seat) == [*(f"buy {card}" for card in affordable), "end"]
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("seed", range(12))
def test_a_question_says_where_its_cards_lie_and_what_is_done_with_them(seed):
    checked = 0
    for state, seat, _ in eager_game(seed):
        view = state.view(seat)
        if question := view["question"]:
            aside = view["seats"][question["target"]]["aside"]
            zones = {**view, "aside": aside, "deck": view["deck_top"], None: []}
            for verb, _, card in (text.partition(" ") for text in legal(state, seat)):
                if card in NAMES:
                    assert card in zones[question["zone"]]
                    assert question["verb"] in (verb, None)
                    checked += 1
    assert checked > 20


@pytest.mark.parametrize("seed", range(2))
def test_exactly_the_listed_moves_are_accepted(seed):
    for state, seat, _ in eager_game(seed):
        accepted = [action for action in [*range(250), 2**70] if state.is_among_moves(seat, action)]
        assert accepted == sorted(state.legal(seat))
