"""Actions in words. Pawns go by their roles, and a seat's own pawn is not named."""

from typing import Final

from hoitoi.core.bits import members, set_of
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import (
    CITIES,
    COLOUR_NAMES,
    COLOUR_OF,
    COLOURS,
    COLOURS_NAMED,
)
from hoitoi.games.pandemic.rules.cards import (
    CARD_NAMES,
    CARDS,
    EPIDEMIC,
    EVENT_NAMES,
    ONE_COLOUR,
    names_of,
    of_colour,
)
from hoitoi.games.pandemic.rules.position import ARRANGING, Position
from hoitoi.games.pandemic.rules.roles import ROLE_NAMES

VERBS: Final = [
    *("walk", "fly", "charter", "shuttle", "send", "jet"),
    *("treat", "build", "cure", "give", "take", "ask", "retrieve", "pass"),
    *EVENT_NAMES,
    *("continue", "discard", "arrange", "accept", "decline", "wait"),
]
VOCABULARY: Final[list[str]] = [*CARD_NAMES, *COLOUR_NAMES, "propose", *VERBS, *ROLE_NAMES]
A_COLOUR: Final = len(CARD_NAMES)
PROPOSAL: Final = A_COLOUR + COLOURS
A_VERB: Final = PROPOSAL + 1
A_ROLE: Final = A_VERB + len(VERBS)
OTHER_NAMES: Final = {"montreal": "toronto", "montréal": "toronto", "orange": "red"}

# The words that follow each verb.
CITY: Final = 0
CARD: Final = 1
COLOUR: Final = 2
FARE: Final = 3
SEAT: Final = 4
OTHER_PAWN: Final = 5  # these two can be left out
OLD_LAB: Final = 6
WORDS: Final[dict[int, list[int]]] = {
    act.WALK: [CITY, OTHER_PAWN],
    act.FLY: [CITY, OTHER_PAWN],
    act.CHARTER: [CITY, OTHER_PAWN],
    act.SHUTTLE: [CITY, OTHER_PAWN],
    act.SEND: [CITY, OTHER_PAWN],
    act.JET: [CITY, FARE, OTHER_PAWN],
    act.TREAT: [COLOUR],
    act.BUILD: [OLD_LAB],
    act.GIVE: [SEAT, CARD],
    act.TAKE: [SEAT, CARD],
    act.ASK: [SEAT],
    act.RETRIEVE: [CARD],
    act.PLAY_AIRLIFT: [CITY, OTHER_PAWN],
    act.PLAY_IMMUNITY: [CITY],
    act.PLAY_FREE_LAB: [CITY, OLD_LAB],
    act.DISCARD: [CARD],
}


def _largest(kind: int) -> int:
    """The action of this kind that has the highest value in every field."""
    if kind == act.CURE:
        return kind + (COLOURS - 1) * act.TARGET + ONE_COLOUR * act.CHOICE
    if kind == act.ARRANGE:
        return kind + (len(act.ORDERS) - 1) * act.CHOICE
    any_pawn = 3 * act.PAWN + act.PROPOSE
    highest = {
        CITY: (CITIES - 1) * act.TARGET,
        CARD: (EPIDEMIC - 1) * act.TARGET,
        COLOUR: (COLOURS - 1) * act.TARGET,
        FARE: (CITIES - 1) * act.EXTRA,
        SEAT: any_pawn,
        OTHER_PAWN: any_pawn,
        OLD_LAB: CITIES * act.EXTRA,
    }
    return kind + sum([highest[word] for word in WORDS.get(kind, [])])


LARGEST: Final = [_largest(kind) for kind in range(len(VERBS))]


def is_well_formed(action: int, players: int) -> bool:
    """Whether any int names a move at all, legal or not."""
    if action & act.KIND > act.WAIT:
        return False
    largest = LARGEST[action & act.KIND]
    return (
        act.target_of(action) <= act.target_of(largest)
        and act.pawn_of(action) <= min(act.pawn_of(largest), players - 1)
        and act.extra_of(action) <= act.extra_of(largest)
        and action & act.PROPOSE <= largest & act.PROPOSE
        and act.choice_of(action) <= act.choice_of(largest)
    )


