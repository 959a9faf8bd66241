import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import combinations, permutations
from multiprocessing import get_context

import numpy as np
import pytest
import reference_games
from helpers import random_table
from questions import BY_CHANCE, NO_POT, UNFINISHABLE, finished_hands
from random_games import random_game

import pokereval as pe


def by_showdowns(game, places, left):
    """Fills the unknown places in every order. `places` is the hands, the board and the markers."""
    odds = Counter()
    for drawn in map(iter, permutations(left, sum(part.count(None) for part in places))):
        *hands, board, markers = ([next(drawn) if card is None else card for card in part] for part in places)
        odds[game.showdown(hands, board, markers=markers).shares] += 1
    return odds


@pytest.mark.parametrize("game", BY_CHANCE, ids=lambda game: game.name)
def test_every_game_agrees_with_its_showdowns(game):
    rng, deck = random.Random(game.name), reference_games.RANKINGS.get(game.name, [reference_games.HIGH])[0].cards
    for seats in (2, 3):
        hands, board, markers = random_table(game, seats, rng, deck)
        places = [*hands, board, markers]
        left = list((Counter(deck) - Counter(card for part in places for card in part)).elements())
        spots = [(part, at) for part in rng.sample([part for part in places if part], 2) for at in range(len(part))]
        for part, at in rng.sample(spots, min(3, len(spots))):
            left.append(part[at])
            part[at] = None
        options = {"game": game, "board": board, "markers": markers, "dead": left[:-6]}
        odds, result = by_showdowns(game, places, left[-6:]), pe.equity(hands, **options)
        assert result.exact
        for seat in range(seats):
            expected = Counter()
            for shares, count in odds.items():
                expected[shares[seat]] += count / odds.total()
            assert result.share_odds[seat] == pytest.approx(expected)
            assert result.win[seat] == pytest.approx(expected[1])
            assert result.tie[seat] == pytest.approx(1 - expected[0] - expected[1])
            assert result.equity[seat] == pytest.approx(sum(side[seat] for side in result.sides.values()))
        sampled = pe.equity(hands, method="sample", samples=2000, seed=1, **options)
        assert np.all(np.abs(np.subtract(sampled.equity, result.equity)) < 5 * np.array(sampled.stderr))


def by_batches(game, hands, board, left):
    """Returns the seats' equities by plain enumeration of the boards, and the number of boards."""
    boards = np.array([[*board, *more] for more in combinations(left, game.board - len(board))])
    shares, claimed = np.zeros((len(hands), len(boards))), np.zeros(len(boards))
    for side in game.sides:
        values = np.array([game.evaluate_many(hand, boards, side=side) for hand in hands])
        winners = (values == values.max(axis=0)) & (values > 0)
        shares += winners / np.maximum(winners.sum(axis=0), 1)
        claimed += winners.any(axis=0)
    return (shares / claimed).mean(axis=1), len(boards)


@pytest.mark.parametrize(
    "name", ["holdem", "omaha", "omaha-hi-lo", "omaha-6", "short-deck", "manila", "greek", "thai-low"]
)
@pytest.mark.parametrize(("seats", "known"), [(2, 0), (3, 1), (2, 2)])
def test_rank_multisets_agree_with_enumeration(name, seats, known):
    game, rng = pe.game(name), random.Random(f"{name}{seats}")
    deck = reference_games.RANKINGS.get(name, [reference_games.HIGH])[0].cards
    deck = sorted(deck, key=lambda card: rng.random() + 0.3 * (card & 3))  # suited hands first
    hands = [[deck.pop(0) for _ in range(game.hole)] for _ in range(seats)]
    rng.shuffle(deck)
    board, left, dead = deck[:known], deck[known:][: 26 + 10 * known], deck[known:][26 + 10 * known :]
    result = pe.equity(hands, board, dead, game, method="exact")
    assert result.method == "rank-multisets" or known == 2
    assert result.equity == pytest.approx(by_batches(game, hands, board, left)[0])


@pytest.mark.parametrize(("name", "board"), [("holdem", "Kh 9d 4h 2s"), ("royal", ""), ("thai-low", "Kh 8d 4h 2s")])
def test_combo_equity(name, board):
    villain, rng = "AsAd,AsKs:0.5" if board else "QQ+,AKs:0.5", random.Random(1)
    equities, combos = pe.combo_equity(villain, board, name), list(pe.Range("random"))
    for number in [*rng.sample(range(1326), 15), *rng.sample(range(1100, 1326), 25), 1325]:
        try:
            expected = pe.equity([combos[number], villain], board, game=name, method="exact").equity[0]
        except pe.PokerError:
            expected = np.nan
        assert equities[number] == pytest.approx(expected, nan_ok=True)


