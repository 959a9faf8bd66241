"""Tests `Tables` against one `Table` for each row."""

import contextlib
import copy
import pickle
import random
import signal
import threading
import tracemalloc
import zlib
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from helpers import ROOT
from random_tables import ODD_GAMES, any_answer, plain_games, random_stacks, with_python_steps

import pokereval as pe

HOLDEM = pe.game("holdem")
ARRAYS = [
    "current_player",
    "legal_action_mask",
    "terminated",
    "rewards",
    "hands",
    "boards",
    "stacks",
    "wagers",
    "pot",
    "to_call",
]
SIZES = (1, 1 / 3, 0.75, 2.5)


def random_actions(tables, rng, calls=0):
    """Returns a random legal action for each row. With more `calls`, hands last longer."""
    weights = rng.random(tables.legal_action_mask.shape)
    weights[:, 1] += calls * rng.random(len(tables))
    return (weights * tables.legal_action_mask).argmax(axis=1)


def state(tables):
    seats = range(tables.stacks.shape[1])
    seen = [tables.observe(seat) for seat in seats] + [tables.info_keys(seat) for seat in seats]
    return [array.tolist() for array in [*(getattr(tables, name) for name in ARRAYS), *seen]]


def legal_answers(choice, names, sizes):
    """Returns the arguments of `act` for each legal action, by the manual's rules."""
    found = {}
    if choice.kind != "action":
        cards = sorted(choice.hand)
        for bits in range(2 ** len(cards)):
            given_up = [card for place, card in enumerate(cards) if bits >> place & 1]
            if len(given_up) in choice.count and not Counter(given_up) - Counter(choice.options):
                found[names.index(f"discard {bits}")] = (given_up,)
        return found
    for option in choice.options:
        if option not in ("bet", "raise"):
            found[int(option != "fold")] = (option,)
    if choice.amounts:
        totals = [choice.amounts[0]] if "raise" in names else [*map(choice.raise_to, sizes), choice.amounts[-1]]
        found |= {2 + place: ("raise", total) for place, total in enumerate(totals) if total not in totals[place + 1 :]}
    return found


def is_taken(table, answer):
    try:
        table.copy().act(*answer)
    except pe.RuleError:
        return False
    return True


def expected_parts(table, seat, unit):
    """Returns the parts of an observation that do not depend on the board's shape, from the seat's view alone."""
    view, choice = table.view(seat), table.choice
    seats = len(view["stacks"])
    order = [(seat + step) % seats for step in range(seats)]
    wagers, raises, posted, up, discards = [], [], [0] * seats, [[] for _ in order], []
    for event in view["events"]:
        kind, who, detail = event["kind"], event["seat"], event["detail"]
        if kind == "blind":
            posted[who] += detail
        elif kind == "bet":
            wagers, raises, posted = [*wagers, posted], [*raises, [0] * seats], [0] * seats
        elif kind in ("call", "bring-in", "raise"):
            wagers[-1][who] = detail + (kind != "raise") * wagers[-1][who]
            raises[-1][who] += kind == "raise"
        elif kind == "deal" and event["seen_by"] is None:
            up[who] += event["cards"]
        elif kind == "discard" and who == seat:
            discards += event["cards"]
    is_turn = choice is not None and choice.seat == seat
    return {
        "hand": view["hands"][seat] and Counter(pe.cards(view["hands"][seat])),
        "discards": Counter(set(pe.cards(discards))),
        "up_cards": [Counter(pe.cards(up[other])) for other in order],
        "position": [other == seat for other in range(seats)],
        "turn": [choice is not None and choice.seat == other for other in order],
        "live": [view["hands"][other] is not None for other in order],
        "stacks": [view["stacks"][other] / unit for other in order],
        "wagers": [view["wagers"][other] / unit for other in order],
        "pot": [view["pot"] / unit],
        "to_call": [choice.to_call / unit] if is_turn else None,
        "raise_range": [choice.amounts[end] / unit if is_turn and choice.amounts else 0 for end in (0, -1)],
        "round_wagers": [row[other] / unit for row in wagers for other in order],
        "round_raises": [row[other] for row in raises for other in order],
    }


