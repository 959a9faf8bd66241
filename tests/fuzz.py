"""Feeds the parsers and array entry points with atheris: python tests/fuzz.py TARGET -runs=20000 -seed=1

With no arguments, every target has a short check on random inputs. That is for the sanitized build, where atheris
cannot follow coverage, since the sanitizer's library takes over its counters.

Any exception but a PokerError or, for a wrong type, a TypeError is a fault, as is a wrong value.
"""

import contextlib
import copy
import faulthandler
import functools
import io
import json
import os
import pickle
import random
import re
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import atheris
import numpy as np

IS_SHORT_CHECK = len(sys.argv) == 1
MAX_RUNS, MAX_SECONDS = 3000, 6  # for each target in a short check
MAX_LENGTH, TIMEOUT = 96, 60  # for one input, in bytes and in seconds

with contextlib.nullcontext() if IS_SHORT_CHECK else atheris.instrument_imports(include=["pokereval"]):
    import reference_ranges
    from random_tables import VARIANTS, any_answer, any_table, played_out, variant_table

    import pokereval as pe
    from pokereval._cli.main import main
    from pokereval._cli.pay_tables import read_pays
    from pokereval._table import acpc, seat_ranges  # noqa: F401 - They load late, and are to be instrumented too.

    GAMES, _ = list(pe.games()), pe.Session
    pe.odds, pe.holds, pe.Range("AA").where("Kh9h4c", "set")
    pe.Range("AA", "omaha"), pe.equity, pe.Deal, pe.Match, pe.Tables, pe.Board, pe.Indexer, pe.equity_many, pe.features

SCRATCH = tempfile.TemporaryDirectory()
CARD_PIECES = [*'23456789TJQKAcdhs♠ ,;\t\n"?[]#\ufe0f', "10", "Jk", "As", "Kd", "7h", "2c", "hole", "board"]
FILE_PIECES = [*CARD_PIECES, *",,,\n\n|-", "hand", "c1", "Total", "hero", "dead", "QQ+", "12s", "```"]
RANGE_PIECES = [*'AKQT72soxh*@+-,:%()[]{}/. "', "0.5", "50", "AsKd", "QQ", "AKs", "random", "1e9"]
PATTERN_PIECES = [
    *"AKT72RONshxyz*+-,:!()[]@% \n",
    "10",
    "50",
    "$ds",
    "$np",
    "$op",
    "ds",
    "ss",
    "AsKd",
    "[A-T]",
    "15%",
    "AA",
]
PHH_WORDS = "?? ?? ?? As 2c p1 p2 p9 f cc cbr pb sd sm dh db 0 1 -2 1.5 inf - NT FR FB "
ACPC_PIECES = [*"fcr/|:019 \n\0٣", "", "", "r4", "r200", "As", "Kd7h", "9" * 200]
GOAL_PIECES = [
    *"AKJT8762 -x",
    "J J",
    "10",
    "As",
    "Kd 9h 4c 2s",
    "flush",
    "royal",
    "two pair",
    "badugi",
    "five-of-a-kind",
]
LABEL_PIECES = [*",:!()+ ", "set", "top-pair", "Flush draw", "gutshot", "nothing", "overcards"]
MADE_LABELS = 16
PAYMENT_PIECES = [*"0192.,-\n", "25", "1e12", "nan", "pair=1"]
ODDS = [
    pe.odds("AhKh", "2h 7h 9c 3s"),
    pe.odds("AhKh", "6h 7h 9c Ts", "short-deck"),
    pe.odds("As 2d 3c", game="badugi"),
    pe.odds("As 2d 3c 9h Kd Kh", game="razz"),
]
SMALL_DRAW = pe.game("cardroom-draw").replace(deck="royal")
PLAIN_GAMES = "holdem omaha short-deck stud razz five-card-draw badugi deuce-to-seven-triple-draw crazy-pineapple"
VIEW_VALUES = [
    None, True, 0, 1, 2, -1, 255, 10**101, 1.5, "", "As", "2c", "Jk", "fold", "raise", "deal", "draw", "discard",
    "flip", "board", "reshuffle", [], [0], [None], ["As"] * 60, {},
]  # fmt: skip
RANKINGS = [pe.ranking(name, jokers=2, bug=True) for name in ("high", "2-7", "badugi", "pinochle")] + [pe.ranking()]
LARGEST = {"hole": [1, 24], "board": [0, 32], "markers": [0, 60], "jokers": 8}
LARGEST_GAMES = [
    pe.Game(**LARGEST),
    pe.Game(**LARGEST, wild=["board 31", "marker 31"], low="razz", split_card={"suit": "spades"}),
]
VALUES = {key: [getattr(game, key) for game in GAMES] for key in pe.Game.__dataclass_fields__}
STEPS = sorted({step for game in GAMES for step in game.steps})
ODD_VALUES = [
    0, 1, 2, 3, 5, 24, 32, -1, True, False, 1.5, "", "both", "2", "4x4", "connected 3", "chosen card", "last marker",
    [], [0, 2], [1, 5], ["rows"], {}, {"flush": 1}, "three-card", "pinochle", "royal", "badugi", "carry", "card",
]  # fmt: skip


