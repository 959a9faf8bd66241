"""Compiles a game's steps to a program that the engine in kernels/table runs, if they are all plain."""

from pokereval import _core
from pokereval._dealing.choice import Choice
from pokereval._dealing.steps.betting import BetStep
from pokereval._dealing.steps.playable import Instruction, playable_steps
from pokereval._rules.rules import Rules


def forced_bet_step(rules: Rules, word: str) -> int:
    """Returns the number of the first betting step that has the `word` "blinds" or "bring-in", or else 0.

    That forced bet is posted in the first betting round from this step on.
    """
    return next(
        (number for number, step in enumerate(rules.plan.steps) if type(step) is BetStep and word in step.words), 0
    )


def compile_steps(rules: Rules) -> _core.Program | None:
    """Returns the engine's program for a game, or None if its steps must be played in Python."""
    steps = [step.instructions() for step in playable_steps(rules)]
    instructions = [instruction for step in steps for instruction in step]
    if not (all(steps) and _has_plain_rules(rules) and _fits_the_engine(instructions)):
        return None

    def first_from(step_number: int, verbs: tuple[str, ...]) -> int | None:
        """Returns the number of the first instruction with one of these verbs, from this step on."""
        numbers = range(sum(map(len, steps[:step_number])), len(instructions))
        return next((number for number in numbers if instructions[number].verb in verbs), None)

    scoring, common_card = rules.scoring, rules.plan.common_card
    return _core.Program(
        scoring.scorer,
        scoring.showing,
        scoring.showing_low if any(instruction.opener == "low" for instruction in instructions) else None,
        scoring.deck_type.numbers(),
        instructions,
        showing_is_low=scoring.showing.rules.low,
        board_shows=not scoring.has_groups,
        blinds_step=first_from(forced_bet_step(rules, "blinds"), ("bet",)),
        bring_in_step=first_from(forced_bet_step(rules, "bring-in"), ("bet",)),
        common_card_step=first_from(common_card.step_number, ("deal down", "deal up")) if common_card else None,
        wild=scoring.showing.wild,
        wild_joker=scoring.wild_joker,
        choice_type=Choice,
    )


def _has_plain_rules(rules: Rules) -> bool:
    """Returns whether chips move only through ordinary pots at one showdown, and no card puts a seat out."""
    effects = rules.scoring.effects
    stops_seats = effects.void_cards or effects.barred_cards or any(effects.barred_shown) or any(effects.killed_ranks)
    has_markers = rules.scoring.counts.markers.max or rules.pot.carried_sides
    return not (rules.pot.has_payments or stops_seats or has_markers) and rules.plan.showdowns == 1


def _fits_the_engine(instructions: list[Instruction]) -> bool:
    """Returns whether the hands, the board and the program are small enough, and the whole board ends face up.

    A redeal relies on every seat having seen all the board cards that decide the pot.
    """
    held = largest_hand = board = face_down = 0
    for verb, cards, *_ in instructions:
        held += {"deal down": cards, "deal up": cards, "discard": -cards}.get(verb, 0)
        board += {"board": cards, "board down": cards}.get(verb, 0)
        face_down += {"board down": cards, "flip": -1}.get(verb, 0)
        largest_hand = max(largest_hand, held)
    is_small = largest_hand <= _core.MAX_HELD and board <= _core.MAX_BOARD
    return is_small and not face_down and len(instructions) <= _core.MAX_PROGRAM_STEPS
