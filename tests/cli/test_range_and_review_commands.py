"""The commands range and review, and outs in a split-pot game."""

import json
import re

import pytest

import pokereval as pe
from pokereval._cli.main import main

NAMES = ["[bold]$x^$[/bold]", "_Zoë\x1b[2J"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(words) == status
        return capsys.readouterr()

    return run


def all_in(seed, names=NAMES):
    table = pe.game("holdem").start([100, 100], blinds=(1, 2), names=names, seed=seed)
    table.act("all-in")
    table.act("call")
    return table


def write_hands(path, texts):
    path.write_text("".join(f"[{number}]\n{text}\n" for number, text in enumerate(texts, 1)), "utf-8")


def test_outs_shows_both_sides(run):
    lines = run("outs", "As2dQcJc", "KhKd9s9c", "-b", "4h7dKsTc", "-g", "omaha-hi-lo").out.splitlines()
    assert re.split(r"\s\s+", lines[0]) == ["Leads high", "Leads low", "Outs", "After", "Chance"]
    assert any(re.fullmatch(r"KhKd9s9c +As2dQcJc +16 +8s .* 3c +40.0%", line) for line in lines)


def test_range(run, tmp_path):
    text = run("range", "99+,AQ+", "--board", "Kh9h4c").out
    assert "68 combos, 5.1% of all hands\nNot blocked: 58 combos" in text
    assert re.search(r"top-pair +12 +20\.7% +41\.4% +[█#]{4}\n", text)
    (tmp_path / "open.txt").write_text("99+,AQ+")
    found = json.loads(
        run("range", "@open.txt", "-b", "Kh9h4c", "--where", "top-pair+", "--dead", "AhQh", "--json").out
    )
    hands = pe.Range("99+,AQ+").where("Kh9h4c", "top-pair+", dead="AhQh")
    assert (pe.Range(found["hands"]), found["combos"], found["grid"]["AA"]) == (hands, 18, 0.5)
    assert found["breakdown"] == hands.breakdown("Kh9h4c")
    assert json.loads(run("range", "77", "--json").out)["breakdown"] == pe.Range("77").breakdown()
    assert "0 combos" in run("range", "AA", "-b", "Kh9h4c", "--where", "set").out
    assert "--where needs a board" in run("range", "AA", "--where", "set", status=2).err
    assert "unknown label 'sets'" in run("range", "AA", "-b", "Kh9h4c", "--where", "sets", status=2).err


def test_review_adds_up_each_player_and_reports_what_it_skips(run, tmp_path):
    tables = [all_in(1), all_in(2, NAMES[::-1]), all_in(3)]
    good = list(map(pe.interop.to_phh, tables))
    write_hands(tmp_path / "a.phhs", [good[0], "variant = 'NT'", good[1], "actions = [oops"])
    (tmp_path / "b.phh").write_text(good[2], "utf-8")
    done = run("review", "a.phhs", "b.phh", "--json")
    found = json.loads(done.out)
    assert found["hands"] == 3
    assert [reason.split(": ")[1] for reason in found["skipped"]] == ["hand '2'", "hand '4'"]
    assert done.err.count("skipped a.phhs") == 2
    assert {player["name"] for player in found["players"]} == set(NAMES)
    for player in found["players"]:
        seats = [(table, table.names.index(player["name"])) for table in tables]
        assert player["net"] == sum(table.net[seat] for table, seat in seats)
        assert player["expected_net"] == pytest.approx(sum(table.expected_net[seat] for table, seat in seats))
        assert player["luck"] == pytest.approx(player["net"] - player["expected_net"])
    text = run("review", "a.phhs").out
    assert all(part in text for part in (NAMES[0], "_Zoë\\x1b[2J", "2 hands read, 2 skipped"))
    assert NAMES[0] not in run("review", "a.phhs", "--player", NAMES[1]).out
    assert "unknown player 'Hero'" in run("review", "a.phhs", "--player", "Hero", status=2).err


@pytest.mark.parametrize(
    ("blinds", "net"),
    [("[0.5, 2]", "100.00"), ("[\n1.00,\n2]", "100.00"), ("[0.125, 2]", "100.000"), ("[1, 2]", "100")],
)
def test_review_gives_results_in_the_units_of_the_file(run, tmp_path, blinds, net):
    text = pe.interop.to_phh(all_in(1, None)).replace("[1, 2]", blinds)
    write_hands(tmp_path / "a.phhs", [text + "\n_version = 1.2345"])
    assert re.search(rf"p1 +1 +[+-]{net} ", run("review", "a.phhs").out)
    assert re.search(r"p1 +1 +[+-]100,000 ", run("review", "a.phhs", "--scale", "1000").out)
    assert "--scale must" in run("review", "a.phhs", "--scale", "0", status=2).err


def test_review_adds_up_files_in_dollars_and_in_cents(run, tmp_path):
    table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
    table.act("fold")
    whole = pe.interop.to_phh(table)
    write_hands(tmp_path / "cents.phhs", [whole.replace("[1, 2]", "[0.10, 2]")] * 3)
    write_hands(tmp_path / "dollars.phhs", [whole])
    players = json.loads(run("review", "cents.phhs", "dollars.phhs", "--json").out)["players"]
    assert [player["net"] for player in players] == [1.3, -1.3]
    assert [player["expected_net"] for player in players] == pytest.approx([1.3, -1.3])
    errors = run("review", "cents.phhs", "--scale", "1", status=2).err
    assert all(part in errors for part in ("pass --scale 100", "no hand could be read"))


@pytest.mark.parametrize("note", ["'one line'", "'''\n[not a hand]\n'''"])
def test_review_reads_a_long_file_like_a_short_one(run, tmp_path, note):
    text = f"{pe.interop.to_phh(all_in(1))}\n_note = {note}\n# {'x' * 10_000}"
    write_hands(tmp_path / "a.phhs", [text] * 12 + ["variant = 'NT'"])
    assert "12 hands read, 1 skipped" in run("review", "a.phhs").out


def test_plots_keep_names_as_text(run, tmp_path):
    pytest.importorskip("matplotlib")
    write_hands(tmp_path / "a.phhs", [pe.interop.to_phh(all_in(seed)) for seed in range(3)])
    run("review", "a.phhs", "--plot", "net.svg")
    assert all(text in (tmp_path / "net.svg").read_text("utf-8") for text in (NAMES[0], "_Zoë\\x1b[2J", "Expected net"))
    run("range", "15%", "--plot", "range.png")
    assert (tmp_path / "range.png").read_bytes().startswith(b"\x89PNG")
    assert "png, svg, pdf" in run("review", "a.phhs", "--plot", "net.txt", status=2).err


def test_odds_names_the_side_of_a_goal_in_a_split_game(run):
    question = "odds", "As2dQcKc", "-b", "4h7dKs", "-g", "omaha-hi-lo", "--goal", "8"
    assert "8 or better for high: 100.00%" in run(*question).out
    assert "8 or better for low: 58.99%" in run(*question, "--side", "low").out