def test_a_combo_that_blocks_nearly_all_the_weight():
    villain, board = "AsAd,77:1e-17,JJ:1e-17,22:1e-17", "2c 3c Kd 9h 4s"
    assert pe.combo_equity(villain, board)[51 * 50 // 2 + 47] == pytest.approx(0.8)
    assert pe.equity(["AsKs,AsKh", villain], board, method="exact").equity[0] == pytest.approx(0.8)


def test_a_full_stud_table_shares_its_last_card():
    deal = pe.game("stud-hi-lo").deal(8, seed=1)
    assert pe.equity(deal.hands, deal.board, game=deal.game).equity == pytest.approx(deal.showdown().shares)
    shares = [deal.game.showdown(deal.hands, [card]).shares for card in deal.board + deal.stock]
    result = pe.equity(deal.hands, game=deal.game)
    assert result.equity == pytest.approx(np.mean(np.array(shares, float), axis=0))
    assert "common last card" in result.model
    assert deal.game.best_hand(deal.hands[0], deal.board) == pe.best_hand(deal.hands[0], deal.board)


def test_outs():
    found = pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s")
    assert len(found) == 44
    assert sum(out.leaders == (0,) for out in found.values()) == 15
    turn = pe.outs(["AhKh", "QQ"], "2h 7h 9c")[pe.Card("Ad")]
    assert (turn.leaders, turn.equity) == ((0,), pe.equity(["AhKh", "QQ"], "2h 7h 9c Ad").equity)
    with pytest.raises(pe.RuleError, match="still to come"):
        pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s 4d")


@pytest.mark.parametrize(
    ("name", "hands", "markers", "left"),
    [
        ("spinner", ["Ac Ad 2c 5d 9h ?? 3s", "7c 7d Kc Jd 8h 4s 4c"], "Th", "Qs 7h 6s"),
        ("dirty-schultz", ["Ac Ad 2c 5d 9h Js ??", "7c 7d Kc Jd 8h 4s 6c"], "Th", "2s 7h Qd"),
    ],
)
def test_markers_that_chance_may_still_turn(name, hands, markers, left):
    game, known, shares = pe.game(name), pe.cards(" ".join([*hands, markers, left]).replace("??", "")), []
    for card, spare in permutations(left.split(), 2):
        turned = spare if card == left[:2] else markers
        shares.append(game.showdown([hands[0].replace("??", card), hands[1]], markers=turned).shares[0])
    result = pe.equity(hands, dead=set(range(52)) - set(known), game=name, markers=markers)
    assert result.equity[0] == pytest.approx(sum(shares) / len(shares))


def test_markers_that_are_redealt_until_distinct():
    game, hands, board = pe.game("no-pair-pyramid"), ["Ac Ad Ah 9s 8c", "Kc Kd Qh Qs Jc"], "5h 6s Td"
    left, markers, shares = pe.cards("As Kh Ks Qc 3c 3d 3h"), pe.cards("2c 2d 4c 7c"), []
    for order in permutations(left):
        firsts = {card >> 2: card for card in reversed(order)}
        drawn = [card for card in order if firsts[card >> 2] == card][:2]
        shares.append(tuple(drawn))
    expected = sum(
        n * game.showdown(hands, board, markers=[*markers, *drawn]).shares[0] for drawn, n in Counter(shares).items()
    )
    dead = set(range(52)) - {*pe.cards([*hands, board]), *left, *markers}
    assert pe.equity(hands, board, dead, game, markers=markers).equity[0] == pytest.approx(expected / len(shares))


def test_exposed_cards_of_folded_seats_count():
    hands = ["7c 7d 2h 5s 9d Jc", "Ac Ad 3h 8s Kd Th"]
    followed = pe.equity(hands, game="follow-the-queen", exposed="2h 3h 5s 8s 9d Kd Jc Th Qs 7h")
    assert followed.equity[0] > 0.9 > 0.3 > pe.equity(hands, game="follow-the-queen").equity[0]


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (["AhKh", "QsQd"], {}),
        (["AA,KK:0.1", "AA,AKs", "KK+,AK:0.3"], {"board": "2h 7h 9c"}),
        (["QQ+,AKs:0.2", "KK+", "QQ+:0.5,AKs", "AA,QQ,JJ:0.05", "JJ+"], {"board": "2h 7h 9c Td"}),
        (["AA,QQ:1e-7", "AA,KK:1e-7", "AA,72o:1e-7"], {"board": "2c 7d 9h"}),
        (["Ah2h3dKd", "As4s????"], {"game": "omaha-hi-lo", "board": "5c 8h Kh"}),
    ],
)
def test_error_bars_are_honest(seats, options):
    exact = pe.equity(seats, method="exact", **options).equity
    runs = [pe.equity(seats, method="sample", samples=3000, seed=seed, **options) for seed in range(200)]
    for seat in (0, -1):
        scores = np.array([(run.equity[seat] - exact[seat]) / run.stderr[seat] for run in runs])
        assert abs(scores.mean()) < 0.25
        assert 0.9 <= np.mean(np.abs(scores) < 1.96) <= 0.99


