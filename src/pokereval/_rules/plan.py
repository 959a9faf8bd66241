"""Follows a game's steps without cards, to check them and to learn what they imply."""

from dataclasses import dataclass, field

from pokereval._cards.card_sets import card_bits
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import rank_named
from pokereval._rules.fields import Span, bits_of
from pokereval._rules.step import Step
from pokereval._support.checks import alternatives, quoted
from pokereval._support.errors import RuleError

MOST_HOLE, MOST_BOARD, MOST_MARKERS = 24, 32, 60
WATCH_PAIRS = 13
_TAKE_FROM_DECK = ("deal", "board", "marker", "draw", "buy", "auction", "trade", "pile")


@dataclass
class Plan:
    steps: tuple[Step, ...] = ()
    hands: int = 1  # a player holds
    up: int = 0  # bits for the hole places that are always dealt up
    maybe_up: int = 0
    held: set[int] = field(default_factory=set)  # every size that a hand has at some time
    streets: set[int] = field(default_factory=lambda: {0})  # every number of board cards showing
    seat_cards: int = 0  # the deck must have these for each seat
    table_cards: int = 0  # and these besides
    watch: int | None = None
    distinct_markers: int = 0

    def has(self, *verbs: str) -> bool:
        return any(step.verb in verbs for step in self.steps)


