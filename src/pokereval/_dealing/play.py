"""Runs a game's steps in order."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pokereval._cards.deck import Shuffler, Shuffles
from pokereval._dealing import betting_steps, card_steps, hand_steps
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.records import Deal, Strategy
from pokereval._rules.step import Step
from pokereval._support.checks import alternatives, check_int, quoted
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from pokereval._games.game import Game

_MOVES: dict[str, Callable[[Dealer, Step], None]] = {
    "deal": card_steps.deal,
    "board": card_steps.lay,
    "marker": card_steps.lay,
    "flip": card_steps.flip,
    "watch": card_steps.watch,
    "drop": card_steps.drop,
    "pile": card_steps.pile,
    "roll": card_steps.roll,
    "discard": hand_steps.discard,
    "draw": hand_steps.draw,
    "pass": hand_steps.pass_cards,
    "stack": hand_steps.stack,
    "buy": hand_steps.buy,
    "auction": hand_steps.auction,
    "hit": hand_steps.hit,
    "trade": hand_steps.trade,
    "bet": betting_steps.bet,
    "open": betting_steps.open_betting,
    "declare": betting_steps.declare,
    "stay": betting_steps.stay,
    "wager": betting_steps.wager,
    "beat": betting_steps.beat,
}


def seat_count(game: "Game", players: int, allowed: range, strategy: Strategy | None) -> int:
    if strategy is not None and not callable(strategy):
        raise TypeError(f"strategy must be a function that takes a Choice, not {quoted(strategy)}")
    if check_int("players", players, None) not in allowed:
        serves = f"{alternatives(allowed)} can play" if allowed else "the deck does not serve two"
        raise RuleError(f"{game.name} cannot be dealt to {quoted(players)} players: {serves}")
    return int(players) * game._rules.plan.hands


def run(dealer: Dealer) -> Iterator[Deal | None]:
    """Yields the table at each showdown, and None wherever the steps call for an ante."""
    for step in dealer.game._rules.plan.steps:
        if step.verb == "showdown":
            dealer.record("showdown")
            yield dealer.snapshot()
            if dealer.is_over:
                return
            dealer.sitting_out = []
        elif dealer.is_over or step.verb == "hands":
            continue
        elif step.verb == "ante":
            dealer.record("ante")
            yield None
        else:
            _MOVES[step.verb](dealer, step)
            dealer.apply_table_rules()


def first_showdown(game: "Game", seats: int, shuffler: Shuffler, strategy: Strategy | None) -> Deal:
    return next(filter(None, run(Dealer(game, seats, range(seats), shuffler, strategy))))


def deal(game: "Game", players: int, seed: Seed, rng: Shuffles | None, strategy: Strategy | None) -> Deal:
    return first_showdown(game, seat_count(game, players, game.players, strategy), Shuffler(seed, rng), strategy)
