"""pokereval rank and pokereval frequencies."""

import argparse
import csv
import json
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from math import comb
from typing import IO, TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, split
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.wording import with_context

if TYPE_CHECKING:
    from pokereval._rankings.ranking import Ranking

_FORMATS = {"csv": "csv", "json": "jsonl", "jsonl": "jsonl", "ndjson": "jsonl"}
_FIELDS = ("hand", "value", "category", "description")


def _add_ranking_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("ranking")
    group.add_argument("-r", "--ranking", help="high (the default), razz, 2-7, badugi, short-deck and others")
    group.add_argument("--wild", help='ranks and cards, such as "2", "Js Jh" or one-eyed')
    group.add_argument("--jokers", type=int, default=0, help="how many the deck has")
    group.add_argument("--bug", action="store_true", help="a joker is an ace, or fills a straight or flush")
    group.add_argument("--duplicates", default="five-of-a-kind", help="five-of-a-kind, never or double-ace")
    group.add_argument("--specials", action="extend", type=split, default=[], help="such as tigers,skeet,blaze")
    group.add_argument("--order", type=split, default=[], help="categories that trade places, worse to better")
    group.add_argument("--deck", help="standard, short, piquet, royal or pinochle")
    group.add_argument("--low-ace", action=argparse.BooleanOptionalAction, help="an ace ends the lowest straight")
    group.add_argument("--qualifier", help="a rank for a low, a category for a high")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "rank", rank, "name the best hand in some cards, or in each row of a file")
    parser.add_argument("cards", nargs="*", help='such as "As Ks Qs Js Ts"; without any, reads standard input')
    parser.add_argument("--board", default="", help="cards to add to every hand")
    parser.add_argument("-f", "--file", help="one hand a row; - is standard input")
    parser.add_argument("--columns", type=split, help="the file's columns that hold cards, by heading or from 1")
    parser.add_argument("-o", "--output", help="write the file's results here")
    parser.add_argument("--format", choices=("text", "csv", "jsonl"), help="default: by --output's ending, or text")
    _add_ranking_options(parser)

    parser = add_command(commands, "frequencies", frequencies, "count every hand by category")
    parser.add_argument("what", nargs="*", metavar="RANKING or CARDS", help="such as: razz 7")
    parser.add_argument("-n", "--cards", type=int, help="in a hand (default: as many as play)")
    _add_ranking_options(parser)


def _ranking(arguments: argparse.Namespace) -> "Ranking":
    from pokereval._rankings.ranking import Ranking

    keys = ("wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")
    return Ranking(arguments.ranking or "high", **{key: getattr(arguments, key) for key in keys})


def rank(arguments: argparse.Namespace) -> None:
    ranking = _ranking(arguments)
    if arguments.cards in ([], ["-"]):
        _rank_file(ranking, arguments)
        return
    if arguments.file or arguments.output or arguments.format or arguments.columns:
        raise RuleError("--file, --columns, --format and --output are for hands in a file, not on the command line")
    hand = ranking.best_hand(" ".join(arguments.cards), arguments.board)
    if arguments.json:
        output.print_json(output.hand_json(hand))
    else:
        output.say(output.hand_text(hand))


def _rank_file(ranking: "Ranking", arguments: argparse.Namespace) -> None:
    from pokereval._cli.hand_files import read_hands

    ending = (arguments.output or "").lower().rpartition(".")[2]
    style = arguments.format or ("jsonl" if arguments.json else _FORMATS.get(ending, "text"))
    piped = arguments.file in (None, "-")
    if piped and (sys.stdin is None or (arguments.file is None and sys.stdin.isatty())):
        raise CardError('give some cards, as in: pokereval rank "As Ks Qs Js Ts"; or --file')
    name = "standard input" if piped else arguments.file
    with ExitStack() as files:
        source = sys.stdin.buffer if piped else files.enter_context(open(arguments.file, "rb"))
        target = files.enter_context(output.whole_file(arguments.output)) if arguments.output else sys.stdout
        try:
            _write_ranks(ranking, read_hands(source, name, arguments.columns), target, style, arguments.board)
        except PokerError as error:
            raise with_context(error, name) from None


def _write_ranks(
    ranking: "Ranking", hands: Iterable[tuple[int, bytes]], target: IO[str], style: str, shared: str
) -> None:
    from pokereval._cards.card import cards

    board, table = cards(shared), csv.writer(target, lineterminator="\n")
    meaning = cache(lambda value: (value, ranking.category(value), ranking.describe(value)))
    for number, (line, hand) in enumerate(hands):
        try:
            row = (cards_text(hand), *meaning(ranking.evaluate(list(hand), board)))
        except PokerError as error:
            raise with_context(error, f"line {line}") from None
        # Only our own spelling of the cards is written, so no cell can turn into a spreadsheet formula.
        if style == "csv":
            table.writerows([row] if number else [_FIELDS, row])
        else:
            target.write(json.dumps(dict(zip(_FIELDS, row))) + "\n" if style == "jsonl" else f"{row[0]}  {row[3]}\n")


def frequencies(arguments: argparse.Namespace) -> None:
    from pokereval._rankings.ranking import evaluator_of

    for word in arguments.what:
        key, value = ("cards", int(word[:9])) if word.isascii() and word.isdigit() else ("ranking", word)
        if getattr(arguments, key) is not None:
            raise RuleError(f"give one ranking and one number of cards; {word!r} is one too many")
        setattr(arguments, key, value)
    ranking = _ranking(arguments)
    size = evaluator_of(ranking).rules.size if arguments.cards is None else arguments.cards
    with output.progress_bar("Counting") as progress:
        counts = ranking.frequencies(size, progress=progress)
    total = comb(evaluator_of(ranking).deck_type.size, size)
    if arguments.json:
        output.print_json({"cards": size, "hands": total, "counts": counts})
        return
    rows = [*reversed(counts.items()), ("no qualifying hand", total - sum(counts.values()))]
    largest = max(count for _, count in rows)
    output.print_table(
        ("Category", "Hands", "Chance", "Odds", ""),
        [
            (name, f"{count:,}", f"{count / total:.4%}", f"1 in {total / count:,.1f}", output.bar(count / largest))
            for name, count in rows
            if count
        ],
        numeric=(1, 2, 3),
    )
    output.say(f"{total:,} hands of {size} cards")
