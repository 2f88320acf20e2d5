"""A real server that deals a known deck in the first round."""

import os
import sys
from functools import partial
from pathlib import Path
from unittest import mock

from hoitoi.cli import main
from hoitoi.core.chance import ScriptedChance
from hoitoi.games.tichu.rules.cards import NAMES
from tests.running_server import Server, eventually

# Each seat's cards after the exchange. The first three come from the previous seat, the partner
# and the next seat.
HANDS = [
    "2g 10r 3s mahjong 4b 5r 6g 7s 8b jg qs kb ar dragon",
    "2s jb 3b 4r 4s 5g 6s 9g 9s 9b 9r kg as phoenix",
    "2b qg 3r 4g 5s 6b 7r 8g 10g 10s jr ks ab dog",
    "2r qr 3g 5b 6r 7g 7b 8s 8r 10b js qb kr ag",
]


def stacked_server(folder, pace):
    command = (sys.executable, "-m", __name__)
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[3]), *sys.path])}
    return Server(folder, "--pace", str(pace), command=command, env=env)


def four_people_sit(server, **table):
    players = [server.player(name) for name in ("Ada", "阿明", "Christabella", "大頭")]
    id = players[0].open(["human"] * 4, "tichu", **table)
    for player in players[1:]:
        player.post(f"/tables/{id}/join")
    return id, players


def gifts_of(seat, hands=HANDS):
    return [hands[(seat + step) % 4].split()[step - 1] for step in (1, 2, 3)]


def stacked_deck(hands=HANDS):
    dealt = [name for seat in range(4) for name in hands[seat].split()[3:] + gifts_of(seat, hands)]
    return [NAMES.index(name) for name in dealt]


def exchange(table, players):
    """Brings a table to its first lead."""
    for words in ["grand no", "give"]:
        for seat, player in enumerate(players):
            text = " ".join([words, *gifts_of(seat)]) if words == "give" else words
            make(table, player, text)


def make(table, player, text):
    """A move, as soon as it is legal."""

    def accepted():
        update = player.look(table)
        return text in update["legal"] and player.move(table, update, text).status_code == 200

    eventually(accepted)


if __name__ == "__main__":
    deck = stacked_deck()
    with mock.patch("hoitoi.tables.requests.seating.SystemChance", partial(ScriptedChance, [deck])):
        main()
