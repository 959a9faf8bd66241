"""A figure that a notebook can show. Importing this needs Matplotlib."""

import io
from typing import Any

try:
    from matplotlib.figure import Figure
except ImportError:
    raise ImportError("plotting needs Matplotlib: install pokereval with its extra `plot`") from None


class NotebookFigure(Figure):
    """A plain Figure shows only once pyplot or `%matplotlib inline` has set the notebook up for it."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        """As a plain Figure, so that a pickle names nothing private."""
        return object.__new__, (Figure,), self.__getstate__()
