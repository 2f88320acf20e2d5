"""How an endpoint is declared. A host makes its routes from these, as dispatcher.py does.

A handler's parameters say by their names what it is given:

    service     the `TableService`
    player      the caller, who must be known; `visitor` may be None instead
    live        the table that `{id}` in the path names
    meter       a `Meter`
    data        the JSON body, as its type says; `read_file` gives a body that is a file
    any other   a part of the path, or else of the query

It answers 200 with what it returns, or 204 if it returns nothing, and refuses by raising.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
ReadFile = Callable[[], Awaitable[bytes]]
WantedSeat = Annotated[int | None, Meta(description="Picks one of the caller's seats.")]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class RecordFile(NamedTuple):
    """An answer that is JSON already, and is saved under that name. It holds no secret."""

    name: str
    content: bytes


class Meter:
    """What a host may count against the place that a request comes from. This counts nothing."""

    def opens_a_table(self) -> None:
        """It may refuse."""

    def looks_at(self, tables: int) -> None:
        pass

    def has_moved(self, seconds: float) -> None:
        """A new move was stored, in that time."""


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    cost: int = 1  # in ordinary requests
    large_body: bool = False  # it can hold a record
    compressed: bool = False  # its answer is large, and holds nothing that is still secret
    lasting: bool = False  # also compressed, and the same for everyone while the host runs
    # For the public schema
    summary: str | None = None
    refusals: tuple[int, ...] = ()  # statuses, besides those that any request can get
    token_optional: bool = False

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.handler)

    @property
    def status(self) -> int:
        return 204 if self.signature.return_annotation is None else 200


class Endpoints(list[Endpoint]):
    """Those of one module. Its decorators take a path, and any other field of `Endpoint`."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, path: str, **fields: Any) -> Callable[[Handler], Handler]:
        return self._declare("GET", path, fields)

    def post(self, path: str, **fields: Any) -> Callable[[Handler], Handler]:
        return self._declare("POST", path, fields)

    def _declare(
        self, method: str, path: str, fields: dict[str, Any]
    ) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            self.append(Endpoint(method, self._prefix + path, handler, **fields))
            return handler

        return declare
