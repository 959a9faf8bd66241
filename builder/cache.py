"""Caches each compiled file under a hash of everything that went into it. Timestamps play no part."""

import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from builder import settings

# This matches an #include and captures the file's name, which is empty if a macro is included.
INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include\b[ \t]*(?:["<]([^">\n]+)[">])?', re.MULTILINE)


class BuildError(Exception):
    """Raised when the build cannot go on. The message tells the user why."""


def digest(*parts: object) -> str:
    """Returns a hash of strings, bytes and containers of them. It is short, since Windows limits a path's length."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def file_digests(paths: Sequence[str]) -> dict[str, str]:
    return {path: hashlib.sha256((settings.ROOT / path).read_bytes()).hexdigest() for path in paths}


def source_digest(source: Path, include_folders: Sequence[str]) -> str:
    """Returns a hash of a C file and of every header in these folders that it can reach, however each #if goes."""
    files, parts = [source.resolve()], []
    for path in files:  # The list grows as headers are found.
        text = path.read_bytes()
        parts.append((path.name, hashlib.sha256(text).hexdigest()))
        for name in INCLUDE.findall(text):
            if not name and path.is_relative_to(settings.ROOT / "src"):
                raise BuildError(f"{path} includes a macro, so changes to that header would be missed. Name the file.")
            candidates = (Path(folder, os.fsdecode(name)) for folder in [str(path.parent), *include_folders])
            headers = dict.fromkeys(header.resolve() for header in candidates if header.is_file())
            files += [header for header in headers if header not in files]
    return digest(parts)


def cached(name: str, key: Callable[[], str], make: Callable[[Path], Path], force: bool = False) -> Path:
    """Returns the file cached under this key and name. If there is none, `make` writes it in the folder it is given.

    A file enters the cache by one rename, when it is complete, so a build that fails or is killed leaves no bad entry.
    """
    cache, key_before = Path(os.environ.get("POKEREVAL_BUILD_CACHE") or "build/cache"), key()
    entry = cache / key_before / name
    if force or not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            made = make(Path(folder))
            if key() != key_before:
                raise BuildError(f"A source of {name} changed while it was being compiled. Build again.")
            made.replace(entry)
    return entry


def cython_output(force: bool = False) -> Path:
    """Returns the C file that Cython makes. Cython runs in its own process, so the kernels can compile meanwhile."""
    name = Path(settings.CYTHON_MODULE).with_suffix(".c").name
    options = [settings.CYTHON_MODULE, *(["--warning-errors"] if settings.is_strict() else [])]

    def key() -> str:
        return digest(version("Cython"), options, file_digests(settings.source_files(*settings.CYTHON_SUFFIXES)))

    def make(folder: Path) -> Path:
        if subprocess.call([sys.executable, "-m", "cython", *options, "--output-file", folder / name]):
            raise BuildError(f"Cython could not translate {settings.CYTHON_MODULE}, for the reasons above.")
        return folder / name

    return cached(name, key, make, force)
