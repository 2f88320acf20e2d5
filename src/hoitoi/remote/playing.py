"""Plays a seat to the end of the game, through any number of lost connections."""

import time
from collections.abc import Callable

from hoitoi._catalog import find_game
from hoitoi.core.bot import Bot
from hoitoi.remote.client import Client, Update
from hoitoi.remote.errors import CannotPlay, CutOff

FIRST_WAIT = 0.25  # seconds; it doubles with each failure
LONGEST_WAIT = 5.0
OVERTAKEN = (409, 422)  # the move was legal in its own update, so another came first


def play(client: Client, bot: Bot, update: Update, say: Callable[[str], None]) -> Update:
    """Returns the last update."""
    wait = FIRST_WAIT
    while True:
        try:
            answered = -1  # a move that may have been lost with the connection is chosen again
            for latest in client.updates(update["seq"]):
                if wait > FIRST_WAIT:
                    say("Connected again.")
                update, wait = latest, FIRST_WAIT
                if update["status"] == "over":
                    return update
                if update["seat"] is None:
                    raise CannotPlay("The bot's seat has been taken away.")
                if update["legal"] and update["seq"] > answered:
                    answered = _answer(client, bot, update)
        except CutOff as cause:
            if wait == FIRST_WAIT:
                say(f"Cut off ({cause}). Trying again until it is back; Ctrl-C stops.")
            time.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)


def _answer(client: Client, bot: Bot, update: Update) -> int:
    """Moves, if the bot will. Returns the last `seq` that needs no further thought."""
    seat, state = update["seat"], find_game(update["game"]).from_view(update["view"], None)
    bot.people = [each for each, chair in enumerate(update["chairs"]) if not chair["bot"]]
    bot.people.remove(seat)
    action = bot.choose(state, seat) if seat in state.actors() else bot.interrupt(state, seat)
    if action is not None:
        state.validate(seat, action)
        try:
            return int(client.move(update["turn"], state.notation(seat, action))["seq"]) - 1
        except CannotPlay as refusal:
            if refusal.status not in OVERTAKEN:
                raise
    return int(update["seq"])
