"""People do anything at a table, in any order, and someone can always go on."""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random
from typing import get_args

from hoitoi.core.chance import seeded
from hoitoi.core.errors import Refusal
from hoitoi.tables.log import play
from hoitoi.tables.log.entries import HUMAN, Closed, Entry, Rematched, Unsealed
from hoitoi.tables.requests import chat, claims, learners, moving, rematches, seating
from hoitoi.tables.updates.game import update_for
from tests.games.every_game import GAMES
from tests.tables.staged_table import ADA, MING, NEW, OTHER, WEI, ZOE, StagedTable

EVERYONE = [ADA, MING, WEI, ZOE, NEW, OTHER]
TABLES, ACTIONS = 70, 250


def any_action(table, random):
    """Mostly by someone whom it could concern, or little would ever be allowed."""
    chairs, yes = table.chairs, random.random() < 0.8
    seat, anyone = random.randrange(len(chairs)), random.choice(EVERYONE)
    sitter = chairs[seat].player or anyone
    host = next(each for each in EVERYONE if each.id == chairs.host)
    present = {each.id for each in EVERYONE if random.random() < 0.4}
    claimant, turn = random.choice([*chairs.claims, ""]), table.play and table.play.turn(seat)
    weighted = [
        (6, seating.join, anyone, random.choice([None, None, seat])),
        (1, seating.add_guest, sitter, "Guest", None),
        (1, seating.swap, host, seat, random.randrange(len(chairs))),
        (0.3, seating.start_with_bots, host),
        (0.3, seating.remove, random.choice([host, sitter]), seat, not yes),
        (1, seating.stand_in, anyone, seat, present),
        (3, seating.come_back, sitter),
        (1, seating.time_out, table.now),
        (3, claims.claim, anyone, seat),
        (8, claims.answer, random.choice([sitter, sitter, anyone]), claimant, yes),
        (0.2, claims.announce_recovery, anyone.id, yes),
        (2, moving.undo_freely, sitter, seat, turn, table.now),
        (3, moving.ask_to_undo, sitter, seat),
        (3, moving.answer_undo, sitter, yes, random.choice([None, seat])),
        (0.3, learners.mark, anyone, seat, yes),
        (0.3, chat.say, anyone, "hello", False),
        (0.3, chat.mute_spectators, host, yes),
        (1, rematches.take_over, sitter, present, table.now),
    ]
    return random.choices(weighted, [weight for weight, *_ in weighted])[0][1:]


def assert_every_question_can_be_answered(table):
    rooms = {player: table.room(player) for player in EVERYONE}
    for player, room in rooms.items():
        if room.undo:
            assert room.undo.waiting_for
            for seat in room.undo.waiting_for:
                assert seat in table.chairs.people()
                assert moving.answer_undo(table, table.chairs[seat].player, True, seat)
            assert moving.answer_undo(table, table.chairs[room.undo.seat].player, False)
        for claim in room.claims:
            assert claims.answer(table, player, claim.claimant, True)
        if claim := room.claiming:
            assert claims.answer(table, player, player.id, False)
            for seat in (claim.seat, *claim.waiting_for):
                assert claim in table.room(table.chairs[seat].player).claims
        for seat in room.may_take_back:
            assert claims.claim(table, player, seat)


def assert_goes_on_for(player, table):
    """Though everyone else has left, by nothing but what the player's page offers."""
    present = {player.id}
    table.now += 1000
    if table.status == "waiting":
        if table.room(player, present).may_take_over:
            table.do(rematches.take_over, player, present, table.now)
        if player.id != table.chairs.host:  # the host decides, but nobody is kept there
            for seat in table.chairs.held_by(player):
                table.do(seating.remove, player, seat)
            assert update_for(table, player).seats == []
            return
        table.do(seating.start_with_bots, player)
    for _ in table.chairs:
        if table.status == "over":
            return
        for _ in range(2):  # the first round may let an undo through
            table.now += 1000
            table.do(seating.time_out, table.now)
            for seat in set(table.actors()) & set(table.room(player, present).may_stand_in):
                table.do(seating.stand_in, player, seat, present)
        assert all(table.chairs[seat].bot for seat in table.actors())
        table.move(table.actors()[0])


def random_table(new_table, random):
    table = new_table()
    for _ in range(ACTIONS):
        table.now += random.expovariate(1 / 3)
        if table.actors() and random.random() < 0.2:
            table.move(random.choice(table.actors()))
        else:
            with suppress(Refusal):
                table.do(*any_action(table, random))
        if table.log and table.log[-1][1] == table.now:
            yield table


def test_after_any_actions_someone_can_go_on(monkeypatch):
    random, seen = Random(1), Counter()
    for module in (play, seating):
        monkeypatch.setattr(module, "SystemChance", lambda: seeded(random.getrandbits(32)))
    for number in range(TABLES):
        game = list(GAMES.values())[number % len(GAMES)]
        count = random.randint(game.min_players, min(4, game.max_players))
        new_table = partial(
            StagedTable,
            [HUMAN, *random.choices([HUMAN, "random"], [5, 1], k=count - 1)],
            game.id,
            shuffle_seats=random.random() < 0.5,
            host_starts=random.random() < 0.5,
            move_seconds=random.choice([None, 60]),
            follows=random.choice([None, "before"]),
        )
        for table in random_table(new_table, random):
            assert_every_question_can_be_answered(table)
            seated = [each for each in EVERYONE if table.chairs.held_by(each)]
            if seated and random.random() < 0.1:
                restarted, player = new_table(), random.choice(seated)
                for entry, restarted.now in table.log:
                    restarted.write(entry)
                assert restarted.room(player) == table.room(player)
                assert_goes_on_for(player, restarted)
        seen.update(type(entry) for entry, _ in table.log)
    assert set(get_args(Entry)) - set(seen) == {Closed, Rematched, Unsealed}
