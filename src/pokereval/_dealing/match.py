"""The Match type, and the loop behind `Game.play` that deals a game until its ending."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.choice import Strategy
from pokereval._dealing.deal import Deal
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.endings import Ending, Standing
from pokereval._dealing.fees import read_fees
from pokereval._dealing.ledger import Ledger
from pokereval._dealing.play import check_players, play_to_showdowns
from pokereval._rules.rules import rules_of
from pokereval._showdown.showdown import Showdown, settlement_of
from pokereval._support.checks import check_int
from pokereval._support.hints import pe

_MAX_ROUNDS = 100_000
_MAX_ANTE = 10**18
_MAX_POT = 10**90


@dataclass(frozen=True)
class Match:
    """A game played to its ending, from `Game.play`. Always `sum(net) + carried == 0`.

    Attributes:
        rounds: Each deal, with its showdown.
        net: Each seat's gain or loss, with antes and fees.
        carried: The chips that are still on the table.
        finished: Whether the match reached its ending. It is False if the match was cut off first.

    Examples:
        >>> match = pe.game("guts").play(3, seed=1)
        >>> match.finished, match.net
        (True, (4, -2, -2))
    """

    __module__ = "pokereval"

    rounds: tuple[tuple[Deal, Showdown], ...]
    net: tuple[int, ...]
    carried: int
    finished: bool

    def to_dict(self) -> dict[str, Any]:
        """Returns the match as JSON types.

        Examples:
            >>> list(pe.game("guts").play(3, seed=1).to_dict())
            ['rounds', 'net', 'carried', 'finished']
        """
        rounds = [{"deal": deal.to_dict(), "showdown": result.to_dict()} for deal, result in self.rounds]
        return {"rounds": rounds, "net": list(self.net), "carried": self.carried, "finished": self.finished}


def _rounds(
    game: "pe.Game", ending: Ending, standing: Standing, ledger: Ledger, shuffler: Shuffler, strategy: Strategy | None
) -> Iterator[tuple[Deal, Showdown]]:
    """Yields each showdown with its deal, without end. The standing and the ledger are updated before each yield."""
    seats = range(len(ledger.net))

    def collect_antes() -> None:
        ledger.collect_antes(standing.playing)

    while True:
        order = ending.dealt_in(standing)
        dealer = Dealer(game, len(seats), order, shuffler)
        if ending.opens_with_antes(standing, ledger.pot):
            collect_antes()
        standing.antes_due = False
        dealer.bank = ledger
        ledger.largest_wager = ending.wager_limit(standing, order[0], ledger.pot)
        for number, deal in enumerate(play_to_showdowns(dealer, strategy, collect_antes), 1):
            bets = [0 if hand is None else dealer.wager for hand in deal.hands]
            result = deal.showdown(bets=bets, dead_money=ledger.pot)
            settled = settlement_of(result)
            if not ending.lives:  # In a game with lives, a showdown only finds the losers, who pay an ante.
                ledger.record(settled)
            ledger.collect_antes(
                ending.update_standing(standing, settled, seats, is_last=number == dealer.rules.plan.showdowns)
            )
            if standing.takers:
                ledger.share_pot(standing.takers)
            if standing.antes_due:
                collect_antes()
                standing.antes_due = False
            yield deal, result
        standing.deals += 1


def play_match(
    game: "pe.Game",
    ending: Ending,
    players: int,
    shuffler: Shuffler,
    strategy: Strategy | None,
    ante: int,
    fee: int | Mapping[str, int] | None,
    max_rounds: int,
) -> Match:
    """Checks the arguments of `Game.play`, and plays the match."""
    seats = check_players(rules_of(game), players, ending.players(game), strategy)
    limit = check_int("max_rounds", max_rounds, 1, _MAX_ROUNDS)
    fees = None if fee is None else read_fees(rules_of(game), fee, partial(check_int, maximum=_MAX_ANTE))
    ledger, rounds = Ledger(seats, check_int("ante", ante, 1 if fee is None else 0, _MAX_ANTE), fees), []
    standing = Standing(list(range(seats)))
    for played in _rounds(game, ending, standing, ledger, shuffler, strategy):
        rounds.append(played)
        if standing.is_over or len(rounds) == limit or ledger.pot > _MAX_POT:
            break
    return Match(tuple(rounds), tuple(ledger.net), ledger.pot, standing.is_over)
