"""Writes a generator's files to generated/. With --check on the command line, it only compares them."""

import sys
from collections.abc import Sequence
from pathlib import Path

GENERATED = Path(__file__).parent / "generated"


def c_array(kind: str, name: str, numbers: Sequence[int]) -> str:
    """Returns the C definition of a constant array, whose elements have the type `kind`."""
    lines = (",".join(map(str, numbers[i : i + 16])) for i in range(0, len(numbers), 16))
    return f"\nconst {kind} {name}[{len(numbers)}] = {{\n" + ",\n".join(lines) + "\n};\n"


def write_or_check(files: dict[str, str], generator: str) -> None:
    for name, text in files.items():
        if "--check" not in sys.argv:
            (GENERATED / name).write_text(text, newline="\n")
        elif (GENERATED / name).read_text() != text:
            sys.exit(f"lookup/generated/{name} is out of date: run python lookup/{generator}")
