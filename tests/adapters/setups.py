"""The set-ups over which the adapters are tested, and positions from them."""

import random

import pytest

from hoitoi._catalog import find_game
from hoitoi.adapters._encoded_game import encoded_games
from hoitoi.core.chance import seeded

GAMES = [game.id for game in encoded_games()]
EVERY_TABLE = [
    pytest.param(id, players, preset, {}, id=f"{id}-{players}-{preset}")
    for id in GAMES
    for preset in find_game(id).presets
    for players in range(find_game(id).min_players, find_game(id).max_players + 1)
]
# Options that bring moves or secrets of their own.
VARIANTS = [
    pytest.param(id, players, None, options, id=f"{id}-{'-'.join(options)}")
    for id, players, options in [
        ("nimmt", 3, {"deck": "tactics", "draft": True, "both_ends": True}),
        ("birdsong", 3, {"phrase": "per_unit", "two_swallows": True, "spring_snow": "every_play"}),
        ("birdsong", 6, {"medley": True, "perch": "any_time"}),
        ("birdsong", 2, {"mode": "simple"}),
        ("dominion", 3, {"edition": "first", "kingdom": "spy,thief,library,chancellor,feast"}),
        ("dominion", 2, {"kingdom": "sentry,harbinger,bureaucrat,vassal,throne_room,bandit"}),
        ("transamerica", 3, {"full_pass": True, "marker_counts": True}),
        ("pandemic", 3, {"hands": "closed", "roles": "dispatcher,researcher,planner"}),
        ("pandemic", 2, {"roles": "engineer,planner", "engineer_flight": True, "consent": True}),
    ]
]
# Dominion's other sets, in version 2.
SETS = "base,intrigue,seaside,prosperity"
EXPANSIONS = [
    (2, {"sets": SETS, "kingdom": "masquerade,secret_passage,diplomat,minion,courtier,lurker"}),
    (3, {"sets": SETS, "kingdom": "haven,native_village,blockade,sailor,pirate,tide_pools"}),
    (4, {"kingdom": "watchtower,clerk,war_chest,tiara,crystal_ball,bridge", "colonies": "always"}),
    (6, {"sets": SETS}),
]


def positions(setup, seed, moves):
    """Of random games, one after another, in which interrupts are made too."""
    rng, chance = random.Random(seed), seeded(seed)
    state = setup.start(seeded(seed))
    for _ in range(moves):
        yield state
        if state.is_over:
            state = setup.start(seeded(rng.getrandbits(32)))
            continue
        state = state.clone()
        seat = rng.randrange(state.players)
        if rng.random() < 0.03 and state.legal(seat):
            state.apply(seat, rng.choice(state.legal(seat)))
        else:
            seat = state.actors()[0]
            state.apply(seat, state.random_move(seat, chance))
