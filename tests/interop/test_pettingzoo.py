"""The PettingZoo environment passes that library's own checks, and pays what Tables does."""

import pytest

import pokereval as pe

checks = pytest.importorskip("pettingzoo.test")
# PettingZoo warns when an observation is a dict, unless the game is one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")

TABLES = [
    ("holdem", [100, 50, 20], {"blinds": (1, 2)}),
    ("razz", [30, 30], {"ante": 1, "bring_in": 1, "limit": "fixed-limit"}),
    ("badugi", [40] * 4, {"blinds": (1, 2), "limit": "pot-limit", "sizes": [1]}),
]


@pytest.mark.parametrize(("game", "stacks", "options"), TABLES)
def test_it_passes_pettingzoos_own_tests(game, stacks, options):
    checks.api_test(pe.interop.pettingzoo_env(game, stacks, seed=1, **options), num_cycles=100)
    checks.seed_test(lambda: pe.interop.pettingzoo_env(game, stacks, **options), num_cycles=50)
    checks.render_test(lambda render_mode: pe.interop.pettingzoo_env(game, stacks, render_mode=render_mode, **options))


@pytest.mark.parametrize("stacks", [[9, 9, 9], [1, 1]], ids=["with choices", "all in at once"])
def test_each_agent_collects_its_net_chips(stacks):
    env, rewards = pe.interop.pettingzoo_env("holdem", stacks, blinds=(1, 2), render_mode="ansi"), {}
    env.reset(seed=4)
    for agent in env.agent_iter():
        _, reward, is_over, _, _ = env.last()
        rewards[agent] = rewards.get(agent, 0) + reward
        env.step(None if is_over else env.actions.index("call"))
    tables = pe.game("holdem").tables(1, stacks, blinds=(1, 2), seed=4)
    while not tables.terminated[0]:
        tables.step(1)
    assert [rewards[agent] for agent in env.possible_agents] == tables.rewards[0].tolist() != [0] * len(stacks)
    assert str(tables.table(0).showdowns[0]) in env.render()


def test_an_illegal_action_is_refused():
    env = pe.interop.pettingzoo_env("holdem", [9, 9])
    with pytest.raises(pe.RuleError, match="fold"):
        env.step(0)
