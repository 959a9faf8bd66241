import multiprocessing
import os

import pytest

# A forked child can hang under AddressSanitizer, if another thread held the allocator's lock at the fork.
# Other runs keep the platform's default, since that is what users get.
if "ASAN_OPTIONS" in os.environ:
    multiprocessing.set_start_method("spawn", force=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks most cases of a `mostly_slow` test as slow, before `-m` selects by markers."""
    cases = {}
    for item in items:
        if item.get_closest_marker("mostly_slow"):
            cases.setdefault(item.function, []).append(item)
    for group in cases.values():
        for number, item in enumerate(group):
            if number % item.get_closest_marker("mostly_slow").kwargs["keep_every"]:
                item.add_marker(pytest.mark.slow)
