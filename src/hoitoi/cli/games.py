"""`hoitoi games`"""

import click

from hoitoi._catalog import catalog
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_named
from hoitoi.core.game import Game
from hoitoi.core.options import in_brief


@click.command()
@click.argument("game", required=False)
@json_flag
def games(game: str | None, as_json: bool) -> None:
    """List the installed games, or just GAME, with their options."""
    chosen = [game_named(game)] if game else list(catalog().values())
    if as_json:
        print_json({"games": [each.describe() for each in chosen]})
    else:
        click.echo("\n\n".join("\n".join(_lines(each)) for each in chosen))


def _lines(game: Game) -> list[str]:
    seats = sorted({game.min_players, game.max_players})
    lines = [
        f"{game.id}: {game.title()}, {' to '.join(map(str, seats))} players",
        f"  presets: {', '.join(game.presets)}",
    ]
    for name, option in game.options.items():
        values = {preset: in_brief(each[name]) for preset, each in game.presets.items()}
        if len(set(values.values())) == 1:
            default = f"default {next(iter(values.values()))}"
        else:
            default = ", ".join(f"{preset} {value}" for preset, value in values.items())
        lines.append(f"  --set {name}={option.usage()}  ({default})")
        if explained := game.texts().get(f"option.{name}.help"):
            lines.append(f"        {explained['en']}")
    return lines
