"""Joins a log's rounds into one record."""

from collections import Counter
from itertools import accumulate

from hoitoi.adapters.bsw.lines import BadLine, Log, LoggedRound, Note, split_log
from hoitoi.adapters.bsw.rounds import PlayedRound, play_round
from hoitoi.adapters.errors import Caveat, part
from hoitoi.core.chance import seeded
from hoitoi.core.errors import BadRecord, quote
from hoitoi.core.game import Setup
from hoitoi.core.record import Record
from hoitoi.games.tichu import GAME, HIGHEST_TARGET
from hoitoi.games.tichu.rules.cards import CARDS
from hoitoi.games.tichu.rules.position import SEATS

USUAL_TARGET = 1000
MOST_WARNINGS = 100


def read_log(text: str) -> tuple[Record, list[str], list[Caveat]]:
    """The record, the players' names and the warnings."""
    log = split_log(text)
    rounds = _sound_rounds(log)
    end = log.rounds[-1].end
    totals = _running_totals(rounds)
    is_cut = bool(rounds) and rounds[-1].scores is None
    setup = _set_up(totals if is_cut else totals[:-1], log)
    if not is_cut and not (totals and _ends_the_game(totals[-1], setup)):
        # A round's last move deals the next, so the record needs a deal that the log has not.
        log.warn(end, "cut_game")
        rounds.append(PlayedRound(deck := list(range(CARDS))))
        seeded(0).shuffle(deck)

    record = Record(setup, [rounds[0].deck], [])
    for played in rounds:
        if record.moves:
            record.moves[-1].chance.append(played.deck)
        record.moves.extend(played.moves)
    return record, _names(log), _caveats(log.warnings)


def _sound_rounds(log: Log) -> list[PlayedRound]:
    """A faulty round is left out. If that leaves nothing, the first fault is raised."""
    rounds: list[PlayedRound] = []
    faults: list[BadLine] = []
    for number, logged in enumerate(log.rounds, 1):
        try:
            if played := _play(logged, log):
                rounds.append(played)
        except BadLine as fault:
            faults.append(fault)
            left_out = part("faulty_round", round=number, text=quote(fault.line.text))
            log.warnings.append((fault.line.number, [left_out, *fault.why]))
    if faults and not rounds:
        raise BadRecord(*faults[0].parts)
    return rounds


def _play(logged: LoggedRound, log: Log) -> PlayedRound | None:
    """None for a round that can be no part of the record."""
    if logged.fault:
        raise logged.fault
    is_last = logged is log.rounds[-1]
    if len(logged.first_cards) < SEATS or len(logged.hands) < SEATS:
        if any(line.kind != "tichu" for line in logged.moves):
            seat = min(set(range(SEATS)) - (logged.first_cards.keys() & logged.hands.keys()))
            raise logged.start.error("no_hand", seat=seat)
        log.warn(logged.start.number, "half_dealt")
        return None
    played = play_round(logged)
    log.warnings += played.warnings
    if played.scores is None:
        log.warn(logged.end, "cut_round" if is_last else "unfinished")
        return played if is_last else None
    if logged.result not in (None, played.scores):
        theirs, ours = (" - ".join(map(str, each or [])) for each in (logged.result, played.scores))
        log.warn(logged.end, "other_score", theirs=theirs, ours=ours)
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
        raise BadRecord(part("totals", most=f"{HIGHEST_TARGET:,}"))
    log.warn(log.rounds[-1].start.number, "went_on", usual=USUAL_TARGET, target=target)
    return GAME.set_up(options={"target": target})


def _names(log: Log) -> list[str]:
    """Of those who sat in a seat, the one who was dealt the most hands; or ""."""
    names = [""] * SEATS
    for (seat, name), _ in reversed(Counter(log.names).most_common()):
        names[seat] = name or names[seat]
    return names


def _caveats(warnings: list[Note]) -> list[Caveat]:
    first = sorted(warnings, key=lambda warning: warning[0])[:MOST_WARNINGS]
    caveats = [Caveat([part("at", number=number), *parts]) for number, parts in first]
    more = len(warnings) - MOST_WARNINGS
    return [*caveats, Caveat([part("more", count=f"{more:,}")])] if more > 0 else caveats
