"""One cell of a cross, and the report on a whole cross."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from benchmarks.figures import figure, timed

WORST_CELLS = 10
MAX_RATIO = 3


@dataclass
class Cell:
    name: str
    seconds: float | None = None  # This is None if the cell was not timed.
    rivals: dict[str, float] = field(default_factory=dict)  # These are the seconds of its peers and neighbours.
    peers: list[str] = field(default_factory=list)  # These rivals are other libraries.
    skipped: str = ""  # This is the reason, if the cell was not run.
    note: str = ""

    @property
    def best_rival(self) -> str:
        return min(self.rivals, key=self.rivals.get)

    @property
    def ratio(self) -> float:
        """How many times as long the cell takes as its best rival, or 0 if it has no rival."""
        return self.seconds / self.rivals[self.best_rival] if self.seconds and self.rivals else 0


def is_chosen(name: str, words: Iterable[str]) -> bool:
    """Only whole words match, so "flop" does not choose "preflop"."""
    return all(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", name, re.IGNORECASE) for word in words)


def report(title: str, cells: Sequence[Cell], list_all: bool) -> None:
    """Prints the worst cells, or all of them, and says which were skipped and why."""
    ranked = sorted((cell for cell in cells if cell.seconds), key=lambda cell: -cell.ratio)
    slow, skipped = sum(cell.ratio > MAX_RATIO for cell in ranked), [cell for cell in cells if cell.skipped]
    print(f"## {title}\n")
    print(f"Of {len(cells):,} cells, {len(skipped):,} were skipped, and {slow:,} are over {MAX_RATIO} times a rival.\n")
    print("| Cell | Takes | Best peer or neighbour | Which takes | Times as long |\n|---|--:|---|--:|--:|")
    for cell in ranked if list_all else ranked[:WORST_CELLS]:
        # A cell that was skipped for its length is ranked by the bound, which it would have passed.
        over = "over " if cell.skipped else ""
        rival = [cell.best_rival, timed(cell.rivals[cell.best_rival]), over + figure(cell.ratio)] if cell.rivals else []
        name = f"{cell.name} ({cell.note})" if cell.note else cell.name
        print("| " + " | ".join([name, over + timed(cell.seconds), *(rival or [""] * 3)]) + " |")
    for cell in ranked:  # A quicker neighbour would hide these in the table.
        for peer in cell.peers:
            if (ratio := cell.seconds / cell.rivals[peer]) > 1:
                print(f"\n{peer} is ahead on {cell.name}, which takes {figure(ratio)} times as long.")
    for reason in dict.fromkeys(cell.skipped for cell in skipped):
        names = [cell.name for cell in skipped if cell.skipped == reason]
        print(f"\nSkipped {len(names):,} because {reason}, such as {names[0]}.")
        if list_all:
            print("".join(f"\n- {name}" for name in names))
    print(flush=True)
