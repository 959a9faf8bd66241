"""Tests several draws in `equity` and `odds` against a brute force that plays the documented rule."""

import pickle
from collections import Counter
from concurrent.futures import Executor, Future
from itertools import product

import pytest
from reference import JOKER, Reference
from reference_draws import Drawer, last_hands, without

import pokereval as pe

TRIPLE = "deuce-to-seven-triple-draw"
STEPS = ["deal 5 down", "draw 5", "draw 5", "draw 5"]


def numbers(text):
    return tuple(sorted(map(int, pe.cards(text))))


def shares_by_rule(reference, size, holdings, live, draws, worst_hands):
    """`holdings` has each seat's {cards: weight}, and `live` the cards that are not dead."""
    drawers = [Drawer(reference.cards, size, reference.score, reference.score(numbers(worst))) for worst in worst_hands]
    shares, total = [0.0] * len(holdings), 0.0
    for deal in product(*[seat.items() for seat in holdings]):
        givens, weight = [given for given, _ in deal], 1.0
        if Counter(sum(givens, ())) - Counter(live):
            continue
        for _, own in deal:
            weight *= own
        total += weight
        for hands, chance in last_hands(drawers, givens, without(live, sum(givens, ())), draws).items():
            scores = list(map(drawers[0].score, hands))
            for seat, score in enumerate(scores):
                shares[seat] += weight * chance * (score == max(scores)) / scores.count(max(scores))
    return [share / total for share in shares]


def assert_close(result, expected):
    for share, error, truth in zip(result.equity, result.stderr, expected):
        assert share == pytest.approx(truth, abs=4.5 * error + 1e-12)


CASES = {
    "two seats": (TRIPLE, {"name": "deuce-to-seven"}, ["7d5c4h2s", "8c6d3h2c"], "3c3d 4c 5d 6h 8d 9c Tc Kc Kd", 3,
                  ["9c8d7h6s4c", "8c7d6h5s3c"]),
    "three seats": (TRIPLE, {"name": "deuce-to-seven"}, ["7d5c4h2s", "8c6d3h2c", "7c6c3s2d"], "3c 4c 5d 8d 9c Kc Kd", 2,
                    ["9c8d7h6s4c", "8c7d6h5s3c", "7c6d5h4s2c"]),
    "badugi": ("badugi", {"name": "badugi"}, ["As2d3c", "2s4h5c", "Qh8c6d4s"], "3h 7d 9h Jd Kh Kd 5s 9c", 3,
               ["JcTd9h8s"] * 3),
    "a joker": (None, {"name": "ace-to-five", "jokers": 2}, ["As2d3c4h", "Jk2c5d6h"], "Jk 3d 4c 7c 9d Kc Kd 2h", 3,
                ["7c6d5h4s3c"] * 2),
    "two cards": (TRIPLE, {"name": "deuce-to-seven"}, ["7d4h2s", "8c7c6h4s2c"], "3c 3d 5c 5d 6c 8d 9c Kc 7h", 3,
                  ["8c7d6h5s3c"] * 2),
    "both draw": (TRIPLE, {"name": "deuce-to-seven"}, ["7d4h2s", "8c6h4s2c"], "3c 3d 5c 6c 8d 9c Kc 7h", 2,
                  ["9c8d7h6s4c"] * 2),
    "suits": ("badugi", {"name": "badugi"}, ["As", "7h6c5d4s"], "Ac 2c 2d 3c 3d 3h 4h 8d Kh", 3, ["8c7d6h5s"] * 2),
    "high": (None, {"name": "high"}, ["9h8h", "7s7d7c2d3s"], "Th Td Jh Jc 6h 6c 7h 2h Qc", 2, ["5c4d3h2sAc"] * 2),
    "two of each card": (None, {"name": "pinochle"}, ["AsAsKd", "9c9d9hTcTd"], "Ad Ad Kd Kc Qc Qc Jh 9c", 2,
                         ["9c9d9hTcTd"] * 2),
}  # fmt: skip