WIDE = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"


@pytest.mark.slow
@pytest.mark.parametrize("limit", [{"samples": 4000}, {"stderr": 0.01}, {"stderr": 0.002}], ids=str)
@pytest.mark.parametrize(
    ("seats", "board", "exact"),
    [
        (["QQ+,AKs,AKo:0.5", WIDE], "", None),
        (["AhKh", WIDE, "22+:0.2,QQ+"], "2h 7h 9c", None),
        ([WIDE] * 6, "", 1 / 6),
        ([WIDE] * 6, "2h 7h 9c", 1 / 6),
        (["99+,AJ+:0.5"] * 8, "", 1 / 8),
    ],
)
def test_error_bars_are_honest_whichever_way_ranges_are_drawn(seats, board, exact, limit):
    """A tight stderr deals several boards to each set of hands, and the last ranges clash too often to draw at once."""
    exact = exact or pe.equity(seats, board, method="exact").equity[0]
    runs = [pe.equity(seats, board, method="sample", seed=seed, **limit) for seed in range(150)]
    scores = np.array([(run.equity[0] - exact) / run.stderr[0] for run in runs])
    assert abs(scores.mean()) < 0.3
    assert 0.8 < scores.std() < 1.2


@pytest.mark.parametrize("seats", [["AhKh", "random"], [WIDE] * 6, ["AhKh", "random", "QQ+"]])
def test_a_small_budget_costs_few_deals(seats):
    rough = pe.equity(seats, method="sample", stderr=0.01, seed=1)
    assert max(rough.stderr) <= 0.01
    assert 1000 <= rough.samples <= 5000
    assert pe.equity(seats, method="sample", time_limit=1e-9).samples <= 5000


@pytest.mark.parametrize("text", ["TT+", "15%", "random"])
def test_ten_seats_alike_share_evenly_however_often_they_clash(text):
    result = pe.equity([text] * 10, samples=30_000, seed=1)
    assert np.all(np.abs(np.array(result.equity) - 0.1) < 4.5 * np.array(result.stderr))
    assert max(result.stderr) < 0.01


def test_stopping():
    seats, reports = ["AhKh", "random", "random"], []
    assert pe.equity(seats, samples=1234, progress=lambda *report: reports.append(report)).samples == 1234
    assert reports[-1] == (1234, 1234)
    assert 0.0002 < max(pe.equity(seats, stderr=0.0005, seed=1).stderr) <= 0.0005
    assert 0 < pe.equity(seats, samples=10**12, time_limit=0.05).samples < 10**12

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pe.equity(seats, samples=10**12, threads=2, progress=interrupt)


def seeded_results(**workers):
    return [
        pe.equity(["AhKh", "random", "QQ+:0.5,AKs"], method="sample", samples=3_000_000, seed=3, **workers),
        pe.equity(["TT+"] * 6, stderr=0.002, seed=3, **workers),
        pe.equity([WIDE] * 3, stderr=0.0005, method="sample", seed=3, **workers),
        pe.equity([WIDE, "15%", "JJ+"], "2h 7h 9c", method="exact", **workers),
        pe.combo_equity("15%", "2h 7d", **workers).tobytes(),
        pe.equity(["22+:0.3", "15%"], "2h 7h 9c", method="exact", **workers),
        pe.equity(["9c 9d 5h Ks", "Ac Ad 3h 4s"], "2c", game=pe.game("forty-four").replace(name="mine"), **workers),
    ]


def test_threads_and_processes_give_identical_results():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert seeded_results() == seeded_results(threads=3) == seeded_results(executor=pool)


@pytest.mark.slow
def test_a_dask_cluster_gives_identical_results():
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        executor = client.get_executor()
        assert seeded_results(executor=executor) == seeded_results()

        def ask(**options):
            return pe.equity(["AhKh", "random"], method="sample", samples=10**8, seed=1, executor=executor, **options)

        # One call is stopped, and cancels its tasks, while the same question waits for its own.
        def stop_a_twin(done, total):
            if not stopped:
                stopped.append(True)
                with pytest.raises(ZeroDivisionError):
                    ask(progress=lambda done, total: 1 / 0)

        stopped = []
        assert ask(progress=stop_a_twin).samples == 10**8


