"""What a bot that searches does with a Table: play, copy and redeal."""

from collections.abc import Callable, Iterator
from functools import partial

import pyspiel

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, Contender, dealt, each, repeated

HOLDEM = pe.game("holdem")
SEATS, HANDS = 6, 500
STACKS = [200] * SEATS
CALL = 1  # This is OpenSpiel's number for a call. Its cards have the same numbers as ours.


def open_spiel_holdem(**options: str) -> pyspiel.Game:
    seats = {"numPlayers": SEATS, "stack": " ".join(map(str, STACKS)), "blind": "1 2 0 0 0 0", "firstPlayer": "3 1 1 1"}
    cards = {"numRounds": 4, "numSuits": 4, "numRanks": 13, "numHoleCards": 2, "numBoardCards": "0 3 1 1"}
    return pyspiel.load_game("universal_poker", {"betting": "nolimit"} | seats | cards | options)


# The first allows every raise, as a Table does. The second has only fold, call, pot and all in, so it lists fewer.
FULL_GAME = open_spiel_holdem(bettingAbstraction="fullgame")
FOUR_ACTIONS = open_spiel_holdem(bettingAbstraction="fcpa")


def our_hand(seed: int) -> pe.Table:
    table = HOLDEM.start(STACKS, blinds=(1, 2), seed=seed)
    while choice := table.choice:
        if choice.options:
            table.act("call")
    return table


def their_hand(cards: list[int], game: pyspiel.Game = FULL_GAME) -> pyspiel.State:
    """OpenSpiel is handed its shuffled cards, while our time includes the shuffle."""
    state, deck = game.new_initial_state(), iter(cards)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(next(deck))
        elif state.legal_actions():
            state.apply_action(CALL)
    return state


def on_the_flop(game: pe.Game = HOLDEM) -> pe.Table:
    """Returns a table on the flop, after three seats have checked."""
    table = game.start(STACKS, blinds=(1, 2), seed=1)
    for _ in range(SEATS + 3):
        table.act("call")
    return table


def cards_of(table: pe.Table) -> list[int]:
    return [card for event in table.events for card in event.cards]


def check_results() -> None:
    """OpenSpiel splits an odd chip, where a table gives it to one seat."""
    for table in map(our_hand, range(100)):
        assert all(abs(ours - theirs) < 1 for ours, theirs in zip(table.net, their_hand(cards_of(table)).returns()))


def _copies() -> Case:
    table, state = on_the_flop(), FULL_GAME.new_initial_state()
    cards = cards_of(table)
    for action in (*cards[:-3], *[CALL] * SEATS, *cards[-3:], *[CALL] * 3):
        state.apply_action(action)

    def check() -> None:
        assert table.choice.seat == state.clone().current_player()
        copy = table.copy()
        while copy.choice:
            copy.act("call")
        assert copy.events == our_hand(1).events != table.events

    ours, peer = repeated("pokereval", table.copy, 20_000), repeated("OpenSpiel clone", state.clone, 20_000)
    return Case("Copy a six-seat table on the flop", ours, [peer], 1, check)


def _redeals(table: pe.Table, ranges: dict | None = None) -> tuple[Contender, Callable[[], None]]:
    def run() -> None:
        for seed in range(5000):
            table.redeal(0, ranges, seed=seed)

    def check() -> None:
        copies = [table.redeal(0, ranges, seed=seed) for seed in range(200)]
        assert all(copy.view(0) == table.view(0) for copy in copies)
        assert len({str(copy.view(1)["hands"]) for copy in copies}) > 50
        for seat, hands in (ranges or {}).items():
            assert all(copy.view(seat)["hands"][seat] in hands for copy in copies)

    return Contender("pokereval", run, 5000), check


def search() -> Iterator[Case]:
    decks = dealt(2 * SEATS + 5, HANDS).tolist()
    peers = [
        each("OpenSpiel", their_hand, decks),
        each("OpenSpiel with four actions", partial(their_hand, game=FOUR_ACTIONS), decks),
    ]
    ours = each("pokereval", our_hand, range(HANDS))
    yield Case("Six seats call down a hand, reading each choice", ours, peers, 2, check_results)
    yield _copies()
    yield within(25, "Redeal a six-seat table on the flop", *_redeals(on_the_flop()))
    for name, table, ranges in [
        ("hold'em", on_the_flop(), {1: pe.Range("15%"), 2: pe.Range("30%")}),
        ("Omaha", on_the_flop(pe.game("omaha")), {1: pe.Range("15%", "omaha"), 2: pe.Range("AA", "omaha")}),
    ]:
        (ours, check), (plain, _) = _redeals(table, ranges), _redeals(table)
        yield Case(f"Redeal {name} with two ranges", ours, [Contender("ours with none", plain.run, 5000)], None, check)
