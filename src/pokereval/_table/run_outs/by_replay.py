"""Finds the expected net of any hand that has a deck, by playing it again with other cards after its last choice."""

from random import Random

from pokereval._betting.shuffles import RecordingShuffler
from pokereval._betting.start import HandInProgress
from pokereval._betting.stepped_hand import SteppedHand
from pokereval._cards.card import Card
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.prompt import StepGenerator

_RUN_OUTS = 1000


class _RunOut(SteppedHand):
    """A hand played again, with its unseen cards shuffled just before its last answer.

    If the hand had no answers, they are shuffled before its first betting round. Each `number` puts a different unseen
    card first, so that one pass through the numbers deals each card next exactly once.
    """

    def __init__(self, hand: HandInProgress, number: int, random: Random) -> None:
        (shuffles, answers), seats = hand.decisions(), len(hand.first_stacks) * hand.stakes.hands
        self._number, self._random, self._shuffles_at_next_round = number, random, not answers
        self._recorded = RecordingShuffler(None, random, shuffles)
        self.unseen = self._face_down = self._stock_size = 0  # counts of cards at the time of the shuffle
        super().__init__(
            Dealer(hand.game, seats, range(seats), self._recorded, hand.chosen), hand.stakes, hand.first_stacks
        )
        for answer in answers[:-1]:
            self.act(answer)
        if answers and self.prompt:
            self._shuffle_unseen(self.prompt.seat if answers[-1] == ("fold", 0) else None)
            self.act(answers[-1])

    def play_round(self, first: int) -> StepGenerator:
        if self._shuffles_at_next_round:
            self._shuffles_at_next_round = False
            self._shuffle_unseen(None)
        return super().play_round(first)

    def _shuffle_unseen(self, folding: int | None) -> None:
        """Shuffles the unseen cards among their places. They include the down cards of a seat that is `folding`."""
        dealer = self.dealer
        places = [(row.cards, place) for row in (dealer.board, dealer.markers) for place in row.places_not_up()]
        self._face_down, self._stock_size = len(places), len(dealer.stock)
        places += [(dealer.stock, place) for place in range(len(dealer.stock))]
        seen = self._seen_cards(folding)
        places += [(dealer.muck, place) for place, card in enumerate(dealer.muck) if card not in seen]
        if folding is not None:
            places += [(dealer.hands[folding].cards, place) for place in dealer.hands[folding].places_not_up()]
        cards = sorted(row[place] for row, place in places)
        first = [cards.pop(self._number % len(cards))] if cards else []
        self._random.shuffle(cards)
        for (row, place), card in zip(places, first + cards):
            row[place] = card
        self.unseen, dealer.chosen, self._recorded.earlier = len(places), None, ()

    def _seen_cards(self, folding: int | None) -> set[Card]:
        """Returns the cards that were face up, and the discards of the seats that are still in."""
        live = set(self.dealer.live) - {folding}
        return {
            card
            for event in self.events
            if event.seen_by is None or (event.kind == "discard" and event.seat in live)
            for card in event.cards
        }

    @property
    def took_one_card(self) -> bool:
        """Whether only the first of the shuffled cards had any part in the result."""
        taken = self._stock_size - len(self.dealer.stock)
        return self._face_down + taken <= 1 and not any(event.kind == "reshuffle" for event in self.events)


def net_by_replay(hand: HandInProgress) -> list[float] | None:
    """Returns each player's mean net over the run-outs, or None if every run-out gives some seat another choice.

    A run-out with another choice is left out. The real run-out had none, so the mean over many hands stays unbiased.
    """
    random, results, number, is_exact = Random(0), [], 0, True
    while True:
        run_out = _RunOut(hand, number, random)
        number += 1
        is_exact &= run_out.took_one_card
        if run_out.prompt is None:
            results.append(run_out.betting.stacks)
        if number % max(run_out.unseen, 1) == 0 and (is_exact or number >= _RUN_OUTS):
            break
    count = len(results)
    return [(sum(stacks) - first * count) / count for first, stacks in zip(hand.first_stacks, zip(*results))] or None
