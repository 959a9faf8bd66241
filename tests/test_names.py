"""Tests that a name in the package means one thing."""

import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pokereval as pe

PACKAGE = Path(pe.__file__).parent


def test_no_two_classes_share_a_name():
    """A leading underscore is ignored, since a reader would still confuse the two."""
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*"):
        if path.suffix in (".py", ".pyx", ".pxi"):
            for name in re.findall(r"^ *(?:cdef )?class _?(\w+)[(:]", path.read_text("utf-8"), re.MULTILINE):
                homes[name].append(path.relative_to(PACKAGE).as_posix())
    assert "Card" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_the_lazy_lookup_finds_what_type_checkers_see():
    """The package reads `_public.py` without running it, which could go wrong if that file's form changed."""
    imported = {name: value for name, value in vars(import_module("pokereval._public")).items() if name[0] != "_"}
    assert sorted(imported) == pe.__all__
    assert [name for name, value in imported.items() if getattr(pe, name) is not value] == []
