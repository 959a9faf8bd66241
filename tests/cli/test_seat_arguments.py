"""Ranges in files, and advice on common mistakes among the seats of a command."""

import json
import shlex

import pytest

import pokereval as pe
from pokereval._cli.main import main

HOLDEM, OMAHA = ("holdem", "JsJd", "2h7h9c"), ("omaha", "JsJd8c8d", "2h7h9c3s4d")


@pytest.fixture
def run(capsys):
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())


@pytest.fixture
def against_file(run, tmp_path):
    def ask(text, game, hero, board):
        (tmp_path / "range.csv").write_text(text, newline="")
        return run("equity", hero, f"@{tmp_path / 'range.csv'}", "-g", game, "-b", board, "--json")

    return ask


@pytest.mark.parametrize(
    ("spot", "text", "plain"),
    [*((HOLDEM, text, "QQ+,AKs:0.5") for text in (
        '"QQ+","AKs:0.5"\r\n', '"QQ+,AKs:0.5"', '"QQ+";"AKs:0,5";;\n;;;\n', "QQ+,1\nAKs,0.5\n", "QQ+;1\nAKs;0,5\n",
        "QQ+\t100%\nAKs\t50%\n", "QQ+\nAKs,.5\n", "QQ+\nAKs:0,5\n", 'My range\n\nHand,Weight\n"QQ,KK+",100\nAKs,50\n',
        "sep=;\nnote;weight;hand\nx;1;QQ+\ny;0,5;AKs\n", "range\nQQ+\nAKs:0.5\n", ",,\n,QQ+,1\n,AKs,0.5\n",
        '"# early, full ring"\nAKs,1\nAK,0\nQQ+,1\nAKs,0.5\n')),
     (HOLDEM, "AA,22\nKK\n", "KK+,22"), (HOLDEM, "AA,15%\n", "15%"),
     (HOLDEM, "hand,weight\nAA\t,1\nKK,1\nAKs,0.5", "KK+,AKs:0.5"),
     (HOLDEM, "hand,weight" + ",note" * 20_000 + "\nAA,1" * 20_000, "AA"),
     (HOLDEM, "hand,weight\nAA,75\nAKs,25", "AA:3.0,AKs"),
     (OMAHA, "AA\tKK@50\t\n", "AA,KK@50"), (OMAHA, "AA,,\nKK@50,,\n", "AA,KK@50"),
     (OMAHA, "As\tKs\tQd\tTd", "AsKsQdTd"),
     (OMAHA, '"[A,K]Q",0.5\n"As Ks 6d 5d",1\n', "[A,K]Q@50,AsKs6d5d"), (OMAHA, "[A,2]\n[K,3]\n", "A,K,2,3"),
     (("deuce-to-seven", "Js7d5c4h2s", ""), "8632,1\n98765,0.5\n", "8632,98765@50")],
    ids=lambda value: str(value)[:40],
)  # fmt: skip
def test_a_file_reads_as_its_plain_text(against_file, spot, text, plain):
    game, hero, board = spot
    status, out, err = against_file(text, *spot)
    assert (status, err) == (0, "")
    assert json.loads(out)["equity"] == pytest.approx(pe.equity([hero, plain], board, game=game).equity)


@pytest.mark.parametrize(
    ("text", "status", "named"),
    [("AA,75\nKK,55\n", 0, "read as hands"), ("hand,ev\nAA,3.5\n", 2, "which columns"), ("hand,weight\n", 2, "empty"),
     ("hand,weight\nAA,lots\n", 2, "line 2: the weight 'lots'"), ("hand,weight\nAA,0,5\n", 2, "more cells"),
     ("AA,50\nKK,\n", 2, "line 2 has no weight"), ("hand,weight\n,1\n", 2, "no hand")],
)  # fmt: skip
def test_an_ambiguous_file_says_why(against_file, text, status, named):
    found = against_file(text, *HOLDEM)
    assert found[0] == status
    assert named in found[2]


def test_kept_cards_in_a_file_of_spots(run, tmp_path):
    (tmp_path / "spots.csv").write_text("hero,villain\nJs7d5c4h2s,8632\n")
    assert "60.61%" in run("equity", "--file", tmp_path / "spots.csv", "-g", "deuce-to-seven")[1]


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [*((f"{command} {seats}", 2, advice) for command in ("equity", "outs", "showdown") for seats, advice in (
        ("AhKh QsQd 2h7h9c", 'seat 2 is the board, write --board "2h 7h 9c"'),
        ("2h7h9c3s AhKh QsQd", 'seat 0 is the board, write --board "2h 7h 9c 3s"'),
        ("AhKh QsQd --board 2h 7h 9c", 'quotes around its cards: --board "2h 7h 9c"'),
        ("AsKsQdJd AhAd8c7c --board 2h7h9c", "--game omaha\n"), ("Ah Kh Qs Qd", "each seat takes one word"))),
     ("equity AhKh QQ 2h7h9c", 2, '--board "2h 7h 9c"'), ("equity AsKsQdJd2c AAxxx", 2, "--game omaha-5"),
     ("equity AhKh QQ --dead 2h 7h", 2, '--dead "2h 7h"'),
     ("equity -g omaha AsKsQdJd AA 2h7h9c --samples 99", 0, '--board "2h 7h 9c"'),
     ("equity -g omaha AsKsQdJd AA -b 2h 7h 9c --samples 99", 0, '--board "2h 7h 9c"'),
     ("rank -g omaha As Ks Qd Jd --board 2h 7h 9c", 2, '--board "2h 7h 9c"'),
     ("rank -g holdem AsKsQdJd --board 2h7h9c", 2, "--game omaha"), ("rank AsKsQdJd -b 2h7h9c", 0, "--game omaha")],
)  # fmt: skip
def test_common_mistakes_get_advice(run, line, status, advice):
    found = run(*shlex.split(line))
    assert found[0] == status
    assert advice in found[2]


@pytest.mark.parametrize(
    "line",
    [
        "-g drawmaha AsKsQd AhAd8c7c2d",
        "-g stud As Ks Qd",
        "-g courchevel AA KK -b 2h",
        "-g omaha AsKs AA",
        "AsKs,QsQd 22",
    ],
)
def test_good_seats_get_no_advice(run, line):
    assert run("equity", *line.split(), "--samples", 99)[::2] == (0, "")


def test_the_equity_function_gives_advice_too():
    with pytest.raises(pe.CardError, match="pass them as `board`"):
        pe.equity(["AhKh", "QQ", "2h7h9c"])
    with pytest.raises(pe.CardError, match="game='omaha'"):
        pe.equity(["AsKsQdJd", "AhAd8c7c"])
