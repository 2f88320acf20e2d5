import re

import pytest

from tests.night import recorded, seat_people, upload


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [("gzip, deflate", "gzip"), ("gzip, br", "br"), ("br;q=0, gzip;q=0.5", "gzip"), ("", None)],
)
def test_a_file_comes_in_the_smallest_form_that_the_browser_reads(server, accepted, sent):
    script = re.search(r'src="(/assets/.*?)"', server.http.get("/").text)[1]
    plain = server.http.get(script, headers={"Accept-Encoding": "identity"})
    answer = server.http.head(script, headers={"Accept-Encoding": accepted})
    assert answer.headers.get("Content-Encoding") == sent
    assert answer.headers["Vary"] == "Accept-Encoding"
    assert "immutable" in answer.headers["Cache-Control"]
    assert (int(answer.headers["Content-Length"]) < len(plain.content) / 2) == bool(sent)
    assert server.http.get(script, headers={"Accept-Encoding": "gzip"}).content == plain.content


@pytest.mark.parametrize("path", ["games", "texts/zh-Hant", "texts/en/nimmt"])
def test_texts_and_games_are_sent_once(server, path):
    def get(tag):
        return server.http.get(f"/api/app/{path}", headers={"If-None-Match": tag})

    first = get('"an older version"')
    assert first.headers["Content-Encoding"] == "gzip"
    assert set(first.headers["Cache-Control"].split(", ")) == {"private", "no-cache"}
    again = get(first.headers["ETag"])
    assert (first.status_code, again.status_code, again.content) == (200, 304, b"")


def test_a_finished_game_is_compressed_but_nothing_that_holds_a_secret(server):
    playing, ada, _ = seat_people(server, record=recorded("nimmt", 40)[0])
    over = upload(ada, recorded("nimmt")[0]).json()["id"]
    for path in (f"/tables/{over}/record", f"/app/tables/{over}/steps"):
        answer = ada.get(path)
        assert answer.num_bytes_downloaded < len(answer.content) / 3
        assert answer.headers["Cache-Control"] == "no-store"
    assert "Content-Encoding" not in ada.get(f"/tables/{playing}", since=0).headers
