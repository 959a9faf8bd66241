"""Macros, braces, spans in brackets and the further rank variables; and the limits on long ranges."""

import itertools
import random
import warnings

import numpy as np
import pytest
from helpers import all_hands

import pokereval as pe


def omaha(hands):
    return pe.Range(hands, game="omaha")


@pytest.mark.parametrize(
    ("text", "same"),
    [("RONP", "*!RR"), ("EEFF", "RROO"), ("AKRP", "AK!RR"), ("{****}", "*!RR"), ("{AKQJ}", "AKQJ"), ("{AA}", "none"),
     ("{AsAd}", "AsAd"), ("{[A-Q][A-Q]}", "AK,AQ,KQ"), ("A{[A-Q][K-Q]}", "AAK,AAQ,AKQ"), ("{$W$W$W$W}", "$W$W$W$W$np"),
     ("{A[K+]}{A[Q+]}", "AAKK,AAKQ"), ("{R[K+]}R", "RRK!KK,RRA!AA,KKAA,RRKK!KKK,RRAA!AAA,KKKA,AAAK"),
     ("[KK-QQ][33-22]", "KK33,KK22,QQ33,QQ22"), ("A[QQ+]", "AQQ,AKK,AAA"), ("[AxKx-AxQx]2", "AxKx2,AxQx2"),
     ("[99-88][T-9]", "99T,999,88T,889"), ("[543-]A", "A543,A432"), ("$B", "A,K,Q,J"), ("$M", "T,9,8,7"),
     ("$Z", "6,5,4,3,2"), ("$L", "A,8,7,6,5,4,3,2"), ("$N", "K,Q,J,T,9"), ("$F", "K,Q,J"), ("$R", "A,K,Q,J,T"),
     ("$W", "A,2,3,4,5"), ("AA$Ls$ds", "AA[A,8-2]s:xxyy"), ("$b$b", "$B$B"), ("AK$s", "AK:xx"), ("AK$o", "AK:xy"),
     ("AA$NT", "AA!RRR"), ("$0g", "AKQJ-"), ("$1G$ds", "(AKQT-,AKJT-,AQJT-):xxyy"), ("A:$2g", "AKQ9,AKT9,AJT9")],
)  # fmt: skip
def test_forms(text, same):
    assert omaha(text) == omaha(same)


def test_a_variable_for_every_card():
    assert pe.Range("RONPEF", "omaha-6") == pe.Range("*!RR", "omaha-6")
    assert len(pe.Range("RwOxNyPz", "badugi")) == len(pe.Range("{wxyz}", "badugi")) == 13 * 12 * 11 * 10


@pytest.mark.parametrize(
    ("text", "named"),
    [("15%6h", "6h, the six-handed"), ("5%-10%6h", "6h, the six-handed"), ("$FI25", r"\$FI25, a preset"),
     ("$3b10i", r"\$3b10i, a preset"), ("AA|K", "streets of a stud hand"), ("{AK", "brace is never closed"),
     ("A{K{Q}}", "'{' is out of place"), ("A{}", "'}' is out of place"), ("[KK-TT]s", "a suit cannot follow"),
     ("[KK-TT]22+", "part of another span"), ("[AK]", "a list holds"), ("[KK-TT][55-22]A", "only 4 cards"),
     ("A$0g", r"write :\$0g"), ("(AA)$B", "one card of a pattern")],
)  # fmt: skip
def test_what_is_refused_is_named(text, named):
    with pytest.raises(pe.RangeError, match=named):
        omaha(text)


def test_a_span_that_other_tools_read_otherwise_warns():
    for text, offered in (("T8+", "T8,J9,QT,KJ,AQ"), ("Qx10x+", "QxTx,KxJx,AxQx"), ("22[KJ+]", "KJ,AQ")):
        with pytest.warns(UserWarning, match=f"write {offered}$"):
            omaha(text)
    with warnings.catch_warnings(action="ignore"):
        assert omaha("T8+") == omaha("T8,T9")
    with warnings.catch_warnings(action="error"):
        assert omaha("AJ+,TT+,T98+,T8-")


@pytest.mark.parametrize("game", ["tahoe", "omaha", "omaha-6"])
def test_long_text_of_whole_hands_reads_back(game):
    rng, size = np.random.default_rng(0), pe.game(game).hole
    hands = np.argsort(rng.random((60_000, 52)))[:, :size]
    made = pe.Range.from_hands(
        hands, rng.choice([1, 1e-30, 1e30], len(hands)) * rng.integers(1, 900, len(hands)) / 7, game=game
    )
    assert pe.Range(str(made), game) == made


def test_runs_of_whole_hands_mean_what_their_parts_do():
    rng = random.Random(0)
    hands = [rng.choice(["", " "]).join(map(str, pe.cards(hand))) for hand in all_hands(4, range(32, 40)).tolist()]
    parts = [rng.choice(hands * 3 + ["TT", "JJ!T"]) + rng.choice(["", "@0", "@50", "@2.5e1%"]) for _ in range(900)]
    text = "".join(part.replace("T", rng.choice(["T", "t", "10"])) + rng.choice([",", "; ", "\n"]) for part in parts)
    assert omaha(text) == omaha(parts) == omaha(f"({','.join(parts)})")
    assert omaha(f"({','.join(hands)})!TT@50") == omaha(hands) * 0.5 - "TT"
    for bad, named in (("AsAsKdKh", "As is there twice"), ("AsAdKdKh@1e200", "a weight")):
        with pytest.raises(pe.RangeError, match=f"line 21, .*{named}"):
            omaha("\n".join([*hands[:20], bad, *hands]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "count"), [("AsKsQd,", 60_000), ("AsKsQdJd,\t", 270_725), ("AsKsQdJd," * 6 + "AA,", 20_000)]
)
def test_long_text_that_a_release_read_still_opens(part, count):
    assert omaha(part * count) == omaha(part)


@pytest.mark.parametrize(
    ("game", "make", "named"),
    [("omaha", lambda: "AA," * 290_000, "110,000 patterns"), ("omaha", lambda: "AsKsQdJd," * 300_001, "300,000 parts"),
     ("omaha", lambda: "(" * 30 + "A@5," * 9000 + "K" + "):A" * 30, "110,000 patterns"),
     ("omaha", lambda: "[" + "[]," * 2_000_000 + "[]]", "for JSON"),
     ("omaha", lambda: [(0, 1, 2, 3)] * 270_726, "entries"),
     ("omaha", lambda: '{"AA": "' + "1" * 1_000_000 + 'x"}', "must be a number"),
     ("omaha-6", lambda: ",".join(f"RxOyNz{rank}" for rank in "AKQJT98765432" * 4), "too long"),
     ("omaha-6", lambda: ",".join(map("".join, itertools.product("AKQJT98765432", repeat=4))), "too long")],
)  # fmt: skip
def test_limits(game, make, named):
    with pytest.raises(pe.RangeError, match=named):
        pe.Range(make(), game)
