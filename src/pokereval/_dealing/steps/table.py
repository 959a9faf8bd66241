"""Steps that lay out the board and the markers, and turn them over."""

from typing import TYPE_CHECKING

from pokereval._cards.card import Card
from pokereval._cards.notation import JOKER, rank_named
from pokereval._core import WATCH_PAIRS
from pokereval._dealing.chosen import BOARD
from pokereval._dealing.prompt import Prompt
from pokereval._dealing.row import BLIND, UP
from pokereval._dealing.steps.verb import Instruction, Play, Verb
from pokereval._rules.rehearsal import Rehearsal, require
from pokereval._support.bits import bits_of

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


class _LayOut(Verb):
    number_counts = (1,)
    word_sets = (("down",),)
    takes_cards = True
    lays_out: str

    def rehearse(self, table: Rehearsal) -> None:
        table.face_down[self.lays_out] += ["down" in self.words] * self.count
        table.table_cards += self.count

    def play(self, dealer: "Dealer") -> None:
        row, face = dealer.row(self.lays_out), BLIND if "down" in self.words else UP
        cards = dealer.take(self.count, BOARD if self.lays_out == "board" else None)
        dealer.record("board" if self.lays_out == "board" else "marker", cards=cards, face=face, detail=len(row.cards))
        row.add(cards, face)


class Board(_LayOut):
    """Common cards."""

    verb = "board"
    lays_out = "board"
    ends_street = False  # Two boards dealt one after the other make one street.

    def instructions(self) -> list[Instruction]:
        return [Instruction("board down" if "down" in self.words else "board", self.count)]


class Marker(_LayOut):
    """Table cards that nobody plays."""

    verb = "marker"
    lays_out = "markers"


class Flip(Verb):
    """Turns the cards at these places, or with `any` the dealer's pick of them."""

    verb = "flip"
    number_counts = range(1, 33)
    least_number = 0
    word_sets = (("marker",), ("any", "distinct"))

    @property
    def lays_out(self) -> str:
        return "markers" if "marker" in self.words else "board"

    def rehearse(self, table: Rehearsal) -> None:
        down = table.face_down[self.lays_out]
        require(len(set(self.numbers)) == len(self.numbers), "it names a place twice")
        require(all(place < len(down) and down[place] for place in self.numbers), "no such card is face down")
        if "any" in self.words:
            table.free_flips[str(self)] += 1
            require(table.free_flips[str(self)] <= len(self.numbers), "all those cards are face up by now")
            table.turned_freely += self.lays_out == "board"
            return
        for place in self.numbers:
            down[place] = False
        if "distinct" in self.words:
            require("marker" in self.words and max(self.numbers) < 32, "only the first 32 markers can be distinct")
            table.distinct_markers |= bits_of(self.numbers)

    def instructions(self) -> list[Instruction]:
        places = () if self.words else self.numbers
        return [Instruction("flip", place, goes_on=place != places[-1]) for place in places]

    def play(self, dealer: "Dealer") -> Play:
        row = dealer.row(self.lays_out)
        places = [place for place in self.numbers if place in row.places_not_up()]
        if "any" in self.words and len(places) > 1:
            places = [(yield Prompt("flip", dealer.live[-1], tuple(places)))]
        for turned, place in enumerate(places):
            row.faces[place] = UP
            dealer.record("flip-marker" if "marker" in self.words else "flip", cards=[row.cards[place]], detail=place)
            if "distinct" in self.words:
                _redeal_while_paired(dealer, place, places[:turned])


def _redeal_while_paired(dealer: "Dealer", place: int, earlier: list[int]) -> None:
    """With no card left to try, the pair stands."""
    markers = dealer.markers.cards
    taken = [markers[other].rank for other in earlier]
    while markers[place].rank in taken and dealer.has_spare_card:
        dealer.out_of_play.append(markers[place])
        (markers[place],) = dealer.take(1)
        dealer.record("marker", cards=[markers[place]], detail=place)


class Watch(Verb):
    """From now on, an up card of this rank, or one that pairs its seat's up cards, turns a new marker."""

    verb = "watch"
    names_cards = True
    lays_out = "markers"

    def rehearse(self, table: Rehearsal) -> None:
        table.watch = WATCH_PAIRS if self.words == ("pair",) else rank_named(" ".join(self.words))
        require(
            table.watch is not None and not table.face_down["markers"], "give a rank or 'pair', and deal no markers"
        )
        table.table_cards += 1

    def play(self, dealer: "Dealer") -> None:
        dealer.watch = dealer.rules.plan.watch


def turn_marker_if_watched(dealer: "Dealer", card: Card, earlier: tuple[Card, ...]) -> None:
    """For a card just dealt up, to a seat that already shows `earlier`."""
    watched = [other.rank for other in earlier] if dealer.watch == WATCH_PAIRS else [dealer.watch]
    if card != JOKER and card.rank in watched:
        dealer.muck += dealer.markers.cards
        dealer.markers.cards, dealer.markers.faces = dealer.take(1), [UP]
        dealer.record("marker", cards=dealer.markers.cards, detail=0)


class Drop(Verb):
    """The oldest board card goes."""

    verb = "drop"
    lays_out = "board"

    def rehearse(self, table: Rehearsal) -> None:
        require(table.face_down["board"], "the board is empty")
        table.face_down["board"].pop(0)

    def play(self, dealer: "Dealer") -> None:
        card, face = dealer.board.cards.pop(0), dealer.board.faces.pop(0)
        dealer.out_of_play.append(card)
        dealer.record("drop", cards=[card], face=face)


class Pile(Verb):
    """The stock and the discards become markers, as many as the game has room for."""

    verb = "pile"
    takes_cards = True
    lays_out = "markers"

    def rehearse(self, table: Rehearsal) -> None:
        table.has_pile = True

    def play(self, dealer: "Dealer") -> None:
        room = max(0, dealer.rules.scoring.counts.markers.most - len(dealer.markers.cards))
        rest = dealer.stock + dealer.muck
        cards, dealer.stock, dealer.muck = rest[:room], [], rest[room:]
        dealer.record("marker", cards=cards, face=BLIND, detail=len(dealer.markers.cards))
        dealer.markers.add(cards, BLIND)