def check_observation(seen, layout, table, seat, unit):
    width = layout["hand"].stop
    for name, expected in expected_parts(table, seat, unit).items():
        if name in layout and expected is not None:
            if name in ("hand", "discards", "up_cards"):
                planes = expected if name == "up_cards" else [expected]
                expected = [plane[card] for plane in planes for card in range(width)]
            found = seen[layout[name]].tolist()
            assert found == pytest.approx([*map(float, expected)] + [0] * (len(found) - len(expected))), name
    if "board" in layout:
        board = Counter(pe.cards([card for card in table.view(seat)["board"] if card]))
        assert seen[layout["board"]].reshape(-1, width).sum(axis=0).tolist() == [board[card] for card in range(width)]


def random_stakes(rng, players):
    blinds = {"blinds": (1, 2, 4)[: rng.randint(2, min(players, 3))], "big_blind_ante": rng.choice([0, 2])}
    limit = rng.choice(["no-limit", "pot-limit", "fixed-limit"])
    stakes = {"ante": rng.choice([0, 1]), "bet": 3, "limit": limit, "open_pair": True, "dead_money": rng.choice([0, 5])}
    return stakes | rng.choice([{}, {"bring_in": 1}, blinds, blinds])


class SameDeck:
    """An rng that repeats the shuffles of a saved table."""

    def __init__(self, saved):
        self.shuffles = [list(pe.cards(order)) for order in saved["shuffles"]]

    def shuffle(self, cards):
        cards[:] = self.shuffles.pop(0)


@pytest.mark.mostly_slow(keep_every=3)
@pytest.mark.parametrize("game", [*ODD_GAMES, *plain_games()], ids=lambda game: game.name)
def test_random_play_agrees_with_table_and_with_the_steps_in_python(game):
    rng, numbers = random.Random(game.name), np.random.default_rng(1)
    players, rows = rng.choice([game.players[-1], *game.players[:4]]), 5
    stacks, stakes = [random_stacks(rng, players, 3) for _ in range(rows)], random_stakes(rng, players)
    tables = game.tables(rows, stacks, sizes=SIZES, seed=1, **stakes)
    singles, answers = [tables.table(row) for row in range(rows)], [[] for _ in range(rows)]
    while True:
        seats, actions = numbers.integers(players, size=rows), random_actions(tables, numbers, calls=2)
        seen, masks = tables.observe(seats), tables.legal_action_mask
        for row, table in enumerate(singles):
            choice = table.choice
            assert (tables.stacks[row].tolist(), tables.pot[row]) == (list(table.stacks), table.pot)
            check_observation(seen[row], tables.observation_layout, table, int(seats[row]), 3)
            if choice is None:
                assert (tables.current_player[row], tables.rewards[row].tolist()) == (-1, list(table.net))
                assert not masks[row].any()
                continue
            assert (tables.current_player[row], tables.to_call[row]) == (choice.seat, choice.to_call)
            assert tables.hands[row, choice.seat, : len(choice.hand)].tolist() == list(choice.hand)
            assert tables.wagers[row].tolist() == list(choice.wagers)
            legal = legal_answers(choice, tables.actions, SIZES)
            legal = {action: answer for action, answer in legal.items() if is_taken(table, answer)}
            if len(set(choice.hand)) == len(choice.hand):  # With two of a card, the bits may name an up one.
                assert np.flatnonzero(masks[row]).tolist() == sorted(legal)
            answers[row].append(legal[actions[row]])
            table.act(*answers[row][-1])
        if tables.terminated.all():
            break
        tables.step(actions)
    for row, table in enumerate(singles):
        assert tables.table(row).events == table.events
        reference = with_python_steps(game).start(stacks[row], rng=SameDeck(tables.table(row).to_dict()), **stakes)
        for answer in answers[row]:
            reference.act(*answer)
        assert reference.events == table.events
        assert list(reference.net) == tables.rewards[row].tolist()


