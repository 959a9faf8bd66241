"""Checks that the manual is true: its examples run, and its lists of games and public names are complete.

Run this file as a script to rewrite the table of games in docs/games.md.
"""

import doctest
import re

import pytest
from helpers import ROOT

import pokereval as pe

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def games_table():
    """Returns the catalogue as the Markdown table that ends docs/games.md."""

    def counts(count):
        return "any" if count is None else "-".join(map(str, count)) if isinstance(count, tuple) else str(count)

    rows = [
        [f"`{game.name}`", *map(counts, (game.hole, game.board, game.use)), ", ".join(game.sides), game.summary]
        for game in pe.games()
    ]
    heading = [["Game", "Hole", "Board", "Use", "Sides", "Summary"], ["---"] * 6]
    return "".join(f"| {' | '.join(row)} |\n" for row in heading + rows)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_give_what_they_show(page, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    if "plot_grid(" in text:
        pytest.importorskip("matplotlib")
    if "import pandas" in text:
        pytest.importorskip("pandas")
    monkeypatch.chdir(tmp_path)
    for name, content in re.findall(r"```toml\n# (\S+\.toml)\n(.*?)```", text, re.S):
        (tmp_path / name).write_text(content, "utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {"pe": pe}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_table_of_games_is_the_catalogue():
    advice = "The table is out of date. Run: PYTHONPATH=tests .venv/bin/python tests/manual/test_docs.py"
    assert (ROOT / "docs/games.md").read_text("utf-8").endswith(games_table()), advice


def test_every_public_name_is_in_the_reference():
    listed = [name for page in PAGES for name in re.findall(r"^::: pokereval\.(\S+)", page.read_text("utf-8"), re.M)]
    assert sorted(listed) == sorted(
        {*pe.__all__, "typing", *(f"interop.{n}" for n in pe.interop.__all__)} - {"interop"}
    )


if __name__ == "__main__":
    page = ROOT / "docs/games.md"
    page.write_text(page.read_text("utf-8").partition("| Game | Hole |")[0] + games_table(), "utf-8", newline="\n")
