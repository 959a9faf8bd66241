"""Users' files: how they are encoded, and which one an error is about."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain

from pokereval._support.errors import RuleError

# With further code pages to choose from, a file with only a name or two in it is often misjudged.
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
# chardet takes one control character, such as that mark, for a sign that a short file is not text.
_CONTROLS = bytes([*range(1, 9), 11, 12, *range(14, 32), 127])
_CONTROLS_TO_TABS = bytes.maketrans(_CONTROLS, b"\t" * len(_CONTROLS))


def _encoding_of(data: bytes) -> str:
    import chardet  # Most programs read no file, so they do not wait for it to load.

    sample = data.translate(_CONTROLS_TO_TABS)
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise RuleError("this is not text in an encoding that we can recognise; save it as UTF-8")
    return found["encoding"]


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """A failed read or write, unlike a failed open, does not say which file it was. This adds that."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or name
        raise


def read_text(path: str | os.PathLike[str], most_bytes: int) -> str:
    """A whole file, in whatever encoding and with whatever line endings an editor saved it."""
    with naming_file(os.fsdecode(path)), open(path, "rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise RuleError(f"the file is larger than the limit of {most_bytes:,} bytes")
    # Comments in some other code page may hold bytes that Windows-1252 lacks, and a game file with those must open.
    return io.TextIOWrapper(io.BytesIO(data), _encoding_of(data), "replace").read().rstrip(END_OF_FILE)


def stream_text(source: io.BufferedIOBase, errors: str) -> Iterator[str]:
    """A file of any length, or a pipe, in pieces. `errors` is as for `bytes.decode`.

    Plain ASCII says nothing about the text after it, so the encoding is settled where something else first appears.
    """
    blocks = iter(partial(source.read1, _BLOCK_BYTES), b"")
    for block in blocks:
        if _encoding_of(block) == "ascii":
            yield block.decode("ascii")
        else:
            sample = block + source.read(2 * _BLOCK_BYTES - len(block))  # The block may end inside that character.
            yield from codecs.iterdecode(chain([sample], blocks), _encoding_of(sample), errors)
            return
