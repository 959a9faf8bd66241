"""Checks that every public function, class and method has a full docstring, with an example that works."""

import dataclasses
import doctest
import inspect
import re
import typing

import pytest
from helpers import python

import pokereval as pe

# Users get these classes from other calls, so their docstrings list attributes and not a constructor's arguments.
RESULTS = "Award Choice Deal Equity Event Features Hand Hold Match Odds Out Pot Session Showdown Simulation Table"
# The examples of these functions need an optional library.
REQUIRED_LIBRARY = {
    "pettingzoo_env": "pettingzoo",
    "from_eval7": "eval7",
    "to_eval7": "eval7",
    "from_pokerkit": "pokerkit",
    "to_pokerkit": "pokerkit",
    "pokerkit_hand_type": "pokerkit",
    "numba_evaluator": "numba",
    "plot_grid": "matplotlib",
}


def own_members(kind):
    inherited = {*dir(int), *dir(tuple), *dir(ValueError)} - ({"index"} if kind is pe.Indexer else set())
    return {name: getattr(kind, name) for name in dir(kind) if name[0] != "_" and name not in inherited}


TOP = {name: getattr(module, name) for module in (pe, pe.interop) for name in module.__all__ if name != "ranking"}
CLASSES = {name: thing for name, thing in TOP.items() if inspect.isclass(thing)}
MEMBERS = {f"{name}.{key}": member for name, kind in CLASSES.items() for key, member in own_members(kind).items()}
CALLABLE = {name: thing for name, thing in (TOP | MEMBERS).items() if callable(thing)}
PROPERTIES = {name: thing for name, thing in MEMBERS.items() if isinstance(thing, property)}


def listed(heading, thing):
    """Returns the names that a docstring lists under a heading, such as "Args"."""
    section = re.search(rf"^{heading}:\n((?: .*\n)+)", inspect.getdoc(thing), re.MULTILINE)
    return re.findall(r"^    \**(\w+):", section[1], re.MULTILINE) if section else []


def arguments(thing):
    return [name for name in inspect.signature(thing).parameters if name != "self" and name[0] != "_"]


@pytest.mark.parametrize("name", CALLABLE)
def test_each_argument_is_explained_in_order(name):
    thing = CALLABLE[name]
    if name in RESULTS.split():
        has_fields = dataclasses.is_dataclass(thing) or issubclass(thing, tuple)
        assert listed("Attributes", thing) == (arguments(thing) if has_fields else [])
    elif name.endswith("Error"):
        assert listed("Args", thing) == []
    else:
        assert listed("Args", thing) == arguments(thing)
        assert listed("Raises", thing) or not arguments(thing)


@pytest.mark.parametrize("name", CALLABLE)
def test_the_example_gives_what_it_shows(name, tmp_path, monkeypatch):
    pytest.importorskip(REQUIRED_LIBRARY.get(name, "numpy"))
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(inspect.getdoc(CALLABLE[name]), {"pe": pe}, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > failed == 0


def test_every_property_is_explained():
    assert [name for name, thing in PROPERTIES.items() if not thing.__doc__] == []


def test_every_property_is_in_an_example_of_its_own_or_of_its_class():
    def is_shown(name):
        kind, key = name.split(".")
        return re.search(rf">>> .*\.{key}\b", PROPERTIES[name].__doc__ + CLASSES[kind].__doc__)

    assert [name for name in PROPERTIES if not is_shown(name)] == []


def test_every_type_hint_resolves():
    for thing in [*CALLABLE.values(), *(found.fget for found in PROPERTIES.values())]:
        hints = typing.get_type_hints(thing)
        if inspect.isfunction(thing):
            assert {*arguments(thing), "return"} <= set(hints), thing
    for name in ("Board", "Choice", "Deal", "Deck", "Game", "Indexer", "Range", "Ranking"):
        assert set(arguments(CLASSES[name])) <= set(typing.get_type_hints(CLASSES[name].__init__))
    assert typing.get_type_hints(pe.Game.start)["return"] is pe.Table


def test_hints_load_what_they_name_only_when_asked():
    code = """
import sys, typing, pokereval as pe
assert typing.get_type_hints(pe.Choice)["game"].__name__ == "Game"
pe.equity(["AA", "KK"]), pe.game("holdem").start([9, 9]), pe.Deck(), pe.interop, pe.typing
print("numpy" in sys.modules, typing.get_type_hints(pe.Deck.deal_many)["return"], "numpy" in sys.modules)
"""
    before, *hint, after = python("-c", code).stdout.decode().split()
    assert (before, "uint8" in str(hint), after) == ("False", True, "True")