@pytest.mark.parametrize(
    "name", ["holdem", "double-board-omaha", "stud", "deuce-to-seven-triple-draw", "five-card-draw"]
)
def test_hidden_cards_change_nothing_that_a_seat_is_given(name):
    game, rng = pe.game(name), np.random.default_rng(1)
    players = game.players[:5][-1]
    tables = game.tables(60, [50] * players, ante=1, limit="fixed-limit", seed=1)
    for _ in range(40):
        seats, other = rng.integers(players, size=60), tables[:]
        other.redeal(seats)
        assert (other.observe(seats) == tables.observe(seats)).all()
        assert (other.info_keys(seats) == tables.info_keys(seats)).all()
        assert (other.hands != tables.hands).any() or tables.terminated.all()
        assert other.table(0).view(int(seats[0])) == tables.table(0).view(int(seats[0]))
        tables = other
        tables.step(random_actions(tables, rng, calls=3))


def test_a_redeal_reaches_every_row_with_its_own_seat():
    tables, rows = pe.game("omaha").tables(700, [9] * 3, seed=1), np.arange(700)
    before = tables.hands
    tables.redeal(rows % 3)
    assert ((tables.hands == before).all(axis=2) == np.eye(3)[rows % 3]).all()


def test_keys_are_equal_just_where_views_are():
    game = pe.Game("small", hole=2, board=1, deck="royal", steps=["deal 2 down", "bet", "draw 1", "board 1", "bet"])
    tables, rng = game.tables(1500, [3, 3], ante=1, limit="fixed-limit", max_bets=1, seed=1), np.random.default_rng(1)
    tables.reset(hands=[None, rng.choice(["Ah Ad", "Ad Ah"]).item()])
    pairs = set()
    for _ in range(8):
        for row, key in enumerate(tables.info_keys(1)[:400].tolist()):
            view = tables.table(row).view(1)
            events = [
                (one["kind"], one["seat"], sorted(map(str, one["cards"])), one["detail"]) for one in view["events"]
            ]
            shown = [sorted(hand or []) for result in view["showdowns"] for hand in result["cards"]]
            pairs.add((key, str((events, shown))))
        tables.step(random_actions(tables, rng))
    assert len(pairs) == len({key for key, _ in pairs}) == len({view for _, view in pairs}) > 300


def test_a_cards_board_counts_but_not_its_place_there():
    tables = pe.game("double-board-omaha").tables(3, [9, 9])
    boards = np.array([range(10)] * 3)
    boards[1, [0, 1]], boards[2, [0, 5]] = (1, 0), (5, 0)
    tables.reset(hands=["As Ad Ks Kd", None], boards=boards)
    while not tables.observe(0)[0, tables.observation_layout["board"]].any():
        tables.step(1)
    seen, keys = tables.observe(0), tables.info_keys(0)
    assert [(seen[0] == seen[row]).all() for row in (1, 2)] == [keys[0] == keys[row] for row in (1, 2)] == [True, False]


