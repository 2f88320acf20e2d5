"""What the subcommands share."""

import json
from typing import Any

import click

json_flag = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def print_json(answer: dict[str, Any]) -> None:
    click.echo(json.dumps(answer, indent=2))  # ASCII only, so that any console or pipe carries it
