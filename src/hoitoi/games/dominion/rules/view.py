"""What a seat knows."""

from typing import TypedDict

from hoitoi.core.bits import members
from hoitoi.games.dominion.rules import tasks
from hoitoi.games.dominion.rules.actions import CHOOSE, GAIN, WORDS
from hoitoi.games.dominion.rules.card import CARDS, COLONY, NO_CARD, PROVINCE, Word, name_of, names
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.events import Counters, WhyOver, Zone
from hoitoi.games.dominion.rules.notation import VERBS
from hoitoi.games.dominion.rules.player import NOBODY, Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.supply import STARTING_POINTS
from hoitoi.games.dominion.rules.tasks import EVERY_KIND, Kind, Step, Stop
from hoitoi.games.dominion.rules.zones import PHASES

# What a seat's Treasures would bring, and the piles that it could then buy from.
Means = tuple[int, list[int]]


class Run(TypedDict):
    card: str | None
    seat: int
    spot: int
    repeater: int
    is_repeat: bool
    victims: list[int]


class Effect(TypedDict):
    run: Run
    subject: str | None


class Task(TypedDict):
    step: Step
    card: str | None
    seat: int
    run: Run
    subject: str | None
    to: Zone


class OpenGain(TypedDict):
    card: str
    seat: int
    zone: Zone
    is_bought: bool
    asker: Run | None
    covered: str | None
    discard_size: int
    is_lost: bool
    stage: int


class Branch(TypedDict):
    word: Word
    count: int
    is_picked: bool


class Question(TypedDict):
    kind: Kind
    card: str
    seat: int
    target: int
    gaining: bool
    zone: Zone | None  # where the cards lie that it is about
    verb: str | None  # what is done with one that is picked there
    limit: int  # the highest cost to gain, or the most cards or branches to pick
    picked: int
    fits: list[str] | None  # None if any card does
    stop: Stop
    subject: str | None
    to: Zone | None
    is_exact: bool
    runs: int
    is_shown: bool
    branches: list[Branch]
    offered_by: list[str]  # the cards that make an offer, for all that everyone knows
    run: Run


class Seat(TypedDict):
    """What everyone knows of a seat."""

    owned: dict[str, int]
    points: int
    tokens: int
    turns: int
    hand_size: int
    deck_size: int
    discard_size: int
    discard_top: str | None
    in_play: list[str]
    vacated: list[int]  # the spots among those that a card has left
    effects: list[Effect]
    aside: list[str]
    looking: int
    face_up: list[str]
    face_down: int
    island_mat: list[str]
    village_mat: int
    gained: list[str]  # during its own latest turn
    is_passing: bool
    seen_hand: list[str]
    seen_discard: dict[str, int]
    seen_deck: list[str | None]  # from the top; None where not everyone knows
    unseen_depths: list[int]  # the places in that which not even the owner knows
    moatless: bool


class Ending(TypedDict):
    why: WhyOver
    leaders: list[int]  # the seats with most points
    winners: list[int]


class View(Counters):
    supply: dict[str, int]
    costs: dict[str, int]  # those that are not as printed
    prices: dict[str, int]  # the same, for a purchase
    treasures: list[str]
    yields: dict[str, int]  # the coins that a card brings, where they are not as printed
    ending_piles: list[str]  # each ends the game by itself
    piles_to_end: int
    trash: list[str]
    starting_points: int
    history: list[int]
    idle_turns: int
    turn: int
    is_extra_turn: bool
    mover: int
    merchants: int
    in_play: list[str]
    action_runs: int
    played: list[str]
    gained_late: list[str]
    effects: list[Effect]
    due: list[Effect]
    question: Question | None
    pending: list[Task]
    gains: list[OpenGain]
    spared: list[int]
    loot: list[str]
    seats: list[Seat]
    hands: list[list[str]] | None
    ending: Ending | None
    # The seat's own
    hand: list[str] | None
    discard: list[str] | None
    deck_top: list[str] | None  # as far down as it knows every card
    deck_known: list[str | None] | None  # as far down as it knows any
    looking: list[str] | None
    face_down: list[str] | None
    village_mat: list[str] | None
    passing: str | None
    picked: list[str] | None
    treasure_coins: int | None
    affordable: list[str] | None  # the piles that it can buy from, once its Treasures are played


