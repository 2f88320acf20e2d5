"""Runs club nights on top of the table service.

An evening is one stored document with a version, so any node can change it. It has no task of its
own: whoever next looks at it or changes it brings it up to date with its tables.
"""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec import json
from msgspec.structs import replace

from hoitoi.club import games, reports, requests, rounds, shapes
from hoitoi.club.errors import reason
from hoitoi.club.evening import Evening, Season
from hoitoi.club.limits import LISTED_SECONDS, MOST_LISTED, MOST_ROUNDS
from hoitoi.club.store import ClubStore
from hoitoi.core.errors import BadOptions
from hoitoi.tables.errors import NotFound, Unavailable
from hoitoi.tables.live.registry import TABLE_ID
from hoitoi.tables.log.entries import Player
from hoitoi.tables.service import TableService
from hoitoi.tables.typed_text import clean_name
from hoitoi.tables.updates.game import chairs_of

FRESH_SECONDS = 0.5  # for which a room full of phones shares one report

Request = Callable[[Evening], None]


class Glance(NamedTuple):
    evening: Evening
    report: shapes.EveningReport
    at: float


class Club:
    def __init__(self, store: ClubStore, service: TableService) -> None:
        self.store = store
        self._service = service
        self._tables = service.tables
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._glances: dict[str, Glance] = {}

    async def open(self, organiser: Player, asked: shapes.NewEvening) -> shapes.EveningReport:
        self._service.work_quota.take(organiser.id)
        if not 1 <= len(asked.programme) <= MOST_ROUNDS:
            raise BadOptions(*reason("club_rounds", most=MOST_ROUNDS))
        evening = Evening(
            id=secrets.token_urlsafe(12),
            name=clean_name(asked.name),
            organiser=organiser,
            created_at=time.time(),
            programme=[games.checked(rules) for rules in asked.programme],
            pairing=asked.pairing,
            spare=asked.spare,
            keep_partners=asked.keep_partners,
            minutes=asked.minutes,
            listed=asked.listed,
        )
        if asked.season.strip():
            name, own = clean_name(asked.season), await self.store.seasons_of(organiser)
            evening.season = Season(own.get(name) or secrets.token_urlsafe(12), name)
        await self.store.add(evening)
        return await self.look(evening.id, organiser)

    async def find(self, id: str) -> Evening:
        return (await self._glance(id)).evening

    async def look(self, id: str, visitor: Player | None) -> shapes.EveningReport:
        return _as_seen_by(visitor, await self._glance(id))

    async def change(self, id: str, player: Player, request: Request) -> shapes.EveningReport:
        return _as_seen_by(player, await self._glance(id, request))

    async def organise(self, id: str, player: Player, request: Request) -> shapes.EveningReport:
        requests.require_organiser(await self.find(id), player)
        self._service.work_quota.take(player.id)
        return await self.change(id, player, request)

    async def start_round(self, id: str, player: Player, round: int) -> shapes.EveningReport:
        async with self._service.room_for_a_table(player):
            return await self.organise(id, player, lambda evening: requests.start(evening, round))

    async def end_round(self, id: str, player: Player, round: int) -> shapes.EveningReport:
        evening = (await self._glance(id, _nothing)).evening
        requests.require_organiser(evening, player)
        if evening.in_play and len(evening.rounds) == round:
            await rounds.stop(self._tables, evening.in_play)
        return await self.change(id, player, _nothing)

    async def leave(self, id: str, player: Player, number: int) -> shapes.EveningReport:
        """A bot stands in for them in the round in play."""
        glance = await self._glance(id, lambda evening: requests.leave(evening, player, number))
        evening = glance.evening
        if evening.in_play and (group := evening.in_play.group_of(number)):
            await rounds.stand_in(self._tables, group, evening.entrants[number - 1].player)
        return _as_seen_by(player, glance)

    async def season(self, id: str) -> tuple[str, list[Evening]]:
        """Its name, and its evenings at which a round has ended or may yet."""
        evenings = await self.store.of_season(id) if TABLE_ID.fullmatch(id) else []
        if not (evenings and evenings[0].season):
            raise NotFound(*reason("club_not_found"))
        return evenings[0].season.name, [each for each in evenings if each.programme]

    async def noticeboard(self, visitor: Player | None) -> shapes.Noticeboard:
        """Tables that the visitor could sit down at, and evenings."""
        since, listed = time.time() - LISTED_SECONDS, []
        for id, changed_at in await self.store.listed_tables(since, MOST_LISTED):
            with suppress(NotFound, Unavailable):
                table = (await self._tables.find(id)).table
                chairs, game = table.chairs, table.setup.game.id
                kept_from = visitor and (visitor.id == chairs.host or visitor.id in chairs.barred)
                if (free := len(chairs.free())) and not (kept_from or chairs.held_by(visitor)):
                    listed.append(shapes.ListedTable(id, game, chairs_of(table), free, changed_at))
        evenings = await self.store.for_home_page(visitor, since, MOST_LISTED)
        return shapes.Noticeboard(listed, [reports.line_of(e) for e in evenings if e.programme])

    async def _glance(self, id: str, request: Request | None = None) -> Glance:
        """The evening after the request. With none, a recent glance will do."""
        async with self._locks.setdefault(id, asyncio.Lock()):
            oldest = time.monotonic() - FRESH_SECONDS
            self._glances = {key: each for key, each in self._glances.items() if each.at > oldest}
            if request is None and id in self._glances:
                return self._glances[id]
            self._glances.pop(id, None)
            evening = await self._update(id)
            if request is not None:
                await self._update(id, request)
                evening = await self._update(id)
            live = await rounds.tables_of(self._tables, evening.in_play) if evening.in_play else []
            report = reports.of_evening(evening, [each.table for each in live], time.time())
            glance = self._glances[id] = Glance(evening, report, time.monotonic())
            return glance

    async def _update(self, id: str, request: Request | None = None) -> Evening:
        """Stores what the request makes of the evening; or without one, what its tables do."""
        while True:
            if not (stored := TABLE_ID.fullmatch(id) and await self.store.load(id)):
                raise NotFound(*reason("club_not_found"))
            evening, version = stored
            before = json.encode(evening)
            if request is None:
                await rounds.advance(self._tables, evening)
            else:
                request(evening)
            if json.encode(evening) == before or await self.store.save(evening, version):
                return evening


def _nothing(evening: Evening) -> None:
    pass


def _as_seen_by(visitor: Player | None, glance: Glance) -> shapes.EveningReport:
    evening, report, _ = glance
    me = evening.number_of(visitor)
    groups = report.current.groups if report.current and me else []
    mine = (each.table for each in groups if me in each.seats and each.status == "playing")
    is_organiser = visitor is not None and visitor.id == evening.organiser.id
    return replace(report, is_organiser=is_organiser, me=me, my_table=next(mine, None))
