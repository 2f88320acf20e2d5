"""Past games, head-to-head results, ladders and saved rules."""

from tests.night import do, seat_people
from tests.running_server import play_to_the_end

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
