"""A sentence for a person on what a move gains. Each is true of what the seat knows."""

from typing import Any, Final

from hoitoi.core.bits import size_of
from hoitoi.core.guide import WAIT
from hoitoi.core.texts import Message
from hoitoi.games.tichu.bot.readings import (
    ON_OPPONENT,
    ON_PARTNER,
    SAFE,
    WEAK,
    Risks,
    is_supporting,
    stance_of,
)
from hoitoi.games.tichu.bot.worths import RoughPlanner
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    PHOENIX,
    RANK_NAMES,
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
    cards_in,
    choices_in_turn,
    combination_in,
    is_gift,
    wish_in,
)
from hoitoi.games.tichu.rules.plays import has_bomb
from hoitoi.games.tichu.rules.position import GRAND, LEAD, Position, after, before, partner_of

RICH_TRICK: Final = 15  # points
NEARLY_OUT: Final = 3  # cards


def _why(key: str, **args: Any) -> Message:
    return Message(f"why.{key}", args)


class Explainer:
    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.hand = position.hands[seat]
        self.planner = RoughPlanner()
        self.risks = Risks()
        self.risks.look(position, seat)

    def explain(self, move: int) -> Message:
        position = self.position
        if move == WAIT:
            return _why("keep_bomb" if position.top and has_bomb(self.hand) else "call_later")
        if move in (GRAND_YES, GRAND_NO, TICHU):
            return self._call(move)
        if is_gift(move):
            return self._gift(move)
        if move == COLLECT:
            return _why("collect", points=int(points(position.trick)))
        if move >= DRAGON_TO:
            return self._dragon(move - DRAGON_TO)
        return self._pass() if move == PASS else self._play(move)

    def _combos(self, hand: int) -> list[int]:
        return self.planner.plan(hand).combos()

    def _is_strong(self, combo: int) -> bool:
        return self.risks.band(combo) < WEAK

    def _call(self, move: int) -> Message:
        position = self.position
        if position.phase != GRAND:
            combos = self._combos(self.hand)
            strong = len([combo for combo in combos if self._is_strong(combo)])
            return _why("tichu", plays=len(combos), strong=strong)
        if move == TICHU:
            return _why("early_tichu")
        if move == GRAND_NO and position.stakes[partner_of(self.seat)]:
            return _why("partner_called")
        top = int(size_of(self.hand & (of_rank(ACE) | PHOENIX | DRAGON)))
        return _why("grand" if move == GRAND_YES else "no_grand", top=top)

    def _gift(self, move: int) -> Message:
        cards = cards_given(move, self.hand)
        key = "gift_to_caller" if is_supporting(self.position, self.seat) else "gift"
        plays = len(self._combos(self.hand - sum(cards)))
        return _why(key, face=faces_of([name_of(cards[1])])[0], plays=plays)

    def _dragon(self, taker: int) -> Message:
        position = self.position
        if position.out and position.team(position.out[0]) == position.team(taker):
            return _why("dragon_either")
        if taker in position.out:
            return _why("dragon_settled", seat=taker)
        is_longer = position.size(taker) > position.size(partner_of(taker))
        return _why("dragon_to_last" if is_longer else "dragon_to", seat=taker)

    def _pass(self) -> Message:
        position, seat = self.position, self.seat
        plays = [cards_in(move) for move in choices_in_turn(position, seat) if move != PASS]
        if not plays:
            return _why("cannot_beat")
        if stance_of(position, seat) == ON_PARTNER:
            return _why("partner_has_it")
        if is_supporting(position, seat) and not position.has_passed(partner_of(seat)):
            return _why("make_way")
        if all(kind_of(combination_in(play, position.top)) == BOMB for play in plays):
            return _why("keep_bomb")
        needed = len(self._combos(self.hand))
        if all(len(self._combos(self.hand - play)) >= needed for play in plays):
            return _why("keep_whole")
        return _why("keep_high")

    def _play(self, move: int) -> Message:
        position, seat, cards = self.position, self.seat, cards_in(move)
        if cards == self.hand:
            if is_supporting(position, seat):
                return _why("out_before_partner")
            return _why("double_win" if position.out == [partner_of(seat)] else "out")
        if cards == DOG:
            heir = position.first_with_cards(partner_of(seat))
            return _why("dog" if heir == partner_of(seat) else "dog_alone", seat=heir)
        if wish_in(move):
            following, rank = after(seat), int(wish_in(move))
            given = position.gifts[seat][following] & of_rank(rank) & ~position.played()
            return _why("wish_given" if given else "wish", wish=RANK_NAMES[rank], seat=following)
        combo, rest = int(combination_in(move, position.top)), self._combos(self.hand - cards)
        if self._is_strong(combo) and len(rest) == 1:
            return _why("then_out")
        special = self._lead(combo, rest) if position.phase == LEAD else self._follow(cards, combo)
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
        if position.phase != LEAD and stance_of(position, seat) == ON_OPPONENT:
            return _why("contest", seat=position.owner)
        return _why("split")

    def _lead(self, combo: int, rest: list[int]) -> Message | None:
        position, seat, length = self.position, self.seat, int(length_of(combo))
        for opponent in (after(seat), before(seat)):
            if 0 < position.size(opponent) < min(length, NEARLY_OUT):
                return _why("too_long", seat=opponent, cards=position.size(opponent))
        if self._is_strong(combo):
            return None
        if position.size(partner_of(seat)) == length <= 2:
            return _why("feed_exit", cards=length)
        if is_supporting(position, seat) and length == 1:
            return _why("feed_caller")
        if any(same_shape(other, combo) and self._is_strong(other) for other in rest):
            return _why("regain")
        return None

    def _follow(self, cards: int, combo: int) -> Message | None:
        position, owner = self.position, self.position.owner
        if stance_of(position, self.seat) != ON_OPPONENT:
            return None
        if position.stakes[owner] and not position.out:
            return _why("fight_call", seat=owner)
        if 0 < position.size(owner) <= NEARLY_OUT:
            return _why("deny_lead", seat=owner, cards=position.size(owner))
        worth = int(points(position.trick | cards))
        if worth >= RICH_TRICK and cards != DRAGON and self._is_strong(combo):
            return _why("points", points=worth)
        return None
