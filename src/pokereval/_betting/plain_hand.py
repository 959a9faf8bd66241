"""The PlainHand type: a hand that the engine in C plays. This module adds its errors and its Python objects."""

from functools import partial
from typing import Any, Self

from pokereval import _core
from pokereval._betting.answers import checked_answer, hand_is_over_error
from pokereval._betting.structure import Structure
from pokereval._cards.card import as_cards
from pokereval._dealing.card_row import BLIND, DOWN, UP, CardRow, TableRows
from pokereval._dealing.chosen_cards import ChosenCards
from pokereval._dealing.dealer import out_of_cards_error
from pokereval._dealing.prompt import Prompt
from pokereval._dealing.steps.exchanges import check_ace_is_kept
from pokereval._rules.rules import rules_of
from pokereval._showdown.reading import with_common_card
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import Showdown
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards
from pokereval._support.errors import PokerError, RangeError, RuleError


class PlainHand(_core.PlainHandBase):
    """An immutable hand: an answer gives a new one. SteppedHand has the same attributes, and explains them."""

    __slots__ = ("_showdowns",)
    _showdowns: tuple[Showdown, ...]
    awaits_cards = False
    has_deck = True
    killed = 0

    @property
    def betting(self) -> _core.Betting:
        return self

    @property
    def structure(self) -> Structure:
        shared: Structure = self.stakes.structure
        return shared._replace(stacks=self.first_stacks)

    @property
    def chosen(self) -> ChosenCards | None:
        return None if self.chosen_cards is None else ChosenCards.unpacked(self.chosen_cards, len(self.first_stacks))

    @property
    def prompt(self) -> Prompt | None:
        choice = self.choice()
        if choice is None:
            return None
        check = partial(check_ace_is_kept, self.usual_draw, choice.seat, choice.hand) if choice.kind == "draw" else None
        return Prompt(
            choice.kind, choice.seat, choice.options, choice.to_call, choice.amounts, how_many=choice.count, check=check
        )

    def checked(self, answer: Any, amount: Any) -> Any:
        prompt, choice = self.prompt, self.choice()
        if prompt is None or choice is None:
            raise hand_is_over_error()
        return checked_answer(prompt, self, f"seat {prompt.seat}", choice.default if answer is None else answer, amount)

    def out_of_cards_error(self) -> RuleError:
        return out_of_cards_error(rules_of(self.game))

    def redeal_error(self, viewer: int, ranged: list[int], blocked_seat: int | None, ranges_clash: bool) -> PokerError:
        """Returns the error for a redeal that failed. `ranged` lists the seats that were given ranges."""
        if blocked_seat is not None:
            return RangeError(
                f"the range of seat {blocked_seat} has no hand among the cards unseen by seat {viewer}: widen it"
            )
        if ranges_clash:
            seats = ", ".join(map(str, ranged))
            return RangeError(f"no deal gives each of seats {seats} a hand from its range: they need the same cards")
        problem = f"no deal was found that fits all that seat {viewer} has seen"
        if ranged:
            return RangeError(f"{problem} and the ranges too: a seat that kept an ace to draw must still have one")
        return RuleError(problem)

    def copy(self) -> Self:
        return self

    def restored(self) -> Self:
        return self

    def rows(self) -> TableRows:
        hands = [None if has_left else _row(*held, DOWN) for held, has_left in zip(self.held, self.departures)]
        return TableRows(self.game, hands, _row(*self.board, BLIND), CardRow())

    @property
    def showdowns(self) -> tuple[Showdown, ...]:
        """The showdown, once the hand is over. The engine only moves the chips, so this is built on first use."""
        if not hasattr(self, "_showdowns"):
            self._showdowns = () if self.turn is not None else (self._showdown(),)
        return self._showdowns

    def _showdown(self) -> Showdown:
        rules, structure, paid = rules_of(self.game), self.stakes.structure, self.paid
        hands = tuple([None if has_left else cards for (cards, _), has_left in zip(self.held, self.departures)])
        cards = with_common_card(rules, TableCards(hands, self.board[0], exposed=self.exposed))
        departures = () if self.stakes.has_old_rules else self.departures
        antes, limits = paid if any(paid) else (), self.stakes.limits
        stakes = Stakes(self.bets, structure.dead_money, antes, rake=0, departures=departures, limits=limits)
        return Showdown(self.game, Settlement(rules, [cards], None, stakes), structure.names)


def _row(cards: bytes, up: int, other_face: int) -> CardRow:
    row = CardRow()
    row.cards, row.faces = list(as_cards(cards)), [UP if up >> place & 1 else other_face for place in range(len(cards))]
    return row
