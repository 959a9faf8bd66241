"""The values of hands in catalogue games and invented ones, against the reference in plain Python."""

import random
from itertools import combinations

import numpy as np
import pytest
import reference_games
from helpers import random_table
from reference import NOTHING, Reference, assert_same_order

import pokereval as pe

CATALOGUE = pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
H_BOARD = "Ah 2d 7c  Kh  Qh 8s 3d"
GRID_BOARD = "9c 9d 2c 3d  9h 9s 4d Jh  Kc Qd 5h Js  Td 7s Qh 6s"


@pytest.mark.mostly_slow(keep_every=6)
@CATALOGUE
def test_every_game_agrees_with_the_reference(game):
    rng, deck = random.Random(game.name), reference_games.RANKINGS.get(game.name, [reference_games.HIGH])[0].cards
    seats, values, scores = 1 if game.payout == "between" else 3, [], []
    for _ in range(2 if game.name == "glass-house" else 4 if game.wild else 12):
        hands, board, markers = random_table(game, seats, rng, deck)
        result = game.showdown(hands, board, markers=markers)
        if game.payout in ("pot", "match-pot"):
            assert list(result.shares) == reference_games.shares(game.name, hands, board, markers)
        exposed = [hand[street] for street in range(2, 6) for hand in hands] if game.hole == 7 else None
        options = {"markers": markers, "exposed": exposed}
        found = [[game.evaluate(hand, board, side=side, **options) for hand in hands] for side in game.sides]
        for side, expected in zip(game.sides, found):
            assert game.evaluate_many(np.array(hands), board, side=side, **options).tolist() == expected
            assert [hand.value if hand else 0 for hand in result.hands[side]] == expected
            if game.name not in ("follow-the-queen", "chicago-mambo"):
                assert [game.evaluate(hand, board, side=side, markers=markers) for hand in hands] == expected
        values.append(found)
        scores.append(reference_games.table_scores(game.name, hands, board, markers))
    for side in range(len(game.sides)):
        # A split card's values compare only within one deal.
        for deals in [[n] for n in range(len(values))] if game.split_card and side else [range(len(values))]:
            assert_same_order(*([one for n in deals for one in table[n][side]] for table in (values, scores)))


@pytest.mark.parametrize("seed", range(40))
def test_invented_selection_rules_agree_with_the_reference(seed):
    rng = random.Random(seed)
    name = rng.choice(["high", "high", "ace-to-six", "badugi", "three-card", "pinochle", "ace-to-five"])
    options = rng.choice([{}, {}, {"wild": "As"}, {"jokers": 1, "bug": True}])
    reference = Reference(name, **options)
    hole, board = rng.randint(2, 7), rng.randint(5, 7)
    max_used = rng.randint(1, min(hole, reference.size))
    use = (2, 2) if seed % 4 == 0 else (rng.randint(0, max_used), max_used)
    groups = [rng.sample(range(board), rng.randint(4, 5)) for _ in range(rng.randint(1, 2))]
    game = pe.Game(hole=hole, board=board, use=use, groups=groups, high=pe.ranking(name, **options))
    rows = [rng.sample(reference.cards[:: 1 + n % 2], hole + board) for n in range(8)]
    holes, boards = [row[:hole] for row in rows], [row[hole:] for row in rows]
    values = list(map(game.evaluate, holes, boards))
    assert game.evaluate_many(holes, boards).tolist() == values
    scores = [max(reference.score(h, [b[at] for at in group], use) for group in groups) for h, b in zip(holes, boards)]
    assert_same_order(values, scores)
    for own, shared, score in zip(holes, boards, scores):
        assert score != NOTHING
        assert reference.score(game.best_hand(own, shared).cards) == score


