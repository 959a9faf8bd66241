"""Tests patterns shorter than a hand, in games with draws, against a plain count of every holding and every draw."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from reference_patterns import matches

import pokereval as pe

LOW = "deuce-to-seven"
# Few cards are left in the deck, so that every deal can be counted.
STUB = tuple(pe.cards("8c 8d 8s 6c 6d 3c 3d 2c 2d 7c 9d Kc"))


def dead_but(*live):
    return sorted(set(range(52)).difference(STUB, *map(pe.cards, live)))


def pattern(ranks, suits=""):
    slots = [(rank if rank != "*" else None, suit or None) for rank, suit in zip(ranks, suits or [""] * 6)]
    return lambda cards: matches(slots, cards)


def keeping(ranks, suits=""):
    return lambda cards: len(cards) == len(ranks) and pattern(ranks, suits)(cards)


def either(*rules):
    return lambda cards: any(rule(cards) for rule in rules)


def draws(holdings, size, stub):
    if not holdings:
        yield ()
        return
    for drawn in combinations(stub, size - len(holdings[0])):
        for rest in draws(holdings[1:], size, [card for card in stub if card not in drawn]):
            yield (frozenset(holdings[0] + drawn), *rest)


def counted_equity(game, seats):
    """Returns the first seat's equity. A seat is its cards, or a function that gives the weight of a holding."""
    size, value = pe.game(game).hole, cache(lambda hand: pe.game(game).evaluate(sorted(hand)))
    every = [cards for length in range(1, size + 1) for cards in combinations(STUB, length)]
    options = [[(cards, seat(cards)) for cards in every if seat(cards)] if callable(seat) else [(pe.cards(seat), 1)]
               for seat in seats]  # fmt: skip
    won = total = 0
    for chosen in product(*options):
        holdings, weights = zip(*chosen)
        held = [card for cards in holdings for card in cards]
        if len(set(held)) == len(held):
            deals = [list(map(value, hands)) for hands in draws(holdings, size, sorted(set(STUB) - set(held)))]
            won += np.prod(weights) * np.mean([(deal[0] == max(deal)) / deal.count(max(deal)) for deal in deals])
            total += np.prod(weights)
    return won / total


def test_ranks_alone_are_kept_and_a_star_finishes_the_hand():
    assert pe.equity(["Js7d5c4h2s", "8632"], game=LOW).equity[0] == pytest.approx(0.6061, abs=5e-5)
    for finished in ("8632*", "8632x", "*:8632", pe.Range("8632", LOW)):
        assert pe.equity(["Js7d5c4h2s", finished], game=LOW).equity[0] == pytest.approx(0.5483, abs=5e-5)


