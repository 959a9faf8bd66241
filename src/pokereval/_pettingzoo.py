"""Wraps one table as a PettingZoo environment, for `interop.pettingzoo_env`."""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from pokereval._cards.notation import cards_text
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed
from pokereval._support.wording import quoted
from pokereval._table.table import Table
from pokereval._training.tables import Tables

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError:
    raise ImportError("this environment needs PettingZoo: install pokereval with its extra `pettingzoo`") from None

Observation = dict[str, NDArray[Any]]


class PokerEnvironment(AECEnv):  # type: ignore[misc]
    """An environment in which an episode is one hand, and a reward is a seat's gain or loss in chips.

    `new_tables` takes a seed, and returns a `Tables` with a single row.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "pokereval_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, new_tables: Callable[[Seed], Tables], seed: Seed, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RuleError(f"render_mode must be 'ansi', 'human' or None, not {quoted(render_mode)}")
        self.render_mode, self._new_tables, self._tables = render_mode, new_tables, new_tables(seed)
        self.actions, self.observation_layout = self._tables.actions, self._tables.observation_layout
        self.possible_agents = [f"player_{seat}" for seat in range(self._tables.stacks.shape[1])]
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self._start_episode()

    def _new_observation_space(self) -> spaces.Dict:
        columns = self._tables.observe().shape[1]
        features = spaces.Box(0, np.finfo(np.float32).max, (columns,), np.float32)
        return spaces.Dict({"observation": features, "action_mask": spaces.Box(0, 1, (len(self.actions),), np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: Seed = None, options: object = None) -> None:
        if seed is None:
            self._tables.reset()
        else:
            self._tables = self._new_tables(seed)
        self._start_episode()

    def _start_episode(self) -> None:
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._sync_with_table()

    def _sync_with_table(self) -> None:
        """Copies the turn and the rewards from the table.

        This also runs right after a deal, since blinds can put everyone all in and end the hand at once.
        """
        seat = int(self._tables.current_player[0])
        self.agent_selection = self.agents[max(seat, 0)]
        self.terminations = dict.fromkeys(self.agents, seat < 0)
        self.rewards = dict(zip(self.agents, self._tables.rewards[0].tolist()))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        seat, tables = self.possible_agents.index(agent), self._tables
        mask = tables.legal_action_mask[0] & (tables.current_player[0] == seat)
        return {"observation": tables.observe(seat)[0], "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise RuleError(f"{self.agent_selection} must act: None is only for an agent whose hand is over")
        else:
            self._tables.step(action)
            self._sync_with_table()

    def render(self) -> str | None:
        text = _table_text(self._tables.table(0), self._tables.hands[0], self.possible_agents)
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """Does nothing, since the environment holds no resources."""


def _table_text(table: Table, hands: NDArray[np.uint8], names: list[str]) -> str:
    """Returns the table as text. Hidden cards are shown, since the text is for the person who trains the agents."""
    view = table.view(None)
    board = " ".join(card or "??" for card in view["board"])
    lines = [f"Pot {table.pot}" + f", board {board}" * bool(board)]
    for seat, (name, held) in enumerate(zip(names, hands)):
        cards = "folded" if view["hands"][seat] is None else cards_text(held[: len(view["hands"][seat])].tolist())
        turn = " (to act)" if table.choice and table.choice.seat == seat else ""
        lines.append(f"{name}: {cards}, stack {view['stacks'][seat]}, wager {view['wagers'][seat]}{turn}")
    return "\n".join([*lines, *map(str, table.showdowns)])
