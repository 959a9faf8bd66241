"""Users' files: how they are encoded, and which one an error is about."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager

from pokereval._support.errors import RuleError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """As far as its first four bytes tell."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if 0 in start[:2] and any(start[:2]):
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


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
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")  # what older Windows editors save
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
