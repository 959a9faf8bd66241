"""A deal in progress, which stops at each choice and goes on when it is answered."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, cast

from pokereval import _core
from pokereval._cards.card import as_cards
from pokereval._cards.card_sets import names_of
from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.choice import Choice, Strategy
from pokereval._dealing.deal import Deal
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Pause, Prompt
from pokereval._dealing.steps.verb import Play, Verb
from pokereval._dealing.strategy import View, default_action, default_answer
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
        self._public_events: list[Event] = []  # as a spectator sees them; made as they are needed
        self._secrets: defaultdict[int, list[int]] = defaultdict(list)  # the places of those that a seat sees more of

    def start(self) -> None:
        """Goes to the first stop."""
        self.resume(None)

    def act(self, answer: Any = None) -> None:
        """Goes on to the next stop. None takes the default answer, and an illegal one changes nothing."""
        if isinstance(self.waiting, Prompt):
            answer = self.default(self.waiting) if answer is None else self.waiting.checked(answer)
        self.resume(answer)

    def default(self, prompt: Prompt) -> Any:
        """The built-in strategy's answer."""
        if prompt.kind == ACTION:
            return default_action(prompt.options)
        dealer = self.dealer
        hand, board, markers = dealer.hands[prompt.seat], dealer.board, dealer.markers
        cards = hand.seen_by_holder(), board.seen_by_all(), markers.seen_by_all()
        return default_answer(View(dealer.rules, prompt, *cards, dealer.open_wilds(prompt.seat)))

    def play_choices(self, strategy: Strategy | None) -> Pause | None:
        """Has the strategy answer until chips must move or the deal is over."""
        while isinstance(self.waiting, Prompt):
            self.act(None if strategy is None else strategy(self.choice(self.waiting)))
        return self.waiting

    def resume(self, answer: Any) -> None:
        """Goes on with an answer that is known to be legal."""
        try:
            self.waiting = self._steps.send(answer)
        except StopIteration:
            self.waiting = None

    def skip_the_rest(self) -> None:
        """The deal is over when it is next resumed."""
        self._steps.close()

    def choice(self, prompt: Prompt) -> Choice:
        """The prompt, with all that its seat may know."""
        dealer, scoring, seat = self.dealer, self.dealer.rules.scoring, prompt.seat
        open_wilds = dealer.open_wilds(seat)
        wild = scoring.wild_joker | (open_wilds if scoring.is_plain else dealer.known_wilds(seat))
        pot, stacks, wagers = dealer.bank.on_the_table()
        fields = {
            "game": dealer.game,
            "kind": prompt.kind,
            "seat": seat,
            "options": prompt.options,
            "count": prompt.how_many,
            "cards": prompt.cards,
            "hand": dealer.hands[seat].seen_by_holder(),
            "showing": dealer.showing(),
            "board": dealer.board.seen_by_all(),
            "markers": dealer.markers.seen_by_all(),
            "wild": as_cards(set_bits(wild)) if wild else (),
            "events": self.events_seen_by(seat),
            "to_call": prompt.to_call,
            "amounts": prompt.amounts,
            "price": prompt.price,
            "pot": pot,
            "stacks": stacks,
            "wagers": wagers,
            "_open_wilds": open_wilds,
        }
        return _core.new_choice(Choice, fields)

    def events_seen_by(self, seat: int | None) -> tuple[Event, ...]:
        """With None for each card that the seat does not know. A seat of None is a spectator."""
        events, public = self.dealer.events, self._public_events
        for event in events[len(public) :]:
            if event.seen_by is None:
                public.append(event)
                continue
            for knower in event.seen_by:
                self._secrets[knower].append(len(public))
            public.append(Event(event.kind, event.seat, (None,) * len(event.cards), event.seen_by, event.detail))
        seen = public.copy()
        for place in () if seat is None else self._secrets[seat]:
            seen[place] = events[place]
        return tuple(seen)

    def showdown_arguments(self) -> dict[str, Any]:
        """The table as it is now, as `Game.showdown` takes it."""
        dealer = self.dealer
        showing = [seat for seat in dealer.live if seat not in dealer.sitting_out]
        wilds = (names_of(dealer.known_wilds(seat)) if unpaid else None for seat, unpaid in enumerate(dealer.unpaid))
        return {
            "hands": tuple([tuple(hand.cards) if seat in showing else None for seat, hand in enumerate(dealer.hands)]),
            "board": tuple(dealer.board.cards),
            "markers": tuple(dealer.markers.cards),
            "exposed": tuple(dealer.exposed),
            "wilds": tuple(wilds) if any(dealer.unpaid) else None,
            "declared": tuple(dealer.declared) if any(dealer.declared) else None,
        }

    def snapshot(self) -> Deal:
        """The same, with the rest of the deck and the events."""
        dealer = self.dealer
        aside = [card for seat in dealer.sitting_out for card in dealer.hands[seat].cards]
        return Deal(
            game=dealer.game,
            stock=tuple(dealer.stock),
            muck=(*dealer.muck, *dealer.out_of_play, *dealer.market, *aside),
            events=tuple(dealer.events),
            **self.showdown_arguments(),
        )


def _play_steps(dealer: Dealer) -> Play:
    for number in range(len(dealer.rules.plan.steps)):
        dealer.step_number = number
        # The game may turn into its fallback on the way. A plan knows its steps only by their base class.
        step = cast("Verb", dealer.step)
        was_over = dealer.is_over
        if was_over and not step.plays_when_over:
            continue
        if (stops := step.play(dealer)) is not None:
            yield from stops
        if was_over:
            return
        dealer.apply_table_rules()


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
    deal.start()
    while pause := deal.play_choices(strategy):
        if pause is Pause.SHOWDOWN:
            yield deal.snapshot()
        elif on_ante:
            on_ante()
        deal.act()


def first_showdown(game: HasRules, seats: int, shuffler: Shuffler, strategy: Strategy | None) -> Deal:
    return next(play_to_showdowns(Dealer(game, seats, range(seats), shuffler), strategy))
