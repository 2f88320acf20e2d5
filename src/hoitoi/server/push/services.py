"""The browsers' push services. A client names the endpoint, so no other host is ever called."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import httpx

HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most that are built on it
    r"jmt17\.google\.com",  # Chromium
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
# Matched as text, and so strictly that no two parsers of addresses could read it differently.
ENDPOINT = re.compile(rf"https://({'|'.join(HOSTS)})/[\w.~%:/?=&+-]{{1,2000}}", re.ASCII)
ANSWER_SECONDS = 20


class Parcel(NamedTuple):
    endpoint: str
    headers: dict[str, str]
    body: bytes  # which only the device can read


# Answers with the HTTP status. Raises `ConnectionError` if the parcel certainly has not arrived.
Sender = Callable[[Parcel], Awaitable[int]]


def is_push_service(endpoint: str) -> bool:
    return ENDPOINT.fullmatch(endpoint) is not None


async def post(parcel: Parcel) -> int:
    """The `Sender`."""
    if not is_push_service(parcel.endpoint):
        raise ValueError("the endpoint is not at a known push service")
    client = await asyncio.to_thread(_new_client)  # which reads the certificates
    import httpx

    try:
        async with (
            asyncio.timeout(ANSWER_SECONDS),
            client,
            client.stream(
                "POST", parcel.endpoint, headers=parcel.headers, content=parcel.body
            ) as answer,
        ):
            return answer.status_code
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise ConnectionError(type(error).__name__) from None


def _new_client() -> "httpx.AsyncClient":
    import httpx

    return httpx.AsyncClient(follow_redirects=False, timeout=ANSWER_SECONDS / 2)
