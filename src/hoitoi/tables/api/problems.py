"""Every failure as one shape of answer, for requests and live connections alike."""

import logging

from msgspec import DecodeError

from hoitoi.core.errors import Refusal
from hoitoi.tables import errors
from hoitoi.tables.errors import reason
from hoitoi.tables.shapes import Problem
from hoitoi.tables.store import StoreError

log = logging.getLogger(__name__)

STATUSES = {
    errors.Malformed: 400,
    errors.Unidentified: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.TooMany: 429,
    errors.Busy: 503,
    errors.Unavailable: 503,
}


def problem_for(error: Exception) -> Problem:
    if isinstance(error, Refusal):
        return Problem(STATUSES.get(type(error), 422), str(error), *error.reason)
    if isinstance(error, DecodeError | UnicodeDecodeError):
        status, (sentence, message) = 400, reason("bad_request", detail=str(error)[:300])
    elif isinstance(error, StoreError):
        log.error("The database failed: %s", error)
        status, (sentence, message) = 503, reason("not_stored")
    else:
        log.error("A request failed.", exc_info=error)
        status, (sentence, message) = 500, reason("fault")
    return Problem(status, sentence, *message)