PAT = "Ts 7h 5h 4h 2h"
MIXED = "8632,862@50,98632@200", lambda c: keeping("8632")(c) + keeping("862")(c) / 2 + 2 * keeping("98632")(c)
SPOTS = [
    (LOW, [PAT, ("8632", keeping("8632"))]),
    (LOW, [PAT, ("8", keeping("8"))]),
    (LOW, [PAT, ("8x6y", keeping("86", "xy"))]),
    (LOW, [PAT, ("86*", keeping("86*"))]),
    (LOW, [PAT, ("8c6d3c,8d6d2c", either(keeping("863", "cdc"), keeping("862", "ddc")))]),
    (LOW, [PAT, ("88-66", either(*map(keeping, ("88", "77", "66"))))]),
    (LOW, [PAT, ("RONP!K:2", lambda c: len({x // 4 for x in c} - {11}) == len(c) == 4 and pattern("2")(c))]),
    (LOW, [PAT, ("(8632,862)!xxx",
                 lambda c: either(keeping("8632"), keeping("862"))(c) and not pattern("***", "xxx")(c))]),
    (LOW, [PAT, ("(8632,863@25):c", lambda c: (keeping("8632")(c) + keeping("863")(c) / 4) * pattern("*", "c")(c))]),
    (LOW, [PAT, ("(8632,863@0):*", keeping("8632"))]),
    (LOW, [PAT, ("863:(c,8s@25)",
                 lambda c: keeping("863")(c) * (0.25 if pattern("8", "s")(c) else pattern("*", "c")(c)))]),
    (LOW, [PAT, ('{"8632": 1, "862": 0.5, "98632": 2}', MIXED[1])]),
    (LOW, [PAT, MIXED]),
    (LOW, ["7h 5h 4h", MIXED]),
    (LOW, [("7632", keeping("7632")), ("863", keeping("863"))]),
    (LOW, [("7632", keeping("7632")), MIXED]),
    (LOW, [("7632*", keeping("7632*")), PAT, MIXED]),
    (LOW, [("7632", keeping("7632")), PAT, ("8632,9632@50", lambda c: keeping("8632")(c) + keeping("9632")(c) / 2)]),
    (LOW, [PAT, ("863", keeping("863")), ("863", keeping("863"))]),
    ("badugi", [("86", keeping("86")), "Th 4s Ad", ("32,63@50", lambda c: keeping("32")(c) + keeping("63")(c) / 2)]),
    ("five-card-draw", ["9h 9s 4h", ("RR", keeping("RR"))]),
    ("badugi", ["Th 4s Ad", ("3x2y,6x3y2x@50", lambda c: keeping("32", "xy")(c) + keeping("632", "xyx")(c) / 2)]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("game", "seats"), SPOTS, ids=lambda value: str(value if isinstance(value, str) else len(value))
)
def test_against_every_holding_and_draw(game, seats):
    texts = [seat if isinstance(seat, str) else seat[0] for seat in seats]
    expected = counted_equity(game, [seat if isinstance(seat, str) else seat[1] for seat in seats])
    question = {"game": game, "dead": dead_but(*(seat for seat in seats if isinstance(seat, str)))}
    assert pe.equity(texts, **question, method="exact").equity[0] == pytest.approx(expected, abs=1e-12)
    sampled = pe.equity(texts, **question, method="sample", samples=20_000, seed=1)
    assert sampled.equity[0] == pytest.approx(expected, abs=5 * sampled.stderr[0])


def test_batches_outs_and_chips_read_the_seat_alike():
    heroes = ["Js 7d 5c 4h 2s", "9s 8d 6c 3h 2s"]
    for against in ("8632", ["8632", "T8765@50"]):
        expected = [pe.equity([hero, ",".join(np.atleast_1d(against))], game=LOW).equity[0] for hero in heroes]
        assert pe.equity_many(heroes, game=LOW, against=against) == pytest.approx(expected)
    assert pe.equity([heroes[0], "8632"], game=LOW, bets=[50, 50]).chips[0] == pytest.approx(60.61, abs=0.005)
    seats, board, dead = [PAT, MIXED[0]], "As Ah Qs Jd", dead_but(PAT, "As Ah Qs Jd")
    for card, out in pe.outs(seats, board, "drawmaha", dead=dead).items():
        assert out.equity == pytest.approx(pe.equity(seats, f"{board} {card}", dead, "drawmaha").equity)


@pytest.mark.parametrize("against", ["86", "863", "8632"])
def test_a_batch_against_several_seats_that_keep_alike(against):
    expected = counted_equity(LOW, [PAT, keeping(against), keeping(against)])
    found = pe.equity_many([PAT], game=LOW, against=against, opponents=2, dead=dead_but(PAT))
    assert found == pytest.approx([expected], abs=1e-12)


def test_a_game_without_draws_fills_the_pattern():
    found = [pe.equity(["Ks Kd 2c 3c 7h", seat], game="five-card-stud").equity for seat in ("AA", "AA***")]
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("seats", "named"),
    [([PAT, "AA!AAA"], "'AAA' is a condition on 3 cards, .* keeps only 2"), ([PAT, "AA$ds"], r"'\$ds' is a condition"),
     ([PAT, "AA:KK"], "empty as the cards kept"), (["8632,863", "7632,763"], "only one may")],
)  # fmt: skip
def test_what_is_refused(seats, named):
    with pytest.raises(pe.RangeError, match=named):
        pe.equity(seats, game=LOW)


def test_a_joker_that_could_be_drawn_is_refused():
    game = pe.game("lowball").replace(jokers=1)
    with pytest.raises(pe.RangeError, match="joker"):
        pe.equity([PAT, "8632"], game=game)
    with pytest.raises(pe.RangeError, match="joker"):
        pe.equity_many(["Jk 7h 5h 4h 2h", PAT], game=game, against="8632")
    without = pe.equity([PAT, "8632"], game="lowball").equity
    assert pe.equity([PAT, "8632"], dead="Jk", game=game).equity == pytest.approx(without)
