"""Tests ranges of three to six cards in `equity`, `outs` and `equity_many`."""

import itertools
import random
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import pokereval as pe


def by_every_deal(game, seats, board, dead):
    """Returns the first seat's equity as a mean over questions about known hands, which other tests check."""
    total = weights = 0
    gone = [*board, *dead, *(card for seat in seats if not isinstance(seat, pe.Range) for card in seat)]
    choices = [
        [(hand, seat.weight(hand)) for hand in seat.without(gone)] if isinstance(seat, pe.Range) else [(seat, 1)]
        for seat in seats
    ]
    for deal in itertools.product(*choices):
        hands, weight = [hand for hand, _ in deal], np.prod([weight for _, weight in deal])
        if len({card for hand in hands for card in hand}) == len(hands) * game.hole:
            total += weight * pe.equity(hands, board, dead, game, method="exact").equity[0]
            weights += weight
    return total / weights


def agrees(sampled, exact):
    return all(abs(a - b) < 4.5 * error for a, b, error in zip(sampled.equity, exact, sampled.stderr))


@pytest.mark.parametrize(
    "name", ["omaha", "omaha-hi-lo", "omaha-5", "omaha-6-hi-lo", "courchevel", "double-board-omaha", "tahoe", "badugi"]
)
def test_weighted_ranges_against_every_deal(name):
    game, rng = pe.game(name), random.Random(name)
    for to_come, ranges in [(0, 3), (1, 2), (2, 1)]:
        deck = rng.sample(range(52), 52)
        board = [deck.pop() for _ in range(max(0, game.board - to_come))]
        hero, dead = [deck.pop() for _ in range(game.hole)], [deck.pop() for _ in range(4)]
        hands = [[rng.sample([*deck, *hero[:2]], game.hole) for _ in range(25 // ranges + 10)] for _ in range(ranges)]
        made = [pe.Range.from_hands(some, [rng.random() for _ in some], game=game) for some in hands]
        seats = [made[0], hero, *made[1:]]
        exact = pe.equity(seats, board, dead, game)
        assert exact.exact
        assert exact.equity[0] == pytest.approx(by_every_deal(game, seats, board, dead))
        assert agrees(pe.equity(seats, board, dead, game, method="sample", samples=20_000, seed=1), exact.equity)


def by_rejection(game, ranges, board, dead):
    """Deals at random, and weighs each deal by its hands."""
    deck, size = pe.Deck(seed=1), game.hole
    deck.remove(board + dead)
    hands = np.sort(deck.deal_many(300_000, size * len(ranges)).reshape(-1, len(ranges), size)).astype(np.int64)
    places = sum(
        np.prod([hands[..., k] - j for j in range(k + 1)], axis=0) // np.prod(range(1, k + 2)) for k in range(size)
    )
    weights = np.prod([one.weights[places[:, seat]] for seat, one in enumerate(ranges)], axis=0)
    values = game.evaluate_many(hands, board)
    wins = values == values.max(axis=1, keepdims=True)
    shares = wins / wins.sum(axis=1, keepdims=True)
    mean = np.average(shares, axis=0, weights=weights)
    return mean, np.sqrt(((weights[:, None] * (shares - mean)) ** 2).sum(axis=0)) / weights.sum()


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.parametrize(
    ("name", "texts", "dead"),
    [
        ("omaha", ["A,K@30", "$ss", "*@5,RR"], ""),  # long lists, drawn together
        ("omaha", ["A,K@30", "$ss", "*@5,RR", "$np", "[T+][T+]", "*!A", "*@50,hh", "xx"], ""),  # in turn
        ("omaha", ["A", "K,Q", "*@2,cc", "$np", "xx"], "2d 2h 2s 3c 3d 3h 4c 4d 4h 5c 5d 5h 6c 6d 6h 6s 8c 8d 8h 8s"),
        ("omaha-6", ["*!A@40,K", "RR"], ""),  # too many hands to list
        ("omaha-6", ["*!AA", "RR", "*@50,K", "[T+]", "xxx,A", "[9-]", "hh,Q"], ""),
    ],
)
def test_sampling_has_no_bias(name, texts, dead):
    game, board = pe.game(name), "Kh 7h 2c 9d Js"
    ranges = [pe.Range(text, game=game) for text in texts]
    expected, errors = by_rejection(game, ranges, board, " " + dead)
    found = pe.equity(ranges, board, dead, game, method="sample", samples=3000 if len(texts) == 7 else 30_000, seed=2)
    assert np.all(np.abs(found.equity - expected) < 4.5 * np.hypot(errors, found.stderr))
    assert max(found.stderr) < 0.03


def test_a_range_too_wide_to_list_is_still_counted_exactly():
    hero, board = "Ks Kd 9h 8h 3c 4c", "Kh 7h 2c 3d Js"
    parts = [pe.Range(text, game="omaha-6") for text in ("*!A@50,AA", "*!A!K!Q", "*!A:(K,Q)", "AA")]
    whole, *equities = (pe.equity([hero, part], board, game="omaha-6", method="exact").equity[0] for part in parts)
    weights = [len(part.without(hero + board)) * weight for part, weight in zip(parts[1:], (0.5, 0.5, 1))]
    assert whole == pytest.approx(np.average(equities, weights=weights))


def test_the_error_bar_is_honest_when_ranges_draw_in_turn():
    seats = ["AA", "KK", "15%", "15%", "30%", "*@1,$ds"]
    results = [pe.equity(seats, game="omaha", method="sample", samples=1500, seed=seed) for seed in range(40)]
    spread = np.std([result.equity[0] for result in results])
    assert 0.65 < spread / np.mean([result.stderr[0] for result in results]) < 1.4


def test_narrow_and_impossible_ranges():
    result = pe.equity(["AAKKQQ", "AAKKQQ", "JJTT99"], game="omaha-6", method="sample", samples=2000, seed=1)
    assert result.equity[0] == pytest.approx(result.equity[1], abs=0.05)
    for seats, game, named in [
        (["AA"] * 3, "omaha", "no deal"),
        (["As Ad Ah 2c", "AA"], "omaha", "seat 1 has no hand"),
        (["none", "AA"], "omaha", "seat 0 is empty"),
        (["A"] * 5, "omaha-6", "no deal"),
        (["AA", "AKo"], "omaha", "seat 1: 'AKo', at character 3"),
        ([pe.Range("AA"), "random"], "stud", "give cards"),
    ]:
        with pytest.raises(pe.RangeError, match=named):
            pe.equity(seats, game=game)


def test_how_a_seat_reads():
    def equity(seat, game="omaha"):
        return pe.equity(["Ks Kd 9h 8h", seat], "Kh 7h 2c 3d Js" * (game == "omaha"), game=game).equity

    aces = pe.Range("AA", game="omaha")
    assert equity("AA") == equity(aces) == equity(aces.weights) == equity(aces.weights.astype("f4"))
    assert equity("AsAd") == pytest.approx(equity("As Ad ?? ??"))
    assert equity("AsAd,QsQd") == equity("As Ad Qs Qd")
    assert equity("AsAdQsQd,AcAhQcQh") == equity(pe.Range(["AsAdQsQd", "AcAhQcQh"], game="omaha"))
    assert equity("As 2d", "badugi") == equity("As 2d ?? ??", "badugi")
    for seat in ("As Ad Qs Qd Jd", "As Ad Qx Qd"):
        with pytest.raises(pe.CardError):
            equity(seat)
    assert pe.equity(["AhKh", pe.Range("QQ+").weights]).equity == pe.equity(["AhKh", "QQ+"]).equity


def test_outs_and_batches():
    hero, board = "Ks Kd 9h 8h", "Kh 7h 2c 3d"
    for card, out in list(pe.outs([hero, "AA"], board, "omaha").items())[::9]:
        assert out.equity == pe.equity([hero, "AA"], f"{board} {card}", game="omaha").equity
    rows = pe.Deck(seed=1).deal_many(6, 9)
    rows[0] = pe.cards("As Ah Ad 2c 3c 7d 9h Js Kd")
    for text in ("AA", "30%,$ds@10", "*!AA@50,KK"):
        expected = [
            np.nan if text == "AA" and not row else pe.equity([cards[:4], text], cards[4:], game="omaha").equity[0]
            for row, cards in enumerate(rows)
        ]
        ask = {"holes": rows[:, :4], "boards": rows[:, 4:], "game": "omaha"}
        for against in (text, pe.Range(text, game="omaha").weights, text.split(",")):
            assert pe.equity_many(**ask, against=against) == pytest.approx(expected, nan_ok=True)
        few = pe.equity_many(**ask | {"holes": np.tile(rows[:, :4], (100, 1, 1))}, against=text, samples=100, seed=1)
        assert few.mean(axis=0) == pytest.approx(expected, abs=0.025, nan_ok=True)
    three = pe.equity_many(rows[1, :4], game="omaha", opponents=3, against="30%", samples=30_000, seed=1)
    assert three == pytest.approx(
        pe.equity([rows[1, :4], *["30%"] * 3], game="omaha", stderr=0.003, seed=1).equity[0], abs=0.02
    )


def test_a_seed_gives_one_answer_wherever_it_runs():
    ask = {"seats": ["AA,KK@50", "15%", "random"], "game": "omaha", "samples": 300_000, "seed": 1}
    with ProcessPoolExecutor(2) as pool:
        assert pe.equity(**ask) == pe.equity(**ask, threads=2) == pe.equity(**ask, executor=pool)
