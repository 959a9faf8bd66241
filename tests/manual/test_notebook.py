"""Checks the HTML that results show in a notebook."""

import base64
import pickle
import re
from xml.etree import ElementTree

import pytest

import pokereval as pe

HOLDEM, BOARD = pe.game("holdem"), "2c 7d 9h Js 3s"
MARKUP = '<img src="x">&amp;'


def parsed(thing):
    """Returns the HTML parsed as XML, because an XML parser refuses tags that do not match."""
    return ElementTree.fromstring(thing._repr_html_().replace("<br>", "<br/>").replace("&emsp;", " "))


def text_of(thing):
    return "".join(parsed(thing).itertext())


def cards_in(thing):
    return [span.get("title") for span in parsed(thing).iter("span") if span.get("title")]


def test_hands_deals_and_showdowns_show_their_cards():
    assert cards_in(pe.Card("Td")) == ["Td"]
    assert cards_in(pe.ranking("high", jokers=1).best_hand("As Jk")) in (
        ["As", "Jk", "As", f"A{suit}"] for suit in "cdh"
    )
    result = HOLDEM.showdown(["As Ad", None, "Ks Kd"], runs=[BOARD, "Kc 7d 9h Js 3s"], bets=[6, 2, 6])
    assert cards_in(result) == f"{BOARD} Kc 7d 9h Js 3s As Ad Ks Kd".split()
    assert all(line.strip() in text_of(result) for line in str(result).splitlines())
    deal = HOLDEM.deal(2, seed=1)
    assert cards_in(deal) == list(map(str, deal.board + deal.hands[0] + deal.hands[1]))


def test_users_text_stays_text():
    game = pe.Game(MARKUP, hole=2, board=5, splits=[{"name": name, "ranking": "high"} for name in ("a", "b")])
    table = game.start([9, 9], ante=1, names=[MARKUP, "South"])
    things = [game.showdown(["As Ad", "Ks Kd"], BOARD, names=[MARKUP, "South"]), game.deal(2), table.copy()]
    while table.choice:
        table.act()
    for thing in [*things, table]:
        assert MARKUP in text_of(thing)
        assert "<img" not in thing._repr_html_()


def test_equity_is_a_bar_for_each_seat():
    result = pe.equity(["AhKh", "AsKd", None], "2h 7h 9c", bets=[5, 5, 1])
    widths = [float(width) / 100 for width in re.findall(r"width:([\d.]+)%", result._repr_html_())]
    assert widths[::2] == pytest.approx(result.win, abs=1e-4)
    assert [a + b for a, b in zip(widths[::2], widths[1::2])] == pytest.approx(result.equity, abs=2e-4)
    assert f"{result.chips[0]:.1f}" in text_of(result)


def test_outs_are_grouped_by_their_leaders():
    outs = pe.outs(["As2dQcJc", "KhKd9s9c"], "4h7dKsTc", "omaha-hi-lo")
    assert sorted(cards_in(outs)) == sorted(map(str, outs))
    assert all(words in text_of(outs) for words in ("Leads high", "Leads low", "Seat 1Seat 01640.0%", "Nobody"))


def test_a_range_is_a_grid():
    cells = [div.get("title") for div in parsed(pe.Range("QQ+,AKs:0.5,AsKd")).iter("div") if div.get("title")]
    assert len(cells) == 169
    assert cells[:2] + cells[13:15] + cells[-1:] == ["AA: 100%", "AKs: 50%", "AKo: 8%", "KK: 100%", "22: 0%"]
    assert "0 of the 2-card hands" in text_of(pe.Range())
    assert "864 of the 4-card hands" in text_of(pe.Range("AA$ds", "omaha"))
    assert len(cards_in(pe.Range("*", "omaha-6"))) == 12 * 6


def test_a_table_shows_what_the_player_to_act_sees():
    table = HOLDEM.start([50, 50], blinds=(1, 2), seed=1)
    assert cards_in(table) == ["face down", "face down", *map(str, table.choice.hand)]
    assert "call 1" in text_of(table)
    folded = table.copy()
    folded.act("fold")
    assert cards_in(folded) == ["face down"] * 2
    while table.choice:
        table.act()
    assert len(set(cards_in(table))) == 9


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_every_game_shows_at_every_kind_of_choice(game):
    table, seen = game.start([50] * game.players[0], ante=1, dead_money=4, seed=1), set()
    while choice := table.choice:
        if choice.kind not in seen:
            seen.add(choice.kind)
            known = [*choice.board, *choice.markers, *(card for event in choice.events for card in event.cards)]
            assert set(cards_in(table)) <= {"face down", *map(str, known + list(choice.hand))}
        table.act()
    assert "the hand is over" in text_of(table)
    assert all(map(text_of, table.showdowns))


def test_the_grid_pickles_as_a_plain_figure():
    figure = pytest.importorskip("matplotlib.figure")
    assert type(pickle.loads(pickle.dumps(pe.plot_grid([0.5] * 1326)))) is figure.Figure


@pytest.mark.slow
def test_in_a_real_kernel(tmp_path):
    nbclient, nbformat, *_ = map(pytest.importorskip, ("nbclient", "nbformat", "ipykernel", "matplotlib"))
    shown = [
        "import pokereval as pe; pe.best_hand('As Kd')",
        f"pe.game('holdem').showdown(['As Ad', 'Ks Kd'], '{BOARD}')",
        "pe.equity(['AA', 'KK'])",
        "pe.game('holdem').start([9, 9], blinds=(1, 2))",
        "pe.Range('15%')",
        "pe.plot_grid(pe.combo_equity('AA'))",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, shown)))
    nbclient.execute(notebook, cwd=tmp_path, timeout=120)
    *pages, picture = [cell.outputs[-1].data for cell in notebook.cells]
    assert all(page["text/html"].startswith("<div") for page in pages)
    assert base64.b64decode(picture["image/png"]).startswith(b"\x89PNG")
