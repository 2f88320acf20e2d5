"""The order in which things are carried out: a card, an Attack, a gain and a turn's start."""

from hoitoi.core.bits import all_below, bit, has, size_of
from hoitoi.games.dominion.rules.card import (
    ATTACK,
    CARDS,
    DURATION,
    HAS_NEXT_TURN,
    MOVING,
    NO_CARD,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import NO_EFFECTS, Gain, Run, Task


def do(position: Position, task: Task) -> None:
    step, run, player = task.step, task.run, position.seats[task.seat]
    position.run = run
    if step == "run":
        start_run(position, player, run)
    elif step == "again":
        position.add_printed(run.card)
        position.tell_run("again", run)
        start_run(position, player, run)
    elif step == "defend":
        _defend(position, player)
    elif step == "attack":
        victims = all_below(position.players) & ~bit(run.seat) & ~position.spared
        position.spared = 0
        _carry_out(position, player, run.against(victims))
    elif step == "hit":
        CARDS[run.card].hit(position, player)
    elif step == "offer":
        CARDS[run.card].offer(position, player)
    elif step == "finish":
        CARDS[run.card].finish(position, player)
    elif step == "gain":
        position.gain(player, task.subject, task.to)
    elif step == "triggers":
        _go_through_triggers(position, position.gains[-1])
    elif step == "start":
        _start_next(position, player)
    else:
        CARDS[run.card].on_turn_end(position, player)


# A card


def start_run(position: Position, me: Player, run: Run) -> None:
    """Its printed actions, buys and coins have been added."""
    position.count_run(me, run.card, run.spot)
    if CARDS[run.card].types & ATTACK:
        position.has_uncovered = True  # who holds a Moat
        for other in position.others():
            position.schedule("defend", run, other.seat)
        position.schedule("attack", run, me.seat)
    else:
        _carry_out(position, me, run)


def _carry_out(position: Position, me: Player, run: Run) -> None:
    card = CARDS[run.card]
    position.run = run
    position.draw(me, card.cards)
    if card.types & DURATION and card.always_lasts:
        position.until_next_turn()
    card.play(position, me)
    if card.types & ATTACK and card.always_attacks:
        position.attack()


def _defend(position: Position, player: Player) -> None:
    """A Reaction that is used sends the seat here again, since its hand has changed."""
    if not has(position.spared, player.seat) and _is_spared(position, player):
        position.spared |= int(bit(player.seat))
    for card in position.kingdom.attack_triggers:
        if not position.is_interrupted():
            position.run = Run(card, player.seat)
            CARDS[card].on_attack(position, player)


def _is_spared(position: Position, player: Player) -> bool:
    for effect in player.effects:
        if CARDS[effect.run.card].protects:
            position.tell_shown("spared", player, [effect.run.card])
            return True
    held = player.kinds_held & position.kingdom.blockers
    player.moatless = not held
    if held:
        position.show(player, position.kingdom.first(held), "moat")
    return held != 0


# A gain


def _go_through_triggers(position: Position, gain: Gain) -> None:
    """The mover's, and then each other seat's. Each is finished before the next is asked."""
    triggers = position.kingdom.gain_triggers
    while gain.stage < len(triggers) * position.players:
        card = triggers[gain.stage % len(triggers)]
        player = position.seats[(position.mover + gain.stage // len(triggers)) % position.players]
        gain.stage += 1
        if CARDS[card].gain_order != MOVING:
            position.run = Run(card, player.seat)
            CARDS[card].on_gain(position, player, gain)
        elif player.seat == gain.seat and not gain.is_lost:
            _offer_to_move(position, player, gain)
        if position.is_interrupted():
            position.schedule("triggers", Run(gain.card, gain.seat), gain.seat)
            return
    if gain.asker is not None:
        position.run = gain.asker
        # The gain stays known while its asker goes on, which may move the card.
        place = len(position.gains) - 1
        CARDS[gain.asker.card].gained(position, position.seats[gain.seat], gain)
        del position.gains[place]
    else:
        position.gains.pop()


def _offer_to_move(position: Position, me: Player, gain: Gain) -> None:
    for card in position.kingdom.gain_movers:
        if CARDS[card].may_move(position, me, gain):
            position.run = Run(card, me.seat)
            position.ask("gained", me, gain.zone).subject = gain.card
            return


# A turn's start


def begin_starting(position: Position, me: Player) -> None:
    """Its Durations stop watching, and bring their actions, buys and coins."""
    effects, me.effects = me.effects, NO_EFFECTS
    for effect in effects:
        card = CARDS[effect.run.card]
        position.actions += card.next_actions
        position.buys += card.next_buys
        position.coins += card.next_coins
        position.tell_run("duration", effect.run)
        if card.next_cards or card.hooks & HAS_NEXT_TURN:
            position.due = [*position.due, effect]
    go_on_starting(position, me)


def go_on_starting(position: Position, me: Player) -> None:
    position.schedule("start", Run(NO_CARD, me.seat), me.seat)


def _start_next(position: Position, me: Player) -> None:
    kingdom = position.kingdom
    cards = [effect.run.card for effect in position.due]
    if size_of(kingdom.kinds(cards)) > 1 and any(CARDS[card].order_matters for card in cards):
        position.run = position.due[0].run
        position.ask("order", me, None).fits = kingdom.kinds(kingdom.start_triggers)
    elif cards:
        resolve_due(position, me, 0)
    else:
        for card in kingdom.start_triggers:
            if not position.is_interrupted():
                position.run = Run(card, me.seat)
                CARDS[card].on_turn_start(position, me)


def resolve_due(position: Position, me: Player, place: int) -> None:
    effect = position.due[place]
    position.due = position.due[:place] + position.due[place + 1 :]
    position.run = effect.run
    card = CARDS[effect.run.card]
    position.draw(me, card.next_cards)
    card.next_turn(position, me, effect.subject)
    go_on_starting(position, me)
