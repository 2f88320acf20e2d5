import json
import operator
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hoitoi.adapters._encoding.decisions import Decision, Move
from hoitoi.adapters._encoding.encoded_game import BOUND, EncodedGame
from hoitoi.core.bot import Bot
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.options import Choice
from hoitoi.encoding import Floats

RENDER_MODE: Final = Choice("render_mode", "ansi", ["ansi", "human"])


def env(
    game: str,
    players: int | None = None,
    preset: str | None = None,
    *,
    max_moves: int | None = None,
    render_mode: str | None = None,
    version: int = 1,
    **options: Any,
) -> Any:
    """A game as an AEC environment. Further keywords are its options. Raises `BadOptions`."""
    encoded = EncodedGame(game, players, preset, options, max_moves, version)
    mode = None if render_mode is None else RENDER_MODE.accept(render_mode)
    return OrderEnforcingWrapper(Environment(encoded, mode))


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, encoded: EncodedGame, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": encoded.name,
            "render_modes": RENDER_MODE.values,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(encoded.players)]
        self.action_names = encoded.action_names
        self.layout = dict(encoded.shapes)
        self.max_moves = encoded.max_moves
        actions = len(encoded.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (encoded.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._encoded = encoded
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._next_seed: int | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `hoitoi.new` does. Later resets without a seed follow from this one."""
        seed = self._next_seed if seed is None else operator.index(seed)
        self._next_seed = None if seed is None else derive_seed(seed, "next game")
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask(Decision.first(self._encoded, self._encoded.setup.start(seeded(seed)), 0))

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seats[agent]
        mask = np.zeros(len(self.action_names), np.int8)
        if seat == self._decision.seat:
            mask[list(self._decision.choices)] = 1
        return {"observation": self._decision.observation(seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        now = self._decision
        if now.seat is None:
            self._was_dead_step(action)
            return
        following = now.after(action)
        if isinstance(following, Move):
            state = now.state.clone()
            state.apply(following.seat, following.number)
            self._ask(Decision.first(self._encoded, state, now.moves_made + 1))
            if self.render_mode == "human":
                self.render()
        else:
            self._ask(following)

    def fields(self, observation: Floats) -> dict[str, Floats]:
        """An observation's array, or a batch of them, as the parts that `layout` names."""
        return self._encoded.split(np.asarray(observation))

    def actions_of(self, bot: Bot) -> list[int]:
        """The actions with which one of hoitoi's bots would make the selected agent's move."""
        now = self._decision
        if now.seat is None or now.spelled:
            raise ValueError("A bot can only be asked at the start of an agent's move.")
        ask = bot.interrupt if now.is_offer else bot.choose
        # An awaited seat's own move has to wait for its place in the queue.
        actions = now.actions_for(ask(now.state.clone(), now.seat)) or now.actions_for(None)
        if actions is None:
            raise now.state.illegal("not_legal")
        return actions

    def render(self) -> str | None:
        """The spectator's view, as JSON."""
        text = json.dumps(self._decision.state.view(None))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask(self, decision: Decision) -> None:
        self._decision = decision
        self.agent_selection = self.possible_agents[decision.seat or 0]
        if decision.seat is not None:
            return
        state = decision.state
        self.rewards = dict(zip(self.agents, self._encoded.rewards(state), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self.truncations = dict.fromkeys(self.agents, not state.is_over)
        if state.is_over:
            scores = zip(self.agents, state.result().scores, strict=True)
            self.infos = {agent: {"score": score} for agent, score in scores}
