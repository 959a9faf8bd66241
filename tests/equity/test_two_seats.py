"""Tests the sweep of two seats in Omaha, stud and draw games against a brute force that values every deal."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

import numpy as np
import pytest

import pokereval as pe

RIVER = "2h 7h 9c 3s Jd"
NO_LOW_NO_POT = pe.Game(name="eights", hole=4, board=5, use=2, high=None, low=pe.game("omaha-hi-lo").low)


def bits_of(hands):
    return np.array([sum(1 << card for card in hand) for hand in hands])


def run_outs(board, left):
    """Yields the ways to complete the boards, in which None marks a card to come. Order within a board is ignored."""
    blanks = [place for place, card in enumerate(board[:5]) if card is None]
    for cards in combinations(left, len(blanks)):
        first = [cards[blanks.index(place)] if card is None else card for place, card in enumerate(board[:5])]
        for rest in run_outs(board[5:], [card for card in left if card not in cards]) if board[5:] else [[]]:
            yield first + rest


def by_every_deal(game, seats, board, left):
    """Returns the first seat's chance of each share. Each seat is a dict of whole hands and their weights."""
    hands, weights = [np.array(list(seat)) for seat in seats], [np.array(list(seat.values())) for seat in seats]
    bits = [bits_of(seat) for seat in seats]
    totals, paid = Counter(), {}
    for cards in run_outs(board, left):
        first, second = (np.flatnonzero(own & sum(1 << card for card in cards) == 0) for own in bits)
        if not len(first) or not len(second):
            continue
        outcomes = np.zeros((len(first), len(second)), int)
        for side in game.sides:
            ours, theirs = (
                game.evaluate_many(own[live], cards or None, side=side) for own, live in zip(hands, (first, second))
            )
            best = np.maximum.outer(ours, theirs).clip(1)
            outcomes = 4 * outcomes + (ours[:, None] == best) + 2 * (theirs == best)
        outcomes[bits[0][first, None] & bits[1][second] != 0] = -1
        products = np.outer(weights[0][first], weights[1][second])
        for outcome in np.unique(outcomes[outcomes >= 0]):
            totals[outcome] += products[outcomes == outcome].sum()
            if outcome not in paid:
                i, j = np.argwhere(outcomes == outcome)[0]
                paid[outcome] = game.showdown([hands[0][first[i]], hands[1][second[j]]], cards or None).shares[0]
    odds = Counter()
    for outcome, weight in totals.items():
        odds[paid[outcome]] += weight / totals.total()
    return odds


def check(game, given, seats, board, left):
    known = {card for seat in seats for hand in seat for card in hand} | set(board)
    dead = [card for card in range(52) if card not in {*left, *known}]
    text = " ".join("??" if card is None else str(pe.Card(card)) for card in board)
    result = pe.equity(given, text or None, dead, game, method="exact")
    assert result.method == "sweep"
    assert result.share_odds[0] == pytest.approx(dict(by_every_deal(game, seats, board, left)), rel=1e-9, abs=0)


def shuffled_deck(rng):
    """Returns a deck in which low cards and one suit come early, so that lows, flushes and ties are common."""
    return sorted(range(52), key=lambda card: rng.random() - 0.4 * (card < 28 or card > 47) - 0.2 * (card % 4 == 0))


def random_weights(rng, hands, count):
    weigh = rng.choice([lambda: 1.0, rng.random, lambda: 10.0 ** -rng.choice([0, 0, 9, 20, 60])])
    return {hand: weigh() for hand in rng.sample(hands, min(count, len(hands)))}


def as_range(weights, game):
    return pe.Range({" ".join(str(pe.Card(card)) for card in hand): weight for hand, weight in weights.items()}, game)


BOARD_GAMES = ["omaha", "omaha-hi-lo", "omaha-5", "omaha-5-hi-lo", "omaha-6", "tahoe-split", "courchevel"]


@pytest.mark.parametrize("name", [*BOARD_GAMES, "double-board-omaha-hi-lo", NO_LOW_NO_POT], ids=str)
@pytest.mark.parametrize("to_come", [0, 1, 2])
def test_two_ranges(name, to_come):
    game = pe.game(name) if isinstance(name, str) else name
    rng = random.Random(f"{game.name} {to_come}")
    deck = shuffled_deck(rng)
    board, left = deck[: game.board], sorted(deck[game.board :][: 2 * game.hole + 5])
    for place in [4, 9 if game.board > 5 else 3][:to_come]:
        board[place] = None
    hands = list(combinations(left, game.hole))
    seats = [random_weights(rng, hands, rng.randint(100, 150) * (game.hole - 1)) for _ in range(2)]
    check(game, [as_range(seat, game) for seat in seats], seats, board, left)


