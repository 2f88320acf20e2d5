"""Devices' push subscriptions, and the notices that each is owed.

A device has at most one row for each table and kind of notice. The row outlives the sending, so
that neither a restart nor another node sends it again.
"""

import secrets
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from hoitoi.storage.players import SIGNED_IN, hashed, issue_token
from hoitoi.storage.preferences import read_setting
from hoitoi.storage.schema import open_tables, settings, tokens
from hoitoi.storage.schema import push_notices as notices
from hoitoi.storage.schema import push_subscriptions as subscriptions
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_if_absent, insert_or_replace
from hoitoi.tables.log.entries import Player

KEYS = "push_keys"  # the name of a setting
CODE_SECONDS = 14 * 24 * 3600
MOST_DEVICES = 10  # of a player's; the one that has gone longest without a visit makes way
MOST_TAKEN = 100  # tables at a time

Kind = Literal["turn", "clock"]


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    origin: str  # under which the device knows the server


class Owed(NamedTuple):
    """To each of a player's devices."""

    table: str
    player: str
    kind: Kind
    since: int  # the `seq` at which the turn or the clock began
    due_at: float | None  # None if it needs no sending
    quiet_until: float


class Claimed(NamedTuple):
    owed: Owed
    device: str
    subscription: Subscription
    origin: str
    code: str


# From a subscription's origin, where the server is now. None while it cannot be reached.
CurrentOrigin = Callable[[str], str | None]

DEVICES = select(subscriptions, tokens.c.player_id).join(tokens).where(SIGNED_IN)


class Push:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run

    async def keys(self, fresh: str) -> str:
        """The server's. `fresh` become them if it has none, so a restored backup's come first."""

        def work(connection: Connection) -> str | None:
            if read_setting(connection, KEYS) is None:
                row = {"name": KEYS, "value": fresh}
                connection.execute(insert_if_absent(connection, settings), row)
            return read_setting(connection, KEYS)

        return await self._run(work) or fresh

    # Subscriptions

    async def subscribe(self, token: str, player: Player, subscription: Subscription) -> bool:
        """Whether it is new. It replaces the browser's earlier one, even at another address."""
        device, column = hashed(token), subscriptions.c
        same_browser = (column.endpoint == subscription.endpoint) | (column.heir == device)
        own = select(column.device).join(tokens).where(tokens.c.player_id == player.id)
        spare = own.order_by(column.renewed_at.desc()).offset(MOST_DEVICES)

        def work(connection: Connection) -> bool:
            before = connection.execute(select(subscriptions).filter_by(device=device)).first()
            connection.execute(delete(subscriptions).where(same_browser, column.device != device))
            row = {"device": device, "heir": before and before.heir, "renewed_at": time.time()}
            row |= subscription._asdict()
            connection.execute(insert_or_replace(connection, subscriptions), row)
            connection.execute(delete(subscriptions).where(column.device.in_(spare)))
            return before is None

        return await self._run(work)

    async def unsubscribe(self, token: str) -> None:
        gone = delete(subscriptions).filter_by(device=hashed(token))
        await self._run(lambda connection: connection.execute(gone))

    async def drop_expired(self, endpoint: str) -> None:
        gone = delete(subscriptions).filter_by(endpoint=endpoint)
        await self._run(lambda connection: connection.execute(gone))

    async def subscribers(self) -> set[str]:
        query = select(tokens.c.player_id).join(subscriptions)
        return await self._run(lambda connection: set(connection.scalars(query)))

    # Notices

    async def plan(self, all_owed: list[Owed]) -> None:
        def work(connection: Connection) -> None:
            for owed in all_owed:
                for device in _devices_of(connection, owed.player):
                    _plan(connection, owed, device.device)

        await self._run(work)

    async def due_tables(self) -> list[str]:
        def work(connection: Connection) -> list[str]:
            query = select(notices.c.table_id).where(_is_due()).distinct().limit(MOST_TAKEN)
            if due := list(connection.scalars(query)):
                still_open = select(open_tables.c.table_id)
                connection.execute(delete(notices).where(notices.c.table_id.not_in(still_open)))
            return due

        return await self._run(work)

    async def claim(
        self, table: str, seq: int, all_owed: list[Owed], origin_of: CurrentOrigin, retry_at: float
    ) -> list[Claimed]:
        """Those that are due, for the caller alone to send. It has read the log up to `seq`."""

        def work(connection: Connection) -> list[Claimed]:
            now, claimed = time.time(), []
            for owed in all_owed:
                for device in _devices_of(connection, owed.player):
                    take = update(notices).where(_is(owed, device.device), _is_due())
                    if (origin := origin_of(device.origin)) is None:
                        connection.execute(take.values(quiet_until=retry_at))
                        continue
                    code = secrets.token_urlsafe(24)
                    take = take.values(due_at=None, origin=origin, code=hashed(code), sent_at=now)
                    if connection.execute(take).rowcount:
                        to = Subscription(*(getattr(device, name) for name in Subscription._fields))
                        claimed.append(Claimed(owed, device.device, to, origin, code))
            overtaken = (notices.c.table_id == table, notices.c.since <= seq, _is_due(now))
            connection.execute(delete(notices).where(*overtaken))
            return claimed

        return await self._run(work)

    async def forget(self, table: str) -> None:
        gone = delete(notices).filter_by(table_id=table)
        await self._run(lambda connection: connection.execute(gone))

    async def send_later(self, claimed: Claimed, at: float) -> None:
        again = update(notices).where(_is(claimed.owed, claimed.device))
        again = again.values(due_at=at, quiet_until=at)
        await self._run(lambda connection: connection.execute(again))

    async def send_again_if_moved(self, origin_of: CurrentOrigin) -> None:
        """A notice that leads to an address which is gone would leave its player stranded."""
        sent = (
            select(notices, subscriptions.c.origin.label("subscribed_at"))
            .join(subscriptions)
            .where(notices.c.kind == "turn", notices.c.origin.is_not(None))
        )

        def work(connection: Connection) -> None:
            for row in connection.execute(sent).all():
                if origin_of(row.subscribed_at) not in (None, row.origin):
                    this = {"device": row.device, "table_id": row.table_id, "kind": row.kind}
                    connection.execute(update(notices).filter_by(**this).values(due_at=time.time()))

        await self._run(work)

    # A notice's one-use code

    async def follow_code(self, code: str) -> str | None:
        """A token, for a browser that knows nobody at the server's new address."""

        def work(connection: Connection) -> str | None:
            if (old := _device_with(connection, code)) is None or not _use_up(connection, code):
                return None
            token = issue_token(connection, old.player_id, generation=old.generation)
            heir = update(subscriptions).filter_by(device=old.hash).values(heir=hashed(token))
            connection.execute(heir)
            return token

        return await self._run(work)

    async def discard_own_code(self, code: str, player: Player) -> bool:
        """False if it is another player's, and still good."""

        def work(connection: Connection) -> bool:
            device = _device_with(connection, code)
            if device is not None and device.player_id != player.id:
                return False
            _use_up(connection, code)
            return True

        return await self._run(work)