def test_the_layouts_and_keys_are_kept_for_good():
    holdem = HOLDEM.tables(1, [100, 50], blinds=(1, 2), seed=1)
    sizes = {name: part.stop - part.start for name, part in holdem.observation_layout.items()}
    assert list(sizes.items()) == [
        ("hand", 52), ("board", 52), ("street", 4), ("position", 2), ("turn", 2), ("live", 2), ("stacks", 2),
        ("bets", 2), ("wagers", 2), ("pot", 1), ("to_call", 1), ("raise_range", 2), ("round_wagers", 8),
        ("round_raises", 8),
    ]  # fmt: skip
    holdem.step(3), holdem.step(1)
    assert (holdem.hands.tolist(), holdem.info_keys().tolist()) == ([[[34, 7], [37, 23]]], [4224982467489054523])
    draw = pe.game("spit-in-the-ocean").tables(1, [9, 9], ante=1, seed=1)
    while not draw.legal_action_mask[0, -16]:
        draw.step(1)
    draw.step(draw.actions.index("discard 3"))
    seen = {name: draw.observe(1)[0, part] for name, part in draw.observation_layout.items()}
    assert (seen["draws"].tolist(), seen["wild"].sum(), seen["bets"].tolist()) == ([0, 2], 4, [1, 1])
    assert seen["street"].tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("name", "checksums"),
    [
        ("stud-hi-lo", (1159431857, 2898131381)),
        ("follow-the-queen", (4161670805, 2443393673)),
        ("double-board-omaha", (1711629528, 4138317888)),
        ("badugi", (3719796383, 1521481644)),
        ("death-ray", (277350767, 488366732)),
    ],
)
def test_the_observations_and_keys_of_whole_hands_are_kept_for_good(name, checksums):
    """Keys are made from the engine's log, so a new kind of entry there would change them."""
    tables = pe.game(name).tables(40, [7, 90, 30, 300], ante=1, bet=2, limit="pot-limit", seed=1)
    seen = keys = turn = 0
    while not tables.terminated.all():
        legal, turn = tables.legal_action_mask, turn + 1
        weights = (np.arange(legal.size).reshape(legal.shape) * 37 + turn * 11) % 23 + 1
        weights[:, 1] += 12
        tables.step((weights * legal).argmax(axis=1))
        seen = zlib.crc32(tables.observe(turn % 4).astype("<f4").tobytes(), seen)
        keys = zlib.crc32(tables.info_keys(turn % 4).astype("<u8").tobytes(), keys)
    assert (seen, keys) == checksums


def test_threads_change_nothing():
    results = []
    for threads in (1, 3):
        tables, rng = HOLDEM.tables(7000, [20] * 3, blinds=(1, 2), seed=5), np.random.default_rng(1)
        for _ in range(8):
            tables.step(random_actions(tables, rng), threads=threads)
            tables.reset(tables.terminated)
        results.append(tables.info_keys())
    assert (results[0] == results[1]).all()


def test_two_threads_may_share_one():
    tables = pe.game("badugi").tables(300, [20] * 4, blinds=(1, 2), seed=1)

    def work(seed):
        rng = np.random.default_rng(seed)
        for _ in range(150):
            try:
                tables.step(random_actions(tables, rng, calls=3))
            except pe.RuleError:  # The other thread has moved on since the mask was read.
                tables.redeal()
            tables.reset(tables[:].terminated)

    threads = [threading.Thread(target=work, args=(seed,)) for seed in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (tables.stacks.sum(axis=1) + tables.pot == 80).all()
    assert state(pickle.loads(pickle.dumps(tables))) == state(tables)


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="Windows cannot send a signal to one thread")
def test_ctrl_c_leaves_no_thread_at_work_on_the_rows():
    tables = HOLDEM.tables(40_000, [9] * 6, blinds=(1, 2), seed=1)

    def step_until_interrupted(delay):
        threading.Timer(delay, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
        while True:
            tables.step(1, threads=2)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        for delay in (0.002, 0.003, 0.005, 0.008, 0.013):
            with pytest.raises(KeyboardInterrupt):
                step_until_interrupted(delay)
            assert len(set(tables.current_player.tolist())) == 1
            tables.reset()
    finally:
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    ("game", "players"),
    [
        (pe.Game("one-card", hole=1, steps=["deal 1 down", "bet"]), 52),
        (pe.Game("no-choice", hole=1, steps=["deal 1 down"]), 2),
        (pe.Game("big-hands", hole=13, steps=["deal 13 down", "draw 13", "bet", "draw 13"]), 4),
        (pe.Game("many-draws", hole=5, steps=["deal 5 down", *["draw 5", "bet"] * 12]), 6),
    ],
    ids=["52 seats", "no choice", "13 cards", "12 draws"],
)
def test_the_largest_and_smallest_games_are_played_copied_and_pickled(game, players):
    tables, rng = game.tables(2, [10**16] * players, ante=10**15, sizes=(1e-6, 1), seed=1), np.random.default_rng(1)
    singles = [tables.table(row) for row in range(2)]
    while not tables.terminated.all():
        actions = random_actions(tables, rng, calls=3)
        for table, action in zip(singles, actions):
            if table.choice and table.choice.kind == "action":
                table.act(*legal_answers(table.choice, tables.actions, (1e-6, 1))[action])
            elif table.choice:
                bits = int(tables.actions[action].removeprefix("discard "))
                table.act([card for place, card in enumerate(sorted(table.choice.hand)) if bits >> place & 1])
        fresh, tables = tables[:], tables[:]
        fresh.redeal()
        assert (fresh.info_keys() == tables.info_keys()).all()
        tables.step(actions)
    assert tables.rewards.tolist() == [list(table.net) for table in singles]
    assert [tables.table(row).events for row in range(2)] == [table.events for table in singles]
    assert state(pickle.loads(pickle.dumps(tables))) == state(tables)


