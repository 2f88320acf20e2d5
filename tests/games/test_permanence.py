"""Law 1 across builds and releases: these run compiled and uncompiled, against the same files."""

import json

from hoitoi._catalog import find_game
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from tests.games.every_game import every_game, every_table
from tests.games.playthrough import HERE, digest


@every_table
def test_a_seed_deals_what_it_always_has(game, players, preset):
    digests = json.loads((HERE / game.id / "digests.json").read_text("utf-8"))
    assert digest(game.set_up(players, preset)) == digests[f"{players}-{preset}"]


@every_game
def test_a_stored_record_still_opens(game):
    record, _ = read_record((HERE / game.id / "record.json").read_text("utf-8"), find_game)
    notations = [step.notation for step in replay(record)]
    assert notations[1:] == [move.notation for move in record.moves]
