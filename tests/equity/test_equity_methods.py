"""Tests every exact method for two-card hands against a brute force that values every combo on every board."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from questions import COMBO_BITS, COMBOS, GAMES, deck_of, random_question

import pokereval as pe

# Allowing duplicates changes no hand of a single deck, but is not the standard ranking, so no table serves it.
OWN_HOLDEM = pe.game("holdem").replace(name="own hold'em", high=pe.ranking("high", duplicates="never"))


def weights_of(seat):
    """Returns the weight of each combo for a range, or for a hand with None for an unknown card."""
    if isinstance(seat, pe.Range):
        return np.array(seat.weights)
    known = sum(1 << card for card in seat if card is not None)
    return (COMBO_BITS & known == known).astype(float)


def by_brute_force(game, seats, board, dead):
    """Returns each seat's chance of each share of the pot."""
    known = [card for seat in seats if isinstance(seat, list) for card in seat if card is not None]
    stub = [card for card in deck_of(game) if card not in (*board, *dead)]
    weights = [weights_of(seat) * (COMBO_BITS & ~sum(1 << card for card in stub) == 0) for seat in seats]
    deals, used, weight = np.zeros((1, 0), int), np.zeros(1, int), np.ones(1)
    for own in weights:
        combos = np.flatnonzero(own)
        deal, combo = np.nonzero(used[:, None] & COMBO_BITS[combos] == 0)
        combo = combos[combo]
        deals, used, weight = np.c_[deals[deal], combo], used[deal] | COMBO_BITS[combo], weight[deal] * own[combo]
    totals = np.zeros((len(seats), len(seats) + 1))
    for more in combinations([card for card in stub if card not in known], game.board - len(board)):
        cards = [*board, *more]
        bits = sum(1 << card for card in cards)
        open_combos, fits = np.flatnonzero(np.any(weights, axis=0) & (COMBO_BITS & bits == 0)), used & bits == 0
        values = np.zeros(1326, int)
        values[open_combos] = game.evaluate_many(COMBOS[open_combos], cards)
        held = values[deals[fits]]
        winners = held == held.max(axis=1, keepdims=True)
        for seat, wins in enumerate(winners.T):
            totals[seat] += np.bincount(wins * winners.sum(axis=1), weight[fits], len(seats) + 1)
    odds = totals / totals[0].sum()
    return [{Fraction(1, ways) if ways else 0: odd for ways, odd in enumerate(row) if odd} for row in odds]


SHAPES = [(0, 0), (0, 3), (0, 200), (1, 40), (1, 1), (60, 4), (150, 90), (0, 40, 50), (30, 0, 0), (20, 25, 15)]
SHAPES += [(0, 20, 0, 30), (0, 0, 0), (5, 4, 6, 3)]


@pytest.mark.mostly_slow(keep_every=16)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_exact_methods_agree_with_brute_force(game):
    rng, methods = random.Random(game.name), Counter()
    for sizes in SHAPES:
        for to_come in [0, 1, 2, rng.randint(3, min(game.board, 5))]:
            seats, board, dead = random_question(rng, game, sizes, to_come)
            try:
                result = pe.equity(seats, board, dead, game, method="exact")
            except pe.RangeError:
                with pytest.warns(RuntimeWarning, match="invalid value"):  # Nor does brute force find a deal.
                    by_brute_force(game, seats, board, dead)
                continue
            methods[result.method] += 1
            for found, expected in zip(result.share_odds, by_brute_force(game, seats, board, dead), strict=True):
                assert found == pytest.approx(expected, abs=1e-11), (sizes, to_come, result.method)
    assert methods.keys() >= {"enumeration", "sweep"}
    assert methods["matchups"] or game not in GAMES[:5], methods


MANY_SEATS = [(0, 9, 8, 7), (6, 5, 4, 3, 2), (3, 0, 4, 1, 2, 0), (0, 0, 12), (10, 9, 8), (0, 0, 0, 0, 0, 6), (20, 15)]


@pytest.mark.mostly_slow(keep_every=12)
@pytest.mark.parametrize("to_come", range(5))
@pytest.mark.parametrize("game", [GAMES[i] for i in (0, 1, 2, 8, 10)], ids=lambda game: game.name)
def test_many_seats_on_every_street(game, to_come):
    rng, methods = random.Random(f"{game.name} {to_come}"), Counter()
    for sizes in MANY_SEATS:
        seats, board, dead = random_question(rng, game, sizes, to_come)
        if rng.random() < 0.5 and isinstance(seats[-1], pe.Range):  # Seats with the same range share their work.
            seats = [seats[-1], *seats[1:-2], seats[-1], seats[-1]]
        try:
            result = pe.equity(seats, board, dead, game, method="exact")
        except pe.RangeError:
            continue
        methods[result.method] += 1
        for found, expected in zip(result.share_odds, by_brute_force(game, seats, board, dead), strict=True):
            assert found == pytest.approx(expected, abs=1e-11), (sizes, result.method)
    assert methods["rank-multisets"], methods


