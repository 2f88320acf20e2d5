"""All that anyone is told of an evening passes through here. It holds no card, and no deal."""

from collections.abc import Sequence

from hoitoi.club import shapes, standings
from hoitoi.club.evening import Evening, Group, Round
from hoitoi.club.games import DEALT_GAMES
from hoitoi.club.rounds import points_at
from hoitoi.tables.log.table import Table


def of_evening(evening: Evening, tables: Sequence[Table], now: float) -> shapes.EveningReport:
    """`tables` are those of the round in play."""
    ended = [
        _round(evening, number, each, list(map(_settled, each.groups)))
        for number, each in enumerate(evening.rounds, 1)
        if each.ended
    ]
    stage: shapes.Stage = "over" if evening.is_over else "gathering"
    current = seconds = None
    if round := evening.in_play:
        groups = [_in_play(round, *each) for each in zip(round.groups, tables, strict=True)]
        stage, current = "playing", _round(evening, len(evening.rounds), round, groups)
        seconds = now - (round.started_at or now)
    elif draft := evening.draft:
        groups = [shapes.GroupReport(group.seats, None, "drawn", []) for group in draft.groups]
        stage, current = "seated", _round(evening, len(evening.rounds) + 1, draft, groups)
    return shapes.EveningReport(
        id=evening.id,
        name=evening.name,
        organiser=evening.organiser.name,
        stage=stage,
        programme=[shapes.ProgrammeLine(each.game, each.duplicate) for each in evening.programme],
        pairing=evening.pairing,
        minutes=evening.minutes,
        season=evening.season,
        present=evening.present(),
        standings=[shapes.StandingLine(*line) for line in standings.of_evening(evening)],
        ended=ended,
        current=current,
        corrections=evening.corrections,
        seconds_played=seconds,
    )


def of_season(name: str, evenings: Sequence[Evening]) -> shapes.SeasonReport:
    lines = [shapes.StandingLine(*line) for line in standings.of_season(evenings)]
    return shapes.SeasonReport(name, list(map(line_of, evenings)), lines)


def line_of(evening: Evening) -> shapes.EveningLine:
    games = list(dict.fromkeys(each.game for each in evening.programme))
    people = len(evening.entrants if evening.is_over else evening.present())
    return shapes.EveningLine(
        evening.id, evening.name, evening.created_at, games, people, evening.is_over
    )


def _round(
    evening: Evening, number: int, round: Round, groups: list[shapes.GroupReport]
) -> shapes.RoundReport:
    rules = evening.programme[number - 1]
    duplicate = rules.duplicate and len(groups) > 1
    return shapes.RoundReport(number, rules.game, duplicate, round.teams, groups, round.byes)


def _settled(group: Group) -> shapes.GroupReport:
    return shapes.GroupReport(
        group.seats, group.table, "stopped" if group.stopped else "finished", group.points
    )


def _in_play(round: Round, group: Group, table: Table) -> shapes.GroupReport:
    """With duplicate deals, even who leads a trick tells of the cards."""
    play = table.started()
    report = shapes.GroupReport(group.seats, table.id, "playing", [], len(play.record.moves))
    if table.setup.game.id in DEALT_GAMES:
        report.deal = play.deals_so_far() or None
    if table.status == "over":
        report.status = "stopped" if table.closed else "finished"
    if not round.duplicate:
        report.awaited = table.actors()
        report.points = points_at(table) if table.status == "over" else []
    return report
