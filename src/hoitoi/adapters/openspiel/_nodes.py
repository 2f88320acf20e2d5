"""The game tree. A node never changes, so cloning a state copies nothing.

A move that draws on chance is held back until chance nodes have said what it draws. So no node
holds a roll or a shuffle that is yet to come, which a search could otherwise foresee.
"""

from __future__ import annotations

from functools import cached_property
from typing import Final

from hoitoi.adapters._encoded_game import EncodedGame, Floats
from hoitoi.adapters.openspiel._memory import Memory, Move, as_json
from hoitoi.core.chance import Chance, RecordingChance, ScriptedChance, seeded
from hoitoi.core.state import State
from hoitoi.encoding import NONE
from hoitoi.encoding.decision import Decision

FACES: Final = 6
BYTE: Final = 256
SEED_BYTES: Final = 8


class PlayerNode:
    """A seat's decision, or the end."""

    def __init__(self, encoded: EncodedGame, decision: Decision, memory: Memory) -> None:
        self.encoded = encoded
        self.decision = decision
        self.memory = memory

    def __deepcopy__(self, memo: object) -> PlayerNode:
        return self

    def after(self, action: int) -> Node:
        now, encoded = self.decision.copy(), self.encoded
        if (number := now.take(action)) == NONE:
            return PlayerNode(encoded, now, self.memory)
        move = Move(now.seat, number, encoded.scheme.spell(now.state, now.seat, number))
        trial = RecordingChance(seeded(0))
        made = self.making(move, trial)
        if not trial.outcomes:
            return made
        dice = len(trial.outcomes[0]) if encoded.encoding.open_dice else 0
        return ChanceNode(encoded, (self, move), dice)

    def making(self, move: Move, chance: Chance) -> PlayerNode:
        decision = self.decision.copy()
        decision.state = decision.state.clone()
        decision.state.chance = chance
        decision.make(move.number)
        return PlayerNode(self.encoded, decision, Memory(decision.state, self.memory, move))

    def sample(self, seat: int, seed: int) -> PlayerNode:
        decision = self.decision.sample(seat, seed)
        # What the other seats remember is secret, so their memories begin with the sample.
        memory = Memory(decision.state, digests={seat: self.memory.digest(seat)})
        return PlayerNode(self.encoded, decision, memory)

    def observation(self, seat: int) -> Floats:
        return self.encoded.observation(self.decision, seat)

    def spelled(self) -> list[str]:
        return [self.encoded.action_names[action] for action in self.decision.spelled]

    def seen_by(self, seat: int) -> str:
        to_act, view = seat == self.decision.seat, self.decision.state.view(seat)
        return as_json(
            {"to_act": to_act, "spelled": self.spelled() if to_act else [], "view": view}
        )

    @cached_property
    def text(self) -> str:
        """The spectator's view, then what each seat sees otherwise."""
        now = self.decision
        public = now.state.view(None)
        lines = [{"moves": now.moves_made, "queue": now.queue(), "spelled": self.spelled()}, public]
        for seat in range(self.encoded.players):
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
    return PlayerNode(encoded, Decision(encoded.scheme, state), Memory(state))
