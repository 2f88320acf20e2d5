from hoitoi.core.record_json import write_record
from tests.night import ask, do, room, seat_people, upload
from tests.running_server import Server, eventually
from tests.staged import costly_take


def hint(player, table):
    return player.get(f"/app/tables/{table}/advice")


def test_the_levels_lead_the_lobby_keep_their_names_and_are_rated(server):
    for game in server.http.get("/api/app/games").json():
        assert game["bots"][0] == "heuristic"
        assert len(game["levels"]) == 3
        assert {*game["levels"], "policy", "search:quick", "search"} <= {*game["bots"]}
    ada = server.player()
    for bot, shown, rated in [
        ("Search:QUICK", "search:quick", True),
        ("policy", "policy", True),
        ("search:9", "search", False),
    ]:
        table = ada.open(["human", bot])
        assert (ada.look(table)["chairs"][1]["bot"], ada.look(table)["rated"]) == (shown, rated)
        eventually(lambda table=table: ada.look(table)["actors"] == [0])


def test_a_learner_is_marked_openly_and_given_hints(server):
    table, host, ming = seat_people(server)
    assert (hint(ming, table).status_code, ming.look(table)["rated"]) == (403, True)
    assert (room(host, table)["may_mark"], room(ming, table)["may_mark"]) == ([0, 1], [])
    assert ask(ming, table, "learner", seat=1, learner=True) == 403
    assert ask(host, table, "learner", seat=2, learner=True) == 403

    do(host, table, "learner", seat=1, learner=True)
    seen = server.player("Onlooker").look(table, since=0)
    assert [chair["learner"] for chair in seen["chairs"]] == [False, True]
    assert (seen["events"][-1]["id"], seen["rated"]) == ("table.learner", False)
    assert (host.look(table)["hints"], hint(host, table).status_code) == (False, 403)

    update, given = ming.look(table), hint(ming, table).json()
    moves, chances = zip(*((s["move"], s["chance"]) for s in given["suggestions"]), strict=True)
    assert (given["turn"], len(set(moves) & set(update["legal"]))) == (update["turn"], 3)
    assert list(chances) == sorted(chances, reverse=True)
    assert hint(ming, table).json() == given
    ming.move(table, update, moves[0])
    assert hint(ming, table).status_code == 409

    do(ming, table, "learner", seat=1, learner=False)
    assert (hint(ming, table).status_code, ming.look(table)["rated"]) == (403, False)


def test_a_mark_made_while_waiting_follows_its_player_and_needs_leave_of_the_table(server):
    host, ming = server.player(), server.player("Ming")
    table = host.open(["human"] * 3)
    ming.post(f"/tables/{table}/join")
    do(ming, table, "learner", seat=1, learner=True)
    do(host, table, "swap", seat=1, other=2)
    do(host, table, "start")
    assert (ming.look(table)["seat"], ming.look(table)["hints"]) == (2, True)

    strict = host.open(["human", "heuristic"], hints=False)
    assert ask(host, strict, "learner", seat=0, learner=True) == 403
    assert hint(host, strict).status_code == 403


def look_at_review(server, table, seat=0):
    return server.http.get(f"/api/app/tables/{table}/review", params={"seat": seat})


def finished_review(server, table):
    def finished():
        review = look_at_review(server, table).json()
        return review["progress"] == 1 and review

    return eventually(finished, pause=0.2)


def test_a_review_waits_for_the_end_and_for_a_seat_that_exists(server):
    table, host, _ = seat_people(server)
    assert (ask(host, table, "review"), look_at_review(server, table).status_code) == (403, 403)
    do(host, table, "close")
    assert [look_at_review(server, table, seat).status_code for seat in (-1, 2)] == [422, 422]
    assert not look_at_review(server, table).json()["asked"]
    do(host, table, "review?seat=0")
    review = finished_review(server, table)
    assert (len(review["points"]), review["judged"], review["mistakes"]) == (1, 0, [])


def test_an_uploads_review_goes_on_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        table = upload(ada, write_record(costly_take(), ["Ada", "Ming"])).json()["id"]
        do(ada, table, "review?seat=0")
        server.kill()
        assert server.sql("SELECT part FROM reviews WHERE due_at IS NOT NULL")
        server.start()
        review = finished_review(server, table)
        assert [point["at"] for point in review["points"]] == [0, 1, 2, 3]
        assert review["mistakes"][0]["played"]["move"] == "take 1"
        do(server.player("Ming"), table, "review?seat=0")
        assert look_at_review(server, table).json() == review
