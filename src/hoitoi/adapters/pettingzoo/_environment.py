import json
import operator
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hoitoi.adapters._encoded_game import EncodedGame, Floats
from hoitoi.core.bot import Bot
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.options import Choice
from hoitoi.encoding.decision import Decision, action_number
from hoitoi.encoding.observation import BOUND, NONE

RENDER_MODE: Final = Choice("render_mode", "ansi", ["ansi", "human"])


def env(
    game: str,
    players: int | None = None,
    preset: str | None = None,
    *,
    max_moves: int | None = None,
    render_mode: str | None = None,
    version: int = 1,
    skip_forced: bool = False,
    **options: Any,
) -> Any:
    """A game as an AEC environment. Further keywords are its options. Raises `BadOptions`."""
    encoded = EncodedGame(game, players, preset, options, max_moves, version, skip_forced)
    mode = None if render_mode is None else RENDER_MODE.accept(render_mode)
    return InOrder(Environment(encoded, mode))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> Any:
        """The wrapper's own fetches five attributes, each as slowly as a move is made."""
        self.agent_selection  # noqa: B018 (it raises before the first reset)
        return self.env.last(observe)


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
        self._decision = Decision(self._encoded.scheme, self._encoded.setup.start(seeded(seed)))
        self._decision.start()
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, now, mask = self._seats[agent], self._decision, bytearray(len(self.action_names))
        if seat == now.seat:
            now.write_mask(mask, 0)
        observation = self._encoded.observation(now, seat)
        return {"observation": observation, "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: Any) -> None:
        now = self._decision
        if now.seat == NONE:
            self._was_dead_step(action)
            return
        number, moves_made = action_number(action), now.moves_made
        if number == NONE:
            raise now.refusal(action)
        now.step(number)
        self._select()
        if self.render_mode == "human" and now.moves_made > moves_made:
            self.render()

    def fields(self, observation: Floats) -> dict[str, Floats]:
        """An observation's array, or a batch of them, as the parts that `layout` names."""
        return self._encoded.split(np.asarray(observation))

    def actions_of(self, bot: Bot) -> list[int]:
        """The actions with which one of hoitoi's bots would make the selected agent's move."""
        now = self._decision
        if now.seat == NONE or (now.spelled and not now.scheme.skip_forced):
            raise ValueError("A bot can only be asked at the start of an agent's move.")
        ask = bot.interrupt if now.is_offer() else bot.choose
        actions = now.actions_for(ask(now.state.clone(), now.seat))
        if not actions:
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

    def _select(self) -> None:
        decision = self._decision
        if decision.seat != NONE:
            self.agent_selection = self.possible_agents[decision.seat]
            return
        self.agent_selection = self.possible_agents[0]
        state = decision.state
        self.rewards = dict(zip(self.agents, self._encoded.rewards(state), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self.truncations = dict.fromkeys(self.agents, not state.is_over)
        if state.is_over:
            scores = zip(self.agents, state.result().scores, strict=True)
            self.infos = {agent: {"score": score} for agent, score in scores}
