"""Club nights, seasons, and tables that are listed on the home page."""

from functools import partial

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody

from hoitoi.club import reports, requests, shapes, standings
from hoitoi.club.games import DEALT_GAMES
from hoitoi.club.service import Club
from hoitoi.club.shapes import ChosenRound, EveningReport
from hoitoi.club.spreadsheet import Language, as_csv, heading
from hoitoi.server.guards.guard import address_of
from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    Live,
    TheExposure,
    TheGuard,
    Visitor,
)
from hoitoi.server.routes.invitations import Invitation, invitation_for

TheClub = NamedDependency[Club]
Id = FromPath[str]


@get("/noticeboard", cost=10)
async def noticeboard(club: TheClub, visitor: Visitor) -> shapes.Noticeboard:
    return await club.noticeboard(visitor)


@get("/tables/{id:str}/listing")
async def listing(club: TheClub, live: Live, player: Caller) -> shapes.Listing:
    live.table.require_host(player)
    return shapes.Listing(await club.store.is_listed(live.table.id))


@post("/tables/{id:str}/listing", status_code=204)
async def list_table(
    club: TheClub, live: Live, player: Caller, data: JSONBody[shapes.Listing]
) -> None:
    live.table.require_host(player)
    live.table.require_status("waiting")
    await club.store.list_table(live.table.id, data.listed)


@get("/club", cost=5)
async def club_choices(club: TheClub, visitor: Visitor) -> shapes.ClubChoices:
    seasons = await club.store.seasons_of(visitor) if visitor else {}
    return shapes.ClubChoices(list(seasons), list(DEALT_GAMES))


@post("/evenings", status_code=200, cost=20)
async def open_evening(
    club: TheClub,
    player: Caller,
    data: JSONBody[shapes.NewEvening],
    request: AnyRequest,
    guard: TheGuard,
) -> EveningReport:
    guard.quotas.tables.take(address_of(request))
    return await club.open(player, data)


@get("/evenings/{id:str}", cost=2)
async def evening(club: TheClub, id: Id, visitor: Visitor) -> EveningReport:
    return await club.look(id, visitor)


@get("/evenings/{id:str}/invitation", cost=20)
async def evening_invitation(
    club: TheClub,
    id: Id,
    request: AnyRequest,
    visitor: Visitor,
    exposure: TheExposure,
    big_screen: FromQuery[bool] = False,
) -> Invitation:
    host = (await club.find(id)).organiser.id
    return await invitation_for(f"/e/{id}", host, request, visitor, exposure, big_screen)


@post("/evenings/{id:str}/check-in", status_code=200, cost=5)
async def check_in(club: TheClub, id: Id, player: Caller) -> EveningReport:
    return await club.change(id, player, partial(requests.check_in, player=player))


@post("/evenings/{id:str}/leave", status_code=200, cost=5)
async def leave(
    club: TheClub, id: Id, player: Caller, data: JSONBody[shapes.ChosenEntrant]
) -> EveningReport:
    return await club.leave(id, player, data.entrant)


@post("/evenings/{id:str}/draw", status_code=200, cost=50)
async def draw(club: TheClub, id: Id, player: Caller, data: JSONBody[ChosenRound]) -> EveningReport:
    return await club.organise(id, player, partial(requests.draw, round=data.round))


@post("/evenings/{id:str}/swap", status_code=200, cost=5)
async def swap_spots(
    club: TheClub, id: Id, player: Caller, data: JSONBody[shapes.SpotSwap]
) -> EveningReport:
    return await club.organise(id, player, partial(requests.swap, one=data.one, other=data.other))


@post("/evenings/{id:str}/start", status_code=200, cost=50)
async def start_round(
    club: TheClub, id: Id, player: Caller, data: JSONBody[ChosenRound]
) -> EveningReport:
    return await club.start_round(id, player, data.round)


@post("/evenings/{id:str}/end-round", status_code=200, cost=20)
async def end_round(
    club: TheClub, id: Id, player: Caller, data: JSONBody[ChosenRound]
) -> EveningReport:
    return await club.end_round(id, player, data.round)


@post("/evenings/{id:str}/correct", status_code=200, cost=5)
async def correct(
    club: TheClub, id: Id, player: Caller, data: JSONBody[shapes.NewPoints]
) -> EveningReport:
    return await club.organise(id, player, partial(requests.correct, asked=data))


@post("/evenings/{id:str}/add-round", status_code=200, cost=5)
async def add_round(
    club: TheClub, id: Id, player: Caller, data: JSONBody[ChosenRound]
) -> EveningReport:
    return await club.organise(id, player, partial(requests.add_round, round=data.round))


@post("/evenings/{id:str}/finish", status_code=200, cost=5)
async def finish(club: TheClub, id: Id, player: Caller) -> EveningReport:
    return await club.organise(id, player, requests.finish)


@get("/evenings/{id:str}/csv", cost=10)
async def evening_csv(
    club: TheClub, id: Id, language: FromQuery[Language] = "en"
) -> shapes.Spreadsheet:
    found = await club.find(id)
    ended = range(1, sum(each.ended for each in found.rounds) + 1)
    rounds = [heading("round", language).format(number=number) for number in ended]
    return shapes.Spreadsheet(found.name, as_csv(standings.of_evening(found), rounds, language))


@get("/seasons/{id:str}", cost=50)
async def season(club: TheClub, id: Id) -> shapes.SeasonReport:
    return reports.of_season(*await club.season(id))


@get("/seasons/{id:str}/csv", cost=50)
async def season_csv(
    club: TheClub, id: Id, language: FromQuery[Language] = "en"
) -> shapes.Spreadsheet:
    name, evenings = await club.season(id)
    parts = [each.name for each in evenings]
    return shapes.Spreadsheet(name, as_csv(standings.of_season(evenings), parts, language))


ROUTES = [
    *(noticeboard, listing, list_table, club_choices, open_evening, evening, evening_invitation),
    *(check_in, leave, draw, swap_spots, start_round, end_round, correct, add_round, finish),
    *(evening_csv, season, season_csv),
]
