"""The answers to each kind of question, and what they do."""

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.games.dominion.rules import events
from hoitoi.games.dominion.rules.actions import (
    CHOOSE,
    DEPTH,
    DISCARD,
    DONE,
    GAIN,
    NAME,
    PASS,
    PLAY,
    RESOLVE,
    SET_ASIDE,
    SHOW,
    SHOW_HAND,
    TOPDECK,
    TRASH,
    WORDS,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import CARDS, NO_CARD, Branch, count, without
from hoitoi.games.dominion.rules.events import Zone
from hoitoi.games.dominion.rules.player import NOTHING, Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.steps import resolve_due
from hoitoi.games.dominion.rules.tasks import Question, Run

# Who is asked, and what they may say


def asked(position: Position, question: Question) -> list[int]:
    if question.verb != PASS:
        return [question.seat]
    return [each.seat for each in position.seats if each.hand_size and each.passing == NO_CARD]


def answers(position: Position, question: Question, seat: int) -> list[int]:
    """For a seat that is asked."""
    kind, kingdom = question.kind, position.kingdom
    player = position.seats[seat if question.verb == PASS else question.target]
    moves: list[int] = []
    if kind in ("pick", "react"):
        kingdom.add_moves(moves, question.verb, _fitting(position, question, player))
        if _may_stop(position, question):
            moves.append(DONE)
        elif not moves:
            moves.append(SHOW_HAND if question.is_shown else DONE)
    elif kind == "branch":
        moves = without(
            [_action_of(branch) for branch in CARDS[question.run.card].branches()], position.picked
        )
    elif kind == "sort":
        left = kingdom.kinds(without(player.looking, position.picked))
        for verb in (DISCARD, TRASH, TOPDECK):
            kingdom.add_moves(moves, verb, left)
        kingdom.add_moves(moves, PLAY, left & question.fits)
    elif kind == "fate":
        moves = CARDS[question.run.card].fates(position, player)
    elif kind == "gained":
        verbs = [PLAY, TOPDECK, TRASH]
        moves = [verb + question.subject for verb in verbs if _mover_for(position, verb) != NO_CARD]
        moves.append(DONE)
    elif kind == "depth":
        moves = [DEPTH + depth for depth in range(player.deck_size + 1)]
    else:
        kingdom.add_moves(moves, RESOLVE, kingdom.kinds([each.run.card for each in position.due]))
        kingdom.add_moves(moves, PLAY, player.kinds_held & question.fits)
    return moves


def _fitting(position: Position, question: Question, player: Player) -> i64:
    zone, kingdom = question.zone, position.kingdom
    if zone in ("supply", "trash"):
        return question.fits
    if zone != "hand":
        left = without(position.cards_in(player, zone), position.picked)
        return kingdom.kinds(left) & question.fits
    kinds = player.kinds_held & question.fits
    for card in position.picked:
        if player.held[card] == count(position.picked, card):
            kinds &= ~kingdom.kind(card)
    return kinds


def _may_stop(position: Position, question: Question) -> bool:
    return question.stop == "any_time" or (question.stop == "at_first" and not position.picked)


def _action_of(branch: Branch) -> int:
    return CHOOSE + WORDS.index(branch.word)


def _mover_for(position: Position, verb: int) -> int:
    """The card that lets the gainer do that with its gain, if there is one."""
    gain = position.gains[-1]
    me = position.seats[gain.seat]
    for card in position.kingdom.gain_movers:
        mover = CARDS[card]
        if mover.may_move(position, me, gain) and verb in mover.ways_to_move(position, me):
            return card
    return NO_CARD


def settle(position: Position, question: Question) -> bool:
    """Answers it without asking, if everyone can see that there is no choice."""
    if question.kind != "pick" or position.picked:
        return False
    player = position.seats[question.target]
    if not question.number:
        _finish_picking(position, question, player, NOTHING)
        return True
    if question.zone in ("hand", "discard", "looking"):
        return False
    kinds = _fitting(position, question, player)
    if not kinds:
        _finish_picking(position, question, player, NOTHING)
    elif size_of(kinds) == 1 and question.number == 1 and question.stop == "never":
        _finish_picking(position, question, player, [position.kingdom.first(kinds)])
    else:
        return False
    return True


# What an answer does


def answer(position: Position, question: Question, seat: int, action: int) -> None:
    kind, player = question.kind, position.seats[question.target]
    if question.verb == PASS:
        _pass(position, question, position.seats[seat], card_of(action))
    elif kind in ("pick", "react"):
        _pick(position, question, player, action)
    elif kind == "branch":
        _choose(position, question, player, action)
    elif kind == "sort":
        _sort(position, question, player, action)
    else:
        _close(position, question)
        if kind == "fate":
            CARDS[question.run.card].decided(position, player, action)
        elif kind == "gained":
            _move_gain(position, player, action)
        elif kind == "depth":
            position.bury(player, action - DEPTH)
        else:
            _start_with(position, player, action)


def _close(position: Position, question: Question) -> None:
    position.question = None
    position.picked = NOTHING
    position.run = question.run


def _pick(position: Position, question: Question, player: Player, action: int) -> None:
    card = card_of(action)
    if action == SHOW_HAND:
        position.show_hand(player)
    if card != NO_CARD:
        position.picked = [*position.picked, card]
    if card == NO_CARD or len(position.picked) == question.number:
        _finish_picking(position, question, player, position.picked)


def _finish_picking(
    position: Position, question: Question, player: Player, cards: list[int]
) -> None:
    _close(position, question)
    asker, verb, zone = CARDS[question.run.card], question.verb, question.zone or "hand"
    if verb == DISCARD:
        position.discard(player, cards, zone)
        asker.discarded(position, player, cards)
    elif verb == TRASH:
        position.trash_cards(player, sorted(cards), zone)
        asker.trashed(position, player, cards)
    elif verb == TOPDECK and (question.is_shown or zone == "play"):
        position.move("topdeck_shown", player, cards, zone, "deck")
    elif verb == TOPDECK:
        position.topdeck_unseen(player, cards, zone)
    elif verb == GAIN and cards and (zone == "trash" or position.supply[cards[0]]):
        position.receive(player, cards[0], zone, question.to or "discard", question.run, False)
    elif verb == GAIN:
        asker.gained_nothing(position)
    else:
        if verb == NAME:
            position.tell_shown(
                "name" if cards else "name_nothing", position.seats[question.seat], cards
            )
        for card in cards:
            _use(position, question, player, card, zone)
        asker.chosen(position, player, cards)


def _use(position: Position, question: Question, player: Player, card: int, zone: Zone) -> None:
    if question.verb == PLAY:
        position.play(player, card, zone, question.runs)
    elif question.verb == SHOW:
        position.show(player, card)
    elif question.verb == SET_ASIDE and question.to == "island_mat":
        position.move("set_aside", player, [card], zone, "island_mat")
    elif question.verb == SET_ASIDE:
        position.hide(player, card, zone, question.to or "looking")


def _pass(position: Position, question: Question, player: Player, card: int) -> None:
    player.passing = card
    if asked(position, question):
        return
    _close(position, question)
    position.has_uncovered = True
    givers = [each for each in position.seats if each.hand_size]
    for at, giver in enumerate(givers):
        receiver, passed = givers[(at + 1) % len(givers)], giver.passing
        giver.passing = NO_CARD
        giver.release(passed)
        giver.own(passed, -1)
        receiver.own(passed, 1)
        receiver.take_openly(passed)
        if position.events is not None:
            points = [each.points() for each in position.seats]
            name = CARDS[passed].name
            told = events.Pass(seat=giver.seat, receiver=receiver.seat, card=name, points=points)
            position.tell("pass", told)


def _choose(position: Position, question: Question, player: Player, action: int) -> None:
    """All are fixed before any is carried out, and then they go in the card's order."""
    picked = position.picked = [*position.picked, action]
    if len(picked) < question.number:
        return
    _close(position, question)
    asker = CARDS[question.run.card]
    for branch in [each for each in asker.branches() if _action_of(each) in picked]:
        if not branch.count and position.events is not None:
            position.tell(
                "choose", events.Choose(seat=player.seat, card=asker.name, word=branch.word)
            )
        if branch.word == "cards":
            position.draw(player, branch.count)
        elif branch.word == "actions":
            position.add_actions(branch.count)
        elif branch.word == "buys":
            position.add_buys(branch.count)
        elif branch.word == "coins":
            position.add_coins(branch.count)
        else:
            asker.branch(position, player, branch.word)


def _sort(position: Position, question: Question, player: Player, action: int) -> None:
    """The last card that is put back ends on top."""
    verb, card = verb_of(action), card_of(action)
    position.run = question.run
    if verb == DISCARD:  # held back, since discards go together
        position.picked = [*position.picked, card]
    elif verb == TRASH:
        position.trash_cards(player, [card], "looking")
    elif verb == TOPDECK:
        position.topdeck_unseen(player, [card], "looking")
    else:
        position.play(player, card, "looking")
    if len(player.looking) == len(position.picked):
        position.discard(player, player.looking, "looking")
        _close(position, question)


def _move_gain(position: Position, me: Player, action: int) -> None:
    if action == DONE:
        return
    gain, verb = position.gains[-1], verb_of(action)
    CARDS[_mover_for(position, verb)].on_moving(position, me)
    if verb == TOPDECK:
        position.topdeck_gained(gain)
    elif verb == TRASH:
        position.trash_cards(me, [gain.card], gain.zone)
    else:
        position.play(me, gain.card, gain.zone)
    gain.is_lost = True


def _start_with(position: Position, me: Player, action: int) -> None:
    card = card_of(action)
    if verb_of(action) == RESOLVE:
        resolve_due(position, me, [effect.run.card for effect in position.due].index(card))
    else:
        position.run = Run(card, me.seat)
        position.play(me, card, "hand")
        CARDS[card].chosen(position, me, [card])
