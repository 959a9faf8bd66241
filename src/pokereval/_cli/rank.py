"""pokereval rank."""

import argparse
import sys
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.files.results import Result, add_file_options, answer_rows, refuse_file_options
from pokereval._cli.options import GAME_HELP, Commands, add_command
from pokereval._cli.ranking_options import add_ranking_options, game_from, ranking_from
from pokereval._cli.slips import advising, guess_for_hand
from pokereval._support.errors import CardError

if TYPE_CHECKING:
    from pokereval._cli.files.records import Record, Records
    from pokereval._games.game import Game
    from pokereval._rankings.hand import Hand

_MEANING = ("value", "category", "description")
_MIN_OMAHA_CARDS = 4
_ANY_FIVE_PLAY = "any five of the hand and the board may play here; for exactly two hole cards, add --game omaha"


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "rank", rank, "name the best hand in some cards, or in each row of a file")
    parser.add_argument("cards", nargs="*", help='such as "As Ks Qs Js Ts"; without any, reads standard input')
    parser.add_argument("-g", "--game", help=f"{GAME_HELP}; without it, any five cards may play")
    parser.add_argument("-b", "--board", default="", help="cards to add to every hand")
    parser.add_argument("--full", action="store_true", help="name every rank that counts")
    add_file_options(parser, "hand")
    add_ranking_options(parser)


def rank(arguments: argparse.Namespace) -> None:
    if arguments.cards not in ([], ["-"]):
        refuse_file_options(arguments)
        _rank_one(" ".join(arguments.cards), arguments)
        return
    if arguments.file is None and sys.stdin is not None and sys.stdin.isatty():
        raise CardError('give some cards, as in: pokereval rank "As Ks Qs Js Ts"; or --file')
    from pokereval._cli.files.contents import Hands

    answer_rows(arguments, Hands(), _RowRanker(arguments))


def _best_hands(game: "Game", cells: list[bytes], board: bytes) -> "dict[str, Hand | None]":
    """For each side. Without a board, it is whatever follows the hole cards, unless that would split a cell."""
    hole = b"".join(cells)
    size = game.hole if isinstance(game.hole, int) else None
    if size and game.board and not board and (len(cells) == 1 or size in accumulate(map(len, cells))):
        hole, board = hole[:size], hole[size:]
    return {side: game.best_hand(hole, board, side=side) for side in game.sides}


def _looks_like_omaha(hand: bytes, board: bytes) -> bool:
    return len(board) >= 3 and len(hand) >= _MIN_OMAHA_CARDS


def _as_text(hands: dict[str, str]) -> list[str]:
    return [f"{side}: {text}" if len(hands) > 1 else text for side, text in hands.items()]


def _rank_one(cards: str, arguments: argparse.Namespace) -> None:
    if arguments.game:
        game = game_from(arguments)
        with advising(guess_for_hand(arguments, game)):
            hands = _best_hands(game, [_core.read(cards)], _core.read(arguments.board, True))
    else:
        hands = {"": ranking_from(arguments).best_hand(cards, arguments.board)}
        if _looks_like_omaha(_core.read(cards), _core.read(arguments.board)):
            output.note(_ANY_FIVE_PLAY)
    if not arguments.json:
        texts = {
            side: output.hand_text(hand, hand.full_description if hand and arguments.full else "")
            for side, hand in hands.items()
        }
        output.say("\n".join(_as_text(texts)))
        return
    sides = {side: output.hand_json(hand) for side, hand in hands.items()}
    output.print_json(next(iter(sides.values())) | ({"sides": sides} if len(sides) > 1 else {}))


class _RowRanker:
    def __init__(self, arguments: argparse.Namespace) -> None:
        from pokereval._rankings.ranking import HIGH

        self.game = game_from(arguments) if arguments.game else None
        self.ranking = ranking = ranking_from(arguments) if self.game is None else HIGH
        self.meaning = cache(lambda value: (value, ranking.category(value), ranking.describe(value, arguments.full)))
        self.keys = (*_MEANING[:2], "full_description") if arguments.full else _MEANING
        self.board, self.has_noted = _core.read(arguments.board, self.game is not None), False

    def __call__(self, records: "Records", record: "Record") -> Result:
        cells = [_core.read(cell) for cell in record.hands]
        own_board = _core.read(" ".join(record.shared.values()), self.game is not None)
        meanings = self._meanings(cells, own_board + self.board)
        fields: dict[str, Any] = {"hand": cards_text(_core.read(" ".join(record.cards), True))}
        for number, (side, meaning) in enumerate(meanings.items()):
            fields |= {f"{side}_{key}" if number else key: value for key, value in zip(_MEANING, meaning)}
        texts = _as_text({side: meaning[-1] for side, meaning in meanings.items()})
        return Result("  ".join([fields["hand"], *texts]), fields, fields)

    def _meanings(self, cells: list[bytes], board: bytes) -> dict[str, tuple[Any, ...]]:
        if self.game:
            hands = {side: output.hand_json(hand) for side, hand in _best_hands(self.game, cells, board).items()}
            return {side: tuple(hand[key] for key in self.keys) for side, hand in hands.items()}
        hand = b"".join(cells)
        if not self.has_noted and _looks_like_omaha(hand, board):
            self.has_noted = True
            output.note(_ANY_FIVE_PLAY)
        return {"": self.meaning(self.ranking.evaluate(list(hand), list(board)))}
