"""Gives a browser its token back: from those that it holds, or else from a cookie.

Safari clears a site's storage after a week without a visit, but keeps a cookie that a server set.
No other route reads the cookie, so no other site's page can act with it.
"""

import re

from litestar import Response, post
from litestar.datastructures import Cookie
from litestar.params import JSONBody

from hoitoi.server.guards.password import secret_in
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import AnyRequest, TheDatabase
from hoitoi.tables.errors import Forbidden, reason

PATH = "/api/app/session"
PREFIX = "hoitoi-"  # then the database's id: one host name may serve several, on any port
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
TOKEN = re.compile(r"[\w-]{1,64}(\.\w{1,64})?", re.ASCII)


@post("/session", status_code=200, cost=2)
async def resume(
    data: JSONBody[shapes.Tokens], request: AnyRequest, database: TheDatabase
) -> Response[shapes.Session]:
    """A token comes back as it was given, so this is no way round a new password."""
    if (origin := request.headers.get("origin")) is None:  # a foreign one is already refused
        raise Forbidden(*reason("origin"))
    id = await database.preferences.database_id()
    by_secret: dict[str, str] = {}
    for token in filter(TOKEN.fullmatch, [*data.tokens, *_in_cookies(request, id)]):
        by_secret.setdefault(secret_in(token), token)
    accepted = await database.players.accepted([*by_secret])
    good = [token for secret, token in by_secret.items() if secret in accepted]
    found = await database.recoveries.reversible([*by_secret])
    recovered = found and shapes.Recovered(by_secret[found[0]], found[1])
    cookies = [_cookie(PREFIX + id, token, origin.startswith("https:")) for token in good[:1]]
    return Response(shapes.Session(id, good, recovered), cookies=cookies)


def _in_cookies(request: AnyRequest, database_id: str) -> list[str]:
    """Another database's come last. They count once it has been restored into this one."""
    names = [name for name in request.cookies if name.startswith(PREFIX)]
    names.sort(key=lambda name: name != PREFIX + database_id)
    return [request.cookies[name] for name in names[: shapes.MOST_TOKENS]]


def _cookie(name: str, token: str, secure: bool) -> Cookie:
    return Cookie(
        name, PATH, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
    )


ROUTES = [resume]
