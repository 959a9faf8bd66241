"""Prints the benchmark table, or the worst cells of the sweep, as Markdown."""

import argparse
import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.compilers import compilers
from benchmarks.figures import figure, timed
from benchmarks.footprint import footprints
from benchmarks.groups import GROUPS
from benchmarks.harness import seconds_each
from benchmarks.sweep import equities, inputs
from benchmarks.sweep.cells import report
from pokereval import _core


def measure(group: str) -> Iterator[dict]:
    for case in GROUPS[group]():
        case.check()
        ours, *theirs = seconds_each([case.ours, *case.peers])
        peers = [(peer.name, seconds) for peer, seconds in zip(case.peers, theirs)]
        yield {"work": case.work, "seconds": ours, "peers": peers, "target": case.target, "headline": case.headline}


def measure_apart(group: str) -> Iterator[dict]:
    """Measures a group in a new process, since a backend is chosen on import and earlier cases fragment the heap."""
    for backend in _core.supported_backends() if group == "batch" else [_core.backend()]:
        command = [sys.executable, "-W", "ignore", "-m", "benchmarks", "--json", group]
        yield from json.loads(subprocess.check_output(command, env=os.environ | {"POKEREVAL_BACKEND": backend}))


def line(row: dict) -> str:
    ratios = [f"{figure(seconds / row['seconds'])}x {name}" for name, seconds in row["peers"]]
    peer, target = row["peers"][0][1] if ratios else None, row["target"]
    verdict = f"{target}x {'met' if peer / row['seconds'] >= target else 'MISSED'}" if target else ""
    cells = [row["work"], timed(row["seconds"]), "".join(ratios[:1]), timed(peer) if peer else "", verdict]
    return "| " + " | ".join([*cells, ", ".join(ratios[1:])]) + " |"


def sweep(arguments: argparse.Namespace) -> None:
    if arguments.sweep != "equity":
        report("Entry points, containers and spellings", list(inputs.cells(arguments.only)), arguments.all)
    if arguments.sweep != "inputs":
        report("Equity questions", list(equities.cells(arguments.only, arguments.bound)), arguments.all)


def read_arguments() -> argparse.Namespace:
    names = [*GROUPS, "footprint"]
    parser = argparse.ArgumentParser("python run.py bench", description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"default: all of {', '.join(names)}; also compilers")
    parser.add_argument("--chart", metavar="FILE", help="also draw the headline ratios")
    parser.add_argument("--json", action="store_true", help="measure in this process, and print JSON")
    options = parser.add_argument_group("the sweep, which looks for a slow call beside a fast one")
    options.add_argument("--sweep", nargs="?", const="both", choices=["inputs", "equity", "both"], help="run a cross")
    options.add_argument("--only", nargs="+", default=[], metavar="WORD", help="the cells whose names have every word")
    options.add_argument("--bound", type=float, default=0.05, metavar="SECONDS", help="for each equity cell")
    options.add_argument("--all", action="store_true", help="print every cell, not only the ten worst")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - {*names, "compilers"}:
        parser.error(f"unknown groups: {', '.join(sorted(unknown))}")
    if arguments.sweep and (arguments.groups or arguments.chart or arguments.json):
        parser.error("--sweep takes no groups, --chart or --json: choose its cells with --only")
    if not arguments.sweep and (arguments.only or arguments.all):
        parser.error("--only and --all are options of --sweep")
    if not 0 < arguments.bound <= 3600:
        parser.error(f"--bound must be above 0 and at most 3600 seconds, not {arguments.bound}")
    arguments.groups = arguments.groups or names
    return arguments


def main() -> None:
    arguments = read_arguments()
    chosen = arguments.groups
    if arguments.json:
        print(json.dumps([row for group in chosen if group in GROUPS for row in measure(group)]))
        return
    print(f"Python {platform.python_version()} on {platform.machine()}, backend {_core.backend()}\n")
    if arguments.sweep:
        sweep(arguments)
        return
    if set(chosen) & set(GROUPS):
        print("| Work | Each | Speed | Peer takes | Target | Also |\n|---|--:|---|--:|---|---|")
    rows = []
    for group in filter(GROUPS.get, chosen):
        for row in measure_apart(group):
            rows.append(row)
            print(line(row), flush=True)
    if "footprint" in chosen:
        print("\n| Work | Time | Memory kept | At the peak |\n|---|--:|--:|--:|")
        for name, seconds, kept, peak in footprints():
            print(f"| {name} | {timed(seconds)} | {kept:.1f} MB | {peak:.1f} MB |", flush=True)
    if "compilers" in chosen:
        compilers()
    if arguments.chart:
        from benchmarks.chart import draw

        draw(rows, arguments.chart)


if __name__ == "__main__":
    main()
