"""The limits on TOML, through the reader that takes the largest files."""

import pytest

import pokereval as pe

KEY = "a" + ".a" * 15
DOTS = "a." * 900 + "a"


def read(tmp_path, text):
    (tmp_path / "hands.phhs").write_text(text, "utf-8")
    return list(pe.interop.read_phh(tmp_path / "hands.phhs"))


@pytest.mark.parametrize(
    ("line", "count", "named"),
    [
        (f"k{{}}.{DOTS} = 1", 300, "line 1: .*16 full stops"),
        (f"[k{{}}.{DOTS}]", 300, "line 1: .*16 full stops"),
        (f"k{{}} = {{{{ {DOTS} = 1 }}}}", 300, "line 1: .*16 full stops"),
        ("k{}" + " . 'a' . \"a\"" * 9 + " = 1", 1, "16 full stops"),
        (f'k = [\n["""x"""], """\n"""]\n{DOTS} = 1', 1, "line 4: .*16 full stops"),
        (f"k{{}}.{KEY} = 1", 15_000, "tables"),
        (f"[k{{}}.{KEY}]", 15_000, "tables"),
        (f"  [[ k{{}}.{KEY} ]]", 15_000, "tables"),
        (f"k{{}} = {{{{ {KEY} = 1 }}}}", 15_000, "tables"),
        ("[k{}]", 80_000, "tables"),
        ("k{} = [" + "{{}}," * 100 + "]", 1000, "tables"),
        ("k = 1." + "1" * 70_000, 1, "65,536 characters"),
        ("k = " + "1" * 70_000, 1, "65,536 characters"),
        ('k = "' + '\\"' * 300_000, 1, "not valid TOML"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_costly_files_are_refused(tmp_path, line, count, named):
    with pytest.raises(pe.RuleError, match=named):
        read(tmp_path, "\n".join(map(line.format, range(count))))


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"""\n"{} = 1\\""""""', "'''\n'{} = 1''''", '"\\"{}"', '"x" # {}'])
def test_strings_and_comments_may_hold_anything(tmp_path, form):
    (tmp_path / "mine.toml").write_text(f"summary = {form.format(DOTS[:800])}\nhole = 2\nlow.ranking = 'razz'")
    assert pe.load_game(tmp_path / "mine.toml").sides == ("low",)


def test_floats_are_not_tables(tmp_path):
    table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
    table.act("fold")
    (found,) = read(tmp_path, pe.interop.to_phh(table) + "\n_times = [" + "1.5," * 70_000 + "]\n")
    assert found.stacks == table.stacks


@pytest.mark.parametrize("filler", ["\n" * 300_000, "[" + " " * 300_000 + "\n"], ids=["blank lines", "open bracket"])
def test_reading_hand_by_hand_does_not_hang_on_white_space(tmp_path, filler):
    table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
    table.act("fold")
    (tmp_path / "hands.phhs").write_text(f"{filler}[ 1 ]\n{DOTS} = 1\n[2]\n{pe.interop.to_phh(table)}", "utf-8")
    errors = []
    (found,) = pe.interop.read_phh(tmp_path / "hands.phhs", on_error=errors.append)
    assert found.stacks == table.stacks
    assert "hand '1': counting lines from its heading: line 2: a key has more than" in str(errors[-1])
