"""Lazy stand-ins for the modules that annotations name, since some of them, such as NumPy, are slow to import.

A module loads only when `typing.get_type_hints` evaluates the annotation, so write it in quotes:
`"npt.NDArray[np.uint8]"`. Code that uses a module at run time still imports it itself.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, ForwardRef

__all__ = ["MaybeNone", "figure", "futures", "np", "npt", "pe", "pokerkit", "public_name"]

# `Card | MaybeNone` annotates a value that is None only in rare games. As in typeshed, a type checker then allows a
# test for None, but does not demand one.
MaybeNone = Any


class _LazyModule:
    """Imports a module when one of its attributes is first read."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):  # Tools that look through a module's names must not cause an import.
            raise AttributeError(attribute)
        try:
            return getattr(import_module(self._name), attribute)
        except ImportError:  # The module is an optional dependency that is not installed.
            return Any


def public_name(name: str) -> ForwardRef:
    """Returns a forward reference to a public class, for the annotation of a dataclass field.

    A plain name in quotes would be looked up in the globals of `pokereval`, which lack it until its first use.
    """
    return ForwardRef(f"pe.{name}", module=__name__)


if TYPE_CHECKING:
    from concurrent import futures

    import numpy as np
    import numpy.typing as npt
    import pokerkit
    from matplotlib import figure

    import pokereval as pe
else:
    figure, futures = _LazyModule("matplotlib.figure"), _LazyModule("concurrent.futures")
    np, npt = _LazyModule("numpy"), _LazyModule("numpy.typing")
    pe, pokerkit = _LazyModule("pokereval"), _LazyModule("pokerkit")
