"""What a host types for a new table."""

from tests.night import do, seat_people

LONGEST_STRATEGY = 'buy = "行省/金幣/銀幣"\n'.ljust(19_999, "\n") + "#"


def test_a_table_takes_the_longest_strategy_that_the_manual_allows(server):
    ada = server.player()
    id = ada.open(["human", f"buys:{LONGEST_STRATEGY}"], "dominion")
    assert ada.look(id)["chairs"][1]["bot"] == "buys"
    mistaken = LONGEST_STRATEGY.replace("金幣", "白金")
    for text, key in [(LONGEST_STRATEGY + "#", "strategy_too_long"), (mistaken, "unknown_card")]:
        seats = ["human", f"buys:{text}"]
        answer = ada.post("/tables", game="dominion", seats=seats)
        assert (answer.status_code, answer.json()["key"]) == (422, f"refuse.{key}")


def test_a_kingdom_is_read_for_the_form_and_for_a_table(server):
    ada, typed, cards = server.player(), "Throne Room、女巫", ["throne_room", "witch"]
    read = ada.post("/app/games/dominion/read-option", option="kingdom", text=typed)
    assert read.json() == {"value": cards}
    id = ada.open(["human"] * 2, "dominion", options={"kingdom": typed})
    assert ada.look(id)["options"]["kingdom"] == cards


def test_options_with_bots_hold_only_if_a_bot_sits_at_the_start(server):
    asked = {"options": {"epidemics": 5}, "options_with_bots": {"hands": "open"}}
    id, ada, _ = seat_people(server, game="pandemic", **asked)
    assert ada.look(id)["view"]["options"]["hands"] == "by_level"
    id = ada.open(["human"] * 2, "pandemic", **asked)
    do(ada, id, "start")
    assert ada.look(id)["view"]["options"]["hands"] == "open"
    asked["options_with_bots"] = {"hands": "up"}
    assert ada.post("/tables", game="pandemic", seats=["human"] * 2, **asked).status_code == 422


def test_a_request_in_countless_parts_is_refused_before_it_is_parsed(server):
    for part in ("[],", '"",'):
        body = '{"seats": [], "record": {"steps": [' + part * 900_000
        answer = server.player().request("POST", "/tables", content=body)
        assert (answer.status_code, answer.json()["key"]) == (413, "refuse.too_many_parts")
