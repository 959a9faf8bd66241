"""Games: selection rules, showdowns and dealing."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
import pokerkit
import treys
from phevaluator import _pheval
from xiapl.eval import evaluate_hand, judge

import pokereval as pe
from benchmarks import xiapl_calls
from benchmarks.hands import SLOW_HANDS, pkrbot_calls, treys_calls, within
from benchmarks.harness import SINGLE_HANDS, Case, Contender, converted, dealt, each_pair, repeated, same_order

CHECKED_HANDS = 500
HOLDEM = pe.game("holdem")
MIXED_GAMES = """badeucy badacey razzdugi archie drawmaha drawmaha-2-7 soko super-stud-hi-lo deuce-to-seven-razz
    double-board-omaha-5 double-board-omaha-hi-lo short-deck-trips"""


@cache
def phevaluator_calls():
    rows = dealt(9)[:SINGLE_HANDS].tolist()

    def run(evaluate=_pheval.evaluate_plo4_cards):
        for a, b, c, d, e, f, g, h, i in rows:
            evaluate(e, f, g, h, i, a, b, c, d)

    return Contender("phevaluator", run, len(rows))


def agrees_with_phevaluator(values):
    theirs = [_pheval.evaluate_plo4_cards(*row[4:], *row[:4]) for row in dealt(9)[:SINGLE_HANDS].tolist()]
    assert pe.interop.to_cactus_kev(values[:SINGLE_HANDS]).tolist() == theirs


def _batch(name, side, used):
    """Returns the contender, and a check that tries every choice of five cards that the game allows."""
    game = pe.game(name)
    rows, ranking = dealt(game.hole + 5), getattr(game, side)
    holes, boards = rows[:, : game.hole].copy(), rows[:, game.hole :].copy()

    def check():
        values = game.evaluate_many(holes, boards, side=side)
        for value, hole, board in zip(values[:CHECKED_HANDS], holes.tolist(), boards.tolist()):
            fives = (a + b for n in used for a in combinations(hole, n) for b in combinations(board, 5 - n))
            assert value == max(map(ranking.evaluate, fives))
        if name == "omaha":
            agrees_with_phevaluator(values)

    return repeated("pokereval", lambda: game.evaluate_many(holes, boards, side=side), 2, len(rows)), check


def omaha() -> Iterator[Case]:
    game, rows, peer = pe.game("omaha"), dealt(9)[:SINGLE_HANDS], phevaluator_calls()
    holes, boards = rows[:, :4].tolist(), rows[:, 4:].tolist()
    ours = each_pair("pokereval", game.evaluate, holes, boards)
    masks = [(xiapl_calls.mask(board), xiapl_calls.mask(hole)) for hole, board in zip(holes, boards)]

    def xiapl_run(kind=xiapl_calls.GAMES["omaha"]):
        for board, hole in masks:
            evaluate_hand(board, hole, game=kind)

    def check_calls():
        values = list(map(game.evaluate, holes, boards))
        agrees_with_phevaluator(values)
        theirs = (evaluate_hand(*pair, game=xiapl_calls.GAMES["omaha"]) for pair in masks)
        same_order(values, list(map(xiapl_calls.strength, theirs)))

    yield Case("Omaha, one call", ours, [peer, Contender("xiapl", xiapl_run, len(masks))], 2.5, check_calls)
    four, check = _batch("omaha", "high", [2])
    yield Case("Omaha batch", four, [peer], 12, check, "A batch of Omaha hands")
    six, check = _batch("omaha-6", "high", [2])
    yield Case("Six-card Omaha batch", six, [Contender("our four-card", four.run, four.count)], 0.5, check)
    low, check = _batch("omaha-hi-lo", "low", [2])
    yield Case("Omaha low batch", low, [peer], 12, check)
    tahoe, check = _batch("tahoe", "high", [0, 1, 2])
    yield Case("Tahoe batch", tahoe, [peer], 8, check)


def _every_side(name: str) -> Case:
    game = pe.game(name)
    rows = dealt(game.hole + game.board, deck="short" if name.startswith("short") else "standard")
    holes, boards = rows[:, : game.hole].copy(), rows[:, game.hole :].copy() if game.board else None

    def run():
        return [game.evaluate_many(holes, boards, side=side) for side in game.sides]

    def check():
        for side, values in zip(game.sides, run()):
            for value, row in zip(values[:CHECKED_HANDS], rows[:CHECKED_HANDS].tolist()):
                assert value == game.evaluate(row[: game.hole], row[game.hole :], side=side)

    ours = repeated("pokereval", run, 1, len(rows) * len(game.sides))
    return Case(f"Batch of {name}, a side", ours, [pkrbot_calls()], 15, check)


def mixed_games() -> Iterator[Case]:
    """These games have a kind of showdown that no other group measures."""
    yield from map(_every_side, MIXED_GAMES.split())


def glass_house() -> Iterator[Case]:
    game, rows = pe.game("glass-house"), dealt(20, SLOW_HANDS)
    holes, boards = rows[:, :4].tolist(), rows[:, 4:].tolist()

    def check():
        assert list(map(game.evaluate, holes, boards)) == game.evaluate_many(holes, boards).tolist()

    yield Case(
        "Glass House high, one call", each_pair("pokereval", game.evaluate, holes, boards), [treys_calls()], 4, check
    )


def showdown() -> Iterator[Case]:
    rows, game, rank = dealt(9)[:SLOW_HANDS], pe.game("holdem"), treys.Evaluator().evaluate
    ours = [([row[:2], row[2:4]], row[4:]) for row in rows.tolist()]
    theirs = [(row[:2], row[2:4], row[4:]) for row in converted(rows, treys.Card.new)]
    masks = [(list(map(xiapl_calls.mask, hands)), xiapl_calls.mask(board)) for hands, board in ours]

    def pay():
        return [game.showdown(hands, board, bets=[50, 50]).payouts for hands, board in ours]

    def rank_both():
        return [(rank(first, board), rank(second, board)) for first, second, board in theirs]

    def find_winners():
        return [judge(hands, board) for hands, board in masks]

    def check():
        assert [[seat for seat in (0, 1) if paid[seat]] for paid in pay()] == find_winners()
        assert pay() == [(100, 0) if a < b else (0, 100) if b < a else (50, 50) for a, b in rank_both()]

    peer = Contender("treys, two hands", rank_both, len(rows))
    paid = Contender("pokereval", pay, len(rows))
    yield Case(
        "Heads-up showdown with bets", paid, [peer, Contender("xiapl, winners only", find_winners, len(rows))], 1, check
    )
    yield within(10, "Heads-up showdown, in pkrbot calls", paid, check)


def _checked_down():
    state = pokerkit.NoLimitTexasHoldem.create_state(tuple(pokerkit.Automation), True, 0, (1, 2), 2, 200, 6)
    hands = [pe.interop.from_pokerkit(hand) for hand in state.hole_cards]
    while state.status:
        state.check_or_call()
    return hands, state


def _called_down():
    table = HOLDEM.start([200] * 6, blinds=(1, 2))
    while table.choice:
        table.act()
    return table


def table() -> Iterator[Case]:
    """Our side reads each seat's Choice, as a bot would."""

    def check():
        for _ in range(20):
            played = _called_down()
            *_, state = pokerkit.HandHistory.loads(pe.interop.to_phh(played))
            assert len(played.events) > 24
            same_order([chips > 0 for chips in played.net], [chips > 0 for chips in state.payoffs])

    ours, peer = repeated("pokereval", _called_down, 500), repeated("PokerKit", _checked_down, 30)
    yield Case("Six seats call down a no-limit hand", ours, [peer], 30, check)


