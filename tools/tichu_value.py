"""Prints the two constants by which Tichu's totals become a chance of winning.

    python tools/tichu_value.py

It draws games from the scores of self-play rounds, and tries a grid of the two.
"""

import numpy as np

import hoitoi


def scores_of_a_round(seed: int) -> list[int]:
    state, bot = hoitoi.new("tichu", seed=seed, target=1), hoitoi.bot("policy")
    while not (sheet := state.view(None)["sheet"]):
        state.apply(state.actors()[0], bot.choose(state, state.actors()[0]))
    return list(sheet[0])


def main() -> None:
    rounds = np.array([scores_of_a_round(seed) for seed in range(3000)])
    scores = np.concatenate([rounds, rounds[:, ::-1]])
    totals = np.random.default_rng(0).choice(scores, (10_000, 40)).cumsum(axis=1)
    last = (totals.max(axis=2) >= 1000).argmax(axis=1)
    leads, in_play = totals[:, :, 0] - totals[:, :, 1], np.arange(40) < last[:, None]
    for_winner = (leads * np.sign(leads[np.arange(len(last)), last])[:, None])[in_play]
    to_go = 1000 - totals.max(axis=2)[in_play]
    _, spread, pace = min(
        (np.logaddexp(0, -for_winner / spread / np.sqrt(0.5 + to_go / pace)).mean(), spread, pace)
        for spread in range(100, 300, 10)
        for pace in range(80, 400, 40)
    )
    print(f"SPREAD = {spread}, POINTS_A_ROUND = {pace}")


if __name__ == "__main__":
    main()
