"""The `pokereval review` command."""

import argparse
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, plot_format
from pokereval._support.checks import check_int
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted, unknown_name

if TYPE_CHECKING:
    from pokereval._table.table import Table

_MAX_PLOTTED = 6
_MAX_NAME_IN_TITLE = 40
# The reader's errors give advice for a Python caller. This maps it to advice for the command line.
_COMMAND_LINE_ADVICE = {
    "pass scale=100": "pass --scale 100",
    "pass a larger scale": "pass a larger --scale",
    "; pass partial=True to read a hand that is in progress": "",
}

_DESCRIPTION = """\
Add up each player's results in hand histories. Net is what they won or lost.
Expected net is what they would have won on average from the cards still to
come after the last decision. Luck is the difference.

A hand that is invalid or unfinished is reported and skipped.
"""
_EXAMPLES = """\
pokereval review session.phhs
pokereval review session.phhs --player Hero --plot net.png
"""


class _PlayerResults(NamedTuple):
    """One player's results, hand by hand."""

    nets: list[Fraction]
    expected_nets: list[float]

    def totals(self) -> dict[str, float]:
        net, expected = sum(self.nets), fsum(self.expected_nets)
        plain_net = int(net) if net.denominator == 1 else float(net)
        return {"hands": len(self.nets), "net": plain_net, "expected_net": expected, "luck": plain_net - expected}


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "review", run, "add up each player's results and luck in hand histories", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="hand histories in the PHH format (.phh or .phhs)")
    parser.add_argument(
        "--scale",
        type=int,
        metavar="N",
        help="multiply every amount by this, so that 100 gives results in cents (default: the units of the files)",
    )
    parser.add_argument(
        "--player", action="append", metavar="NAME", help="show only this player; repeat it to show several"
    )
    parser.add_argument(
        "--plot", metavar="FILE", help="save a chart of net and expected net as a .png, .svg or .pdf file"
    )


def run(arguments: argparse.Namespace) -> None:
    image_format = arguments.plot and plot_format(arguments.plot)
    if image_format:
        import pokereval._equity.notebook_figure  # noqa: F401  # If Matplotlib is missing, say so before the long read.

    players: dict[str, _PlayerResults] = {}
    skipped: list[str] = []
    hands, max_chips_per_unit = 0, 1
    for table, chips_per_unit in _read_tables(arguments.files, arguments.scale, skipped):
        hands, max_chips_per_unit = hands + 1, max(max_chips_per_unit, chips_per_unit)
        names = table.names or [f"p{seat + 1}" for seat in range(len(table.net))]
        for name, net, expected in zip(names, table.net, table.expected_net):
            results = players.setdefault(name, _PlayerResults([], []))
            results.nets.append(Fraction(net, chips_per_unit))
            results.expected_nets.append(expected / chips_per_unit)
    if not hands:
        raise RuleError(f"no hand could be read, and {counted(len(skipped), 'hand')} had to be skipped")
    players = _chosen_players(players, arguments.player)
    if image_format:
        _plot(players, arguments.plot, image_format)
    scale = arguments.scale or 1
    if arguments.json:
        totals = [{"name": name} | results.totals() for name, results in players.items()]
        output.print_json({"hands": hands, "scale": scale, "players": totals, "skipped": skipped})
        return
    _print_players(players, decimals=len(str(max_chips_per_unit)) - 1)
    units = f" Amounts are {scale:,} times those written." if scale > 1 else ""
    output.say(f"{counted(hands, 'hand')} read, {len(skipped)} skipped.{units}")


def _read_tables(paths: list[str], scale: int | None, skipped: list[str]) -> "Iterator[tuple[Table, int]]":
    """Yields each hand, and how many of its chips make one unit of the results.

    It reports each hand that is refused, and adds the reason to `skipped`.
    """
    from pokereval._table.phh.reading import MAX_SCALE, hands_in, read_file, scale_for
    from pokereval._table.table import Table

    if scale is not None:
        check_int("--scale", scale, 1, MAX_SCALE)

    def skip(error: RuleError) -> None:
        reason = str(error)
        for in_python, on_command_line in _COMMAND_LINE_ADVICE.items():
            reason = reason.replace(in_python, on_command_line)
        skipped.append(reason)
        output.note(f"skipped {output.one_line(reason)}")

    def report(files_done: int, done: int, total: int) -> None:
        """Moves the progress bar, of which each file has an equal part."""
        if progress:
            progress(files_done * total + done, len(paths) * total)

    with output.progress_bar("Reviewing") as progress:
        for number, path in enumerate(paths):
            text = read_file(path)
            file_scale = scale or scale_for(text)
            for hand in hands_in(text, path, file_scale, skip, is_partial=False, progress=partial(report, number)):
                yield Table(hand), 1 if scale else file_scale


def _chosen_players(players: dict[str, _PlayerResults], names: list[str] | None) -> dict[str, _PlayerResults]:
    """Returns the players that --player names, or else all of them with the biggest winner first."""
    for name in names or ():
        if name not in players:
            raise unknown_name("player", name, players)
    return {name: players[name] for name in names or sorted(players, key=lambda name: -sum(players[name].nets))}


def _print_players(players: dict[str, _PlayerResults], decimals: int) -> None:
    rows = []
    for name, results in players.items():
        hands, net, expected, luck = results.totals().values()
        net_text = f"{net:+,.{decimals}f}" if decimals else f"{net:+,}"
        means = (f"{mean:+z,.{decimals or 1}f}" for mean in (expected, luck))
        rows.append([output.one_line(name), f"{hands:,}", net_text, *means])
    output.print_table(("Player", "Hands", "Net", "Expected net", "Luck"), rows, numeric=(1, 2, 3, 4))


def _plot(players: dict[str, _PlayerResults], path: str, image_format: str) -> None:
    """Saves a chart of running totals for each of the players with the most hands."""
    from pokereval._equity.notebook_figure import NotebookFigure

    names = sorted(players, key=lambda name: -len(players[name].nets))[:_MAX_PLOTTED]
    if len(names) < len(players):
        output.note(f"the plot has the {_MAX_PLOTTED} players with the most hands; choose others with --player")
    figure = NotebookFigure(figsize=(9, 1.5 + 2 * len(names)), layout="constrained")
    for axes, name in zip(figure.subplots(len(names), squeeze=False).flat, names):
        nets, expected_nets = players[name]
        axes.axhline(0, color="grey", linewidth=0.6)
        axes.plot([0.0, *map(float, accumulate(nets))], color="#2166ac", label="Net")
        axes.plot([0.0, *accumulate(expected_nets)], color="#d6604d", linestyle="--", label="Expected net")
        title = output.one_line(name[:_MAX_NAME_IN_TITLE]) + "..." * (len(name) > _MAX_NAME_IN_TITLE)
        axes.set_title(title, loc="left", parse_math=False)
        axes.locator_params(axis="x", integer=True)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper right", ncols=2)
    figure.supxlabel("Hands played")
    figure.supylabel("Won so far")
    with output.atomic_write(path, "wb") as file:
        figure.savefig(file, format=image_format)
