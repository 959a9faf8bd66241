"""Declares the options for reading and writing files, and writes one result for each row of the input."""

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
from pokereval._cli.options import split_list
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted, with_context

if TYPE_CHECKING:
    from pokereval._cli.files.records import Record, RecordReader
    from pokereval._cli.files.row_kinds import HandRows

_FORMATS = {"csv": "csv", "tsv": "tsv", "json": "jsonl", "jsonl": "jsonl", "ndjson": "jsonl"}
_UNSUPPORTED_FORMATS = re.compile(
    "xl[st][xmb]?|f?ods|numbers|docx?|odt|rtf|pdf|html?|xml|ya?ml|toml|parquet|pq|feather|arrow|orc|avro|h5|hdf5?|"
    "np[yz]|pkl|pickle|db|sql(ite3?)?|duckdb|mdb|dta|sav|rds|mat|zip|gz|bz2|xz|zst|7z|tar|png|jpe?g|svg|md|tex"
)
_FORMULA = re.compile(r"\s*[-+=@\t\r＝＋－＠].", re.DOTALL)
_SIGNED_NUMBER = re.compile(r"[-+][0-9.,]+(e[-+]?[0-9]+)?%?", re.IGNORECASE)


class RowResult(NamedTuple):
    """The result of one row, in each output format."""

    text: str
    cells: dict[str, Any]
    json: dict[str, Any]


def add_file_options(parser: argparse.ArgumentParser, row: str) -> None:
    """Adds --file and its companions. `row` is what the help calls one row, such as "hand"."""
    group = parser.add_argument_group(f"files of {row}s")
    group.add_argument(
        "-f", "--file", help=f"read one {row} from each row of this text or CSV file; - is standard input"
    )
    group.add_argument(
        "--columns",
        type=split_list,
        metavar="LIST",
        help="the columns to read, by heading or by number from 1 (default: those that hold cards)",
    )
    group.add_argument("--keep", action="store_true", help="copy the file's other columns to the results")
    group.add_argument(
        "-o", "--output", metavar="FILE", help="write the results to this file (default: standard output)"
    )
    group.add_argument(
        "--format",
        choices=("text", "csv", "tsv", "jsonl"),
        help="the format of the results (default: by the extension of --output, or else text)",
    )


def refuse_file_options(arguments: argparse.Namespace) -> None:
    if arguments.file or arguments.output or arguments.format or arguments.columns or arguments.keep:
        raise RuleError(
            "--file, --columns, --keep, --format and --output are for hands in a file, not on the command line"
        )


def _output_format(arguments: argparse.Namespace) -> str:
    extension = os.path.splitext(arguments.output or "")[1][1:].lower()
    if _UNSUPPORTED_FORMATS.fullmatch(extension):
        raise RuleError(f"--output: we do not write {quoted('.' + extension)} files; use .csv, .tsv, .jsonl or .txt")
    return str(arguments.format or ("jsonl" if arguments.json else _FORMATS.get(extension, "text")))


def answer_rows(
    arguments: argparse.Namespace, kind: "HandRows", answer: "Callable[[RecordReader, Record], RowResult]"
) -> None:
    """Calls `answer` for each row of --file or of standard input, and writes each result as it comes."""
    from pokereval._cli.files.records import RecordReader

    style, is_piped = _output_format(arguments), arguments.file in (None, "-")
    if is_piped and sys.stdin is None:
        raise RuleError("standard input is closed: name a file with --file")
    name = "standard input" if is_piped else arguments.file
    with ExitStack() as files:
        target = files.enter_context(output.atomic_write(arguments.output)) if arguments.output else sys.stdout
        source = sys.stdin.buffer if is_piped else files.enter_context(open(arguments.file, "rb"))
        try:
            records = RecordReader(source, name, arguments.columns, kind, arguments.keep)
            writer = _ResultWriter(
                target, style, [column.name for column in records.others] if arguments.keep else None
            )
            for record in records:
                try:
                    result = answer(records, record)
                except PokerError as error:
                    raise with_context(error, f"line {record.line}") from None
                writer.write(result, record.others)
        except PokerError as error:
            raise with_context(error, name) from None


def _escape_formula(cell: Any) -> Any:
    """Puts an apostrophe before a cell that starts like a formula, so that a spreadsheet shows it and never runs it."""
    is_formula = isinstance(cell, str) and _FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell


def unused_names(names: Iterable[str], used: Iterable[str]) -> list[str]:
    """Returns the names, with a number after any that is already taken."""
    taken, found = set(used), []
    numbers: dict[str, int] = {}  # the last number that each name was given
    for name in names:
        free = name
        while free in taken:
            numbers[name] = numbers.get(name, 1) + 1
            free = f"{name} {numbers[name]}"
        taken.add(free)
        found.append(free)
    return found


class _ResultWriter:
    """Writes results in one format. The columns of --keep come last, so that a row with extra cells loses none."""

    def __init__(self, target: IO[str], style: str, kept: list[str] | None) -> None:
        self.target, self.style, self.kept = target, style, kept
        self.table = csv.writer(target, delimiter="\t" if style == "tsv" else ",", lineterminator="\n")
        # the names of the kept columns, once the first result has shown which names are taken
        self.names: list[str] | None = None
        self.is_terminal = target.isatty()

    def write(self, result: RowResult, others: list[str]) -> None:
        fields = result.json if self.style == "jsonl" else result.cells
        others = [] if self.kept is None else others
        if self.names is None:
            self.names = unused_names(self.kept or (), fields)
            if self.style in ("csv", "tsv"):
                self._write_cells([*fields, *self.names])
        if self.style == "text":
            self.target.write(output.printable("  ".join([result.text, *others]).replace("\n", " ").rstrip()) + "\n")
        elif self.style == "jsonl":
            extra = [f"extra {number}" for number in range(1, len(others) - len(self.names) + 1)]
            names = self.names + unused_names(extra, [*fields, *self.names]) if extra else self.names
            self.target.write(json.dumps(fields | dict(zip(names, others))) + "\n")
        else:
            self._write_cells([*fields.values(), *others])

    def _write_cells(self, cells: list[Any]) -> None:
        shown = (
            [output.printable(cell) if isinstance(cell, str) else cell for cell in cells] if self.is_terminal else cells
        )
        self.table.writerow(map(_escape_formula, shown))
