"""A `Store` for one service, that lasts as long as its process.

To make it last longer, subclass a part: keep each call's arguments elsewhere before passing it on,
and make the same calls again at the next start. A table's and a review's are msgspec's to encode.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from hoitoi.tables.coach.review import Findings, Job
from hoitoi.tables.log.entries import Plan, Player
from hoitoi.tables.log.standings import who_played, who_sat_down
from hoitoi.tables.log.stops import Uptime
from hoitoi.tables.store import AlreadyWritten, Due, HouseRules, Log, PastGame, Write


@dataclass
class StoredTable:
    plan: Plan
    last: Write
    log: Log = field(default_factory=list)
    due_at: float | None = None

    def follow(self, write: Write) -> None:
        self.log += [(entry, write.at) for entry in write.change.entries]
        self.last, self.due_at = write, write.due_at

    def members(self) -> set[str]:
        return {self.plan.host, *self.plan.invited, *who_sat_down(entry for entry, _ in self.log)}


class MemoryReviews:
    def __init__(self) -> None:
        self.jobs: dict[tuple[str, int], Job] = {}
        self.due_at: dict[tuple[str, int], float] = {}  # of those that are unfinished

    async def ask(self, table: str, parts: list[int], asker: str) -> None:
        for part in parts:
            if (table, part) not in self.jobs:
                self.jobs[table, part] = Job(table, part, asker, Findings())
                self.due_at[table, part] = 0

    async def find(self, table: str, parts: list[int]) -> dict[int, Findings]:
        return {job.part: job.findings for part in parts if (job := self.jobs.get((table, part)))}

    async def unfinished(self) -> dict[str, int]:
        return Counter(self.jobs[key].asker for key in self.due_at)

    async def take_due(
        self, held: list[tuple[str, int]], now: float, until: float, most: int
    ) -> list[Job]:
        taken = [key for key, at in self.due_at.items() if at <= now and key not in held][:most]
        self.due_at |= {key: until for key in held + taken if key in self.due_at}
        return [self.jobs[key] for key in taken]

    async def save(self, job: Job, findings: Findings, finished: bool) -> bool:
        key = job.table, job.part
        if key not in self.jobs or self.jobs[key].findings.done != job.findings.done:
            return False
        self.jobs[key] = job._replace(findings=findings)
        if finished:
            self.due_at.pop(key, None)
        return True

    def drop(self, table: str) -> None:
        self.jobs = {key: job for key, job in self.jobs.items() if job.table != table}
        self.due_at = {key: at for key, at in self.due_at.items() if key in self.jobs}


class MemoryTables:
    """The `TableStore`, and the `HistoryStore` that follows from its writes."""

    def __init__(self, reviews: MemoryReviews) -> None:
        self.stored: dict[str, StoredTable] = {}
        self.past: dict[str, PastGame] = {}
        self.uptime = Uptime(0, [])
        self._reviews = reviews

    async def add(self, plan: Plan, write: Write) -> None:
        self.stored[write.table] = StoredTable(plan, write)
        self._follow(write)

    async def append(self, write: Write) -> None:
        if (table := self.stored.get(write.table)) is None or len(table.log) != write.seq:
            raise AlreadyWritten
        self._follow(write)

    async def load(self, id: str) -> tuple[Plan, Log] | None:
        return (table.plan, list(table.log)) if (table := self.stored.get(id)) else None

    async def log_after(self, id: str, seq: int) -> Log:
        return table.log[seq:] if (table := self.stored.get(id)) else []

    async def beat(self, now: float) -> Uptime:
        self.uptime = self.uptime.after_beat(now)
        return self.uptime

    async def take_due(self, noted: list[Due], now: float, until: float) -> list[Due]:
        unfinished, taken = self._unfinished(), []
        for id, seq, at in noted:
            if id in unfinished and len(unfinished[id].log) == seq:
                unfinished[id].due_at = at
        for id, table in unfinished.items():
            if table.due_at is not None and table.due_at <= now:
                table.due_at = until
                taken.append(Due(id, len(table.log), until))
        return taken

    async def open_for(self, player: Player, most: int | None) -> list[tuple[str, float]]:
        tables = self._unfinished().items()
        own = [(id, table.last.at) for id, table in tables if player.id in table.members()]
        return sorted(own, key=lambda each: -each[1])[:most]

    async def delete_upload(self, id: str, player: Player) -> bool:
        past = self.past.get(id)
        if not (past and past.ending == "uploaded" and self.stored[id].plan.host == player.id):
            return False
        del self.stored[id], self.past[id]
        self._reviews.drop(id)
        return True

    async def games_of(
        self, player: Player, game: str | None, before: float | None, most: int
    ) -> list[PastGame]:
        def is_wanted(past: PastGame) -> bool:
            table = self.stored[past.id]
            return (
                game in (None, past.game)
                and (before is None or past.finished_at < before)
                and player.id in who_played(table.plan, (entry for entry, _ in table.log))
            )

        latest_first = sorted(self.past.values(), key=lambda past: -past.finished_at)
        return list(islice(filter(is_wanted, latest_first), most))

    def _follow(self, write: Write) -> None:
        self.stored[write.table].follow(write)
        if write.change.finish is not None:
            game, _, ending, rated, standings = write.change.finish
            self.past[write.table] = PastGame(write.table, game, ending, rated, write.at, standings)

    def _unfinished(self) -> dict[str, StoredTable]:
        return {id: each for id, each in self.stored.items() if each.last.change.status != "over"}


class MemoryPreferences:
    def __init__(self) -> None:
        self.rules: dict[tuple[str, str, str], HouseRules] = {}  # by player, game and name

    async def rules_of(self, player: Player) -> list[HouseRules]:
        own = [rules for (id, _, _), rules in self.rules.items() if id == player.id]
        return sorted(own, key=lambda rules: rules.name)

    async def save_rules(self, player: Player, rules: HouseRules) -> None:
        self.rules[player.id, rules.game, rules.name] = rules

    async def forget_rules(self, player: Player, game: str, name: str) -> None:
        self.rules.pop((player.id, game, name), None)


class MemoryStore:
    def __init__(self) -> None:
        self.reviews = MemoryReviews()
        self.tables = self.history = MemoryTables(self.reviews)
        self.preferences = MemoryPreferences()
