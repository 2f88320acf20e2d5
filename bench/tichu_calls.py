"""How a bot's calls compare with people's, on the hands that those people held.

python -m bench.tichu_calls FOLDER [BOT]     (a folder of BrettspielWelt logs; default policy)

The bot is asked wherever a person answered Grand Tichu, and at each of a person's turns up to their
call or first play. It is given their view, so it has their gifts and their partner's call.
"""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

import hoitoi
from hoitoi.plugin import Bot

Hand = tuple[str, int, int]  # a log, a round and a seat


def calls_in(log: Path, bot: Bot, people: dict[Hand, str], bots: dict[Hand, str]) -> set[Hand]:
    """Notes each hand's call, or "none". Returns the hands that went out first."""
    first_out = set()
    for state, seat, action in hoitoi.read_record(log).moves():
        view: dict[str, Any] = state.view(seat)
        hand, made = (log.name, view["round"], seat), state.notation(seat, action)
        if people.setdefault(hand, "none") == "none" and made in ("grand yes", "tichu"):
            people[hand] = made
        may_be_asked = view["may_call"][seat] and seat in state.actors()
        if bots.setdefault(hand, "none") == "none" and may_be_asked and view["phase"] != "exchange":
            if (asked := state.notation(seat, bot.choose(state, seat))) in ("grand yes", "tichu"):
                bots[hand] = asked
        elif bots[hand] == "none" and people[hand] != "none" and made.startswith("play"):
            bots[hand] = "tichu" if _would_have_called(view, bot) else "none"
        if not view["out"] and made.startswith("play") and _is_last_play(made, view):
            first_out.add(hand)
    return first_out


def _would_have_called(view: dict[str, Any], bot: Bot) -> bool:
    """At the first play of a person who has called already, with that call taken back."""
    seat = view["seat"]
    if len(view["hand"]) < 14:
        return False
    calls = [None if each == seat else call for each, call in enumerate(view["calls"])]
    history = [step for step in view["history"] if list(step) != [seat, "tichu"]]
    state = hoitoi.catalog()["tichu"].from_view({**view, "calls": calls, "history": history}, 0)
    return seat in state.actors() and state.notation(seat, bot.choose(state, seat)) == "tichu"


def _is_last_play(made: str, view: dict[str, Any]) -> bool:
    return len(made.partition(" wish")[0].split()) - 1 == len(view["hand"])


def main(folder: str, name: str = "policy") -> None:
    people: dict[Hand, str] = {}
    bots: dict[Hand, str] = {}
    bot, first_out = hoitoi.bot(name, 1), set[Hand]()
    for log in sorted(Path(folder).glob("*.tch")):
        first_out |= calls_in(log, bot, people, bots)
    hands = Counter((people[hand], bots[hand]) for hand in people)
    made = Counter((people[hand], bots[hand]) for hand in first_out)
    print(f"| the person called | {name} would call | hands | the person went out first |")
    print("|---|---|---|---|")
    for calls in sorted(hands):
        print(f"| {' | '.join(calls)} | {hands[calls]} | {made[calls]} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
