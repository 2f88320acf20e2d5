"""What each address has had of the server, and each player of its websockets."""

from hoitoi.server.limits import RECOVERY_REQUESTS, WRONG_PASSWORDS, Limits
from hoitoi.tables.quotas import ConcurrencyLimit, RateLimit


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        # By address
        self.requests = RateLimit(limits.requests_per_address)
        self.players = RateLimit(limits.players_per_address)
        self.tables = RateLimit(limits.tables_per_address)
        self.wrong_passwords = RateLimit(WRONG_PASSWORDS, "too_many_guesses")
        self.recoveries = RateLimit(RECOVERY_REQUESTS)
        self.connections = ConcurrencyLimit(
            limits.connections_per_address, limits.connections_in_all, "too_many_connections"
        )
        self.uploads = ConcurrencyLimit(
            limits.uploads_per_address, limits.uploads_in_all, "too_much_work"
        )
        # By player
        self.own_connections = ConcurrencyLimit(
            limits.connections_per_player, limits.connections_in_all, "too_many_connections"
        )
