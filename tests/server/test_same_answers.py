"""The server's routes and the dispatcher are made from the same endpoints, and answer alike."""

from hoitoi.tables.api.dispatcher import PRIVATE, PUBLIC
from hoitoi.tables.api.endpoint import PLACEHOLDER
from hoitoi.tables.memory_store import MemoryStore
from tests.tables.test_service import ADA, SHORT_GAME, Client, run

IN_PATH = {"game": "nimmt", "language": "zh-Hant", "at": "0"}


def requests_about(id):
    """Each endpoint with no body, with a wrong one and with a bad query; then some strays."""
    for endpoint in (*PUBLIC, *PRIVATE):
        path = PLACEHOLDER.sub(lambda part: IN_PATH.get(part[1], id), endpoint.path)[len("/api") :]
        if endpoint.handler.__name__ in ("close", "start_with_bots"):
            continue  # they would change the table for the others
        if "data" in endpoint.signature.parameters:
            yield from ((endpoint.method, path, body) for body in (b"{", b"[1]", b'{"seat": "x"}'))
        yield from ((endpoint.method, path + query, b"") for query in ("", "?seat=x", "?seat=7"))
    yield "GET", "/tables/nothing", b""
    yield "GET", "/app/texts/fr", b""
    yield "GET", "/no/such/path", b""


def test_each_endpoint_refuses_alike_at_a_server_and_without_one(server):
    seats, ada = ["human"] * 2, server.player()

    def at_the_server(method, path, body, known):
        headers = {"Authorization": f"Bearer {ada.token}"} if known else {}
        answer = server.http.request(method, f"/api{path}", content=body, headers=headers)
        return answer.status_code, answer.json()["key"] if answer.is_error else None

    async def compare(client):
        here, there = await client.open(*seats), ada.open(seats, **SHORT_GAME)
        differences, statuses = [], set()
        for local, remote in zip(requests_about(here), requests_about(there), strict=True):
            # A request with two faults may be refused for either.
            for caller in [client] if local[2] or "?" in local[1] else [client, nobody(client)]:
                status, answer = await caller.ask(*local)
                served = at_the_server(*remote, known=caller is client)
                statuses.add(status)
                if (status, answer["key"] if status >= 400 else None) != served:
                    differences.append((local, caller is client, status, served))
        assert differences == []
        assert statuses >= {200, 400, 401, 403, 404, 409}

    run(compare, MemoryStore(), [ADA])


def nobody(client):
    return Client(client.service, None)
