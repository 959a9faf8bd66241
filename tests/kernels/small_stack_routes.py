"""A program that takes every route through the kernels on a small stack, and names each group as it finishes."""

import threading

import numpy as np

import pokereval as pe

FLOP, TURN, RIVER = "2h 7h 9c", "2h 7h 9c 3s", "2h 7h 9c 3s Jd"


def equity_routes():
    exact = [
        (["AhKh", "QsQd"], None, "holdem"),
        (["AhKh", "QsQd"], FLOP, "holdem"),
        (["AhKh", "random"], RIVER, "holdem"),
        (["AhKh", "QQ+"], None, "short-deck"),
        (["AhKh", "QQ+"], FLOP, "holdem"),
        (["30%", "20%"], FLOP, "holdem"),
        (["30%", "20%", "10%"], TURN, "holdem"),
        (["AhKh", "QsQd", "8c8d"], None, "holdem"),
        (["AhKhQd2c", "JsJd8c8d"], None, "omaha-hi-lo"),
        (["AhKhQd2c", "JJT9"], TURN, "omaha"),
        (["AhKh", "QQ+", "QQ+", "JJ-99"], None, "holdem"),
        (["AhKhQd2c5s", "AA"], FLOP, "omaha-5-hi-lo"),
        (["AhKhQd2c5s4s", "random"], FLOP, "omaha-6-hi-lo"),
        (["AA", "KK"], RIVER, "omaha-hi-lo"),
        (["As2d7c8c3h", "(QQ+) Kd 9h 3s"], None, "stud-hi-lo"),
    ]
    for seats, board, game in exact:
        yield pe.equity(seats, board, game=game, method="exact").equity
    sampled = [
        (["AA", "KK", "*"], "omaha"),
        (["AA", "KK"], "omaha-hi-lo"),
        (["AAKK", "QQJ"], "omaha6"),
        (["30%"] * 10, "holdem"),
        (["QQ+,AK"] * 5, "holdem"),
    ]
    for seats, game in sampled:
        yield pe.equity(seats, game=game, method="sample", samples=5000, seed=1, threads=2).equity
    yield pe.combo_equity("30%", "2h 7h 9h")
    yield pe.combo_equity("AA")
    yield pe.equity_many([[51, 47]], FLOP, opponents=[1, 3], samples=500, seed=1)
    yield pe.equity_many([[51, 47]], FLOP, against="20%")
    yield pe.equity_many([[51, 47, 43, 39]], FLOP, game="omaha", against="AA", opponents=2, samples=500, seed=1)
    yield len(pe.outs(["AhKh", "QsQd"], FLOP))
    yield pe.Range("AK").breakdown(FLOP)["ace-high"]
    yield pe.Range("AK").breakdown()["ace-high"]
    yield pe.holds("Js Jd Qs Ks 4c", "cardroom-draw", pays={"J J": 1}, dead="2c 3c")[0].value
    yield pe.icm(np.arange(1, 101), np.arange(100, 0, -1))


def training_routes():
    for cards in (FLOP, TURN, RIVER):
        board = pe.Board(cards)
        yield from (board.mass("20%"), board.showdown(np.ones(1326)), board.equity(), board.strength())
        yield board.histogram(5)
    yield pe.Board(RIVER).matrix()
    yield pe.Board(TURN, "tahoe").equity()
    yield pe.combo_equity("AA", RIVER, "omaha-hi-lo")
    yield pe.Board(game="royal").strength()
    yield pe.Board(game="royal").showdown("AA")
    yield pe.features_many([[51, 47]], FLOP).tolist()
    indexer = pe.Indexer([2, 3, 1, 1])
    yield indexer.index_many(indexer.cards_many(np.arange(300)))
    yield indexer.counts(np.arange(300))


def ranking_routes():
    for name in ("high", "ace-to-five", "deuce-to-seven", "badugi"):
        for ranking in (pe.ranking(name), pe.ranking(name, wild="2")):
            for width in (5, 7, 12):
                hands = pe.Deck(seed=1).deal_many(300, width)
                yield from (ranking.evaluate_many(hands), ranking.evaluate_many(hands.astype(np.int64)))
    yield pe.evaluate_many(pe.Deck(seed=1).deal_many(3, 40).astype(np.int64))
    yield pe.ranking("high").frequencies(5)
    yield len(pe.Range("10%", game="omaha"))


def game_routes():
    for game in pe.games():
        seats = game.players[0]
        yield game.deal(seats, seed=1).to_dict()
        try:
            yield pe.equity(["random"] * seats, game=game, method="sample", samples=64, seed=1).equity
        except pe.PokerError:
            yield "no equity"
    for name, hole in (("holdem", 2), ("omaha-hi-lo", 4)):
        cards = pe.Deck(seed=1).deal_many(300, 3 * hole + 5)
        yield pe.game(name).showdown_many(cards[:, 5:].reshape(300, 3, hole), cards[:, :5], bets=6)
        yield pe.game(name).evaluate_many(cards[:, 5 : 5 + hole], cards[:, :5])


ROUTES = (equity_routes, training_routes, ranking_routes, game_routes)


def run_routes():
    for routes in ROUTES:
        print(routes.__name__, len(list(routes())), flush=True)


if __name__ == "__main__":
    threading.stack_size(128 * 1024)
    thread = threading.Thread(target=run_routes)
    thread.start()
    thread.join()
