"""A table without a server. Its entries pass through JSON, as stored ones do."""

from types import SimpleNamespace

from msgspec import json

import hoitoi
from hoitoi.tables.log.entries import HUMAN, Entry, Plan, Player, Seated
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import moving, seating
from hoitoi.tables.store import Change
from hoitoi.tables.updates.room import room_for

ADA, MING, WEI, ZOE, NEW, OTHER = (
    Player(name.lower(), name) for name in ("Ada", "Ming", "Wei", "Zoe", "New", "Other")
)


def guest_of(player):
    return Player(player.id, "Guest")


class StagedTable(Table):
    """Ada is the host."""

    def __init__(self, seats, game="nimmt", stops=None, **plan):
        setup = hoitoi.catalog()[game].set_up(len(seats))
        super().__init__("id", Plan(setup.describe(), seats, ADA.id, **plan), setup, 0, stops)
        self.log, self.now = [], 0.0

    def do(self, request, *arguments):
        answer = request(self, *arguments)
        self.write(*(answer.entries if isinstance(answer, Change) else answer))

    def write(self, *entries):
        for entry in entries:
            self.log.append((json.decode(json.encode(entry), type=Entry), self.now))
            self.append(*self.log[-1])

    def move(self, seat):
        """The first legal one, by whoever is playing the seat."""
        state, chair = self.play.state, self.chairs[seat]
        move = self.play.turn(seat), state.notation(seat, state.legal(seat)[0])
        if chair.bot:
            self.do(moving.bot_moves, seat, *move)
        else:
            self.do(moving.person_moves, chair.player, seat, *move)

    def room(self, player, present=frozenset()):
        return room_for(SimpleNamespace(table=self, present=lambda: present), player)


def seated(*people, **plan):
    table = StagedTable([HUMAN] * len(people), **plan)
    sitting = [Seated(seat, each, each.name == "Guest") for seat, each in enumerate(people)]
    table.do(seating.sit, sitting)
    return table
