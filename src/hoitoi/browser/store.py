"""The `Store` of a device, which has one player. Nothing is read until it is asked for."""

from urllib.parse import quote

from msgspec.structs import asdict

from hoitoi.browser.rows import Disk, Open, Past, Place, ReviewPart, Rows, Rules, Step
from hoitoi.tables.coach.review import Findings, Job
from hoitoi.tables.log.entries import Plan, Player
from hoitoi.tables.log.stops import Uptime
from hoitoi.tables.memory_store import MemoryReviews
from hoitoi.tables.store import Due, HouseRules, Log, PastGame, Standing, Write


class DeviceTables:
    """A table's bots and clock wait until it is opened, so when it is due need not be stored."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._due: dict[str, Due] = {}
        self._uptime = Uptime(0, [])

    async def add(self, plan: Plan, write: Write) -> None:
        await self._write(write, {f"plan/{write.table}": plan})

    async def append(self, write: Write) -> None:
        await self._write(write, {})

    async def load(self, id: str) -> tuple[Plan, Log] | None:
        if stored := await self.read(id):
            self._due[id] = Due(id, len(stored[1]), 0)
        return stored

    async def read(self, id: str) -> tuple[Plan, Log] | None:
        """Without setting the table going."""
        plans = await self._rows.read(f"plan/{id}", Plan)
        return (plans[0], await self.log_after(id, 0)) if plans else None

    async def log_after(self, id: str, seq: int) -> Log:
        steps = await self._rows.read(f"log/{id}/", Step)
        return [(entry, step.at) for step in steps for entry in step.entries][seq:]

    async def beat(self, now: float) -> Uptime:
        self._uptime = self._uptime.after_beat(now)
        return self._uptime

    async def take_due(self, noted: list[Due], now: float, until: float) -> list[Due]:
        for due in noted:
            if due.table in self._due and self._due[due.table].seq == due.seq:
                self._due[due.table] = due
        fallen = [due for due in self._due.values() if due.at is not None and due.at <= now]
        taken = [due._replace(at=until) for due in fallen]
        self._due |= {due.table: due for due in taken}
        return taken

    async def unfinished(self) -> list[Open]:
        """The latest first."""
        return sorted(await self._rows.readable("open/", Open), key=lambda row: -row.changed_at)

    async def open_for(self, player: Player, most: int | None) -> list[tuple[str, float]]:
        return [(row.id, row.changed_at) for row in await self.unfinished()][:most]

    async def delete_upload(self, id: str, player: Player) -> bool:
        if [past.ending for past in await self._rows.readable(f"past/{id}", Past)] != ["uploaded"]:
            return False
        await self._rows.write(
            delete=[f"{kind}/{id}" for kind in ("plan", "log", "past", "review")]
        )
        return True

    async def games_of(
        self, player: Player, game: str | None, before: float | None, most: int
    ) -> list[PastGame]:
        wanted = [
            past
            for past in await self._rows.readable("past/", Past)
            if game in (None, past.game) and (before is None or past.finished_at < before)
        ]
        return [_past_game(past) for past in sorted(wanted, key=lambda it: -it.finished_at)[:most]]

    async def _write(self, write: Write, add: dict[str, object]) -> None:
        id, change = write.table, write.change
        if change.entries:
            add[f"log/{id}/{write.seq:08}"] = Step(write.at, change.entries)
        if finish := change.finish:
            places = [Place(**standing._asdict()) for standing in finish.standings]
            add[f"past/{id}"] = Past(id, finish.game, finish.ending, write.at, places)
        if change.status == "over":
            await self._rows.write(add, delete=[f"open/{id}"])
        else:
            await self._rows.write(add, {f"open/{id}": Open(id, change.status, write.at)})
        self._due[id] = Due(id, write.reaches, write.due_at)


def _past_game(past: Past) -> PastGame:
    standings = [Standing(**asdict(place)) for place in past.places]
    return PastGame(past.id, past.game, past.ending, False, past.finished_at, standings)


class DeviceReviews(MemoryReviews):
    """A review that was left unfinished goes on when it is next looked at."""

    def __init__(self, rows: Rows) -> None:
        super().__init__()
        self._rows = rows

    async def ask(self, table: str, parts: list[int], asker: str) -> None:
        await self._recall(table)
        await super().ask(table, parts, asker)

    async def find(self, table: str, parts: list[int]) -> dict[int, Findings]:
        await self._recall(table)
        return await super().find(table, parts)

    async def save(self, job: Job, findings: Findings, finished: bool) -> bool:
        row = ReviewPart(job.part, job.asker, findings, finished)
        await self._rows.write(put={f"review/{job.table}/{job.part}": row})
        return await super().save(job, findings, finished)

    async def _recall(self, table: str) -> None:
        for row in await self._rows.readable(f"review/{table}/", ReviewPart):
            if (table, row.part) not in self.jobs:
                self.jobs[table, row.part] = Job(table, row.part, row.asker, row.findings)
                if not row.finished:
                    self.due_at[table, row.part] = 0


class DevicePreferences:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def rules_of(self, player: Player) -> list[HouseRules]:
        saved = [HouseRules(**asdict(row)) for row in await self._rows.readable("rules/", Rules)]
        return sorted(saved, key=lambda rules: rules.name)

    async def save_rules(self, player: Player, rules: HouseRules) -> None:
        await self._rows.write(put={_rules_key(rules.game, rules.name): Rules(**rules._asdict())})

    async def forget_rules(self, player: Player, game: str, name: str) -> None:
        await self._rows.write(delete=[_rules_key(game, name)])


def _rules_key(game: str, name: str) -> str:
    """No such key is the start of another."""
    return f"rules/{game}/{quote(name, safe='')}/"


class DeviceStore:
    def __init__(self, disk: Disk) -> None:
        rows = Rows(disk)
        self.tables = self.history = DeviceTables(rows)
        self.reviews = DeviceReviews(rows)
        self.preferences = DevicePreferences(rows)
