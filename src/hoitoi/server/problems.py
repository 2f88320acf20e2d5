"""The service's problems over HTTP, with those of Litestar and of the database's disk."""

from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, InternalServerException
from litestar.openapi import ResponseSpec
from msgspec import ValidationError

from hoitoi.core.errors import Refusal
from hoitoi.core.texts import load_texts
from hoitoi.server import metrics
from hoitoi.storage.faults import Damaged, DiskFull, ReadOnly
from hoitoi.tables import errors
from hoitoi.tables.api.problems import problem_for as service_problem_for
from hoitoi.tables.errors import reason, reasons_of
from hoitoi.tables.shapes import Problem

own_reason = reasons_of(__package__)

MEANINGS = {
    400: "The request is malformed.",
    401: "The token is missing or unknown, or the server asks for its password.",
    403: "The caller may not do that.",
    404: "There is no such table.",
    409: "The table has moved on, or is not ready for that.",
    413: "The body is too large.",
    422: "The rules refuse it.",
    429: "The caller has reached a limit.",
    503: "Nothing has changed, and the request can be sent again.",
}


def problem_for(error: Exception) -> Problem:
    problem = _problem(error)
    metrics.REFUSALS.labels(int(problem.status)).inc()
    return problem


def _problem(error: Exception) -> Problem:
    # Litestar blames the server for a bad field of the body that shares a dependency's name.
    if isinstance(cause := error.__cause__, ValidationError) and "at `$.data." in str(cause):
        error = cause if isinstance(error, InternalServerException) else error
    if isinstance(error, HTTPException) and error.status_code < 500:
        sentence, message = reason("bad_request", detail=_detail(error))
        return Problem(error.status_code, sentence, *message)
    problem = service_problem_for(error)
    # A table knows only that its change was not stored.
    fault = error.__context__ if isinstance(error, errors.Unavailable) else error
    if isinstance(fault, Damaged):
        problem.reason, (problem.key, problem.args) = own_reason("damaged")
    elif isinstance(fault, DiskFull | ReadOnly):  # the others' words can name a host
        problem.reason += f" On the server, {fault}."
    return problem


def _detail(error: HTTPException) -> str:
    faults = error.extra if isinstance(error.extra, list) else []
    listed = "; ".join(f"{fault.get('key', 'body')}: {fault['message']}" for fault in faults)
    return (listed or error.detail)[:300]


def answer_problem(_: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    problem = problem_for(error)
    return Response(problem, status_code=problem.status, headers=headers_for(problem))


def headers_for(problem: Problem) -> dict[str, str]:
    if problem.status in (429, 503):
        return {"Retry-After": str(problem.args.get("seconds", 1))}
    return {"WWW-Authenticate": "Bearer"} if problem.status == 401 else {}


def in_every_language(refusal: Refusal) -> str:
    """For a browser that is refused the very page that would translate it."""
    key, args = refusal.reason
    templates = {**load_texts("hoitoi.tables"), **load_texts("hoitoi.server")}[key].values()
    return "\n\n".join(template.format_map(args) for template in templates)


def problems(*statuses: int) -> dict[int, ResponseSpec]:
    """A route's refusals, for the OpenAPI schema."""
    return {
        status: ResponseSpec(Problem, description=MEANINGS[status], generate_examples=False)
        for status in sorted({400, 401, 403, 413, 429, 503, *statuses})
    }
