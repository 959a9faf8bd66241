"""The command as a separate process: its main subcommands, its errors, and failures of its streams."""

import json
import os
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from helpers import python

import pokereval as pe
from pokereval._cli.main import main

CLEAN = "As Ks Qs Js Ts\n9c 9d 5h 4s 2c\n"


def run(*words, **options):
    done = python("-m", "pokereval", *words, check=False, **options)
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done


def out(*words, **options):
    done = run(*words, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().replace("\r\n", "\n")


def test_an_older_windows_terminal_gets_its_colours_by_calls(monkeypatch, capfd):
    drawn = []
    windows = SimpleNamespace(LegacyWindowsTerm=id, legacy_windows_render=lambda parts, _: drawn.extend(parts))
    for name in ("rich._win32_console", "rich._windows_renderer"):
        monkeypatch.setitem(sys.modules, name, windows)
    monkeypatch.setattr("rich.console.WINDOWS", True)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("rich.console.get_fileno", lambda _: 1)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert main(["frequencies", "5"]) == 0
    assert "\x1b" not in capfd.readouterr().out
    assert any(part.style and part.style.bold for part in drawn)
    assert "3,744" in "".join(part.text for part in drawn)


def test_rank():
    assert out("rank", "As Ks Qs Js Ts") == "Royal flush (As Ks Qs Js Ts)\n"
    assert out("rank", "7c", "5d", "--jokers", "1", "4h 3s Jk", "-r", "2-7") == "Seven-five low (7c 5d 4h 3s Jk=2s)\n"
    found = json.loads(out("rank", "Kc Jd Th 9s 2c", "--wild", "2", "--specials", "tigers,skeet", "--json"))
    assert (found["category"], found["plays_as"][-1][0]) == ("big-tiger", "8")
    assert out("rank", "9c 4d 3h 2s Ac", "-r", "razz", "--qualifier", "8") == "No qualifying hand\n"


def test_showdown():
    words = ["showdown", "--game", "omaha-hi-lo", "--board", "3c 7d 8h Ks 9c", "As 2d Kh Kd", "-", "Ac 2h Qs Jd"]
    assert "Seat 0 wins for high: Three of a kind, kings" in out(*words)
    assert json.loads(out(*words, "--bets", "10,4,30", "--json"))["payouts"] == [18, 0, 26]
    words = ["showdown", "-g", "pig", "Ac 2d 9h 9s Kc", "Ad Qc Qd Jh 9c", "--markers", "9d Kd 3c 4c 5c"]
    assert json.loads(out(*words, "--declared", "high,high", "--json"))["shares"] == ["0", "1"]


def test_frequencies():
    assert json.loads(out("frequencies", "three-card", "--json"))["counts"]["flush"] == 1096
    assert "3,744" in out("frequencies", "5", PYTHONIOENCODING="ascii")


def test_games(tmp_path):
    assert len(json.loads(out("games", "--json"))) == len(pe.games())
    assert [game["name"] for game in json.loads(out("games", "grid", "--json"))] == ["glass-house", "window-pane"]
    assert "[ 1] [ 3] [ 5]" in out("games", "the big h")
    path = tmp_path / "mine.toml"
    path.write_text('name = "[bold]x[/] :smile: \\u001b[2J ♠"\nhole = 5\n', "utf-8")
    assert "[bold]x[/] :smile: \\x1b[2J \\u2660" in out("games", path, PYTHONIOENCODING="ascii")


def test_deal_and_simulate():
    assert json.loads(out("deal", "stud", "--players", "5", "--seed", "1", "--json"))["hands"] == [
        list(map(str, hand)) for hand in pe.game("stud").deal(5, seed=1).hands
    ]
    assert "[??] [??] [??] [??]" in out("deal", "window-pane", "--seed", "1")
    assert "scooped" in out("simulate", "holdem", "--deals", "200", "--seed", "1")


def test_equity(tmp_path):
    found = json.loads(out("equity", "Ah Kh", "QQ+", "--board", "2h7h9c", "--json", "--grid"))
    assert found["equity"] == list(pe.equity(["AhKh", "QQ+"], "2h7h9c").equity)
    assert found["grid"]["QQ"] == pytest.approx(pe.equity(["QQ", "AhKh"], "2h7h9c").equity[0])
    coloured = out("equity", "15%", "QQ+", "--board", "2h7h9c", "--grid", FORCE_COLOR="1", TERM="xterm")
    # Rich treats a pipe on Windows as an older terminal, which gets no escape codes.
    assert "\x1b[" in coloured or sys.platform == "win32"
    pytest.importorskip("matplotlib")
    out("equity", "15%", "QQ+", "--board", "2h7h9c", "--plot", tmp_path / "grid.png")
    assert (tmp_path / "grid.png").read_bytes().startswith(b"\x89PNG")


def test_an_omaha_grid_shows_the_hands_that_hold_each_two_cards():
    seats, board = ["QQ", "Ah Kh 9d 7c"], "2h7h9c3sJd"
    grid = json.loads(out("equity", *seats, "--game", "omaha", "--board", board, "--json", "--grid"))["grid"]
    assert grid["99"] == 1
    assert grid["T8s"] == pytest.approx(pe.equity(["QQTx8x", seats[1]], board, game="omaha").equity[0])
    assert grid["AKs"] == 0


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["rank", "As As"], "As appears twice"),
        (["rank", "--file", "no-such-file"], "no-such-file"),
        (["showdown", "As Ad", "Ks Kd", "--bets", "1.5,2"], "seat 0"),
        (["games", "omhaa"], "did you mean omaha"),
        (["deal", "stud", "--players", "9"], "2 to 8"),
        (["equity", "AA", "AA", "AA"], "no deal"),
    ],
)
def test_errors_are_one_line(words, named):
    done = run(*words)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, b"", 1)
    assert named in done.stderr.decode()


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("words", "status"), [("rank AsKs >&-", 0), ("frequencies 2 >&- 2>&-", 0), ("rank -f - <&-", 2)]
)
def test_closed_streams(words, status):
    assert subprocess.run(["sh", "-c", f'"$0" -m pokereval {words}', sys.executable]).returncode == status


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX pipes and signals")
@pytest.mark.parametrize("ending", ["closed pipe", "interrupt"])
def test_being_cut_short_is_quiet(tmp_path, ending):
    (tmp_path / "hands.txt").write_text(CLEAN * 20_000)
    command = [sys.executable, "-m", "pokereval", "rank", "--file", tmp_path / "hands.txt"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes) as process:
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 130 if ending == "interrupt" else 141)


