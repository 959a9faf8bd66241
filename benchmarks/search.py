"""What a bot that searches does with a Table: play, copy and redeal."""

from collections.abc import Callable, Iterator

import pyspiel

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, Contender, dealt, each, repeated

HOLDEM = pe.game("holdem")
SEATS, HANDS = 6, 500
STACKS = [200] * SEATS
CALL = 1  # in OpenSpiel, whose cards have our numbers


def open_spiel_holdem(**options: str) -> pyspiel.Game:
    seats = {"numPlayers": SEATS, "stack": " ".join(map(str, STACKS)), "blind": "1 2 0 0 0 0", "firstPlayer": "3 1 1 1"}
    cards = {"numRounds": 4, "numSuits": 4, "numRanks": 13, "numHoleCards": 2, "numBoardCards": "0 3 1 1"}
    return pyspiel.load_game("universal_poker", {"betting": "nolimit"} | seats | cards | options)


PEER = open_spiel_holdem()


def call_down(table: pe.Table, turns: int = 1000) -> pe.Table:
    while turns and (choice := table.choice):
        table.act("call" if "call" in choice.options else "check")
        turns -= 1
    return table


def our_hand(seed: int, turns: int = 1000) -> pe.Table:
    return call_down(HOLDEM.start(STACKS, blinds=(1, 2), seed=seed), turns)


def their_hand(cards: list[int], turns: int = 1000) -> pyspiel.State:
    """OpenSpiel is handed its shuffled cards, while our time includes the shuffle."""
    state, deck = PEER.new_initial_state(), iter(cards)
    while turns and not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(next(deck))
        else:
            state.apply_action(CALL if CALL in state.legal_actions() else 0)
            turns -= 1
    return state


def cards_of(table: pe.Table) -> list[int]:
    return [card for event in table.events for card in event.cards]


def check_results() -> None:
    """OpenSpiel splits an odd chip, where a table gives it to one seat."""
    for table in map(our_hand, range(100)):
        assert all(abs(ours - theirs) < 1 for ours, theirs in zip(table.net, their_hand(cards_of(table)).returns()))


def _copies() -> Case:
    table, state = our_hand(1, turns=9), their_hand(cards_of(our_hand(1)), turns=9)

    def check() -> None:
        assert table.choice.seat == state.clone().current_player()
        assert call_down(table.copy()).events == our_hand(1).events != table.events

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
    peer = each("OpenSpiel", their_hand, dealt(2 * SEATS + 5, HANDS).tolist())
    ours = each("pokereval", our_hand, range(HANDS))
    yield Case("Six seats call down a hand, reading each choice", ours, [peer], 2, check_results)
    yield _copies()
    yield within(25, "Redeal a six-seat table on the flop", *_redeals(our_hand(1, turns=9)))
    omaha = call_down(pe.game("omaha").start(STACKS, blinds=(1, 2), seed=1), turns=9)
    for name, table, ranges in [
        ("hold'em", our_hand(1, turns=9), {1: pe.Range("15%"), 2: pe.Range("30%")}),
        ("Omaha", omaha, {1: pe.Range("15%", "omaha"), 2: pe.Range("AA", "omaha")}),
    ]:
        (ours, check), (plain, _) = _redeals(table, ranges), _redeals(table)
        yield Case(f"Redeal {name} with two ranges", ours, [Contender("ours with none", plain.run, 5000)], None, check)
