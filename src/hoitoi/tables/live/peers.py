"""Keeps this node's tables in step with the other nodes: their logs, presence and pointing."""

import asyncio
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.relay import (
    HEARTBEAT_SECONDS,
    SILENT_SECONDS,
    Afresh,
    Bulletin,
    Deleted,
    News,
    Pointed,
    Presence,
    Relay,
    RollCall,
    TokensWithdrawn,
    Written,
)
from hoitoi.tables.store import StoreError

GATHER_SECONDS = 0.02  # between bulletins, so that a crowd's news shares one


@dataclass
class Peer:
    heard_at: float = 0.0
    present: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by table


class Peers:
    def __init__(
        self,
        relay: Relay,
        tables: Mapping[str, LiveTable],
        obey: Callable[[TokensWithdrawn | Deleted], None],
    ) -> None:
        self._obey = obey
        self._relay = relay
        self._tables = tables
        self._node = secrets.token_hex(6)
        self._peers: dict[str, Peer] = {}
        self._unsent: list[News] = []
        self._has_news = asyncio.Event()
        self._owes_everything = False
        self._tasks = [asyncio.create_task(work) for work in (relay.listen(self), self._speak())]

    def present_at(self, table: str) -> set[str]:
        return {id for peer in self._peers.values() for id in peer.present.get(table, ())}

    def tell(self, news: News) -> None:
        self._unsent.append(news)
        self._has_news.set()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def tuned_in(self) -> None:
        self.tell(RollCall())
        for peer in self._peers.values():
            peer.heard_at = time.monotonic()  # the silence was this node's
        for live in list(self._tables.values()):
            live.catch_up_soon()
            for player in live.connected():
                live.recheck_token(player)

    def hear(self, bulletin: Bulletin) -> None:
        if bulletin.node is None:
            for news in bulletin.news:
                if isinstance(news, Written) and (live := self._tables.get(news.table)):
                    live.catch_up_soon(news.seq)
        elif bulletin.node == self._node:
            self._forget_the_silent()  # only now is it certain that the silence is theirs
        else:
            self._hear_peer(bulletin.node, bulletin.news)

    def _hear_peer(self, node: str, all_news: list[News]) -> None:
        if (peer := self._peers.get(node)) is None:
            peer = self._peers[node] = Peer()
            self.tell(RollCall())
        peer.heard_at = time.monotonic()
        for news in all_news:
            match news:
                case Presence(table, player, here):
                    (peer.present[table].add if here else peer.present[table].discard)(player)
                    if not peer.present[table]:
                        del peer.present[table]
                    self._wake(table)
                case Pointed(table, seat, at) if live := self._tables.get(table):
                    live.show_pointer(seat, at)
                case RollCall():
                    self._owes_everything = True
                    self._has_news.set()
                case Afresh():
                    self._empty(peer)
                case TokensWithdrawn() | Deleted():
                    self._obey(news)

    def _forget_the_silent(self) -> None:
        for node, peer in list(self._peers.items()):
            if time.monotonic() > peer.heard_at + SILENT_SECONDS:
                self._empty(self._peers.pop(node))

    def _empty(self, peer: Peer) -> None:
        while peer.present:
            self._wake(peer.present.popitem()[0])

    def _wake(self, table: str) -> None:
        if live := self._tables.get(table):
            live.wake_watchers()

    async def _speak(self) -> None:
        """With no news, a bulletin is a heartbeat."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            news, self._unsent = self._unsent, []
            if self._owes_everything:
                news += [Afresh(), *self._everyone_here()]
                self._owes_everything = False
            try:
                await self._relay.send(Bulletin(self._node, news))
            except StoreError:
                self._unsent += [
                    each for each in news if isinstance(each, TokensWithdrawn | Deleted)
                ]
                self._unsent.append(RollCall())
                self._owes_everything = True
            await asyncio.sleep(GATHER_SECONDS)

    def _everyone_here(self) -> list[Presence]:
        tables = self._tables.items()
        return [Presence(id, player, True) for id, live in tables for player in live.connected()]