BUFFERED = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
EVERY_KIND_OF_OUTPUT = [
    "--version", "rank --help", "rank AsKs", "rank AsKs --json", "games", "deal holdem", "frequencies 2",
    "showdown AsAd KsKd -b 2c7d9hJs3s", "equity AA KK -b 2c7d9hJs3s --grid", "simulate holdem -n 5",
]  # fmt: skip


def outcome(words, stdout, stderr=subprocess.PIPE):
    command = [sys.executable, "-m", "pokereval", *words.split()]
    done = subprocess.run(command, stdout=stdout, stderr=stderr, env=BUFFERED)
    return done.returncode, done.stderr


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", EVERY_KIND_OF_OUTPUT)
def test_buffered_output_to_a_full_disk(words):
    with open("/dev/full", "wb") as full:
        assert outcome(words, full) == (2, b"pokereval: standard output: No space left on device\n")
        assert words != "rank AsKs" or outcome(words, full, full) == (2, None)


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.parametrize("words", EVERY_KIND_OF_OUTPUT)
def test_buffered_output_to_a_closed_pipe(words):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        assert outcome(words, closed) == (141, b"")


def test_results_can_replace_the_file_that_they_came_from(tmp_path):
    hands = tmp_path / "hands.txt"
    hands.write_text("As Ks Qs Js Ts\n")
    assert run("rank", "--file", hands, "--output", hands).returncode == 0
    assert "Royal flush" in hands.read_text()
    assert list(tmp_path.iterdir()) == [hands]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, /proc and a POSIX shell")
