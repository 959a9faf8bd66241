"""Range.breakdown and Range.where, against a reference that follows the manual's words."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import pokereval as pe

BIG = ["straight-flush", "four-of-a-kind", "full-house", "flush", "straight"]
PAIRS = ["set", "trips", "two-pair", "overpair", "top-pair", "pocket-pair", "middle-pair", "bottom-pair", "underpair"]
MADE = [*BIG, *PAIRS, "ace-high", "nothing"]
LABELS = [*MADE, "flush-draw", "nut-flush-draw", "open-ended", "gutshot", "backdoor-flush", "overcards"]
RUNS = [(top, {(top - step) % 13 for step in range(5)}) for top in range(3, 13)]
BOARDS = [
    *("Kh9h4c", "KhKd4c", "7s7d7c", "Ah5h2h", "AsKsQd", "5c6d7h8s", "Ah2d3c4s", "9h8h7h6h", "KsKhKdKc", "QhQd4h4c"),
    *("5c6d7h8s9c", "Ah9h7h4h2h", "KsKhKd4c4d", "KsKhKdKc9d", "9h8h7h6h5h", "AsKsQsJsTs", "2c2d9h9sAc"),
]


def straight_top(ranks):
    return max((top for top, run in RUNS if run <= set(ranks)), default=0)


def big_hand(cards):
    """Returns the category and the strength of a straight or better, and (None, (0,)) for anything less."""
    ranks = sorted((card // 4 for card in cards), reverse=True)
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    suit, length = Counter(card % 4 for card in cards).most_common(1)[0]
    suited = sorted((card // 4 for card in cards if card % 4 == suit), reverse=True)
    if straight_top(suited):
        return "straight-flush", (5, straight_top(suited))
    if groups[0][0] == 4:
        return "four-of-a-kind", (4, groups[0][1], *[rank for rank in ranks if rank != groups[0][1]][:1])
    if groups[0][0] == 3 and (pairs := [rank for count, rank in groups[1:] if count > 1]):
        return "full-house", (3, groups[0][1], max(pairs))
    if length >= 5:
        return "flush", (2, *suited[:5])
    return ("straight", (1, straight_top(ranks))) if straight_top(ranks) else (None, (0,))


def reference(hole, board):
    category, strength = big_hand([*hole, *board])
    (low, high), ranks = sorted(card // 4 for card in hole), [card // 4 for card in board]
    is_pair = low == high
    fits = {
        category: strength > big_hand(board)[1],
        "set": is_pair and high in ranks,
        "trips": ranks.count(high) > 1 or ranks.count(low) > 1,
        "two-pair": high in ranks and low in ranks,
        "overpair": is_pair and high > max(ranks),
        "top-pair": max(ranks) in (low, high),
        "pocket-pair": is_pair and high > min(ranks),
        "middle-pair": any(rank in ranks and rank > min(ranks) for rank in (low, high)),
        "bottom-pair": min(ranks) in (low, high),
        "underpair": is_pair,
        "ace-high": high == 12,
        "nothing": True,
    }
    labels = {next(label for label in MADE if fits.get(label))}
    if labels <= {"ace-high", "nothing"} and low > max(ranks):
        labels.add("overcards")
    if len(board) == 5:
        return labels
    for suit in {card % 4 for card in hole}:
        length = sum(card % 4 == suit for card in [*hole, *board])
        if length == 3 == len(board):
            labels.add("backdoor-flush")
        if length == 4 and category in (None, "straight"):
            labels.add("flush-draw")
            if max(set(range(suit, 52, 4)) - set(board)) in hole:
                labels.add("nut-flush-draw")
    outs = sum(straight_top([*ranks, rank, low, high]) > straight_top([*ranks, rank]) for rank in range(13))
    if outs and not category:
        labels.add("open-ended" if outs > 1 else "gutshot")
    return labels


def random_boards(count):
    rng = random.Random(count)
    decks = [range(52), range(16, 44), [card for card in range(52) if card % 4 < 2], [*range(20), *range(44, 52)]]
    return [" ".join(map(str, pe.cards(rng.sample(decks[n % 4], 3 + n % 3)))) for n in range(count)]


@pytest.mark.parametrize(
    "board", BOARDS + random_boards(12) + [pytest.param(one, marks=pytest.mark.slow) for one in random_boards(120)]
)
def test_every_combo_has_the_labels_of_the_reference(board):
    weights, cards = np.random.default_rng(1).random(1326), pe.cards(board)
    dead = [card for card in pe.cards("Ah 9d") if card not in cards]
    labels = [set() if {*hole} & {*cards, *dead} else reference(hole, cards) for hole in pe.COMBOS.tolist()]
    hands = pe.Range(weights)
    found = hands.breakdown(board, dead=dead)
    assert list(found) == LABELS
    for label in LABELS:
        expected = weights * [label in own for own in labels]
        assert hands.where(board, label, dead=dead) == pe.Range(expected), label
        assert found[label] == pytest.approx(expected.sum())


@pytest.mark.parametrize("alive", [5, 9, 16, pytest.param(52, marks=pytest.mark.slow)])
def test_all_flops_are_the_mean_of_each(alive):
    for seed in range(1 if alive == 52 else 8):
        deck = range(52) if seed % 2 == 0 else [*range(24, 52, 4), *range(40, 52), 0, 4, 8]
        cards = random.Random(seed).sample(sorted(set(deck)), alive)
        dead, hands = sorted(set(range(52)) - set(cards)), pe.Range(np.random.default_rng(seed).random(1326))
        total = sum(np.array([*hands.breakdown(flop, dead=dead).values()]) for flop in combinations(cards, 3))
        flops = (alive - 2) * (alive - 3) * (alive - 4) / 6
        assert list(hands.breakdown(dead=dead).values()) == pytest.approx(total / flops)


def test_a_pair_flops_a_set_as_often_as_the_books_say():
    found = pe.Range("7s7d").breakdown()
    assert found["set"] == pytest.approx(2 * 66 * 16 / 19_600)
    assert sum(found[label] for label in MADE) == pytest.approx(1)
    assert pe.Range().breakdown() == dict.fromkeys(LABELS, 0)


def test_labels_combine():
    def where(labels):
        return pe.Range("random").where("Th9h4c", labels)

    top, draw, gutshot = where("top-pair"), where("flush-draw"), where("gutshot")
    assert where("top-pair+") == where("set,two-pair,overpair,top-pair")
    assert where("top-pair,flush-draw:gutshot") == top | (draw & gutshot)
    assert where("(top-pair,flush-draw):gutshot") == (top | draw) & gutshot
    assert where("flush-draw!gutshot:overcards") == (draw - gutshot) & where("overcards")
    assert where(" Top Pair , flush_draw") == top | draw
    assert where("nothing+") == where("!flush-draw") | draw == pe.Range("random").without("Th9h4c")


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("set,top-par", "unknown label 'top-par'; choose from straight-flush, .*, overcards$"),
        ("gutshot+", "'gutshot\\+' has a \\+.*straight-flush"),
        ("", "expected a label at the end; choose from"),
        ("set,,trips", "expected a label before ','"),
        ("(set", "closing bracket"),
        ("set)", "before '\\)'"),
        ("(" * 999, "limit of 50"),
        ("set," * 9999, "limit of 10,000"),
    ],
    ids=lambda text: text[:12],
)
def test_bad_labels_are_named(labels, message):
    with pytest.raises(pe.RangeError, match=message):
        pe.Range("AA").where("Kh9h4c", labels)


def test_bad_cards_and_ranges_are_refused():
    hands = pe.Range("AA")
    for board, dead in [("Kh9h", None), ("KhKh4c", None), ("Kh9h4c", "Kh"), ("Kh9hJk", None), ("Kh9h??", None)]:
        with pytest.raises(pe.CardError):
            hands.breakdown(board, dead=dead)
    with pytest.raises(pe.CardError, match="at most 47"):
        hands.breakdown(dead=range(48))
    with pytest.raises(pe.CardError, match="the board has 0 cards"):
        hands.where(None, "set")
    with pytest.raises(TypeError, match="labels must be text"):
        hands.where("Kh9h4c", ["set"])
    with pytest.raises(pe.RangeError, match="features_many"):
        pe.Range("AA", "omaha").breakdown("Kh9h4c")
