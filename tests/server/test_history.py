"""Past games, head-to-head results, ladders and saved rules."""

from tests.night import ask, do, recorded, room, seat_people, upload
from tests.running_server import Server, eventually, play_to_the_end

QUICK = {"rounds": 1}


def rung(player):
    ladder = player.get("/app/ladders/nimmt").json()
    return next((each for each in ladder if each["mine"]), None)


def test_a_finished_game_counts_once_for_each_player(server):
    id, ada, ming = seat_people(server, options=QUICK)
    play_to_the_end(id, ada, ming)
    do(ada, id, "say", text="good game")
    do(ada, id, "close")
    hers, his = ada.look(id)["result"]["scores"]

    (game,) = ada.get("/app/me/games").json()
    assert (game["id"], game["ending"], game["rated"]) == (id, "finished", True)
    assert (game["won"], game["place"]) == (hers >= his, 1 + (hers < his))
    assert ada.get("/app/me/games", game="court").json() == []
    assert ada.get("/app/me/games", before=game["finished_at"]).json() == []
    results = {"ahead": hers > his, "level": hers == his, "behind": hers < his, "together": 0}
    assert ada.get("/app/me/rivals").json() == [{"name": "Ming", **results}]
    assert rung(ada)["games"] == rung(ming)["games"] == 1
    assert (rung(ada)["rating"] > rung(ming)["rating"]) == (hers > his)


def test_an_unrated_game_is_in_the_history_but_not_on_the_ladder(server):
    id, ada = seat_people(server, 1, ["random"], options=QUICK)
    ada.move(id, ada.look(id))
    do(ada, id, "ask-undo")
    play_to_the_end(id, ada)
    assert [game["rated"] for game in ada.get("/app/me/games").json()] == [False]
    assert rung(ada) is None


def test_history_is_for_those_who_played(server):
    id, ada, ming, wei = seat_people(server, 3, options=QUICK, host_starts=True)
    zoe, bo = server.player("Zoe"), server.player("Bo")
    for leaver, heir in [(ada, zoe), (ming, bo)]:  # the host too
        do(leaver, id, "remove", seat=leaver.look(id)["seat"])
        heir.post(f"/tables/{id}/join")
    do(ada, id, "start")
    do(ada, id, "remove", seat=bo.look(id)["seat"])
    play_to_the_end(id, wei, zoe)
    listed = [len(each.get("/app/me/games").json()) for each in (ada, ming, wei, zoe, bo)]
    assert listed == [0, 0, 1, 1, 1]
    assert wei.get("/app/me/games").json()[0]["sides"] == 3


def test_a_game_among_bots_is_in_the_history_of_whoever_opened_it(server):
    ada = server.player()
    play_to_the_end(id := ada.open(["random", "random"], options=QUICK), ada)
    assert [game["id"] for game in ada.get("/app/me/games").json()] == [id]


def test_the_ladder_is_thirty_rows_and_names_only_those_one_has_played_with(tmp_path, new_database):
    def names(answer):
        return sorted(each["chair"]["name"] for each in answer.json() if each["chair"]["name"])

    with Server(tmp_path, "--pace", "0", database=new_database()) as server:
        id, ada, ming = seat_people(server, options=QUICK)
        play_to_the_end(id, ada, ming)
        assert names(ada.get("/app/ladders/nimmt")) == ["Ada", "Ming"]
        for stranger in (server.player("Eve").get, lambda path: server.http.get(f"/api{path}")):
            chairs = [each["chair"] for each in stranger("/app/ladders/nimmt").json()]
            assert [(chair["name"], chair["bot"]) for chair in chairs] == [(None, None)] * 2

        tied = ", ".join(f"('nimmt', 'other {number}', 40, 2, 9)" for number in range(40))
        server.sql(f"INSERT INTO ratings VALUES {tied}")
        ladder = ada.get("/app/ladders/nimmt").json()
        assert [(each["place"], each["mine"]) for each in ladder[:-1]] == [(1, False)] * 30
        assert (ladder[-1]["place"] > 40, ladder[-1]["mine"]) == (True, True)


def test_the_table_that_awaits_me_comes_first_among_any_number(server):
    id, ada, _ = seat_people(server)
    for _ in range(35):
        ada.open(["human", "human"])
    tables = ada.get("/app/me/tables").json()
    assert (len(tables), tables[0]["id"], tables[0]["my_turn"]) == (36, id, True)


def test_a_rematch_is_listed_for_those_whom_it_awaits(server):
    id, ada, ming, wei = seat_people(server, 3)
    do(ada, id, "close")
    again = ming.post(f"/app/tables/{id}/rematch").json()["id"]

    def listed(player):
        return [(each["id"], each["invited"]) for each in player.get("/app/me/tables").json()]

    assert [listed(ada), listed(ming), listed(wei)] == [[(again, each)] for each in (1, 0, 1)]
    for newcomer in (server.player("Zoe"), ada):
        newcomer.post(f"/tables/{again}/join")
    do(ada, again, "close")
    assert listed(wei) == []
    assert [game["id"] for game in wei.get("/app/me/games").json()] == [id]


def test_a_table_at_which_a_claim_has_moved_my_seat_comes_first(server):
    id, ada, ming, wei = seat_people(server, 3)
    ada.open(["human", "random"])
    do(server.player("Eve"), id, "claim", seat=0)
    for voucher in (ming, wei):
        do(
            voucher,
            id,
            "answer-claim",
            claimant=room(voucher, id)["claims"][0]["claimant"],
            yes=True,
        )
    assert [each["lost"] for each in ada.get("/app/me/tables").json()] == [True, False]


def test_an_upload_is_deleted_by_its_uploader_alone(server, other_node):
    played, ada, ming = seat_people(server)
    do(ada, played, "close")
    id = upload(ada, recorded("nimmt", 4)[0]).json()["id"]
    server.sql("INSERT INTO reviews VALUES (:id, 0, 'a', 0, '{}', NULL)", id=id)
    assert ada.at(other_node).look(id)["status"] == "over"
    assert [ask(ming, id, "delete-upload"), ask(ada, played, "delete-upload")] == [403, 403]
    do(ada, id, "delete-upload")
    assert [game["id"] for game in ada.get("/app/me/games").json()] == [played]
    assert ask(ada, id, "delete-upload") == 404
    eventually(lambda: ada.at(other_node).get(f"/tables/{id}/record").status_code == 404)
    assert server.sql("SELECT count(*) FROM entries WHERE table_id = :id", id=id) == [(0,)]


def test_house_rules_are_saved_replaced_and_forgotten_by_name(server):
    ada = server.player()

    def save(name, **options):
        rules = {"game": "nimmt", "preset": "house", "players": 4, "options": options}
        return ada.post("/app/me/rules", name=name, **rules).status_code

    assert [save("週五", limit=33), save("週五", limit=44), save("Odd", limit="x"), save(" ")] == [
        204,
        204,
        422,
        422,
    ]
    (saved,) = ada.get("/app/me/rules").json()
    id = ada.open(["human", "random"], preset=saved["preset"], options=saved["options"])
    assert ada.look(id)["options"]["limit"] == 44
    assert server.player("Ming").get("/app/me/rules").json() == []
    ada.post("/app/me/forget-rules", game="nimmt", name="週五")
    assert ada.get("/app/me/rules").json() == []