def ask(case, **options):
    name, ranking, seats, stub, draws, worst_hands = CASES[case]
    game = pe.game(name) if name else pe.game("ace-to-five-triple-draw").replace(low=pe.ranking(**ranking))
    if ranking["name"] in ("high", "pinochle"):
        game = pe.Game(name="draw", hole=5, board=0, high=pe.ranking(**ranking), steps=STEPS)
    reference, live = Reference(**ranking), numbers(" ".join([*seats, stub]))
    dead = without(reference.cards, live)
    result = pe.equity(seats, dead=dead, game=game, draws=draws, targets=worst_hands, seed=1, **options)
    holdings = [{numbers(seat): 1} for seat in seats]
    return result, lambda: shares_by_rule(reference, game.hole, holdings, live, draws, worst_hands)


@pytest.mark.parametrize("case", CASES)
def test_draws_follow_the_rule(case):
    sampled, by_rule = ask(case, method="sample", samples=300_000)
    expected = by_rule()
    assert_close(sampled, expected)
    result, _ = ask(case)
    assert result.exact == (case in ("two seats", "three seats", "badugi", "a joker"))
    assert_close(result, expected)


@pytest.mark.parametrize(
    "seats",
    [
        [{"7542": 1}, {"8d6c4c3h2c": 1}],
        [{"7542": 1, "7543": 0.5, "75432": 0.25}, {"8d6c4c3h": 1}],
        [{"7542": 1, "742": 0.5}, {"8d6c4c3h2c": 1}],
        [{"7432": 1}, {"7432": 1}, {"9c8d6c5c3d": 1}],
    ],
)
def test_patterns_are_the_cards_kept(seats):
    live = numbers("7d 7c 5c 4h 4c 2s 2c 3h 3c 3d 8d 6c 9c Kc" + " 5d 8h Kd" * (len(seats) > 2))
    reference = Reference("deuce-to-seven")

    def holdings(text):
        if not text.isdigit():
            return [numbers(text)]
        return [tuple(sorted(cards)) for cards in product(*[numbers(" ".join(r + s for s in "cdhs")) for r in text])]

    weighted = [{cards: weight for text, weight in seat.items() for cards in holdings(text)} for seat in seats]
    expected = shares_by_rule(reference, 5, weighted, live, 2, ["8c7d6h5s3c"] * len(seats))
    texts = [",".join(text + f"@{weight * 100:g}" * (weight != 1) for text, weight in seat.items()) for seat in seats]
    options = {"dead": without(range(JOKER), live), "game": TRIPLE, "draws": 2, "targets": 8, "seed": 1}
    result = pe.equity(texts, **options)
    assert result.exact == ("742" not in seats[0])
    assert_close(result, expected)
    assert_close(pe.equity(texts, method="sample", samples=200_000, **options), expected)


@pytest.mark.parametrize("seat", ["7d5c4h2s", "7d4h2s"])
def test_odds_follow_the_rule(seat):
    reference, stub = Reference("deuce-to-seven"), numbers("3c 3d 5d 6c 8d 9c Kc 7h")
    drawer = Drawer(reference.cards, 5, reference.score, reference.score(numbers("9c8d7h6s4c")))
    hands = last_hands([drawer], [numbers(seat)], stub, 3)
    odds = pe.odds(seat, game=TRIPLE, dead=without(range(JOKER), stub + numbers(seat)), draws=3, target=9)
    assert odds.exact == (len(seat) == 8)
    for goal, worst in ((7, "7c6d5h4s2c"), ("8 6", "8c6d5h4s3c"), ("high-card", "AcKdQhJs9c")):
        expected = sum(p for (hand,), p in hands.items() if reference.score(hand) >= reference.score(numbers(worst)))
        assert odds.at_least(goal) == pytest.approx(expected, abs=1e-12 if odds.exact else 0.002)


