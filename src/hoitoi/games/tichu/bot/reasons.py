"""A sentence for a person on what a move gains. Each is true of what the seat knows."""

from typing import Any, Final

from hoitoi.core.guide import WAIT
from hoitoi.core.texts import Message
from hoitoi.games.tichu.bot.features import SAFE, WEAK, Risks
from hoitoi.games.tichu.bot.policy.player import Policy
from hoitoi.games.tichu.bot.policy.rating import (
    ON_OPPONENT,
    ON_PARTNER,
    PARTNER_OUT,
    SUPPORTER,
    role_of,
    stance_of,
)
from hoitoi.games.tichu.rules import refusals as referee
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DECK,
    DOG,
    DRAGON,
    PHOENIX,
    RANK_NAMES,
    count,
    faces_of,
    name_of,
    of_rank,
    points,
)
from hoitoi.games.tichu.rules.combinations import BOMB, kind_of, length_of, same_shape
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    cards_given,
    combination_in,
    is_gift,
    wish_in,
)
from hoitoi.games.tichu.rules.plays import has_bomb
from hoitoi.games.tichu.rules.position import GRAND, LEAD, Position, after, gift_slot, partner_of

RICH_TRICK: Final = 15  # points
NEARLY_OUT: Final = 3  # cards


def reason_for(table: Position, seat: int, move: int, policy: Policy) -> Message:
    return Explainer(table, seat, policy).explain(move)


def _why(key: str, **args: Any) -> Message:
    return Message(f"why.{key}", args)


class Explainer:
    def __init__(self, table: Position, seat: int, policy: Policy) -> None:
        self.table = table
        self.seat = seat
        self.hand = table.hands[seat]
        self.hands = policy.hands
        self.risks = Risks()
        self.risks.look(table, seat)

    def explain(self, move: int) -> Message:
        table = self.table
        if move == WAIT:
            return _why("keep_bomb" if table.top and has_bomb(self.hand) else "call_later")
        if move in (GRAND_YES, GRAND_NO, TICHU):
            return self._call(move)
        if is_gift(move):
            return self._gift(move)
        if move == COLLECT:
            return _why("collect", points=int(points(table.trick)))
        if move >= DRAGON_TO:
            return self._dragon(move - DRAGON_TO)
        return self._pass() if move == PASS else self._play(move)

    def _combos(self, hand: int) -> list[int]:
        return self.hands.plan(hand).combos()

    def _is_strong(self, combo: int) -> bool:
        return self.risks.band(combo) < WEAK

    def _call(self, move: int) -> Message:
        table = self.table
        if table.phase != GRAND:
            combos = self._combos(self.hand)
            strong = len([combo for combo in combos if self._is_strong(combo)])
            return _why("tichu", plays=len(combos), strong=strong)
        if move == TICHU:
            return _why("early_tichu")
        if move == GRAND_NO and table.stakes[partner_of(self.seat)]:
            return _why("partner_called")
        top = int(count(self.hand & (of_rank(ACE) | PHOENIX | DRAGON)))
        return _why("grand" if move == GRAND_YES else "no_grand", top=top)

    def _gift(self, move: int) -> Message:
        cards = cards_given(move, self.hand)
        key = "gift_to_caller" if role_of(self.table, self.seat) == SUPPORTER else "gift"
        plays = len(self._combos(self.hand - sum(cards)))
        return _why(key, face=faces_of([name_of(cards[1])])[0], plays=plays)

    def _dragon(self, taker: int) -> Message:
        table = self.table
        if table.out and table.team(table.out[0]) == table.team(taker):
            return _why("dragon_either")
        if taker in table.out:
            return _why("dragon_settled", seat=taker)
        is_longer = table.size(taker) > table.size(partner_of(taker))
        return _why("dragon_to_last" if is_longer else "dragon_to", seat=taker)

    def _pass(self) -> Message:
        table, seat = self.table, self.seat
        plays = [move & DECK for move in referee.choices_in_turn(table, seat) if move != PASS]
        if not plays:
            return _why("cannot_beat")
        if stance_of(table, seat) == ON_PARTNER:
            return _why("partner_has_it")
        if role_of(table, seat) == SUPPORTER and not table.has_passed(partner_of(seat)):
            return _why("make_way")
        if all(kind_of(combination_in(play, table.top)) == BOMB for play in plays):
            return _why("keep_bomb")
        needed = len(self._combos(self.hand))
        if all(len(self._combos(self.hand - play)) >= needed for play in plays):
            return _why("keep_whole")
        return _why("keep_high")

    def _play(self, move: int) -> Message:
        table, seat, cards = self.table, self.seat, move & DECK
        if cards == self.hand:
            role = role_of(table, seat)
            if role == SUPPORTER:
                return _why("out_before_partner")
            return _why("double_win" if role == PARTNER_OUT else "out")
        if cards == DOG:
            heir = table.first_with_cards(partner_of(seat))
            return _why("dog" if heir == partner_of(seat) else "dog_alone", seat=heir)
        if wish_in(move):
            following, rank = after(seat), int(wish_in(move))
            given = table.gifts[gift_slot(seat, following)] & of_rank(rank) & ~table.played()
            return _why("wish_given" if given else "wish", wish=RANK_NAMES[rank], seat=following)
        combo, rest = int(combination_in(move, table.top)), self._combos(self.hand - cards)
        if self._is_strong(combo) and len(rest) == 1:
            return _why("then_out")
        special = self._lead(combo, rest) if table.phase == LEAD else self._follow(cards, combo)
        if special is not None:
            return special
        if kind_of(combo) == BOMB:
            return _why("bomb", plays=len(rest))
        if self.risks.band(combo) == SAFE:
            return _why("sure", plays=len(rest))
        if self._is_strong(combo):
            return _why("strong", plays=len(rest))
        if len(rest) < len(self._combos(self.hand)):
            return _why("shed", plays=len(rest))
        if table.phase != LEAD and stance_of(table, seat) == ON_OPPONENT:
            return _why("contest", seat=table.owner)
        return _why("split")

    def _lead(self, combo: int, rest: list[int]) -> Message | None:
        table, seat, length = self.table, self.seat, int(length_of(combo))
        for opponent in (after(seat), after(seat, 3)):
            if 0 < table.size(opponent) < min(length, NEARLY_OUT):
                return _why("too_long", seat=opponent, cards=table.size(opponent))
        if self._is_strong(combo):
            return None
        if table.size(partner_of(seat)) == length <= 2:
            return _why("feed_exit", cards=length)
        if role_of(table, seat) == SUPPORTER and length == 1:
            return _why("feed_caller")
        if any(same_shape(other, combo) and self._is_strong(other) for other in rest):
            return _why("regain")
        return None

    def _follow(self, cards: int, combo: int) -> Message | None:
        table, owner = self.table, self.table.owner
        if stance_of(table, self.seat) != ON_OPPONENT:
            return None
        if table.stakes[owner] and not table.out:
            return _why("fight_call", seat=owner)
        if 0 < table.size(owner) <= NEARLY_OUT:
            return _why("deny_lead", seat=owner, cards=table.size(owner))
        worth = int(points(table.trick | cards))
        if worth >= RICH_TRICK and cards != DRAGON and self._is_strong(combo):
            return _why("points", points=worth)
        return None
