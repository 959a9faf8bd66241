"""Says what is compiled, with which flags, and what must be installed first.

Paths are relative to the project's root.
"""

import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CYTHON_MODULE = "src/pokereval/_core.pyx"
CYTHON_SUFFIXES = (".pyx", ".pxi", ".pxd")
INCLUDE_FOLDERS = ["lookup/generated", "src/pokereval/kernels", "src/pokereval/bindings"]

# Fused multiply-add would make weighted equities differ between machines.
GCC_FLAGS = ["-std=c11", "-O3", "-g0", "-Wall", "-Wextra", "-fvisibility=hidden", "-ffp-contract=off"]
# The C that Cython writes takes longer to compile than all the kernels, and -O3 makes it no quicker.
# That C also leaves out the fields that a new Python adds to a type, which are meant to be zero.
GCC_BINDING_FLAGS = ["-O2", "-Wno-missing-field-initializers"]
MSVC_FLAGS = ["/std:c11", "/O2"]
# A thread's whole stack is 128 KiB under musl, so no function may take much of it.
STRICT_GCC_FLAGS = ["-Werror", "-Wframe-larger-than=16384"]

# The environment variables that setuptools, GCC, Clang or MSVC read when they compile or link.
COMPILER_VARIABLES = """CC CFLAGS CPPFLAGS LDFLAGS LDSHARED CPATH C_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH
    GCC_EXEC_PREFIX ARCHFLAGS DEVELOPER_DIR MACOSX_DEPLOYMENT_TARGET SDKROOT CL _CL_ INCLUDE LIB LINK _LINK_"""


def is_strict() -> bool:
    """Returns whether warnings are errors. CI sets this, but a new compiler's warning must not stop a user's build."""
    return os.environ.get("POKEREVAL_STRICT_BUILD") == "1"


def gcc_flags() -> list[str]:
    return GCC_FLAGS + STRICT_GCC_FLAGS if is_strict() else GCC_FLAGS


def compiler_environment() -> dict[str, str | None]:
    return {name: os.environ.get(name) for name in COMPILER_VARIABLES.split()}


def source_files(*suffixes: str) -> list[str]:
    """Returns the files in the package and the generated tables that have one of these suffixes."""
    paths = (path for folder in ("src/pokereval", "lookup/generated") for path in (ROOT / folder).rglob("*"))
    return sorted(path.relative_to(ROOT).as_posix() for path in paths if path.suffix in suffixes and path.is_file())


def c_sources() -> list[str]:
    """Returns the C files to compile. This leaves out any `_core.c` that came from running Cython by hand."""
    return [path for path in source_files(".c") if Path(path) != Path(CYTHON_MODULE).with_suffix(".c")]


def build_requirements() -> list[str]:
    return list(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"])


def requirements(extras: Iterable[str] = ()) -> list[str]:
    """Returns the packages that pokereval needs in order to run with these extras. An extra can name other extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    found = list(project["dependencies"])
    for extra in extras:
        for requirement in project["optional-dependencies"][extra]:
            others = re.fullmatch(rf"{project['name']}\[(.*)\]", requirement)
            found += requirements(map(str.strip, others[1].split(","))) if others else [requirement]
    return list(dict.fromkeys(found))