def spell(position: Position, seat: int, action: int) -> str:
    if not is_well_formed(action, position.players):
        return ""
    return " ".join([VOCABULARY[word] for word in words_of(position, seat, action)])


def first_word(action: int) -> int:
    return PROPOSAL if action & act.PROPOSE else A_VERB + (action & act.KIND)


def words_of(position: Position, seat: int, action: int) -> list[int]:
    """As places in the vocabulary."""
    kind, target = action & act.KIND, act.target_of(action)
    pawn, extra = act.pawn_of(action), act.extra_of(action)
    words = [PROPOSAL, A_VERB + kind] if action & act.PROPOSE else [A_VERB + kind]
    if kind == act.CURE:
        words += members(act.cure_cards_of(action))
    elif kind == act.ARRANGE:
        top = _foreseen(position, seat)
        words += [top[place] for place in act.ORDERS[act.choice_of(action)]]
    for word in WORDS.get(kind, []):
        if word in (CITY, CARD):
            words.append(target)
        elif word == COLOUR:
            words.append(A_COLOUR + target)
        elif word == FARE:
            words.append(extra)
        elif word == SEAT or (word == OTHER_PAWN and pawn != seat):
            words.append(A_ROLE + ROLE_NAMES.index(position.roles[pawn].name))
        elif word == OLD_LAB and extra:
            words.append(extra - 1)
    return words


def read(position: Position, seat: int, typed: list[str]) -> int | None:
    words = [OTHER_NAMES.get(word, word) for word in typed]
    proposed = words[0] == "propose"
    verb, *rest = words[1:] if proposed and len(words) > 1 else words
    if verb not in VERBS:
        return None
    kind = VERBS.index(verb)
    if kind == act.CURE:
        fields = _read_cure(rest)
    elif kind == act.ARRANGE:
        fields = _read_order(position, seat, rest)
    else:
        fields = _read_words(position, seat, WORDS.get(kind, []), rest)
    if fields < 0:
        return None
    if proposed and act.partner_of(seat, kind + fields) < 0:
        raise position.illegal("nobody_to_ask")
    asks_anyway = position.consent or kind == act.ASK
    return kind + fields + (act.PROPOSE if proposed and not asks_anyway else 0)


def _read_words(position: Position, seat: int, expected: list[int], words: list[str]) -> int:
    """The action's fields, or -1."""
    roles = position.role_names()
    fields = 0
    if expected and len(words) == len(expected) - 1 and expected[-1] >= OTHER_PAWN:
        fields = seat * act.PAWN if expected[-1] == OTHER_PAWN else 0
    elif len(words) != len(expected):
        return -1
    for word, text in zip(expected, words, strict=False):
        card = CARDS.get(text, EPIDEMIC)
        if word == COLOUR and text in COLOURS_NAMED:
            fields += COLOURS_NAMED[text] * act.TARGET
        elif (word in (SEAT, OTHER_PAWN)) and text in roles:
            fields += roles.index(text) * act.PAWN
        elif (word == CITY and card < CITIES) or (word == CARD and card < EPIDEMIC):
            fields += card * act.TARGET
        elif (word in (FARE, OLD_LAB)) and card < CITIES:
            fields += (card if word == FARE else card + 1) * act.EXTRA
        else:
            return -1
    return fields


def _read_cure(words: list[str]) -> int:
    cards = [CARDS.get(word, EPIDEMIC) for word in words]
    if not cards or max(cards) >= CITIES or len(set(cards)) < len(cards):
        return -1
    colour = COLOUR_OF[cards[0]]
    # Mixed colours read as a cure with no cards, whose refusal says what a cure takes.
    mixed = any(COLOUR_OF[card] != colour for card in cards)
    return colour * act.TARGET + (0 if mixed else of_colour(set_of(cards), colour)) * act.CHOICE


def _read_order(position: Position, seat: int, words: list[str]) -> int:
    top = names_of(_foreseen(position, seat))
    if sorted(words) != sorted(top):
        raise position.illegal("must_arrange")
    return act.ORDERS.index([top.index(word) for word in words]) * act.CHOICE


def _foreseen(position: Position, seat: int) -> list[int]:
    # Checked before the cards are looked at, or a refusal would say whether a guess was right.
    if position.phase != ARRANGING or seat != position.mover:
        raise position.illegal("no_forecast")
    return position.top_infections()
