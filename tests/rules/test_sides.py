"""Games that list their sides, and the rankings that mixed games need."""

import pickle
import random
from fractions import Fraction

import numpy as np
import pytest
from reference import NOTHING, SPECIALS, Reference, assert_same_order

import pokereval as pe

SOKO = {"specials": ["four-straight", "four-flush"]}
RANKINGS = [
    ("high", {}), ("ace-to-five", {"qualifier": 8}), ("deuce-to-seven", {}), ("high", {"qualifier": "J J"}),
    ("ace-high-badugi", {}), ("three-card", {}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ace-high-badugi", {}), ("badugi", {}), ("ace-high-badugi", {"qualifier": 9}), ("badugi", {"deck": "short"}),
        ("ace-high-badugi", {"wild": "As"}), ("high", SOKO), ("high", {"specials": ["four-straight"]}),
        ("high", SOKO | {"wild": "2s"}), ("high", SOKO | {"deck": "pinochle"}), ("short-deck", SOKO),
        ("high", {"specials": [*SPECIALS, "four-straight"]}), ("high", {"qualifier": "9 9"}),
        ("high", {"qualifier": "A K"}), ("high", {"qualifier": "J J 2 2", "wild": "3s"}),
        ("three-card", {"qualifier": "Q"}),
    ],
)  # fmt: skip
def test_rankings_against_the_reference(name, options):
    ranking, reference, rng = pe.ranking(name, **options), Reference(name, **options), random.Random(1)
    values, scores = [], []
    for size in (1, 3, 4, 5, 5, 5, 6, 7, 9):
        decks = [[card for card in reference.cards if rng.random() < (0.9 if card & 3 == 3 else 0.4)] for _ in range(5)]
        hands = [rng.sample(deck, size) for deck in decks for _ in range(2 if size > 6 else 12)]
        found = list(map(ranking.evaluate, hands))
        assert ranking.evaluate_many(np.array(hands)).tolist() == found
        assert ranking.evaluate_many([[-1, *hand] for hand in hands], pad=-1).tolist() == found
        for hand, value in zip(hands, found):
            best = ranking.best_hand(hand)
            assert (ranking.evaluate(best.cards) if best else 0) == value
            assert (
                not best
                or "wild" not in options
                or pe.ranking(name, **options | {"wild": ""}).evaluate(best.plays_as) == value
            )
        values, scores = values + found, scores + list(map(reference.score, hands))
    assert_same_order(values, scores)


def test_soko_hands_show_their_four_first():
    soko = pe.game("soko")
    hand = soko.best_hand("8c 2h 6h 4h 8h")
    assert (hand.cards, hand.full_description) == (
        pe.cards("8h 6h 4h 2h 8c"),
        "Four-flush, eight-six-four-two with an eight",
    )
    assert str(soko.best_hand("Ac 2d 3h 4s Kc")) == "Four-straight, four high with a king"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in ("high", "razz", "2-7", "A-6", "badugi", "ace-high-badugi", "three-card", "pinochle")),
        ("high", {"specials": SPECIALS}), ("high", SOKO), ("pinochle", SOKO), ("high", {"duplicates": "double-ace"}),
        ("razz", {"duplicates": "double-ace"}), ("badugi", {"duplicates": "double-ace"}),
    ],
)  # fmt: skip
def test_no_two_values_share_a_full_description(name, options):
    ranking, descriptions = pe.ranking(name, **options), []
    for value in range(1, 65536 if (name, options) == ("high", {}) else 22_000):
        try:
            descriptions.append(ranking.describe(value, full=True))
        except pe.RuleError:
            continue
    assert len(set(descriptions)) == len(descriptions) > 400


def random_game(rng):
    """Returns a game, and for each side the reference's ranking, its `use`, its places on the board and its part."""
    boards, splits, meanings = rng.choice([1, 2]), [], []
    for number in range(rng.randint(1, 6)):
        name, options = rng.choice(RANKINGS)
        board = rng.choice([False, True] if boards == 1 else [False, 1, 2])
        use = rng.choice([None, 2, (0, 2)]) if board else None
        splits.append({"name": f"side {number}", "ranking": name, **options, "use": use, "board": board})
        first = 5 * (board == 2)
        bounds = (2, 2) if use == 2 else use or (0, 5)
        meanings.append(
            (
                Reference(name, **options),
                bounds,
                range(first, first + 5 * bool(board)),
                board if boards > 1 and board else -number,
            )
        )
    return pe.Game(hole=4, board=5 * boards, boards=boards, splits=splits), meanings


def expected_shares(meanings, hands, board):
    parts = {}
    for reference, use, places, part in meanings:
        scores = [reference.score(hand, [board[place] for place in places], use) for hand in hands]
        if max(scores) != NOTHING:
            parts.setdefault(part, []).append([seat for seat, score in enumerate(scores) if score == max(scores)])
    parts = parts or {0: [range(len(hands))]}
    return [
        sum(Fraction(1, len(parts) * len(part) * len(won)) for part in parts.values() for won in part if seat in won)
        for seat in range(len(hands))
    ]


