"""Sets the project up in .venv and runs it. Needs only Python and a C compiler.

python run.py rank "As Ks Qs Js Ts"    any pokereval command
python run.py test [pytest options]    the quick tests; with -m "", all of them
python run.py bench [options]          the benchmark table
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("pokereval needs Python 3.11 or later.")

import os
import subprocess
import venv
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from builder import cache, settings
from builder.settings import ROOT

ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "test": ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal", "-m", "not slow and not exhaustive"],
    "bench": ["-m", "benchmarks"],
}
BUILD_FAILED = "The build failed, for the reason above. It needs a C compiler and Python's headers."
INSTALL_FAILED = "pip could not install the packages that pokereval needs, for the reason above."


def run_or_exit(arguments: list[str], failure: str) -> None:
    if subprocess.call(arguments, cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


def can_borrow_pip() -> bool:
    """Returns whether this Python's pip can install into .venv, which saves the five seconds that ensurepip takes."""
    pip = next(iter(metadata.distributions(name="pip")), None)
    return pip is not None and int(pip.version.split(".")[0]) >= 23


def pip_install(*arguments: str, failure: str = INSTALL_FAILED) -> None:
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)] if can_borrow_pip() else [str(PYTHON), "-m", "pip"]
    # Python compiles a module when it is first imported, and most of them never are.
    run_or_exit([*pip, "install", "--quiet", "--disable-pip-version-check", "--no-compile", *arguments], failure)


def stamp_matches(stamp: Path, state: str) -> bool:
    """Returns whether a step last succeeded with this state.

    A stamp is the file that records that state. It is removed while the step runs, so a failed step is run again.
    """
    return stamp.exists() and stamp.read_text() == state


def project_state() -> str:
    """Returns a hash of the project's location and of the files that describe how it is installed."""
    return cache.digest(str(ROOT), cache.file_digests(["pyproject.toml", "setup.py"]))


def build_state() -> str:
    """Returns a hash of everything that the extension is built from."""
    sources = settings.source_files(".c", ".h", *settings.CYTHON_SUFFIXES)
    scripts = sorted(map(str, ROOT.glob("builder/*.py")))
    options = settings.compiler_environment(), settings.is_strict()
    return cache.digest(project_state(), cache.file_digests(sources + scripts), options)


def extension_state() -> str:
    """Returns a hash of the extension itself, which another command may have removed or built with other flags."""
    return cache.digest(cache.file_digests(settings.source_files(".so", ".pyd")))


def build() -> None:
    """Installs the project if it is new or its description has changed, and otherwise only compiles it."""
    installed, built = ENVIRONMENT / "project.stamp", ENVIRONMENT / "build.stamp"
    project, sources = project_state(), build_state()
    is_installed = stamp_matches(installed, project)
    if is_installed and stamp_matches(built, sources + extension_state()):
        return
    print("Building pokereval in .venv ...", file=sys.stderr, flush=True)
    built.unlink(missing_ok=True)
    if is_installed:
        run_or_exit([str(PYTHON), "setup.py", "--quiet", "build_ext", "--inplace"], BUILD_FAILED)
    else:
        installed.unlink(missing_ok=True)
        pip_install("--no-build-isolation", "--no-deps", "--editable", ".", failure=BUILD_FAILED)
        installed.write_text(project)
    if build_state() == sources:  # A file that was saved meanwhile may have come too late for the build.
        built.write_text(sources + extension_state())


def install(name: str, requirements: list[str]) -> None:
    """Installs a group of packages, unless the same group is already there."""
    stamp, wanted = ENVIRONMENT / f"{name}-packages.stamp", "\n".join(requirements)
    if not stamp_matches(stamp, wanted):
        print(f"Installing the {name} packages in .venv ...", file=sys.stderr, flush=True)
        stamp.unlink(missing_ok=True)
        pip_install(*requirements)
        stamp.write_text(wanted)


def set_up(task: str) -> None:
    """Makes .venv ready for a task, or for the pokereval command if `task` is empty."""
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if not can_borrow_pip() and not any(PYTHON.parent.glob("pip3*")):
        run_or_exit([str(PYTHON), "-m", "ensurepip"], "Python could not set up pip. On Debian, install python3-venv.")
    install("build", settings.build_requirements())
    with ThreadPoolExecutor() as pool:  # The other packages arrive while the extension compiles.
        others = pool.submit(install, task or "runtime", ["pip", *settings.requirements([task] if task else [])])
        build()
        others.result()


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in TASKS else ""
    # The packages are installed without bytecode. If none were kept, every process would compile NumPy again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        set_up(task)
        if task:
            return subprocess.call([PYTHON, *TASKS[task], *arguments[1:]], cwd=ROOT)
        return subprocess.call([PYTHON, "-m", "pokereval", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
