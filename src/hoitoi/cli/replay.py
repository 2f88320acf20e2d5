"""`hoitoi replay`"""

from pathlib import Path

import click

from hoitoi._catalog import find_game
from hoitoi.cli.files import read_text
from hoitoi.cli.output import json_flag, print_json
from hoitoi.core.errors import BadRecord, quote
from hoitoi.core.record import replay as replay_record
from hoitoi.core.record_json import read_record
from hoitoi.core.state import State
from hoitoi.core.texts import Message


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_flag
def replay(file: Path, as_json: bool) -> None:
    """Check a record against the rules, and print its log and result."""
    try:
        record, given_names = read_record(read_text(file), find_game)
        events = []
        for step in replay_record(record):
            events += step.events
    except BadRecord as error:
        raise click.ClickException(f"Cannot replay {file}: {str(error).rstrip('.')}.") from None

    setup, state = record.setup, step.state
    names = [f"Seat {seat}" for seat in range(setup.players)]
    if len(given_names) == setup.players:
        names = [quote(name) for name in given_names]
    log = [setup.game.english(Message(f"event.{id}", args), names) for id, args, _ in events]
    if as_json:
        result = state.result()._asdict() if state.is_over else None
        played = {"names": names, "moves": len(record.moves), "log": log, "result": result}
        print_json({**setup.describe(), **played})
    else:
        heading = f"{setup.game.title()}, {setup.preset} rules: {', '.join(names)}"
        click.echo("\n".join([heading, *log, *_ending(state, names, len(record.moves))]))


def _ending(state: State, names: list[str], moves: int) -> list[str]:
    if not state.is_over:
        waiting = ", ".join(names[seat] for seat in state.actors())
        return [f"The game is not over: after {moves} moves it waits for {waiting}."]
    scores, winners = state.result()
    return [
        "Scores: "
        + ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True)),
        "Winners: " + (", ".join(names[seat] for seat in winners) or "nobody"),
    ]
