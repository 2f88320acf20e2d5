"""Refuses JSON that is too large, too deep or in too many parts, before it is parsed."""

from typing import Any

from litestar import Request
from litestar.exceptions import InternalServerException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge

from hoitoi._nesting import DEEPEST_NESTING, is_too_deep
from hoitoi.tables.errors import Malformed, TooLarge, reason

# Parsing holds up every table, and takes longer for each list, object or text. The record of the
# longest game has under half as many.
MOST_CONTAINERS = 400_000
MOST_QUOTES = 1_600_000


class CheckedRequest(Request[Any, Any, Any]):
    async def body(self) -> bytes:
        try:
            body = await super().body()
        except RequestEntityTooLarge:
            most = self.route_handler.resolve_request_max_body_size() or 0
            raise TooLarge(*reason("too_large", most=most // 1024)) from None
        except InternalServerException:  # the client has gone, which is no fault of the server's
            raise Malformed(*reason("bad_request", detail="the body is cut short")) from None
        return body if self.route_handler.opt.get("takes_a_file") else shallow(body)


def shallow(json: bytes) -> bytes:
    if json.count(b"[") + json.count(b"{") > MOST_CONTAINERS or json.count(b'"') > MOST_QUOTES:
        raise TooLarge(*reason("too_many_parts"))
    if is_too_deep(json):
        raise Malformed(*reason("too_deep", most=DEEPEST_NESTING))
    return json
