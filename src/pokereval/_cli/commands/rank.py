"""The `pokereval rank` command."""

import argparse
import sys
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.files.results import RowResult, add_file_options, answer_rows, refuse_file_options
from pokereval._cli.hand_display import hand_json, hand_text
from pokereval._cli.mistakes import advice_for_hand, giving_advice
from pokereval._cli.options import GAME_HELP, Commands, add_command, add_full_option
from pokereval._cli.ranking_options import add_ranking_options, game_from, ranking_from
from pokereval._support.errors import CardError

if TYPE_CHECKING:
    from pokereval._cli.files.records import Record, RecordReader
    from pokereval._games.game import Game
    from pokereval._rankings.hand import Hand

_FIELDS = ("value", "category", "description")
_MIN_OMAHA_CARDS = 4
_ANY_FIVE_PLAY = "any five of the hand and the board may play here; for exactly two hole cards, add --game omaha"

_DESCRIPTION = """\
Name the best poker hand in some cards, or in each row of a file.

A card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in As or Td.
Without --game, any five of the cards may play. With it, the game's rules
apply, such as Omaha's rule that exactly two hole cards play.
"""
_EXAMPLES = """\
pokereval rank As Ks Qs Js Ts
pokereval rank "Kc Kd 9h 5s 2c" --wild 2
pokereval rank 7c5d4h3s2c --ranking 2-7
pokereval rank AsKdQcJh --board 2s5s8s9s3d --game omaha
pokereval rank --file hands.csv --output ranked.csv
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "rank", run, "name the best hand in some cards, or in each row of a file", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="CARDS",
        help="the cards to rank; without any, hands are read from --file or standard input",
    )
    parser.add_argument("-g", "--game", help=f"rank by the rules of this game: {GAME_HELP}")
    parser.add_argument("-b", "--board", default="", metavar="CARDS", help="community cards to add to every hand")
    add_full_option(parser)
    add_file_options(parser, "hand")
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.cards not in ([], ["-"]):
        refuse_file_options(arguments)
        _rank_one(" ".join(arguments.cards), arguments)
        return
    if arguments.file is None and sys.stdin is not None and sys.stdin.isatty():
        raise CardError('give some cards, as in: pokereval rank "As Ks Qs Js Ts"; or --file')
    from pokereval._cli.files.row_kinds import HandRows

    answer_rows(arguments, HandRows(), _RowRanker(arguments))


def _best_hands(game: "Game", cells: list[bytes], board: bytes) -> "dict[str, Hand | None]":
    """Returns the best hand for each side of the pot.

    If no board is given, the cards after the hole cards are the board, unless that would split a cell.
    """
    hole = b"".join(cells)
    size = game.hole if isinstance(game.hole, int) else None
    if size and game.board and not board and (len(cells) == 1 or size in accumulate(map(len, cells))):
        hole, board = hole[:size], hole[size:]
    return {side: game.best_hand(hole, board, side=side) for side in game.sides}


def _looks_like_omaha(hand: bytes, board: bytes) -> bool:
    return len(board) >= 3 and len(hand) >= _MIN_OMAHA_CARDS


def _with_side_names(hands: dict[str, str]) -> list[str]:
    return [f"{side}: {text}" if len(hands) > 1 else text for side, text in hands.items()]


def _rank_one(cards: str, arguments: argparse.Namespace) -> None:
    if arguments.game:
        game = game_from(arguments)
        with giving_advice(advice_for_hand(arguments, game)):
            hands = _best_hands(game, [_core.read_cards(cards)], _core.read_cards(arguments.board, True))
    else:
        hands = {"": ranking_from(arguments).best_hand(cards, arguments.board)}
        if _looks_like_omaha(_core.read_cards(cards), _core.read_cards(arguments.board)):
            output.note(_ANY_FIVE_PLAY)
    if not arguments.json:
        texts = {
            side: hand_text(hand, hand.full_description if hand and arguments.full else "")
            for side, hand in hands.items()
        }
        output.say("\n".join(_with_side_names(texts)))
        return
    sides = {side: hand_json(hand) for side, hand in hands.items()}
    output.print_json(next(iter(sides.values())) | ({"sides": sides} if len(sides) > 1 else {}))


class _RowRanker:
    """Ranks each row of a file, by a game's rules or by a plain ranking."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        from pokereval._rankings.ranking import HIGH

        self.game = game_from(arguments) if arguments.game else None
        self.ranking = ranking = ranking_from(arguments) if self.game is None else HIGH
        self.fields_of_value = cache(
            lambda value: (value, ranking.category(value), ranking.describe(value, arguments.full))
        )
        self.keys = (*_FIELDS[:2], "full_description") if arguments.full else _FIELDS
        self.board, self.has_warned = _core.read_cards(arguments.board, self.game is not None), False

    def __call__(self, records: "RecordReader", record: "Record") -> RowResult:
        cells = [_core.read_cards(cell) for cell in record.hands]
        own_board = _core.read_cards(" ".join(record.shared.values()), self.game is not None)
        sides = self._fields_by_side(cells, own_board + self.board)
        fields: dict[str, Any] = {"hand": cards_text(_core.read_cards(" ".join(record.cards), True))}
        for number, (side, values) in enumerate(sides.items()):
            fields |= {f"{side}_{key}" if number else key: value for key, value in zip(_FIELDS, values)}
        texts = _with_side_names({side: values[-1] for side, values in sides.items()})
        return RowResult("  ".join([fields["hand"], *texts]), fields, fields)

    def _fields_by_side(self, cells: list[bytes], board: bytes) -> dict[str, tuple[Any, ...]]:
        if self.game:
            hands = {side: hand_json(hand) for side, hand in _best_hands(self.game, cells, board).items()}
            return {side: tuple(hand[key] for key in self.keys) for side, hand in hands.items()}
        hand = b"".join(cells)
        if not self.has_warned and _looks_like_omaha(hand, board):
            self.has_warned = True
            output.note(_ANY_FIVE_PLAY)
        return {"": self.fields_of_value(self.ranking.evaluate(list(hand), list(board)))}