def _devices_of(connection: Connection, player_id: str) -> list[Any]:
    return list(connection.execute(DEVICES.where(tokens.c.player_id == player_id)))


def _is(owed: Owed, device: str) -> ColumnElement[bool]:
    return and_(_is_row_of(owed, device), notices.c.since == owed.since)


def _is_row_of(owed: Owed, device: str) -> ColumnElement[bool]:
    row = notices.c
    return and_(row.device == device, row.table_id == owed.table, row.kind == owed.kind)


def _is_due(now: float | None = None) -> ColumnElement[bool]:
    now = now or time.time()
    return and_(notices.c.due_at <= now, notices.c.quiet_until <= now)


def _plan(connection: Connection, owed: Owed, device: str) -> None:
    """A node that is behind with the log changes nothing."""
    times = {"since": owed.since, "due_at": owed.due_at, "quiet_until": owed.quiet_until}
    this = _is_row_of(owed, device)
    row = connection.execute(select(notices).where(this).with_for_update()).first()
    if row is None:
        names = {"device": device, "table_id": owed.table, "kind": owed.kind}
        connection.execute(insert_if_absent(connection, notices), {**names, **times})
    elif row.since < owed.since:
        connection.execute(update(notices).where(this).values(**times, origin=None))
    elif row.since == owed.since and row.due_at is not None:
        times["quiet_until"] = max(row.quiet_until, owed.quiet_until)
        connection.execute(update(notices).where(this).values(**times))


def _device_with(connection: Connection, code: str) -> Any:
    is_good = (notices.c.code == hashed(code), notices.c.sent_at > time.time() - CODE_SECONDS)
    query = (
        select(tokens)
        .select_from(tokens.join(subscriptions).join(notices))
        .where(*is_good, SIGNED_IN)
    )
    return connection.execute(query.with_for_update(of=tokens)).first()


def _use_up(connection: Connection, code: str) -> bool:
    used = update(notices).filter_by(code=hashed(code)).values(code=None)
    return bool(connection.execute(used).rowcount)
