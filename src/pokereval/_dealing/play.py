"""A deal in progress, which stops at each choice and goes on when it is answered."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from pokereval import _core
from pokereval._cards.card import as_cards
from pokereval._cards.card_sets import card_set_text
from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.choice import Choice, Strategy
from pokereval._dealing.deal import Deal
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Pause, Prompt, StepGenerator
from pokereval._dealing.steps.playable import playable_steps
from pokereval._dealing.strategy import Situation, default_action, default_answer
from pokereval._rules.rules import Rules
from pokereval._support.bits import bit_positions
from pokereval._support.checks import check_int
from pokereval._support.errors import RuleError
from pokereval._support.hints import pe
from pokereval._support.wording import alternatives, quoted


class DealInProgress:
    """Plays a game's steps on a dealer, and stops whenever a seat must choose or chips must move.

    `waiting` is the Prompt or Pause at which the deal has stopped, or None once it is over. The shuffles and the
    answers decide everything that happens.
    """

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self._steps = _play_steps(dealer)
        self.waiting: Prompt | Pause | None = None
        self._public_events: list[Event] = []  # the events as a spectator sees them, built on demand
        # For each seat, this has the indexes of the events whose cards it sees and a spectator does not.
        self._private_indexes: defaultdict[int, list[int]] = defaultdict(list)

    def start(self) -> None:
        """Plays up to the first stop."""
        self.resume(None)

    def act(self, answer: Any = None) -> None:
        """Plays up to the next stop. None takes the default answer. An illegal answer raises and changes nothing."""
        if isinstance(self.waiting, Prompt):
            answer = self.default(self.waiting) if answer is None else self.waiting.checked(answer)
        self.resume(answer)

    def default(self, prompt: Prompt) -> Any:
        """Returns the built-in strategy's answer."""
        if prompt.kind == ACTION:
            return default_action(prompt.options)
        dealer = self.dealer
        hand, board, markers = dealer.hands[prompt.seat], dealer.board, dealer.markers
        cards = hand.seen_by_holder(), board.seen_by_all(), markers.seen_by_all()
        return default_answer(Situation(dealer.rules, prompt, *cards, dealer.open_wilds(prompt.seat)))

    def play_choices(self, strategy: Strategy | None) -> Pause | None:
        """Lets the strategy answer until chips must move. Returns that Pause, or None if the deal is over."""
        while isinstance(self.waiting, Prompt):
            self.act(None if strategy is None else strategy(self.choice(self.waiting)))
        return self.waiting

    def resume(self, answer: Any) -> None:
        """Plays up to the next stop, with an answer that is known to be legal."""
        try:
            self.waiting = self._steps.send(answer)
        except StopIteration:
            self.waiting = None

    def skip_the_rest(self) -> None:
        """Drops the remaining steps, so that the deal ends when it is next resumed."""
        self._steps.close()

    def choice(self, prompt: Prompt) -> Choice:
        """Returns the prompt as a Choice, with all that its seat may know."""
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
            "wild": as_cards(bit_positions(wild)) if wild else (),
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
        """Returns the events, with None for each card that the seat does not know. A seat of None is a spectator."""
        events, public = self.dealer.events, self._public_events
        for event in events[len(public) :]:
            if event.seen_by is None:
                public.append(event)
                continue
            for knower in event.seen_by:
                self._private_indexes[knower].append(len(public))
            public.append(Event(event.kind, event.seat, (None,) * len(event.cards), event.seen_by, event.detail))
        seen = public.copy()
        for index in () if seat is None else self._private_indexes[seat]:
            seen[index] = events[index]
        return tuple(seen)

    def showdown_arguments(self) -> dict[str, Any]:
        """Returns the cards on the table and the declarations, as arguments for `Game.showdown`."""
        dealer = self.dealer
        showing = [seat for seat in dealer.live if seat not in dealer.sitting_out]
        wilds = (
            card_set_text(dealer.known_wilds(seat)) if unpaid else None for seat, unpaid in enumerate(dealer.unpaid)
        )
        return {
            "hands": tuple([tuple(hand.cards) if seat in showing else None for seat, hand in enumerate(dealer.hands)]),
            "board": tuple(dealer.board.cards),
            "markers": tuple(dealer.markers.cards),
            "exposed": tuple(dealer.exposed),
            "wilds": tuple(wilds) if any(dealer.unpaid) else None,
            "declared": tuple(dealer.declared) if any(dealer.declared) else None,
        }

    def snapshot(self) -> Deal:
        """Returns the present state of the deal as a Deal."""
        dealer = self.dealer
        aside = [card for seat in dealer.sitting_out for card in dealer.hands[seat].cards]
        return Deal(
            game=dealer.game,
            stock=tuple(dealer.stock),
            muck=(*dealer.muck, *dealer.out_of_play, *dealer.market, *aside),
            events=tuple(dealer.events),
            **self.showdown_arguments(),
        )


def _play_steps(dealer: Dealer) -> StepGenerator:
    for number in range(len(dealer.rules.plan.steps)):
        dealer.step_number = number
        step = playable_steps(dealer.rules)[number]  # The rules change if the game turns into its fallback.
        was_over = dealer.is_over
        if was_over and not step.plays_when_over:
            continue
        if (stops := step.play(dealer)) is not None:
            yield from stops
        if was_over:
            return
        dealer.apply_table_rules()


def check_players(rules: Rules, players: int, allowed: range, strategy: Strategy | None) -> int:
    """Checks the number of players and the strategy, and returns the number of seats that those players hold."""
    if strategy is not None and not callable(strategy):
        raise TypeError(f"strategy must be a function that takes a Choice, not {quoted(strategy)}")
    if check_int("players", players, None) not in allowed:
        serves = f"{alternatives(allowed)} can play" if allowed else "the deck does not serve two players"
        raise RuleError(f"{rules.name} cannot be dealt to {quoted(players)} players: {serves}")
    return int(players) * rules.plan.hands


def play_to_showdowns(
    dealer: Dealer, strategy: Strategy | None, on_ante: Callable[[], None] | None = None
) -> Iterator[Deal]:
    """Plays one deal, and yields the table at each showdown. `on_ante` is called whenever everyone antes again."""
    dealer.nobody_folds = strategy is None
    deal = DealInProgress(dealer)
    deal.start()
    while pause := deal.play_choices(strategy):
        if pause is Pause.SHOWDOWN:
            yield deal.snapshot()
        elif on_ante:
            on_ante()
        deal.act()


def first_showdown(game: "pe.Game", seats: int, shuffler: Shuffler, strategy: Strategy | None) -> Deal:
    """Deals the game once, and returns the table at its first showdown."""
    return next(play_to_showdowns(Dealer(game, seats, range(seats), shuffler), strategy))
