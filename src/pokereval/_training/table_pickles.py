"""Writes and reads the state in a pickle of `Tables`.

Each row is stored as its log, from which every later release can replay it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._betting.structure import read_structure, table_stakes
from pokereval._rules.rules import rules_of
from pokereval._support.checks import check_format
from pokereval._support.errors import RuleError
from pokereval._training.table_arguments import read_sizes, read_stacks
from pokereval._training.table_setup import TablesSetup, set_up

_FORMAT = 1


def state_of(setup: TablesSetup, rows: _core.TablesRows, first_stacks: NDArray[np.int64]) -> dict[str, Any]:
    """Returns the state to pickle."""
    return {
        "format": _FORMAT,
        "game": setup.game,
        "structure": setup.plan.stakes.structure.to_dict(),
        "has_old_rules": setup.plan.stakes.has_old_rules,
        "sizes": setup.sizes,
        "first_stacks": first_stacks.tolist(),
        "generator": rows.generator,
        "rows": list(map(rows.save, range(len(rows)))),
    }


def read_state(state: dict[str, Any]) -> tuple[TablesSetup, _core.TablesRows, NDArray[np.int64]]:
    """Replays a pickled state, and returns the arguments that `state_of` was given."""
    check_format("pickles of Tables", state["format"], _FORMAT)
    game, saved_rows, rules = state["game"], state["rows"], rules_of(state["game"])
    stakes = table_stakes(rules, read_structure(rules, **state["structure"]), has_old_rules=state["has_old_rules"])
    setup = set_up(game, stakes, read_sizes(state["sizes"]))
    rows = _core.TablesRows.without_hands(setup.plan, len(saved_rows), 0)
    rows.generator = state["generator"]
    for number, saved in enumerate(saved_rows):
        if not rows.load(number, *saved):
            raise RuleError(f"the pickle is damaged: row {number} could not have been played")
    stacks = np.reshape(state["first_stacks"], (-1, setup.plan.seats))
    return setup, rows, read_stacks(stacks, len(rows), setup.plan.seats)
