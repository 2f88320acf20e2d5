"""How long a club night's seating takes, and how often people meet again.

python bench/seating.py
"""

from random import Random
from statistics import fmean
from time import perf_counter

from hoitoi.club.evening import Round
from hoitoi.club.seating import Past, Shape, seat_round

EVENINGS = 20
CASES = [(12, 4, 3), (16, 4, 3), (20, 4, 4), (32, 4, 5), (60, 4, 10), (60, 10, 10)]


def main() -> None:
    print("people  at a table  rounds  pairs that meet again  slowest round")
    for people, size, count in CASES:
        repeats, slowest = [], 0.0
        for seed in range(EVENINGS):
            rounds: list[Round] = []
            lots = Random(seed)
            for _ in range(count):
                began = perf_counter()
                rounds.append(seat_round(range(1, people + 1), Shape(size), Past(rounds), lots))
                slowest = max(slowest, perf_counter() - began)
            repeats.append(sum(times > 1 for times in Past(rounds).met.values()) / 2)
        print(f"{people:6} {size:11} {count:7} {fmean(repeats):22.1f} {slowest * 1000:11.0f} ms")


if __name__ == "__main__":
    main()
