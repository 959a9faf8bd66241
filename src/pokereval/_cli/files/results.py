"""The options for a file in and a file out, and the writing of one result a row."""

import argparse
import csv
import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from pokereval._cli import output
from pokereval._cli.options import split
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted, with_context

if TYPE_CHECKING:
    from pokereval._cli.files.contents import Hands
    from pokereval._cli.files.records import Record, Records

_FORMATS = {"csv": "csv", "tsv": "tsv", "json": "jsonl", "jsonl": "jsonl", "ndjson": "jsonl"}
_OTHER_FORMATS = re.compile(
    "xl[st][xmb]?|f?ods|numbers|docx?|odt|rtf|pdf|html?|xml|ya?ml|toml|parquet|pq|feather|arrow|orc|avro|h5|hdf5?|"
    "np[yz]|pkl|pickle|db|sql(ite3?)?|duckdb|mdb|dta|sav|rds|mat|zip|gz|bz2|xz|zst|7z|tar|png|jpe?g|svg|md|tex"
)
_FORMULA = re.compile(r"\s*[-+=@\t\r＝＋－＠].", re.DOTALL)
_SIGNED_NUMBER = re.compile(r"[-+][0-9.,]+(e[-+]?[0-9]+)?%?", re.IGNORECASE)


class Result(NamedTuple):
    """Of one row, in each format."""

    text: str
    cells: dict[str, Any]
    json: dict[str, Any]


def add_file_options(parser: argparse.ArgumentParser, row: str) -> None:
    group = parser.add_argument_group("files")
    group.add_argument("-f", "--file", help=f"one {row} a row; - is standard input")
    group.add_argument("--columns", type=split, help="the file's columns to read, by heading or from 1")
    group.add_argument("--keep", action="store_true", help="copy its other columns to the results")
    group.add_argument("-o", "--output", help="write the file's results here")
    group.add_argument(
        "--format", choices=("text", "csv", "tsv", "jsonl"), help="default: by --output's ending, or text"
    )


def refuse_file_options(arguments: argparse.Namespace) -> None:
    if arguments.file or arguments.output or arguments.format or arguments.columns or arguments.keep:
        raise RuleError(
            "--file, --columns, --keep, --format and --output are for hands in a file, not on the command line"
        )


def _format(arguments: argparse.Namespace) -> str:
    ending = os.path.splitext(arguments.output or "")[1][1:].lower()
    if _OTHER_FORMATS.fullmatch(ending):
        raise RuleError(f"--output: we do not write {quoted('.' + ending)} files; use .csv, .tsv, .jsonl or .txt")
    return str(arguments.format or ("jsonl" if arguments.json else _FORMATS.get(ending, "text")))


def answer_rows(arguments: argparse.Namespace, content: "Hands", answer: "Callable[[Records, Record], Result]") -> None:
    """Streams --file, or standard input, through `answer`."""
    from pokereval._cli.files.records import Records

    style, is_piped = _format(arguments), arguments.file in (None, "-")
    if is_piped and sys.stdin is None:
        raise RuleError("standard input is closed")
    name = "standard input" if is_piped else arguments.file
    with ExitStack() as files:
        target = files.enter_context(output.whole_file(arguments.output)) if arguments.output else sys.stdout
        source = sys.stdin.buffer if is_piped else files.enter_context(open(arguments.file, "rb"))
        try:
            records = Records(source, name, arguments.columns, content, arguments.keep)
            writer = _Writer(target, style, [column.name for column in records.others] if arguments.keep else None)
            for record in records:
                try:
                    result = answer(records, record)
                except PokerError as error:
                    raise with_context(error, f"line {record.line}") from None
                writer.write(result, record.others)
        except PokerError as error:
            raise with_context(error, name) from None


def _as_text(cell: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, but shows it as it is after an apostrophe."""
    is_formula = isinstance(cell, str) and _FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell


def unused_names(names: Iterable[str], used: Iterable[str]) -> list[str]:
    """The same names, with a number after any that is taken."""
    taken, found = set(used), []
    numbers: dict[str, int] = {}  # the last that each name was given
    for name in names:
        free = name
        while free in taken:
            numbers[name] = numbers.get(name, 1) + 1
            free = f"{name} {numbers[name]}"
        taken.add(free)
        found.append(free)
    return found


class _Writer:
    """Kept columns come last, so that a row with more cells than the rest loses none."""

    def __init__(self, target: IO[str], style: str, kept: list[str] | None) -> None:
        self.target, self.style, self.kept = target, style, kept
        self.table = csv.writer(target, delimiter="\t" if style == "tsv" else ",", lineterminator="\n")
        self.names: list[str] | None = None  # of the kept columns, once a result has shown which are taken
        self.is_terminal = target.isatty()

    def write(self, result: Result, others: list[str]) -> None:
        own = result.json if self.style == "jsonl" else result.cells
        others = [] if self.kept is None else others
        if self.names is None:
            self.names = unused_names(self.kept or (), own)
            if self.style in ("csv", "tsv"):
                self._write_cells([*own, *self.names])
        if self.style == "text":
            self.target.write(output.printable("  ".join([result.text, *others]).replace("\n", " ").rstrip()) + "\n")
        elif self.style == "jsonl":
            extra = [f"extra {number}" for number in range(1, len(others) - len(self.names) + 1)]
            names = self.names + unused_names(extra, [*own, *self.names]) if extra else self.names
            self.target.write(json.dumps(own | dict(zip(names, others))) + "\n")
        else:
            self._write_cells([*own.values(), *others])

    def _write_cells(self, cells: list[Any]) -> None:
        shown = (
            [output.printable(cell) if isinstance(cell, str) else cell for cell in cells] if self.is_terminal else cells
        )
        self.table.writerow(map(_as_text, shown))
