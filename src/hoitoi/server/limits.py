"""The limits of HTTP, websockets and worker processes. Nesting is in _nesting.py."""

from dataclasses import dataclass

from hoitoi.tables.limits import Rate, TableLimits

LARGEST_MESSAGE = 128 * 1024  # bytes of a request's body, or of a websocket message
LARGEST_UPLOAD = 8 * 1024 * 1024  # bytes of a body that holds a record or a log

HELLO_SECONDS = 30  # for a websocket's first message
REQUEST_SECONDS = 60  # to send a request; a connection is dropped within twice this

BYTES_A_REQUEST = 16 * 1024  # of an answer count as one more request

WRONG_PASSWORDS = Rate(20, 0.1)  # for an address, at any scale
RECOVERY_REQUESTS = Rate(20, 0.02)  # likewise


@dataclass(frozen=True)
class Limits(TableLimits):
    """A household, a tunnel or a test suite is one address, so an address is allowed a crowd."""

    requests_per_address: Rate = Rate(10_000, 1000)
    players_per_address: Rate = Rate(5000, 5)
    tables_per_address: Rate = Rate(2000, 20)
    messages_per_connection: Rate = Rate(2000, 200)
    connections_per_player: int = 500
    connections_per_address: int = 5000
    connections_in_all: int = 10_000
    uploads_per_address: int = 20
    uploads_in_all: int = 50
    jobs_per_player: int = 500
    jobs_in_all: int = 5000
    workers: int = 4


USUAL = Limits()
