"""Ranking hands: standard high, then the other rankings."""

import subprocess
import sys
from collections.abc import Iterator
from functools import cache

import eval7
import numpy as np
import pkrbot
import poker_equity
import pokerkit
import treys
from phevaluator import _pheval
from xiapl.eval import evaluate_mask

import pokereval as pe
from benchmarks import xiapl_calls
from benchmarks.harness import SINGLE_HANDS, Case, Contender, converted, dealt, each, each_pair, repeated, same_order

BATCH_TARGETS = {"avx512": 120, "avx2": 50, "scalar": 35}
SLOW_HANDS = 5000
SLOWEST_HANDS = 300


def texts(rows):
    return ["".join(names) for names in converted(rows, str)]


@cache
def pkrbot_calls():
    return each("pkrbot", pkrbot.evaluate, converted(dealt(7)[:SINGLE_HANDS], pkrbot.Card))


def within(calls: float, work: str, ours: Contender, check) -> Case:
    """Returns a case that no peer has, whose target is to take no longer than this many calls of pkrbot."""
    one = pkrbot_calls()
    return Case(work, ours, [Contender(f"{calls} pkrbot calls", one.run, one.count / calls)], 1, check)


def agrees_with_pkrbot(values):
    same_order(values[:SINGLE_HANDS], list(map(pkrbot.evaluate, converted(dealt(7)[:SINGLE_HANDS], pkrbot.Card))))


def treys_calls():
    hands = converted(dealt(7)[:SLOW_HANDS], treys.Card.new)
    return each_pair("treys", treys.Evaluator().evaluate, [hand[:2] for hand in hands], [hand[2:] for hand in hands])


def single_calls() -> Iterator[Case]:
    rows = dealt(7)[:SINGLE_HANDS]
    numbers, for_eval7, for_treys = rows.tolist(), converted(rows, eval7.Card), converted(rows, treys.Card.new)
    masks = list(map(xiapl_calls.mask, numbers))

    def phevaluator_run(evaluate=_pheval.evaluate_7cards):
        for a, b, c, d, e, f, g in numbers:
            evaluate(a, b, c, d, e, f, g)

    def check_all():
        values, evaluator = list(map(pe.evaluate, numbers)), treys.Evaluator()
        agrees_with_pkrbot(values)
        same_order(values, [xiapl_calls.strength(evaluate_mask(mask)) for mask in masks])
        same_order(values, list(map(eval7.evaluate, for_eval7)))
        same_order(values, [-_pheval.evaluate_7cards(*hand) for hand in numbers])
        same_order(values[:SLOW_HANDS], [-evaluator.evaluate(hand, []) for hand in for_treys[:SLOW_HANDS]])

    others = [
        Contender("phevaluator", phevaluator_run, len(rows)),
        each("xiapl", evaluate_mask, masks),
        each("eval7", eval7.evaluate, for_eval7),
        treys_calls(),
    ]
    ours = each("pokereval", pe.evaluate, numbers)
    yield Case("evaluate, 7 ints", ours, [pkrbot_calls(), *others], 3, check_all, "One hand")
    for work, hands, target in (("7 Cards", converted(rows, pe.Card), 3), ("a 7-card string", texts(rows), 2.5)):
        ours = each("pokereval", pe.evaluate, hands)
        yield Case(
            f"evaluate, {work}",
            ours,
            [pkrbot_calls()],
            target,
            lambda h=hands: agrees_with_pkrbot(list(map(pe.evaluate, h))),
        )


def batch() -> Iterator[Case]:
    """This group is run once for each backend."""
    rows = dealt(7)
    ours = repeated("pokereval", lambda: pe.evaluate_many(rows), 10, len(rows))
    work, target = f"evaluate_many, 1M x 7 uint8, {pe.backend()}", BATCH_TARGETS.get(pe.backend())
    yield Case(
        work, ours, [pkrbot_calls()], target, lambda: agrees_with_pkrbot(pe.evaluate_many(rows)), "A batch of hands"
    )


def large_batches() -> Iterator[Case]:
    small, large, wide = dealt(7), dealt(7, 10_000_000), dealt(7).astype("int64")
    base = repeated("our 1M uint8", lambda: pe.evaluate_many(small), 10, len(small))
    for work, rows in (("10M x 7 uint8", large), ("1M x 7 int64", wide)):
        ours = repeated("pokereval", lambda rows=rows: pe.evaluate_many(rows), 1, len(rows))
        yield Case(
            f"evaluate_many, {work}",
            ours,
            [pkrbot_calls(), base],
            None,
            lambda r=rows: agrees_with_pkrbot(pe.evaluate_many(r)),
        )


