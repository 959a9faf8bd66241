import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from helpers import all_hands, top
from questions import deck_of

import pokereval as pe

STRAIGHT_AND_UP = ("straight", "flush", "full-house", "four-of-a-kind", "straight-flush")


def selections(game, hole, board):
    """Lists the five-card hands that use a hole card."""
    use = (1, 5) if game.use is None else (game.use, game.use) if isinstance(game.use, int) else game.use
    for count in range(max(use[0], 1), use[1] + 1):
        yield from ((*own, *shared) for own in combinations(hole, count) for shared in combinations(board, 5 - count))


def has_flush(game, hole, board):
    return any(len({card & 3 for card in five}) == 1 for five in selections(game, hole, board))


def has_straight(game, ranking, hole, board):
    offsuit = ([card & ~3 | at % 4 for at, card in enumerate(five)] for five in selections(game, hole, board))
    return any(len(set(five)) == 5 and ranking.best_hand(five).category == "straight" for five in offsuit)


def how_made(ranking, hand, board):
    alone, ranks = ranking.best_hand(board), [card >> 2 for card in board]
    rank = Counter(card >> 2 for card in hand.cards).most_common(1)[0][0]
    if hand.category == alone.category != "high-card" and (hand.category not in STRAIGHT_AND_UP or hand <= alone):
        return "board"
    if hand.category == "three-of-a-kind":
        return {1: "set", 2: "trips"}.get(ranks.count(rank), "board")
    if hand.category != "pair":
        return hand.category
    if rank not in ranks:
        return "overpair" if rank > max(ranks) else "pocket-pair"
    return (
        "board"
        if ranks.count(rank) > 1
        else {max(ranks): "top-pair", min(ranks): "bottom-pair"}.get(rank, "middle-pair")
    )


def by_brute_force(game, hole, board):
    ranking, unseen = game.high, [card for card in deck_of(game) if card not in hole + board]
    hand, order = game.best_hand(hole, board), ranking.categories.index
    to_come = unseen if len(board) < 5 else []
    flushes = [
        card for card in to_come if order(hand.category) < order("flush") and has_flush(game, hole, [*board, card])
    ]
    straights = [
        card
        for card in to_come
        if order(hand.category) < order("straight") and has_straight(game, ranking, hole, [*board, card])
    ]
    suited_pairs = (
        pair for suit in range(4) for pair in list(combinations([c for c in unseen if c & 3 == suit], 2))[:1]
    )
    backdoor = len(board) == 3 and not flushes and not has_flush(game, hole, board)
    backdoor = backdoor and any(has_flush(game, hole, [*board, *pair]) for pair in suited_pairs)
    values = np.unique(game.evaluate_many(all_hands(len(hole), unseen), board))
    return pe.Features(
        how_made(ranking, hand, board), len(flushes), len(straights), backdoor, 1 + sum(values > hand.value)
    )


@pytest.mark.parametrize(
    ("name", "deals"),
    [("holdem", 400), ("short-deck", 200), ("greek", 150), ("manila", 100), ("tahoe", 100), ("omaha-hi-lo", 60)],
)
def test_features_agree_with_brute_force(name, deals):
    game, rng, rows = pe.game(name), random.Random(name), []
    for _ in range(deals):
        by_suit, by_rank = rng.choice([(0, 0), (0, 0), (0.4, 0), (0, 0.2)])  # for more flushes; for more pairs and runs
        cards = sorted(deck_of(game), key=lambda card: rng.random() + by_suit * (card & 3) + by_rank * (card >> 2))
        cards = rng.sample(cards[:10], top(game.hole) + rng.randint(3, 5))
        hole, board = cards[: top(game.hole)], cards[top(game.hole) :]
        assert pe.features(hole, board, game) == by_brute_force(game, hole, board), pe.cards(cards)
        rows.append((hole, board))
    holes, boards = zip(*rows)
    found = pe.features_many(holes, [[*board, -1, -1][:5] for board in boards], game=game, pad=-1)
    assert [pe.Features(pe.Features.MADE[made], *rest) for made, *rest in found.tolist()] == [
        pe.features(*row, game) for row in rows
    ]
    assert np.array_equal(found, pe.features_many(holes, boards, game=game))


@pytest.mark.parametrize(
    ("game", "hole", "board", "made"),
    [
        ("holdem", "2c 3d", "Ah Kh Qh Jh Th", "board"),
        ("holdem", "Qc 3d", "7h 8c 9h Td Js", "straight"),
        ("holdem", "Ac 3d", "9c 9d 9h 9s 2c", "four-of-a-kind"),
        ("omaha", "Ac Qd 4h 3s", "Kc Kd 7h 7s 9c", "board"),
        ("omaha", "Ac Qd 4h 3s", "Kc Kd Kh 7s 7c", "board"),
        ("omaha-6", "Ac Ad 4h 3s 8c 8d", "Kc Td 7h", "overpair"),
    ],
)
def test_rare_hands(game, hole, board, made):
    assert pe.features(hole, board, game).made == made


def test_a_board_broadcasts_and_may_be_a_mask():
    board = pe.cards("Th 7h 2c")
    holes = pe.COMBOS[pe.Board(board).values > 0]
    found = pe.features_many(holes.reshape(2, -1, 2), np.isin(np.arange(52), board))
    assert found.shape == (2, 588)
    assert np.count_nonzero(found["nut_rank"] == 1) == 3
    assert pe.features_many([], []).shape == (0,)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: pe.features("As Ks", "2c 3c"), "3 to 5|3, 4 or 5"),
        (lambda: pe.features("As", "2c 3c 4c"), "the hole has 1"),
        (lambda: pe.features("As Ks", "As 3c 4c"), "As appears twice"),
        (lambda: pe.features("As Ks", "2c 3c 4c", "razz"), "razz"),
        (lambda: pe.features("As Ks", "2c 3c 4c", "double-board-holdem"), "shape"),
        (lambda: pe.features("As Ks", "2c 3c 4c", pe.game("holdem").replace(wild="2")), "shape"),
        (lambda: pe.features_many([[0, 1], [2, 3]], [[4, 5, 6], [4, 5, 3]]), "row 1: duplicate"),
        (lambda: pe.features_many([[0, 1], [2, 3]], [[4, 5, 6], [4, 5, -1]], pad=-1), "row 1: the board has 2"),
        (lambda: pe.features_many([[0, 1], [2, -1]], [4, 5, 6], pad=-1), "row 1: the hole has 1"),
        (lambda: pe.features_many([[0, 1]], np.array([4, 5, 6, 255], np.uint8)), "row 0: .*255"),
        (lambda: pe.features_many([[0, 1]] * 2, [[4, 5, 6]] * 3), "matching rows"),
    ],
)
def test_bad_input(call, named):
    with pytest.raises(pe.PokerError, match=named):
        call()


@pytest.mark.parametrize(
    "ranking",
    [pe.ranking(), pe.ranking("razz", qualifier=8), pe.ranking("badugi"), pe.ranking(wild="2", specials=["skeet"])],
    ids=repr,
)
def test_category_many(ranking):
    values = ranking.evaluate_many(pe.Deck(seed=1).deal_many(3000, 7)).reshape(30, 100)
    names = [*ranking.categories, None]
    assert [names[code] for code in ranking.category_many(values).flat] == list(map(ranking.category, values.flat))
    for bad in (65535, 70000, -1, 2**70):
        with pytest.raises(pe.RuleError, match=r"row 1: .* not a value"):
            ranking.category_many([0, bad])
    with pytest.raises(TypeError, match="whole numbers"):
        ranking.category_many([1.0])
