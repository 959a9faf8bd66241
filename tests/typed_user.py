"""Code as users write it, for mypy alone. Each `type: ignore` is a mistake that it must go on catching."""

from typing import assert_type

import numpy as np

import pokereval as pe
from pokereval.typing import ChoiceKind, Limit, MethodUsed, Strategy


def fold_without_an_ace(choice: pe.Choice) -> str | None:
    assert_type(choice.kind, ChoiceKind)
    if choice.kind == "bet" and all(card.rank != 12 for card in choice.hand):
        return "fold"
    return "stay" if max(card.rank for card in choice.hand) > 8 or pe.evaluate(choice.hand, choice.board) else None


def usual(game: pe.Game, limit: Limit) -> None:
    strategy: Strategy = fold_without_an_ace
    game.replace(hole=game.hole + 1).deal(6, strategy=strategy)
    game.high.evaluate(pe.Deck().deal(game.hole + game.board))
    game.start([100, 100], blinds=(1, 2), limit=limit).act("raise", 6)
    pe.Game("mine", hole=(2, 3), board=5, high="razz")
    result = pe.equity([pe.cards("Ah Kh"), "15%", pe.Range("AA"), np.ones(1326), None], method="sample", bets=[1] * 5)
    assert_type(result.method, MethodUsed)


def mistakes(game: pe.Game, choice: pe.Choice, event: pe.Event) -> None:
    game.start([100, 100], limit="pot-limt")  # type: ignore[arg-type]
    pe.equity(["AA", "KK"], method="exactly")  # type: ignore[arg-type]
    pe.Game("mine", hole=2.5)  # type: ignore[arg-type]
    print(choice.kind == "acton")  # type: ignore[comparison-overlap]
    print(event.kind == "folds")  # type: ignore[comparison-overlap]
    print(choice.hand[0].rnak)  # type: ignore[union-attr]
