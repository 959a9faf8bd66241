"""Reports a fault that is found while the package is being imported."""

import sys
from pathlib import Path
from typing import NoReturn

from pokereval._support.errors import RuleError

BAD_INPUT = 2  # the command's exit status


def fail_import(message: str) -> NoReturn:
    """The command imports the package before any code of its own can run, so its error is reported from here."""
    if not _is_the_command():
        raise RuleError(message)
    print(f"pokereval: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)


def _is_the_command() -> bool:
    program = sys.argv[0] if sys.argv else ""
    if program == "-m":  # as it is while `python -m` looks for its module
        return sys.orig_argv[-len(sys.argv)].removeprefix("-m") == "pokereval"
    return Path(program).name.removesuffix(".exe") == "pokereval"
