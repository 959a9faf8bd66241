"""A fast poker hand evaluator: high, low, wild cards, any variant, pots and equity.

Start with `evaluate` and `best_hand` for one hand, `game` for a variant's showdowns and tables, `equity` for odds, and
`Board` and the calls that end in `_many` for whole arrays. A bad value raises a `PokerError`, and a wrong type a
`TypeError`. The examples in every docstring assume `import pokereval as pe`.
"""

from pokereval import _core

__version__ = "0.3.0"

_MODULE_OF_NAME: dict[str, str] = {}


def _find_public_names() -> dict[str, str]:
    """Returns the module of each public name, as `_public.py` lists them, without running that file's imports."""
    from importlib.machinery import PathFinder

    if not _MODULE_OF_NAME:
        spec = PathFinder.find_spec("pokereval._public", __path__)  # noqa: F405
        code = spec.loader.get_code(spec.name)  # type: ignore[union-attr]
        # The compiled file lists its names in the order of first use, so a module comes before the names taken from it.
        found, module = {}, ""
        for name in code.co_names:
            if name.startswith("pokereval"):
                module = name
            elif not name.startswith("_"):
                found[name] = module
        _MODULE_OF_NAME.update(found)
    return _MODULE_OF_NAME


TYPE_CHECKING = False  # Importing `typing` for this would take longer than the rest of start-up.
if TYPE_CHECKING:
    from pokereval import typing as typing  # It is not in __all__, where it would hide the standard library's module.
    from pokereval._public import *  # noqa: F403
else:
    evaluate = _core.evaluate  # A program that only ranks hands needs no lookup at all.

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in ("interop", "typing"):
            return import_module(f"pokereval.{name}")
        modules = _find_public_names()
        if name == "__all__":
            return sorted(modules)
        if name not in modules:
            raise AttributeError(f"module 'pokereval' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(modules[name]), name)
        return found

    def __dir__() -> list[str]:
        return [*_find_public_names(), "__version__"]


def _load_notation() -> object:
    import pokereval._cards.notation as notation

    return notation


def _reject_hand(hand: bytes) -> None:
    from pokereval._cards.deck_type import DeckType

    DeckType().reject(hand)


_core.set_fallbacks(_load_notation, _reject_hand)
if _complaint := _core.choose_backend():
    from pokereval._support.start_up import fail_import

    fail_import(_complaint)

del TYPE_CHECKING
