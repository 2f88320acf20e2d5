"""One database, with its queries grouped by subject."""

from pathlib import Path

from hoitoi.storage.history import History
from hoitoi.storage.opening import open_database
from hoitoi.storage.players import Players
from hoitoi.storage.preferences import Preferences
from hoitoi.storage.table_logs import TableLogs
from hoitoi.storage.transactions import Transactions


class Database:
    def __init__(self, path: Path) -> None:
        transactions = Transactions(open_database(path))
        self.players = Players(transactions)
        self.tables = TableLogs(transactions)
        self.history = History(transactions)
        self.preferences = Preferences(transactions)
        self.close = transactions.close
