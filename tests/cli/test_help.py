"""The text of --help."""

import re
import shlex

import pytest

import pokereval as pe
from pokereval._cli.main import main

COMMANDS = "rank frequencies showdown equity odds outs holds icm range review games deal simulate play"


@pytest.fixture(params=["", *COMMANDS.split()])
def help_text(request, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("NO_COLOR", "1")
    assert main([*request.param.split(), "--help"]) == 0
    return capsys.readouterr().out


def test_the_help_fits_80_columns(help_text):
    _, _, after_usage = help_text.partition("\n\n")
    assert max(map(len, after_usage.splitlines())) <= 80


@pytest.mark.slow
def test_the_examples_run(help_text, tmp_path, monkeypatch):
    if "--plot" in help_text:
        pytest.importorskip("matplotlib")
    table = pe.game("holdem").start([100, 100], blinds=(1, 2), names=["Hero", "Villain"], seed=1)
    table.act("fold")
    files = {
        "hands.csv": "As Ks Qs Js Ts\n",
        "spots.csv": "hero,villain\nAhKh,QsQd\n",
        "opening.txt": "QQ+,AKs\n",
        "pays.csv": "flush,6\n",
        "session.phhs": f"[1]\n{pe.interop.to_phh(table)}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", None)  # `play` quits at its first prompt.
    examples = re.findall(r"^  pokereval (.*)", help_text.partition("\nexamples:\n")[2], re.MULTILINE)
    assert examples
    assert [example for example in examples if main(shlex.split(example)) != 0] == []
