"""Sends fewer bytes: compressed if the browser can unpack them, and none if it has them already.

Only what holds no secret is compressed. Otherwise a length could tell of a token or a hand.
"""

import asyncio
import gzip
from hashlib import sha256
from pathlib import Path
from typing import Any

from litestar import Request, Response

AnyRequest = Request[Any, Any, Any]

SUFFIXES = {"br": ".br", "gzip": ".gz"}  # of the copies that web/plugins/compress.js makes
SMALLEST = 1024  # bytes that are worth compressing
VARIES = {"Vary": "Accept-Encoding"}


def accepted_encodings(request: AnyRequest) -> set[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    weighted = (offer.partition(";q=") for offer in offers)
    return {name for name, _, weight in weighted if not weight or weight.strip("0.")}


def built_file(request: AnyRequest, path: Path, media_type: str) -> Response[bytes]:
    """The smallest copy of it that the browser can read."""
    accepted = accepted_encodings(request)
    for encoding, suffix in SUFFIXES.items():
        if encoding in accepted and (copy := path.with_name(path.name + suffix)).is_file():
            headers = {**VARIES, "Content-Encoding": encoding}
            return Response(copy.read_bytes(), media_type=media_type, headers=headers)
    return Response(path.read_bytes(), media_type=media_type, headers=VARIES)


class Answer:
    """JSON, which is compressed once however often it is sent."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._packed: bytes | None = None

    async def sent_to(self, request: AnyRequest, headers: dict[str, str]) -> Response[bytes]:
        content, headers = self._content, {**VARIES, **headers}
        if len(content) >= SMALLEST and "gzip" in accepted_encodings(request):
            self._packed = self._packed or await asyncio.to_thread(gzip.compress, content, 6)
            content, headers["Content-Encoding"] = self._packed, "gzip"
        return Response(content, media_type="application/json", headers=headers)


class LastingAnswer(Answer):
    """A browser keeps it, and only asks whether it is still the same."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._tag = f'"{sha256(content).hexdigest()[:20]}"'

    async def sent_to(self, request: AnyRequest, headers: dict[str, str]) -> Response[bytes]:
        headers = {"ETag": f"W/{self._tag}", **headers}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(b"", status_code=304, headers={**VARIES, **headers})
        return await super().sent_to(request, headers)
