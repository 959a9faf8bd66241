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
    path: str | os.PathLike[str], most_bytes: int, parse_float: Callable[[str], Any] = float
) -> dict[str, Any]:
    return parse_toml(read_toml_text(path, most_bytes), parse_float)


def read_toml_text(path: str | os.PathLike[str], most_bytes: int) -> str:
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise RuleError("this is not an ordinary file")  # Reading a pipe or a device might never end.
    return read_text(path, most_bytes)


def parse_toml(source: str, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    check_limits(source)
    try:
        return tomllib.loads(source, parse_float=parse_float)
    except RecursionError:
        raise RuleError("the file is nested too deeply") from None
    except (ValueError, ArithmeticError) as error:
        line = re.search(r"at line (\d+)", str(error))
        culprit = source.split("\n")[int(line[1]) - 1] if line else source.strip().rpartition("\n")[2]
        raise RuleError(f"this is not valid TOML: {error}: {quoted(culprit)}") from None
