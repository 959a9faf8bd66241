"""One hand at a time, in the containers and spellings that users have, and the calls that describe it."""

from collections.abc import Iterator

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, converted, dealt, each, each_pair

CALLS = 20_000
AS_SYMBOLS = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})


def _call(calls, work, function, arguments, expected, read=lambda result: result) -> Case:
    """`arguments` has a list for each argument of the function. Its results, once `read`, must be as expected."""

    def check():
        assert list(map(read, map(function, *arguments))) == expected

    return within(calls, work, (each if len(arguments) == 1 else each_pair)("pokereval", function, *arguments), check)


def _value_of_playing_cards(hand):
    return pe.evaluate(hand.cards)


def card_forms() -> Iterator[Case]:
    rows, high, holdem = dealt(7)[:CALLS], pe.ranking("high"), pe.game("holdem")
    names, values = converted(rows, str), pe.evaluate_many(rows).tolist()
    yield _call(1, "Card from text", pe.Card, [[hand[0] for hand in names]], rows[:, 0].tolist())
    categories = [high.categories[code] for code in high.category_many(values)]
    yield _call(1, "The category of a value", high.category, [values], categories)
    yield _call(1, "evaluate, a NumPy row", pe.evaluate, [list(rows)], values)
    yield _call(2, "evaluate, a list of NumPy ints", pe.evaluate, [list(map(list, rows.astype(int)))], values)
    symbols = [" ".join(hand).translate(AS_SYMBOLS) for hand in names]
    yield _call(2, "evaluate, text with suit symbols", pe.evaluate, [symbols], values)
    yield _call(2, "Game.evaluate, NumPy rows", holdem.evaluate, [list(rows[:, :2]), list(rows[:, 2:])], values)


def best_hands() -> Iterator[Case]:
    rows, deuces = dealt(7)[:CALLS], pe.ranking("high", wild="2")
    hands, values = [rows.tolist()], pe.evaluate_many(rows).tolist()
    yield _call(6, "best_hand, 7 cards", pe.best_hand, hands, values, _value_of_playing_cards)
    yield _call(60, "best_hand, and then its cards", lambda hand: pe.best_hand(hand).cards, hands, values, pe.evaluate)
    values = deuces.evaluate_many(rows).tolist()
    yield _call(6, "best_hand, deuces wild", deuces.best_hand, hands, values, lambda hand: deuces.evaluate(hand.cards))
    for game in map(pe.game, ("holdem", "omaha")):
        holes, boards = dealt(9)[:CALLS, : game.hole], dealt(9)[:CALLS, 4:]
        arguments, values = [holes.tolist(), boards.tolist()], game.evaluate_many(holes, boards).tolist()
        yield _call(10, f"Game.best_hand, {game.name}", game.best_hand, arguments, values, _value_of_playing_cards)
