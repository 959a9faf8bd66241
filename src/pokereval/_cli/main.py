"""Picks the subcommand, and turns errors into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pokereval import __version__
from pokereval._cli import catalogue, dealing, equity, rank, showdown
from pokereval._cli.output import printable
from pokereval._support.errors import PokerError

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("pokereval", description="Rank poker hands, settle pots and compute equity.")
    parser.add_argument("--version", action="version", version=f"pokereval {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (rank, showdown, equity, catalogue, dealing):
        module.add_commands(commands)
    parser.set_defaults(run=lambda arguments: parser.print_help())
    parser.set_defaults(commands=commands.choices)
    return parser


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    # A subcommand parses its own words, so that options may come between its hands.
    command: argparse.ArgumentParser | None = parser.get_default("commands").get(words[0]) if words else None
    return command.parse_intermixed_args(words[1:]) if command else parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()  # None if the shell closed it
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _parse(sys.argv[1:] if words is None else words)
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on exit, which must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return INTERRUPTED
    except (PokerError, OSError, ImportError) as error:
        named = isinstance(error, OSError) and error.filename is not None
        message = f"{error.filename}: {error.strerror}" if named and isinstance(error, OSError) else str(error)
        print(f"pokereval: {printable(message)}", file=sys.stderr)
        return BAD_INPUT
    return 0
