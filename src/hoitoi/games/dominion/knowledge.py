"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final

from hoitoi.core.chance import Chance
from hoitoi.games.dominion.cards import MOAT, NAMES, NO_CARD, NUMBERS, names, no_cards
from hoitoi.games.dominion.player import EVERYONE, OWNER, Player, empty_player
from hoitoi.games.dominion.table import Table

PHASES: Final = ["action", "treasure", "buy"]
STEPS: Final = ["run", "again", "hit", "finish"]


def observe(table: Table, seat: int | None) -> dict[str, Any]:
    me = None if seat is None else table.seats[seat]
    return {
        "supply": {NAMES[card]: table.supply[card] for card in table.piles},
        "piles_to_end": table.piles_to_end,
        "trash": names(table.trash),
        "history": table.history[: table.turns_played],
        "idle_turns": table.idle_turns,
        "turn": table.turns_taken(table.mover) if table.is_over else table.turn(),
        "mover": table.mover,
        "phase": PHASES[table.phase],
        "actions": table.actions,
        "buys": table.buys,
        "coins": table.coins,
        "merchants": table.merchants,
        "in_play": names(table.in_play),
        "question": _question(table),
        "pending": [
            {"step": STEPS[step], "card": NAMES[card], "seat": whose}
            for step, card, whose in reversed(table.pending)
        ],
        "loot": names(table.loot),
        "seats": [_in_public(table, player) for player in table.seats],
        "hand": None if me is None else names(me.hand()),
        "discard": None if me is None else names(me.discard_pile()),
        "deck_top": None if me is None else names(me.deck()[: len(me.known)]),
        "looking": None if me is None else names(me.looking),
        "picked": names(table.picked) if seat == table.asked else None,
        "hands": [names(each.hand()) for each in table.seats] if table.is_over else None,
    }


def name_of(card: int) -> str | None:
    return None if card == NO_CARD else NAMES[card]


def _question(table: Table) -> dict[str, Any] | None:
    if table.asker == NO_CARD:
        return None
    return {
        "card": NAMES[table.asker],
        "seat": table.asked,
        "target": table.target,
        "gaining": table.gaining,
        "limit": table.limit,
        "picked": len(table.picked),
    }


def _in_public(table: Table, player: Player) -> dict[str, Any]:
    return {
        "owned": _counted(player.owned, table.piles),
        "points": player.points(),
        "turns": table.turns_taken(player.seat),
        "hand_size": player.hand_size,
        "deck_size": player.deck_size,
        "discard_size": player.discard_size,
        "discard_top": name_of(player.discard_top),
        "aside": names(player.aside),
        "looking": len(player.looking),
        "seen_hand": names(sorted(player.seen_hand)),
        "seen_discard": _counted(player.seen_discard, table.piles),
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


def restore(table: Table, view: Mapping[str, Any], seat: int | None) -> None:
    table.read_options()
    table.piles = bytes(sorted(_cards(list(view["supply"]))))
    table.supply = _counts(view["supply"])
    table.empty_piles = list(view["supply"].values()).count(0)
    table.trash = _cards(view["trash"])
    table.loot = _cards(view["loot"])
    table.history = list(view["history"])
    table.turns_played = len(table.history)
    table.idle_turns = view["idle_turns"]
    table.mover = view["mover"]
    table.phase = PHASES.index(view["phase"])
    table.actions = view["actions"]
    table.buys = view["buys"]
    table.coins = view["coins"]
    table.merchants = view["merchants"]
    table.in_play = _cards(view["in_play"])
    table.pending = [
        (STEPS.index(task["step"]), NUMBERS[task["card"]], task["seat"])
        for task in reversed(view["pending"])
    ]
    table.seats = [_dealt_afresh(table, view, each, each == seat) for each in range(table.players)]

    table.close_question()
    if (question := view["question"]) is not None:
        table.asker = NUMBERS[question["card"]]
        table.asked = question["seat"]
        table.target = question["target"]
        table.gaining = question["gaining"]
        table.limit = question["limit"]
        if seat == table.asked:
            table.picked = _cards(view["picked"])
        elif question["picked"]:
            player = table.seats[table.asked]
            among = player.looking.copy() or player.hand()
            table.chance.shuffle(among)
            table.picked = among[: question["picked"]]


def _dealt_afresh(table: Table, view: Mapping[str, Any], seat: int, is_viewer: bool) -> Player:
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
        for card in table.piles:
            player.unseen_discard[card] -= player.seen_discard[card]
    placed = _cards(hand)
    for card in placed:
        player.take_unseen(card)

    placed += player.aside + player.looking + [card for card in top if card != NO_CARD]
    unseen = _unplaced(table, player, placed + table.in_play if seat == table.mover else placed)
    _fill_hand(player, public["hand_size"], public["moatless"], unseen, table.chance)
    if not is_viewer:
        player.looking = sorted([unseen.pop() for _ in range(public["looking"])])
    for _ in range(player.discard_size - sum(player.seen_discard) - sum(player.unseen_discard)):
        player.unseen_discard[unseen.pop()] += 1
    top = [unseen.pop() if card == NO_CARD else card for card in top]
    player.put_under_deck(top + unseen)
    return player


def _unplaced(table: Table, player: Player, placed: list[int]) -> list[int]:
    """Shuffled."""
    left = list(player.owned)
    for card in placed:
        left[card] -= 1
    cards: list[int] = []
    for card in table.piles:
        cards += [card] * (left[card] - player.seen_discard[card] - player.unseen_discard[card])
    table.chance.shuffle(cards)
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
