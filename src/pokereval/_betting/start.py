"""Starts a hand: in the engine if the game's steps are plain, and otherwise with its steps in Python."""

from collections.abc import Iterable
from typing import Any

from pokereval import _core
from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.program import compile_steps
from pokereval._betting.shuffles import RecordingShuffler
from pokereval._betting.stepped_hand import SteppedHand
from pokereval._betting.structure import read_structure, table_stakes
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._dealing.chosen_cards import ChosenCards, read_chosen
from pokereval._dealing.dealer import Dealer
from pokereval._rules.rules import Rules
from pokereval._support.hints import pe
from pokereval._support.seeds import Seed, seed_number

HandInProgress = PlainHand | SteppedHand
_MAX_CACHED_STAKES = 64


class HandStarter:
    """Starts the hands of one game. It caches checked stakes, since hand after hand is played for the same ones."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.program = rules, compile_steps(rules)
        self._cached_stakes: dict[Any, _core.TableStakes] = {}

    def start(
        self,
        game: "pe.Game",
        stacks: Iterable[int],
        arguments: tuple[Any, ...],
        seed: Seed,
        rng: SupportsShuffle | None,
        hands: Any,
        board: Any,
    ) -> HandInProgress:
        """Starts a hand from the arguments of `Game.start`.

        `arguments` are those of `read_structure` after `stacks`.
        """
        chips = _core.quick_stacks(stacks)
        key = chips and _core.stakes_key(len(chips), arguments)
        stakes = self._cached_stakes.get(key)
        if stakes is None or chips is None:
            structure = read_structure(self.rules, stacks, *arguments)
            chips, stakes = structure.stacks, table_stakes(self.rules, structure)
            if len(self._cached_stakes) >= _MAX_CACHED_STAKES:
                self._cached_stakes.clear()
            if key:
                self._cached_stakes[key] = stakes
        if self.program and rng is None and hands is None and board is None:  # This shortcut serves the usual case.
            return PlainHand.start(game, self.program, stakes, chips, seed_number(seed), None, None)
        chosen = read_chosen(self.rules, len(chips) * stakes.hands, hands, board)
        return self.deal(game, stakes, chips, RecordingShuffler(seed, rng), chosen)

    def deal_shuffled(
        self,
        game: "pe.Game",
        stakes: _core.TableStakes,
        stacks: tuple[int, ...],
        seed: int | None,
        rng: SupportsShuffle | None,
    ) -> HandInProgress:
        """Starts a hand from checked stakes and stacks, with no chosen cards. Either `seed` or `rng` is None."""
        if self.program and rng is None:
            return PlainHand.start(game, self.program, stakes, stacks, seed, None, None)
        return self.deal(game, stakes, stacks, RecordingShuffler(seed, rng), None)

    def deal(
        self,
        game: "pe.Game",
        stakes: _core.TableStakes,
        stacks: tuple[int, ...],
        shuffler: RecordingShuffler,
        chosen: ChosenCards | None,
    ) -> HandInProgress:
        """Starts a hand from checked stakes and stacks, with this shuffler and any chosen cards."""
        if self.program:
            shuffle = shuffler.shuffled if shuffler.seed is None else None
            return PlainHand.start(
                game, self.program, stakes, stacks, shuffler.seed, shuffle, chosen and chosen.packed()
            )
        seats = len(stacks) * stakes.hands
        return SteppedHand(Dealer(game, seats, range(seats), shuffler, chosen), stakes, stacks)
