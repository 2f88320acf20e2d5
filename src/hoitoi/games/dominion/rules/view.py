"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypedDict

from hoitoi.core.bits import members
from hoitoi.core.chance import Chance
from hoitoi.games.dominion.rules.cards import (
    MOAT,
    NAMES,
    NO_CARD,
    NUMBERS,
    name_of,
    names,
    no_cards,
)
from hoitoi.games.dominion.rules.effects import EFFECTS
from hoitoi.games.dominion.rules.events import Counters, WhyOver, Zone
from hoitoi.games.dominion.rules.moves import GAIN, buyable, spendable, treasure_coins
from hoitoi.games.dominion.rules.notation import VERBS
from hoitoi.games.dominion.rules.player import EVERYONE, OWNER, Player, empty_player
from hoitoi.games.dominion.rules.position import PHASES, Position
from hoitoi.games.dominion.rules.supply import STARTING_POINTS

Step = Literal["run", "again", "hit", "finish"]
STEPS: Final[list[Step]] = ["run", "again", "hit", "finish"]


class Seat(TypedDict):
    """What everyone knows of a seat."""

    owned: dict[str, int]
    points: int
    turns: int
    hand_size: int
    deck_size: int
    discard_size: int
    discard_top: str | None
    aside: list[str]
    looking: int
    seen_hand: list[str]
    seen_discard: dict[str, int]
    seen_deck: list[str | None]  # from the top; None where only the owner knows
    moatless: bool


class Question(TypedDict):
    card: str
    seat: int
    target: int
    gaining: bool
    zone: Zone | None  # where the cards lie that it is about
    verb: str | None  # what is done with one that is chosen there, if that is all there is to say
    limit: int
    picked: int


class Task(TypedDict):
    step: Step
    card: str
    seat: int


class Ending(TypedDict):
    why: WhyOver
    leaders: list[int]  # the seats with most points
    winners: list[int]


class View(Counters):
    supply: dict[str, int]
    piles_to_end: int
    trash: list[str]
    starting_points: int
    history: list[int]
    idle_turns: int
    turn: int
    mover: int
    merchants: int
    in_play: list[str]
    question: Question | None
    pending: list[Task]
    loot: list[str]
    seats: list[Seat]
    hands: list[list[str]] | None
    ending: Ending | None
    # The seat's own
    hand: list[str] | None
    discard: list[str] | None
    deck_top: list[str] | None
    looking: list[str] | None
    picked: list[str] | None
    treasure_coins: int | None
    affordable: list[str] | None  # the piles that it can buy from, once its Treasures are played


def observe(position: Position, seat: int | None, ending: Ending | None) -> View:
    me = None if seat is None else position.seats[seat]
    return {
        "supply": {NAMES[card]: position.supply[card] for card in position.piles},
        "piles_to_end": position.piles_to_end,
        "trash": names(position.trash),
        "starting_points": STARTING_POINTS,
        "history": position.history[: position.turns_played],
        "idle_turns": position.idle_turns,
        "turn": position.turns_taken(position.mover) if position.is_over else position.turn(),
        "mover": position.mover,
        "phase": PHASES[position.phase],
        "actions": position.actions,
        "buys": position.buys,
        "coins": position.coins,
        "merchants": position.merchants,
        "in_play": names(position.in_play),
        "question": _question(position),
        "pending": [
            {"step": STEPS[step], "card": NAMES[card], "seat": whose}
            for step, card, whose in reversed(position.pending)
        ],
        "loot": names(position.loot),
        "seats": [_in_public(position, player) for player in position.seats],
        "hand": None if me is None else names(me.hand()),
        "discard": None if me is None else names(me.discard_pile()),
        "deck_top": None if me is None else names(me.deck()[: len(me.known)]),
        "looking": None if me is None else names(me.looking),
        "picked": names(position.picked) if seat == position.asked else None,
        "treasure_coins": None if me is None else treasure_coins(position, me),
        "affordable": None if me is None else names(_affordable(position, me)),
        "hands": [names(each.hand()) for each in position.seats] if position.is_over else None,
        "ending": ending,
    }


def _affordable(position: Position, me: Player) -> list[int]:
    if position.is_over or me.seat != position.mover or position.asker != NO_CARD:
        return []
    return members(buyable(position, spendable(position)))


def _question(position: Position) -> Question | None:
    if position.asker == NO_CARD:
        return None
    effect = EFFECTS[position.asker]
    return {
        "card": NAMES[position.asker],
        "seat": position.asked,
        "target": position.target,
        "gaining": position.gaining,
        "zone": effect.gains_from if position.gaining else effect.zone,
        "verb": VERBS.get(GAIN if position.gaining else effect.verb),
        "limit": position.limit,
        "picked": len(position.picked),
    }


