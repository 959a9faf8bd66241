"""The odds command, and several draws in the equity command."""

import json
import shlex

import pytest

import pokereval as pe
from pokereval._cli.main import main

TRIPLE = "--game deuce-to-seven-triple-draw --draws 3"


@pytest.fixture
def run(capsys):
    return lambda line: (main(shlex.split(line)), *capsys.readouterr())


def test_the_table_and_the_outs(run):
    status, out, _ = run("odds AhKh --board 2h7h9c3s --goal flush")
    assert status == 0
    assert out.splitlines()[1].split()[:3] == ["flush", "19.57%", "19.57%"]
    assert "Nut outs (7): Qh Jh Th 8h 6h 5h 4h" in out


def test_json(run):
    found = json.loads(run("odds As2dQcKc -b 4h7dKs -g omaha-hi-lo --side low --goal 8 --json")[1])
    odds = pe.odds("As2dQcKc", "4h7dKs", "omaha-hi-lo", side="low")
    assert found.items() >= odds.to_dict().items()
    assert (found["at_least"], len(found["outs"]), len(found["nut_outs"])) == (odds.at_least(8), 16, 16)


def test_a_range_has_a_chance_but_no_outs(run):
    status, out, err = run("odds QQ+ --board 2h7h9c --goal trips")
    assert (status, "trips or better" in out, "Outs" in out, "outs need" in err) == (0, True, False, True)


@pytest.mark.parametrize("targets", ["--target 9", "--target 9 --target -"])
def test_equity_over_three_draws(run, targets):
    found = json.loads(run(f"equity 7d5c4h2s 9c8d6h4s3c --dead Js {TRIPLE} {targets} --json")[1])
    assert found["equity"][0] == pytest.approx(53 / 82)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds AhKh 2h7h9c", '--board "2h 7h 9c"'),
        ("odds AhKh QsQd", "one seat"),
        ("odds AhKh --board 2h7h9c --goal flsh", "cannot read the goal 'flsh'"),
        (f"odds 7d5c4h2s {TRIPLE}", "needs a target"),
        (f"equity 7542 8632 {TRIPLE} --target 9 --grid", "one draw"),
    ],
)
def test_errors(run, line, message):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert message in err