def few_words(data, pieces):
    """Longer text is almost never a goal or a label, so it would only reach the errors."""
    if data.ConsumeIntInRange(0, 7) == 0:
        return text_from(data, pieces)
    return "".join(data.PickValueInList(pieces) for _ in range(data.ConsumeIntInRange(1, 5)))


def own_file():
    """Several targets may be running at once."""
    return Path(SCRATCH.name) / f"{os.getpid()}.toml"


def text_from(data, pieces):
    if data.ConsumeIntInRange(0, 3) == 0:
        return data.ConsumeUnicode(40)
    return "".join(data.PickValueInList(pieces) for _ in range(data.ConsumeIntInRange(0, 40)))


def cards(data):
    containers(data)
    text, ranking = text_from(data, CARD_PIECES), data.PickValueInList(RANKINGS)
    assert ranking.evaluate(text) == ranking.evaluate(pe.cards(text)) == ranking.best_hand(text).value


def outcome(cards):
    try:
        return pe.cards(cards)
    except pe.CardError as error:
        return str(error)


def containers(data):
    """The C reader against Python's parser, which reads all that follows a rare item, and arrays against lists."""
    text = "As " + text_from(data, [*CARD_PIECES, *"01♥♢❤CS'/\0", "joker", "??"])
    assert outcome(["As", text]) == outcome(["ace of spades", text]) == outcome(iter(["As", text]))
    texts = np.array(text.split(), data.PickValueInList(["U", "U3", ">U3"]))
    kind = np.dtype(data.PickValueInList(["u1", "i1", "i2", ">i2", "u4", ">i8"]))
    raw = bytes(data.PickValueInList([0, 0, 0, 1, 51, 53, 255]) for _ in range(1 + 3 * kind.itemsize))
    numbers = np.frombuffer(raw, kind, offset=1)[:: data.PickValueInList([1, 2, -1])]
    assert outcome(numbers) == outcome(list(numbers)) == outcome(numbers.tolist())
    assert outcome(texts) == outcome(list(texts))


def ranges(data):
    made = pe.Range(text_from(data, RANGE_PIECES))
    assert pe.Range(str(made)) == made
    assert abs(sum(pe.equity([made, "AKs,QQ"], "2c 7d 9h Js").equity) - 1) < 1e-6


def range_text(data):
    """The parser in C, against the plain one."""
    reference_ranges.check(text_from(data, reference_ranges.PIECES))


def patterns(data):
    game = data.PickValueInList(["tahoe", "omaha", "omaha", "omaha-hi-lo"])
    text = "".join(data.PickValueInList(PATTERN_PIECES) for _ in range(data.ConsumeIntInRange(1, 8)))
    made = pe.Range(text_from(data, PATTERN_PIECES) if data.ConsumeIntInRange(0, 3) == 0 else text, game=game)
    assert pe.Range(str(made.without("As")), game=game) == made - "As" if len(made) < 2000 else len(made.hands())
    deck = pe.Deck(seed=data.ConsumeIntInRange(0, 255))
    seats, dead = [made] * data.ConsumeIntInRange(1, 7), deck.deal(data.ConsumeIntInRange(0, 40) * data.ConsumeBool())
    result = pe.equity([*seats, "random"], dead=dead, game=game, method="sample", samples=8, seed=1)
    assert abs(sum(result.equity) - 1) < 1e-9


def hand_files(data):
    own_file().write_bytes(
        data.ConsumeBytes(60) if data.ConsumeBool() else text_from(data, FILE_PIECES).encode(errors="replace")
    )
    words = data.PickValueInList(["rank", "rank --keep --json", "rank --columns 1,3", "rank --columns hand -g omaha",
                                  "equity --time-limit 0.001 --keep --format csv"])  # fmt: skip
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        assert main([*words.split(), "--file", str(own_file())]) in (0, 2)


