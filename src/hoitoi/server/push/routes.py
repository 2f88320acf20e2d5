"""A device turns its notices on and off."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from hoitoi.core.errors import Refusal
from hoitoi.server.guards.identity import secret_of
from hoitoi.server.players.shapes import Code
from hoitoi.server.push.encryption import seal
from hoitoi.server.push.notifier import Notifier
from hoitoi.server.push.services import is_push_service
from hoitoi.server.routes.dependencies import AnyRequest, Caller, TheDatabase, TheService
from hoitoi.storage.push import Subscription
from hoitoi.tables.errors import Forbidden, Malformed, reasons_of

reason = reasons_of(__package__)

TheNotifier = NamedDependency[Notifier]


class PushKey(Struct):
    key: Annotated[str, Meta(description="The `applicationServerKey`, in base64url.")]


class DeviceKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class NewSubscription(Struct):
    endpoint: str
    keys: DeviceKeys
    language: Literal["en", "zh-Hant", "zh-Hans"]


class Arrival(Struct):
    as_another: Annotated[bool, Meta(description="The code is good, and another player's.")]


@get("/push", cost=5)
async def push_key(player: Caller, notifier: TheNotifier) -> PushKey:
    return PushKey((await notifier.keys()).for_browsers)


@post("/push/subscribe", status_code=204, cost=50)
async def subscribe(
    data: JSONBody[NewSubscription],
    request: AnyRequest,
    player: Caller,
    database: TheDatabase,
    service: TheService,
    notifier: TheNotifier,
) -> None:
    """A page does this at each visit, since its language or its endpoint may have changed."""
    if not is_push_service(data.endpoint):
        raise Forbidden(*reason("push_service"))
    origin = request.headers.get("origin") or f"{request.url.scheme}://{request.url.netloc}"
    new = Subscription(data.endpoint, data.keys.p256dh, data.keys.auth, data.language, origin)
    try:
        await asyncio.to_thread(seal, b"", new, await notifier.keys(), 0, "")
    except ValueError:
        raise Malformed(*reason("push_keys")) from None
    if await database.push.subscribe(secret_of(request), player, new):
        for id, _ in await database.tables.open_for(player, None):
            with suppress(Refusal):
                notifier.attend(await service.tables.find(id))


@post("/push/unsubscribe", status_code=204)
async def unsubscribe(request: AnyRequest, player: Caller, database: TheDatabase) -> None:
    await database.push.unsubscribe(secret_of(request))


@post("/push/arrive", status_code=200)
async def arrive(data: JSONBody[Code], player: Caller, database: TheDatabase) -> Arrival:
    """From a notice, in a browser that is a player already. Any other gives the code to `/link`."""
    return Arrival(not await database.push.discard_own_code(data.code, player))


ROUTES = [push_key, subscribe, unsubscribe, arrive]
