"""The same cases for pytest-benchmark, which can save runs and compare them: `pytest benchmarks`."""

import pytest

from benchmarks.groups import GROUPS

CASES = [case for group in GROUPS.values() for case in group()]
ENTRIES = [pytest.param(case, one, id=f"{case.work}: {one.name}") for case in CASES for one in (case.ours, *case.peers)]


@pytest.mark.parametrize(("case", "contender"), ENTRIES)
def test_speed(benchmark, case, contender):
    if contender is case.ours:
        case.check()
    benchmark.group = case.work
    benchmark.extra_info["items in a round"] = contender.count
    benchmark.pedantic(contender.run, rounds=3)
