import hashlib
import pickle
import random
from itertools import combinations, permutations
from math import comb, prod

import numpy as np
import pytest

import pokereval as pe

LOWEST = {"standard": 0, "short": 16, "piquet": 20, "royal": 32}


def every_deal(rounds, deck):
    if not rounds:
        return [()]
    return [
        (*first, *rest)
        for first in combinations(deck, rounds[0])
        for rest in every_deal(rounds[1:], [card for card in deck if card not in first])
    ]


def in_rounds(deal, rounds):
    cards = iter(deal)
    return [[next(cards) for _ in range(size)] for size in rounds]


def least_renaming(deal, rounds):
    return min(
        tuple(tuple(sorted(card & ~3 | suits[card & 3] for card in cards)) for cards in in_rounds(deal, rounds))
        for suits in permutations(range(4))
    )


@pytest.mark.parametrize(
    ("rounds", "deck"),
    [
        ([1], "standard"),
        ([2], "standard"),
        ([1, 1], "short"),
        ([3], "piquet"),
        ([2, 1], "royal"),
        ([4], "royal"),
        ([1, 1, 1], "royal"),
    ],
)
def test_classes_are_those_of_renaming_suits(rounds, deck):
    indexer, deals = pe.Indexer(rounds, deck), every_deal(rounds, range(LOWEST[deck], 52))
    indices, classes = indexer.index_many(deals).tolist(), [least_renaming(deal, rounds) for deal in deals]
    assert len(set(zip(indices, classes))) == len(set(classes)) == len(set(indices)) == indexer.size
    assert np.bincount(indices).tolist() == indexer.counts(range(indexer.size)).tolist()


@pytest.mark.parametrize(
    ("rounds", "deck"),
    [((2, 3), "standard"), ((5,), "standard"), ((9,), "royal"), ((2, 2, 2), "royal"), ((1, 4), "short")],
)
def test_every_index_comes_back_and_the_counts_add_up(rounds, deck):
    indexer, cards = pe.Indexer(rounds, deck), 52 - LOWEST[deck]
    indices = np.arange(indexer.size)
    assert np.array_equal(indexer.index_many(indexer.cards_many(indices)), indices)
    assert indexer.counts(indices).sum() == prod(comb(cards - sum(rounds[:at]), size) for at, size in enumerate(rounds))


@pytest.mark.parametrize("deck", LOWEST)
@pytest.mark.parametrize("rounds", [(2, 5), (2, 3, 1, 1), (4, 5), (9,), (1,) * 9, (3, 1, 1, 1, 1), (1, 8)], ids=str)
def test_long_deals(rounds, deck):
    indexer, rng = pe.Indexer(rounds, deck), random.Random(str(rounds))
    for _ in range(60):
        bias = rng.random()  # toward few suits
        cards = [
            card for _, card in sorted((rng.random() + bias * (card & 3), card) for card in range(LOWEST[deck], 52))
        ]
        deal, suits = cards[: sum(rounds)], rng.sample(range(4), 4)
        isomorphic = [
            card & ~3 | suits[card & 3] for part in in_rounds(deal, rounds) for card in rng.sample(part, len(part))
        ]
        assert indexer.index(deal) == indexer.index(isomorphic) == indexer.index_many([deal])[0]
        assert least_renaming(indexer.cards(indexer.index(deal)), rounds) == least_renaming(deal, rounds)
    indices = [0, indexer.size - 1, *(rng.randrange(indexer.size) for _ in range(500))]
    assert indexer.index_many(indexer.cards_many(indices)).tolist() == indices


def documented_key(deal, rounds):
    """Returns a key that sorts deals in the order that docs/training.md gives."""
    suits = []
    for suit in range(4):
        parts = [
            sorted((card >> 2 for card in part if card & 3 == suit), reverse=True) for part in in_rounds(deal, rounds)
        ]
        earlier = [[rank for part in parts[:at] for rank in part] for at in range(len(parts))]
        places = [[rank - sum(gone < rank for gone in used) for rank in part] for part, used in zip(parts, earlier)]
        suits.append((tuple(map(len, parts)), places[::-1]))
    suits.sort(reverse=True)
    patterns = [pattern for pattern, _ in suits]
    return patterns, [ranks for _, ranks in sorted(suits, key=lambda suit: suit[0])]