class _Rehearsal:
    def __init__(self, hole: Span, board: Span, markers: Span, totals: Span, deck_type: DeckType) -> None:
        self.wanted = {"hole cards": hole, "board cards": board, "markers": markers, "cards in all": totals}
        self.deck_type, self.plan = deck_type, Plan()
        self.fewest = self.most = 0
        self.out_of_reach = 0  # at most; such cards, and blind ones, cannot be given up
        self.down: dict[str, list[bool]] = {"board": [], "marker": []}
        self.flipped_freely = 0
        self.markers_vary = self.stacked = False

    def follow(self, step: Step) -> None:
        plan, count = self.plan, step.numbers[0] if step.numbers else 0
        if step.verb in _TAKE_FROM_DECK:
            _require(not plan.has("pile"), "the pile has taken the rest of the deck")
        match step.verb:
            case "hands":
                _require(not self.most and count <= 4, "it must come before any deal, and give at most 4")
                plan.hands = count
            case "deal":
                self.deal(step, count)
            case "board" | "marker":
                self.down[step.verb] += ["down" in step.words] * count
                plan.table_cards += count
            case "flip":
                self.flip(step)
            case "watch":
                rank = WATCH_PAIRS if step.words == ("pair",) else rank_named(" ".join(step.words))
                _require(rank is not None and not self.down["marker"], "give a rank or 'pair', and deal no markers")
                plan.watch, self.markers_vary = rank, True
                plan.table_cards += 1
            case "drop":
                _require(bool(self.down["board"]), "the board is empty")
                self.down["board"].pop(0)
            case "pile":
                self.markers_vary = True
            case "discard" | "draw" | "pass" | "trade":
                self.give_up(step, count)
            case "stack":
                self.give_up(step, 0)
                self.stacked = True
            case "roll":
                _require(self.stacked and self.out_of_reach < self.fewest, "there is no stacked card left to show")
                self.out_of_reach += 1
            case "buy":
                _require(self.fewest > 0 or "replace" not in step.words, "there is nothing to replace")
                self.take(int("replace" not in step.words), int("replace" not in step.words))
                self.out_of_reach = min(self.fewest, self.out_of_reach + 1)
                plan.seat_cards += 1
                plan.table_cards += 0 if plan.has("buy") else 2
            case "auction":
                self.take(0, count)
                plan.table_cards += count
            case "hit":
                self.take(0, max(0, self.wanted["hole cards"][1] - self.most))
            case "beat":
                extras = card_bits(step.words, self.deck_type).bit_count() * self.deck_type.copies
                self.take(0, extras)
                self.out_of_reach = self.fewest
                plan.table_cards += extras
            case "showdown":
                self.check_showdown()
        if step.verb in ("bet", "open", "stay", "declare", "wager"):
            _require(self.fewest > 0, "nobody has cards yet")
        _require(self.most <= MOST_HOLE, f"a hand may hold at most {MOST_HOLE} cards")
        _require(len(self.down["board"]) <= MOST_BOARD, f"the board may hold at most {MOST_BOARD} cards")
        _require(plan.table_cards <= MOST_MARKERS, "the deck is too small")
        plan.steps += (step,)
        plan.held.update(range(max(1, self.fewest), self.most + 1))
        if step.verb != "board":  # Two boards dealt one after the other make one street.
            plan.streets.add(self.down["board"].count(False) + self.flipped_freely)

    def take(self, fewest: int, most: int) -> None:
        self.fewest += fewest
        self.most += most

    def deal(self, step: Step, count: int) -> None:
        up = "up" in step.words
        _require(up or not {"or-down", "passable"} & set(step.words), "or-down and passable need an up card")
        _require(not (up and "or-up" in step.words), "or-up needs a down card")
        places = bits_of(range(self.most, self.most + min(count, MOST_HOLE)))
        if up and self.fewest == self.most:
            self.plan.up |= places
        if "or-down" in step.words:
            self.plan.maybe_up |= places
        self.out_of_reach += count * (up or "or-up" in step.words or "blind" in step.words)
        self.take(count, count)
        self.plan.seat_cards += count
        self.plan.table_cards += count * ("passable" in step.words)

    def flip(self, step: Step) -> None:
        down = self.down["marker" if "marker" in step.words else "board"]
        _require(len(set(step.numbers)) == len(step.numbers), "it names a place twice")
        _require(all(place < len(down) and down[place] for place in step.numbers), "no such card is face down")
        if "any" in step.words:
            flips = 1 + self.plan.steps.count(step)
            _require(flips <= len(step.numbers), "all those cards are face up by now")
            self.flipped_freely += "marker" not in step.words
            return
        for place in step.numbers:
            down[place] = False
        if "distinct" in step.words:
            _require("marker" in step.words and max(step.numbers) < 32, "only the first 32 markers can be distinct")
            self.plan.distinct_markers |= bits_of(step.numbers)

    def give_up(self, step: Step, count: int) -> None:
        hidden = self.fewest - self.out_of_reach
        if step.verb == "trade":
            _require(self.most == hidden == 1, "each seat must hold one down card")
            card_bits(step.words, self.deck_type)
            self.plan.table_cards += 1
        needed = 1 if step.verb in ("draw", "stack") else count
        _require(needed <= hidden, "a hand has too few down cards")
        self.out_of_reach += step.verb == "trade"
        if step.verb == "discard":
            self.take(-count, 0 if "optional" in step.words else -count)
        self.plan.up = 0  # Cards have moved, so places no longer say which are up.

    def check_showdown(self) -> None:
        board, markers = len(self.down["board"]), len(self.down["marker"])
        dealt = {"hole cards": (self.fewest, self.most), "board cards": (board, board), "markers": (markers, markers)}
        dealt["cards in all"] = (self.fewest + board, self.most + board)
        if self.markers_vary:
            _require(self.wanted["markers"][1] > 0, "the steps turn markers, but the game has none")
            pile = self.deck_type.size - 2 * self.fewest
            dealt["markers"] = (self.wanted["markers"][0], pile) if self.plan.has("pile") else (0, 1)
        for what, (fewest, most) in self.wanted.items():
            if not fewest <= dealt[what][0] <= dealt[what][1] <= most:
                got, wanted = (alternatives(range(low, high + 1)) for low, high in (dealt[what], (fewest, most)))
                raise RuleError(f"they lead to a showdown with {got} {what}, but the game has {wanted}")
        self.plan.streets.add(board)


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise RuleError(fault)


def make_plan(steps: list[Step], hole: Span, board: Span, markers: Span, totals: Span, deck_type: DeckType) -> Plan:
    rehearsal = _Rehearsal(hole, board, markers, totals, deck_type)
    for number, step in enumerate(steps, 1):
        try:
            rehearsal.follow(step)
        except RuleError as error:
            if step.verb == "showdown":
                raise
            raise RuleError(f"step {number}, {quoted(str(step))}: {error}") from None
    return rehearsal.plan
