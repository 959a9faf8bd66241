"""A deal in progress, which stops at each choice and goes on when it is answered."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from pokereval._cards.card import as_cards
from pokereval._cards.card_sets import names_of
from pokereval._cards.notation import JOKER
from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.choice import Choice, Strategy
from pokereval._dealing.deal import Deal
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import Pause, Prompt
from pokereval._dealing.row import DOWN, UP
from pokereval._dealing.steps.verb import Play, Verb
from pokereval._dealing.strategy import View, default_answer
from pokereval._rules.rules import HasRules, Rules
from pokereval._support.bits import set_bits
from pokereval._support.checks import check_int
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives, quoted


class DealInProgress:
    """`waiting` is what it has stopped at, or None once it is over. The shuffles and answers decide all the rest."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self._steps = _play_steps(dealer)
        self.waiting: Prompt | Pause | None = None
        self._resume(None)

    def act(self, answer: Any = None) -> None:
        """Goes on to the next stop. None takes the default answer, and an illegal one changes nothing."""
        if isinstance(self.waiting, Prompt):
            answer = default_answer(self._view(self.waiting)) if answer is None else self.waiting.checked(answer)
        self._resume(answer)

    def play_choices(self, strategy: Strategy | None) -> Pause | None:
        """Has the strategy answer until chips must move or the deal is over."""
        while isinstance(self.waiting, Prompt):
            self.act(None if strategy is None else strategy(self.choice(self.waiting)))
        return self.waiting

    def _resume(self, answer: Any) -> None:
        try:
            self.waiting = self._steps.send(answer)
        except StopIteration:
            self.waiting = None

    def _view(self, prompt: Prompt) -> View:
        dealer = self.dealer
        hand, board, markers = dealer.hands[prompt.seat].seen(DOWN, UP), dealer.board.seen(UP), dealer.markers.seen(UP)
        return View(dealer.rules, prompt, hand, board, markers, dealer.open_wilds(prompt.seat))

    def choice(self, prompt: Prompt) -> Choice:
        """The prompt, with all that its seat may know."""
        dealer, view = self.dealer, self._view(prompt)
        showing = dealer.rules.scoring.showing
        joker = [JOKER] if showing.deck_type.jokers and not showing.rules.bug else []
        return Choice(
            game=dealer.game,
            kind=prompt.kind,
            seat=prompt.seat,
            options=prompt.options,
            count=prompt.how_many,
            cards=prompt.cards,
            hand=view.hand,
            showing=tuple(hand.facing(UP) if seat in dealer.live else None for seat, hand in enumerate(dealer.hands)),
            board=view.board,
            markers=view.markers,
            wild=as_cards(set_bits(dealer.known_wilds(prompt.seat)) + joker),
            events=tuple(_as_seen(event, prompt.seat) for event in dealer.events),
            _open_wilds=view.wild,
        )

    def snapshot(self) -> Deal:
        """The table as it is now."""
        dealer = self.dealer
        showing = [seat for seat in dealer.live if seat not in dealer.sitting_out]
        aside = [card for seat in dealer.sitting_out for card in dealer.hands[seat].cards]
        wilds = tuple(
            [names_of(dealer.known_wilds(seat)) if unpaid else None for seat, unpaid in enumerate(dealer.unpaid)]
        )
        return Deal(
            game=dealer.game,
            hands=tuple([tuple(hand.cards) if seat in showing else None for seat, hand in enumerate(dealer.hands)]),
            board=tuple(dealer.board.cards),
            markers=tuple(dealer.markers.cards),
            stock=tuple(dealer.stock),
            muck=(*dealer.muck, *dealer.out_of_play, *dealer.market, *aside),
            exposed=tuple(dealer.exposed),
            wilds=wilds if any(dealer.unpaid) else None,
            declared=tuple(dealer.declared) if any(dealer.declared) else None,
            events=tuple(dealer.events),
        )


def _play_steps(dealer: Dealer) -> Play:
    for number in range(len(dealer.rules.plan.steps)):
        dealer.step_number = number
        # The game may turn into its fallback on the way. A plan knows its steps only by their base class.
        step = cast("Verb", dealer.rules.plan.steps[number])
        was_over = dealer.is_over
        if was_over and not step.plays_when_over:
            continue
        if (stops := step.play(dealer)) is not None:
            yield from stops
        if was_over:
            return
        dealer.apply_table_rules()


def _as_seen(event: Event, seat: int) -> Event:
    if event.seen_by is None or seat in event.seen_by:
        return event
    return event._replace(cards=(None,) * len(event.cards))


def seat_count(rules: Rules, players: int, allowed: range, strategy: Strategy | None) -> int:
    """Checks the arguments that every way of dealing has."""
    if strategy is not None and not callable(strategy):
        raise TypeError(f"strategy must be a function that takes a Choice, not {quoted(strategy)}")
    if check_int("players", players, None) not in allowed:
        serves = f"{alternatives(allowed)} can play" if allowed else "the deck does not serve two"
        raise RuleError(f"{rules.name} cannot be dealt to {quoted(players)} players: {serves}")
    return int(players) * rules.plan.hands


def play_to_showdowns(
    dealer: Dealer, strategy: Strategy | None, on_ante: Callable[[], None] | None = None
) -> Iterator[Deal]:
    """The table at each showdown of one deal."""
    dealer.nobody_folds = strategy is None
    deal = DealInProgress(dealer)
    while pause := deal.play_choices(strategy):
        if pause is Pause.SHOWDOWN:
            yield deal.snapshot()
        elif on_ante:
            on_ante()
        deal.act()


def first_showdown(game: HasRules, seats: int, shuffler: Shuffler, strategy: Strategy | None) -> Deal:
    return next(play_to_showdowns(Dealer(game, seats, range(seats), shuffler), strategy))
