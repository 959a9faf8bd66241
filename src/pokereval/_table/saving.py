"""Saves a hand as JSON types, and opens it again.

The saved form has the hand's start, its shuffles and its answers. Opening it plays the hand again, which checks it.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from pokereval._betting.answers import RAISES
from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.shuffles import RecordingShuffler, check_shuffle
from pokereval._betting.start import HandInProgress
from pokereval._betting.structure import MAX_CAP, Structure, read_structure, table_stakes
from pokereval._cards.card import card_names
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._dealing.chosen_cards import read_chosen
from pokereval._games.files import game_from_dict, game_to_dict
from pokereval._games.game import Game, starter_of
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import check_table, field
from pokereval._rules.rules import rules_of
from pokereval._showdown.reading import read_named_cards
from pokereval._support.checks import check_bool, check_int, check_list
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted
from pokereval._table.phh.history import read_history
from pokereval._table.phh.replay import RecordedHand
from pokereval._table.saved_forms import check_keys, check_saved_form, read_hex, read_seed_or_rng, saved_seed

FORMAT = 1
# The key "rules" says which betting rules a hand is played under. Release 0.2 had OLD_RULES, and no such key.
OLD_RULES, RULES = 1, 2
_KEYS = ("format", "game", "structure", "seed", "shuffles", "answers", "reached")
_MAX_ANSWERS = 1_000_000


def _saved_answer(answer: Any) -> Any:
    if isinstance(answer, tuple):
        action, total = answer
        return {action: total} if action in RAISES else action
    return card_names(answer) if isinstance(answer, list) else answer


def _checkpoint(hand: HandInProgress, answers: int) -> dict[str, Any]:
    """Returns a summary of where the hand stands, by which a lost or changed answer is noticed on opening."""
    return {"answers": answers, "stacks": list(hand.betting.stacks), "turn": hand.prompt and hand.prompt.seat}


def save(hand: HandInProgress) -> dict[str, Any]:
    saved: dict[str, Any] = {"format": FORMAT, "rules": OLD_RULES if hand.stakes.has_old_rules else RULES}
    if isinstance(hand, RecordedHand):
        return saved | {"history": hand.history.to_dict(), "partial": bool(hand.prompt or hand.awaits_cards)}
    shuffles, answers = hand.decisions()
    saved |= {
        "game": game_to_dict(hand.game),
        "structure": hand.structure.to_dict(),
        "seed": saved_seed(hand.seed),
        "shuffles": list(map(card_names, shuffles)),
        "answers": list(map(_saved_answer, answers)),
        "reached": _checkpoint(hand, len(answers)),
    }
    if hand.chosen:
        saved["chosen"] = hand.chosen.to_dict()
    if isinstance(hand, PlainHand) and hand.seed is None and hand.shuffle is None:
        saved["generator"] = hand.generator.hex()  # A hand that was dealt afresh has no seed for its later shuffles.
    return saved


def load(data: Mapping[str, Any], rng: SupportsShuffle | None) -> HandInProgress:
    check_saved_form("table", data, FORMAT, rng)
    version = data.get("rules", OLD_RULES)
    if type(version) is int and version > RULES:
        raise RuleError(
            f"the table was played under rules {quoted(version)}, which only a later release knows: upgrade pokereval"
        )
    try:
        hand = _open_hand(data, rng, check_int("rules", version, OLD_RULES) == OLD_RULES)
    except (PokerError, TypeError) as error:
        raise RuleError(f"the saved table is damaged: {error}") from None
    if hand.stakes.has_old_rules:
        with suppress(PokerError):  # The hand goes on under the corrected rules if they bring it to the same point.
            corrected = _open_hand(data, rng, has_old_rules=False)
            return corrected if _state(corrected) == _state(hand) else hand
    return hand


def _state(hand: HandInProgress) -> tuple[Any, ...]:
    return hand.events, hand.betting.stacks, hand.showdowns, hand.choice()


def _open_hand(data: Mapping[str, Any], rng: SupportsShuffle | None, has_old_rules: bool) -> HandInProgress:
    if "history" not in data:
        return _replay(check_keys(data, _KEYS, ["rules", "chosen", "generator"]), rng, has_old_rules)
    history = read_history(check_keys(data, ("format", "history"), ["rules", "partial"])["history"], is_saved=True)
    return RecordedHand(history, check_bool("partial", data.get("partial", False)), has_old_rules)


def _saved_structure(game: Game, data: object, has_old_rules: bool) -> Structure:
    """Reads a saved structure, and accepts what release 0.2 allowed.

    That release had no limit on `max_bets`, and started some games with more players than the deck can serve.
    """
    later_keys = Structure._field_defaults
    stakes = dict(check_keys(data, [key for key in Structure._fields if key not in later_keys], later_keys))
    if type(stakes["max_bets"]) is int:
        stakes["max_bets"] = min(stakes["max_bets"], MAX_CAP)
    plan = rules_of(game).plan
    is_unchecked = has_old_rules and plan.common_card
    sizes = range(plan.players.start, MAX_SEATS // plan.hands + 1) if is_unchecked else None
    return read_structure(rules_of(game), **stakes, table_sizes=sizes)


def _replay(data: Mapping[str, Any], rng: SupportsShuffle | None, has_old_rules: bool) -> HandInProgress:
    with field("game"):
        game = game_from_dict(data["game"])
    with field("structure"):
        structure = _saved_structure(game, data["structure"], has_old_rules)
    shuffles = [read_named_cards("shuffles", order) for order in check_list("shuffles", data["shuffles"], _MAX_ANSWERS)]
    shuffler = RecordingShuffler(*read_seed_or_rng(data["seed"], rng), shuffles)
    rules = rules_of(game)
    with field("chosen"):
        given = check_table(data.get("chosen", {}), ("hands", "board"))
        chosen = read_chosen(rules, len(structure.stacks) * rules.plan.hands, given.get("hands"), given.get("board"))
    stakes = table_stakes(rules, structure, has_old_rules=has_old_rules)
    hand = starter_of(game).deal(game, stakes, structure.stacks, shuffler, chosen)
    _check_shuffles(hand, shuffles)
    answers = check_list("answers", data["answers"], _MAX_ANSWERS)
    hand = _play_answers(hand, answers)
    if (made := _check_shuffles(hand, shuffles)) != len(shuffles):
        raise RuleError(f"it has {len(shuffles)} shuffles, but its answers lead to {made}")
    if (reached := _checkpoint(hand, len(answers))) != data["reached"]:
        raise RuleError(f"it was saved at {quoted(data['reached'])}, but its answers lead to {reached}")
    if "generator" in data and rng is None and isinstance(hand, PlainHand):
        state = read_hex("generator", data["generator"])
        if not any(state):
            raise RuleError("generator cannot be all zeros")
        return hand.with_generator(state)
    return hand


def _play_answers(hand: HandInProgress, answers: Iterable[Any]) -> HandInProgress:
    for number, saved in enumerate(answers, 1):
        with field(f"answer {number}"):
            answer, amount = next(iter(saved.items())) if isinstance(saved, dict) and len(saved) == 1 else (saved, None)
            if answer is None:
                raise RuleError("it is missing: a saved answer cannot be None")
            hand = hand.after(answer, amount)
    return hand


def _check_shuffles(hand: HandInProgress, saved: list[bytes]) -> int:
    """Checks the hand's shuffles against the saved ones, and returns how many the hand has made."""
    made, _ = hand.decisions()
    for number, (order, saved_order) in enumerate(zip(made, saved), 1):
        check_shuffle(number, saved_order, order, is_seeded=True)
    return len(made)
