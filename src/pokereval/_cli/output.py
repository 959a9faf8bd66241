"""Tables, bars, JSON and files. Users' text is never read as markup, and Rich loads only when it is needed."""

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

    from pokereval._rankings.hand import Hand

_NO_HAND = "No qualifying hand"
_BAR_WIDTH = 20
_PATIENCE_SECONDS = 0.3


def printable(text: str) -> str:
    """With control characters spelled out, so that they cannot drive the terminal."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in text)


def say(text: str = "") -> None:
    print(printable(text))


def note(text: str) -> None:
    """A remark beside the results, on standard error."""
    with suppress(OSError):
        print(f"pokereval: {printable(text)}", file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data))


def hand_json(hand: "Hand | None") -> dict[str, Any]:
    words = dict.fromkeys(("description", "full_description"), _NO_HAND)
    return hand.to_dict() if hand else {"value": 0, "category": None, **words, "cards": [], "plays_as": []}


def hand_text(hand: "Hand | None", words: str = "") -> str:
    """With its own description, unless `words` are given."""
    if hand is None:
        return _NO_HAND
    cards = (str(card) if card == role else f"{card}={role}" for card, role in zip(hand.cards, hand.plays_as))
    return f"{words or hand} ({' '.join(cards)})"


def one_line(text: str) -> str:
    """For users' names, which must not pass for lines of ours."""
    return printable(text).replace("\n", "\\n")


def print_styled(content: "RenderableType", *, wrap: bool = True) -> None:
    """Rich's console does the writing, since older Windows terminals take their colours by calls and not by codes."""
    from rich.console import Console
    from rich.text import Text

    class Screen(Console):
        def on_broken_pipe(self) -> None:
            """Rich would exit with a status of its own."""
            raise BrokenPipeError

    # A pipe has no width to wrap to.
    screen = Screen(width=None if sys.stdout.isatty() else 200, markup=False, highlight=False, emoji=False)
    if screen.is_terminal:
        screen.print(content, soft_wrap=not wrap)
        return
    # In a file or a pipe, the spaces that pad the end of a line are only a nuisance.
    with screen.capture() as drawn:
        screen.print(content, soft_wrap=not wrap)
    screen.print(Text("\n".join(line.rstrip() for line in drawn.get().splitlines())), soft_wrap=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], numeric: Iterable[int] = ()) -> None:
    from rich.table import Table

    table, right = Table(box=None, pad_edge=False, header_style="bold"), set(numeric)
    for number, heading in enumerate(headings):
        table.add_column(printable(heading), justify="right" if number in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    print_styled(table)


def bar(part: float) -> str:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return block * round(part * _BAR_WIDTH)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """Appears on a terminal once the work has taken a while."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    display = progress.Progress(console=Console(stderr=True), transient=True)
    task, start = display.add_task(label), time.monotonic()
    with ExitStack() as shown:

        def report(done: int, total: int) -> None:
            display.update(task, completed=done, total=total)
            if not display.live.is_started and time.monotonic() - start > _PATIENCE_SECONDS:
                shown.enter_context(display)

        yield report


@contextmanager
def whole_file(path: str, mode: str = "w") -> Iterator[IO[Any]]:
    """The file appears, or replaces an old one, only once all of it is written."""
    text: dict[str, Any] = {} if "b" in mode else {"encoding": "utf-8", "newline": ""}
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe or device cannot be replaced.
        with naming_file(path), open(path, mode, **text) as file:
            yield file
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".pokereval-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, mode.replace("w", "x"), **text) as file:
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        error.filename = path if error.filename in (None, draft) else error.filename
        raise
    finally:
        with suppress(OSError):
            os.remove(draft)
