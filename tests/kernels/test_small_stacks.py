"""Takes every route through the kernels on a thread with musl's default stack of 128 KiB.

An overflow would kill the process, so the routes run in another one.
"""

from pathlib import Path

import pytest
from helpers import python

from pokereval import _core


@pytest.mark.parametrize("backend", _core.supported_backends())
def test_every_route_fits_a_small_stack(backend):
    done = python(Path(__file__).with_name("small_stack_routes.py"), POKEREVAL_BACKEND=backend)
    finished = done.stdout.decode().split()[::2]
    assert finished == ["equity_routes", "training_routes", "ranking_routes", "game_routes"], done.stderr.decode()