@pytest.mark.parametrize("rounds", [(2,), (3,), (2, 3), (2, 3, 1, 1)], ids=str)
def test_the_numbering_is_as_documented(rounds):
    indexer = pe.Indexer(rounds)
    firsts = np.random.default_rng(1).integers(indexer.size - 1, size=1000)
    keys = [documented_key(deal, rounds) for deal in indexer.cards_many(np.union1d(firsts, firsts + 1)).tolist()]
    assert all(first < second for first, second in zip(keys, keys[1:]))  # noqa: RUF007


def test_the_numbering_never_changes():
    digest, sizes = hashlib.sha256(), []
    for rounds in [(2,), (3,), (4,), (5,), (2, 3), (2, 4), (2, 5), (2, 3, 1), (2, 3, 1, 1), (4, 5), (1,) * 9]:
        for deck in LOWEST:
            indexer = pe.Indexer(rounds, deck)
            digest.update(indexer.cards_many([indexer.size * part // 997 for part in range(997)]).tobytes())
        sizes.append(pe.Indexer(rounds).size)
    assert sizes[:9] == [169, 1755, 16_432, 134_459, 1_286_792, 13_960_050, 123_156_254, 55_190_538, 2_428_287_420]
    assert digest.hexdigest()[:16] == "4dc9bef3b38bfcfb"


def test_shapes_and_layouts():
    indexer, deals = pe.Indexer([2, 3]), pe.Deck(seed=1).deal_many(24, 5)
    indices = np.array(list(map(indexer.index, deals)))
    for dtype in ("u1", "i1", ">i4", "u8"):
        assert np.array_equal(
            indexer.index_many(deals.astype(dtype).reshape(4, 6, 5).transpose(1, 0, 2)), indices.reshape(4, 6).T
        )
    assert indexer.cards_many(indices.reshape(4, 6)).shape == (4, 6, 5)
    assert indexer.cards_many(indices[0]).tolist() == list(indexer.cards(indices[0]))
    assert indexer.index_many([]).shape == indexer.counts([]).shape == (0,)
    assert pe.Indexer([3]).index_many(np.arange(52) % 20 == 0) == pe.Indexer([3]).index([0, 20, 40])
    assert pickle.loads(pickle.dumps(indexer)) == indexer != pe.Indexer([2, 3], "short")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: pe.Indexer([5, 5]), "9 cards"),
        (lambda: pe.Indexer([]), "9 cards"),
        (lambda: pe.Indexer([2, 0]), "a round"),
        (lambda: pe.Indexer([2], "pinochle"), "one of each"),
        (lambda: pe.Indexer([2]).index("As"), "take 2 cards, not 1"),
        (lambda: pe.Indexer([2], "short").index("As 2c"), "2c is not in"),
        (lambda: pe.Indexer([2]).index_many([[1, 2, 3]]), "take 2 cards, not 3"),
        (lambda: pe.Indexer([2]).index_many([[1, 2], [3, 3]]), "row 1: duplicate"),
        (lambda: pe.Indexer([1, 1]).index_many([[[1, 2], [3, 3]]]), r"row \(0, 1\): duplicate"),
        (lambda: pe.Indexer([2]).index_many([[1, 2], [3]]), "row 1: .* not 1"),
        (lambda: pe.Indexer([2]).index_many([[1, 2], [3, 260]]), "row 1: .*260"),
        (lambda: pe.Indexer([2]).index_many([[1, 52]]), "row 0: .*joker"),
        (lambda: pe.Indexer([2]).cards(169), "0 to 168"),
        (lambda: pe.Indexer([2]).cards_many([0, 169]), "row 1: .*0 to 168"),
        (lambda: pe.Indexer([2]).counts([0, 1, -1]), "row 2: .*not -1"),
        (lambda: pe.Indexer([2]).counts([0, 2**70]), f"row 1: .*0 to 168, not {2**70}"),
        (lambda: pe.Indexer([2]).counts(2**70), f"not {2**70}"),
        (lambda: pe.Indexer([2]).counts(np.array([2**63 + 1], np.uint64)), "row 0"),
    ],
)
def test_bad_input(call, named):
    with pytest.raises(pe.PokerError, match=named):
        call()
