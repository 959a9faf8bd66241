"""Plays a recorded hand through the game's own steps."""

from typing import Any

from pokereval._betting.stepped_hand import SteppedHand
from pokereval._betting.structure import Structure, read_structure, table_stakes
from pokereval._cards.card import Card
from pokereval._cards.notation import cards_text
from pokereval._dealing.card_row import UP
from pokereval._dealing.prompt import ACTION, Prompt, StepGenerator
from pokereval._games.files import game
from pokereval._games.names import PHH_VARIANTS
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.table_cards import TableCards
from pokereval._support.errors import RuleError
from pokereval._table.phh.history import Action, History
from pokereval._table.phh.recorded_betting import Moves, RecordedRound
from pokereval._table.phh.recorded_cards import UNNAMED, MissingCards, RecordedDealer, cards_of, errors_at

_ANSWERS = {"f": ("fold",), "cc": ("check", "call"), "pb": ("bring-in",), "cbr": ("bet", "raise")}
_UNKNOWN_STACK = 10**18


def _structure(rules: Rules, history: History) -> Structure:
    bet = (history.small_bet or 0, history.big_bet or 0) if history.min_bet is None else history.min_bet
    return read_structure(
        rules,
        [stack or _UNKNOWN_STACK for stack in history.starting_stacks],
        blinds=map(abs, history.blinds_or_straddles or ()),
        ante=history.antes[::-1] if len(history.antes) == 2 else history.antes,
        bring_in=history.bring_in or 0,
        limit=PHH_VARIANTS[history.variant][1],
        bet=bet,
        max_bets=None,
        names=history.players,
    )


