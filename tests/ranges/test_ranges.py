"""Two-card ranges: their notation, their sources and their operations."""

import itertools
import random
import warnings

import numpy as np
import pytest

import pokereval as pe


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("QQ+", "AA KK QQ"), ("99-66", "66 77 88 99"), ("66 - 88", "66,77,88"), ("aq+", "AKs AKo AQs AQo"),
        ("K9s+", "K9s KTs KJs KQs"), ("A4s-A2s", "A2s A3s A4s"), ("JTs-87s", "87s 98s T9s JTs"), ("KQs+", "KQs"),
        ("J9o-Q10o", "J9o QTo"), ("KAs", "AcKc AdKd AhKh A♠K♠"), ("Ax", "A2+"), ("4xs", "43s 42s"), ("100%", "random"),
        ("2%", "JJ+"), ("AA:0", "none"), ("0.25(AA, KK)", "KK+:0.25"), ("[25]AA[/25]", "25%(AA)"),
        ("[QQ+, AKs]", "QQ+ AKs"), ("50% (AA)", "AA:0.5"), ("KK+:0.5,AA", "AA,KK:.5"),
        ("AKs@50", "AKs:0.5"), ("AKs @ 50%", "AKs:50%"), ("AKs:0,5", "AKs:0.5"), ("AKs:0,125,QQ", "QQ,AKs:0.125"),
        ("88:0,77:0.5", "77:0.5"), ("88:0, 77", "77"), ("88:0,77+", "77+"), ("['88:0','77']", "77"),
        ("[22,33]", "33-22"),
        ("AhKh-AhJh", "AhKh AhQh AhJh"), ("QcQd+", "QcQd KcKd AcAd"), ("AhJd+", "AhJd AhQd AhKd"),
        ("AK-QJs", "AKs KQs QJs"), ("AKo-QJ", "AKo KQo QJo"), ("AsK", "AsKs AsKh AsKd AsKc"),
        ("AsA", "AsAh AsAd AsAc"), ("A*", "AA Ax"),
        ("2s*", "2s2 2s3 2s4 2s5 2s6 2s7 2s8 2s9 2sT 2sJ 2sQ 2sK 2sA"), ("1%-2%", "QQ-JJ"), ("2%-1%", "QQ-JJ"),
        ("{ QQ+, AKs }", "QQ+,AKs"), ("(QQ+,0.5(AKs))", "QQ+,AKs:0.5"), ("55(AA)", "AA:55.0"), ("\ufeffAA", "AA"),
        ('{"QQ+": 1, "AKs": "50%", "As Kd": true}', "QQ+,AKs:0.5,AsKd"), ('[["As", "Kd"], "QQ"]', "AsKd,QQ"),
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
     "AA:nan", "AA:1e999", "0.5(", ")", "[/50]", "AKh", "AhKh-AsTs", "5%-101%", "AA@x"],
)  # fmt: skip
def test_bad_text_names_the_token(token):
    with pytest.raises(pe.RangeError) as error:
        pe.Range(f"KK, {token}")
    assert token in str(error.value)


@pytest.mark.parametrize("given", ["", [1.0] * 1325, [-1.0] * 1326, np.full(1326, np.nan), "AA," * 40_000], ids=len)
def test_other_bad_ranges(given):
    with pytest.raises(pe.RangeError):
        pe.Range(given)


def test_lists_and_mappings():
    made = pe.Range("QQ+,AKs")
    for same in (list(made), set(made), iter(made), made.hands(), ["QQ+", "AKs"], np.array(["QQ+", "AKs"]),
                 dict.fromkeys(made, 1), dict.fromkeys(np.flatnonzero(made.weights), 1),
                 str(made.weights.tolist())):  # fmt: skip
        assert pe.Range(same) == made
    assert pe.Range({"QQ+": 1, "KK:0.5": 0.5, "AA": 0}) == pe.Range("QQ,KK:0.25")
    assert pe.Range(dict(enumerate(made.weights))) == made
    with pytest.raises(TypeError, match="data frame"):
        pe.Range(pytest.importorskip("pandas").DataFrame([made.weights]))
    assert pe.Range([]) == pe.Range("none")
    for bad, error in [({1326: 1}, pe.RangeError), ({"AA": -1}, pe.RangeError), ({"AA": "1"}, TypeError),
                       ([(0, 0)], pe.CardError), ({0.5, 1.0}, TypeError), (itertools.repeat("AA"), pe.RangeError),
                       (itertools.repeat((0, 1)), pe.RangeError), ('{"AA": {"raise": 1}}', pe.RangeError)]:  # fmt: skip
        with pytest.raises(error):
            pe.Range(bad)


@pytest.mark.parametrize(
    ("text", "readings"), [("QQ:0,75", "0.75.* hand 75"), ("QQ+, 55 (AKs)", "hand 55 or a weight")]
)
def test_text_with_two_readings_gives_both(text, readings):
    with pytest.raises(pe.RangeError, match=readings):
        pe.Range(text)


@pytest.mark.parametrize(
    ("text", "same", "offer"),
    [("QQ+,AQo:50", "QQ+,AQo:50.0", ":50%"), ("QQ+,50(AQo)", "QQ+,AQo:5e1", ":50%"), ("98s+", "98s", "AKs-98s"),
     ("QJ+:0.5", "QJ:0.5", "AK-QJ")],
)  # fmt: skip
def test_doubtful_text_keeps_its_meaning_with_a_warning(text, same, offer):
    for call in (pe.Range, lambda text: pe.equity([text, "22"]), lambda text: pe.equity([text, "22"])):
        with pytest.warns(UserWarning, match=offer) as caught:
            found = call(text)
        assert caught[0].filename == __file__
        with warnings.catch_warnings(action="error"):
            assert found == call(same)
            assert pe.Range("QQ:50,KK:20") == pe.Range(str(pe.Range("QQ:50,KK:20")))


def test_text_that_also_reads_as_cards_is_in_a_range():
    assert ["AsKs,QsQd" in pe.Range("random"), "AsKs QsQd" in pe.Range("AKs"), "JK" in pe.Range("KJ")] == [1, 0, 1]
    with pytest.raises(pe.CardError):
        _ = "As Ks Qs" in pe.Range("random")


def test_repr_is_short():
    assert repr(pe.Range("QQ+,AKs:0.5")) == "Range('QQ+,AKs:0.5')"
    assert repr(pe.Range(np.arange(1326.0))) == "<Range: 1,325 of the 2-card hands>"
