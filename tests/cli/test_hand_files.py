"""Files of hands and of spots. The command runs in this process, which is many times quicker."""

import contextlib
import csv
import io
import json
import re
import subprocess
from unittest import mock

import pytest

import pokereval as pe
from pokereval._cli.main import main

CLEAN = "As Ks Qs Js Ts\n9c 9d 5h 4s 2c\n"
RANKED = "As Ks Qs Js Ts  Royal flush\n9c 9d 5h 4s 2c  Pair of nines with a five\n"


def run(*words, stdin=b""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    source = io.TextIOWrapper(io.BytesIO(data) if isinstance(data, bytes) else io.BufferedReader(data))
    with (
        mock.patch("sys.stdin", source),
        contextlib.redirect_stdout(io.StringIO()) as stdout,
        contextlib.redirect_stderr(io.StringIO()) as stderr,
    ):
        status = main(list(map(str, words)))
    return subprocess.CompletedProcess(words, status, stdout.getvalue(), stderr.getvalue())


def out(*words, **options):
    done = run(*words, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-16-be"),
        *(CLEAN.replace(" ", delimiter).encode() for delimiter in (",", ";", "\t", ", ", "")),
        b"Hands as dealt\n\nid;c1;c2;c3;c4;c5;pot\n1;As;Ks;Qs;Js;10s;1,5\n;;;;;;\n2;9c;9d;5h;4s;2c;2,0\n",
        'who,hand,note\nRen\xe9,"As, Ks, Qs, Js, Ts","two\nlines"\n# later\nJo,9c9d5h4s2c,=1+1'.encode("cp1252"),
        "sep=;\nhole;flop\nA♠ K♠;Q♠ J♠ T♠\nhole;flop\n9♣ 9♦;5♥ 4♠ 2♣\n".encode(),
        b"name,c1,c2,c3,c4,c5\nJc,As,Ks,Qs,Js,Ts\nAd,9c,9d,5h,4s,2c\n",
        "SA SK SQ SJ S10\nC9 D9 H5 S4 C2\n",
        "c1,c2,c3,c4,c5\nSA,SK,SQ,SJ,S0\nC9,D9,H5,S4,C2\n",
        "seat,hand,took\nS2,14s 13s 12s 11s 10s,12s\nS3,9c9d5h/4s/2c,5s\n",
        "#,hole,board\n#1,As Ks Qs Js Ts,N/A\n# a comment, As Ks\n#2,9c 9d,5h 4s 2c\n",
        "hand,cards\n1,As Ks Qs Js Ts\n2,9c 9d 5h 4s 2c\n",
        "| id | hand |\n|--:|:--|\n| 1 | As Ks Qs Js Ts |\n| 2 | 9c 9d 5h 4s 2c |\n",
        ",0\n0,As Ks Qs Js Ts\n1,9c 9d 5h 4s 2c\n",
        "c1,c2,c3,c4,c5,c6,c7\nAs,Ks,Qs,Js,Ts,,\n9c,9d,5h,4s,2c\n",
        "street,hand\nriver,As Ks Qs Js Ts\nflop,9c 9d 5h 4s 2c\n",
    ],
    ids=range(21),
)
def test_files_as_people_save_them(data):
    assert out("rank", stdin=data) == RANKED


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("As Ks Qx Js Ts\n" + CLEAN, "line 1: 'Qx'"),
        ("Ax Kx Qx Js Ts\n" + CLEAN, "line 1: 'Ax'"),
        ("As,Ks,Qs,Js,Tx\n", "line 1: 'Tx'"),
        ("a,b,c\nAs,Ks,Zz\n2c,3c,4c\n", "line 2: 'Zz'"),
        (CLEAN * 150 + "\nAs As\n", "line 302: duplicate"),
        ("id,hand\n1,As Kd\n2,\n", "line 3 has no cards"),
        ("hand\nmucked\n" + CLEAN, "line 2: 'mucked'"),
        ("id,hand\n1,\n2,As Kd\n", "line 2 has no cards"),
        ("hero,villain\nAs Kd,Qh Qs\n", "'hero' and 'villain'.*--columns"),
        ('hand,note\nAs Kd,"oops\nQh Qs,fine\n', "line 2: a quote"),
        ("51,50,49\n", "no cards"),
        ("hand,board\nAKs,2h 3h 4h\n", "line 2: 'AKs'"),
        ("hand,board\n-,2h 3h 4h\n", "line 2: column 'hand' needs cards"),
        ("hand,board\nAs Ks,2h 3h 4h\n,2h 3h 4h\n", "line 3 has no cards"),
        ("card1,card2\nAs,Ks\nQd,\n", "line 3: column 'card2' needs cards"),
        ("As,Ks,Qs\nAs,,Qs\n", "line 2: column 2 needs cards"),
        ("id,hand\n#1,As Ks\n#2,As Kx\n", "line 3: 'Kx'"),
        ("1,mucked\n2,As Kd\n", "line 1: 'mucked'"),
        ("As Ks Qs shown at the showdown\nAs Kd\n", "line 1: 'shown'"),
        ("AKs\nAs Kd\n", "line 1: 'AKs'"),
        ("SA HK\nAs Kd\n", "line 1: .* only if a heading"),
        ("street,hand\nflop,mucked\nriver,As Ks\n", "line 2: 'mucked'"),
        ("hand,note\nAs Ks,fine\nAs,Ks,fine\n", "line 3: 'Ks' is in column 'note'"),
        ("c1,c2,took\nAs,Ks,5s\n", "'took' all hold cards"),
        ("hand,won\nAs Ad,5\nTotal,5\nKs Kd,1\n", "line 3 is not a hand"),
        ("", "no cards"),
        ("As Kd\n" + "x" * 70_000, "line 2 is longer"),
        (("As," * 20_000 + "\n") * 200, "line 1 has 20,001 columns, and the limit is 4,096"),
        ("As,Kd\n" * 300 + "As,Kd" + "," * 20_000, "line 301 has 20,002 columns"),
        ("As,Kd\n" * 300 + '"\n",' * 300_000, "line 301 starts a row longer"),
        ("\0\0\0\0\0\1\2" * 9, "not text.*save it as UTF-8"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_names_the_line_and_leaves_the_output_alone(tmp_path, text, named):
    source, target = tmp_path / "hands.csv", tmp_path / "out.csv"
    source.write_text(text)
    target.write_text("old")
    done = run("rank", "--file", source, "--output", target)
    assert done.returncode == 2
    assert re.search(f"hands.csv: .*{named}", done.stderr)
    assert (target.read_text(), len(list(tmp_path.iterdir()))) == ("old", 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("before", [0, 400])
@pytest.mark.parametrize("ending", ["", "\r\n", "\r\n\x1a"])
def test_a_kept_name_keeps_its_letters_wherever_it_first_appears(encoding, before, ending):
    text = "hand,name\r\n" + f"As Ks,{'x' * 200}\r\n" * before + "As Ad,José" + ending
    found = out("rank", "--keep", stdin=text.encode(encoding)).splitlines()
    assert (len(found), found[-1]) == (before + 1, "As Ad  Pair of aces  José")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_pipe_may_bring_one_byte_at_a_time(encoding):
    class Trickle(io.RawIOBase):
        data = io.BytesIO("name,hand\r\nJosé,As Ad\r\nZoë,Ks Kd\r\n".encode(encoding))

        def readable(self):
            return True

        def readinto(self, buffer):
            return self.data.readinto(memoryview(buffer)[:1])

    assert out("rank", "--keep", stdin=Trickle()) == "As Ad  Pair of aces  José\nKs Kd  Pair of kings  Zoë\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_change_of_encoding_stops_only_a_run_that_would_copy_it(newline):
    start = "name,hand\nZoë,A♠ K♠\n" + f"{'x' * 200},As Ks\n" * 400
    data = start.replace("\n", newline).encode() + "José,As Ad".encode("cp1252")
    assert re.search("line 403, .* save the whole file as UTF-8", run("rank", "--keep", stdin=data).stderr)
    assert out("rank", stdin=data).endswith("As Ad  Pair of aces\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["A♠A♦", "A♠ A♦\n", "A♠️ A♦️\n", "hand\n🂡 🃁"])
def test_a_short_file_with_suit_symbols(text, encoding):
    assert out("rank", stdin=text.encode(encoding)) == "As Ad  Pair of aces\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-32"])
def test_the_first_accent_may_fall_at_the_end_of_a_block(encoding):
    for length in range(4070, 4085):
        text = f"hand,name\r\nAs Ad,{'x' * length}é\r\n" + f"Ks Kd,{'y' * 3000}\r\n" * 3
        assert out("rank", "--keep", stdin=text.encode(encoding)).splitlines()[0].endswith("xé")


@pytest.mark.parametrize("control", ["\x01", "\x0c", "\x1b", "\x7f"])
@pytest.mark.parametrize("between", [0, 100])
def test_a_control_character_does_not_sway_the_encoding(control, between):
    text = f"name,hand\na{control}b,As Ks\n" + f"{'x' * 200},As Ks\n" * between + "José,As Ad"
    assert out("rank", "--keep", stdin=text.encode("cp1252")).endswith("José\n")


def test_a_row_may_have_as_many_columns_as_the_limit():
    text = "hand" + ",n" * 4095 + "\n" + "As Ad" + ",1" * 4095
    assert json.loads(out("rank", "--keep", "--json", stdin=text))["n 4095"] == "1"


def test_output_formats(tmp_path):
    data, value = b"hero,villain\nAs Kd,Qh Qs\n", pe.evaluate("Qh Qs")
    out("rank", "--columns", "villain", "-o", tmp_path / "out.csv", stdin=data)
    expected = f"hand,value,category,description\nQh Qs,{value},pair,Pair of queens\n"
    assert (tmp_path / "out.csv").read_text() == expected
    assert json.loads(out("rank", "--columns", "2", "--format", "jsonl", stdin=data))["value"] == value


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_a_line_of_exactly_the_limit_is_read(ending):
    assert out("rank", stdin=("As Kd".ljust(65_536) + ending).encode()).startswith("As Kd")
    assert "line 1 is longer" in run("rank", stdin=("As Kd".ljust(65_537) + ending).encode()).stderr


@pytest.mark.parametrize("before", [1, 300])
@pytest.mark.parametrize(
    ("heading", "usual", "odd", "last"),
    [
        ("", "As,Ks,Qs,Js,9d", "As,Ks,Qs,Js,9d,Tx,2c", None),
        ("", "As,Ks,Qs,Js,9d", "As,Ks,Qs,Js,9d,Ts,2c", "Royal flush"),
        ("", "As Ks", "As Ks,Qd Qc", None),
        ("", "1,As Ks,won", "Qd,As Ks,won", None),
        ("hand,shared\n", "As Ks,-", "As Ks,Qs Js Ts", None),
        ("hand,shared\n", "As Ks,none yet", "As Ks,Qs Js Ts", None),
        ("hand,community\n", "As Ks,-", "As Ks,Qs Js Ts", "Royal flush"),
        ("hand,board\n", "As Ks,", "As Ks,Qs Js Tx", None),
        ("hand,took\n", "As Ks,12s", "As Ad,5s", "Pair of aces"),
        ("name,hand\n", "Ann,As Ks", "JC,As Ad", "Pair of aces"),
    ],
)
def test_an_odd_row_fares_alike_early_and_late(before, heading, usual, odd, last):
    done = run("rank", stdin=heading + f"{usual}\n" * before + odd)
    assert done.returncode == (0 if last else 2)
    assert not last or (done.stdout.endswith(last + "\n") and done.stdout.count("\n") == before + 1)


@pytest.mark.parametrize("text", ["hand,won\nAs Ad,5\nTotal,5\n", "```\nAs Ad\n```\n", "```\nAs Ad\nTotal: 1\n```"])
def test_a_closing_row_is_skipped_with_a_note(text):
    done = run("rank", stdin=text)
    assert (done.returncode, done.stdout) == (0, "As Ad  Pair of aces\n")
    assert "skipped line 3" in done.stderr


def test_chosen_columns():
    assert out("rank", "--columns", "2,3", stdin="7 As Ad Ks\n") == "As Ad  Pair of aces\n"
    assert out("rank", "--columns", "a,c", stdin="a b c\nSA Kd DA\n") == "As Ad  Pair of aces\n"
    for chosen in ("1", "hand"):
        assert out("rank", "--columns", chosen, stdin="hand\nAs Ad\n") == "As Ad  Pair of aces\n"
    for text in ("As,Ad\n", "As Ad\n", "As,Ad,Ah\n" * 300 + "As,Ad\n"):
        assert "the row has only 2" in run("rank", "--columns", "1,3", stdin=text).stderr


def test_a_game_ranks_by_its_own_rules():
    for text in ("hand,board\nAs Kd Qc Jh,2s 5s 8s 9s 3d\n", "As Kd Qc Jh 2s 5s 8s 9s 3d\n"):
        assert "Ace high" in out("rank", "--game", "omaha", stdin=text)
    assert "--game omaha" in run("rank", stdin="hand,board\nAs Kd Qc Jh,2s 5s 8s 9s 3d\n").stderr
    row = json.loads(out("rank", "-g", "omaha-hi-lo", "--json", stdin="board,hand\n3s 5s 8s,As 2d Qc Jh\n"))
    game = pe.game("omaha-hi-lo")
    assert [row["value"], row["low_value"]] == [
        game.evaluate("As 2d Qc Jh", "3s 5s 8s", side=side) for side in game.sides
    ]
    assert "line 1: the hole has 2" in run("rank", "-g", "omaha", "--board", "2c 3c 4c", stdin="As Kd\n").stderr


def test_kept_columns_stay_text():
    text = 'id,hand,value,=note\n1,As Ad,-5,"=HYPERLINK(""x"")"\n2,Ks Kd,+1.5,@a\x1b,more\n'
    rows = list(csv.reader(io.StringIO(out("rank", "--keep", "--format", "csv", stdin=text))))
    assert [row[4:] for row in rows] == [
        ["id", "value 2", "'=note", "column 5"],
        ["1", "-5", '\'=HYPERLINK("x")', ""],
        ["2", "+1.5", "'@a\x1b", "more"],
    ]
    last = json.loads(out("rank", "--keep", "--json", stdin=text).splitlines()[1])
    assert (last["value 2"], last["=note"], last["column 5"]) == ("+1.5", "@a\x1b", "more")
    assert out("rank", "--keep", stdin=text).endswith("Pair of kings  2  +1.5  @a\\x1b  more\n")


def test_a_format_that_we_do_not_write_is_refused(tmp_path):
    for name in ("out.xlsx", "out.CSV.GZ", "out.parquet"):
        assert "we do not write" in run("rank", "-o", tmp_path / name, stdin=CLEAN).stderr
    assert not list(tmp_path.iterdir())
    out("rank", "-o", tmp_path / "out.tsv", stdin=CLEAN)
    assert (tmp_path / "out.tsv").read_text().startswith("hand\tvalue\t")


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ('id,hero,villain,board\n22,AhKh,"QQ+,AKs",2h7h9c\n55,15%,JsJd,-\n', []),
        ("AhKh;QQ+,AKs;2h 7h 9c\n15%;JsJd;\n", []),
        ("Spots\n\nme\tyou\tflop\tturn\nAh Kh\tQQ+,AKs\t2h7h9c\t\n15%\tJsJd\t\t\nTotal\t2\n", []),
        ("b;x;a;board\nQQ+,AKs;2c2d;AhKh;2h7h9c\nJsJd;2c2d;15%;\n", ["--columns", "a,b,board"]),
    ],
)
def test_a_file_of_spots(text, more):
    done = run("equity", "--file", "-", "--json", *more, stdin=text)
    expected = [pe.equity(["AhKh", "QQ+,AKs"], "2h7h9c"), pe.equity(["15%", "JsJd"])]
    assert [json.loads(line)["equity"] for line in done.stdout.splitlines()] == [list(one.equity) for one in expected]