def observe(
    position: Position, seat: int | None, means: Means | None, ending: Ending | None
) -> View:
    me, kingdom = None if seat is None else position.seats[seat], position.kingdom
    known = [] if me is None else _known_deck(me, by_owner=True)
    return {
        "supply": {CARDS[card].name: position.supply[card] for card in kingdom.piles},
        "costs": _changed_costs(position, buying=False),
        "prices": _changed_costs(position, buying=True),
        "treasures": names(kingdom.listed(kingdom.treasures)),
        "yields": {
            CARDS[card].name: kingdom.coins[card]
            for card in kingdom.piles
            if kingdom.coins[card] != CARDS[card].coins
        },
        "ending_piles": names([card for card in (PROVINCE, COLONY) if kingdom.has_pile(card)]),
        "piles_to_end": position.piles_to_end,
        "trash": names(position.trash),
        "starting_points": STARTING_POINTS,
        "history": position.history[: position.turns_played],
        "idle_turns": position.idle_turns,
        "turn": position.turns_taken(position.mover) if position.is_over else position.turn(),
        "is_extra_turn": position.is_extra_turn,
        "mover": position.mover,
        "phase": PHASES[position.phase],
        "actions": position.actions,
        "buys": position.buys,
        "coins": position.coins,
        "merchants": position.runs_this_turn(NUMBERS["merchant"]),
        "in_play": names(position.seats[position.mover].played()),
        "action_runs": position.action_runs,
        "played": names(kingdom.listed(position.kinds_played)),
        "gained_late": names(kingdom.listed(position.kinds_gained_late)),
        "effects": _effects(position.effects),
        "due": _effects(position.due),
        "question": None if position.question is None else _question(position, position.question),
        "pending": [_task(task) for task in reversed(position.pending)],
        "gains": [_gain(gain) for gain in position.gains],
        "spared": members(position.spared),
        "loot": names(position.loot),
        "seats": [_in_public(position, player) for player in position.seats],
        "hands": [names(each.hand()) for each in position.seats] if position.is_over else None,
        "ending": ending,
        "hand": None if me is None else names(me.hand()),
        "discard": None if me is None else names(me.discard_pile()),
        "deck_top": None if me is None else _until_a_gap(known),
        "deck_known": None if me is None else known,
        "looking": None if me is None else names(me.looking),
        "face_down": None if me is None else names(me.face_down),
        "village_mat": None if me is None else names(me.village_mat),
        "passing": None if me is None else name_of(me.passing),
        "picked": _picked(position, seat),
        "treasure_coins": None if means is None else means[0],
        "affordable": None if means is None else names(means[1]),
    }


def _changed_costs(position: Position, buying: bool) -> dict[str, int]:
    costs: dict[str, int] = {}
    if position.kingdom.discounters:
        for card in position.kingdom.piles:
            cost = position.price(card) if buying else position.cost(card)
            if cost != CARDS[card].cost:
                costs[CARDS[card].name] = cost
    return costs


def _picked(position: Position, seat: int | None) -> list[str] | None:
    question = position.question
    if seat != (position.mover if question is None else question.seat):
        return None
    return [] if question is None or question.kind == "branch" else names(position.picked)


