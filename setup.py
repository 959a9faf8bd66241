import os
import re
import sys
from glob import glob
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Fused multiply-add would make weighted equities differ between machines.
GCC_FLAGS = ["-std=c11", "-O3", "-g0", "-Wall", "-Wextra", "-fvisibility=hidden", "-ffp-contract=off"]
MSVC_FLAGS = ["/std:c11", "/O2"]

core = Extension(
    "pokereval._core",
    sources=["src/pokereval/_core.pyx", *sorted(glob("src/pokereval/kernels/*/*.c") + glob("lookup/generated/*.c"))],
    depends=sorted(glob("src/pokereval/**/*.h", recursive=True) + glob("lookup/generated/*.h")),
    include_dirs=["lookup/generated", "src/pokereval/kernels", "src/pokereval/bindings"],
    libraries=[] if sys.platform == "win32" else ["m"],
    extra_compile_args=MSVC_FLAGS if sys.platform == "win32" else GCC_FLAGS,
)


def absolute_link(link: re.Match[str]) -> str:
    """A package index cannot follow a relative link. A build outside GitHub has no address, so it keeps the words."""
    is_picture, words, path = link.groups()
    repository, commit = os.environ.get("GITHUB_REPOSITORY"), os.environ.get("GITHUB_SHA")
    if not (repository and commit):
        return "" if is_picture else words
    if is_picture:
        return f"![{words}](https://raw.githubusercontent.com/{repository}/{commit}/{path})"
    return f"[{words}](https://github.com/{repository}/blob/{commit}/{path})"


readme = re.sub(r"(!?)\[([^\[\]]+)\]\((?!https?:)([^)]+)\)", absolute_link, Path("README.md").read_text("utf-8"))
setup(
    ext_modules=cythonize([core], build_dir="build"),
    long_description=readme,
    long_description_content_type="text/markdown",
)