def completed(known, left, size):
    return {(*known, *more): 1.0 for more in combinations(left, size - len(known))}


@pytest.mark.parametrize("name", ["stud", "razz", "stud-hi-lo", "five-card-draw", "2-7-single-draw", "badugi"])
@pytest.mark.parametrize("to_come", [(2, 2), (3, 3), (4, 4), (2, 4), (3, 2)])
def test_cards_to_come(name, to_come):
    game, rng = pe.game(name), random.Random(f"{name} {to_come}")
    deck = shuffled_deck(rng)
    known = [[deck.pop(0) for _ in range(game.hole - count)] for count in to_come]
    left = deck[: 32 if to_come == (2, 2) else 15]
    given = [[*cards, *["??"] * count] for cards, count in zip(known, to_come)]
    check(game, given, [completed(cards, left, game.hole) for cards in known], [], left)


@pytest.mark.parametrize("name", ["stud", "stud-hi-lo"])
@pytest.mark.parametrize("up", [2, 3, 4])
def test_a_range_of_down_cards(name, up):
    game, rng = pe.game(name), random.Random(f"{name} {up}")
    deck = shuffled_deck(rng)
    hero, showing, left = deck[:4], deck[4 : 4 + up], sorted(deck[8:23])
    down, hands = {pair: rng.randint(1, 100) for pair in rng.sample(list(combinations(left, 2)), 30)}, Counter()
    for pair, weight in down.items():
        for more in combinations([card for card in left if card not in pair], 5 - up):
            hands[*showing, *sorted(pair + more)] += weight
    text = ",".join(f"{pe.Card(high)}{pe.Card(low)}:{weight / 100}" for (low, high), weight in down.items())
    villain = f"({text}) " + " ".join(str(pe.Card(card)) for card in showing)
    check(game, [hero, villain], [completed(hero, left, 7), hands], [], left)


def test_what_cannot_happen_has_no_chance_at_all():
    """Every heavy hand of the second seat is blocked, and the light ones are 1e-200 of them and always lose."""
    aces, blocked, kings = (pe.Range(text, "omaha").weights for text in ("AsAh", "AsAh", "KK!A"))
    noise = np.random.default_rng(1).random(len(aces))
    seats = [pe.Range(noise * weights, "omaha") for weights in (aces, blocked + 1e-200 * kings)]
    result = pe.equity(seats, "Ad Ac 7h 2s 9d", game="omaha", method="exact")
    assert (result.method, result.share_odds) == ("sweep", ({1: 1.0}, {0: 1.0}))


def test_any_workers_give_the_same_bits():
    ask = {"seats": ["AA@30,JT98", "KK,A23@70"], "board": "2h 7h 4c", "game": "omaha-hi-lo", "method": "exact"}
    ask["dead"] = "3c 3d 5c 5d 6c 6d 8c 8d 9c 9d Tc Td Jc Jd Qc Qd Qh Qs 7c 7d"
    with ProcessPoolExecutor(2) as pool:
        assert pe.equity(**ask) == pe.equity(**ask, threads=3) == pe.equity(**ask, executor=pool)


@pytest.mark.slow
def test_a_range_that_is_cut_into_parts():
    """Over three million hands are left for the wide seat."""
    wide, narrow = pe.Range("random", "omaha-6"), pe.Range("AAKK", "omaha-6")
    ask = {"board": RIVER, "dead": "2c 2d 2s 3c 3d 3h 4c 4d", "game": "omaha-6", "method": "exact"}
    exact = pe.equity([narrow, wide], **ask)
    assert exact.method == "sweep"
    assert exact.equity == pytest.approx(pe.equity(["random", narrow], **ask).equity[::-1], abs=1e-12)
    sampled = pe.equity([narrow, wide], **ask | {"method": "sample"}, seed=1)
    assert abs(exact.equity[0] - sampled.equity[0]) < 4 * sampled.stderr[0]


def test_too_large_a_question_is_refused():
    with pytest.raises(pe.RuleError, match="would take about"):
        pe.equity(["random", "random"], "2h 7h 9c", game="omaha-6", method="exact")
