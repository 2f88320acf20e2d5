"""The host's powers, stand-ins, shared devices, and ways back to a seat."""

from tests.games.every_game import every_game
from tests.night import ask, do, recorded, room, seat_people
from tests.running_server import Player, eventually


def names(player, table):
    return [chair["name"] for chair in player.look(table)["chairs"]]


def test_the_host_pairs_the_partners_and_then_no_lots_are_drawn(server):
    ada, ming, wei = (server.player(name) for name in ("Ada", "Ming", "Wei"))
    id = ada.open(["human", "human", "human", "random"], "tichu", shuffle_seats=True)
    ming.post(f"/tables/{id}/join")
    assert room(ada, id)["teams"] == [0, 1, 0, 1]
    assert ask(ming, id, "swap", seat=1, other=2) == 403
    assert ask(ada, id, "swap", seat=1, other=4) == 422
    do(ada, id, "swap", seat=1, other=2)
    assert wei.post(f"/tables/{id}/join").json()["status"] == "waiting"
    assert ask(ming, id, "start") == 403
    do(ada, id, "start")
    assert names(ada, id) == ["Ada", "Wei", "Ming", None]
    assert ask(ada, id, "swap", seat=0, other=1) == 409


def test_whoever_gets_up_or_is_asked_to_may_sit_again_unless_the_host_says_not(server):
    id, ada, ming = seat_people(server, host_starts=True)
    assert ask(ming, id, "remove", seat=0) == 403
    for player in (ming, ada):
        do(player, id, "remove", seat=1)
        assert ming.post(f"/tables/{id}/join").json()["seat"] == 1
    do(ada, id, "remove", seat=1, for_good=True)
    assert ming.post(f"/tables/{id}/join").json()["key"] == "refuse.removed"


def test_freeing_a_seat_removes_nobody_from_a_game_that_has_just_started(server):
    id, ada, ming = seat_people(server)
    assert ask(ada, id, "remove", seat=1, while_waiting=True) == 409
    assert ming.look(id)["seat"] == 1


def test_a_player_removed_in_play_becomes_a_spectator_at_once(server):
    id, ada, ming = seat_people(server)
    with ming.listen(id, seat=1) as socket:
        before = socket.read()
        do(ada, id, "remove", seat=1)
        after = socket.read()
    assert (after["seat"], after["view"]["seat"], after["rated"]) == (None, None, False)
    assert ming.move(id, before).status_code == 403
    assert ask(ming, id, "claim", seat=0) == 403
    eventually(lambda: ada.look(id)["actors"] == [0])


def test_a_closed_table_takes_no_move_and_has_no_result(server):
    id, ada, ming = seat_people(server)
    before = ming.look(id)
    assert ask(ming, id, "close") == 403
    do(ada, id, "close")
    after = ming.look(id)
    assert (after["status"], after["closed"], after["result"]) == ("over", True, None)
    assert after["legal"] == after["actors"] == ming.get("/app/me/tables").json() == []
    assert ming.move(id, before).json()["key"] == "refuse.closed"
    assert [game["ending"] for game in ming.get("/app/me/games").json()] == ["closed"]


def test_a_table_can_be_closed_before_it_starts(server):
    ada = server.player()
    id = ada.open(["human", "human"])
    do(ada, id, "close")
    assert server.player("Ming").post(f"/tables/{id}/join").json()["key"] == "refuse.closed"
    assert ada.get(f"/tables/{id}/record").status_code == 409


def test_a_bot_stands_in_only_for_someone_who_is_away(server):
    id, ada, ming, wei = seat_people(server, 3)
    with ada.listen(id) as hers:
        hers.read()
        with ming.listen(id) as his:
            his.read()
            assert room(wei, id)["present"] == [0, 1]
            assert ask(ada, id, "stand-in", seat=1) == 403
        eventually(lambda: room(wei, id)["present"] == [0])
        assert ask(wei, id, "stand-in", seat=1) == 403  # while the host is there to decide
        do(ada, id, "stand-in", seat=1)
    eventually(lambda: ada.look(id)["actors"] == [0, 2])
    assert ming.look(id)["chairs"][1]["stand_in"]
    do(ming, id, "back")
    assert not ming.look(id)["chairs"][1]["stand_in"]