def _in_public(position: Position, player: Player) -> Seat:
    return {
        "owned": _counted(player.owned, position.piles),
        "points": player.points(),
        "turns": position.turns_taken(player.seat),
        "hand_size": player.hand_size,
        "deck_size": player.deck_size,
        "discard_size": player.discard_size,
        "discard_top": name_of(player.discard_top),
        "aside": names(player.aside),
        "looking": len(player.looking),
        "seen_hand": names(sorted(player.seen_hand)),
        "seen_discard": _counted(player.seen_discard, position.piles),
        "seen_deck": [
            NAMES[player.stock[player.deck_size - depth]]
            if player.known[-depth] == EVERYONE
            else None
            for depth in range(1, len(player.known) + 1)
        ],
        "moatless": player.moatless,
    }


def _counted(counts: bytearray, piles: bytes) -> dict[str, int]:
    return {NAMES[card]: counts[card] for card in piles if counts[card]}


def restore(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    position.read_options()
    position.set_supply(bytes(sorted(_cards(list(view["supply"])))), _counts(view["supply"]))
    position.trash = _cards(view["trash"])
    position.loot = _cards(view["loot"])
    position.history = list(view["history"])
    position.turns_played = len(position.history)
    position.idle_turns = view["idle_turns"]
    position.mover = view["mover"]
    position.phase = PHASES.index(view["phase"])
    position.actions = view["actions"]
    position.buys = view["buys"]
    position.coins = view["coins"]
    position.merchants = view["merchants"]
    position.in_play = _cards(view["in_play"])
    position.pending = [
        (STEPS.index(task["step"]), NUMBERS[task["card"]], task["seat"])
        for task in reversed(view["pending"])
    ]
    position.seats = [
        _dealt_afresh(position, view, each, each == seat) for each in range(position.players)
    ]

    position.close_question()
    if (question := view["question"]) is not None:
        position.asker = NUMBERS[question["card"]]
        position.asked = question["seat"]
        position.target = question["target"]
        position.gaining = question["gaining"]
        position.limit = question["limit"]
        if seat == position.asked:
            position.picked = _cards(view["picked"])
        elif question["picked"]:
            player = position.seats[position.asked]
            among = player.looking.copy() or player.hand()
            position.chance.shuffle(among)
            position.picked = among[: question["picked"]]


def _dealt_afresh(
    position: Position, view: Mapping[str, Any], seat: int, is_viewer: bool
) -> Player:
    """What it owns is public. Each card that has been seen goes where it was, the rest anywhere."""
    public, player = view["seats"][seat], empty_player(seat)
    for name, copies in public["owned"].items():
        player.own(NUMBERS[name], copies)
    player.discard_size = public["discard_size"]
    player.discard_top = NUMBERS.get(public["discard_top"], NO_CARD)
    player.seen_discard = _counts(public["seen_discard"])
    player.seen_hand = _cards(public["seen_hand"])
    player.aside = _cards(public["aside"])
    player.known = [EVERYONE if name else OWNER for name in reversed(public["seen_deck"])]

    top = [NUMBERS.get(name, NO_CARD) for name in public["seen_deck"]]
    hand = view["hands"][seat] if view["hands"] else public["seen_hand"]
    if is_viewer:
        top, hand = _cards(view["deck_top"]), view["hand"]
        player.looking = _cards(view["looking"])
        for card in _cards(view["discard"]):
            player.unseen_discard[card] += 1
        for card in position.piles:
            player.unseen_discard[card] -= player.seen_discard[card]
    placed = _cards(hand)
    for card in placed:
        player.take_unseen(card)

    placed += player.aside + player.looking + [card for card in top if card != NO_CARD]
    unseen = _unplaced(
        position, player, placed + position.in_play if seat == position.mover else placed
    )
    _fill_hand(player, public["hand_size"], public["moatless"], unseen, position.chance)
    if not is_viewer:
        player.looking = sorted([unseen.pop() for _ in range(public["looking"])])
    for _ in range(player.discard_size - sum(player.seen_discard) - sum(player.unseen_discard)):
        player.unseen_discard[unseen.pop()] += 1
    top = [unseen.pop() if card == NO_CARD else card for card in top]
    player.put_under_deck(top + unseen)
    return player


def _unplaced(position: Position, player: Player, placed: list[int]) -> list[int]:
    """Shuffled."""
    left = list(player.owned)
    for card in placed:
        left[card] -= 1
    cards: list[int] = []
    for card in position.piles:
        cards += [card] * (left[card] - player.seen_discard[card] - player.unseen_discard[card])
    position.chance.shuffle(cards)
    return cards


def _fill_hand(
    player: Player, size: int, moatless: bool, unseen: list[int], chance: Chance
) -> None:
    passed_over: list[int] = []
    while player.hand_size < size:
        card = unseen.pop()
        if moatless and card == MOAT:
            passed_over.append(card)
        else:
            player.take_unseen(card)
    player.moatless = moatless
    if passed_over:
        unseen += passed_over
        chance.shuffle(unseen)


def _cards(named: list[str]) -> list[int]:
    return [NUMBERS[name] for name in named]


def _counts(counted: Mapping[str, int]) -> bytearray:
    counts = no_cards()
    for name, number in counted.items():
        counts[NUMBERS[name]] = number
    return counts
