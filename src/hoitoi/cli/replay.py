"""`hoitoi replay`"""

from pathlib import Path
from typing import Any

import click

from hoitoi.cli.files import encoding_option, write_text
from hoitoi.cli.game_files import saved_game
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_option
from hoitoi.core.errors import quote
from hoitoi.core.events import Event
from hoitoi.core.game import Game
from hoitoi.core.record import replay as replay_record
from hoitoi.core.record_json import write_record
from hoitoi.core.state import State
from hoitoi.core.texts import Message


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), help="Also write the game as a record.")
@game_option
@encoding_option
@json_flag
def replay(file: Path, out: Path | None, encoding: str | None, as_json: bool) -> None:
    """Check a game against the rules, and print its log and result.

    FILE is a hoitoi record, or a Tichu log from BrettspielWelt.
    """
    with saved_game(file, encoding, "replay") as (record, given_names, caveats):
        events = []
        for step in replay_record(record):
            events += step.events
    if out is not None:
        if out.exists() and out.samefile(file):
            raise click.ClickException(f"--out would write over {file} itself.")
        write_text(out, write_record(record, given_names or None))

    setup, state = record.setup, step.state
    names = [f"Seat {seat}" for seat in range(setup.players)]
    if len(given_names) == setup.players:
        names = [quote(given) or usual for given, usual in zip(given_names, names, strict=True)]
    warnings = [str(caveat) for caveat in caveats]
    log = [_line(event, setup.game, names) for event in events]
    if as_json:
        result = state.result()._asdict() if state.is_over else None
        played = {"names": names, "moves": len(record.moves), "log": log, "result": result}
        print_json({**setup.describe(), **played, **_rounds(state), "warnings": warnings})
    else:
        heading = f"{setup.game.title()}, {setup.preset} rules: {', '.join(names)}"
        click.echo("\n".join([heading, *log, *_ending(state, names, len(record.moves))]))
    for warning in warnings:  # last, or a long log would scroll them out of sight
        click.echo(f"hoitoi: warning: {warning}", err=True)


def _line(event: Event, game: Game, names: list[str]) -> str:
    """A secret names who was told, as it may call them "you"."""
    sentence = game.english(Message(f"event.{event.id}", event.args), names)
    if event.audience is None:
        return sentence
    return f"(to {', '.join(names[seat] for seat in event.audience)}) {sentence}"


def _rounds(state: State) -> dict[str, Any]:
    """Both teams' scores in each finished round of Tichu."""
    return {"rounds": state.view(None)["sheet"]} if state.setup.game.id == "tichu" else {}


def _ending(state: State, names: list[str], moves: int) -> list[str]:
    if not state.is_over:
        waiting = ", ".join(names[seat] for seat in state.actors())
        made = "1 move" if moves == 1 else f"{moves} moves"
        return [f"The game is not over: after {made} it waits for {waiting}."]
    scores, winners = state.result()
    return [
        "Scores: "
        + ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True)),
        "Winners: " + (", ".join(names[seat] for seat in winners) or "nobody"),
    ]
