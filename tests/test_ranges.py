import random

import numpy as np
import pytest

import pokereval as pe


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("QQ+", "AA KK QQ"), ("99-66", "66 77 88 99"), ("66 - 88", "66,77,88"), ("aq+", "AKs AKo AQs AQo"),
        ("K9s+", "K9s KTs KJs KQs"), ("A4s-A2s", "A2s A3s A4s"), ("JTs-87s", "87s 98s T9s JTs"), ("76s+", "76s"),
        ("J9o-Q10o", "J9o QTo"), ("KAs", "AcKc AdKd AhKh A♠K♠"), ("Ax", "A2+"), ("4xs", "43s 42s"), ("100%", "random"),
        ("2%", "JJ+"), ("AA:0", "none"), ("0.25(AA, KK)", "KK+:0.25"), ("[25]AA[/25]", "25%(AA)"),
        ("[QQ+, AKs]", "QQ+ AKs"), ("50% (AA)", "AA:0.5"), ("KK+:0.5,AA", "AA,KK:.5"),
    ],
)  # fmt: skip
def test_forms(text, same):
    assert pe.Range(text) == pe.Range(same)


def test_top_percent_grows_from_the_best_hands():
    for percent in range(5, 100, 5):
        assert abs(len(pe.Range(f"{percent}%")) - 13.26 * percent) <= 6
        assert not pe.Range(f"{percent - 5}%") - f"{percent}%"
    assert str(pe.Range("random") - "99%") == "32o"


def test_sets_and_vectors():
    first, second = pe.Range("QQ+,AKs:0.5"), pe.Range("KK-JJ,AKs:0.25")
    assert [str(one) for one in (first | second, first & second, first - second)] == [
        "JJ+,AKs:0.5",
        "KK-QQ,AKs:0.25",
        "AA",
    ]
    assert ["AsAd" in first, "KsAs" in first, "AsKd" in first, "KK+" in first, "JJ+" in first] == [1, 1, 0, 1, 0]
    assert list(pe.Range("2d2c")) == [(1, 0)]
    assert np.flatnonzero(pe.Range("AsKd").weights).tolist() == [51 * 50 // 2 + 45]
    assert pe.Range(first.weights) == first
    with pytest.raises(ValueError, match="read-only"):
        first.weights[0] = 1


def test_text_round_trips():
    rng = random.Random(1)
    for density in (0.01, 0.5, 0.9, 0.99):
        made = pe.Range([rng.choice([1, 1, 1, 1, 1, 1 / 3, 1e-9]) * (rng.random() < density) for _ in range(1326)])
        assert pe.Range(str(made)) == made
    assert str(pe.Range("AKs AQs AJs A5s A4s 99 88 KQo AdTd")) == "99-88,AJs+,A5s-A4s,KQo,AdTd"


@pytest.mark.parametrize(
    "token",
    ["AKx", "AAs", "A", "AsAs", "AKs-QTs", "AKs-AQo", "AA-AK", "AK+-AQ", "AK-AQ+", "101%", "AA:-1",
     "AA:nan", "AA:1e999", "0.5(", ")", "[/50]"],
)  # fmt: skip
def test_bad_text_names_the_token(token):
    with pytest.raises(pe.RangeError) as error:
        pe.Range(f"KK, {token}")
    assert token in str(error.value)


@pytest.mark.parametrize("given", ["", [1.0] * 1325, [-1.0] * 1326, np.full(1326, np.nan), "AA," * 40_000], ids=len)
def test_other_bad_ranges(given):
    with pytest.raises(pe.RangeError):
        pe.Range(given)
