"""The batch and sampling rows under each compiler that is installed. Each build has a process, and they take turns."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.groups import GROUPS
from benchmarks.harness import seconds_each

ROOT = Path(__file__).resolve().parent.parent
COMPARED_GROUPS = """batch large_batches holes_and_boards omaha rankings mixed_games sampled_ranges sampled omaha_ranges
    training"""
COMMANDS = ["gcc-12", "gcc-14", "clang-14", "clang-19"]
# MSVC cannot be told to unroll a loop, and vectorises few. These flags also make GCC ignore our hints.
LIKE_MSVC = "-fno-tree-vectorize -fdisable-tree-cunrolli -fdisable-tree-cunroll -fdisable-rtl-loop2_unroll"
TARGET = 1.3
ROUNDS = 15


def build_all(folder: Path) -> dict[str, Path]:
    """Builds with each compiler that is on the PATH, and returns the folder of each build."""
    wanted = [*((command, command, "") for command in COMMANDS), ("gcc, like MSVC", "gcc", LIKE_MSVC)]
    builds = {}
    for name, command, flags in wanted:
        if not shutil.which(command):
            print(f"{command} is not installed.", file=sys.stderr)
            continue
        builds[name] = folder / str(len(builds))
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        settings = {"CC": command, "CPPFLAGS": flags, "PATH": path}
        script = ["bash", "-eu", ".ci/build-with.sh", builds[name]]
        subprocess.run(script, cwd=ROOT, env=os.environ | settings, check=True)
    return builds


def serve(groups: Sequence[str]) -> None:
    """Runs in a build's own process. It checks and names each case, then times a round for each line that it reads."""
    for group in groups:
        for case in GROUPS[group]():
            case.check()
            print(json.dumps(case.work), flush=True)
            for _ in range(ROUNDS):
                input()
                print(*seconds_each([case.ours], rounds=1), flush=True)
            input()  # Preparing the next case now would disturb the others' last round.


def _ask(worker: subprocess.Popen) -> str:
    print(file=worker.stdin, flush=True)
    return worker.stdout.readline()


def _start(build: Path, groups: Sequence[str]) -> subprocess.Popen:
    command = [sys.executable, "-W", "ignore", "-m", "benchmarks.compilers", *groups]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(build)}, **pipes)


def compare(builds: dict[str, Path], groups: Sequence[str]) -> Iterator[tuple[str, list[float]]]:
    """Yields the name of each case, with every build's best time."""
    with ExitStack() as stack:
        workers = [stack.enter_context(_start(build, groups)) for build in builds.values()]
        names = [worker.stdout.readline() for worker in workers]
        while all(names):
            rounds = [[float(_ask(worker)) for worker in workers] for _ in range(ROUNDS)]
            yield json.loads(names[0]), [min(times) for times in zip(*rounds)]
            names = [_ask(worker) for worker in workers]
    if any(worker.returncode for worker in workers):
        sys.exit("A build failed a check.")


def print_comparison(builds: dict[str, Path], groups: Sequence[str]) -> None:
    print(f"\n| Time, over the best build's | {' | '.join(builds)} | Target |\n|---|{'--:|' * len(builds)}---|")
    for work, seconds in compare(builds, groups):
        ratios = [one / min(seconds) for one in seconds]
        verdict = f"{TARGET}x {'met' if max(ratios) <= TARGET else 'MISSED'}"
        print(f"| {work} | {' | '.join(f'{ratio:.2f}' for ratio in ratios)} | {verdict} |", flush=True)


def compilers() -> None:
    with TemporaryDirectory() as folder:
        print_comparison(build_all(Path(folder)), COMPARED_GROUPS.split())


if __name__ == "__main__":
    serve(sys.argv[1:])
