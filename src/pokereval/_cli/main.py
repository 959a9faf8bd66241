"""Picks the subcommand, and turns errors into one line and an exit status."""

import argparse
import errno
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn, TextIO

from pokereval import __version__
from pokereval._cli import (
    catalogue,
    dealing,
    equity,
    frequencies,
    holds,
    icm,
    odds,
    outs,
    play,
    ranges,
    rank,
    review,
    showdown,
)
from pokereval._cli.output import note, printable
from pokereval._support.errors import PokerError
from pokereval._support.start_up import BAD_INPUT

INTERRUPTED, CLOSED_PIPE = 130, 141


class _Parser(argparse.ArgumentParser):
    """The subcommands' parsers are of this class too."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote the user's words.

    def _print_message(self, message: str, file: Any = None) -> None:
        """Unlike argparse's own, this does not hide a failure to write the help."""
        if file is sys.stdout:
            file.write(message)
        else:
            _complain(message)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("pokereval", description="Rank poker hands, settle pots and compute equity.")
    parser.add_argument("--version", action="version", version=f"pokereval {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (
        rank,
        frequencies,
        showdown,
        equity,
        odds,
        outs,
        holds,
        icm,
        ranges,
        review,
        catalogue,
        dealing,
        play,
    ):
        module.add_commands(commands)
    parser.set_defaults(run=lambda arguments: parser.print_help())
    parser.set_defaults(commands=commands.choices)
    return parser


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    # A subcommand parses its own words, so that options may come between its hands.
    command: argparse.ArgumentParser | None = parser.get_default("commands").get(words[0]) if words else None
    return command.parse_intermixed_args(words[1:]) if command else parser.parse_args(words)


def _run(words: Sequence[str]) -> int:
    try:
        arguments = _parse(words)
    except SystemExit as stop:  # after the help, the version, or a word on bad usage
        return int(stop.code or 0)
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: note(f"warning: {message}")
        arguments.run(arguments)
    return 0


def _flush_or_drop(stream: TextIO) -> None:
    """Python flushes once more on exit, which must not fail."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _complain(text: str) -> None:
    with suppress(OSError):
        sys.stderr.write(text)
    _flush_or_drop(sys.stderr)


def _explain(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    # Every other file that we read or write puts its name on its errors.
    return f"{error.filename or 'standard output'}: {error.strerror}"


def _is_closed_pipe(error: Exception) -> bool:
    """Windows reports a write to one as an invalid argument."""
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _report(error: Exception) -> int:
    _flush_or_drop(sys.stdout)
    _complain(f"pokereval: {printable(_explain(error))}\n")
    return BAD_INPUT


def main(words: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()  # None if the shell closed it
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if words is None else words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (PokerError, OSError, ImportError) as error:
        status = CLOSED_PIPE if _is_closed_pipe(error) else _report(error)
    _flush_or_drop(sys.stdout)
    return status
