"""The command's entry point. It runs a subcommand, and turns any error into one line and an exit status."""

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
from pokereval._cli.commands import COMMANDS
from pokereval._cli.options import examples_section
from pokereval._cli.output import note, printable
from pokereval._support.errors import PokerError
from pokereval._support.start_up import BAD_INPUT

INTERRUPTED, CLOSED_PIPE = 130, 141  # the exit statuses that a shell gives for SIGINT and SIGPIPE
_DESCRIPTION = """\
Rank poker hands, settle pots and compute equity, in hold'em, Omaha, stud,
draw and many other games.

Run `pokereval COMMAND --help` for a command's options and examples. Every
command takes --json.
"""
_EXAMPLES = """\
pokereval rank As Ks Qs Js Ts
pokereval equity AhKh QQ+ --board 2h7h9c
pokereval games omaha-hi-lo
"""


class _ArgumentParser(argparse.ArgumentParser):
    """An argument parser that escapes what it echoes, and reports failed writes. The subcommands use it too."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # The message may quote what the user typed.

    def _print_message(self, message: str, file: Any = None) -> None:
        """Writes help or an error. Unlike argparse's own method, it does not hide a failure to write the help."""
        if file is sys.stdout:
            file.write(message)
        else:
            _write_error(message)


def _build_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(
        "pokereval",
        description=_DESCRIPTION,
        epilog=examples_section(_EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pokereval {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.register(commands)
    parser.set_defaults(run=lambda arguments: parser.print_help(), commands=commands.choices)
    return parser


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _build_parser()
    # argparse lets options come between positional arguments only in a parser without subcommands, so the subcommand's
    # parser is called directly.
    command: argparse.ArgumentParser | None = parser.get_default("commands").get(argv[0]) if argv else None
    return command.parse_intermixed_args(argv[1:]) if command else parser.parse_args(argv)


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = _parse(argv)
    except SystemExit as stop:  # argparse exits after it prints the help, the version or a usage error.
        return int(stop.code or 0)
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: note(f"warning: {message}")
        arguments.run(arguments)
    return 0


def _flush_or_drop(stream: TextIO) -> None:
    """Flushes a stream. If that fails, it redirects the stream to nowhere, so that Python's flush on exit succeeds."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _write_error(text: str) -> None:
    with suppress(OSError):
        sys.stderr.write(text)
    _flush_or_drop(sys.stderr)


def _error_message(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    # Errors from all other files carry the file's name, so an error without one came from standard output.
    return f"{error.filename or 'standard output'}: {error.strerror}"


def _is_closed_pipe(error: Exception) -> bool:
    """Returns whether the error is a write to a closed pipe, which Windows reports as an invalid argument."""
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _report_error(error: Exception) -> int:
    _flush_or_drop(sys.stdout)
    _write_error(f"pokereval: {printable(_error_message(error))}\n")
    return BAD_INPUT


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or else those of the process, and returns the exit status."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()  # A stream is None if the shell closed it.
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (PokerError, OSError, ImportError) as error:
        status = CLOSED_PIPE if _is_closed_pipe(error) else _report_error(error)
    _flush_or_drop(sys.stdout)
    return status