def test_games_with_choices_state_a_model_or_refuse():
    assert pe.equity(["AhKh", "QsQd"]).model == "cards speak"
    assert "one draw" in pe.equity(["8h6d4s3c", "9s7d5c4h2s"], game="2-7 triple draw").model
    assert "known discards" in pe.equity(["AhKh", "QsQd"], game="pineapple").model
    for name in UNFINISHABLE + NO_POT:
        with pytest.raises(pe.RuleError, match=name):
            pe.equity(["random", "random"], game=name)
    assert pe.equity(["6c 4d 3h 2s Ac", "Kc Kd Kh 9s 9c"], game="anaconda").share_odds[0] == {Fraction(1, 2): 1}


@pytest.mark.parametrize(
    ("seats", "options", "named"),
    [
        (["AA", "AA", "AA"], {}, "seats 0, 1, 2"),
        (["Ax"] * 5, {}, "no deal"),
        (["JJ+,AK"] * 9 + ["random"], {}, "no deal"),
        (["AhKh", "QQ"], {"dead": "Qc Qd Qh"}, "seat 1 has no hand"),
        (["AhKh", pe.Range()], {}, "seat 1 is empty"),
        (["AhKh", "QQ+,KJz"], {}, "seat 1.*KJz"),
        (["AhKh", "AhQd"], {}, "Ah appears twice"),
        (["AhKh", "QsQd"], {"dead": "Kh"}, "Kh appears twice"),
        (["Ah", "QsQd"], {}, r"seat 0 has 1 card.*\?\?"),
        (["AhKhQh", "QsQd"], {"game": "pineapple"}, "discards"),
        (["AhKhQdJd", "QQ+"], {"game": "stud"}, "takes no ranges"),
        (["AhKh"], {}, "2 to 10"),
        (["random"] * 9, {"game": "stud"}, "55 cards"),
        (["AsAhQc", "KdKc7h"], {"game": "follow-the-queen", "exposed": "Ks"}, "lacks seat 0's Qc"),
        (["random"] * 6, {"method": "exact"}, "about .* years"),
        (["random"] * 6, {"stderr": 1e-12}, "limit"),
        (["AhKh", "QsQd"], {"method": "exactly"}, "exact"),
        (["AhKh", "QsQd"], {"samples": 0}, "samples"),
        (["AhKh", "QsQd"], {"time_limit": float("nan")}, "time_limit"),
    ],
)
def test_impossible_questions(seats, options, named):
    with pytest.raises(pe.PokerError, match=named):
        pe.equity(seats, **options)


@pytest.mark.parametrize("batch", range(10))
def test_the_equity_of_finished_hands_is_their_showdown(batch):
    rng, compared = random.Random(batch), 0
    for game in [*map(random_game, range(60 * batch, 60 * batch + 60)), *pe.games()[batch::10]]:
        if game.payout in ("lowest-pays", "between"):
            continue
        for players in [*game.players[:2], *game.players[-1:]]:
            hands, deal = finished_hands(game, players, rng.randrange(10**9))
            for exposed in [None, deal.exposed] if hands else []:
                options = {"markers": deal.markers, "exposed": exposed}
                shares = deal.game.showdown(hands, deal.board, **options).shares
                result = pe.equity(hands, deal.board, game=deal.game, **options)
                assert result.share_odds == tuple({share: 1} for share in shares), game.steps
                compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("game", "hands", "board", "shares"),
    [
        (pe.game("678"), ["As Kd 9c", "Ah Kc 9d"], "2c 3d Jh", (0, 0)),
        (pe.Game(hole=2, board=1, high=pe.ranking(qualifier="pair"), void="Qs"), ["2c 4d", "3c 5d"], "Qh", (0.5, 0.5)),
        (pe.Game(hole=2, board=1, high=pe.ranking(qualifier="pair"), void="Qs"), ["2c 4d", "3c 5d"], "Qs", (0, 0)),
    ],
)
def test_pots_that_no_hand_wins(game, hands, board, shares):
    assert pe.equity(hands, board, game=game).equity == game.showdown(hands, board).shares == shares


@pytest.mark.parametrize("name", ["follow-the-queen", "choose-a-card", "chicago-mambo", "low-hole"])
def test_a_common_card_still_to_come_plays_as_it_will_at_the_showdown(name):
    game = pe.game(name).replace(split_card={"suit": "hearts"})
    deal = next(deal for seed in range(99) if (deal := game.deal(8, seed=seed)).board)
    cards = deal.board + deal.stock
    shares = [game.showdown(deal.hands, [card]).shares for card in cards]
    assert pe.equity(deal.hands, game=game).equity == pytest.approx(np.mean(np.array(shares, float), axis=0))
    outs = pe.outs(deal.hands, game=game)
    assert [outs[card].equity for card in cards] == [tuple(map(float, one)) for one in shares]