def test_a_long_hand_is_copied_and_pickled_whole():
    tables = HOLDEM.tables(2, [10**6] * 2, blinds=(1, 2), sizes=[0.001], seed=1)
    for _ in range(400):
        tables.step(2)
    for other in (tables[[0, 1]], copy.deepcopy(tables), pickle.loads(pickle.dumps(tables))):
        assert state(other) == state(tables)
        other.redeal()
        assert len(other.table(-1).events) == 405
        other.reset()
        assert other[::-1].pot.tolist() == [3, 3]
    assert tables.observe()[0, tables.observation_layout["round_raises"]][:2].tolist() == [200, 200]


def test_a_growing_log_spares_the_chosen_cards():
    tables = HOLDEM.tables(1, [10**6] * 2, blinds=(1, 2), sizes=[0.001], seed=1)
    tables.reset(hands=["As Ad", "Ks Kd"], boards="2c 3c 4c 5c 6c")
    for action in [2] * 60 + [1] * 7:
        tables.step(action)
        tables = tables[:]
    assert tables.boards.tolist() == [list(pe.cards("2c 3c 4c 5c 6c"))]


def test_a_row_of_six_seat_holdem_takes_a_kilobyte():
    tables = HOLDEM.tables(10_000, [200] * 6, blinds=(1, 2))
    tracemalloc.start()
    copies = tables[:]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 500 < size / len(copies) < 1024


def test_a_pickle_goes_on_as_the_original_does():
    tables = pe.game("badugi").tables(40, np.arange(1, 241).reshape(40, 6), blinds=(1, 2), seed=1)
    tables.reset(hands=["As Ad Ah Ac Ks", *[None] * 5])
    rng = np.random.default_rng(1)
    for _ in range(30):
        other, actions = pickle.loads(pickle.dumps(tables)), random_actions(tables, rng, calls=9)
        for one in (tables, other):
            one.step(actions)
            one.reset(one.terminated)
        assert state(other[::2]) == state(tables[::2])


def unpickled_with_row(tables, row):
    make, arguments, saved = tables.__reduce__()
    other = make(*arguments)
    other.__setstate__(saved | {"rows": [row]})
    return other


def test_a_damaged_pickle_is_refused_or_gives_a_hand_that_can_be_played():
    tables, rng = pe.game("badugi").tables(1, [30] * 8, blinds=(1, 2), seed=1), np.random.default_rng(1)
    tables.reset(hands=["As", *[None] * 7])
    for _ in range(30):
        tables.step(random_actions(tables, rng, calls=9))
    stacks, chosen, log, *generators = tables.__reduce__()[2]["rows"][0]
    for damaged in [((0, *stacks[1:]), chosen), (stacks, b"\x63" + chosen[1:]), (stacks, chosen[:1] * 2 + chosen[2:])]:
        with pytest.raises(pe.RuleError, match="damaged: row 0"):
            unpickled_with_row(tables, (*damaged, log[:55], *generators))
    opened = 0
    for place in range(0, len(log), 2):
        with contextlib.suppress(pe.RuleError):
            changed = log[:place] + bytes([rng.integers(rng.choice([24, 256]))]) + log[place + 1 :]
            other = unpickled_with_row(tables, (stacks, chosen, changed, *generators))
            other.step(random_actions(other, rng))
            assert other.table(0).stacks == tuple(other.stacks[0])
            opened += 1
    assert 0 < opened < len(log) // 2