class RecordedHand(SteppedHand):
    """An immutable hand that is played from a history when it is made. A card that is never named is None.

    With `is_partial`, the history may stop early: at a choice, or where the hand `awaits_cards` that it does not have
    yet. RecordedRound explains `is_lenient`.
    """

    dealer: RecordedDealer
    has_deck = False

    def __init__(
        self,
        history: History,
        is_partial: bool = False,
        has_old_rules: bool = False,
        is_lenient: bool = True,
    ) -> None:
        self.history, self.moves, self._is_lenient = history, Moves(history, is_partial), is_lenient
        variant = game(PHH_VARIANTS[history.variant][0])
        structure, dealer = _structure(rules_of(variant), history), RecordedDealer(variant, history, is_partial)
        stakes = table_stakes(
            dealer.rules,
            structure,
            has_old_rules=has_old_rules,
            antes_are_bets=history.ante_trimming_status,
            short_bets_stand=True,  # A call in PHH names no amount, so it matches what was really posted.
        )
        try:
            super().__init__(dealer, stakes, structure.stacks)
            self._play_moves()
        except MissingCards as due:
            later = dealer.next_deal()  # Stud's first action deals one player the cards of two steps.
            is_same_deal = later and later.verb == "dh" and dealer.step.verb == "deal"
            if not is_partial or self.moves.waiting or (later and not is_same_deal):
                raise RuleError(due) from None
            self.prompt, self.awaits_cards = None, True
        self._forget_unnamed_cards()

    def _play_moves(self) -> None:
        moves = self.moves
        while self.prompt and moves.waiting:
            with errors_at(moves.waiting[0]):
                answer = self._answer(self.prompt, moves.waiting[0])
            moves.pop()
            self.act(answer)
        left_over = moves.waiting[0] if moves.waiting else self.dealer.next_deal()
        if self.prompt and (left_over or not moves.is_partial):
            advice = "" if left_over else "; pass partial=True to read a hand that is in progress"
            who = self.who(self.prompt.seat)
            raise RuleError(f"the actions stop before the hand is over: {who} is still to act{advice}")
        if left_over:
            with errors_at(left_over):
                reason = "the hand is already over" if moves.waiting else "it deals more cards than the hand needs"
                raise RuleError(f"the hand has no place for it, since {reason}")

    def copy(self) -> "RecordedHand":
        return self

    def after(self, answer: Any, amount: Any) -> "RecordedHand":
        """Returns the hand whose history is this one's with one more action."""
        if self.awaits_cards:
            raise RuleError("there is no choice to answer: the history stops before the next cards are dealt or shown")
        answer = self.checked(answer, amount)
        assert self.prompt
        actions = self.history.actions
        move = Action(actions[-1].number + 1, "sd", self.prompt.seat)
        if self.prompt.kind == ACTION:
            word, total = answer
            move = move._replace(verb=next(verb for verb in _ANSWERS if word in _ANSWERS[verb]), amount=total)
        else:
            move = move._replace(cards=cards_text(answer).replace(" ", ""))
        return RecordedHand(self.history._replace(actions=(*actions, move)), is_partial=True)

    def who(self, seat: int) -> str:
        return f"p{seat + 1}"

    def pays_vacated_pots(self) -> bool:
        return True

    def play_round(self, first: int) -> StepGenerator:
        self.dealer.check_draws_are_dealt()
        return RecordedRound(self.dealer, self.chips, self.moves, self._is_lenient).play(first)

    def _answer(self, prompt: Prompt, move: Action) -> Any:
        if move.seat != prompt.seat:
            raise RuleError(f"it is the turn of {self.who(prompt.seat)}, so an action is missing or out of order")
        if (move.verb == "sd") == (prompt.kind == ACTION):
            raise RuleError(
                "it is time to bet, not to draw" if prompt.kind == ACTION else "it is time to draw, not to bet"
            )
        if move.verb == "sd":
            return self.checked(cards_of(move), None)
        early = self.dealer.next_deal()
        if early and early.number < move.number:
            raise RuleError(f"the betting is not over, but action {early.number} has dealt more cards")
        if self.dealer.latest_deal > move.number:
            raise RuleError(f"it comes before the cards of action {self.dealer.latest_deal}, which must be dealt first")
        if move.verb == "f" and "check" in prompt.options:  # A history may fold a player who could have checked.
            return "fold", 0
        wanted = _ANSWERS[move.verb]
        answer = next((option for option in wanted if option in prompt.options), wanted[-1])
        return self.checked(answer, move.amount if move.verb == "cbr" else None)

    def cards_at_showdown(self) -> TableCards:
        """Returns the cards that play. A mucked or unknown hand is folded, since it loses to any known hand."""
        dealer, bets = self.dealer, self.betting.bets
        shows = [action for action in self.history.actions if action.verb == "sm" and action.seat in dealer.live]
        known = {seat: self._known_cards(seat, [show for show in shows if show.seat == seat]) for seat in dealer.live}
        mucked = list(dict.fromkeys(show.seat or 0 for show in shows if not show.cards))[: len(dealer.live) - 1]
        unknown = [seat for seat in dealer.live if not known[seat] and seat not in mucked]
        covered = max((bets[seat] for seat in dealer.live if known[seat] and seat not in mucked), default=-1)
        undecided = [seat for seat in unknown if bets[seat] > covered]
        if self.moves.is_partial and len(dealer.live) > 1:
            yet_to_show = set(unknown).difference(show.seat for show in shows)
            if yet_to_show and (not shows or len(undecided) > 1):
                raise MissingCards("the players have not all shown their cards")
        if len(undecided) > 1:
            players = " and ".join(map(self.who, undecided))
            raise RuleError(f"nobody can tell who wins, as the cards that {players} would play are unknown")
        for seat in mucked:
            dealer.fold(seat, "mucked")
        for seat in sorted(unknown, key=bets.__getitem__)[: len(dealer.live) - 1]:
            dealer.fold(seat, "not shown")
        return self._table_of({seat: known[seat] for seat in dealer.live})

    def _table_of(self, hands: dict[int, list[Card]]) -> TableCards:
        """Returns these hands with the board.

        Stud's common card plays as the last card of each hand. A lone hand that is unknown needs no board.
        """
        board = self.dealer.board.cards if any(hands.values()) else []
        common, board = (board, []) if self.dealer.rules.plan.common_card else ([], board)
        seats = range(len(self.dealer.hands))
        return TableCards(tuple(bytes(hands[seat] + common) if seat in hands else None for seat in seats), bytes(board))

    def _known_cards(self, seat: int, shows: list[Action]) -> list[Card]:
        """Returns the seat's cards that play, or no cards if too few are known to make a hand."""
        dealer, hand = self.dealer, self.dealer.hands[seat]
        if UNNAMED in dealer.board.cards or (UNNAMED in hand.cards and (dealer.has_old_rules or not shows)):
            return []
        cards = [card for card in hand.cards if card != UNNAMED]
        if shows and all("?" in show.cards for show in shows) and not dealer.has_old_rules:
            shown = {card for show in shows for card in cards_of(show)} - {UNNAMED}
            cards = [card for card in cards if shown and (card in shown or card in hand.facing(UP))]
        scoring = dealer.rules.scoring
        is_enough = scoring.showing.rules.badugi or len(cards) + len(dealer.board.cards) >= scoring.showing.rules.size
        return cards if cards == hand.cards or (is_enough and len(cards) >= scoring.counts.use.min) else []

    def _forget_unnamed_cards(self) -> None:
        """Replaces each UNNAMED card with None, so that users never see the joker that stood for it."""

        def named(cards: Any) -> Any:
            return [None if card == UNNAMED else card for card in cards]

        self.events[:] = [event._replace(cards=tuple(named(event.cards))) for event in self.events]
        for row in (*self.dealer.hands, self.dealer.board):
            row.cards = named(row.cards)
        if self.prompt and self.prompt.how_many:  # Only a card that has a name can be given as a discard.
            options = tuple(card for card in self.prompt.options if card != UNNAMED)
            self.prompt = self.prompt._replace(options=options, how_many=self.prompt.how_many[: len(options) + 1])
