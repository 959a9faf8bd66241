"""A Matplotlib figure that a notebook can show. Importing this module needs Matplotlib."""

import io
from typing import Any

try:
    from matplotlib.figure import Figure
except ImportError:
    raise ImportError("plotting needs Matplotlib: install pokereval with its extra `plot`") from None


class NotebookFigure(Figure):
    """A figure that shows itself in a notebook. A plain `Figure` needs pyplot or `%matplotlib inline` for that."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the figure as a plain `Figure`, so that the pickle names no private class."""
        return object.__new__, (Figure,), self.__getstate__()
