"""Which of a run's games are kept as records, and under what names."""

from typing import NamedTuple

from hoitoi.core.record_json import write_record
from hoitoi.lab.counting.watching import Outcome
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import Ended, record_from


class Kept(NamedTuple):
    file_name: str
    text: str


def prefix_of(job: Job) -> str:
    return f"{job.setup.game.id}-{job.seed}-"


def is_lost(outcome: Outcome) -> bool:
    """By the bot that was named first. A tie is no loss."""
    return outcome.entrants.index(0) not in outcome.winners


def kept(job: Job, ended: Ended) -> Kept:
    names = [job.names[entrant] for entrant in ended.outcome.entrants]
    text = write_record(record_from(job, ended), names)
    return Kept(f"{prefix_of(job)}{ended.outcome.number:06}.json", text)
