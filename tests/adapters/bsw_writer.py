"""Writes a game between bots as BrettspielWelt would log it, so that tests need nobody's logs."""

from functools import cache

import hoitoi
from hoitoi.adapters.bsw.lines import CARDS, RANKS
from hoitoi.core.bot import Bot, clockwise_after
from hoitoi.core.chance import seeded
from hoitoi.core.record import advance, begin
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.rules.moves import TICHU
from hoitoi.games.tichu.rules.position import LEAD

NAMES = ["Anna", "Jürgen", "raf-4", "Zoë"]
THEIRS = {ours: theirs[0].upper() + theirs[1:] for theirs, ours in CARDS.items()}
THEIRS = {
    ours: each.upper() if len(ours) < 4 and ours != "dog" else each for ours, each in THEIRS.items()
}
THEIR_RANKS = {ours: theirs.upper() for theirs, ours in RANKS.items()}


def heading(title):
    return f"{'-' * 15}{title}{'-' * 18}"


def who(seat):
    return f"({seat}){NAMES[seat]}"


def listed(cards):
    return "".join(f"{THEIRS[card]} " for card in cards)


class Wild(Bot):
    """Plays at random, also out of turn, and so reaches corners that good play does not."""

    def decide(self, state, seat):
        return state.random_move(seat, self.chance)

    def decide_interrupt(self, state, seat):
        moves = state.legal(seat)
        if not moves or state.phase < LEAD or self.chance.pick(100 if moves == [TICHU] else 6):
            return None
        return moves[self.chance.pick(len(moves))]


@cache
def logged_game(seed, player=Heuristic):
    """The log, and the score of each round."""
    bot, chance = player(seed), seeded(seed)
    step = begin(hoitoi.catalog()["tichu"].set_up(), chance)
    lines = lines_of(step, None)
    while not (state := step.state).is_over:
        (awaited, *_) = state.actors()
        offers = ((seat, bot.interrupt(state, seat)) for seat in clockwise_after(awaited, 4))
        seat, action = next((each for each in offers if each[1]), None) or (
            awaited,
            bot.choose(state, awaited),
        )
        step = advance(state, seat, state.notation(seat, action), chance)
        lines += lines_of(step, state)
    return "\n".join([*lines, ""]), step.state.view(None)["sheet"]


def lines_of(step, before):
    lines, state = [], step.state
    collects = step.notation.startswith("collect") and before.view(None)["phase"] == "collect"
    for id, args, _ in step.events:
        seat = args.get("seat")
        if id in ("collect", "dragon") and collects and before.view(None)["hand_sizes"][seat]:
            lines.append(f"{who(seat)} passt.")
        match id:
            case "round":
                lines += [heading("Gr.Tichukarten"), *hands(state)]
            case "deal" if seat == 0 and len(args["cards"]) == 6:
                calls = enumerate(state.view(None)["calls"])
                grands = [f"Grosses Tichu: {who(seat)}" for seat, call in calls if call == "grand"]
                lines += [heading("Startkarten"), *hands(state), *grands, "Schupfen:"]
            case "give":
                gifts = zip(args["others"], args["cards"], strict=True)
                given = "".join(f"{NAMES[to]}: {THEIRS[card]} - " for to, card in gifts)
                lines.append(f"{who(seat)} gibt: {given}")
            case "exchange":
                lines.append(heading("Rundenverlauf"))
            case "tichu":
                lines.append(f"Tichu: {who(seat)}")
            case "play" | "bomb" | "dog":
                lines.append(f"{who(seat)}: {listed(from_high_to_low(args))}")
            case "wish":
                lines.append(f"Wunsch:{THEIR_RANKS[args['wish']]}")
            case "pass":
                lines.append(f"{who(seat)} passt.")
            case "dragon":
                lines.append(f"Drache an: {who(args['to'])}")
            case "score":
                lines.append(f"Ergebnis: {args['score_a']} - {args['score_b']}")
    return lines


def hands(state):
    return [f"{who(seat)} {listed(state.view(seat)['hand'][::-1])}" for seat in range(4)]


def from_high_to_low(play):
    cards = play.get("cards", ["dog"])[::-1]
    if play.get("kind") == "full_house":
        pair, triple = cards[:2], cards[2:]
        order = list(THEIR_RANKS)
        if order.index(pair[1][:-1]) < order.index(play["rank"]):
            return triple + pair
    return cards
