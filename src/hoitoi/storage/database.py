"""One database, with its queries grouped by subject."""

from hoitoi.storage.address import Address
from hoitoi.storage.club import ClubRecords
from hoitoi.storage.devices import Devices
from hoitoi.storage.engines import for_reading
from hoitoi.storage.health import Health
from hoitoi.storage.history import History
from hoitoi.storage.invitations import Invitations
from hoitoi.storage.notifications import Notifications
from hoitoi.storage.opening import open_database
from hoitoi.storage.owner import Owner
from hoitoi.storage.players import Players
from hoitoi.storage.preferences import Preferences
from hoitoi.storage.push import Push
from hoitoi.storage.recoveries import Recoveries
from hoitoi.storage.reviews import Reviews
from hoitoi.storage.table_logs import TableLogs
from hoitoi.storage.transactions import Transactions


class Database:
    def __init__(self, address: Address) -> None:
        engine = self._engine = open_database(address)
        transactions = self._transactions = Transactions(engine)
        long_reads = self._long_reads = Transactions(for_reading(engine))  # no move waits for them
        shared = engine.dialect.name == "postgresql"
        self.players = Players(transactions, shared)
        self.devices = Devices(transactions, self.players)
        self.invitations = Invitations(transactions, self.players)
        self.recoveries = Recoveries(transactions, long_reads, self.players)
        self.owner = Owner(transactions)
        self.tables = TableLogs(transactions, long_reads)
        self.history = History(long_reads)
        self.preferences = Preferences(transactions)
        self.reviews = Reviews(transactions)
        self.club = ClubRecords(transactions, long_reads)
        self.push = Push(transactions)
        self.health = Health(transactions)
        self.relay = Notifications(engine, transactions) if shared else None

    def close(self) -> None:
        self._transactions.close()
        self._long_reads.close()
        self._engine.dispose()