def test_a_draw_against_a_pat_nine():
    seats = ["7d5c4h2s", "9c8d6h4s3c"]
    result = pe.equity(seats, dead="Js", game=TRIPLE, draws=3, targets=[9, None])
    assert result.exact
    assert result.equity[0] == pytest.approx(53 / 82)
    assert "3 draws" in result.model
    assert "nine-eight-seven-six-four" in result.model
    assert "one draw" not in result.model
    assert pickle.loads(pickle.dumps(result)) == result
    assert pe.equity(seats, dead="Js", game=TRIPLE, targets=9).equity[0] == pytest.approx(2 / 7)
    assert pe.equity(seats, dead="Js", game=TRIPLE, draws=3, targets=pe.cards("9c8d7h6s4c")) == result


def test_four_seats_that_draw_one_card_are_exact():
    seats, options = ["7d5c4h2s", "8c6d3h2c", "7c6c3s2d", "8d5d4s3c"], {"game": TRIPLE, "draws": 3, "targets": 8}
    exact = pe.equity(seats, **options)
    assert exact.exact
    assert sum(exact.equity) == pytest.approx(1)
    assert_close(pe.equity(seats, method="sample", samples=100_000, seed=1, **options), exact.equity)


@pytest.mark.parametrize(("target", "side"), [(8, "low"), ("8", "low"), ("J J", "high"), ("flush", "high")])
def test_a_target_finds_its_side(target, side):
    assert (
        f"or better for {side}"
        in pe.equity(["As2s3s4s", "9c9d9h"], game="archie", draws=2, targets=target, samples=10).model
    )


def test_side_pots():
    seats, options = ["7d5c4h2s", "8c6d3h2c", None, "9c8d6h4s3c"], {"game": TRIPLE, "draws": 3}
    result = pe.equity(seats, bets=[30, 10, 0, 30], targets=[9, 8, None, None], **options)
    side_pot = pe.equity([seats[0], seats[3]], dead=seats[1], targets=9, **options)
    assert result.chips[0] == pytest.approx(30 * result.equity[0] + 40 * side_pot.equity[0])


class Pickling(Executor):
    def submit(self, function, *arguments):
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        future = Future()
        future.set_result(function(*arguments))
        return future


def test_who_runs_the_work_changes_nothing():
    options = {"game": "badugi", "draws": 3, "targets": "J", "seed": 3, "samples": 50_000}
    alone = pe.equity(["As2d", "A23"], **options)
    assert (
        alone
        == pe.equity(["As2d", "A23"], threads=2, **options)
        == pe.equity(["As2d", "A23"], executor=Pickling(), **options)
    )


@pytest.mark.parametrize(
    ("seats", "options", "message"),
    [
        (["7d5c4h2s", "9c8d6h4s3c"], {"targets": None}, "seat 0 needs a target"),
        (["7d5c4h2s", "9c8d6h4s3c"], {"targets": [9]}, "1 entries for 2 seats"),
        (["7d5c4h2s", "9c8d6h4s3c"], {"targets": "wheel"}, "cannot read the target 'wheel'.*high-card"),
        (["7d5c4h2s", "9c8d6h4s3c"], {"draws": 4}, "has 3 draws"),
        (["7d5c4h2s", "9c8d6h4s3c"], {"draws": 0}, "draws must be from 1"),
        (["7d5c4h", "9c8d6h4s3c"], {"method": "exact"}, "sample instead"),
        (["random"] * 4, {}, "could take 60 cards, but the deck has only 52"),
        (["AsKs", "QdQc"], {"game": "holdem", "targets": None}, "has no draws"),
        (["AsKs", "QdQc"], {"game": "holdem", "draws": 1}, "takes no target"),
    ],
)
def test_refusals(seats, options, message):
    with pytest.raises(pe.RuleError, match=message):
        pe.equity(seats, **{"game": TRIPLE, "draws": 3, "targets": 9} | options)
