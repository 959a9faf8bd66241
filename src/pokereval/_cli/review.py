"""pokereval review."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, picture_format
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted, unknown_name

if TYPE_CHECKING:
    from pokereval._table.table import Table

_MAX_PLOTTED = 6
_MAX_NAME_IN_TITLE = 40
# The reader's errors advise a caller in Python. These are the same words for a user of the command.
_ADVICE = {
    "pass scale=100": "pass --scale 100",
    "pass a larger scale": "pass a larger --scale",
    "; pass partial=True to read a hand that is in progress": "",
}


class _Results(NamedTuple):
    """One player's, hand by hand."""

    nets: list[int]
    expected_nets: list[float]

    def totals(self) -> dict[str, float]:
        net, expected = sum(self.nets), fsum(self.expected_nets)
        return {"hands": len(self.nets), "net": net, "expected_net": expected, "luck": net - expected}


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "review", review, "each player's net and expected net over hand histories")
    parser.add_argument("files", nargs="+", metavar="FILE", help="hands in the PHH format: .phh or .phhs")
    parser.add_argument("--scale", type=int, default=1, help="multiplies every amount, so 100 reads dollars as cents")
    parser.add_argument("--player", action="append", metavar="NAME", help="show only this one; may be given again")
    parser.add_argument("--plot", metavar="FILE", help="save net against expected net as PNG, SVG or PDF")


def review(arguments: argparse.Namespace) -> None:
    ending = arguments.plot and picture_format(arguments.plot)
    if ending:
        import pokereval._equity.figure  # noqa: F401  # If Matplotlib is missing, say so before the long read.

    players: dict[str, _Results] = {}
    skipped: list[str] = []
    hands = 0
    for table in _read_tables(arguments.files, arguments.scale, skipped):
        hands += 1
        names = table.names or [f"p{seat + 1}" for seat in range(len(table.net))]
        for name, net, expected in zip(names, table.net, table.expected_net):
            results = players.setdefault(name, _Results([], []))
            results.nets.append(net)
            results.expected_nets.append(expected)
    if not hands:
        raise RuleError(f"no hand could be read, and {counted(len(skipped), 'hand')} had to be skipped")
    players = _chosen(players, arguments.player)
    if ending:
        _plot(players, arguments.plot, ending)
    if arguments.json:
        totals = [{"name": name} | results.totals() for name, results in players.items()]
        output.print_json({"hands": hands, "scale": arguments.scale, "players": totals, "skipped": skipped})
        return
    _print_players(players)
    scale = f" Amounts are {arguments.scale:,} times those written." if arguments.scale > 1 else ""
    output.say(f"{counted(hands, 'hand')} read, {len(skipped)} skipped.{scale}")


def _read_tables(paths: list[str], scale: int, skipped: list[str]) -> "Iterator[Table]":
    """Reports each hand that is refused, and adds the reason to `skipped`."""
    from pokereval._table.phh.reading import read_hands
    from pokereval._table.table import Table

    def skip(error: RuleError) -> None:
        reason = str(error)
        for in_python, on_command_line in _ADVICE.items():
            reason = reason.replace(in_python, on_command_line)
        skipped.append(reason)
        output.note(f"skipped {output.one_line(reason)}")

    def report(files_done: int, done: int, total: int) -> None:
        """Each file has an equal part of the bar."""
        if progress:
            progress(files_done * total + done, len(paths) * total)

    with output.progress_bar("Reviewing") as progress:
        for number, path in enumerate(paths):
            yield from map(Table, read_hands(path, scale, skip, is_partial=False, progress=partial(report, number)))


def _chosen(players: dict[str, _Results], names: list[str] | None) -> dict[str, _Results]:
    """Those that were asked for, or else all, the biggest winner first."""
    for name in names or ():
        if name not in players:
            raise unknown_name("player", name, players)
    return {name: players[name] for name in names or sorted(players, key=lambda name: -sum(players[name].nets))}


def _print_players(players: dict[str, _Results]) -> None:
    rows = []
    for name, results in players.items():
        hands, net, expected, luck = results.totals().values()
        rows.append([output.one_line(name), f"{hands:,}", f"{net:+,}", f"{expected:+z,.1f}", f"{luck:+z,.1f}"])
    output.print_table(("Player", "Hands", "Net", "Expected net", "Luck"), rows, numeric=(1, 2, 3, 4))


def _plot(players: dict[str, _Results], path: str, ending: str) -> None:
    """Each of the players with the most hands gets a chart of running totals."""
    from pokereval._equity.figure import NotebookFigure

    names = sorted(players, key=lambda name: -len(players[name].nets))[:_MAX_PLOTTED]
    if len(names) < len(players):
        output.note(f"the plot has the {_MAX_PLOTTED} players with the most hands; choose others with --player")
    drawing = NotebookFigure(figsize=(9, 1.5 + 2 * len(names)), layout="constrained")
    for axes, name in zip(drawing.subplots(len(names), squeeze=False).flat, names):
        nets, expected_nets = players[name]
        axes.axhline(0, color="grey", linewidth=0.6)
        axes.plot([0.0, *map(float, accumulate(nets))], color="#2166ac", label="Net")
        axes.plot([0.0, *accumulate(expected_nets)], color="#d6604d", linestyle="--", label="Expected net")
        title = output.one_line(name[:_MAX_NAME_IN_TITLE]) + "..." * (len(name) > _MAX_NAME_IN_TITLE)
        axes.set_title(title, loc="left", parse_math=False)
        axes.locator_params(axis="x", integer=True)
    drawing.legend(*drawing.axes[0].get_legend_handles_labels(), loc="outside upper right", ncols=2)
    drawing.supxlabel("Hands played")
    drawing.supylabel("Chips")
    with output.whole_file(path, "wb") as file:
        drawing.savefig(file, format=ending)
