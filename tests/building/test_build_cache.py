"""Builds a toy project with the real setup.py and builder, and asks its extension what it was made from."""

import os
import shutil
import sys

import pytest
from helpers import ROOT, python

pytest.importorskip("Cython")
pytest.importorskip("setuptools")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="the tests wrap the compiler in a shell script"),
    pytest.mark.skipif(not (ROOT / "builder").exists(), reason="the tests of a wheel have no build scripts"),
]

INNER_HEADER = "src/pokereval/kernels/toy/inner.h"
FILES = {
    "README.md": "",
    "setup.cfg": "[options]\npackages = pokereval\npackage_dir = =src\n",
    "src/pokereval/__init__.py": "",
    "src/pokereval/_core.pyx": '# cython: language_level=3\ninclude "bindings/toy.pxi"\n',
    "src/pokereval/bindings/toy.pxi": "cdef extern int toy()\nanswer = toy() + 1000\n",
    INNER_HEADER: "#define INNER 1\n",
    "src/pokereval/kernels/toy/outer.h": '#include "inner.h"\n#ifndef FLAG\n#define FLAG 0\n#endif\n',
    "src/pokereval/kernels/toy/toy.c": '#include "toy/outer.h"\nint toy(void) { return INNER + FLAG; }\n',
    "src/pokereval/kernels/other/toy.c": "int other(void) { return 0; }\n",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "builder", tmp_path / "builder")
    shutil.copy(ROOT / "setup.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("POKEREVAL_BUILD_CACHE", "POKEREVAL_STRICT_BUILD", "CPPFLAGS"):
        monkeypatch.delenv(name, raising=False)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        write(name, text)


def write(name, text):
    """Every version of a file has the same timestamp, so a build that trusted timestamps would miss the change."""
    with open(name, "w") as file:
        file.write(text)
    os.utime(name, (1e9, 1e9))


def build(check=True, **environment):
    return python("setup.py", "build_ext", "--inplace", check=check, **environment)


def answer(**environment):
    build(**environment)
    return int(python("-c", "from pokereval._core import answer; print(answer)", PYTHONPATH="src").stdout)


def wrap_compiler(script):
    write("compiler", f"#!/bin/sh\n{script}\n")
    os.chmod("compiler", 0o755)
    return os.path.abspath("compiler")


def test_each_change_is_built_and_nothing_else(tmp_path):
    def objects():
        return {(path, path.stat().st_mtime_ns) for path in tmp_path.glob("build/cache/*/*.o")}

    assert answer() == 1001
    first = objects()
    write(INNER_HEADER, "#define INNER 2\n")
    assert answer() == 1002
    assert len(objects() - first) == 1
    write("src/pokereval/bindings/toy.pxi", "cdef extern int toy()\nanswer = toy() + 2000\n")
    assert answer() == 2002
    assert len(objects() - first) == 2
    assert answer(CPPFLAGS="-DFLAG=10") == 2012
    assert answer() == 2002


def test_another_compiler_under_the_same_name_builds_again():
    assert answer(CC=wrap_compiler('cc -DFLAG=10 "$@"')) == 1011
    assert answer(CC=wrap_compiler('cc -DFLAG=20 "$@"')) == 1021


def test_a_failed_or_disturbed_build_leaves_nothing_for_the_next():
    compiler = wrap_compiler('case "$*" in *toy/toy.c*) eval "$BEFORE"; cc "$@"; eval "$AFTER";; *) cc "$@";; esac')
    spoil_and_die = 'for made in $(find build/cache -path "*/toy/toy.o"); do echo junk >$made; done; kill -9 $$'
    assert build(check=False, CC=compiler, AFTER=spoil_and_die).returncode
    edited = build(check=False, CC=compiler, BEFORE=f"echo '#define INNER 5' >{INNER_HEADER}")
    assert b"changed while it was being compiled" in edited.stderr
    write(INNER_HEADER, FILES[INNER_HEADER])
    assert answer(CC=compiler) == 1001


def test_a_strict_build_refuses_a_large_frame_that_a_plain_build_has_cached():
    write("src/pokereval/kernels/other/toy.c", "int other(int i) { volatile char a[20000]; a[i] = 1; return a[0]; }\n")
    assert answer() == 1001
    assert b"frame-larger-than" in build(check=False, POKEREVAL_STRICT_BUILD="1").stderr
