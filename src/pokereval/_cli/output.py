"""Writes text, tables, progress bars, JSON and files. Users' text is never read as markup. Rich loads on first use."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, TYPE_CHECKING, Any

from pokereval._support.files import naming_file
from pokereval._support.parallel import Progress

if TYPE_CHECKING:
    from rich.console import RenderableType

_BAR_WIDTH = 20
_PROGRESS_DELAY_SECONDS = 0.3


def printable(text: str) -> str:
    """Returns the text with its control characters escaped, so that they cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text)


def say(text: str = "") -> None:
    """Prints a line of results, with control characters escaped."""
    print(printable(text))


def note(text: str) -> None:
    """Prints a remark or a warning on standard error, so that it stays out of the results."""
    with suppress(OSError):
        print(f"pokereval: {printable(text)}", file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data))


def one_line(text: str) -> str:
    """Escapes line breaks too, so that a name that a user chose cannot pass for a line of our output."""
    return printable(text).replace("\n", "\\n")


def print_styled(content: "RenderableType", *, wrap: bool = True) -> None:
    """Prints through Rich's console, since older Windows terminals take colours by system calls and not by codes."""
    from rich.console import Console
    from rich.text import Text

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            """Lets main choose the exit status, where Rich would exit with its own."""
            raise BrokenPipeError

    # A pipe has no width to wrap to.
    console = PipeAwareConsole(width=None if sys.stdout.isatty() else 200, markup=False, highlight=False, emoji=False)
    if console.is_terminal:
        console.print(content, soft_wrap=not wrap)
        return
    # Rich pads the ends of lines with spaces, which are only a nuisance in a file or a pipe.
    with console.capture() as captured:
        console.print(content, soft_wrap=not wrap)
    console.print(Text("\n".join(line.rstrip() for line in captured.get().splitlines())), soft_wrap=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], numeric: Iterable[int] = ()) -> None:
    """Prints a table. The columns whose numbers are in `numeric` are aligned to the right."""
    from rich.table import Table

    table, right = Table(box=None, pad_edge=False, header_style="bold"), set(numeric)
    for number, heading in enumerate(headings):
        table.add_column(printable(heading), justify="right" if number in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    print_styled(table)


def bar(fraction: float) -> str:
    """Returns a bar for a chart, which is full when `fraction` is 1."""
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return block * round(fraction * _BAR_WIDTH)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """Gives a progress callback whose bar appears once the work has taken a while, or None if not on a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    display = progress.Progress(console=Console(stderr=True), transient=True)
    task, start = display.add_task(label), time.monotonic()
    with ExitStack() as stack:

        def report(done: int, total: int) -> None:
            display.update(task, completed=done, total=total)
            if not display.live.is_started and time.monotonic() - start > _PROGRESS_DELAY_SECONDS:
                stack.enter_context(display)

        yield report


@contextmanager
def atomic_write(path: str, mode: str = "w") -> Iterator[IO[Any]]:
    """Opens a file for writing, which appears or replaces an old one only once all of it is written."""
    text: dict[str, Any] = {} if "b" in mode else {"encoding": "utf-8", "newline": ""}
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe or device cannot be replaced.
        with naming_file(path), open(path, mode, **text) as file:
            yield file
        return
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".pokereval-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, mode.replace("w", "x"), **text) as file:
            if os.path.exists(target):
                os.chmod(temporary, os.stat(target).st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        error.filename = path if error.filename in (None, temporary) else error.filename
        raise
    finally:
        with suppress(OSError):
            os.remove(temporary)
