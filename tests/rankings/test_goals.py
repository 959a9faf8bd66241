"""Every way to write a goal is met by the worst hand that it should be, and by no worse hand."""

import pytest

import pokereval as pe

GAMES = {"high": "five-card-draw", "2-7": "deuce-to-seven", "razz": "ace-to-five-triple-draw", "badugi": "badugi"}


@pytest.mark.parametrize(
    ("ranking", "goal", "worst", "next_worse"),
    [
        ("high", "Two Pair", "3c3d2h2s4c", "AcAdKhQsJc"),
        ("high", "trips", "2c2d2h4s3c", "AcAdKhKsQc"),
        ("high", "royal-flush", "AcKcQcJcTc", "KcQcJcTc9c"),
        ("high", "J J", "JcJd4h3s2c", "TcTdAhKsQc"),
        ("high", "AKQJT", "AcKdQhJsTc", "KcQdJhTs9c"),
        ("high", "9c 9d 5h 4s 2c", "9h9s5c4d2h", "9h9s5c3d2h"),
        ("high", pe.best_hand("9c 9d 5h 4s 2c"), "9h9s5c4d2h", "9h9s5c3d2h"),
        ("high", pe.evaluate("9c 9d 5h 4s 2c"), "9h9s5c4d2h", "9h9s5c3d2h"),
        ("2-7", 9, "9c8d7h6s4c", "Tc5d4h3s2c"),
        ("2-7", "8 6", "8c6d5h4s3c", "8c7d4h3s2c"),
        ("2-7", "8-6", "8c6d5h4s3c", "8c7d4h3s2c"),
        ("2-7", "high-card", "AcKdQhJs9c", "2c2d5h4s3c"),
        ("razz", "K", "KcQdJhTs9c", "AcAd4h3s2c"),
        ("razz", "pair", "KcKdQhJsTc", "2c2dAhAs3c"),
        ("badugi", "J", "JcTd9h8s", "Qc3d2hAs"),
        ("badugi", "badugi", "KcQdJhTs", "3c2dAhAs"),
        ("badugi", "three-card", "KcQdJhKh", "2cAdAh2d"),
    ],
)
def test_the_worst_hand_that_meets_a_goal(ranking, goal, worst, next_worse):
    assert [pe.odds(hand, game=GAMES[ranking]).at_least(goal) for hand in (worst, next_worse)] == [1, 0]


@pytest.mark.parametrize(
    ("ranking", "goal"), [("high", "flsh"), ("high", 8), ("high", 0), ("high", "AsKs"), ("2-7", 6), ("badugi", "flush")]
)
def test_a_goal_that_cannot_be_read(ranking, goal):
    with pytest.raises(pe.RuleError, match=f"cannot read the goal {goal!r}: .*Give a category \\(.*-card"):
        pe.odds("As2d3c4h", game=GAMES[ranking]).at_least(goal)


def test_a_hand_of_another_ranking_is_no_goal():
    odds, deck = pe.odds("7d5c4h2s", game="deuce-to-seven"), pe.Deck(seed=1)
    for cards in deck.deal_many(200, 5):
        assert odds.at_least(pe.ranking("2-7").best_hand(cards)) == odds.at_least(cards)
        with pytest.raises(pe.RuleError, match="ranked by other rules"):
            odds.at_least(pe.best_hand(cards))
