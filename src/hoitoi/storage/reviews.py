"""The parts of reviews, finished or not: the `ReviewStore`."""

from msgspec import json
from sqlalchemy import Connection, func, select, update

from hoitoi.storage.schema import reviews
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_if_absent
from hoitoi.tables.coach.review import Findings, Job

FINDINGS = json.Decoder(Findings)
UNFINISHED = reviews.c.due_at >= 0  # unlike IS NOT NULL, SQLite answers this from the index
WAITING = (
    select(reviews.c.asker, func.count().label("parts"))
    .where(UNFINISHED)
    .group_by(reviews.c.asker)
    .subquery()
)


class Reviews:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run

    async def ask(self, table: str, parts: list[int], asker: str) -> None:
        fresh = {"table_id": table, "asker": asker, "done": 0, "body": "{}", "due_at": 0}
        rows = [{**fresh, "part": part} for part in sorted(parts)]
        await self._run(
            lambda connection: connection.execute(insert_if_absent(connection, reviews), rows)
        )

    async def find(self, table: str, parts: list[int]) -> dict[int, Findings]:
        query = select(reviews.c.part, reviews.c.body).where(
            reviews.c.table_id == table, reviews.c.part.in_(parts)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return {part: FINDINGS.decode(body) for part, body in rows}

    async def unfinished(self) -> dict[str, int]:
        rows = await self._run(lambda connection: connection.execute(select(WAITING)).all())
        return {row.asker: row.parts for row in rows}

    async def take_due(
        self, held: list[tuple[str, int]], now: float, until: float, most: int
    ) -> list[Job]:
        """Those who are waiting for the fewest parts are served first."""
        put_off = update(reviews).where(UNFINISHED).values(due_at=until)
        due = (
            select(reviews)
            .join(WAITING, WAITING.c.asker == reviews.c.asker)
            .where(reviews.c.due_at <= now)
            .order_by(WAITING.c.parts, reviews.c.table_id)
            .limit(most)
            .with_for_update(of=reviews, skip_locked=True)
        )

        def work(connection: Connection) -> list[Job]:
            for table, part in sorted(held):
                connection.execute(put_off.filter_by(table_id=table, part=part))
            taken = connection.execute(due).all()
            for row in taken:
                connection.execute(put_off.filter_by(table_id=row.table_id, part=row.part))
            return [Job(r.table_id, r.part, r.asker, FINDINGS.decode(r.body)) for r in taken]

        return await self._run(work)

    async def save(self, job: Job, findings: Findings, finished: bool) -> bool:
        change = (
            update(reviews)
            .filter_by(table_id=job.table, part=job.part, done=job.findings.done)
            .values(done=findings.done, body=json.encode(findings).decode())
        )
        change = change.values(due_at=None) if finished else change
        return await self._run(lambda connection: connection.execute(change).rowcount == 1)
