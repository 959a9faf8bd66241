"""Reads users' files as text, in whichever encoding they were saved."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain

from pokereval._support.errors import RuleError

# The list is short because, given more code pages, chardet often misjudges a file with only a few accented letters.
_ENCODINGS = (
    "ascii",
    "cp1252",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_BLOCK_BYTES = 4096
END_OF_FILE = "\x1a"  # Old DOS tools end a file with this mark.
# chardet judges a short file to be binary if it has even one control character, such as END_OF_FILE.
_CONTROLS = bytes([*range(1, 9), 11, 12, *range(14, 32), 127])
_CONTROLS_TO_TABS = bytes.maketrans(_CONTROLS, b"\t" * len(_CONTROLS))


def _detect_encoding(data: bytes) -> str:
    import chardet  # Most programs read no file, so they do not wait for it to load.

    sample = data.translate(_CONTROLS_TO_TABS)
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise RuleError("this is not text in an encoding that we can recognise; save it as UTF-8")
    return found["encoding"]


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """Adds the file's name to an OSError, since Python includes it only when it is `open` that fails."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or name
        raise


def read_text(path: str | os.PathLike[str], max_bytes: int) -> str:
    """Returns the text of a whole file, whatever its encoding and its line endings."""
    with naming_file(os.fsdecode(path)), open(path, "rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise RuleError(f"the file is larger than the limit of {max_bytes:,} bytes")
    # Bad bytes are replaced, so that a game file still opens if its comments are in a code page that we do not detect.
    return io.TextIOWrapper(io.BytesIO(data), _detect_encoding(data), "replace").read().rstrip(END_OF_FILE)


def stream_text(source: io.BufferedIOBase, errors: str) -> Iterator[str]:
    """Yields the text of a file of any length, or of a pipe, in pieces. `errors` is as for `bytes.decode`.

    Plain ASCII says nothing about the text after it, so the encoding is detected at the first block that is not ASCII.
    """
    blocks = iter(partial(source.read1, _BLOCK_BYTES), b"")
    for block in blocks:
        if _detect_encoding(block) == "ascii":
            yield block.decode("ascii")
        else:
            sample = block + source.read(2 * _BLOCK_BYTES - len(block))  # The block may end inside a character.
            yield from codecs.iterdecode(chain([sample], blocks), _detect_encoding(sample), errors)
            return
