"""Issues warnings that point at the line of the user's code."""

import os
import sys
import warnings
from collections.abc import Iterable
from types import FrameType

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


def warn_caller(messages: Iterable[str]) -> None:
    """Issues each message as a UserWarning, attributed to the nearest caller outside this package."""
    for message in messages:
        frame: FrameType | None = sys._getframe()  # noqa: SLF001
        level = 1
        while frame and frame.f_code.co_filename.startswith(_PACKAGE):
            frame, level = frame.f_back, level + 1
        warnings.warn(message, UserWarning, stacklevel=level)