def test_a_stored_pickle_opens():
    tables = pickle.loads((ROOT / "tests/stored/tables-format-1.pickle").read_bytes())
    assert (tables.pot.tolist(), tables.current_player.tolist(), tables.info_keys(0).tolist()) == (
        [12, 12, 0],
        [3, 3, -1],
        [8808417121084916942, 2539533683190849554, 13952876665765692414],
    )


@pytest.mark.parametrize("name", ["holdem", "badugi", "razz"])
def test_copies_of_a_table_keep_its_cards_to_come(name):
    game, rng = pe.game(name), random.Random(1)
    for seed in range(10):
        table = game.start([30] * 6, ante=1, hands=["As Ad", *[None] * 5] if seed % 2 else None, seed=seed)
        for _ in range(rng.randrange(25)):
            if table.choice:
                table.act(*any_answer(table.choice, rng))
        other = pe.Tables.from_table(table, 2, seed=1).table(1)
        while table.choice:
            answer = any_answer(table.choice, rng)
            table.act(*answer), other.act(*answer)
        assert other.events == table.events


def test_a_table_is_not_refused_for_the_stacks_of_an_earlier_one():
    with pytest.raises(pe.RuleError, match="a stack is above the limit"):
        pe.Tables.from_table(HOLDEM.start([10**17] * 2, blinds=(7, 19)), 2)
    tables = pe.Tables.from_table(HOLDEM.start([100, 100], blinds=(7, 19)), 2)
    assert pickle.loads(pickle.dumps(tables)).stacks.tolist() == [[81, 93]] * 2


def test_a_pot_that_a_session_carried_stays_with_the_copies():
    game = pe.game("five-card-draw").replace(
        must_qualify=True, high=pe.ranking("high", qualifier="flush"), unclaimed="carry"
    )
    session = game.session([20, 20], ante=3, seed=1)
    table = session.deal()
    while table.choice:
        table.act()
    table = session.deal()
    tables = pickle.loads(pickle.dumps(pe.Tables.from_table(table, 2)))
    assert tables.table(1).view(0) == table.view(0)
    tables.reset()
    assert (tables.pot.tolist(), tables.stacks.tolist()) == ([12, 12], [[14, 14]] * 2)


def test_rows_are_copied_with_their_own_stacks_and_streams():
    tables = HOLDEM.tables(3, [[10, 20], [30, 40], [50, 60]], seed=1)
    tables.reset(stacks=[7, 7])
    copies = tables[[2, -1, 0]]
    assert (copies.hands == tables.hands[[2, 2, 0]]).all()
    copies.reset([True, True, False])
    assert copies.stacks.tolist() == [[50, 60], [50, 60], [7, 7]]
    assert (copies.hands[0] != copies.hands[1]).any()
    assert tables.stacks.tolist() == [[7, 7]] * 3
    assert [len(tables[rows]) for rows in (slice(5, 9), [], np.zeros(3, bool), slice(None, None, 2))] == [0, 0, 0, 2]


def test_every_card_is_as_likely_in_every_place():
    tables = HOLDEM.tables(52_000, [1, 1], ante=1, seed=1)
    places = np.column_stack([tables.hands.reshape(-1, 4), tables.boards])
    assert all(abs(np.bincount(place, minlength=52) - 1000).max() < 150 for place in places.T)


def test_huge_raises_do_not_overflow():
    sizes = (Fraction(1, 3), 0.999999, 999_999.5)
    tables = HOLDEM.tables(3, [10**16] * 3, blinds=(10**13, 3 * 10**13 + 1), sizes=sizes)
    choice = tables.table(0).choice
    tables.step([2, 3, 5])
    assert tables.wagers[:, 2].tolist() == [choice.raise_to(size) for size in sizes]


