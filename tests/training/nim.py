"""A plug-in game with one right way to play: take 1 to 3 matches, and win by taking the last."""

from hoitoi.plugin import Bot, Game, State


class Nim(State):
    def start(self):
        self.matches, self.mover = 9 + self.chance.pick(8), 0

    def awaited(self):
        return [self.mover]

    def moves(self, seat):
        return list(range(1, 1 + min(3, self.matches))) if seat == self.mover else []

    def perform(self, seat, action):
        self.matches, self.mover = self.matches - action, 1 - seat
        self.is_over = self.matches == 0

    def spell(self, seat, action):
        return f"take {action}"

    def observe(self, seat):
        return {"matches": self.matches, "mover": self.mover}

    def restore(self, view, seat):
        self.matches, self.mover = view["matches"], view["mover"]

    def scores(self):
        return [int(self.is_over and seat != self.mover) for seat in range(2)]


class Timid(Bot):
    def decide(self, state, seat):
        return 1


GAME = Game("nim", Nim, min_players=2, max_players=2, bots={"heuristic": Timid})
