from tests.running_server import Server, play_to_the_end


def test_an_acknowledged_move_survives_a_kill_and_the_bots_go_on(tmp_path):
    with Server(tmp_path, "--pace", "0") as server:
        ada, ming = server.player("Ada"), server.player("Ming")
        id = ada.open(["human", "human", "heuristic"], options={"rounds": 1})
        ming.post(f"/tables/{id}/join")
        before = ada.look(id)
        assert ada.move(id, before).status_code == 200
        server.kill()

        stored = b"".join(path.read_bytes() for path in server.data.iterdir())
        assert b"Ada" in stored
        assert ada.token.encode() not in stored

        server.start()
        assert ada.look(id)["view"]["hand"] == before["view"]["hand"][1:]
        assert ada.move(id, before).status_code == 200  # sent again, as by a phone that was unsure
        assert len(ada.look(id)["view"]["hand"]) == 9
        play_to_the_end(id, ada, ming)
