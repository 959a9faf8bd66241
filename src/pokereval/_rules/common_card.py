"""Handles stud's common card, which all seats share when the deck cannot deal each of them a last card.

Users see the common card as a board of one card. To value the hands, we add it to the end of each.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pokereval._rules.counts import Counts
from pokereval._rules.step import Step
from pokereval._support.bits import bit_positions

HoleCards = tuple[bytes | None, ...]


class CommonCard(NamedTuple):
    """Describes the last deal of a stud game, which one shared card may replace."""

    step_number: int  # the step that the common card may replace
    hole: int  # the number of cards in a full hand
    up: int  # bits for the places that are dealt up

    def max_seats(self, supply: int, seat_cards: int) -> int:
        """Returns how many seats `supply` cards can serve, if each needs `seat_cards` and the last is shared."""
        return (supply - 1) // (seat_cards - 1) if seat_cards > 1 else supply

    def is_board(self, hands: HoleCards, board: bytes) -> bool:
        """Returns whether the board is the common card, which is so if every live hand is one card short."""
        return len(board) == 1 and all(len(hand) == self.hole - 1 for hand in hands if hand is not None)

    def join(self, hands: HoleCards, card: bytes, exposed: bytes | None) -> tuple[HoleCards, bytes]:
        """Adds the common card to each live hand and to the list of up cards, and returns both."""
        if exposed is None:
            live = [hand for hand in hands if hand is not None]
            exposed = bytes(hand[place] for place in bit_positions(self.up) for hand in live if place < len(hand))
        joined = tuple(None if hand is None else hand + card for hand in hands)
        return joined, exposed if card in exposed else exposed + card

    def split(self, hands: HoleCards) -> tuple[HoleCards, bytes]:
        """Undoes `join`: returns the hands without the common card, and that card as a board."""
        card = next(hand for hand in hands if hand)[-1:]
        return tuple(hand and hand[:-1] for hand in hands), card


def find_common_card(steps: Sequence[Step], counts: Counts, up: int) -> CommonCard | None:
    """Returns the game's rule for a common card, or None if the game is not stud.

    A game is stud if it has up cards, no board and hands of one size, and if it ends by dealing one card to each seat.
    """
    last = max((number for number, step in enumerate(steps) if not step.is_closing), default=0)
    if up and not counts.board.max and counts.hole.min == counts.hole.max and steps[last].deals_one_card:
        return CommonCard(last, counts.hole.max, up)
    return None
