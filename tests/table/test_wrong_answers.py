"""The error for a wrong answer says who was asked what, what was given, and what is legal."""

import re
from typing import get_args

import pytest

import pokereval as pe
from pokereval.typing import ChoiceKind


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("check", "seat 2 cannot check, since seat 2 has 2 to call: the answer is 'check', but must be 'fold' or"),
        ("bring-in", "seat 2 cannot bring in, since no bring-in is due"),
        ("dance", "seat 2 is choosing how to bet: the answer is 'dance', but must be 'fold' or"),
        ("rase", "did you mean 'raise'?"),
        ("FOLD", "did you mean 'fold'?"),
        ("all in", "did you mean 'all-in'?"),
        ("raise 10", "as two arguments, as in act('raise', 4)"),
        (("raise", 10), "as two arguments, as in act('raise', 4)"),
        (10, "as two arguments, as in act('raise', 4)"),
    ],
)
def test_a_wrong_action(answer, words):
    with pytest.raises(pe.RuleError, match=re.escape(words)):
        pe.game("holdem").start([50] * 3, blinds=(1, 2)).act(answer)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("check", "in the draw: the answer is 'check', but must be 0 to 4 of the cards Ac 2d 4h 6s 9c"),
        ("2d Kc", "must come from Ac 2d 4h 6s 9c, and Kc is not among them"),
        ("2d 2d", "2d is given too often"),
        ("Ac 2d 4h 6s", "keep an ace, or exchange at most 3 cards"),
        ("Ac 2d 4h 6s 9c", "the answer has 5 of its cards, but must have 0 to 4"),
    ],
)
def test_wrong_cards(answer, words):
    table = pe.game("five-card-draw").start([50, 50], ante=1, hands=["Ac 2d 4h 6s 9c", None])
    table.act("check")
    table.act("check")
    with pytest.raises(pe.RuleError, match=re.escape(words)):
        table.act(answer)


def test_a_number_given_as_text():
    with pytest.raises(pe.RuleError, match="the answer is '3', but must be 0 to 5; give it as an int"):
        pe.game("between-the-sheets").start([9], dead_money=5, hands=["2c Kd"]).act("3")


def test_every_kind_of_choice_is_named_in_its_error():
    with pytest.raises(pe.RuleError, match=r"is choosing whether to stay or fold.*strategy's 'bet' .* is 'dance'"):
        pe.game("holdem").deal(2, strategy=lambda choice: "dance")
    kinds = {"bet"}
    for game in pe.games():
        table = game.start([50] * min(4, game.players[-1]), ante=1, seed=1)
        while choice := table.choice:
            kinds.add(choice.kind)
            with pytest.raises(pe.RuleError, match=f"^seat {choice.seat} is choosing .*is 'dance', but must be"):
                table.act("dance")
            table.act()
    assert kinds == set(get_args(ChoiceKind))
