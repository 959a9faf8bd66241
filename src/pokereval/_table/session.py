"""Hand after hand at one table: the button moves, stacks and pots carry over, and a player without chips leaves."""

from collections import Counter
from typing import Any

from pokereval._dealing.endings import ending_of, outright_winners
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of
from pokereval._showdown.showdown import settlement_of
from pokereval._table.table import Table


class Session:
    """`stacks` go by name, in the order of the seats. `options` are those of `Game.start`, with one `ante` for all."""

    def __init__(self, game: Game, stacks: dict[str, int], options: dict[str, Any]) -> None:
        self.game, self.stacks, self.options = game, stacks, options
        self.ending = ending_of(game)
        self.order = list(stacks)  # of those still playing, from the button's left
        self.pot = 0
        self.wins: Counter[str] = Counter()

    @property
    def is_over(self) -> bool:
        return len(self.order) < self.game.players.start

    def next_hand(self, seed: int | None) -> Table:
        seated, options = self.order, dict(self.options)
        if self.ending.seats_take_turns:  # One plays, against a pot that everyone fills.
            seated, ante = seated[:1], options.pop("ante")
            for name in () if self.pot else self.order:
                paid = min(ante, self.stacks[name] - 1)  # It keeps a chip to play with.
                self.stacks[name] -= paid
                self.pot += paid
        if len(self.order) < len(self.stacks):  # Those who have left may have left too few to straddle.
            options["blinds"] = options["blinds"][: len(seated)]
        stacks = [self.stacks[name] for name in seated]
        return self.game.start(stacks, dead_money=self.pot, names=seated, seed=seed, **options)

    def finish_hand(self, table: Table) -> tuple[str, int] | None:
        """Returns who then takes a standing pot, and its amount, if anyone does."""
        names = table.names or ()
        self.stacks |= zip(names, table.stacks)
        self.pot = table.pot
        self.order = [name for name in self.order[1:] + self.order[:1] if self.stacks[name]]
        takers = []
        for result in table.showdowns if self.ending.wins_needed else ():
            for seat in outright_winners(settlement_of(result)):
                name = names[seat // rules_of(self.game).plan.hands]
                self.wins[name] += 1
                takers += [name] * (self.wins[name] == self.ending.wins_needed)
        takers += self.order if self.is_over else []
        if not (takers and self.pot):
            return None
        amount, self.pot = self.pot, 0
        self.stacks[takers[0]] += amount
        self.wins.clear()
        return takers[0], amount