@functools.cache
def history(variant, seed):
    rng = random.Random(seed)
    return pe.interop.to_phh(played_out(variant_table(variant, rng), rng))


def histories(data):
    """A real hand in PHH, with some of its actions dropped, repeated, or changed to other words."""
    lines = history(data.PickValueInList(list(VARIANTS)), data.ConsumeIntInRange(0, 3)).splitlines()
    for _ in range(data.ConsumeIntInRange(1, 3)):
        at, other = (data.ConsumeIntInRange(0, len(lines) - 1) for _ in range(2))
        words = re.split(r"([2-9TJQKA][cdhs]|\w+)", lines[at])
        if len(words) > 1:
            words[2 * data.ConsumeIntInRange(1, len(words) // 2) - 1] = data.PickValueInList(PHH_WORDS.split(" "))
        lines[at] = data.PickValueInList(["", lines[other], "".join(words), "".join(words)])
    own_file().write_text("\n".join(lines))
    for table in pe.interop.read_phh(own_file()):
        assert sum(table.net) == table.pot == 0
        assert "Jk" not in str(table.view(0))


def played_a_little(data, table):
    rng = random.Random(data.ConsumeIntInRange(0, 255))
    for _ in range(data.ConsumeIntInRange(0, 30)):
        if table.choice:
            table.act(*any_answer(table.choice, rng))
    return table


def chosen_cards(data):
    """Any cards for any game. A table that starts must play out, and open again as it was."""
    game, deck = data.PickValueInList(GAMES), list(pe.Deck(seed=data.ConsumeIntInRange(0, 255)))

    def some_cards():
        if data.ConsumeIntInRange(0, 15) == 0:
            return text_from(data, CARD_PIECES)
        count = min(data.PickValueInList([0, 0, 1, 2, 2, 5, 9]), len(deck))
        return [deck.pop() if data.ConsumeBool() else None for _ in range(count)]

    players = data.PickValueInList([game.players[0], game.players[-1]])
    table = game.start([9] * players, ante=1, hands=[some_cards() for _ in range(players)], board=some_cards(), seed=1)
    try:
        played_out(table, random.Random(data.ConsumeIntInRange(0, 255)))
        assert pe.Table.from_dict(table.to_dict()).events == table.events
    except pe.PokerError as error:
        raise AssertionError(game.name) from error


def some_table(data):
    rng, game = random.Random(data.ConsumeIntInRange(0, 255)), pe.game(data.PickValueInList(PLAIN_GAMES.split()))
    return played_a_little(data, any_table(game, rng, data.PickValueInList([2, 3, game.players[-1]])))


def change_a_value(data, value):
    """Replaces, drops or repeats something deep inside a list or a dict."""
    key = data.PickValueInList(list(value) if isinstance(value, dict) else list(range(len(value))))
    if value[key] and isinstance(value[key], list | dict) and data.ConsumeIntInRange(0, 7):
        change_a_value(data, value[key])
    elif (way := data.ConsumeIntInRange(0, 3)) == 0:
        del value[key]
    elif way == 1 and isinstance(value, list):
        value.insert(data.ConsumeIntInRange(0, len(value)), value[key])
    else:
        value[key] = copy.deepcopy(data.PickValueInList(VIEW_VALUES))


def views(data):
    """A real view, with a few changes. If it is taken, its table must play out."""
    view = some_table(data).view(data.PickValueInList([None, 0, 1]))
    for _ in range(data.ConsumeIntInRange(0, 2)):
        change_a_value(data, view["events"] if view.get("events") and data.ConsumeBool() else view)
        if not isinstance(view.get("events"), list):
            break
    table = pe.Table.from_view(view, seed=1)
    assert table.view(view["seat"])["events"] == view["events"]
    assert sum(played_out(table, random.Random(1)).stacks) + table.pot == sum(view["stacks"]) + view["pot"]


def redeals(data):
    """Ranges for any seats, at any point of a hand."""
    table = some_table(data)
    seats = range(1, data.ConsumeIntInRange(1, len(table.stacks)))
    ranges = {seat: data.PickValueInList(["AA", "AK", "KK,QQ", "random", "72", "AsKs", "A*"]) for seat in seats}
    fresh = table.redeal(0, ranges, seed=data.ConsumeIntInRange(0, 255))
    assert fresh.view(0) == table.view(0)


def acpc_states(data):
    """A real state, with a few pieces changed. If it is taken, it must be written the same way again."""
    stacks = [data.PickValueInList([1, 20, 200, 200]) for _ in range(data.PickValueInList([2, 3, 6]))]
    stakes = {"blinds": (1, 2), "limit": data.PickValueInList(["no-limit", "fixed-limit"]), "seed": 1}
    state = pe.interop.to_acpc(played_a_little(data, pe.game("holdem").start(stacks, **stakes)), 0)
    for _ in range(data.ConsumeIntInRange(0, 2)):
        at = data.ConsumeIntInRange(10, len(state))
        state = state[:at] + data.PickValueInList(ACPC_PIECES) + state[at + data.ConsumeIntInRange(0, 2) :]
    table = pe.interop.from_acpc(state, stacks, **stakes)
    written = pe.interop.to_acpc(table, int(state.split(":")[1]))
    assert re.sub(r"\d", "", written.split(":")[3]) == re.sub(r"\d", "", state.split(":")[3])


def play_on(session, choices):
    for _ in range(choices):
        table = session.table if session.table and session.table.choice else session.deal()
        if table and table.choice:
            table.act()


@functools.cache
def saved_session(name, choices):
    session = pe.game(name).session([1, 9, 30], ante=2, seed=choices)
    play_on(session, choices)
    return json.dumps(session.to_dict())


def sessions(data):
    """A saved session with some of its values changed. If it opens, it must play on and keep its chips."""
    names = ["holdem", "jacks-or-better", "guts", "six-seven-eight", "monostack", "between-the-sheets"]
    saved = json.loads(saved_session(data.PickValueInList(names), data.ConsumeIntInRange(0, 12)))
    for _ in range(data.ConsumeIntInRange(1, 2)):
        change_a_value(data, saved)
    session = pe.Session.from_dict(saved)
    play_on(session, 20)
    assert sum(session.stacks) + session.pot == saved["chips"]


def toml(value):
    if isinstance(value, pe.Ranking):
        return json.dumps(value.name)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return (
        f"[{', '.join(map(toml, value))}]"
        if isinstance(value, list | tuple)
        else json.dumps(value or (value is not None and value))
    )


def game_files(data):
    """A catalogue game with a few rules changed. If it loads, it must play."""
    base, fields = data.PickValueInList(GAMES), {}
    for _ in range(data.ConsumeIntInRange(1, 3)):
        key = data.PickValueInList([*VALUES, *["steps"] * 8])
        fields[key] = data.PickValueInList(ODD_VALUES if data.ConsumeIntInRange(0, 2) == 0 else VALUES[key])
        if key == "steps":
            fields[key] = list(base.steps)
            fields[key].insert(data.ConsumeIntInRange(0, len(base.steps)), data.PickValueInList(STEPS))
    text = "".join(f"{key} = {toml(value)}\n" for key, value in {"based_on": base.name, **fields}.items())
    own_file().write_bytes(text.encode() + data.ConsumeBytes(20 * (data.ConsumeIntInRange(0, 9) == 9)))
    try:
        game = pe.load_game(own_file())
    except pe.RuleError:
        return
    try:
        for players in {*game.players[:1], *game.players[-1:]}:
            deal = game.deal(players, seed=data.ConsumeIntInRange(0, 255))
            result = deal.showdown(dead_money=7)
            assert str(result)
            assert sum(result.net) + result.carried == 7
            assert sum((match := game.play(players, seed=1, max_rounds=3)).net) + match.carried == 0
        with contextlib.suppress(pe.PokerError):
            assert sum(pe.equity(["random"] * 2, game=game, method="sample", samples=10).equity) < 1.001
    except Exception as error:
        raise AssertionError(text) from error


def arrays(data):
    rows, game = data.PickValueInList([1, 2, 63, 257]), data.PickValueInList([*GAMES, *RANKINGS * 9])
    dtype, pad = data.PickValueInList(["u1", "i1", ">i2", "u4", "i8"]), data.PickValueInList([None, None, -1, 255])
    usual = [getattr(game, part, 3) for part in ("hole", "board")]
    hole, board = (np.max(size) if data.ConsumeIntInRange(0, 5) else data.ConsumeIntInRange(0, 13) for size in usual)
    table = pe.Deck(seed=data.ConsumeIntInRange(0, 255)).deal_many(rows, 40).astype(dtype)
    for _ in range(data.ConsumeIntInRange(0, 2)):
        table[data.ConsumeIntInRange(0, rows - 1), data.ConsumeIntInRange(0, 15)] = np.int64(
            data.ConsumeIntInRange(-2, 300)
        ).astype(dtype)
    parts = [table[:, :hole], table[:, hole : hole + board]]
    parts = [
        data.PickValueInList([np.copy, np.asarray, np.asfortranarray, np.ascontiguousarray])(part) for part in parts
    ]
    values = game.evaluate_many(*parts, pad=pad)
    if pad is None:
        assert values[-3:].tolist() == list(map(game.evaluate, parts[0][-3:], parts[1][-3:]))


def at_a_limit(data, limit):
    return data.PickValueInList([0, 1, limit // 2, limit // 2 + 1, limit - 1, limit, limit, limit + 1])


def in_some_form(data, rows, width):
    """Rows of cards as a padded array, a mask or lists."""
    form = data.PickValueInList(["padded", "padded", "mask", "lists"])
    if form == "mask":
        return np.array([np.isin(range(52), row) for row in rows])
    return rows if form == "lists" else np.array([row + [-1] * (width - len(row)) for row in rows], np.int8)


def limits(data):
    """Arguments that are each at a limit, all in one call."""
    game = data.PickValueInList([*RANKINGS, *LARGEST_GAMES])
    most = (24, 32, 60) if game in LARGEST_GAMES else (64, 64)
    widths, deck = [at_a_limit(data, limit) for limit in most], pe.Deck(seed=data.ConsumeIntInRange(0, 255))
    parts = [[] for _ in widths]
    for _ in range(data.ConsumeIntInRange(1, 3)):
        deck.shuffle()
        for rows, width in zip(parts, widths):
            rows.append(sorted(deck.deal(min(at_a_limit(data, width), width, len(deck)) if width else 0)))
    holes, boards, *markers = (in_some_form(data, rows, width) for rows, width in zip(parts, widths))
    values = game.evaluate_many(holes, boards, pad=-1, **dict(zip(["markers"], markers)))
    for value, (hole, board, *marked) in zip(values, zip(*parts)):
        assert value == game.evaluate(hole, board, **dict(zip(["markers"], marked)))
    if game in LARGEST_GAMES:
        hands = [parts[0][0][:12], *[[None] * 2] * at_a_limit(data, 9)]
        result = pe.equity(hands, parts[1][0], game=game, markers=parts[2][0], method="sample", samples=3)
        assert sum(result.equity) < 1.001


def some_seat(data, deck):
    kind = data.ConsumeIntInRange(0, 4)
    if kind < 3:
        return [*deck.deal(min(kind, len(deck))), None, None][:2]
    rng = np.random.default_rng(data.ConsumeIntInRange(0, 255))
    held = rng.random(1326) < data.PickValueInList([0.001, 0.01, 0.1, 1])
    return pe.Range(held * rng.random(1326) ** data.PickValueInList([0, 1, 30, 900]))


def equity(data):
    """Hands and ranges of any weights, with anything from the whole deck to none of it left."""
    game = data.PickValueInList(["holdem", "holdem", "greek", "short-deck", "royal"])
    deck = pe.Deck({"short-deck": "short", "royal": "royal"}.get(game, "standard"), seed=data.ConsumeIntInRange(0, 255))
    board = deck.deal(data.ConsumeIntInRange(0, 5))
    seats = [some_seat(data, deck) for _ in range(data.PickValueInList([2, 2, 3, 3, 4, 10]))]
    dead = deck.deal(data.ConsumeIntInRange(0, len(deck)) * data.ConsumeBool())
    result = pe.equity(seats, board, dead, game, time_limit=0.003, seed=1)
    assert abs(sum(result.equity) - 1) < 1e-9
    assert all(0 <= error < 2 for error in result.stderr)
    if len(board) > 3:
        equities = pe.combo_equity(seats[0], board, game, dead=dead)
        assert not np.any((equities < 0) | (equities > 1))


def spoiled(data, cards):
    """Dealt cards in some type of array, perhaps with a few replaced by any number."""
    array = cards.astype(data.PickValueInList(["u1", "i1", "i2", ">i4", "i8", "u8"]))
    for _ in range(data.PickValueInList([0, 0, 1, 3]) if array.size else 0):
        number = data.PickValueInList([-1, -1, 52, 53, 254, 255, 256, data.ConsumeIntInRange(0, 51)])
        array.flat[data.ConsumeIntInRange(0, array.size - 1)] = np.array(number).astype(array.dtype)
    return array


def near(data, count):
    """Usually a count that the game allows."""
    usual = count if isinstance(count, int) else data.PickValueInList(list(count))
    return max(0, usual + data.PickValueInList([0, 0, 0, 0, 0, -1, 1, -2]))


def tables(data):
    """The batches that take rows of hands and boards, in any game."""
    game, seats = data.PickValueInList([*GAMES, *LARGEST_GAMES]), data.PickValueInList([1, 2, 3, 10, 52])
    hole, board, markers = (near(data, count) for count in (game.hole, game.board, game.markers))
    deals = pe.Deck(seed=data.ConsumeIntInRange(0, 255)).deal_many(data.PickValueInList([1, 2, 65]), 52)
    cards = deals[:, np.arange(board + markers + seats * hole) % 52]
    boards, marked, holes = (spoiled(data, part) for part in np.split(cards, [board, board + markers], axis=1))
    holes, call = holes.reshape(len(deals), seats, hole), data.ConsumeIntInRange(0, 2)
    if call == 0:
        bets = [data.PickValueInList([0, 1, 7, 10**17]) for _ in range(seats)]
        live = np.arange(seats) < data.ConsumeIntInRange(0, seats)
        paid = game.showdown_many(holes, boards, bets=bets, live=live, markers=marked)
        hands = [hand if is_in else None for hand, is_in in zip(holes[-1], live)]
        assert tuple(paid[-1]) == game.showdown(hands, boards[-1], bets=bets, markers=marked[-1]).payouts
    elif call == 1:
        others = data.PickValueInList([{"against": holes[:, 1:]}, {"opponents": seats - 1}, {"against": "AA,KQs"}])
        assert not np.any(pe.equity_many(holes[:2, 0], boards[:2], game=game, samples=3, pad=-1, **others) > 1.001)
    else:
        assert np.all(pe.features_many(holes[:, 0], boards, game=game, pad=-1)["nut_rank"] >= 1)


def many_tables(data):
    """Any calls on a Tables, with arrays that may be of any type or shape."""
    game, rows = data.PickValueInList(GAMES), data.PickValueInList([0, 1, 5])
    seats, stack = data.PickValueInList([2, 3, game.players[-1]]), data.PickValueInList([1, 7, 500, 10**16])
    forced = data.PickValueInList([{}, {"blinds": (1, 2)}, {"bring_in": 1, "ante": 1}, {"blinds": (1, 10**16)}])
    limit = data.PickValueInList(["no-limit", "pot-limit", "fixed-limit"])
    many = game.tables(rows, [stack] * seats, sizes=(0.01, 1, 10**6), limit=limit, seed=1, **forced)
    rng = np.random.default_rng(data.ConsumeIntInRange(0, 255))
    while data.remaining_bytes():
        mask = many.legal_action_mask
        legal, cards = (rng.random(mask.shape) * mask).argmax(axis=1), rng.integers(-1, 52, (len(many), seats, 1))
        with contextlib.suppress(pe.PokerError, TypeError):
            match data.ConsumeIntInRange(0, 8):
                case 0:
                    many.step(spoiled(data, legal[:, None])[..., 0], rng.integers(-1, 9, len(many)))
                case 1:
                    many.reset(many.terminated, hands=spoiled(data, cards))
                case 2:
                    many.redeal(data.PickValueInList([None, 0, seats - 1, seats, -1]))
                case 3:
                    many = pickle.loads(pickle.dumps(many[rng.integers(-2, len(many) + 1, 4)]))
                case 4:
                    many = pe.Tables.from_table(pe.Table.from_dict(many.table(0).to_dict()), 3)
                case _:
                    many.step(legal)
        assert (many.stacks.sum(axis=1) + many.pot == stack * seats).all()
        assert np.isfinite(many.observe()).all()
        assert len(many.info_keys(0)) == len(many.hands) == len(many)


def solvers(data):
    """Indexers and boards."""
    deck = pe.Deck(seed=data.ConsumeIntInRange(0, 255))
    if data.ConsumeBool():
        rounds = [data.ConsumeIntInRange(1, 5) for _ in range(data.ConsumeIntInRange(1, 4))]
        indexer = pe.Indexer(rounds, data.PickValueInList(["standard", "standard", "royal"]))
        indices = [data.ConsumeIntInRange(-1, indexer.size) for _ in range(3)]
        assert indexer.index_many(indexer.cards_many(indices)).tolist() == indices
        assert indexer.index_many(spoiled(data, deck.deal_many(130, sum(rounds)))).max() < indexer.size
        return
    cards = deck.deal(data.ConsumeIntInRange(0, 5))
    dead = deck.deal(data.ConsumeIntInRange(0 if len(cards) > 3 else 38, len(deck)))
    board, reach = pe.Board(cards, dead=dead), np.zeros(1326)
    reach[:: data.ConsumeIntInRange(1, 200)] = data.ConsumeRegularFloat()
    reach[pe.combo_index([*deck, 0, 1][:2])] = data.ConsumeFloat()
    assert np.isfinite(board.showdown(reach)).all()
    assert not np.any(np.abs(board.equity(reach) - 0.5) > 0.5)
    assert board.histogram(data.PickValueInList([1, 50, 1000]), reach).sum(axis=1).max() < 1.001


def study(data):
    """Goals, labels and pay tables. A small deck keeps the table of payments quick to build."""
    match data.ConsumeIntInRange(0, 2):
        case 0:
            odds = data.PickValueInList(ODDS)
            goal = data.ConsumeIntInRange(-1, 70_000) if data.ConsumeBool() else few_words(data, GOAL_PIECES)
            assert 0 <= odds.at_least(goal) <= 1
            assert set(odds.nut_outs(goal)) <= set(odds.outs(goal))
        case 1:
            board = pe.Deck(seed=data.ConsumeIntInRange(0, 255)).deal(data.ConsumeIntInRange(2, 6))
            hands = pe.Range("30%").where(board, few_words(data, LABEL_PIECES))
            assert sum(list(hands.breakdown(board).values())[:MADE_LABELS]) == len(hands)
        case 2:
            written = f"{few_words(data, GOAL_PIECES)}={few_words(data, PAYMENT_PIECES)}"
            own_file().write_text(written.replace("=", data.PickValueInList([*"=,\t "])), "utf-8", "replace")
            with contextlib.redirect_stderr(io.StringIO()):
                pays = read_pays(data.PickValueInList([f"flush=2,{written}", f"@{own_file()}"]))
            assert all(0 <= hold.value <= max(pays.values()) for hold in pe.holds("AsKsQdTcTh", SMALL_DRAW, pays=pays))


TARGETS = (
    cards,
    ranges,
    range_text,
    patterns,
    hand_files,
    histories,
    chosen_cards,
    views,
    redeals,
    acpc_states,
    sessions,
    game_files,
    arrays,
    limits,
    equity,
    tables,
    many_tables,
    solvers,
    study,
)


def run(target, raw):
    with contextlib.suppress(pe.PokerError):
        target(atheris.FuzzedDataProvider(raw))


def try_random_inputs(target):
    """Gives a target seeded bytes, until it has had MAX_RUNS or has used MAX_SECONDS of CPU. Returns how many."""
    rng, end, runs = random.Random(1), time.process_time() + MAX_SECONDS, 0
    while runs < MAX_RUNS and time.process_time() < end:
        raw, runs = rng.randbytes(rng.randint(0, MAX_LENGTH)), runs + 1
        faulthandler.dump_traceback_later(TIMEOUT, exit=True)
        try:
            run(target, raw)
        except Exception as error:
            raise AssertionError(f"{target.__name__} fails on the bytes {raw.hex()}") from error
    faulthandler.cancel_dump_traceback_later()
    return runs


if __name__ == "__main__" and IS_SHORT_CHECK:
    with ProcessPoolExecutor() as pool:
        for target, runs in zip(TARGETS, pool.map(try_random_inputs, TARGETS)):
            print(f"{target.__name__} took {runs} inputs", flush=True)
elif __name__ == "__main__":
    target = {target.__name__: target for target in TARGETS}[sys.argv.pop(1)]
    options = ["-len_control=0", f"-max_len={MAX_LENGTH}", f"-timeout={TIMEOUT}"]
    atheris.Setup([*sys.argv, *options], functools.partial(run, target))
    atheris.Fuzz()
