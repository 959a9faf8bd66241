"""The holds and icm commands."""

import json

import pytest

from pokereval._cli.main import main

HAND = "Js Jd Qs Ks 4c"
LISTED = "four-of-a-kind=25,full-house=9,trips=3,two pair=2,J J=1"


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(words) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_holds(run):
    lines = run("holds", *HAND.split(), "--pays", LISTED).splitlines()
    assert lines[1].split()[:6] == ["Js", "Jd", "Qs", "Ks", "4c", "1.5365"]
    assert "best 10 of 32" in lines[-1]
    assert "18.18%" in run("holds", "KcAs2d3c", "-g", "badugi", "--against", "Qh8c6d4s", "--top", "1")


def test_holds_with_patterns_wild_cards_and_a_low_qualifier(run):
    found = json.loads(run("holds", "2s2d2hKs4c", "--wild", "2", "--pays", "2222,AAAA=47", "--json"))["holds"]
    assert (len(found), found[0]) == (32, {"keep": ["2s", "2d", "2h"], "discard": ["Ks", "4c"], "value": 2})
    low = json.loads(run("holds", "KcAs2d3c4h", "-g", "lowball", "--pays", "8=47", "--json"))
    assert low["holds"][0]["value"] == 16


@pytest.mark.parametrize(
    "text",
    [
        "Hand,Pays\nFour of a Kind,25\nFull House,9\nThree of a Kind,3\nTwo Pair,2\nJ J,1\n",
        "9/6 table;;\r\n\r\nquads;25;\r\nfull-house;0.9E+01;\r\ntrips;3;\r\n;;\r\ntwo-pair;2;\r\nJ J;1;",
        '# per coin\nquads = 25\nfull-house = 9\ntrips = 3  # or a set\ntwo-pair = 2\n"J J" = 1\n',
        "quads 25\nfull house   9\ntrips 3\ntwo pair 2\nJ J 1\n",
        '{"quads": 25, "full-house": 9.0, "trips": "3", "two-pair": 2, "J J": 1}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pay_table_in_a_file(run, tmp_path, text, encoding):
    (path := tmp_path / "pays.txt").write_bytes(text.encode(encoding))
    assert run("holds", HAND, "--pays", f"@{path}") == run("holds", HAND, "--pays", LISTED)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("flush,6,12,18", "line 1 has 4 cells"),
        ("flush,6\nstraight", "line 2 has 1 cell"),
        ("royal;4,000", "payment for 'royal' must be 0 or more, in plain digits"),
        ("Hand,Pays\nRoyal Flush,n/a\nflush,6", "payment for 'Royal Flush'"),
        ("2222,\nflush,6", "line 1 has 1 cell"),
        ("flush,6\nflush,5", "'flush' twice"),
        ("flsh,6", "cannot read the key 'flsh'"),
        ('{"flush": 6', "not valid JSON"),
    ],
)
def test_a_bad_pay_table(run, tmp_path, text, message):
    (path := tmp_path / "pays.csv").write_text(text)
    assert message in run("holds", HAND, "--pays", f"@{path}", status=2)


def test_icm(run):
    lines = run("icm", "5000", "3000", "2000", "--prizes", "50,30,20", "--names", "[b]a,b,c").splitlines()
    assert lines[1].split()[:5] == ["[b]a", "5,000", "50.00%", "38.39", "38.39%"]
    assert json.loads(run("icm", "30,10,0", "-p", "1", "--json"))["equity"] == pytest.approx([0.75, 0.25, 0])
    assert "write 5000, not 5,000" in run("icm", "10", "20", "-p", "5,000,3,000", status=2)
    assert "plain digits" in run("icm", "5,500", "3,500", "-p", "1", status=2)