@every_game
def test_a_stand_in_plays_any_game_and_gives_the_seat_back(server, game):
    id, *people = seat_people(server, game.min_players, game=game.id)
    seat = people[0].look(id)["actors"][0]
    player = people[seat]
    do(player, id, "stand-in", seat=seat)
    eventually(lambda: seat not in player.look(id)["actors"])
    do(player, id, "back")
    update = player.look(id, since=0)
    assert (update["seat"], update["chairs"][seat]["stand_in"]) == (seat, False)
    assert update["events"][-1]["id"] == "table.returned"


@every_game
def test_a_shared_screen_is_told_no_more_than_a_spectator(server, game):
    ada = server.player()
    text, _ = recorded(game.id, 6)
    id = ada.open(["human"] * game.min_players, game.id, record=text)
    for _ in range(1, game.min_players):
        do(ada, id, "guest", name="Guest")
    public = server.http.get(f"/api/tables/{id}?since=0").json()
    with ada.listen(id, watch=True) as socket:
        shown = socket.read()
    assert shown == {**public, "seats": list(range(game.min_players)), "is_host": True}


def test_on_a_shared_device_each_hand_has_its_own_log(server):
    ada = server.player()
    id = ada.open(["human", "human"], "dominion")
    do(ada, id, "guest", name="Ming")
    while (update := ada.look(id, seat=0))["actors"] == [0]:
        ada.move(id, update, "end")
    hers, his = (ada.look(id, seat=seat, since=0) for seat in (0, 1))
    public = server.http.get(f"/api/tables/{id}?since=0").json()["events"]
    assert {event["args"]["seat"] for event in hers["events"] if event not in public} == {0}
    assert all(event in public or event["args"]["seat"] == 1 for event in his["events"])
    assert not hers["rated"]


def test_a_claim_gives_nothing_until_all_the_others_vouch_and_can_be_undone(server):
    id, ada, lost, wei = seat_people(server, 3)
    hand, found = lost.look(id)["view"]["hand"], server.player("Player")
    assert ask(wei, id, "claim", seat=1) == 409
    do(found, id, "claim", seat=1)
    claimant = room(found, id)["claiming"]["claimant"]
    assert ask(found, id, "answer-claim", claimant=claimant, yes=True) == 403
    do(ada, id, "answer-claim", claimant=claimant, yes=True)
    assert found.look(id)["seat"] is None

    do(wei, id, "answer-claim", claimant=claimant, yes=True)
    assert found.look(id)["view"]["hand"] == hand
    assert (lost.look(id)["seat"], names(ada, id)[1]) == (None, "Ming")
    assert [table["id"] for table in found.get("/app/me/tables").json()] == [id]
    with found.listen(id) as socket:
        assert socket.read()["seat"] == 1
        do(lost, id, "claim", seat=1)
        assert socket.read()["view"]["seat"] is None
    assert lost.look(id)["view"]["hand"] == hand


def test_an_opponent_cannot_take_the_seat_of_a_host_who_is_away(server):
    id, ada, ming = seat_people(server)
    second = server.player("Player")
    do(second, id, "claim", seat=0)
    claimant = room(ada, id)["claims"][0]["claimant"]
    assert ask(ming, id, "answer-claim", claimant=claimant, yes=True) == 403
    do(ada, id, "answer-claim", claimant=claimant, yes=True)
    assert second.look(id)["is_host"]


def test_a_personal_link_works_once_and_leaves_the_first_device_seated(server):
    id, ada, _ = seat_people(server)
    made = ada.request("POST", "/app/me/link", {"Host": f"table.test:{server.port}"}).json()
    code = made["links"][0]["url"].partition("#")[2]
    followed = server.http.post("/api/app/link", json={"code": code}).json()
    assert followed["name"] == "Ada"
    assert Player(server, followed["token"]).look(id) == ada.look(id)
    assert ada.look(id)["seat"] == 0
    assert server.http.post("/api/app/link", json={"code": code}).status_code == 404


def test_a_rematch_keeps_the_guests_and_the_clock(server):
    ada = server.player()
    id = ada.open(["human", "random", "human"], move_seconds=600)
    do(ada, id, "guest", name="Ming")
    do(ada, id, "close")
    again = ada.post(f"/app/tables/{id}/rematch").json()
    assert (again["status"], again["move_seconds"]) == ("playing", 600)
    assert (names(ada, again["id"]), room(ada, again["id"])["guests"]) == (
        ["Ada", None, "Ming"],
        [2],
    )
