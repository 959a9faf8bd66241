"""Sets the project up in .venv and runs it. Needs only Python and a C compiler.

python run.py rank "As Ks Qs Js Ts"    any pokereval command
python run.py test [pytest options]    the tests
python run.py bench [options]          the benchmark table
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {"test": ["-m", "pytest"], "bench": ["-m", "benchmarks"]}
COMPILED = (".c", ".h", ".pyx", ".pxi", ".pxd")


def fingerprint() -> str:
    """Of everything that an editable install must be rebuilt for."""
    sources = sorted(path for folder in ("src", "lookup") for path in (ROOT / folder).rglob("*"))
    inputs = [ROOT / "pyproject.toml", ROOT / "setup.py", *(path for path in sources if path.suffix in COMPILED)]
    return hashlib.sha256(b"".join([bytes(ROOT), *(path.read_bytes() for path in inputs)])).hexdigest()


def install(extra: str) -> None:
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, clear=True)
    stamp = ENVIRONMENT / "installed.txt"
    built, *extras = (stamp.read_text() if stamp.exists() else "").split("\n")
    if built != fingerprint():
        extras = []
    if extra not in extras:
        print("Building pokereval in .venv ...", file=sys.stderr, flush=True)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
        if subprocess.call([*pip, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The build failed. It needs a C compiler and Python's headers.")
        stamp.write_text("\n".join([fingerprint(), "", *extras, extra]))


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("pokereval needs Python 3.11 or later.")
    task = words[0] if words and words[0] in TASKS else ""
    install(task)
    try:
        if task:
            return subprocess.call([PYTHON, *TASKS[task], *words[1:]], cwd=ROOT)
        return subprocess.call([PYTHON, "-m", "pokereval", *words])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
