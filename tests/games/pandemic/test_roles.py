"""The rules read a role's powers from the role, whatever its name."""

import pickle

import pytest

import hoitoi
from hoitoi.games.pandemic.rules.roles import ROLE_NAMES, Role
from tests.games.pandemic.positions import play, seen, staged


def with_powers(state, **powers):
    role = Role()
    role.name = "newcomer"
    for name, value in powers.items():
        setattr(role, name, value)
    state.roles = [state.roles[0], role]
    return state


def test_a_role_sets_the_length_of_its_turn():
    state = with_powers(staged(draws="lima paris"), actions=5)
    play(state, "continue", "continue", "continue")
    assert (seen(state, "current"), seen(state, "actions_left")) == (1, 5)


def test_powers_of_several_cards_can_be_held_by_one_role():
    state = staged(hands=["", "essen london madrid"], pawns="atlanta lima", draws="osaka seoul")
    with_powers(state, cure_size=3, builds_free=True)
    play(state, "continue", "continue", "continue", "build", "cure essen london madrid")
    assert (seen(state, "cure_sizes"), seen(state, "cured")) == ([4, 3], ["blue"])


@pytest.mark.parametrize("name", ROLE_NAMES)
def test_a_role_keeps_its_powers_through_a_pickle(name):
    roles = [name, ROLE_NAMES[ROLE_NAMES.index(name) - 1]]
    state = hoitoi.new("pandemic", 2, 1, "published", roles=roles)
    twin = pickle.loads(pickle.dumps(state))
    assert (twin.view(0), twin.legal(0)) == (state.view(0), state.legal(0))
