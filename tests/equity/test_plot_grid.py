"""Tests what `plot_grid` writes in its cells, and how it colours them."""

import numpy as np
import pytest

import pokereval as pe

pytest.importorskip("matplotlib")
RED, WHITE, BLUE, GREY = [214, 96, 77], [247, 247, 247], [67, 147, 195], [208, 208, 208]


def first_cells(*arguments, **options):
    """Returns the texts and colours of AA, AKs and AQs."""
    (axes,) = pe.plot_grid(*arguments, **options).axes
    return [text.get_text().partition("\n")[2] for text in axes.texts[:3]], axes.images[0].get_array()[0, :3].tolist()


def values(aces, ace_king, rest):
    return np.where(pe.Range("AA").weights, aces, np.where(pe.Range("AKs").weights, ace_king, rest))


def test_only_shares_are_percentages():
    assert first_cells(values(1, 0, 0.5)) == (["100%", "0%", "50%"], [BLUE, RED, WHITE])
    assert first_cells(values(4.79, -4.79, 0)) == (["4.79", "-4.79", "0"], [BLUE, RED, WHITE])
    assert first_cells(values(3000, 1000, 2000)) == (["3,000", "1,000", "2,000"], [BLUE, RED, WHITE])
    assert first_cells(values(7, 7, np.nan)) == (["7", "7", ""], [BLUE, BLUE, GREY])


def test_limits_and_formats():
    shown = values(0.75, 0.25, 0.5)
    assert first_cells(shown, limits=(0.4, 0.6)) == (["75%", "25%", "50%"], [BLUE, RED, WHITE])
    assert first_cells(shown, limits=(-1, 1))[0] == ["0.75", "0.25", "0.5"]
    for form, text in [("+.2f", "+0.75"), ("${:.2f}$", "$0.75$"), (lambda value: "x" * int(4 * value), "xxx")]:
        assert first_cells(shown, format=form)[0][0] == text


def test_a_range_shows_its_weights():
    texts, colours = first_cells(pe.Range("AA,AsKs"))
    assert (texts, colours[::2]) == (["100%", "25%", ""], [BLUE, GREY])


@pytest.mark.parametrize(
    "options", [{"limits": (1, 1)}, {"limits": (0, np.inf)}, {"limits": [1]}, {"format": "%d"}, {"format": "{x}"}]
)
def test_bad_options_are_named(options):
    with pytest.raises(pe.RangeError, match=next(iter(options))):
        pe.plot_grid(values(1, 0, 0), **options)
