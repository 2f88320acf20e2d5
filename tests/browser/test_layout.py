"""Nothing covers or clips a control: on a small phone, sideways or on a large screen."""

import random

import pytest

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.record import Record, begin
from hoitoi.core.record_json import write_record
from tests.games.every_game import GAMES
from tests.night import recorded, upload

LONG_NAMES = ["Christopher", "歐陽美玲", "Alexandria", "Maximilian", "司徒家明"]
QUESTIONS, MOVES = 5, 250
COVER_A_CARD = """{
    const lid = document.body.appendChild(document.createElement('div'))
    Object.assign(lid.style, {position: 'fixed', inset: '50% 0 0', zIndex: 99})
}"""


def full_table(server, game):
    """Every seat has a person with a long name."""
    rules = hoitoi.catalog()[game]
    setup = rules.set_up(rules.max_players, None, {})
    names = [f"{LONG_NAMES[seat % 5]}{seat // 5 or ''}" for seat in range(setup.players)]
    record = write_record(Record(setup, begin(setup, seeded(1)).chance, []), names)
    players = [server.player(name) for name in names]
    table = players[0].open(["human"] * setup.players, game, record=record, hints=True)
    for player in players[1:]:
        assert player.post(f"/tables/{table}/join").status_code == 200
    return table, players


@pytest.mark.parametrize("locale", ["en-GB", "zh-HK"])
@pytest.mark.parametrize("game", GAMES)
def test_at_each_kind_of_question_with_a_lesson_up(server, visit, game, locale):
    (table, players), chance = full_table(server, game), random.Random(locale)
    phone, asked, flaws = visit(server, phone=True, locale=locale, lessons=True), set(), []
    phone.sit_as(players[0], table)
    for _ in range(MOVES):
        if not (actors := players[0].look(table)["actors"]) or len(asked) == QUESTIONS:
            break
        update = players[actors[0]].look(table)
        kinds = sorted({move.split()[0] for move in update["legal"]})
        if actors[0] == 0 and tuple(kinds) not in asked:
            asked.add(tuple(kinds))
            phone.wait_for_seq(update["seq"])
            flaws += [f"{'/'.join(kinds)} at {flaw}" for flaw in phone.hidden_controls()]
        kind = chance.choice(kinds)
        move = chance.choice([move for move in update["legal"] if move.split()[0] == kind])
        players[actors[0]].move(table, update, move)
    assert asked
    assert flaws == []


@pytest.mark.parametrize("game", GAMES)
def test_in_a_replay(server, visit, game):
    text, steps = recorded(game, 30)
    phone = visit(server, phone=True)
    phone.page.goto(f"/replay/{upload(server.player(), text).json()['id']}?at=7&seat=0")
    phone.wait_for_seq(min(7, len(steps) - 1))
    assert phone.hidden_controls() == []


def test_a_control_that_is_covered_is_found(server, visit):
    table, players = full_table(server, "nimmt")
    phone = visit(server, phone=True)
    phone.sit_as(players[0], table)
    phone.wait_for_seq(0)
    phone.page.evaluate(COVER_A_CARD)
    assert any("px to tap" in flaw for flaw in phone.hidden_controls())
