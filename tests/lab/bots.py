"""Bots that misbehave, to be named as `tests.lab.bots:Class`."""

import os
import random
import time
from pathlib import Path


class Plain:
    """Now and then it calls `misbehave`, in games that follow from the seed."""

    def __init__(self, seed):
        self.unlucky = seed % 40 == 1
        self.moves = 0

    def choose(self, state, seat):
        self.moves += 1
        if self.unlucky and self.moves == 3:
            return self.misbehave(state, seat)
        return state.legal(seat)[0]

    def misbehave(self, state, seat):
        return state.legal(seat)[0]


class Raising(Plain):
    def misbehave(self, state, seat):
        print("about to fail")
        raise KeyError(f"lost at {state.view(seat)['hand']}")


class Cheating(Plain):
    def misbehave(self, state, seat):
        return max(state.legal(seat)) + 1


class Negative(Plain):
    def misbehave(self, state, seat):
        return -1


class Silent(Plain):
    def misbehave(self, state, seat):
        return None


class Exiting(Plain):
    def misbehave(self, state, seat):
        raise SystemExit(0)


class Crashing(Plain):
    def misbehave(self, state, seat):
        os._exit(1)


class Unseeded:
    """No second run would play the same game."""

    def choose(self, state, seat):
        hand = state.view(seat)["hand"]
        if len(hand) == 4:
            raise KeyError(f"lost at {hand}")
        return random.SystemRandom().choice(state.legal(seat))


class Stalling(Plain):
    """The first to misbehave writes its process id in the file `STALLED` names, and hangs."""

    def misbehave(self, state, seat):
        try:
            with Path(os.environ["STALLED"]).open("x", encoding="utf-8") as file:
                file.write(f"{os.getpid()}\n")
        except FileExistsError:
            return state.legal(seat)[0]
        return time.sleep(600)


class Endless(Plain):
    """Hangs wherever it misbehaves, and leaves a file named by its process id."""

    def misbehave(self, state, seat):
        (Path(os.environ["STALLED"]) / str(os.getpid())).touch()
        return time.sleep(600)