def dealing() -> Iterator[Case]:
    game, deck, rng = pe.game("holdem"), pe.Deck(seed=1), np.random.default_rng(1)

    def check_deal():
        for _ in range(20):
            hands, state = _checked_down()
            net = game.showdown(hands, pe.interop.from_pokerkit(state.get_board_cards(0)), bets=[2] * 6).net
            same_order([chips > 0 for chips in net], [chips > 0 for chips in state.payoffs])

    ours = repeated("pokereval", lambda: game.deal(6).showdown(bets=[2] * 6).payouts, 1000)
    yield Case("Six-seat hold'em deal and showdown", ours, [repeated("PokerKit", _checked_down, 30)], 10, check_deal)
    decks = np.tile(np.arange(52, dtype=np.uint8), (SINGLE_HANDS, 1))

    def check_rows():
        rows = deck.deal_many(SINGLE_HANDS, 7)
        assert pe.evaluate_many(rows).all()
        assert np.allclose(np.bincount(rows.ravel()), rows.size / 52, rtol=0.05)

    ours = repeated("pokereval", lambda: deck.deal_many(SINGLE_HANDS, 7), 10, SINGLE_HANDS)
    peer = repeated("NumPy permuted", lambda: rng.permuted(decks, axis=1)[:, :7], 1, SINGLE_HANDS)
    yield Case("Dealing 7-card hands into an array", ours, [peer], 10, check_rows)
