"""Joins a log's rounds into one record."""

from collections import Counter
from itertools import accumulate

from hoitoi.adapters.bsw.lines import Log, LoggedRound, split_log
from hoitoi.adapters.bsw.rounds import PlayedRound, play_round
from hoitoi.adapters.errors import Flaw, part
from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Record
from hoitoi.games.tichu import GAME, HIGHEST_TARGET
from hoitoi.games.tichu.actions import SEATS
from hoitoi.games.tichu.cards import CARDS

USUAL_TARGET = 1000
MOST_WARNINGS = 100


def read_log(text: str) -> tuple[Record, list[str], list[str]]:
    """The record, the players' names and the warnings. An illegal move raises `BadRecord`."""
    log = split_log(text)
    rounds = [played for logged in log.rounds if (played := _play(logged, log))]
    end = log.rounds[-1].end
    totals = _running_totals(rounds)
    is_cut = bool(rounds) and rounds[-1].scores is None
    setup = _set_up(totals if is_cut else totals[:-1], log)
    if not is_cut and not (totals and _ends_the_game(totals[-1], setup)):
        # A round's last move deals the next, so the record needs a deal that the log has not.
        made_up = "The log ends before the game does. The record's last deal is made up."
        log.warnings.append((end, made_up))
        rounds.append(PlayedRound(deck := list(range(CARDS))))
        seeded(0).shuffle(deck)

    record = Record(setup, [rounds[0].deck], [])
    for played in rounds:
        if record.moves:
            record.moves[-1].chance.append(played.deck)
        record.moves.extend(played.moves)
    return record, _names(log), _sentences(log.warnings)


def _play(logged: LoggedRound, log: Log) -> PlayedRound | None:
    """None for a round that can be no part of the record."""
    is_last = logged is log.rounds[-1]
    if len(logged.first_cards) < SEATS or len(logged.hands) < SEATS:
        if any(line.kind != "tichu" for line in logged.moves):
            seat = min(set(range(SEATS)) - (logged.first_cards.keys() & logged.hands.keys()))
            raise Flaw(part("no_hand", number=logged.start, seat=seat))
        log.warnings.append((logged.start, "This round's deal is not whole, so it is left out."))
        return None
    played = play_round(logged)
    log.warnings += played.warnings
    if played.scores is None:
        ending = "The log ends inside a round." if is_last else "An unfinished round is left out."
        log.warnings.append((logged.end, ending))
        return played if is_last else None
    if logged.result not in (None, played.scores):
        theirs, ours = (" - ".join(map(str, each or [])) for each in (logged.result, played.scores))
        log.warnings.append((logged.end, f"The log scores {theirs}, but the rules give {ours}."))
    return played


def _running_totals(rounds: list[PlayedRound]) -> list[list[int]]:
    scores = [played.scores for played in rounds if played.scores is not None]
    return list(accumulate(scores, lambda total, more: [total[0] + more[0], total[1] + more[1]]))


def _ends_the_game(totals: list[int], setup: Setup) -> bool:
    plays_on = totals[0] == totals[1] and setup.options["tie"] == "play_on"
    return max(totals) >= setup.options["target"] and not plays_on


def _set_up(played_on_from: list[list[int]], log: Log) -> Setup:
    """The house rules, bent as little as lets the game go on from each of these totals."""
    for setup in (GAME.set_up(), GAME.set_up(options={"tie": "play_on"})):
        if not any(_ends_the_game(totals, setup) for totals in played_on_from):
            return setup
    target = max(map(max, played_on_from)) + 5  # scores go in fives
    if target > HIGHEST_TARGET:
        raise Flaw(part("totals", most=f"{HIGHEST_TARGET:,}"))
    went_on = f"Play went on after {USUAL_TARGET} points, so the record's target is {target}."
    log.warnings.append((log.rounds[-1].start, went_on))
    return GAME.set_up(options={"target": target})


def _names(log: Log) -> list[str]:
    """Of those who sat in a seat, the one who was dealt the most hands."""
    names = [f"Seat {seat}" for seat in range(SEATS)]
    for (seat, name), _ in reversed(Counter(log.names).most_common()):
        names[seat] = name or names[seat]
    return names


def _sentences(warnings: list[tuple[int, str]]) -> list[str]:
    sentences = [f"Line {number}: {text}" for number, text in sorted(warnings)[:MOST_WARNINGS]]
    more = len(warnings) - MOST_WARNINGS
    return [*sentences, f"There are {more:,} more warnings."] if more > 0 else sentences
