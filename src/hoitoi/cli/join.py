"""`hoitoi join`"""

import traceback

import click
from platformdirs import user_state_path

from hoitoi._catalog import find_game
from hoitoi.bots.names import bot_for
from hoitoi.cli.files import encoding_option
from hoitoi.cli.lab_options import with_file_read
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_option
from hoitoi.core.bot import Bot
from hoitoi.remote.client import Client, Update
from hoitoi.remote.errors import CannotPlay, CutOff
from hoitoi.remote.playing import play
from hoitoi.remote.tickets import ticket
from hoitoi.tables.limits import LONGEST_NAME


@click.command()
@click.argument("link")
@click.option(
    "--bot",
    "bot_name",
    default="search",
    metavar="NAME",
    help="A built-in bot, an installed one, or module:Class. Default: search.",
)
@click.option("--name", help="What the others see. Default: the bot's own name.")
@click.option("--seat", type=click.IntRange(0), help="Counted from 0. Default: the first free one.")
@click.option("--password", envvar="HOITOI_PASSWORD", help="The server's, or HOITOI_PASSWORD.")
@game_option
@encoding_option
@json_flag
def join(
    link: str,
    bot_name: str,
    name: str | None,
    seat: int | None,
    password: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Seat a bot at the table that LINK invites you to, and play the game out."""
    shown = name or f"🤖 {bot_name.strip()}"[:LONGEST_NAME]
    try:
        client = Client(link)
        with ticket(user_state_path("hoitoi") / "seats", client.place, shown) as kept:
            earlier = kept.read_text("utf-8", "replace").strip() or None
            kept.write_text(client.sign_in(shown, password, earlier), "utf-8")
            game = find_game(client.look()["game"])
            bot = bot_for(game, with_file_read(game, bot_name.strip(), encoding), None)
            seated = client.join(seat)
            _say(f"{shown} has sat down to {game.title()}.")
            last = _play(client, bot, bot_name, seated)
    except CutOff as cause:
        raise click.ClickException(f"Cannot join {client.site}: {cause}") from None
    except CannotPlay as refusal:
        raise click.ClickException(str(refusal)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot keep the bot's token: {error}") from None
    if as_json:
        print_json({key: last[key] for key in ("id", "game", "seat", "result", "places")})
    else:
        click.echo(_ending(last))


def _play(client: Client, bot: Bot, bot_name: str, seated: Update) -> Update:
    try:
        return play(client, bot, seated, _say)
    except CannotPlay:
        raise
    except Exception:
        traceback.print_exc()
        _say(f"hoitoi: {bot_name} has failed. Its seat is kept: run the same command to go on.")
        raise SystemExit(1) from None


def _ending(last: Update) -> str:
    if last["result"] is None or last["seat"] is None:
        return "The host has closed the table."
    verdict = "won" if last["seat"] in last["result"]["winners"] else "lost"
    scores = ", ".join(str(score) for score in last["result"]["scores"])
    return f"The bot {verdict} in seat {last['seat']}. Scores: {scores}."


def _say(sentence: str) -> None:
    click.echo(sentence, err=True)
