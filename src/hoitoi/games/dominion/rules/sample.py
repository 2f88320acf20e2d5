"""A full position drawn from what a seat knows."""

from collections.abc import Mapping
from typing import Any, Final

from hoitoi.core.bits import set_of
from hoitoi.core.chance import Chance
from hoitoi.games.dominion.rules.actions import CHOOSE, NO_VERB, WORDS
from hoitoi.games.dominion.rules.card import NO_CARD, no_cards
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.notation import VERBS
from hoitoi.games.dominion.rules.player import EVERYONE, NOBODY, OWNER, Player, empty_player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Effect, Gain, Question, Run, Task
from hoitoi.games.dominion.rules.zones import PHASES

Shown = Mapping[str, Any]  # a view, or a part of one

_VERBS_NAMED: Final = {word: verb for verb, word in VERBS.items()}


def restore(position: Position, view: Shown, seat: int | None) -> None:
    position.clear()
    kingdom = Kingdom(sorted(_cards(list(view["supply"]))))
    position.set_supply(kingdom, _counts(view["supply"]))
    position.trash = _cards(view["trash"])
    position.loot = _cards(view["loot"])
    position.history = list(view["history"])
    position.turns_played = len(position.history)
    position.idle_turns = view["idle_turns"]
    position.mover = view["mover"]
    position.is_extra_turn = view["is_extra_turn"]
    position.phase = PHASES.index(view["phase"])
    position.actions = view["actions"]
    position.buys = view["buys"]
    position.coins = view["coins"]
    position.action_runs = view["action_runs"]
    position.kinds_played = kingdom.kinds(_cards(view["played"]))
    position.kinds_gained_late = kingdom.kinds(_cards(view["gained_late"]))
    position.effects = _effects(view["effects"])
    position.due = _effects(view["due"])
    position.pending = [_task(task) for task in reversed(view["pending"])]
    position.gains = [_gain(gain) for gain in view["gains"]]
    position.spared = set_of(view["spared"])
    position.seats = [
        _dealt_afresh(position, view, each, each == seat) for each in range(position.players)
    ]
    if view["question"] is not None:
        question = position.question = _question(kingdom, view["question"])
        position.picked = _picked(position, question, view)


# What is public


def _run(run: Shown) -> Run:
    card, victims = _card(run["card"]), set_of(run["victims"])
    return Run(card, run["seat"], run["spot"], run["repeater"], run["is_repeat"], victims)


def _effects(effects: list[Shown]) -> list[Effect]:
    return [Effect(_run(each["run"]), _card(each["subject"])) for each in effects]


def _task(task: Shown) -> Task:
    return Task(task["step"], _run(task["run"]), task["seat"], _card(task["subject"]), task["to"])


def _gain(shown: Shown) -> Gain:
    gain = Gain(
        _card(shown["card"]),
        shown["seat"],
        shown["zone"],
        shown["is_bought"],
        None if shown["asker"] is None else _run(shown["asker"]),
        _card(shown["covered"]),
        shown["discard_size"],
    )
    gain.is_lost, gain.stage = shown["is_lost"], shown["stage"]
    return gain


def _question(kingdom: Kingdom, shown: Shown) -> Question:
    question = Question(shown["kind"], _run(shown["run"]), shown["seat"], shown["zone"])
    question.target = shown["target"]
    question.verb = _VERBS_NAMED.get(shown["verb"], NO_VERB)
    if shown["gaining"]:
        question.cost = shown["limit"]
    else:
        question.number = shown["limit"]
    if shown["fits"] is not None:
        question.fits = kingdom.kinds(_cards(shown["fits"]))
    question.stop = shown["stop"]
    question.subject = _card(shown["subject"])
    question.to = shown["to"]
    question.is_exact = shown["is_exact"]
    question.runs = shown["runs"]
    question.is_shown = shown["is_shown"]
    return question


