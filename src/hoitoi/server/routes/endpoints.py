"""Makes a Litestar route from each of the table service's endpoints."""

from collections.abc import Iterator
from inspect import Parameter, Signature
from typing import Annotated, Any, get_args, get_origin

from litestar import Response, route
from litestar.datastructures import CacheControlHeader
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import json

from hoitoi.server import metrics
from hoitoi.server.compression import Answer, LastingAnswer
from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.quotas import Quotas
from hoitoi.server.limits import LARGEST_MESSAGE, LARGEST_UPLOAD
from hoitoi.server.problems import problems
from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    Live,
    TheGuard,
    TheService,
    Visitor,
)
from hoitoi.tables.api.endpoint import PLACEHOLDER, Endpoint, Meter, RecordFile

DEPENDENCIES: dict[str, Any] = {
    "service": TheService,
    "live": Live,
    "player": Caller,
    "visitor": Visitor,
}
IN_BODY: Any = JSONBody
IN_PATH: Any = FromPath
ASK_EACH_TIME = CacheControlHeader(private=True, no_cache=True)


class AddressMeter(Meter):
    def __init__(self, quotas: Quotas, address: str) -> None:
        self._quotas = quotas
        self._address = address

    def opens_a_table(self) -> None:
        self._quotas.tables.take(self._address)

    def looks_at(self, tables: int) -> None:
        self._quotas.requests.charge(self._address, tables)

    def has_moved(self, seconds: float) -> None:
        metrics.MOVES.observe(seconds)
        self._quotas.requests.charge(self._address, -1)  # play itself is never slowed


def route_for(endpoint: Endpoint) -> route:
    wanted = endpoint.signature.parameters
    responses = problems(*endpoint.refusals) if endpoint.refusals else {}
    if endpoint.signature.return_annotation is RecordFile:
        responses[200] = ResponseSpec(dict[str, Any], False, "The record.")
    kinds = {name: "int" for name, each in wanted.items() if each.annotation is int}
    return route(
        PLACEHOLDER.sub(lambda part: f"{{{part[1]}:{kinds.get(part[1], 'str')}}}", endpoint.path),
        http_method="GET" if endpoint.method == "GET" else "POST",
        status_code=endpoint.status,
        summary=endpoint.summary,
        responses=responses,
        security=[{}, {"token": []}] if endpoint.token_optional else None,
        request_max_body_size=LARGEST_UPLOAD if endpoint.large_body else LARGEST_MESSAGE,
        cache_control=ASK_EACH_TIME if endpoint.lasting else None,
        cost=endpoint.cost,
        takes_a_file="read_file" in wanted,
    )(_handler_for(endpoint))


async def as_download(request: AnyRequest, file: RecordFile) -> Response[bytes]:
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return await Answer(file.content).sent_to(request, headers)


def _handler_for(endpoint: Endpoint) -> Any:
    """A function whose signature asks Litestar for what the endpoint's own asks for."""
    wanted, returned = endpoint.signature.parameters, endpoint.signature.return_annotation

    lasting: dict[tuple[object, ...], LastingAnswer] = {}

    async def handle(request: AnyRequest, **arguments: Any) -> Any:
        if "meter" in wanted:
            arguments["meter"] = AddressMeter(arguments.pop("guard").quotas, address_of(request))
        if "read_file" in wanted:
            arguments["read_file"] = request.body
        if endpoint.lasting:
            if (key := tuple(arguments[name] for name in wanted)) not in lasting:
                lasting[key] = LastingAnswer(json.encode(await endpoint.handler(**arguments)))
            return await lasting[key].sent_to(request, {})
        answer = await endpoint.handler(**arguments)
        if returned is RecordFile:
            return await as_download(request, answer)
        if endpoint.compressed:
            return await Answer(json.encode(answer)).sent_to(request, {})
        return answer

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in _parameters(endpoint)]
    answer = Response[bytes] if returned is RecordFile else returned
    vars(handle)["__signature__"] = Signature(parameters, return_annotation=answer)
    handle.__annotations__ = {each.name: each.annotation for each in parameters} | {
        "return": answer
    }
    handle.__name__, handle.__doc__ = endpoint.handler.__name__, endpoint.handler.__doc__
    return handle


def _parameters(endpoint: Endpoint) -> Iterator[Parameter]:
    yield Parameter("request", Parameter.KEYWORD_ONLY, annotation=AnyRequest)
    for name, parameter in endpoint.signature.parameters.items():
        kind = parameter.annotation
        if name in DEPENDENCIES:
            yield parameter.replace(annotation=DEPENDENCIES[name])
        elif name == "meter":
            yield parameter.replace(name="guard", annotation=TheGuard)
        elif name == "data":
            yield parameter.replace(annotation=IN_BODY[kind])
        elif name in PLACEHOLDER.findall(endpoint.path):
            yield parameter.replace(annotation=IN_PATH[kind])
        elif name != "read_file":
            kind, meta = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
            in_query = QueryParameter(description=meta and meta.description)
            yield parameter.replace(annotation=Annotated[kind, in_query])