def holes_and_boards() -> Iterator[Case]:
    holes, boards = (np.ascontiguousarray(part) for part in np.split(dealt(7), [2], axis=1))
    ours = repeated("pokereval", lambda: pe.evaluate_many(holes, boards), 5, len(holes))
    work = "evaluate_many, holes and boards"
    yield Case(work, ours, [pkrbot_calls()], None, lambda: agrees_with_pkrbot(pe.evaluate_many(holes, boards)))
    tables = dealt(17, 200_000)
    seats, shared = tables[:, 5:].reshape(-1, 6, 2).copy(), tables[:, None, :5].copy()

    def check():
        hands = np.concatenate([seats, shared.repeat(6, axis=1)], axis=2).reshape(-1, 7)[:SINGLE_HANDS]
        values = pe.evaluate_many(seats, shared).ravel()[:SINGLE_HANDS]
        same_order(values, list(map(pkrbot.evaluate, converted(hands, pkrbot.Card))))

    ours = repeated("pokereval", lambda: pe.evaluate_many(seats, shared), 5, 6 * len(tables))
    yield Case("evaluate_many, six seats on each board, a seat", ours, [pkrbot_calls()], 60, check)


def start_up() -> Iterator[Case]:
    def python(code):
        return lambda: subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout

    ours = python("import pokereval as pe; print(pe.evaluate('As Ks Qs Js Ts'))")
    theirs = python(
        "import treys; print(treys.Evaluator().evaluate([treys.Card.new(c) for c in 'As Ks Qs Js Ts'.split()], []))"
    )

    def check():
        assert pe.interop.to_cactus_kev(int(ours())) == int(theirs())

    peers = [repeated("treys", theirs, 4), repeated("bare Python", python("pass"), 4)]
    yield Case("Start Python, import, first hand", repeated("pokereval", ours, 4), peers, 1, check)


def _other_ranking(work, ranking, rows, kernel=None, hand_type=None, target=45) -> Case:
    few, peers = texts(rows[:SINGLE_HANDS]), [pkrbot_calls()]
    if kernel:
        peers.append(repeated("poker-equity", lambda: poker_equity.score_batch(kernel, few), 1, len(few)))
    parsed = [tuple(pokerkit.Card.parse(text)) for text in few[:SLOWEST_HANDS]]
    if hand_type:
        peers.append(each("PokerKit", hand_type.from_game, parsed))

    def check():
        values = ranking.evaluate_many(rows)[: len(few)]
        assert values.tolist() == list(map(ranking.evaluate, few))
        if kernel:
            same_order(values, [-score for score in poker_equity.score_batch(kernel, few)])
        if hand_type:
            hands = list(map(hand_type.from_game, parsed))
            same_order(values[: len(hands)], [sum(other < hand for other in hands) for hand in hands])

    return Case(
        f"Batch, {work}", repeated("pokereval", lambda: ranking.evaluate_many(rows), 2, len(rows)), peers, target, check
    )


def rankings() -> Iterator[Case]:
    deuces, specials = pe.ranking("high", wild="2"), pe.ranking("high", specials=["tigers", "skeet", "blaze"])
    short = pe.ranking("short-deck")
    yield _other_ranking("7-card razz", pe.ranking("razz"), dealt(7), "low_a5", pokerkit.RegularLowHand)
    yield _other_ranking("7-card short deck", short, dealt(7, deck="short"), "short_deck", pokerkit.ShortDeckHoldemHand)
    yield _other_ranking("7-card deuces wild", deuces, dealt(7))
    yield _other_ranking("7-card tigers, skeet, blaze", specials, dealt(7), target=15)
    yield _other_ranking("5-card deuce-to-seven", pe.ranking("2-7"), dealt(5), "deuce_seven", pokerkit.StandardLowHand)
    yield _other_ranking("badugi", pe.ranking("badugi"), dealt(4), "badugi", pokerkit.BadugiHand, 15)
    hands = dealt(7)[:SINGLE_HANDS].tolist()

    def check():
        assert list(map(deuces.evaluate, hands)) == deuces.evaluate_many(hands).tolist()

    yield Case("evaluate, deuces wild", each("pokereval", deuces.evaluate, hands), [pkrbot_calls()], 2, check)
