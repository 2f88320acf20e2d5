"""Writes a new game's record.json and digests.json: `python -m tools.write_playthrough GAME`.

They are what a seed deals, and what a stored record means, in every release. So they are never
written again, least of all to make a test pass.
"""

import json
import sys

from hoitoi._catalog import find_game
from hoitoi.core.record_json import write_record
from tests.games.playthrough import HERE, digest, play


def main(id: str) -> None:
    game = find_game(id)
    folder = HERE / game.id
    if (folder / "digests.json").exists() or (folder / "record.json").exists():
        sys.exit(f"{folder} has its permanent files, and they are never written again.")
    digests = {
        f"{players}-{preset}": digest(game.set_up(players, preset))
        for players in range(game.min_players, game.max_players + 1)
        for preset in game.presets
    }
    folder.mkdir(exist_ok=True)
    (folder / "digests.json").write_text(json.dumps(digests, indent=1) + "\n", "utf-8")
    (folder / "record.json").write_text(write_record(play(game.set_up())[0]), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
