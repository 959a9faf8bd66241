"""Reads users' TOML files, with errors that quote the line at fault."""

import os
import re
import tomllib
from collections.abc import Callable
from typing import Any

from pokereval._support.errors import RuleError
from pokereval._support.files import read_text
from pokereval._support.toml_limits import check_limits
from pokereval._support.wording import quoted


def read_toml(
    path: str | os.PathLike[str], max_bytes: int, parse_float: Callable[[str], Any] = float
) -> dict[str, Any]:
    """Reads and parses a TOML file."""
    return parse_toml(read_toml_text(path, max_bytes), parse_float)


def read_toml_text(path: str | os.PathLike[str], max_bytes: int) -> str:
    """Returns the text of a TOML file without parsing it."""
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        # Reading a pipe or a device might never end.
        raise RuleError("this is not an ordinary file; save the text in one, and give its path")
    return read_text(path, max_bytes)


def parse_toml(source: str, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    """Parses TOML text, and raises a RuleError if it is invalid or would cost too much to parse."""
    check_limits(source)
    try:
        return tomllib.loads(source, parse_float=parse_float)
    except RecursionError:
        raise RuleError("the file is nested too deeply; use fewer levels of brackets and braces") from None
    except (ValueError, ArithmeticError) as error:
        line = re.search(r"at line (\d+)", str(error))
        bad_line = source.split("\n")[int(line[1]) - 1] if line else source.strip().rpartition("\n")[2]
        raise RuleError(f"this is not valid TOML: {error}: {quoted(bad_line)}") from None