@pytest.mark.parametrize(
    ("names", "without", "hands", "board", "markers"),
    [
        ("omaha greek", {"use": None}, "Ah 3c 4d 6s | Kc Qd 8c 8d", "Kh 9h 7h 2h Jc", ""),
        ("tahoe tahoe-split tahoe-pineapple double-trouble", {"use": None},
         "9c 9d 9h | Ks Kd Jc", "Kc Qd 7h 4s 9s", ""),
        ("pinochle-holdem", {"high": "high", "deck": "pinochle"}, "Js Ts 9c | Ad Ac Th", "As As Ks Qs Ah", ""),
        ("yogi-holdem", {"use": None}, "As 2c 7d | 3c 3d 9h", "Ks Qs Js Ts 4h", ""),
        ("denton", {"use": None}, "9s 2c 7d | 3c 3d 9h", "As Ks Qs Js Ts", ""),
        ("pitch-two-after-the-flop three-card-manila", {"use": None}, "Ah 7c 8d | Kc Kd 8c", "Kh 9h 7h Qh Jc", ""),
        ("three-card-manila", {"high": pe.game("manila").high}, "Ah Th 8d | Kc Jd 8c", "Kh 9h Jh Qc Jc", ""),
        ("short-deck", {"high": "high"}, "Ah 6h | Kc Jd", "Kh 9h Jh 7c Jc", ""),
        ("h-bomb", {"groups": pe.game("elevator").groups}, "Jh Th 4c 5d 9s | 9c 9d 9h 6c 6d", H_BOARD, ""),
        ("elevator", {"groups": ()}, "2c 2h 7d 5d 9s | 4c 4d 4h 6c Jd", "7h 8d Jc  Kh  Qd 7s 2d", ""),
        ("elevator-shaft", {"wild": ()}, "Kc 5d 4c 4d Js | 9c 9d 9h 6c 6d", H_BOARD, ""),
        ("window-pane", {"groups": "connected 4"}, "Ac Ad 2d 2h | Ks Kd 8c 8d", GRID_BOARD, ""),
        ("glass-house", {"groups": ["rows", "columns"]}, "Ac Ad 2d 2h | Ks Kd 8c 8d", GRID_BOARD, ""),
        ("forty-four death-ray", {"wild": ()}, "5c 9d 9h 3s | Ac Ad 7h Ks", "2c 7d Jh 5s", ""),
        ("death-ray", {"bar": ()}, "Jc Ad Ah As | 3c 4d 8h Ks", "2c 7d Jh 5s", ""),
        ("hoyle-cincinnati", {"split_card": {"suit": "board 3"}}, "Ac Ad Ah 9s | 3s 4d 8h Tc", "2c 7d Jh 5s", ""),
        (" ".join(reference_games.PYRAMIDS), {"kill": ()},
         "Kh Ks 9s 9c 8c | Ac Ad 9h Jc Qd", "5h 6s Kd", "2d 7c Kc 3d 3h 4s"),
        (" ".join(reference_games.PYRAMIDS), {"wild": ()},
         "2h 7s 9s Tc Jd | Ac Ad 9h Jc Qd", "5h 6s Kd", "2d 7c Kc 3d 3h 4s"),
        ("spit-in-the-ocean", {"wild": ()}, "6c 9d 9h 3s | Ac Ad Kh Ks", "6s", ""),
        ("risskov-loseem", {"low": "razz"}, "Ac 2d 3h 9s | 7c 6d 2h Ks", "4s 5c", ""),
        ("sumatran-high-low", {"low": "razz"}, "Ac 2d 9h | Kc Kd Qs", "4s 5c Jh Qd", ""),
        ("thai-low", {"low": "razz"}, "Ac 9h | Kc Kd", "4s 5c 2h Qd Jd", ""),
    ],
)  # fmt: skip
def test_a_distinctive_rule_changes_the_winner(names, without, hands, board, markers):
    for game in map(pe.game, names.split()):
        seats = [hand.split()[: game.hole] if game.name == "greek" else hand for hand in hands.split("|")]
        table = [pe.cards(hand) for hand in seats], pe.cards(board), pe.cards(markers)
        shares = game.showdown(seats, board, markers=markers).shares
        assert list(shares) == reference_games.shares(game.name, *table)
        assert shares != game.replace(**without).showdown(seats, board, markers=markers).shares, game.name


@pytest.mark.parametrize(
    ("names", "hands", "board"),
    [
        ("st-louis-flops tripple-flop-holdem", ["3c 3d", "Ac Ad"], "2c 7d 9h Js Kd 3h"),
        ("super-holdem drunken-monkey-holdem", ["3c 3d 3h", "Ac Ad 4s"], "2c 7d 9h Js Kd"),
        ("sumatran-holdem", ["3c 3d 3h", "Ac Ad 4s"], "2c 7d 9h Js"),
    ],
)
def test_the_extra_card_changes_the_winner(names, hands, board):
    assert pe.evaluate(hands[0][:5], board[:14]) < pe.evaluate(hands[1][:5], board[:14])
    for name in names.split():
        assert pe.game(name).showdown(hands, board).shares == (1, 0)