def _in_public(kingdom: Kingdom, seat: int, public: Shown) -> Player:
    player = empty_player(seat, kingdom)
    for name, copies in public["owned"].items():
        player.own(NUMBERS[name], copies)
    player.tokens = public["tokens"]
    player.kinds_gained = kingdom.kinds(_cards(public["gained"]))
    player.in_play = _cards(public["in_play"])
    for spot in public["vacated"]:
        player.in_play.insert(spot, NO_CARD)
    player.effects = _effects(public["effects"])
    player.discard_size = public["discard_size"]
    player.discard_top = _card(public["discard_top"])
    player.seen_discard = _counts(public["seen_discard"])
    player.seen_hand = _cards(public["seen_hand"])
    player.aside = _cards(public["aside"])
    player.face_up = _cards(public["face_up"])
    player.island_mat = _cards(public["island_mat"])
    player.known = [EVERYONE if name else OWNER for name in reversed(public["seen_deck"])]
    for depth in public["unseen_depths"]:
        player.known[-1 - depth] = NOBODY
    return player


# What is hidden


def _picked(position: Position, question: Question, view: Shown) -> list[int]:
    shown = view["question"]
    if question.kind == "branch":
        branches = shown["branches"]
        return [CHOOSE + WORDS.index(each["word"]) for each in branches if each["is_picked"]]
    if view["picked"] is not None or not shown["picked"]:
        return _cards(view["picked"] or [])
    among = position.cards_in(position.seats[question.target], question.zone).copy()
    if question.kind == "pick":
        among = [card for card in among if position.kingdom.among(question.fits, card)]
    position.chance.shuffle(among)
    return among[: shown["picked"]]


def _dealt_afresh(position: Position, view: Shown, seat: int, is_viewer: bool) -> Player:
    """What it owns is public. Each card that has been seen goes where it was, the rest anywhere."""
    public, chance = view["seats"][seat], position.chance
    player = _in_public(position.kingdom, seat, public)
    top = [_card(name) for name in (view["deck_known"] if is_viewer else public["seen_deck"])]
    hand = view["hands"][seat] if view["hands"] else public["seen_hand"]
    if is_viewer:
        hand = view["hand"]
        player.looking = _cards(view["looking"])
        player.face_down = _cards(view["face_down"])
        player.village_mat = _cards(view["village_mat"])
        player.passing = _card(view["passing"])
        for card in _cards(view["discard"]):
            player.unseen_discard[card] += 1
        for card in position.kingdom.piles:
            player.unseen_discard[card] -= player.seen_discard[card]
    for card in _cards(hand):
        player.take_unseen(card)

    unseen = _unplaced(position, player, top)
    _fill_hand(player, public["hand_size"], public["moatless"], unseen, chance)
    if not is_viewer:
        player.looking = sorted([unseen.pop() for _ in range(public["looking"])])
        player.face_down = [unseen.pop() for _ in range(public["face_down"])]
        player.village_mat = sorted([unseen.pop() for _ in range(public["village_mat"])])
        if public["is_passing"]:
            player.passing = player.hand()[chance.pick(player.hand_size)]
    placed = sum(
        [player.seen_discard[c] + player.unseen_discard[c] for c in position.kingdom.piles]
    )
    for _ in range(player.discard_size - placed):
        player.unseen_discard[unseen.pop()] += 1
    top = [unseen.pop() if card == NO_CARD else card for card in top]
    player.put_under_deck(top + unseen)
    return player


def _unplaced(position: Position, player: Player, top: list[int]) -> list[int]:
    """Shuffled."""
    left = player.owned[:]
    hidden = player.looking + player.face_down + player.village_mat
    for card in top + player.in_play + player.aside + player.put_away() + hidden:
        if card != NO_CARD:
            left[card] -= 1
    cards: list[int] = []
    for card in position.kingdom.piles:
        discarded = player.seen_discard[card] + player.unseen_discard[card]
        cards += [card] * (left[card] - player.held[card] - discarded)
    position.chance.shuffle(cards)
    return cards


def _fill_hand(
    player: Player, size: int, moatless: bool, unseen: list[int], chance: Chance
) -> None:
    passed_over: list[int] = []
    while player.hand_size < size:
        card = unseen.pop()
        if moatless and player.kingdom.among(player.kingdom.blockers, card):
            passed_over.append(card)
        else:
            player.take_unseen(card)
    player.moatless = moatless
    if passed_over:
        unseen += passed_over
        chance.shuffle(unseen)


def _card(name: str | None) -> int:
    return NO_CARD if name is None else NUMBERS[name]


def _cards(named: list[str]) -> list[int]:
    return [NUMBERS[name] for name in named]


def _counts(counted: Mapping[str, int]) -> bytearray:
    counts = no_cards()
    for name, number in counted.items():
        counts[NUMBERS[name]] = number
    return counts
