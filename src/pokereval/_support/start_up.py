"""Reports an error that is found while the package is being imported."""

import sys
from pathlib import Path
from typing import NoReturn

from pokereval._support.errors import RuleError

BAD_INPUT = 2  # the command's exit status for bad input


def fail_import(message: str) -> NoReturn:
    """Raises a RuleError, or prints the message and exits if the program is the `pokereval` command.

    The command imports the package before any code of its own can run, so it cannot catch the error itself.
    """
    if not _is_the_command():
        raise RuleError(message)
    print(f"pokereval: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)


def _is_the_command() -> bool:
    program = sys.argv[0] if sys.argv else ""
    if program == "-m":  # Python sets this while `python -m` is still looking for its module.
        return sys.orig_argv[-len(sys.argv)].removeprefix("-m") == "pokereval"
    return Path(program).name.removesuffix(".exe") == "pokereval"