@pytest.mark.parametrize("seed", range(25))
def test_random_lists_of_sides_against_the_reference(seed):
    rng = random.Random(seed)
    game, meanings = random_game(rng)
    seats, deck = rng.choice([2, 3, 10]), rng.sample(range(52), 52)
    hands, board = [[deck.pop() for _ in range(4)] for _ in range(seats)], [deck.pop() for _ in range(game.board)]
    assert list(game.showdown(hands, board).shares) == expected_shares(meanings, hands, board)
    bets = [rng.choice([7, 7, 50, 101]) for _ in hands]
    assert tuple(game.showdown_many(hands, board, bets=bets)) == game.showdown(hands, board, bets=bets).payouts
    expected = np.mean([game.showdown(hands, [*board[:-1], card]).shares for card in [board[-1], *deck]], axis=0)
    assert pe.equity(hands, board[:-1], game=game).equity == pytest.approx(expected.astype(float))
    assert pe.equity_many(hands[0], board[:-1], game=game, against=hands[1:]) == pytest.approx(float(expected[0]))
    sampled = pe.equity(["random"] * seats, game=game, method="sample", samples=3000, seed=1)
    assert sampled.equity == pytest.approx([1 / seats] * seats, abs=5 * max(sampled.stderr))
    assert pickle.loads(pickle.dumps(game)) == game


def test_high_and_low_are_short_for_splits():
    listed = pe.game("double-board-omaha").replace(
        splits=[{"name": "high", "ranking": "high"}, {"name": "low", "ranking": "razz", "qualifier": 8}]
    )
    assert listed.sides == pe.game("double-board-omaha-hi-lo").sides
    assert listed.sides == ("board-1-high", "board-1-low", "board-2-high", "board-2-low")
    assert pe.game("drawmaha").replace(low="razz").sides == ("omaha", "draw", "low")
    assert pe.game("badeucy").replace(low=None).sides == ("badugi",)
    assert pe.game("badeucy").replace(splits=None).sides == ("high",)
    assert pe.game("badeucy").replace(jokers=1).replace(jokers=None).splits == pe.game("badeucy").splits


def test_a_side_without_the_board_needs_none():
    game = pe.game("drawmaha")
    assert game.evaluate("As Ks Qs Js Ts", side="draw") == pe.evaluate("As Ks Qs Js Ts")
    assert game.evaluate_many(["As Ks Qs Js Ts"], side="draw") == pe.evaluate("As Ks Qs Js Ts")
    with pytest.raises(pe.CardError, match="board has 0"):
        game.evaluate("As Ks Qs Js Ts")


def test_splits_in_a_file(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'based_on = "omaha"\n[[splits]]\nname = "omaha"\nranking = { ranking = "high", specials = ["skeet"] }\n'
        '[[splits]]\nname = "pips"\npoints = "highest"\nfaces = 0\n'
    )
    result = pe.load_game(tmp_path / "mine.toml").showdown(["As Ad Ks Kd", "Tc 9c 8d 7d"], "2c 4d 6h Js Qs")
    assert (result.shares, str(result.hands["pips"][1])) == ((Fraction(1, 2),) * 2, "34 points")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"splits": [{"ranking": "high"}]}, "side 1: its name"),
        ({"splits": [{"name": "a"}]}, "needs a `ranking`"),
        ({"splits": [{"name": "a", "ranking": "high"}] * 2}, "side 2: it needs a name of its own"),
        ({"splits": [{"name": str(number), "ranking": "high"} for number in range(7)]}, "at most 6 sides"),
        ({"splits": [{"name": "a", "ranking": "high"}], "low": "razz"}, "leave out `high` and `low`"),
        ({"splits": [{"name": "a", "ranking": "high", "board": 2}]}, "no board 2"),
        ({"splits": [{"name": "a", "ranking": "high", "board": False, "use": 2}]}, "do not make a hand"),
        ({"splits": [{"name": "a", "ranking": "high", "usee": 2}]}, "did you mean use"),
    ],
)
def test_bad_splits(fields, named):
    with pytest.raises((pe.RuleError, TypeError), match=named):
        pe.Game(hole=4, board=5, **fields)


def test_changing_the_hole_keeps_the_streets():
    for name in ("double-board-omaha", "courchevel", "irish", "stud"):
        game = pe.game(name)
        changed = game.replace(hole=game.hole + 1)
        assert changed.steps[1:] == game.steps[1:]
        assert len(changed.deal(2, seed=1).hands[0]) == game.hole + 1


@pytest.mark.parametrize(
    ("text", "name"),
    [("NT", "holdem"), ("F7S/8", "stud-hi-lo"), ("N2L1D", "deuce-to-seven"), ("Fixed-Limit Badugi", "badugi"),
     ("NL Hold'em", "holdem"), ("NLH", "holdem"), ("Pot-Limit Omaha Hi-Lo", "omaha-hi-lo"), ("Jackpots", "jackpots"),
     ("27TD", "deuce-to-seven-triple-draw"), ("High-Low Chicago with Mambo", "chicago-mambo"),
     ("Five Card Stud High-Low Split", "five-card-stud-hi-lo"), ("Limit Razz", "razz")],
)  # fmt: skip
def test_other_names(text, name):
    assert pe.game(text).name == name


def test_a_suggestion_is_near_or_absent():
    with pytest.raises(pe.RuleError, match=r"unknown game 'canasta'$"):
        pe.game("canasta")
