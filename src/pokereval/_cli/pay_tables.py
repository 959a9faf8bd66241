"""Reads a pay table from an argument, or from a file with a hand and its payment on each line."""

import csv
import json
import os
import re
from collections.abc import Iterable, Iterator

from pokereval._cli import output
from pokereval._cli.options import parse_amount
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.files import read_text
from pokereval._support.wording import counted, quoted, with_context

_MAX_FILE_BYTES = 100_000
_DELIMITERS = "\t;=|,:"
_Entry = tuple[str, str]  # a key and its payment, as written


def read_pays(word: str) -> dict[str | int, float]:
    """Returns the pay table in text such as "flush=6,J J=1", or in the file that @path names."""
    if not word.startswith("@"):
        return _as_table(_listed_entries(word))
    if not (path := word[1:]):
        raise RuleError("@ needs the path of a file that holds a pay table, as in @pays.csv")
    try:
        text = read_text(os.path.expanduser(path), _MAX_FILE_BYTES)
        return _as_table(_json_entries(text) if text.lstrip().startswith("{") else _line_entries(text, path))
    except PokerError as error:
        raise with_context(error, path) from None


def _as_table(entries: Iterable[_Entry]) -> dict[str | int, float]:
    table: dict[str | int, float] = {}
    for written, payment in entries:
        # `holds` takes a low's qualifier as an int, so one rank in digits becomes an int. More ranks are a pattern.
        key = int(written) if re.fullmatch("[2-9]|1[0-4]", written) else written
        if key in table:
            raise RuleError(f"the pay table has {quoted(written)} twice: give each hand one payment")
        table[key] = parse_amount(f"the payment for {quoted(written)}", payment)
    return table


def _listed_entries(text: str) -> Iterator[_Entry]:
    """Splits the text of --pays. A pattern may have commas in it, so only a comma after a payment ends an entry."""
    *parts, rest = re.split("=([^,]*),?", text)
    if rest.strip() or not parts:
        raise RuleError(
            f'--pays has no payment for {quoted(rest.strip())}: write a list such as "flush=6,straight=4,J J=1", or '
            "@ and the path of a file"
        )
    return zip(map(str.strip, parts[::2]), parts[1::2])


def _json_entries(text: str) -> Iterator[_Entry]:
    try:
        pairs = json.loads(text, object_pairs_hook=list, parse_int=str, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise RuleError(f"this is not valid JSON: {error}") from None
    return ((key.strip(), str(payment)) for key, payment in pairs)


def _line_entries(text: str, path: str) -> Iterator[_Entry]:
    """Yields the entry on each line of a file, after skipping any title and headings."""
    lines = [line.partition("#")[0].strip() for line in text.split("\n")]
    delimiter = max(_DELIMITERS, key=lambda candidate: sum(candidate in line for line in lines))
    has_started = False
    for number, line in enumerate(lines, 1):
        cells = _cells(line, delimiter)
        if not cells:
            continue
        if not has_started and _is_heading(cells):
            output.note(f"{path}: skipped line {number}, which has no hand and no payment: {quoted(line)}")
        elif len(cells) == 2:
            has_started = True
            yield cells[0], cells[1]
        else:
            raise RuleError(
                f"line {number} has {counted(len(cells), 'cell')}, but needs a hand and one payment: {quoted(line)}"
            )


def _is_heading(cells: list[str]) -> bool:
    """Returns whether a line is a title or headings. A hand with a missing or mistyped payment must not count."""
    from pokereval._equity.holds.patterns import has_words
    from pokereval._rankings.categories import BADUGI_ORDER, ORDER
    from pokereval._rankings.goals import find_category
    from pokereval._rankings.rules import RankingRules

    names_hand = find_category(RankingRules(order=ORDER + BADUGI_ORDER), cells[0]) or not has_words(cells[0])
    return not names_hand and not re.search(r"\d", "".join(cells[1:]))


def _cells(line: str, delimiter: str) -> list[str]:
    """Returns a line's cells that are not empty. Without the delimiter, a number at the line's end is the payment."""
    if delimiter not in line and (spaced := re.fullmatch(r"(.*\S)\s+([0-9.]+)", line)):
        return [spaced[1], spaced[2]]
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells if cell.strip()]
