"""The play command."""

import json

import pytest
from helpers import python

import pokereval as pe


def play(*words, answers=""):
    done = python("-m", "pokereval", "play", *words, "--seed", 1, stdin=answers.encode())
    return done.stdout.decode(), done.stderr.decode()


def views(*words, answers):
    *lines, totals = map(json.loads, play(*words, "--json", answers=answers)[0].splitlines())
    return [view for view in lines if view["over"]], totals


def test_a_bad_answer_is_asked_again():
    text, errors = play("holdem", "-p", 3, answers="raise 1\nwhat\nr 10\nquit\n")
    assert "must be 4 to 200" in errors
    assert "must be 'fold' or 'call' or 'raise'" in errors
    assert "Hero: raise to 10" in text
    assert "Bot 1: deal ?? ??" in text


@pytest.mark.parametrize(
    ("name", "answer", "event"),
    [
        ("stud", "bring-in 1", "bring-in 1"),
        ("holdem", "all in", "raise to 5000"),
        ("holdem", "r to 1,000", "raise to 1000"),
    ],
)
def test_answers_as_people_type_them(name, answer, event):
    too_long = "x" * 1000 + "fold"
    text, _ = play(name, "-p", 2, "--stack", 5000, "-n", 2, answers=f"{too_long}\n" + f"{answer}\n\n" * 40)
    assert f"Hero: {event}" in text
    assert "Hero: fold" not in text


def test_the_button_moves_and_stacks_carry_over():
    hands, totals = views("holdem", "-p", 3, "-n", 3, answers="\n" * 50)
    assert [view["seat"] for view in hands] == [0, 2, 1]
    assert hands[1]["structure"]["stacks"] == hands[0]["stacks"][1:] + hands[0]["stacks"][:1]
    assert sum(totals["stacks"].values()) == 600


def test_a_pot_is_carried():
    hands, totals = views("jacks-or-better", "-n", 6, answers="\n" * 200)
    assert [view["structure"]["dead_money"] for view in hands[1:]] == [view["pot"] for view in hands[:-1]]
    assert any(view["pot"] for view in hands)
    assert sum(totals["stacks"].values()) + totals["carried"] == 800


def test_the_last_player_takes_a_standing_pot():
    _, totals = views("monostack", "-p", 2, answers="\n" * 200)
    assert (sorted(totals["stacks"].values()), totals["carried"]) == ([0, 6], 0)


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.parametrize("name", ["double-trouble", "between-the-sheets", "baseball", "anaconda", "six-seven-eight"])
def test_home_games_play_and_can_be_watched(name):
    assert "=== Hand 2 ===" in play(name, "-n", 2, answers="\n" * 400)[0]
    match = pe.game(name).play(4, seed=1, fee=1)
    assert json.loads(play(name, "--watch", "--json")[0]) == match.to_dict()
    assert play(name, "--watch")[0].count("=== Round") == len(match.rounds)


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        (["PLO"], "pot-limit"),
        (["5-card PLO"], "pot-limit"),
        (["Limit Hold'em"], "fixed-limit"),
        (["F7S/8"], "fixed-limit"),
        (["five-card-draw"], "no-limit"),
        (["PLO8", "--limit", "NL"], "no-limit"),
    ],
)
def test_the_name_gives_the_limit(words, limit):
    first = play(*words, "--json", answers="quit\n")[0].splitlines()[0]
    assert json.loads(first)["structure"]["limit"] == limit


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["baseball", "--fee", "wild=5,extra=5,peek=25"], ["decline or pay (costs 25)", "Wild: 3 9"]),
        (["good-bad-ugly"], ["Markers: ", "Wild: ", "Killed: ", "(up: "]),
        (["7-27"], ["total "]),
        (["auction"], ["0, or 1 to 199"]),
    ],
)
def test_the_screen_shows_what_a_choice_depends_on(words, shown):
    text, _ = play(*words, "-n", 3, answers="\n" * 200)
    assert [part for part in shown if part not in text] == []


def test_help_explains_the_answers_and_asks_again():
    text, errors = play("holdem", "-p", 2, answers="help\nquit\n")
    assert ("'raise 10'" in text, text.count("]> "), errors) == (True, 2, "")


def test_the_bots_bet_their_better_hands():
    hands, _ = views("holdem", "-n", 40, "--stack", 100_000, answers="\n" * 999)
    kinds = {event["kind"] for view in hands for event in view["events"] if event["seat"] != view["seat"]}
    assert {"raise", "call", "check", "fold"} <= kinds
    assert sum(view["showdowns"][0]["net"][view["seat"]] for view in hands) < 0  # They beat a player who only calls.