def test_arrays_are_read_only_and_out_may_have_any_layout():
    tables = HOLDEM.tables(4, [9, 9], seed=1)
    assert not any(getattr(tables, name).flags.writeable for name in ARRAYS)
    for out in (np.ones((4, 140), np.float32), np.ones((140, 4), np.float32).T):
        assert tables.observe(out=out) is out
        assert (out == tables.observe()).all()


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda t: t.step([1, 1, 5]), "row 2: the action must be from 0 to 4"),
        (lambda t: t.step([1, -1, 1]), "row 1"),
        (lambda t: t.step([1, 1, 2], [0, 0, 3]), "row 2: seat 1 cannot raise to 3"),
        (lambda t: t.step([1, 1, 2], [0, 0, 2**70]), "too large"),
        (lambda t: t.step([1, 1]), r"shape \(3,\)"),
        (lambda t: t.step([1.0, 1, 1]), "whole numbers"),
        (lambda t: t.step("call"), "whole numbers"),
        (lambda t: t.step(1, threads=0), "threads"),
        (lambda t: t.reset([0, 2]), "True or False"),
        (lambda t: t.reset(stacks=[[9, 9], [9, 0], [9, 9]]), "seat 1 in row 1"),
        (lambda t: t.reset(stacks=[9, 9, 9]), "shape"),
        (lambda t: t.reset(stacks=[9, 2**62]), "limit"),
        (lambda t: t.reset(hands=[[[0], [1]], [[2], [2]], [[3], [4]]]), "row 1: duplicate card"),
        (lambda t: t.reset(hands=[[0], [1]], boards=[[2], [3], [0]]), "row 2: duplicate card"),
        (lambda t: t.reset(boards=[[2], [256], [0]]), "row 1: a chosen card"),
        (lambda t: t.reset(boards=[52]), "joker"),
        (lambda t: t.reset(hands=np.zeros((3, 2, 3), int)), "at most 2"),
        (lambda t: t.reset(hands=np.zeros((3, 3, 1), int)), "shape"),
        (lambda t: t.reset(boards=np.zeros((3, 1))), "whole numbers"),
        (lambda t: t.observe(2), "seat must be from 0 to 1"),
        (lambda t: t.observe(out=np.zeros((3, 140))), "float32"),
        (lambda t: t.info_keys([0, 1]), "shape"),
        (lambda t: t.redeal(-1), "seat"),
        (lambda t: t.table(3), "no row 3"),
        (lambda t: t[[0, -4]], "no row -4"),
        (lambda t: t[[True]], "mask"),
        (lambda t: t[0], r"tables.table\(row\)"),
        (lambda t: HOLDEM.tables(-1, [9, 9]), "n must"),
        (lambda t: HOLDEM.tables(2, [9]), "1 players"),
        (lambda t: HOLDEM.tables(2, [9, 9], blinds=(1, 10**17)), "limit"),
        (lambda t: HOLDEM.tables(2, [9, 9], blind=(1, 2)), "blinds"),
        (lambda t: HOLDEM.tables(2, [9, 9], sizes=(1, 1.0)), "differ"),
        (lambda t: HOLDEM.tables(2, [9, 9], sizes=(0,)), "size"),
        (lambda t: HOLDEM.tables(2, [9, 9], sizes=(1e-9,)), "a millionth"),
        (lambda t: HOLDEM.tables(2, [9, 9], sizes=(0.5, 0.5000001)), "differ"),
        (lambda t: pe.Tables.from_table(HOLDEM.start([10**20] * 2), 2), "limit"),
        (lambda t: pe.game("pyramid").tables(2, [9, 9]), "use `start`"),
    ],
)
def test_bad_arguments_change_no_row(call, named):
    tables = HOLDEM.tables(3, [100, 100], blinds=(1, 2), seed=1)
    before = state(tables)
    with pytest.raises((pe.PokerError, TypeError), match=named):
        call(tables)
    assert state(tables) == before
