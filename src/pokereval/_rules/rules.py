"""Checks a game's fields against each other, and works out the form of its rules that the core and the pots use."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from pokereval._cards.card_sets import named
from pokereval._cards.notation import rank_named
from pokereval._rankings.ranking import Ranking
from pokereval._rankings.rules import category_named
from pokereval._rules import layouts, selection, sides
from pokereval._rules.effects import Effects, Places, Stage, phrases, read_effects
from pokereval._rules.fields import Span, bits_of, entries, field, set_bits, span, table
from pokereval._rules.plan import MOST_BOARD, MOST_HOLE, MOST_MARKERS, Plan, make_plan
from pokereval._rules.sides import Side
from pokereval._rules.step import ENDINGS, MOST_STEPS, Step, default_steps, read_step
from pokereval._support.checks import check_bool, check_int, check_text, quoted, resolve
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game

MOST_SEATS = 52
_MOST_SIDES = 3
_PAYOUTS = ("pot", "match-pot", "pay-winner", "lowest-pays", "between")
_ENDING_PAYOUTS = {"alone": "match-pot", "wins": "pay-winner", "stacks": "lowest-pays", "empty-pot": "between"}


def _counts(limits: Span) -> range:
    return range(limits[0], limits[1] + 1)


class Rules:
    def __init__(self, game: "Game") -> None:
        self._read_counts(game)
        self._read_sides(game)
        self._read_pot_rules(game)
        self._read_steps(game)
        with field("use"):
            selection.check_use(self.use, self.hole, self.sides)
        chooses_wild = self.effects.choice is not None
        self.lookups = selection.lookups(self.sides, self.use, self.hole[1], self.markers[1], chooses_wild)
        self.plain = (
            self.effects._replace(wild_cards=0) == Effects()
            and all(side.kind == "hand" and not side.must_beat_markers for side in self.sides)
        )  # fmt: skip
        self.street_counts = self._street_counts(game)

    def _read_counts(self, game: "Game") -> None:
        with field("hole"):
            self.hole = span(game.hole, 1, MOST_HOLE)
        with field("board"):
            self.board = span(game.board, 0, MOST_BOARD)
        with field("markers"):
            self.markers = span(game.markers, 0, MOST_MARKERS)
        with field("use"):
            self.use = (0, MOST_HOLE) if game.use is None else span(game.use, 0, self.hole[1])
        with field("boards"):
            boards = check_int("the number", game.boards, 1, _MOST_SIDES)
            self.several_boards = boards > 1
            if self.several_boards and (not self.board[0] == self.board[1] > 0 or self.board[1] % boards):
                raise RuleError(f"`board` counts all the cards, so it must be a multiple of {boards}")
        with field("layout"):
            self.layout = layouts.read_layout(game.layout, self.board[1], boards)
        with field("groups"):
            self.groups = layouts.read_groups(game.groups, self.layout, self.board[1])

    def _read_sides(self, game: "Game") -> None:
        given = {name: side for name, side in (("high", game.high), ("low", game.low)) if side is not None}
        rankings = [side for side in given.values() if isinstance(side, Ranking)]
        if len({ranking._deck_type for ranking in rankings}) > 1:
            raise RuleError("high and low: their decks or jokers differ; set `deck` and `jokers` on the game")
        with field("deck"):
            first = rankings[0] if rankings else Ranking(deck=game.deck, jokers=game.jokers or 0)
        self.deck_type = first._deck_type
        if self.deck_type.jokers and len(rankings) < len(given):
            raise RuleError("jokers: a joker has no points")
        stage = Stage(self.deck_type, self.board[1], self.markers[1])
        self.effects = read_effects(stage, game.wild, game.kill, game.bar, game.void)
        self.totals = self.effects.card_counts or (1, MOST_HOLE + MOST_BOARD)
        found = []
        for name, side in given.items():
            with field(name):
                found.append(
                    self._hand_side(name, side) if isinstance(side, Ranking) else sides.points_side(name, side)
                )
        # What a seat shows or keeps is judged without any qualifier.
        self.showing = (found[0].ranking or first)._with(qualifier=None)
        with field("beat_markers"):
            if check_bool("it", game.beat_markers):
                stage.place("marker 0")
                found[0] = found[0]._replace(must_beat_markers=True)
        if game.split_card is not None:
            with field("split_card"):
                found.append(sides.suit_side(game.split_card, stage))
        if self.several_boards:
            if len(found) > 1 or game.groups or found[0].kind != "hand":
                raise RuleError("boards: several boards need one ranking, and no groups or split card")
            size = self.board[1] // game.boards
            one = found.pop()
            found += [
                one._replace(name=f"board-{n + 1}", groups=((1 << size) - 1 << n * size,)) for n in range(game.boards)
            ]
        self.sides = tuple(found)

    def _hand_side(self, name: str, ranking: Ranking) -> Side:
        if self.effects.wild_cards:
            ranking = ranking._with(wild=named(ranking._wild | self.effects.wild_cards))
        return Side(name, "hand", ranking, self.groups)

    def _read_pot_rules(self, game: "Game") -> None:
        with field("payout"):
            self.payout = resolve("rule", game.payout, _PAYOUTS)
            if self.payout != "pot" and len(self.sides) > 1:
                raise RuleError(f"{self.payout!r} needs a game with one side")
            if self.payout == "between":
                if (self.hole, self.board, self.deck_type.jokers) != ((3, 3), (0, 0), 0):
                    raise RuleError("'between' needs three hole cards, and no board or jokers")
                self.sides = (Side("high", "between"), Side("low", "between", lowest=True))
        with field("declare"):
            both = isinstance(game.declare, str) and resolve("rule", game.declare, ["both"])
            declares = both or check_bool("it", game.declare) or self.payout == "between"
            self.declarations = ("high", "low", "both")[: 3 if both else 2 * bool(declares)]
            if declares and [side.name for side in self.sides] != ["high", "low"]:
                raise RuleError("the game must have a high and a low, and no other side")
        with field("unclaimed"):
            self.carries = resolve("rule", game.unclaimed, ("split", "carry")) == "carry" or self.payout != "pot"
        with field("odd_chips"):
            self.odd_chips_by_card = resolve("rule", game.odd_chips, ("seat", "card")) == "card"
        with field("must_qualify"):
            self.must_qualify = check_bool("it", game.must_qualify)
        with field("cap"):
            self.cap = None if game.cap is None else check_int("it", game.cap, 1)
            if self.cap and self.payout not in ("match-pot", "pay-winner"):
                raise RuleError("it applies only where losers pay the amount of the pot")
        with field("royalties"):
            self.royalties = self._read_royalties(game.royalties)
        with field("ending"):
            self.ending = None if game.ending is None else read_step(game.ending, ENDINGS, "ending")
            if self.ending and _ENDING_PAYOUTS[self.ending.verb] != self.payout:
                raise RuleError(f"it needs the payout {_ENDING_PAYOUTS[self.ending.verb]!r}")

    def _read_royalties(self, royalties: Any) -> dict[str, int]:
        if royalties is None or not table(royalties, royalties):
            return {}
        if self.sides[0].kind != "hand":
            raise RuleError("the game's first side must be a poker hand")
        order = self.showing._rules.order
        return {
            category_named(name, order): check_int(check_text("a key", name), chips)
            for name, chips in royalties.items()
        }

    def _read_steps(self, game: "Game") -> None:
        with field("steps"):
            written = entries(game.steps) or self._default_steps()
            if len(written) > MOST_STEPS:
                raise RuleError(f"there are more than the limit of {MOST_STEPS}")
            steps = [read_step(phrase) for phrase in written]
            steps += [Step("showdown")] * (steps[-1].verb != "showdown")
            if not self.declarations:
                steps = [step for step in steps if step.verb != "declare"]
            elif Step("declare") not in steps:
                steps.insert(-1, Step("declare"))
            self.plan: Plan = make_plan(steps, self.hole, self.board, self.markers, self.totals, self.deck_type)
            if self.plan.has("open") and not (game.openers and (self.carries or game.fallback)):
                raise RuleError("'open' needs `openers`, and either a `fallback` or unclaimed = 'carry'")
            if self.plan.has("stay") and not self.carries:
                raise RuleError("'stay' needs a pot that is carried when nobody is in")
            if self.plan.has("wager") and self.payout != "between":
                raise RuleError("'wager' needs the payout 'between'")
        self.cares_what_shows = self.effects.cares_what_shows or any(side.down_only for side in self.sides)
        if self.cares_what_shows:
            self.plan.up &= ~self.plan.maybe_up  # Only `exposed` can say how such a card was dealt.
        with field("openers"):
            self.openers = [self._opener(phrase) for phrase in phrases(game.openers)]
        if self.hole[0] + self.board[0] + self.markers[0] > self.deck_type.size:
            raise RuleError(f"hole, board and markers: the deck has only {self.deck_type.size} cards")

    def _default_steps(self) -> tuple[str, ...]:
        hole = max(self.hole[0], min(self.hole[1], self.totals[1] - self.board[1]))
        return tuple(default_steps(hole, self.board[1], self.markers[0] or min(self.markers[1], 1)))

    def _opener(self, phrase: str) -> int | None:
        """The value that a hand must reach, or None for four cards of a suit."""
        if phrase == "four-flush":
            return None
        ranks = [rank_named(word) for word in phrase.split()]
        if None in ranks or not 0 < len(ranks) <= 5:
            raise RuleError(
                f"expected 'four-flush' or the ranks of the least hand, such as 'J J', not {quoted(phrase)}"
            )
        return self.showing._value_under(bytes(4 * (rank or 0) + n % 4 for n, rank in enumerate(ranks)), 0)

    def _street_counts(self, game: "Game") -> tuple[int, int, int]:
        """Bits for the numbers of hole cards, board cards and both together that can be valued."""
        least = min(self.plan.held) if game.steps else self.hole[0] if self.board[1] else 1
        holes = _counts((min(least, self.hole[0]), self.hole[1]))
        boards = {*_counts(self.board), *(self.plan.streets if game.steps else range(self.board[1]))}
        if self.use[0] > 0 or self.use[1] < min(self.hole[1], 5):
            holes = range(max(holes[0], self.use[0]), holes.stop)
            needed = (self.showing._rules.size - min(self.use[1], self.hole[1])) * game.boards
            boards = {count for count in boards if count >= min(needed, self.board[0])}
        if self.payout == "between":
            holes = _counts(self.hole)
        return (
            bits_of(holes),
            bits_of(count for count in boards if count <= self.board[1]),
            bits_of(_counts(self.totals)),
        )

    @cached_property
    def shares_last_card(self) -> bool:
        """Whether this is stud, where one common card stands in for a last street that the deck cannot supply."""
        moves = [step for step in self.plan.steps if step.verb not in ("bet", "declare", "showdown")]
        stud = self.plan.up and not self.board[1] and self.hole[0] == self.hole[1] and self.payout == "pot"
        return bool(stud) and moves[-1][:2] == ("deal", (1,))

    @cached_property
    def most_players(self) -> int:
        if self.payout == "between":
            return 1
        spare = self.deck_type.size - self.plan.table_cards
        seats = spare // self.plan.seat_cards
        if self.shares_last_card and self.plan.seat_cards > 1:
            seats = (spare - 1) // (self.plan.seat_cards - 1)
        return min(seats, MOST_SEATS) // self.plan.hands

    @cached_property
    def place_kinds(self) -> tuple[bytes, bytes, bytes]:
        """For hole, board and markers: places of one kind may swap their cards without changing any value."""
        ordered = self.effects.follow_rank is not None or self.payout == "between"
        facing = self.cares_what_shows or self.plan.watch is not None
        up = self.plan.up if facing or ordered else 0
        hole = bytes((place + 1 if ordered else 1) * (up >> place & 1) for place in range(MOST_HOLE))
        sets = [self.effects.wild_ranks, self.effects.killed_ranks, self.effects.barred_held, self.effects.barred_shown]
        sets += [side.suit_from for side in self.sides]
        sets += [Places(board=group) for side in self.sides for group in side.groups]
        apart = range(self.markers[1]) if self.effects.last_marker_wild else set_bits(self.plan.distinct_markers)
        sets += [Places(markers=1 << place) for place in apart]

        def kinds(part: int, size: int) -> bytes:
            signatures = [[places[part] >> place & 1 for places in sets] for place in range(size)]
            return bytes(map(signatures.index, signatures))

        return hole, kinds(0, self.board[1]), kinds(1, self.markers[1])
