"""Takes requests to the service's endpoints, for a host that has no web framework."""

import re
from collections.abc import Iterable
from inspect import Parameter
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import convert, json

from hoitoi.tables.api import at_table, coaching, games, own, public, replays, workshop
from hoitoi.tables.api.endpoint import PLACEHOLDER, Endpoint, Meter, RecordFile
from hoitoi.tables.api.problems import problem_for
from hoitoi.tables.errors import Malformed, NotFound, Unidentified, reason
from hoitoi.tables.log.entries import Player
from hoitoi.tables.service import TableService

PUBLIC = public.api
# To the web app
PRIVATE = [*games.api, *at_table.api, *coaching.api, *replays.api, *own.api, *workshop.api]


class Response(NamedTuple):
    status: int
    body: bytes  # JSON, and a `Problem` from status 400; empty with 204
    file_name: str | None = None  # under which to save it


class Dispatcher:
    def __init__(self, service: TableService, own_endpoints: Iterable[Endpoint] = ()) -> None:
        """The host's own endpoints come before the service's."""
        self._service = service
        self._routes = [
            (re.compile(f"{each.method} " + PLACEHOLDER.sub(r"(?P<\1>[^/]+)", each.path)), each)
            for each in (*own_endpoints, *PUBLIC, *PRIVATE)
        ]

    async def request(
        self, method: str, url: str, player: Player | None = None, body: bytes = b""
    ) -> Response:
        """`url` is a path with its query. The host says who is calling. Nothing is raised."""
        try:
            endpoint, texts = self._find(method, url)
            if player is None and "player" in endpoint.signature.parameters:
                raise Unidentified(*reason("no_token"))
            arguments = {
                name: await self._argument(parameter, texts, player, body)
                for name, parameter in endpoint.signature.parameters.items()
            }
            answer = await endpoint.handler(**arguments)
            if isinstance(answer, RecordFile):
                return Response(200, answer.content, answer.name)
            return (
                Response(200, json.encode(answer)) if endpoint.status == 200 else Response(204, b"")
            )
        except Exception as error:
            problem = problem_for(error)
            return Response(problem.status, json.encode(problem))

    def _find(self, method: str, url: str) -> tuple[Endpoint, dict[str, str]]:
        """With what the path and the query say, by name."""
        _, _, path, query, _ = urlsplit(url)
        for pattern, endpoint in self._routes:
            if match := pattern.fullmatch(f"{method} {path}"):
                in_path = {name: unquote(text) for name, text in match.groupdict().items()}
                return endpoint, dict(parse_qsl(query, keep_blank_values=True)) | in_path
        raise NotFound(*reason("bad_request", detail="Not Found"))

    async def _argument(
        self, parameter: Parameter, texts: dict[str, str], player: Player | None, body: bytes
    ) -> Any:
        async def read_file() -> bytes:
            return body

        match parameter.name:
            case "service":
                return self._service
            case "player" | "visitor":
                return player
            case "live":
                return await self._service.tables.find(texts["id"])
            case "meter":
                return Meter()
            case "read_file":
                return read_file
            case "data":
                return json.decode(body or b"null", type=parameter.annotation, strict=False)
            case name if name in texts:
                return convert(texts[name], parameter.annotation, strict=False)
            case name if parameter.default is Parameter.empty:
                raise Malformed(*reason("bad_request", detail=f"{name} is missing"))
        return parameter.default
