import json
import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import hoitoi
from hoitoi.adapters.openspiel import PlayoutEvaluator
from hoitoi.adapters.pettingzoo import env
from tests.adapters.setups import EVERY_TABLE, GAMES

HIDDEN = [game for game in GAMES if game != "court"]
SHORT = {
    "birdsong": "players=2",
    "court": "players=2",
    "dominion": "players=2",
    "nimmt": "players=2,rounds=1",
    "pandemic": "players=2,epidemics=6",
    "tichu": "target=1,max_moves=200",
    "transamerica": "players=2,points=1,tracks=20",
}


def walk(state, rng, steps):
    """Yields the state at each of so many random decisions, and leaves it at another."""
    for _ in range(steps):
        deal(state, rng)
        if state.is_terminal():
            return
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    deal(state, rng)


def deal(state, rng):
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def view(state, seat):
    return json.loads(state.observation_string(seat))["view"]


def strings(state):
    return [state.information_state_string(seat) for seat in range(state.num_players())]


def do(state, *names):
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


@pytest.mark.parametrize(("game", "players", "preset", "options"), EVERY_TABLE)
def test_openspiels_own_test_passes(game, players, preset, options):
    name = f"hoitoi_{game}" if preset == "house" else f"hoitoi_{game}_{preset}"
    loaded = pyspiel.load_game(name, {"players": players, "max_moves": 12})
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=players == 4, verbose=False)
    seen = view(deal(loaded.new_initial_state(), random.Random(1)), 0)
    assert (seen["players"], seen["options"]) == (players, hoitoi.catalog()[game].presets[preset])


@pytest.mark.parametrize("game", ["birdsong", "nimmt", "pandemic"])
def test_openspiels_own_test_passes_to_a_games_true_end(game):
    loaded = pyspiel.load_game(f"hoitoi_{game}({SHORT[game]})")
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


def plain_mcts(game, evaluator, simulations, rng):
    return mcts.MCTSBot(game, 2, simulations, evaluator, random_state=rng)


def information_set_mcts(game, evaluator, simulations, rng):
    by_value = ismcts.ISMCTSFinalPolicyType.MAX_VALUE
    bot = ismcts.ISMCTSBot(
        game, evaluator, 2, simulations, random_state=rng, final_policy_type=by_value
    )
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.uniform))
    return bot


def finish(game, bot, seats, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        searching = state.current_player() in seats
        state.apply_action(bot.step(state) if searching else rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    ("search", "game"),
    [*((plain_mcts, game) for game in GAMES), *((information_set_mcts, game) for game in HIDDEN)],
)
def test_openspiels_search_bots_play_to_the_end(search, game):
    loaded, rng = pyspiel.load_game(f"hoitoi_{game}({SHORT[game]})"), np.random.RandomState(0)
    bot = search(loaded, mcts.RandomRolloutEvaluator(1, rng, max_length=1), 2, rng)
    # So little search is nearly random play, which may only reach the cap.
    ends = (finish(loaded, bot, range(loaded.num_players()), rng) for _ in range(10))
    assert any(view(end, 0)["is_over"] for end in ends)


def test_search_with_playouts_beats_random():
    loaded, rng = pyspiel.load_game("hoitoi_nimmt(players=2,rounds=1)"), np.random.RandomState(1)
    bot = information_set_mcts(loaded, PlayoutEvaluator(8, seed=1), 12, rng)
    assert sum(finish(loaded, bot, [0], rng).returns()[0] for _ in range(50)) >= 14


@pytest.mark.parametrize("game", GAMES)
def test_the_evaluator_takes_any_node_and_leaves_it_alone(game):
    state = pyspiel.load_game(f"hoitoi_{game}({SHORT[game]})").new_initial_state()
    rng, evaluator = random.Random(1), PlayoutEvaluator(seed=1)
    for _ in range(16):
        before, value = str(state), evaluator.evaluate(state)
        assert value.shape == (state.num_players(),)
        assert str(state) == before
        actions, odds = zip(*evaluator.prior(state), strict=True)
        assert (list(actions), sum(odds)) == (state.legal_actions(), pytest.approx(1))
        state.apply_action(rng.choice(actions))


@pytest.mark.parametrize("game", HIDDEN)
def test_a_resampled_state_is_the_same_to_its_player_alone(game):
    rng, differs = random.Random(2), False
    state = pyspiel.load_game(f"hoitoi_{game}").new_initial_state()
    for number, _ in enumerate(walk(state, rng, 40)):
        seat = state.current_player() if number % 2 else rng.randrange(state.num_players())
        world = state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(number, 0, 1))
        assert world.information_state_string(seat) == state.information_state_string(seat)
        assert world.observation_tensor(seat) == state.observation_tensor(seat)
        assert world.legal_actions(seat) == state.legal_actions(seat)
        assert world.current_player() == state.current_player()
        assert world.history() == []
        differs = differs or str(world) != str(state)
    assert differs or game == "pandemic"  # whose secrets are in the decks, which no seat sees


def test_a_resampled_state_carries_no_secret_of_the_real_one():
    start = deal(pyspiel.load_game("hoitoi_nimmt(players=3)").new_initial_state(), random.Random(1))
    twins = [start.child(action) for action in start.legal_actions()[:2]]
    assert [a == b for a, b in zip(*map(strings, twins), strict=True)] == [False, True, True]
    worlds = [twin.resample_from_infostate(1, lambda: 0.25) for twin in twins]
    assert (str(worlds[0]), strings(worlds[0])) == (str(worlds[1]), strings(worlds[1]))


