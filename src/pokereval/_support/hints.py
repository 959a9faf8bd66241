"""Modules for annotations, which load only when `typing.get_type_hints` asks, since NumPy is slow to import.

Write such an annotation in quotes: `"npt.NDArray[np.uint8]"`. Code that uses a module still imports it itself.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, ForwardRef

__all__ = ["MaybeNone", "figure", "futures", "np", "npt", "pe", "pokerkit", "public_name"]

# `Card | MaybeNone` is for what is None only in rare games. As in typeshed, the checker then allows a test for None,
# but does not demand one.
MaybeNone = Any


class _LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):  # Tools that look through a module's names must not cause an import.
            raise AttributeError(attribute)
        try:
            return getattr(import_module(self._name), attribute)
        except ImportError:  # It is optional, and not installed.
            return Any


def public_name(name: str) -> ForwardRef:
    """For a field's type. A public class's module is `pokereval`, where a name in quotes may not be loaded yet."""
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