def test_names_and_aliases():
    for game in pe.games():
        assert game.summary
        for name in (game.name, game.title, *game.aliases):
            assert pe.game(name.upper()) is game, name
    assert pe.game("omaha_hi/lo").sides == ("high", "low")
    assert pe.game("chicago").sides == ("high", "spade")
    assert pe.game("double-board-omaha").sides == ("board-1", "board-2")
    with pytest.raises(pe.RuleError, match="did you mean omaha"):
        pe.game("omahah")
    with pytest.raises(pe.RuleError, match="did you mean holdem"):
        pe.game("texas holdm")
    with pytest.raises(pe.RuleError, match="call load_game"):
        pe.game("house-rules.toml")


def test_earlier_streets():
    assert pe.game("holdem").evaluate("As Ad") == pe.evaluate("As Ad")
    assert pe.game("stud").evaluate("As Ad 2c") == pe.evaluate("As Ad 2c")
    assert pe.game("forty-four").evaluate("5c 9d 9h 3s", "2c 7d 5s") == pe.evaluate("5c 5s 9d 9h 7d")
    assert pe.game("elevator").evaluate("Ac 9d 9h 3s 4s", "Ad ?? 2c ?? Ah") == pe.evaluate("Ac Ad Ah 9d 9h")
    flops = "2c 7d 9h ?? ??  Ac Kd Qh ?? ??"
    assert pe.game("double-board-holdem").evaluate("As Ad", flops, side="board-2") == pe.evaluate("As Ad Ac Kd Qh")


def test_a_seats_own_wilds():
    hand = "3c 9d 9h Ac Kd 7s 5h"
    assert pe.game("baseball").best_hand(hand).category == "four-of-a-kind"
    assert pe.game("baseball").evaluate(hand, wilds="3") == pe.ranking(wild="3").evaluate(hand)
    assert pe.game("choose-a-rank").evaluate(hand, wilds="") == pe.evaluate(hand)
    assert pe.game("holdem").evaluate_many([[0, 51]], wilds="2").tolist() == [pe.evaluate("As Ad")]


@pytest.mark.parametrize(
    ("name", "hole", "board", "options", "named"),
    [
        ("omaha", "Ks Qs 9d 4c 7d", "As Js 3s 8h", {}, "swapped"),
        ("omaha", "As Js 3s 8h", "", {}, "board has 0 cards, but omaha needs 3, 4 or 5"),
        ("omaha", "As Js 3s 8h", "As 2c 3c", {}, r"As appears twice \(hole and board\)"),
        ("holdem", "As", "2c 3c 4c", {}, "hole has 1 card"),
        ("holdem", "As Kd", "2c 3c", {}, "board has 2 cards"),
        ("holdem", "As Kd", "2c 3c 4c 5c 6c 7c", {}, "6 cards"),
        ("holdem", "As Kd", "2c 3c 4c", {"side": "low"}, "side"),
        ("holdem", "As Kd", "2c 3c 4c", {"markers": "5c"}, "markers"),
        ("short-deck", "As 2d", "", {}, "2d is not in the short deck"),
        ("double-board-holdem", "As Kd", "2c 3c 4c 5c 6c 7c", {}, "same street"),
        ("six-seven-eight", "As Kd Qh", "2c", {}, "6, 7 or 8"),
    ],
)
def test_bad_hands(name, hole, board, options, named):
    game = pe.game(name)
    for call in (
        game.evaluate,
        game.best_hand,
        lambda h, b, **o: game.evaluate_many([pe.cards(h)], [pe.cards(b)], **o),
    ):
        with pytest.raises(pe.PokerError, match=named):
            call(hole, board, **options)


def test_a_mask_cannot_give_places():
    with pytest.raises(pe.RuleError, match="order"):
        pe.game("forty-four").evaluate_many([[0, 1, 2, 3]], np.arange(52) >= 48)


@pytest.mark.parametrize("name", ["omaha", "omaha-6"])
def test_a_flush_takes_exactly_two_hole_cards_however_many_are_suited(name):
    game, rng = pe.game(name), random.Random(1)
    for _ in range(300):
        cards = rng.sample([card for card in range(52) if card % 4 == 1 or rng.random() < 0.1], game.hole + 5)
        hole, board = cards[: game.hole], cards[game.hole :]
        best = max(pe.evaluate(two + three) for two in combinations(hole, 2) for three in combinations(board, 3))
        assert game.evaluate(hole, board) == game.evaluate_many([hole], [board])[0] == best
