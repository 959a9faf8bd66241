"""Declares the compiled extension, and prepares the README for a package index. The rest is in pyproject.toml."""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup

sys.path.insert(0, str(Path(__file__).resolve().parent))  # pip does not put the project's root on the path.
from builder import settings
from builder.command import CachedBuild

# The flags are in builder/settings.py.
core = Extension(
    "pokereval._core",
    sources=[settings.CYTHON_MODULE, *settings.c_sources()],
    include_dirs=settings.INCLUDE_FOLDERS,
    libraries=[] if sys.platform == "win32" else ["m"],
)


def absolute_link(link: re.Match[str]) -> str:
    """Rewrites one of the README's relative links, which a package index cannot follow.

    A build outside GitHub does not know the repository's address, so it keeps a link's words and drops a picture.
    """
    is_picture, words, path = link.groups()
    repository, commit = os.environ.get("GITHUB_REPOSITORY"), os.environ.get("GITHUB_SHA")
    if not (repository and commit):
        return "" if is_picture else words
    if is_picture:
        return f"![{words}](https://raw.githubusercontent.com/{repository}/{commit}/{path})"
    return f"[{words}](https://github.com/{repository}/blob/{commit}/{path})"


readme = re.sub(r"(!?)\[([^\[\]]+)\]\((?!https?:)([^)]+)\)", absolute_link, Path("README.md").read_text("utf-8"))
setup(
    ext_modules=[core],
    cmdclass={"build_ext": CachedBuild},
    long_description=readme,
    long_description_content_type="text/markdown",
)