def test_spots_as_a_table():
    text = "hero,villain,board,dead,note\nKsKd9h8h,AA,Kh7h2c3dJs,Ac,=x\nKsKd9h8h,,Kh7h2c3dJs,,\n"
    words = ["equity", "QsQdTsTd", "-f", "-", "-g", "omaha", "--format", "csv", "--keep"]
    first, second = csv.DictReader(io.StringIO(out(*words, stdin=text)))
    expected = pe.equity(["KsKd9h8h", "AA", "QsQdTsTd"], "Kh7h2c3dJs", "Ac", "omaha").equity
    assert tuple(float(first[f"{seat}_equity"]) for seat in ("hero", "villain", "seat_2")) == expected
    assert (first["note"], second["villain"], second["villain_equity"], second["hero_equity"]) == ("'=x", "", "", "1.0")


@pytest.mark.parametrize(
    ("text", "game", "named"),
    [
        ("hero,villain,board\nAhKh,QQ+,AKs,2h7h9c\n", "holdem", "line 2: .* put quotes"),
        ("hero,villain,bb\nAhKh,QQ+,22+\n", "holdem", "--columns"),
        ("hero,villain\nAhKh,QQ+\nAhKh,QX\nAhKh,QZ\n", "holdem", "line 4: seat 1"),
        ("hero,villain\n,QQ+\n", "holdem", "line 2: column 'hero'"),
        ("AsKsQdJd,9h8h7c6c,2h3h4c\n", "omaha", "add a first line"),
    ],
)
def test_a_bad_file_of_spots(text, game, named):
    done = run("equity", "-f", "-", "-g", game, stdin=text)
    assert done.returncode == 2
    assert re.search(named, done.stderr)
