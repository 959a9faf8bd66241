"""Plays a recorded hand through the game's own steps, under the looser betting rules of PokerKit."""

from collections import deque
from typing import Any

from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.steps.verb import Play
from pokereval._games.files import game
from pokereval._games.names import PHH_VARIANTS
from pokereval._rules.rules import Rules, rules_of
from pokereval._support.errors import RuleError
from pokereval._table.betting import BettingRound
from pokereval._table.hand import HandInProgress
from pokereval._table.phh.history import Action, History
from pokereval._table.phh.recorded_cards import UNNAMED, RecordedDealer, cards_of, naming
from pokereval._table.structure import Structure, read_structure

_ANSWERS = {"f": ("fold",), "cc": ("check", "call"), "pb": ("bring-in",), "cbr": ("bet", "raise")}


def _structure(rules: Rules, history: History) -> Structure:
    bet = (history.small_bet or 0, history.big_bet or 0) if history.min_bet is None else history.min_bet
    return read_structure(
        rules,
        history.starting_stacks,
        blinds=map(abs, history.blinds_or_straddles or ()),
        ante=history.antes[::-1] if len(history.antes) == 2 else history.antes,
        bring_in=history.bring_in or 0,
        limit=PHH_VARIANTS[history.variant][1],
        bet=bet,
        max_bets=None,
        names=history.players,
    )


class _RecordedRound(BettingRound):
    """docs/table.md lists how these rules differ from ours."""

    def __init__(self, hand: "RecordedHand", least_bet: int) -> None:
        super().__init__(hand.dealer, hand.chips, hand.structure, least_bet)
        self.moves, self.blinds = hand.moves, hand.history.blinds_or_straddles or ()
        self.allows_the_pot = hand.history.variant == "FO/8"  # PokerKit plays this one as pot limit.

    def post_blinds(self) -> int:
        super().post_blinds()
        self.level, self.least_raise = max(self.wagers), self.least_bet
        posted = {self.structure.poster(number): blind for number, blind in enumerate(self.blinds)}
        return 1 + max(posted, key=lambda seat: (self.wagers[seat] * (1 if posted[seat] > 0 else -1), seat))

    def play(self, first: int) -> Play:
        """The history says who opens if an up card is unknown, or if stud has a common card, which some leave out."""
        dealer = self.dealer
        is_unclear = UNNAMED in dealer.exposed or (dealer.exposed and dealer.board.cards)
        return super().play((self.moves[0].seat or 0) if is_unclear and self.moves else first)

    def must_act(self, seat: int) -> bool:
        """A seat whose bet already covers all the others may be given a turn or not."""
        if super().must_act(seat):
            return True
        is_next = bool(self.moves) and self.moves[0].seat == seat and self.moves[0].verb == "cc"
        return is_next and seat not in self.acted_at and self.chips.stacks[seat] > 0

    def is_open_to(self, seat: int) -> bool:
        return True

    def amounts(self, seat: int, most: int) -> range:
        """A raise may also be just what the largest other stack can call."""
        usual = super().amounts(seat, most)
        if not usual:
            return usual
        least = min(usual[0], max(self.most(other) for other in self.dealer.live if other != seat))
        return range(least, max(usual[-1], min(self.pot_raise(seat), most) if self.allows_the_pot else 0) + 1)


class RecordedHand(HandInProgress):
    """It is over by the time that it is made. Cards that the history never names are None."""

    dealer: RecordedDealer

    def __init__(self, history: History) -> None:
        self.history = history
        self.moves = deque(action for action in history.actions if action.verb not in ("dh", "db", "sm"))
        variant = game(PHH_VARIANTS[history.variant][0])
        structure = _structure(rules_of(variant), history)
        super().__init__(RecordedDealer(variant, history), structure)
        while self.prompt:
            if not self.moves:
                raise RuleError(f"the actions stop before the hand is over: p{self.prompt.seat + 1} is still to act")
            with naming(self.moves[0]):
                answer = self._answer(self.prompt, self.moves.popleft())
            self.act(answer)
        if left_over := self.moves[0] if self.moves else self.dealer.next_deal():
            with naming(left_over):
                raise RuleError("the hand has no place for it")
        self._forget_unnamed_cards()

    def antes_are_bets(self) -> bool:
        return self.history.ante_trimming_status

    def new_round(self, least_bet: int) -> BettingRound:
        return _RecordedRound(self, least_bet)

    def _answer(self, prompt: Prompt, move: Action) -> Any:
        if move.seat != prompt.seat:
            raise RuleError(f"it is the turn of p{prompt.seat + 1}")
        if (move.verb == "sd") == (prompt.kind == ACTION):
            raise RuleError("it is time to bet" if prompt.kind == ACTION else "it is time to draw")
        if move.verb == "sd":
            return self.checked(cards_of(move))
        early = self.dealer.next_deal()
        if early and early.number < move.number:
            raise RuleError(f"the betting is not over, but action {early.number} has dealt more cards")
        if self.dealer.latest_deal > move.number:
            raise RuleError(f"it comes before the cards of action {self.dealer.latest_deal}")
        if move.verb == "f" and "check" in prompt.options:  # A player may fold for no reason.
            return "fold", 0
        wanted = _ANSWERS[move.verb]
        answer = next((option for option in wanted if option in prompt.options), wanted[-1])
        return self.checked(answer, move.amount if move.verb == "cbr" else None)

    def cards_at_showdown(self) -> dict[str, Any]:
        """A hand that is mucked, or never shown in full, loses to any that is known."""
        dealer, bets = self.dealer, self.chips.bets
        for action in self.history.actions:
            if action.verb == "sm" and not action.cards and action.seat in dealer.live and len(dealer.live) > 1:
                self._give_up(action.seat or 0, "mucked")
        unknown = [seat for seat in dealer.live if UNNAMED in dealer.hands[seat].cards + dealer.board.cards]
        if unknown == dealer.live and len(unknown) == 1:
            return {"hands": [() if seat in unknown else None for seat in range(len(bets))]}
        covered = max((bets[seat] for seat in dealer.live if seat not in unknown), default=-1)
        if len(undecided := [seat for seat in unknown if bets[seat] > covered]) > 1:
            players = " and ".join(f"p{seat + 1}" for seat in undecided)
            raise RuleError(f"nobody can tell who wins, as the cards that {players} would play are unknown")
        for seat in sorted(unknown, key=bets.__getitem__):
            self._give_up(seat, "not shown")
        return super().cards_at_showdown() | {"exposed": None}

    def _give_up(self, seat: int, reason: str) -> None:
        """The seat still takes any side pot that nobody else is left in, which needs no cards."""
        self.dealer.fold(seat, reason)
        bets = self.chips.bets
        covered = max(bets[other] for other in self.dealer.live)
        if bets[seat] > covered:
            side_pot = sum(max(0, bet - covered) for bet in bets)
            bets[:] = [min(bet, covered) for bet in bets]
            self.chips.stacks[seat] += side_pot
            self.dealer.record("side-pot", seat, detail=side_pot)

    def _forget_unnamed_cards(self) -> None:
        def named(cards: Any) -> Any:
            return [None if card == UNNAMED else card for card in cards]

        self.events[:] = [event._replace(cards=tuple(named(event.cards))) for event in self.events]
        for row in (*self.dealer.hands, self.dealer.board):
            row.cards = named(row.cards)
