"""A training that is under way, as a file."""

import io
import zipfile
from pathlib import Path

import jax
import numpy as np

from hoitoi.network.file import as_bytes, from_bytes
from hoitoi.training.course import Course, Plan


class OtherTraining(Exception):
    """The checkpoint is of another command, which `str()` gives; or of none that can be read."""


def write_whole(path: Path, data: bytes) -> None:
    """Or not at all, so that stopping never leaves half a file."""
    draft = path.with_name(f"{path.name}.part")
    draft.write_bytes(data)
    draft.replace(path)


def save(course: Course, path: Path) -> None:
    file, past = io.BytesIO(), [np.frombuffer(as_bytes(each), np.uint8) for each in course.past]
    np.savez(
        file,
        *jax.tree.leaves(course.learner),
        *past,
        command=course.plan.command,
        counts=[course.rounds_done, course.cpu_seconds, len(past)],
    )
    write_whole(path, file.getvalue())


def resume(plan: Plan, path: Path) -> Course:
    blanks, structure = jax.tree.flatten(Course.blank(plan).learner)
    try:
        with np.load(path) as saved:
            if (command := str(saved["command"])) != plan.command:
                raise OtherTraining(command)
            rounds_done, cpu_seconds, versions = saved["counts"].tolist()
            arrays = [saved[f"arr_{at}"] for at in range(len(blanks) + int(versions))]
        leaves, past = arrays[: len(blanks)], arrays[len(blanks) :]
        networks = [from_bytes(each.tobytes(), str(path)) for each in past]
    except (zipfile.BadZipFile, EOFError, KeyError, TypeError, ValueError):
        raise OtherTraining from None
    if [leaf.shape for leaf in leaves] != [blank.shape for blank in blanks]:
        raise OtherTraining
    learner = jax.tree.unflatten(structure, leaves)
    return Course(plan, learner, int(rounds_done), cpu_seconds, networks)
