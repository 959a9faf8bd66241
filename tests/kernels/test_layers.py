"""Tests that the kernels' folders use each other only in the order that docs/architecture.md gives."""

import re

import pytest
from helpers import ROOT

KERNELS = ROOT / "src" / "pokereval" / "kernels"


@pytest.mark.skipif(not KERNELS.is_dir(), reason="A wheel's tests come without the C sources.")
def test_each_folder_includes_only_those_before_it():
    row = re.search(r"^\| `kernels/` \|(.*)", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.MULTILINE)
    order = re.findall(r"`(\w+)`", row[1])
    for path in KERNELS.rglob("*.[ch]"):
        included = re.findall(r'#include "(\w+)/', path.read_text("utf-8"))
        assert set(included) <= set(order[: order.index(path.relative_to(KERNELS).parts[0]) + 1]), path


@pytest.mark.skipif(not KERNELS.is_dir(), reason="A wheel's tests come without the C sources.")
def test_each_folder_of_equity_includes_only_those_before_it():
    order = ["equity", "draws", "sampling", "sweeps", "exact"]
    for path in (KERNELS / "equity").rglob("*.[ch]"):
        included = re.findall(r'#include "equity/(\w+)/', path.read_text("utf-8"))
        assert set(included) <= set(order[: order.index(path.parent.name) + 1]), path
