"""The steps that lay out the board and the markers, and turn them over."""

from typing import TYPE_CHECKING

from pokereval._cards.card import Card
from pokereval._cards.notation import JOKER, rank_named
from pokereval._core import WATCH_PAIRS
from pokereval._dealing.card_row import BLIND, UP
from pokereval._dealing.chosen_cards import BOARD
from pokereval._dealing.prompt import Prompt, StepGenerator
from pokereval._dealing.steps.playable import Instruction, PlayableStep
from pokereval._rules.dry_run import DryRun, require
from pokereval._support.bits import bits_of

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


class _LayOutStep(PlayableStep):
    """A step that deals cards to the table, face up unless it has the word `down`."""

    number_counts = (1,)
    word_sets = (("down",),)
    takes_cards = True
    lays_out: str

    def dry_run(self, table: DryRun) -> None:
        table.face_down[self.lays_out] += ["down" in self.words] * self.count
        table.table_cards += self.count

    def play(self, dealer: "Dealer") -> None:
        row, face = dealer.row(self.lays_out), BLIND if "down" in self.words else UP
        cards = dealer.take(self.count, BOARD if self.lays_out == "board" else None)
        dealer.record("board" if self.lays_out == "board" else "marker", cards=cards, face=face, detail=len(row.cards))
        row.add(cards, face)


class BoardStep(_LayOutStep):
    """Community cards are dealt."""

    verb = "board"
    lays_out = "board"
    ends_street = False  # Two boards dealt one after the other make one street.

    def instructions(self) -> list[Instruction]:
        return [Instruction("board down" if "down" in self.words else "board", self.count)]


class MarkerStep(_LayOutStep):
    """Cards that nobody plays are dealt to the table, such as one that names a wild rank."""

    verb = "marker"
    lays_out = "markers"


class FlipStep(PlayableStep):
    """The cards at the given places are turned up. With `any`, the dealer picks one of them to turn."""

    verb = "flip"
    number_counts = range(1, 33)
    min_number = 0
    word_sets = (("marker",), ("any", "distinct"))

    @property
    def lays_out(self) -> str:
        return "markers" if "marker" in self.words else "board"

    def dry_run(self, table: DryRun) -> None:
        down = table.face_down[self.lays_out]
        require(len(set(self.numbers)) == len(self.numbers), "the step names a place twice: list each place once")
        require(
            all(place < len(down) and down[place] for place in self.numbers),
            "no such card is face down: name only places that were dealt down and are not yet turned, counting from 0",
        )
        if "any" in self.words:
            table.free_flips[str(self)] += 1
            require(
                table.free_flips[str(self)] <= len(self.numbers), "all those cards are face up by now: remove this step"
            )
            table.turned_freely += self.lays_out == "board"
            return
        for place in self.numbers:
            down[place] = False
        if "distinct" in self.words:
            require(
                "marker" in self.words and max(self.numbers) < 32,
                "only the first 32 markers can be distinct: add the word 'marker', and name places from 0 to 31",
            )
            table.distinct_markers |= bits_of(self.numbers)

    def instructions(self) -> list[Instruction]:
        places = () if self.words else self.numbers
        return [Instruction("flip", place, goes_on=place != places[-1]) for place in places]

    def play(self, dealer: "Dealer") -> StepGenerator:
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
    """Replaces a marker for as long as it pairs an earlier one. If the deck has no spare card, the pair stays."""
    markers = dealer.markers.cards
    taken = [markers[other].rank for other in earlier]
    while markers[place].rank in taken and dealer.has_spare_card:
        dealer.out_of_play.append(markers[place])
        (markers[place],) = dealer.take(1)
        dealer.record("marker", cards=[markers[place]], detail=place)


class WatchStep(PlayableStep):
    """From this step on, an up card of the given rank turns a new marker.

    With `pair` instead of a rank, an up card does so if it pairs one that its seat already shows.
    """

    verb = "watch"
    names_cards = True
    lays_out = "markers"

    def dry_run(self, table: DryRun) -> None:
        table.watch = WATCH_PAIRS if self.words == ("pair",) else rank_named(" ".join(self.words))
        require(
            table.watch is not None and not table.face_down["markers"],
            "give a rank or 'pair', and deal no markers before this step",
        )
        table.table_cards += 1

    def play(self, dealer: "Dealer") -> None:
        dealer.watch = dealer.rules.plan.watch


def turn_marker_if_watched(dealer: "Dealer", card: Card, earlier: tuple[Card, ...]) -> None:
    """Turns a new marker if the card that was just dealt up calls for one. Its seat already showed `earlier`."""
    watched = [other.rank for other in earlier] if dealer.watch == WATCH_PAIRS else [dealer.watch]
    if card != JOKER and card.rank in watched:
        dealer.muck += dealer.markers.cards
        dealer.markers.cards, dealer.markers.faces = dealer.take(1), [UP]
        dealer.record("marker", cards=dealer.markers.cards, detail=0)


class DropStep(PlayableStep):
    """The oldest board card is taken out of play."""

    verb = "drop"
    lays_out = "board"

    def dry_run(self, table: DryRun) -> None:
        require(table.face_down["board"], "the board is empty, so there is no card to drop: deal one before this step")
        table.face_down["board"].pop(0)

    def play(self, dealer: "Dealer") -> None:
        card, face = dealer.board.cards.pop(0), dealer.board.faces.pop(0)
        dealer.out_of_play.append(card)
        dealer.record("drop", cards=[card], face=face)


class PileStep(PlayableStep):
    """The stock and the discards become markers, as many as the game has room for."""

    verb = "pile"
    takes_cards = True
    lays_out = "markers"

    def dry_run(self, table: DryRun) -> None:
        table.has_pile = True

    def play(self, dealer: "Dealer") -> None:
        room = max(0, dealer.rules.scoring.counts.markers.max - len(dealer.markers.cards))
        rest = dealer.stock + dealer.muck
        cards, dealer.stock, dealer.muck = rest[:room], [], rest[room:]
        dealer.record("marker", cards=cards, face=BLIND, detail=len(dealer.markers.cards))
        dealer.markers.add(cards, BLIND)