def _question(position: Position, question: tasks.Question) -> Question:
    asker, gaining, kingdom = CARDS[question.run.card], question.verb == GAIN, position.kingdom
    every_kind = kingdom.kinds(kingdom.piles)
    fits = names(kingdom.listed(question.fits & every_kind))
    picked = position.picked
    branches = [
        Branch(
            word=each.word, count=each.count, is_picked=CHOOSE + WORDS.index(each.word) in picked
        )
        for each in (asker.branches() if question.kind == "branch" else [])
    ]
    return {
        "kind": question.kind,
        "card": asker.name,
        "seat": question.seat,
        "target": question.target,
        "gaining": gaining,
        "zone": question.zone,
        "verb": VERBS.get(question.verb),
        "limit": question.cost if gaining else question.number,
        "picked": len(picked),
        "fits": None if question.fits == EVERY_KIND else fits,
        "stop": question.stop,
        "subject": name_of(question.subject),
        "to": question.to,
        "is_exact": question.is_exact,
        "runs": question.runs,
        "is_shown": question.is_shown,
        "branches": branches,
        "offered_by": names(_offering(position, question)),
        "run": _run(question.run),
    }


def _offering(position: Position, question: tasks.Question) -> list[int]:
    if question.kind != "gained":
        return [question.run.card] if question.kind == "react" else []
    me, gain = position.seats[question.seat], position.gains[-1]
    movers = position.kingdom.gain_movers
    return [card for card in movers if CARDS[card].may_move(position, me, gain)]


def _run(run: tasks.Run) -> Run:
    return {
        "card": name_of(run.card),
        "seat": run.seat,
        "spot": run.spot,
        "repeater": run.repeater,
        "is_repeat": run.is_repeat,
        "victims": members(run.victims),
    }


def _effects(effects: list[tasks.Effect]) -> list[Effect]:
    return [Effect(run=_run(each.run), subject=name_of(each.subject)) for each in effects]


def _task(task: tasks.Task) -> Task:
    return {
        "step": task.step,
        "card": name_of(task.run.card),
        "seat": task.seat,
        "run": _run(task.run),
        "subject": name_of(task.subject),
        "to": task.to,
    }


def _gain(gain: tasks.Gain) -> OpenGain:
    return {
        "card": CARDS[gain.card].name,
        "seat": gain.seat,
        "zone": gain.zone,
        "is_bought": gain.is_bought,
        "asker": None if gain.asker is None else _run(gain.asker),
        "covered": name_of(gain.covered),
        "discard_size": gain.discard_size,
        "is_lost": gain.is_lost,
        "stage": gain.stage,
    }


def _in_public(position: Position, player: Player) -> Seat:
    piles, known = position.kingdom.piles, player.known
    return {
        "owned": _counted(player.owned, piles),
        "points": player.points(),
        "tokens": player.tokens,
        "turns": position.turns_taken(player.seat),
        "hand_size": player.hand_size,
        "deck_size": player.deck_size,
        "discard_size": player.discard_size,
        "discard_top": name_of(player.discard_top),
        "in_play": names(player.played()),
        "vacated": [spot for spot, card in enumerate(player.in_play) if card == NO_CARD],
        "effects": _effects(player.effects),
        "aside": names(player.aside),
        "looking": len(player.looking),
        "face_up": names(player.face_up),
        "face_down": len(player.face_down),
        "island_mat": names(player.island_mat),
        "village_mat": len(player.village_mat),
        "gained": names(position.kingdom.listed(player.kinds_gained)),
        "is_passing": player.passing != NO_CARD,
        "seen_hand": names(sorted(player.seen_hand)),
        "seen_discard": _counted(player.seen_discard, piles),
        "seen_deck": _known_deck(player, by_owner=False),
        "unseen_depths": [depth for depth in range(len(known)) if known[-1 - depth] == NOBODY],
        "moatless": player.moatless,
    }


def _known_deck(player: Player, by_owner: bool) -> list[str | None]:
    return [name_of(player.known_at(depth, by_owner)) for depth in range(len(player.known))]


def _until_a_gap(known: list[str | None]) -> list[str]:
    return [name for name in known[: [*known, None].index(None)] if name]


def _counted(counts: bytearray, piles: list[int]) -> dict[str, int]:
    return {CARDS[card].name: counts[card] for card in piles if counts[card]}
