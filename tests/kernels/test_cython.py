"""Compiles the module in docs/cython.md against the installed package."""

import re
from pathlib import Path

import pytest
from helpers import ROOT, python

import pokereval as pe

CHECK = """
import numpy as np, pokereval as pe, total
hands, razz = pe.Deck(seed=1).deal_many(999, 7), pe.ranking("razz")
assert total.total(hands, razz) == int(pe.evaluate_many(hands).sum()) + int(razz.evaluate_many(hands).sum())
assert total.total(np.array([[1, 1], [2, 200]], np.uint8), razz) == -4
"""


@pytest.mark.slow
def test_a_users_module_evaluates_without_the_gil(tmp_path, monkeypatch):
    pytest.importorskip("Cython")
    pytest.importorskip("setuptools")
    monkeypatch.chdir(tmp_path)
    Path("total.pyx").write_text(
        re.search(r"```cython\n(.*?)```", (ROOT / "docs/cython.md").read_text("utf-8"), re.S)[1]
    )
    python(
        "-m", "Cython.Build.Cythonize", "-i", "total.pyx", PYTHONPATH=str(Path(pe.__file__).parent.parent), CFLAGS="-O0"
    )
    assert python("-c", CHECK).returncode == 0
