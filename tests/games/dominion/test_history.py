"""Copies of a state share its history, or a long replay would take quadratic memory."""

from tests.games.dominion.positions import play, position


def test_copies_share_the_history_until_they_part():
    start = position("g g g")
    rich, idle = start.clone(), start.clone()
    assert rich.history is start.history
    play(rich, "play treasures, buy province, end")
    play(idle, "end")
    assert [each.view(None)["history"] for each in (start, rich, idle)] == [[], [6], [0]]
