"""Users' files: how they are encoded, and which one an error is about."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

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
_BLOCK_BYTES = 64 * 1024
END_OF_FILE = "\x1a"  # Old DOS tools end a file with this mark.


def _encoding_of(data: bytes) -> str:
    import chardet

    # chardet would take the end-of-file mark for a sign that a short file is not text.
    sample = data.replace(END_OF_FILE.encode(), b" ")
    found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise RuleError("this is not text in an encoding that we can recognise; save it as UTF-8")
    return found["encoding"]


def _with_sample(block: bytes, source: "io.BufferedReader[Any]") -> tuple[bytes, bytes]:
    """The block, read on to the end of a line, and the part of it that settles the encoding."""
    if not block.endswith(b"\n"):
        block += source.readline(_BLOCK_BYTES)
    if 0 in block:  # Characters may then be two or four bytes wide, and a sample must not end inside one.
        block += source.read(-len(block) % 4)
        return block, block
    # One line is the sample, so that a later one in another encoding is noticed wherever the block happens to end.
    line = re.search(rb"[\x80-\xff][^\r\n]*[\r\n]?", block)
    return block, block[: line.end()] if line else block


def _undecodable(error: UnicodeDecodeError, lines_before: int) -> RuleError:
    before = error.object[: error.start].decode(error.encoding, "replace")
    line = lines_before + _with_plain_newlines(before).count("\n") + 1
    return RuleError(
        f"line {line} has the bytes {error.object[error.start : error.end]!r}, which do not fit the encoding of the "
        "text before them; save the whole file as UTF-8"
    )


def _with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
    text = data.decode(_encoding_of(data), "replace")
    return _with_plain_newlines(text).rstrip(END_OF_FILE)


def stream_text(source: "io.BufferedReader[Any]", keep_letters: bool) -> Iterator[str]:
    """The same for a file of any length, or a pipe, in pieces that need not end with a line.

    Plain ASCII says nothing about the encoding, so that is settled at the first line that holds anything else. Later
    bytes that do not fit it are an error with `keep_letters`, and otherwise become replacement characters.
    """
    errors, lines = "strict" if keep_letters else "replace", 0
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder: codecs.IncrementalDecoder | None = None
    while True:
        block = source.read1(_BLOCK_BYTES)
        if decoder is None and (not block.isascii() or 0 in block):
            block, sample = _with_sample(block, source)
            decoder = codecs.getincrementaldecoder(_encoding_of(sample))(errors)
        try:
            text = newlines.decode(decoder.decode(block, not block) if decoder else block.decode("ascii"), not block)
        except UnicodeDecodeError as error:
            # A carriage return at the end of the last block was held back, in case a line feed followed.
            held = not error.object.lstrip(b"\0").startswith(b"\n") and newlines.decode("", True)
            raise _undecodable(error, lines + bool(held)) from None
        lines += text.count("\n")
        yield text
        if not block:
            return