def test_a_failed_read_or_write_names_its_file(tmp_path):
    source, target = tmp_path / "hands.txt", tmp_path / "out.csv"
    source.write_text(CLEAN * 500)
    assert run("rank", "-f", source, "-o", "/dev/full").stderr == b"pokereval: /dev/full: No space left on device\n"
    assert run("rank", "-f", "/proc/self/mem", "-o", target).stderr.startswith(b"pokereval: /proc/self/mem: ")
    command = ["sh", "-c", 'ulimit -f 1; "$0" -B -m pokereval rank -f "$1" -o "$2"', sys.executable, source, target]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"pokereval: {target}: File too large\n")
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize(
    "words", [["rank", "As", "--\x1b[31m"], ["\x1b[31m"], ["frequencies", "-\x1b[31m"], ["deal", "\x1b[31m.toml"]]
)
def test_bad_usage_is_not_echoed_raw(words):
    done = run(*words)
    assert done.returncode == 2
    assert b"\x1b" not in done.stderr
    assert rb"\x1b[31m" in done.stderr


def test_a_bad_backend():
    done = run("rank", "As", POKEREVAL_BACKEND="\x1bquantum")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert done.stderr.startswith(rb"pokereval: POKEREVAL_BACKEND is '\x1bquantum'")
    assert b"RuleError" in python("-c", "import pokereval", check=False, POKEREVAL_BACKEND="quantum").stderr


@pytest.mark.parametrize(
    "line", ["royalties = {{ flush = {} }}", 'payout = "match-pot"\ncap = {}', "board = [1, 2, {}]", "low = [{}]"]
)
def test_a_huge_number_in_a_game_file(tmp_path, line):
    (tmp_path / "mine.toml").write_text("hole = 5\n" + line.format("0x" + "f" * 5000))
    done = run("games", tmp_path / "mine.toml")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


def test_outs():
    words = ["outs", "AhKh", "QsQd", "--board", "2h7h9c3s"]
    assert re.search(r"AhKh +15 +As Ad Ac Ks Kd Kc Qh", out(*words))
    found = json.loads(out(*words, "--json"))["outs"]["Ac"]
    assert found == {"leaders": [0], "equity": [1, 0], "exact": True, "chance": 1 / 44, "sides": {"high": [0]}}


def test_a_range_in_a_file(tmp_path):
    (tmp_path / "range.txt").write_text("# early position\nQQ+\nAKs:0,5\n", "utf-16")
    (tmp_path / "chart.json").write_text('{"QQ+": 1,\n "AKs": 0.5}', "utf-8-sig")
    expected = list(pe.equity(["JsJd", "QQ+,AKs:0.5"]).equity)
    for name in ("range.txt", "chart.json"):
        assert json.loads(out("equity", "JsJd", f"@{tmp_path / name}", "--json"))["equity"] == expected
    done = run("equity", "AsKsQdJd", f"@{tmp_path / 'range.txt'}", "--game", "omaha")
    assert re.search("range.txt: .* line 3", done.stderr.decode())


def test_a_warning_is_one_line():
    done = run("equity", "98s+", "AA")
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 1)
    assert done.stderr.startswith(b"pokereval: warning: '98s+'")


def test_rank_by_a_game():
    assert out("rank", "-g", "omaha", "As Kd Qc Jh", "-b", "2s 5s 8s 9s 3d").startswith("Ace high")
    assert out("rank", "-g", "omaha-hi-lo", "As 2d Qc Jh 3s 5s 8s").splitlines()[1].startswith("low: Eight-five")
    assert out("rank", "-g", "omaha", "--wild", "2", "As 2d Qc Jh 3s 5s 8s").startswith("Flush")


def test_runs_antes_rake_and_names():
    words = ["showdown", "AsAd", "KsKd", "--runs", "2c7d9hJs3s,2c7d9hJsKh", "--bets", "50,50", "--antes", "0,10"]
    words += ["--rake", "4", "--names", "[b]North\x1b,South", "--royalties", "trips=2"]
    assert json.loads(out(*words, "--json"))["net"] == [1, -5]
    assert "[b]North\\x1b wins 53 for run-1" in out(*words)
    assert b"cents" in run("showdown", "AsAd", "KsKd", "--bets", "1.50,2").stderr
    assert "Five aces" in out("showdown", "AsAd", "KsKd", "-b", "2c2d2hJs3s", "--wild", "2")
    assert out("rank", "As Ad 9c 5h 3s", "--full").startswith("Pair of aces with nine-five-three")


def test_expected_chips():
    words = ["equity", "AsAd", "-", "KsKd", "-b", "2c7d9hJs", "--bets", "10,2,30"]
    assert json.loads(out(*words, "--json"))["chips"] == pytest.approx([21, 0, 21])
    assert re.search(r"South: KsKd .* 21.00", out(*words, "--names", "North East South"))
