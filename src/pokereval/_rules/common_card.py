"""Stud's common card: when the deck cannot supply a last street, one card is turned up and is everybody's last.

Users see it as a board of one card. To be valued, it is put at the end of every hand.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pokereval._rules.counts import Counts
from pokereval._rules.step import Step
from pokereval._support.bits import set_bits

Hands = tuple[bytes | None, ...]


class CommonCard(NamedTuple):
    step_number: int  # of the deal that it may replace
    hole: int  # cards in a full hand
    up: int  # bits for the places that are dealt up

    def most_seats(self, supply: int, seat_cards: int) -> int:
        """How many seats can be served from so many cards, if each would otherwise need `seat_cards`."""
        return (supply - 1) // (seat_cards - 1) if seat_cards > 1 else supply

    def is_board(self, hands: Hands, board: bytes) -> bool:
        """Whether this board is the common card, every hand being one short."""
        return len(board) == 1 and all(len(hand) == self.hole - 1 for hand in hands if hand is not None)

    def join(self, hands: Hands, card: bytes, exposed: bytes | None) -> tuple[Hands, bytes]:
        """The hands with the card, and the up cards with it too."""
        if exposed is None:
            live = [hand for hand in hands if hand is not None]
            exposed = bytes(hand[place] for place in set_bits(self.up) for hand in live if place < len(hand))
        joined = tuple(None if hand is None else hand + card for hand in hands)
        return joined, exposed if card in exposed else exposed + card

    def split(self, hands: Hands) -> tuple[Hands, bytes]:
        """Undoes `join`, giving the hands and the board."""
        card = next(hand for hand in hands if hand)[-1:]
        return tuple(hand and hand[:-1] for hand in hands), card


def find_common_card(steps: Sequence[Step], counts: Counts, up: int) -> CommonCard | None:
    """A game is stud if it has up cards, no board, hands of one size, and ends by dealing one card."""
    last = max((number for number, step in enumerate(steps) if not step.is_closing), default=0)
    if up and not counts.board.most and counts.hole.fewest == counts.hole.most and steps[last].deals_one_card:
        return CommonCard(last, counts.hole.most, up)
    return None