@pytest.mark.slow
@pytest.mark.parametrize(
    "seats", [["Ax,99:0.3", "Ax,99:0.3", "55-22,54s:0.7"], ["A5,A4s:0.2", "95s,33", "44,32s", "9h2h"]]
)
def test_many_seats_before_the_flop(seats):
    """Only six ranks are left, so that brute force can deal every board."""
    seats, game = list(map(pe.Range, seats)), pe.game("holdem")
    dead = [*range(16, 28), *range(32, 48), *pe.cards("2c 3d 4d 9s")]
    result = pe.equity(seats, dead=dead)
    assert result.method == "rank-multisets"
    for found, expected in zip(result.share_odds, by_brute_force(game, seats, [], dead), strict=True):
        assert found == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("board", ["", "2h 7h 9c", "Ah Kh Qh Jh", "5s 5d 5h 5c 2c"])
def test_many_seats_give_one_answer_in_any_order_and_on_any_threads(board):
    seats = ["QQ+,AKs:0.3", "TT-88,76s", "QQ+,AKs:0.3", "9h8h"]
    result = pe.equity(seats, board)
    assert result.exact
    assert result.equity[0] == result.equity[2]
    assert result == pe.equity(seats, board, threads=2)
    assert pe.equity(seats[::-1], board).equity[::-1] == pytest.approx(result.equity, abs=1e-13)


@pytest.mark.mostly_slow(keep_every=4)
@pytest.mark.parametrize("board", ["2h 7h 9c 3s Jd", "Kh Qh 9h 9c", "5s 5d 5h 5c", "As Ks Qs Js"])
@pytest.mark.parametrize("seats", [["QQ+,AK:0.3", "22+,A2s+,KTo+:0.7", "88+,AJs+,54s"], ["22+,Ax", "random"]])
def test_sweeps_on_boards_with_many_ties(seats, board):
    seats, game = list(map(pe.Range, seats)), pe.game("holdem")
    result = pe.equity(seats, board, method="exact")
    for found, expected in zip(result.share_odds, by_brute_force(game, seats, pe.cards(board), []), strict=True):
        assert found == pytest.approx(expected, abs=1e-11)


def test_the_preflop_table_agrees_with_the_general_method():
    rng = random.Random(1)
    for number in range(600):
        deck = range(52) if number % 2 else [4 * rank + suit for rank in rng.sample(range(13), 3) for suit in range(4)]
        cards = rng.sample(deck, 4)
        looked_up, computed = (pe.equity([cards[:2], cards[2:]], game=game) for game in ("holdem", OWN_HOLDEM))
        assert looked_up.method == "preflop-table" != computed.method
        assert looked_up.share_odds == computed.share_odds, cards


@pytest.mark.parametrize(
    "seats", [["AhKh", "random"], ["7c??", "QQ+:0.5,A5s"], ["JJ+,AKs:0.25", "AQs+,KK:1e-12,7h6h"], ["22+,Ax", "5c4c"]]
)
def test_ranges_from_the_preflop_table(seats):
    looked_up, computed = (pe.equity(seats, game=game, method="exact") for game in ("holdem", OWN_HOLDEM))
    assert looked_up.method == "preflop-table" != computed.method
    assert (*looked_up.win, *looked_up.tie) == pytest.approx((*computed.win, *computed.tie), abs=1e-12)


@pytest.mark.mostly_slow(keep_every=6)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_combo_against_a_range(game):
    rng = random.Random(game.name)
    for to_come in range(min(game.board, 5) + 1):
        size = rng.choice([0, 3, 300, 300])
        (villain,), board, dead = random_question(rng, game, [size], to_come)
        equities = pe.combo_equity(villain, board, game, dead=dead)
        blocked = COMBO_BITS & ~sum(1 << card for card in set(deck_of(game)) - {*board, *dead}) != 0
        assert np.isnan(equities[blocked]).all()
        for combo in rng.sample(np.flatnonzero(~blocked).tolist(), 3):
            if not (weights_of(villain) * ~blocked)[COMBO_BITS & COMBO_BITS[combo] == 0].any():
                assert np.isnan(equities[combo])
                continue
            odds = by_brute_force(game, [COMBOS[combo].tolist(), villain], board, dead)[0]
            assert equities[combo] == pytest.approx(sum(share * odd for share, odd in odds.items()), abs=1e-11)


def test_every_combo_before_the_flop():
    villain = "TT+,AQs+:0.5,7h6h"
    equities = pe.combo_equity(villain)
    for combo in random.Random(1).sample(range(1326), 10):
        expected = pe.equity([COMBOS[combo].tolist(), villain], game=OWN_HOLDEM, method="exact").equity[0]
        assert equities[combo] == pytest.approx(expected, abs=1e-12)


@pytest.mark.mostly_slow(keep_every=3)
@pytest.mark.parametrize("light", [1e-6, 1e-12, 1e-100])
@pytest.mark.parametrize("seats", [["AA,22+:{0}", "AA,Ax:{0}", "AA,KTs+:{0}"], ["AsAh,22+:{0}", "AsAd,Ax:{0}"]])
def test_heavy_combos_that_cannot_be_dealt_together(seats, light):
    texts = [",".join(reversed(seat.format(light).split(","))) for seat in seats]  # Later weights overrule.
    seats, board = list(map(pe.Range, texts)), pe.cards("Kh 9d 4h 2s")
    result = pe.equity(seats, board, method="exact")
    for found, expected in zip(result.share_odds, by_brute_force(pe.game("holdem"), seats, board, []), strict=True):
        assert found == pytest.approx(expected, abs=1e-9)