def test_an_information_state_recalls_what_the_view_has_forgotten():
    state = pyspiel.load_game("hoitoi_court").new_initial_state()
    ends = []
    for first in ("1", "2"):  # the first roll of two dice differs, and the second does not
        rolled = do(state.clone(), "roll", "die shows 6", f"die shows {first}", "die shows 3")
        ends.append(do(rolled, "keep 6", "roll", "die shows 4", "die shows 5"))
    assert view(ends[0], 1)["active"] == [4, 5]
    assert ends[0].observation_string(1) == ends[1].observation_string(1)
    assert ends[0].information_state_string(1) != ends[1].information_state_string(1)


def test_each_die_is_a_chance_node_of_six_even_outcomes():
    state = do(pyspiel.load_game("hoitoi_court").new_initial_state(), "roll")
    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    rolls = Counter(
        tuple(view(state.child(a).child(b).child(c), 0)["active"])
        for a in range(6)
        for b in range(6)
        for c in range(6)
    )
    assert (len(rolls), rolls[1, 1, 1], rolls[1, 1, 2], rolls[1, 2, 3]) == (56, 1, 3, 6)


def test_a_shuffle_is_not_settled_before_its_chance_nodes():
    state, rng = pyspiel.load_game("hoitoi_dominion").new_initial_state(), random.Random(1)
    do(deal(state, rng), "end", "end", "end")
    assert state.is_chance_node()
    hands = {tuple(view(deal(state.clone(), rng), 0)["hand"]) for _ in range(20)}
    assert len(hands) > 1
    with pytest.raises(ValueError, match="chance node"):
        state.resample_from_infostate(0, rng.random)


@pytest.mark.parametrize("game", HIDDEN)
def test_a_seeds_bytes_deal_and_show_what_pettingzoo_does(game):
    state, table = pyspiel.load_game(f"hoitoi_{game}").new_initial_state(), env(game)
    for byte in (123_456_789).to_bytes(8, "big"):
        state.apply_action(byte)
    table.reset(seed=123_456_789)
    seen = table.last()[0]
    assert state.observation_tensor() == seen["observation"].tolist()
    assert state.legal_actions_mask() == seen["action_mask"].tolist()


@pytest.mark.parametrize("game", GAMES)
def test_a_state_survives_serialising_and_follows_from_its_history(game):
    loaded = pyspiel.load_game(f"hoitoi_{game}")
    state, replayed = loaded.new_initial_state(), loaded.new_initial_state()
    list(walk(state, random.Random(3), 25))
    for action in state.history():
        replayed.apply_action(action)
    _, read = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(loaded, state))
    copies = [replayed, read, pickle.loads(pickle.dumps(state)), state.clone(), state]
    for each in copies:
        list(walk(each, random.Random(4), 10))
    first, *others = [(each.history(), str(each), strings(each)) for each in copies]
    assert others == [first] * 4


def test_a_long_game_serialises_and_ends_at_the_cap():
    state = pyspiel.load_game("hoitoi_dominion(max_moves=1500)").new_initial_state()
    rng = random.Random(1)
    end = deal(state, rng).string_to_action("end")
    while not deal(state, rng).is_terminal():
        state.apply_action(end)
    assert sum(each.player >= 0 for each in state.full_history()) == 1500
    assert state.returns() == [0, 0]
    assert not view(state, 0)["is_over"]
    assert strings(pickle.loads(pickle.dumps(state))) == strings(state)


def test_options_are_parameters_that_survive_in_the_games_name():
    given = {"roles": "medic,planner", "players": 2, "consent": False}
    loaded = pyspiel.load_game("hoitoi_pandemic_published", given)
    for game in (loaded, pyspiel.load_game(str(loaded)), pickle.loads(pickle.dumps(loaded))):
        options = view(deal(game.new_initial_state(), random.Random(1)), 0)["options"]
        chosen = (options["roles"], options["consent"], options["hand_limit"])
        assert chosen == (["medic", "planner"], False, 7)
    unlimited = pyspiel.load_game("hoitoi_transamerica_published(tracks=0)").new_initial_state()
    assert view(deal(unlimited, random.Random(1)), 0)["options"]["tracks"] is None
    with pytest.raises(hoitoi.BadOptions, match="limit"):
        pyspiel.load_game("hoitoi_nimmt(limit=0)")


def test_an_illegal_action_or_outcome_is_refused_and_changes_nothing():
    state = pyspiel.load_game("hoitoi_court").new_initial_state()
    with pytest.raises(hoitoi.IllegalMove, match='"pass"'):
        state.apply_action(2)
    with pytest.raises(ValueError, match="from 0 to 5"):
        do(state, "roll").apply_action(6)
    assert state.history() == [1]


def test_openspiels_learning_environment_takes_a_game():
    table = rl_environment.Environment("hoitoi_nimmt(players=2,rounds=1)")
    step = table.reset()
    while not step.last():
        seat = step.observations["current_player"]
        assert len(step.observations["info_state"][seat]) == table.game.observation_tensor_size()
        step = table.step(step.observations["legal_actions"][seat][:1])
    assert sum(step.rewards) == 0
