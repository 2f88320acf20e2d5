"""The game tree. A node never changes, so cloning a state copies nothing.

A move that draws on chance is held back until chance nodes have said what it draws. So no node
holds a roll or a shuffle that is yet to come, which a search could otherwise foresee.
"""

from __future__ import annotations

from functools import cached_property
from typing import Final

from hoitoi.adapters._encoding.decisions import Decision, Move
from hoitoi.adapters._encoding.encoded_game import EncodedGame
from hoitoi.adapters.openspiel._memory import Memory, as_json
from hoitoi.core.chance import Chance, RecordingChance, ScriptedChance, seeded
from hoitoi.core.state import State

FACES: Final = 6
BYTE: Final = 256
SEED_BYTES: Final = 8


class PlayerNode:
    """A seat's decision, or the end."""

    def __init__(self, decision: Decision, memory: Memory) -> None:
        self.decision = decision
        self.memory = memory

    def __deepcopy__(self, memo: object) -> PlayerNode:
        return self

    def after(self, action: int) -> Node:
        following = self.decision.after(action)
        if isinstance(following, Decision):
            return PlayerNode(following, self.memory)
        trial = RecordingChance(seeded(0))
        made = self.making(following, trial)
        if not trial.outcomes:
            return made
        encoded = self.decision.encoded
        dice = len(trial.outcomes[0]) if encoded.encoding.open_dice else 0
        return ChanceNode(encoded, (self, following), dice)

    def making(self, move: Move, chance: Chance) -> PlayerNode:
        now = self.decision
        state = now.state.clone()
        state.chance = chance
        state.apply(move.seat, move.number)
        decision = Decision.first(now.encoded, state, now.moves_made + 1)
        return PlayerNode(decision, Memory(state, self.memory, move))

    def sample(self, seat: int, seed: int) -> PlayerNode:
        decision = self.decision.sample(seat, seed)
        # What the other seats remember is secret, so their memories begin with the sample.
        return PlayerNode(
            decision, Memory(decision.state, digests={seat: self.memory.digest(seat)})
        )

    def seen_by(self, seat: int) -> str:
        now = self.decision
        spelled = [now.encoded.action_names[action] for action in now.own_part(seat)[0]]
        return as_json(
            {"to_act": seat == now.seat, "spelled": spelled, "view": now.state.view(seat)}
        )

    @cached_property
    def text(self) -> str:
        """The spectator's view, then what each seat sees otherwise."""
        now = self.decision
        public = now.state.view(None)
        spelled = [now.encoded.action_names[action] for action in now.spelled]
        lines = [{"moves": now.moves_made, "queue": now.queue, "spelled": spelled}, public]
        for seat in range(now.encoded.players):
            view = now.state.view(seat)
            lines.append({key: value for key, value in view.items() if value != public.get(key)})
        return "\n".join(as_json(line) for line in lines)


class ChanceNode:
    """One die of a roll; or, where no dice are rolled, one byte of the seed of a shuffle."""

    def __init__(
        self,
        encoded: EncodedGame,
        held: tuple[PlayerNode, Move] | None = None,
        dice: int = 0,
        drawn: tuple[int, ...] = (),
    ) -> None:
        self.encoded = encoded
        self.held = held  # None before the set-up
        self.dice = dice
        self.drawn = drawn
        self.outcomes = FACES if dice else BYTE

    def __deepcopy__(self, memo: object) -> ChanceNode:
        return self

    def after(self, outcome: int) -> Node:
        if not 0 <= outcome < self.outcomes:
            raise ValueError(
                f"This chance outcome is from 0 to {self.outcomes - 1}, not {outcome}."
            )
        drawn = (*self.drawn, outcome)
        if len(drawn) < (self.dice or SEED_BYTES):
            return ChanceNode(self.encoded, self.held, self.dice, drawn)
        if self.dice:
            chance: Chance = ScriptedChance([[face + 1 for face in drawn]])
        else:
            chance = seeded(int.from_bytes(bytes(drawn), "big"))
        if self.held is None:
            return _opening(self.encoded, self.encoded.setup.start(chance))
        node, move = self.held
        return node.making(move, chance)

    @property
    def text(self) -> str:
        if self.held is None:
            return as_json({"drawn": self.drawn})
        node, move = self.held
        notation = node.decision.state.notation(move.seat, move.number)
        return f"{node.text}\n{as_json({'move': notation, 'drawn': self.drawn})}"


Node = PlayerNode | ChanceNode


def root(encoded: EncodedGame) -> Node:
    if encoded.encoding.open_dice:
        return _opening(encoded, encoded.setup.start(ScriptedChance([])))
    return ChanceNode(encoded)


def last_decision(node: Node) -> PlayerNode | None:
    """What the seats see: nothing new while chance is drawn, and nothing before the deal."""
    if isinstance(node, PlayerNode):
        return node
    return None if node.held is None else node.held[0]


def _opening(encoded: EncodedGame, state: State) -> PlayerNode:
    return PlayerNode(Decision.first(encoded, state, 0), Memory(state))
