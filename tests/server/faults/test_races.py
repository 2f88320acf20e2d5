"""Clients that race or stall, and workers that die. On PostgreSQL the racers use two nodes."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

import psutil
from websockets.sync.client import connect

import hoitoi
from hoitoi.core.chance import ScriptedChance
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record
from tests.night import do, seat_people
from tests.running_server import Socket, eventually

BOMBS = {1: "play 7g 7s 7b 7r", 2: "play 9g 9s 9b 9r", 3: "play ag as ab ar"}


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return [each.result().status_code for each in [pool.submit(*each) for each in requests]]


def test_of_two_tabs_on_one_seat_one_moves_and_both_are_told(server, other_node):
    id, ada, ming = seat_people(server)
    tabs = [ada, ada.at(other_node)]
    with tabs[0].listen(id) as first, tabs[1].listen(id) as second:
        update = first.read()
        assert second.read() == update
        cards = update["legal"][:2]
        answers = at_once(
            *((tab.move, id, update, card) for tab, card in zip(tabs, cards, strict=True))
        )
        assert sorted(answers) == [200, 409]
        shown = first.read_until(seq=update["seq"] + 1)
        assert second.read_until(seq=update["seq"] + 1) == shown
        assert f"play {shown['view']['picks'][0]}" == cards[answers.index(200)]

    update = ming.look(id)  # and the same move from both is made once
    assert at_once((ming.move, id, update), (ming.at(other_node).move, id, update)) == [200, 200]
    assert ming.look(id)["seq"] == update["seq"] + 1


@cache
def three_hands_of_bombs():
    """A deck in order, played until the Mah Jong has been led."""
    setup, chance = hoitoi.catalog()["tichu"].set_up(4, None, {}), ScriptedChance([[*range(56)]])
    step = begin(setup, chance)
    record = Record(setup, step.chance, [])
    gifts = ["give 2g 2s 2b", "give 4b 4r 5g", "give 8g jg js", "give jb jr qg"]
    for seat, text in [*enumerate(["grand no"] * 4), *enumerate(gifts), (0, "play mahjong")]:
        step = advance(step.state, seat, text, chance)
        record.moves.append(Move(seat, step.notation, step.chance))
    return write_record(record, list("ABCD"))


def test_of_racing_bombs_one_lands_and_the_others_are_stale(server, other_node):
    id, *players = seat_people(server, 4, game="tichu", record=three_hands_of_bombs())
    players[2] = players[2].at(other_node)
    seq = players[0].look(id)["seq"]
    answers = at_once(
        *((players[seat].move, id, players[seat].look(id), bomb) for seat, bomb in BOMBS.items())
    )
    assert sorted(answers) == [200, 409, 409]
    for player in players:
        update = player.look(id)
        sizes = [14 if answer == 409 else 10 for answer in answers]
        assert (update["seq"], update["view"]["hand_sizes"][1:]) == (seq + 1, sizes)


def test_a_client_that_never_reads_holds_up_nothing_and_is_owed_one_update(server):
    id, ada = seat_people(server, 1, ["random"], options={"rounds": 20})
    narrow = socket.socket()  # so that the system's buffers soon fill
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    narrow.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}/api/tables/{id}/live"
    with connect(
        url, sock=narrow, create_connection=Socket, max_queue=1, ping_interval=None
    ) as deaf:
        deaf.write(token=ada.token)
        updates = [deaf.read()]
        do(ada, id, "stand-in", seat=0)
        eventually(lambda: ada.look(id)["result"], pause=0.2)
        while updates[-1]["status"] != "over":
            updates.append(deaf.read())
    assert updates[-1]["seq"] - updates[-2]["seq"] > 100
    told = [event for update in updates for event in update["events"]]
    assert told == ada.look(id, since=0)["events"]


def test_a_game_goes_on_when_its_bots_worker_is_killed(server):
    ada = server.player()
    id = ada.open(["random"] * 2, options={"rounds": 10})
    eventually(lambda: ada.look(id)["seq"] > 5, pause=0)
    children = psutil.Process(server.process.pid).children()
    workers = [each for each in children if "resource_tracker" not in " ".join(each.cmdline())]
    assert workers
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    eventually(lambda: ada.look(id)["result"], pause=0.2)
    again = ada.open(["heuristic"] * 2, options={"rounds": 1})
    failures = server.printed().count("A bot failed")
    eventually(lambda: ada.look(again)["result"], pause=0.1)
    assert server.printed().count("A bot failed") <= failures + 1  # fresh workers have taken over
